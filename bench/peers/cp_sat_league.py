"""A league's table of best and worst places, by CP-SAT."""

from __future__ import annotations

import time
from collections import Counter
from typing import Any

from ortools.sat.python import cp_model


def place(season: Any, team: str, best: bool, seconds: float, workers: int) -> int | None:
    """The team's own results are fixed, and two teams' matches share their variables."""
    win, draw, loss = map(int, season["points"].split(","))
    points = {each["name"]: each["points"] for each in season["teams"]}
    meetings = Counter(tuple(sorted((it["home"], it["away"]))) for it in season["fixtures"])
    model = cp_model.CpModel()
    gains: dict[str, list[Any]] = {name: [] for name in points}
    for (a, b), times in meetings.items():
        if team in (a, b):
            points[team] += times * (win if best else loss)
            points[b if team == a else a] += times * (loss if best else win)
            continue
        first, level, second = (model.new_int_var(0, times, "") for _ in range(3))
        model.add(first + level + second == times)
        gains[a].append(win * first + draw * level + loss * second)
        gains[b].append(loss * first + draw * level + win * second)
    above = []
    for rival in sorted(points.keys() - {team}):
        is_above = model.new_bool_var("")
        total = points[rival] + cp_model.LinearExpr.sum(gains[rival])
        left = sum(times for pair, times in meetings.items() if rival in pair and team not in pair)
        # The least big-M, which also gives the linear relaxation its strength.
        if best:
            slack = max(points[rival] + win * left - points[team], 0)
            model.add(total <= points[team] + slack * is_above)
        else:
            slack = max(points[team] - points[rival] - loss * left, 0)
            model.add(total >= points[team] - slack * (1 - is_above))
        above.append(is_above)
    (model.minimize if best else model.maximize)(sum(above))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = workers
    solver.parameters.linearization_level = 2
    is_solved = solver.solve(model) == cp_model.OPTIMAL
    return 1 + round(solver.objective_value) if is_solved else None


def table(season: Any, seconds: float, workers: int) -> tuple[dict[tuple[str, str], int], float]:
    """The ends that it proves in that time, and the time that it took."""
    start, ends = time.perf_counter(), {}
    for team in season["teams"]:
        for side in ("best", "worst"):
            left = seconds - (time.perf_counter() - start)
            if left > 0 and (found := place(season, team["name"], side == "best", left, workers)):
                ends[team["name"], side] = found
    return ends, time.perf_counter() - start
