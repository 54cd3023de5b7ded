"""Subset sum alone, and knapsacks and bins against the better of OR-Tools' solvers.

`PACK` may name a folder with knapsack/ and binpack/ in it. Otherwise the instances are generated.
The race compares solving alone, where igolka's time includes its check and the peer's omits its
model; and whole processes, where the peer is charged only for starting Python and its import.
"""

from __future__ import annotations

import os
import random
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ortools.algorithms.python import knapsack_solver  # type: ignore[import-untyped]
from ortools.linear_solver import pywraplp  # type: ignore[import-untyped]

import pack_families as families
from measure import CORES, WORK, agree, heading, igolka, once, row, run_parts, seconds, timed

LIMIT = 10

# The best value if it was proved, and the seconds.
Result = tuple[int | None, float]


def saved(name: str, text: str) -> Path:
    (WORK / name).write_text(text)
    return WORK / name


def files(kind: str, generated: dict[str, str]) -> list[Path]:
    if "PACK" in os.environ:
        return sorted((Path(os.environ["PACK"]) / kind).glob("*.txt"))
    return [saved(f"{name}.txt", text) for name, text in generated.items()]


def subset() -> None:
    """The numbers have so many bits that no load is perfect, and the whole search must run."""
    heading("numbers", "1 thread, s", f"{CORES} threads, s", "MB")
    for number in (40, 48, 56, 60):
        rng = random.Random(number)
        sizes = [rng.getrandbits(min(number + 4, 59)) for _ in range(number)]
        file = saved("subset.txt", "".join(f"{size}\n" for size in sizes))
        arguments = f"pack fill {sum(sizes) // 2} {file} --json"
        (alone, _), (shared, megabytes) = once(f"{arguments} --threads 1"), once(arguments)
        agree(
            arguments,
            (alone.answer["value"], "proved"),
            (shared.answer["value"], shared.answer["status"]),
        )
        row(number, seconds(alone.seconds), seconds(shared.seconds), f"{megabytes:.0f}")


def knapsack_peer(method: str, question: Any) -> Result:
    solver = knapsack_solver.KnapsackSolver(getattr(knapsack_solver.SolverType, method), "")
    solver.set_time_limit(LIMIT)
    values, sizes = ([item.get(key, 0) for item in question["items"]] for key in ("value", "size"))
    start = time.perf_counter()
    solver.init(values, [sizes], [question["capacity"]])
    value = solver.solve()
    return value if solver.is_solution_optimal() else None, time.perf_counter() - start


