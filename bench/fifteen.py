"""The fifteen puzzle against slidy's optimal solver. Every length is compared with the peer's.

`FIFTEEN` may name a file of positions such as Korf's 100, one to a line, whose goal has the blank
first. Otherwise 100 random ones are made.
"""

from __future__ import annotations

import os
import random
import subprocess
import tempfile
from pathlib import Path

from measure import CORES, WORK, agree, cargo_peer, heading, igolka, once, row, seconds


def random_position(rng: random.Random) -> list[int]:
    while True:
        tiles = rng.sample(range(16), 16)
        numbers = [tile for tile in tiles if tile]
        inversions = sum(a > b for place, a in enumerate(numbers) for b in numbers[place + 1 :])
        if (inversions + tiles.index(0) // 4) % 2 == 0:
            return tiles


def positions() -> list[list[int]]:
    """Turned half round, so that the goal has the blank last, as slidy needs."""
    if "FIFTEEN" in os.environ:
        lines = Path(os.environ["FIFTEEN"]).read_text().splitlines()
        given = [list(map(int, line.partition("#")[0].split())) for line in lines]
    else:
        rng = random.Random(1)
        given = [random_position(rng) for _ in range(100)]
    return [[(16 - tile) % 16 for tile in reversed(tiles)] for tiles in given if tiles]


def rows(tiles: list[int]) -> str:
    return "/".join(" ".join(map(str, tiles[start : start + 4])) for start in range(0, 16, 4))


def ask_peer(text: str) -> tuple[float, list[int]]:
    command: list[str | Path] = [cargo_peer("slidy"), str(CORES)]
    taken, *lengths = subprocess.check_output(command, input=text, text=True).split()
    return float(taken), list(map(int, lengths))


def race() -> None:
    file = WORK / "fifteen.txt"
    file.write_text("".join(f"{rows(tiles)}\n" for tiles in positions()))
    peer, lengths = ask_peer(file.read_text())
    with tempfile.TemporaryDirectory() as cache:
        os.environ["IGOLKA_CACHE"] = cache
        first, first_megabytes = once(f"fifteen solve {file} --json")
        later, megabytes = igolka(f"fifteen solve {file}"), once(f"fifteen solve {file}")[1]
    heading("`fifteen solve`", "moves", "slidy, s", "igolka, s", "ratio", "MB")
    for name, run, peak in [("first use", first, first_megabytes), ("later", later, megabytes)]:
        agree(name, [answer["value"] for answer in run.answer["answers"]], lengths)
        ratio = f"{peer / run.seconds:.1f}"
        row(name, sum(lengths), seconds(peer), seconds(run.seconds), ratio, f"{peak:.0f}")
