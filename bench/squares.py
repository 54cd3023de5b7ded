"""Counts of magic and Latin squares against the published ones, and completion against CP-SAT."""

from __future__ import annotations

import random
import resource

from ortools.sat.python import cp_model

from measure import CORES, WORK, agree, heading, once, row, run_parts, seconds

LIMIT = 10
PUBLISHED = [
    ("magic count 4", "classes", "880"),
    ("magic count 5", "classes", "275305224"),
    ("latin count 7", "reduced", "16942080"),
    ("latin count 8", "reduced", "535281401856"),
    ("latin count 9", "reduced", "377597570964258816"),
]

Partial = list[list[int | None]]


def counts() -> None:
    heading("count", "up to symmetry, or reduced", "CPU, s", f"{CORES} threads, s", "MB")
    for arguments, field, published in PUBLISHED:
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        alone, megabytes = once(f"{arguments} --json --threads 1")
        cpu = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        shared, _ = once(f"{arguments} --json")
        for run in (alone, shared):
            agree(arguments, run.answer[field], published)
        row(f"`{arguments}`", published, seconds(cpu), seconds(shared.seconds), f"{megabytes:.0f}")


def punched(area: str, order: int, per_cent: int) -> Partial:
    """One of igolka's own squares with some cells blank, so it can be filled."""
    if area == "magic":
        square = once(f"magic make {order} --json")[0].answer["witness"]
    else:
        square = once(f"latin orthogonal {order} --shuffle --json")[0].answer["witness"][0]
    rng = random.Random(order)
    return [[None if rng.randrange(100) < per_cent else cell for cell in line] for line in square]


def ask_peer(area: str, square: Partial) -> float | None:
    """The solver's time alone. Latin squares get Booleans, which suit it better than integers."""
    model, order = cp_model.CpModel(), len(square)
    span = range(order)
    if area == "magic":
        cells = [[model.new_int_var(it or 1, it or order**2, "") for it in line] for line in square]
        model.add_all_different(cell for line in cells for cell in line)
        diagonals = [[cells[at][at] for at in span], [cells[at][-1 - at] for at in span]]
        for line in [*cells, *([cells[at][to] for at in span] for to in span), *diagonals]:
            model.add(sum(line) == order * (order**2 + 1) // 2)
    else:
        needs: dict[tuple[int, int, int], list[cp_model.IntVar]] = {}
        for y in span:
            for x in span:
                given = square[y][x]
                seen = {*square[y], *(square[at][x] for at in span)}
                for symbol in [given] if given else [s + 1 for s in span if s + 1 not in seen]:
                    holds = model.new_bool_var("")
                    for need in [(0, y, x), (1, y, symbol), (2, x, symbol)]:
                        needs.setdefault(need, []).append(holds)
        for group in needs.values():
            model.add_exactly_one(group)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = LIMIT
    solver.parameters.num_workers = CORES
    return solver.wall_time if solver.solve(model) == cp_model.OPTIMAL else None


def completion() -> None:
    heading("square", "blank, %", "CP-SAT, s", "igolka, s")
    magic = [("magic", 6, 70), ("magic", 8, 60), ("magic", 12, 80), ("magic", 30, 90)]
    latin = [("latin", 30, 40), ("latin", 50, 40), ("latin", 70, 50), ("latin", 100, 60)]
    for area, order, per_cent in magic + latin:
        square, file = punched(area, order, per_cent), WORK / "square.txt"
        file.write_text("".join(" ".join(str(it or ".") for it in line) + "\n" for line in square))
        run, _ = once(f"{area} complete {file} --json --time-limit {LIMIT}")
        ours = run.seconds if run.answer["status"] == "proved" else None
        times = [seconds(it) if it else f"over {LIMIT}" for it in (ask_peer(area, square), ours)]
        row(f"{area}, order {order}", per_cent, *times)


if __name__ == "__main__":
    run_parts({"counts": counts, "completion": completion})