def bins_peer(engine: str, question: Any) -> Result:
    """Arc flow with the pieces in falling order; for a large capacity, an assignment to bins."""
    capacity, solver = question["capacity"], pywraplp.Solver.CreateSolver(engine)
    demands: Counter[int] = Counter()
    for item in question["items"]:
        demands[item["size"]] += item.get("quantity", 1)
    sizes = sorted(demands.elements(), reverse=True)
    used = solver.IntVar(-(-sum(sizes) // capacity), len(sizes), "")
    if capacity <= 10_000:
        tails: dict[int, set[int]] = defaultdict(set)
        reached = {0}
        for size in sizes:
            tails[size] |= {load for load in reached if load + size <= capacity}
            reached |= {load + size for load in tails[size]}
        flows: dict[int, list[Any]] = defaultdict(list)
        for size, loads in tails.items():
            arcs = {load: solver.IntVar(0, demands[size], "") for load in loads}
            solver.Add(solver.Sum(arcs.values()) >= demands[size])
            for load, arc in arcs.items():
                flows[load].append(-arc)
                flows[load + size].append(arc)
        for load, terms in flows.items():
            solver.Add(solver.Sum(terms) + (used if load == 0 else 0) >= 0)
    else:
        loads_so_far: list[int] = []
        for size in sizes:
            fitting = [at for at, load in enumerate(loads_so_far) if load + size <= capacity]
            if not fitting:
                loads_so_far.append(0)
            loads_so_far[fitting[0] if fitting else -1] += size
        opened = [solver.BoolVar("") for _ in loads_so_far]
        places = [[solver.BoolVar("") for _ in opened[: at + 1]] for at in range(len(sizes))]
        for choices in places:
            solver.Add(solver.Sum(choices) == 1)
        for at, is_open in enumerate(opened):
            held = [sizes[piece] * places[piece][at] for piece in range(at, len(sizes))]
            solver.Add(solver.Sum(held) <= capacity * is_open)
            solver.Add(is_open <= opened[max(0, at - 1)])
        solver.Add(solver.Sum(opened) == used)
    solver.Minimize(used)
    solver.SetTimeLimit(1000 * LIMIT)
    if engine == "CP_SAT":
        solver.SetNumThreads(CORES)
    start = time.perf_counter()
    is_proved = solver.Solve() == solver.OPTIMAL
    return round(used.solution_value()) if is_proved else None, time.perf_counter() - start


def race(verb: str, paths: list[Path], peer: Callable[[str, Any], Result], *methods: str) -> None:
    """A peer that proves nothing is counted at its time limit."""
    heading("file", "best peer", "its solving, s", "igolka's, s", "ratio", "process, s", "ratio")
    start = timed([sys.executable, "-c", "import ortools.linear_solver.pywraplp"]).seconds
    ratios, wholes = [], []
    for path in paths:
        runs = [igolka(f"pack {verb} {path}") for _ in range(3)]
        answer, times = runs[0].answer, {"none": float(LIMIT)}
        ours = statistics.median(run.answer["stats"]["seconds"] for run in runs)
        for method in methods:
            value, took = peer(method, answer["question"])
            if value is not None:
                agree(f"{path.name}, {method}", answer["value"], value)
                times[method] = min(took, peer(method, answer["question"])[1]) if took < 1 else took
        best = min(times, key=times.__getitem__)
        ratios.append(times[best] / ours)
        name = best.removeprefix("KNAPSACK_").removesuffix("_SOLVER").lower()
        wholes.append((start + times[best]) / runs[0].seconds)
        figures = [times[best], ours, ratios[-1], runs[0].seconds, wholes[-1]]
        row(path.stem, name, *map(seconds, figures))
    alone, whole = (seconds(statistics.geometric_mean(it)) for it in (ratios, wholes))
    row("geometric mean", "", "", "", alone, "", whole)


def knapsacks() -> None:
    made = {name: families.knapsack(name, 1000, 1000, 1) for name in families.KNAPSACKS[:3]}
    methods = ["MULTIDIMENSION_BRANCH_AND_BOUND", "DIVIDE_AND_CONQUER", "MULTIDIMENSION_CP_SAT"]
    race(
        "knapsack",
        files("knapsack", made),
        knapsack_peer,
        *(f"KNAPSACK_{it}_SOLVER" for it in methods),
    )


def bins() -> None:
    made = {name: families.bins(name, 1) for name in families.BINS[:3]}
    race("bins", files("binpack", made), bins_peer, "CP_SAT", "SCIP")


def survey(verb: str, family: str, texts: list[str]) -> None:
    arguments = f"--json --time-limit {LIMIT}"
    answers = [once(f"pack {verb} {saved('family.txt', it)} {arguments}")[0].answer for it in texts]
    proved = sum(answer["status"] == "proved" for answer in answers)
    times = [answer["stats"]["seconds"] for answer in answers]
    row(family, f"{proved} of {len(texts)}", seconds(statistics.median(times)), seconds(max(times)))


def hard() -> None:
    heading("family", f"proved in {LIMIT} s", "median, s", "most, s")
    for name in families.KNAPSACKS:
        ranges = [1000] if name in families.KNAPSACKS[6:] else [1000, 10**5, 10**7]
        shapes = [(number, most) for number in (100, 1000, 10_000) for most in ranges]
        survey(
            "knapsack", name, [families.knapsack(name, *it, seed) for seed, it in enumerate(shapes)]
        )
    for name in families.BINS:
        survey("bins", name, [families.bins(name, seed) for seed in range(10)])


if __name__ == "__main__":
    run_parts({"subset": subset, "knapsacks": knapsacks, "bins": bins, "hard": hard})
