"""Instances of the published families, made from their descriptions."""

from __future__ import annotations

import math
import random

KNAPSACKS = [
    "uncorrelated",
    "weak",
    "strong",
    "inverse",
    "almost-strong",
    "subset",
    "similar",
    "spanner-uncorrelated",
    "spanner-weak",
    "spanner-strong",
    "multiple-strong",
    "ceiling",
    "circle",
]
BINS = ["uniform", "triplets", "scholl-1", "scholl-2", "scholl-3", "schwerin", "waescher", "tight"]


def ware(family: str, most: int, rng: random.Random) -> tuple[int, int]:
    """A value and a size."""
    size, tenth = rng.randint(1, most), most // 10
    if family == "inverse":
        return size, size + tenth
    if family == "similar":
        return rng.randint(1, 1000), rng.randint(100_000, 100_100)
    values = {
        "uncorrelated": rng.randint(1, most),
        "weak": rng.randint(max(1, size - tenth), size + tenth),
        "strong": size + tenth,
        "almost-strong": size + tenth + rng.randint(-(most // 500), most // 500),
        "subset": size,
        "multiple-strong": size + (3 if size % 6 == 0 else 2) * tenth,
        "ceiling": 3 * math.ceil(size / 3),
        "circle": int(2 / 3 * math.sqrt(4 * most**2 - (size - 2 * most) ** 2)),
    }
    return values[family], size


def knapsack(family: str, number: int, most: int, seed: int) -> str:
    """Pisinger, "Where are the hard knapsack problems?", 2005."""
    rng = random.Random(seed)
    if family.startswith("spanner-"):
        spanners = [ware(family.removeprefix("spanner-"), most, rng) for _ in range(2)]
        picks = [(rng.choice(spanners), rng.randint(1, 10)) for _ in range(number)]
        wares = [(-(-value // 5) * by, -(-size // 5) * by) for (value, size), by in picks]
    else:
        wares = [ware(family, most, rng) for _ in range(number)]
    capacity = sum(size for _, size in wares) * rng.randint(1, 100) // 101
    return f"{number} {capacity}\n" + "".join(f"{value} {size}\n" for value, size in wares)


def bins(family: str, seed: int) -> str:
    """The larger sizes of each family. `tight` has the ranges of Hard28, and almost no waste."""
    rng = random.Random(seed)

    def uniform(number: int, least: int, most: int) -> list[int]:
        return [rng.randint(least, most) for _ in range(number)]

    capacity = 1000
    if family == "uniform":
        capacity, sizes = 150, uniform(1000, 20, 100)
    elif family == "triplets":
        sizes = []
        for first in uniform(rng.choice([40, 83, 167]), 380, 490):
            second = rng.randint(250, (1000 - first) // 2)
            sizes += [first, second, 1000 - first - second]
    elif family == "scholl-1":
        capacity, sizes = rng.choice([100, 120, 150]), uniform(500, rng.choice([1, 20, 30]), 100)
    elif family == "scholl-2":
        mean, spread = 1000 // rng.choice([3, 5, 7, 9]), rng.choice([0.2, 0.5, 0.9])
        sizes = uniform(500, int(mean * (1 - spread)), int(mean * (1 + spread)))
    elif family == "scholl-3":
        capacity, sizes = 100_000, uniform(200, 20_000, 35_000)
    elif family == "schwerin":
        sizes = uniform(120, 150, 200)
    else:
        is_tight = family == "tight"
        capacity, spare = (1000, 10) if is_tight else (10_000, 30)
        sizes = [1]
        while -sum(sizes) % capacity > spare:
            kinds = uniform(rng.randint(30, 60), 20, rng.choice([2500, 5000, 7500]))
            few = rng.choices(kinds, k=rng.randint(60, 200))
            sizes = (
                uniform(rng.choice([160, 180, 200]), 1, rng.choice([700, 800])) if is_tight else few
            )
    return "".join(f"{number}\n" for number in [len(sizes), capacity, *sorted(sizes, reverse=True)])
