"""Minesweeper against the `ms_toollib` crate, and the share of games won.

A position takes far less than starting a process, so both libraries are timed from inside, on one
thread. Both give every cell's probability, and these are compared. igolka's time also covers the
exact count, a layout, and its checker.
"""

from __future__ import annotations

import random
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from measure import HERE, IGOLKA, agree, cargo_peer, heading, once, row, run_parts, seconds

COLUMNS, ROWS, MINES = 30, 16, 99
CELLS = range(COLUMNS * ROWS)
NEAR = [
    [
        down * COLUMNS + across
        for down in range(max(at // COLUMNS - 1, 0), min(at // COLUMNS + 2, ROWS))
        for across in range(max(at % COLUMNS - 1, 0), min(at % COLUMNS + 2, COLUMNS))
        if down * COLUMNS + across != at
    ]
    for at in CELLS
]


def positions(rng: random.Random, scattered: bool) -> Iterator[str]:
    """Each point of one game at which no single number settles a cell.

    The player is lucky: it then opens a safe cell beside a number or, if `scattered`, anywhere.
    """
    mines = set(rng.sample(CELLS[1:], MINES))
    shown: dict[int, int] = {}
    flags: set[int] = set()
    waiting = [0]
    while True:
        while waiting:
            at = waiting.pop()
            shown[at] = len(mines.intersection(NEAR[at]))
            changed = [at, *NEAR[at]]
            while changed:
                if (clue := changed.pop()) not in shown:
                    continue
                closed = [it for it in NEAR[clue] if it not in shown and it not in flags]
                need = shown[clue] - len(flags.intersection(NEAR[clue]))
                if need == 0:
                    waiting += [it for it in closed if it not in waiting]
                elif need == len(closed):
                    flags.update(closed)
                    changed += [other for it in closed for other in NEAR[it]]
        safe = [at for at in CELLS if at not in shown and at not in mines]
        if not safe:
            return
        text = "".join(str(shown.get(at, "?")) for at in CELLS)
        yield "\n".join(text[at : at + COLUMNS] for at in CELLS[::COLUMNS])
        beside = [at for at in safe if not scattered and any(it in shown for it in NEAR[at])]
        waiting.append(rng.choice(beside or safe))


def lines(program: Path, boards: list[str]) -> list[list[float]]:
    text = "\n\n".join(boards)
    done = subprocess.run([program], input=text, check=True, capture_output=True, text=True)
    return [[float(word) for word in line.split()] for line in done.stdout.splitlines()]


def race() -> None:
    build = ["cargo", "build", "--quiet", "--release", "--example", "mines_timing"]
    subprocess.run(build, cwd=HERE.parent, check=True)
    timer, peer = IGOLKA.parent / "examples" / "mines_timing", cargo_peer("ms_toollib")
    columns = ["ms_toollib, ms", "igolka, ms", "ratio", "geometric mean", "slowest with a click, s"]
    heading("Expert positions", "number", *columns)
    for name, scattered in [("along the frontier", False), ("scattered clicks", True)]:
        rng = random.Random(1)
        boards = [board for _ in range(100) for board in positions(rng, scattered)]
        theirs, ours = lines(peer, boards), lines(timer, boards)
        for board, their, our in zip(boards, theirs, ours, strict=True):
            gap = max(abs(a - b) for a, b in zip(their[1:], our[2:], strict=True))
            agree(board, gap < 1e-6, True)
        means = [1000 * statistics.mean(line[0] for line in side) for side in (theirs, ours)]
        ratios = [their[0] / our[0] for their, our in zip(theirs, ours, strict=True)]
        figures = [*means, means[0] / means[1], statistics.geometric_mean(ratios)]
        row(name, len(boards), *map(seconds, [*figures, max(our[1] for our in ours)]))


def play() -> None:
    heading("`mines play`", "games", "won", "95% interval", "s")
    for level, games in [
        ("beginner", 20_000),
        ("intermediate", 10_000),
        ("expert", 20_000),
        ("expert --start opening", 10_000),
    ]:
        run = once(f"mines play --level {level} --games {games} --json")[0]
        low, high = run.answer["interval"]
        won = f"{run.answer['value']:.1%}"
        row(level, games, won, f"{low:.1%} to {high:.1%}", seconds(run.seconds))


if __name__ == "__main__":
    run_parts({"race": race, "play": play})
