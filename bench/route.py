"""Proofs of tours against CP-SAT, quick tours against LKH, a large map, and an underground.

`ROUTES` may name a folder with tsplib/ and london.connections.csv in it. Otherwise the cities are
random, and the underground is left out.
"""

from __future__ import annotations

import math
import os
import random
import statistics
import time
from pathlib import Path
from typing import Any

import elkai  # type: ignore[import-untyped]
from ortools.sat.python import cp_model

from measure import CORES, WORK, agree, heading, igolka, once, row, run_parts, seconds

LIMIT = 30
SIDE = 1_000_000


def scattered(size: int) -> Path:
    rng, path = random.Random(size), WORK / f"random{size}.tsp"
    rows = (f"{at + 1} {rng.randrange(SIDE)} {rng.randrange(SIDE)}\n" for at in range(size))
    path.write_text("EDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n" + "".join(rows))
    return path


def files(least: int, most: int, generated: list[int]) -> list[Path]:
    if "ROUTES" not in os.environ:
        return [scattered(size) for size in generated]
    paths = Path(os.environ["ROUTES"]).glob("tsplib/*tsp")
    sized = sorted((int("".join(filter(str.isdigit, path.stem))), path) for path in paths)
    return [path for size, path in sized if least <= size <= most]


def leg(metric: str, a: list[float], b: list[float]) -> int:
    """As TSPLIB defines it."""
    if metric == "geo":
        w, x, y, z = (3.141592 * (int(it) + 5 * (it - int(it)) / 3) / 180 for it in a + b)
        across, along, both = math.cos(x - z), math.cos(w - y), math.cos(w + y)
        return int(6378.388 * math.acos(((1 + across) * along - (1 - across) * both) / 2) + 1)
    square = (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
    if metric == "rounded":
        return int(math.sqrt(square) + 0.5)
    return math.ceil(math.sqrt(square / {"att": 10, "ceiling": 1}[metric]))


def matrix(answer: Any) -> Any:
    cities = answer["question"]["cities"]
    if "matrix" in cities:
        return cities["matrix"]["rows"]
    metric, places = cities["points"]["metric"], cities["points"]["coordinates"]
    return [[0 if a is b else leg(metric, a, b) for b in places] for a in places]


def cp_sat(rows: list[list[int]]) -> tuple[int | None, float]:
    """The circuit constraint, with the subtour cuts that its linear relaxation brings."""
    model, cities = cp_model.CpModel(), range(len(rows))
    arcs = [(a, b, model.new_bool_var("")) for a in cities for b in cities if a != b]
    model.add_circuit(arcs)
    model.minimize(sum(rows[a][b] * arc for a, b, arc in arcs))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = CORES, LIMIT
    solver.parameters.linearization_level = 2
    is_proved = solver.solve(model) == cp_model.OPTIMAL
    return round(solver.objective_value) if is_proved else None, solver.wall_time


def proofs() -> None:
    heading("`route tsp`", "length", "CP-SAT, s", "igolka, s", "ratio")
    ratios = []
    for path in files(40, 300, [50, 100, 200, 300]):
        run = igolka(f"route tsp {path}")
        value, took = cp_sat(matrix(run.answer))
        agree(path.name, run.answer["value"], value or run.answer["value"])
        ratios.append(took / run.seconds)
        over = "" if value else "over "
        times = [over + seconds(took), seconds(run.seconds), f"{over}{ratios[-1]:.0f}"]
        row(path.stem, run.answer["value"], *times)
    row("geometric mean", "", "", "", f"{statistics.geometric_mean(ratios):.0f}")


def quick() -> None:
    """Both have one thread. LKH makes one run, the least that it can."""
    heading("`route tsp --quick`", "LKH", "s", "igolka", "s")
    for path in files(200, 1002, [250, 500, 1000]):
        run = once(f"route tsp {path} --quick --json --threads 1")[0]
        rows = matrix(run.answer)
        # LKH multiplies by 100 in 32 bits.
        unit = 1 + max(map(max, rows)) // 2_000_000
        peer = elkai.DistanceMatrix([[(it + unit // 2) // unit for it in row] for row in rows])
        start = time.perf_counter()
        tour = peer.solve_tsp(runs=1)
        took = time.perf_counter() - start
        length = sum(rows[a][b] for a, b in zip(tour, tour[1:], strict=False))
        row(path.stem, length, seconds(took), run.answer["value"], seconds(run.seconds))


def large() -> None:
    """The expected optimum is by Percus and Martin's constant, with Johnson's correction."""
    heading("random points", "over the expected optimum", "over the bound", "s", "MB")
    for size in (10_000, 100_000):
        run, megabytes = once(f"route tsp {scattered(size)} --quick --json")
        expected = 0.7124 * math.sqrt(size) * (1 + 0.33 / math.sqrt(size)) * SIDE
        gaps = [f"{run.answer['value'] / it - 1:.1%}" for it in (expected, run.answer["bound"])]
        row(size, *gaps, seconds(run.seconds), f"{megabytes:.0f}")


def underground() -> None:
    if "ROUTES" in os.environ:
        heading("`route stations`, London", "minutes", "bound", "s")
        path = Path(os.environ["ROUTES"]) / "london.connections.csv"
        for flags in ("--change 0", "--change 3m --time-limit 60s"):
            run = once(f"route stations {path} {flags} --json")[0]
            row(f"`{flags}`", run.answer["value"], run.answer["bound"], seconds(run.seconds))


if __name__ == "__main__":
    run_parts({"proofs": proofs, "quick": quick, "large": large, "underground": underground})
