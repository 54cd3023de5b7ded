"""Sudoku against the `sudoku` crate, on one thread, with parsing and printing.

`SUDOKU` may name a folder of lists, such as 17clue.txt. Otherwise igolka makes a list.
Both programs prove that each solution is the only one, and their outputs are compared.
"""

from __future__ import annotations

import json
import os
import random
import subprocess
from collections import Counter
from pathlib import Path

from measure import (
    IGOLKA,
    WORK,
    agree,
    cargo_peer,
    heading,
    in_turns,
    once,
    row,
    run_parts,
    seconds,
)

COPIES = 20
STREAMED = 10_000_000


def lists() -> list[Path]:
    if "SUDOKU" in os.environ:
        found = sorted(Path(os.environ["SUDOKU"]).glob("*.txt"))
        return [path for path in found if path.with_suffix(".solutions").exists()]
    made = WORK / "generated.txt"
    lines = once("sudoku generate --count 3000")[0].output.splitlines()
    made.write_text("".join(f"{line[:81]}\n" for line in lines))
    return [made]


def disguised(puzzle: str, rng: random.Random) -> str:
    """The same puzzle with its digits renamed and its lines moved."""
    names = dict(zip("123456789", rng.sample("123456789", 9), strict=True))
    rows, columns = (
        [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
        for _ in range(2)
    )
    return "".join(names.get(puzzle[9 * down + across], ".") for down in rows for across in columns)


def race() -> None:
    peer, rng = cargo_peer("sudoku"), random.Random(1)
    heading("`sudoku solve`", "puzzles", "crate, s", "igolka, s", "ratio", "puzzles a second")
    for path in lists():
        puzzles, longer = path.read_text().split(), WORK / "disguised.txt"
        longer.write_text("".join(f"{disguised(each, rng)}\n" for each in puzzles * COPIES))
        for name, file, copies in [(path.stem, path, 1), (f"× {COPIES}, permuted", longer, COPIES)]:
            theirs, ours = in_turns(
                [peer, file], [IGOLKA, "sudoku", "solve", file, "--threads", "1"]
            )
            agree(name, ours.output == theirs.output, True)
            count, ratio = len(puzzles) * copies, f"{theirs.seconds / ours.seconds:.1f}"
            rate = f"{count / ours.seconds:,.0f}"
            row(name, count, seconds(theirs.seconds), seconds(ours.seconds), ratio, rate)


def stream() -> None:
    path = lists()[0]
    copies = -(-STREAMED // len(path.read_text().split()))
    script = 'while cat "$1"; do :; done | head -n "$2" | '
    script += 'command time -f "%e %M" "$0" sudoku solve - | wc -l'
    command: list[str | Path] = ["bash", "-c", script, IGOLKA, path, str(STREAMED)]
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    agree("lines", int(done.stdout), STREAMED)
    wall, kilobytes = done.stderr.split()
    heading("Through a pipe", "puzzles", "s", "MB")
    row(f"{path.stem} × {copies}", STREAMED, wall, f"{int(kilobytes) / 1024:.0f}")


def explain() -> None:
    """Holds every step against the solution, apart from igolka's own checker."""
    heading("`sudoku explain`", "steps", "s", "levels")
    for path in lists():
        run = once(f"sudoku explain {path} --json")[0]
        answers = json.loads(run.output)["answers"]
        for answer in answers:
            rows = enumerate(answer["witness"], 1)
            true = {f"r{r}c{c}={digit}" for r, cells in rows for c, digit in enumerate(cells, 1)}
            removed = {mark for step in answer["steps"] for mark in step.get("remove", [])}
            placed = {step["place"] for step in answer["steps"] if "place" in step}
            agree(answer["question"]["grid"], (removed & true, placed - true), (set(), set()))
            agree(answer["question"]["grid"], answer["status"], "proved")
        levels = Counter(answer["level"] for answer in answers).most_common()
        steps = sum(len(answer["steps"]) for answer in answers)
        row(
            path.stem, steps, seconds(run.seconds), ", ".join(f"{n} {level}" for level, n in levels)
        )


def others() -> None:
    heading("`sudoku`", "s", "MB")
    for arguments in [
        "count --empty 9",
        "count --empty 9 --classes",
        "generate --count 1000",
        "generate --count 100 --difficulty hard --symmetry half-turn",
    ]:
        run, megabytes = once(f"sudoku {arguments}")
        row(arguments, seconds(run.seconds), f"{megabytes:.0f}")


if __name__ == "__main__":
    run_parts({"race": race, "stream": stream, "others": others, "explain": explain})
