"""The benchmarks of checkpoints, estimates and jobs."""

from __future__ import annotations

import heapq
import json
import math
import random
import shutil
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from measure import CORES, IGOLKA, WORK, agree, clocked, compiled, heading, row, run_parts, seconds

# What to ask another program, and what it must print.
Opinions = list[tuple[str, str]]

GRAPH = WORK / "job-random.clq"
COLOURED = WORK / "job-colour.col"
SEARCHES = [
    "board independent queen 18 --count",
    "board independent amazon 17 --count",
    "board dominate queen 14 --count",
    "board dominate queen 15 --independent --count",
    "board dominate queen 17 --torus --with a1",
    "board dominate knight 16",
    "board peace queen 13",
    f"graph clique {GRAPH}",
    f"graph colour {COLOURED}",
    "magic count 5",
]
LONG = ["board independent amazon 18 --count", "board dominate queen 17 --independent --count"]
WIDE = ["board independent amazon 19 --count", "board dominate queen 18 --independent --count"]
KILLED = [
    "board independent queen 17 --count --classes",
    "board dominate queen 13 --count --classes",
    "board peace queen 12",
    f"graph clique {GRAPH}",
    "magic count 5",
]


def write_graphs() -> None:
    rng = random.Random(1)
    for path, order, density in [(GRAPH, 200, 0.9), (COLOURED, 80, 0.5)]:
        pairs = [(a, b) for a in range(order) for b in range(a) if rng.random() < density]
        edges = "".join(f"e {a + 1} {b + 1}\n" for a, b in pairs)
        path.write_text(f"p edge {order} {len(pairs)}\n{edges}")


def run(arguments: str) -> tuple[Any, float]:
    done = clocked([IGOLKA, "--json", *arguments.split()])
    return done.answer, done.seconds


def outcome(answer: Any) -> list[object]:
    return [answer.get(field) for field in ["status", "value", "count", "classes"]]


def shown(arguments: str) -> str:
    return f"`{arguments.replace(f'{WORK}/', '')}`"


def fresh(name: str) -> Path:
    path = WORK / name
    shutil.rmtree(path, ignore_errors=True)
    path.unlink(missing_ok=True)
    return path


def on_core(core: int, steps: list[str]) -> tuple[Any, float]:
    """The last step's answer, and the CPU seconds of them all."""
    used = 0.0
    for step in steps:
        command: list[str | Path] = ["time", "--format", "%U %S", "taskset", "-c", str(core)]
        command += [IGOLKA, "--json", "--threads", "1", *step.split()]
        done = subprocess.run(command, check=True, capture_output=True, text=True)
        used += sum(map(float, done.stderr.split()[-2:]))
    return json.loads(done.stdout), used


def estimates() -> None:
    heading("search", "estimate, s", "real, s", "ratio", "estimating, s")
    for arguments in SEARCHES:
        (guess, sampling), (answer, real) = run(f"{arguments} --estimate"), run(arguments)
        agree(arguments, answer["status"], "proved")
        figures = [guess["seconds"], real, guess["seconds"] / real, sampling]
        row(shown(arguments), *map(seconds, figures))


def cost() -> None:
    """The three ways share one core at one time, so that its changes of speed fall on all alike."""
    heading("search", "plain, CPU s", "with a checkpoint", "as a job of 10 shards")
    runs = {}
    with ThreadPoolExecutor(3 * len(LONG)) as pool:
        for number, arguments in enumerate(LONG):
            folder, file = fresh(f"job-{number}"), fresh(f"checkpoint-{number}")
            job = [f"job split {folder} --shards 10 -- {arguments}", f"job run {folder}"]
            ways = [
                [arguments],
                [f"{arguments} --checkpoint {file}"],
                [*job, f"job merge {folder}"],
            ]
            runs[arguments] = [pool.submit(on_core, number % CORES, steps) for steps in ways]
    for arguments, futures in runs.items():
        (answer, plain), *others = (future.result() for future in futures)
        agree(arguments, [outcome(it[0]) for it in others], [outcome(answer)] * 2)
        row(shown(arguments), seconds(plain), *(f"{it[1] / plain - 1:+.1%}" for it in others))


def busy_share(times: list[float], workers: int) -> float:
    """Each worker takes the next shard as it comes free, as a scheduler would give them."""
    ends = [0.0] * workers
    for each in times:
        heapq.heapreplace(ends, ends[0] + each)
    return sum(times) / (workers * max(ends))


def balance() -> None:
    heading("5000 shards", "splitting, s", "mean, s", "longest, s", "1000 workers busy")
    for arguments in WIDE:
        folder = fresh("job")
        _, splitting = run(f"job split {folder} --shards 5000 -- {arguments}")
        command: list[str | Path] = [IGOLKA, "job", "run", folder, "--threads", "1"]
        runners = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(CORES)]
        agree(arguments, [runner.wait() for runner in runners], [0] * CORES)
        times = run(f"job status {folder}")[0]["seconds"]
        figures = map(seconds, [splitting, sum(times) / len(times), max(times)])
        row(shown(arguments), *figures, f"{busy_share(times, 1000):.0%}")


def kills() -> None:
    heading("search", "kills", "answers, all equal to the plain one")
    rng = random.Random(1)
    for arguments in KILLED:
        answer, plain = run(arguments)
        killed = answers = 0
        path = fresh("checkpoint")
        while killed < 20 or path.exists():
            command: list[str | Path] = [IGOLKA, *arguments.split(), "--checkpoint", path]
            child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
            time.sleep(rng.uniform(0, max(0.3, plain / 6)))
            child.kill()
            if child.wait() != 0:
                agree(arguments, child.returncode, -9)
                killed += 1
                continue
            agree(arguments, outcome(run(f"{arguments} --checkpoint {path}")[0]), outcome(answer))
            answers, path = answers + 1, fresh("checkpoint")
        row(shown(arguments), killed, answers)


def second_opinions() -> None:
    """Holds the terms of docs/results.md against programs that share no method with igolka."""
    heading("search", "answer", "igolka, s", "the other program, s")

    def hold(arguments: str, field: str, peer: str, asks: Callable[[Any], Opinions]) -> None:
        answer, ours = run(f"board dominate {arguments}")
        program, theirs = compiled(peer), 0.0
        for question, expected in asks(answer):
            done = clocked([program, *question.split()])
            agree(arguments, done.output.strip(), expected)
            theirs += done.seconds
        row(shown(arguments), answer[field], seconds(ours), seconds(theirs))

    def kings(it: Any) -> Opinions:
        return [(str(math.isqrt(it["value"])), it["count"])]

    def lone(it: Any) -> Opinions:
        side, value = it["question"]["size"][0], it["value"]
        return [(f"{side} {value - 1}", "0"), (f"{side} {value}", it["count"])]

    def torus(it: Any) -> Opinions:
        return [(f"{it['question']['size'][0]} {it['value'] - 1}", "0")]

    hold("king 23 --count", "count", "king_blocks", kings)
    for side in [16, 17]:
        hold(f"queen {side} --independent --count", "count", "lone_guards", lone)
        hold(f"queen {side} --torus --with a1", "value", "torus_guards", torus)


if __name__ == "__main__":
    write_graphs()
    parts = {"estimates": estimates, "cost": cost, "balance": balance, "kills": kills}
    run_parts({**parts, "results": second_opinions})
