"""`league table` against CP-SAT, and on every match day of each season.

`LEAGUES` may name a folder of season files. Otherwise one season is made up. igolka's time is that
of the whole process; CP-SAT's covers only building and solving its models. CP-SAT is stopped after
`CAP` seconds a table, which then count as its time.
"""

from __future__ import annotations

import json
import os
import random
import statistics
from datetime import date, timedelta
from pathlib import Path

from measure import CORES, IGOLKA, WORK, Run, agree, clocked, heading, row, run_parts, seconds
from peers import cp_sat_league

CAP = 4
SCORINGS = ("3,1,0", "2,1,0")
# The shares of a season's match days at which the two are raced.
STAGES = (0.3, 0.55, 0.7, 0.85)


def made_up(teams: int = 20) -> Path:
    rng, order = random.Random(1), list(range(teams))
    strength = [rng.uniform(0.15, 0.4) for _ in order]
    lines = ["Date,Home,Away,Score"]
    for week in range(2 * (teams - 1)):
        for at in range(teams // 2):
            pair = [order[at], order[-1 - at]][:: 1 if week < teams - 1 else -1]
            home, away = (sum(rng.random() < strength[it] for _ in range(5)) for it in pair)
            day = date(2020, 8, 1) + timedelta(weeks=week)
            lines.append(f"{day},Club {pair[0]},Club {pair[1]},{home}-{away}")
        order.insert(1, order.pop())
    path = WORK / "made-up.csv"
    path.write_text("\n".join(lines))
    return path


def seasons() -> list[Path]:
    return sorted(Path(os.environ["LEAGUES"]).iterdir()) if "LEAGUES" in os.environ else [made_up()]


def table(path: Path, day: str, points: str) -> Run:
    run = clocked([IGOLKA, "league", "table", path, "--json", "--as-of", day, "--points", points])
    agree(f"{path.name} on {day}", run.answer["status"], "proved")
    return run


def match_days(path: Path) -> list[str]:
    """Those on which a match was played."""
    every, unplayed = (
        {json.dumps(it) for it in table(path, day, SCORINGS[0]).answer["question"]["fixtures"]}
        for day in ("1850-01-01", "2199-01-01")
    )
    return sorted({json.loads(it)["date"] for it in every - unplayed})


def race() -> None:
    heading("`league table`", "day", "points", "CP-SAT, s", "igolka, s", "ratio")
    ratios = []
    for number, path in enumerate(seasons()):
        days = match_days(path)
        for turn, stage in enumerate(STAGES):
            day, points = days[int(stage * len(days))], SCORINGS[(number + turn) % 4 == 3]
            runs = [table(path, day, points) for _ in range(3)]
            ours = sorted(runs, key=lambda it: it.seconds)[1]
            ends, taken = cp_sat_league.table(ours.answer["question"], CAP, CORES)
            for (team, side), place in ends.items():
                agree(f"{path.name} on {day}: {team}", ours.answer["teams"][team][side], place)
            ratios.append(taken / ours.seconds)
            mark = "" if len(ends) == 2 * len(ours.answer["teams"]) else "> "
            figures = mark + seconds(taken), seconds(ours.seconds), f"{mark}{ratios[-1]:.0f}"
            row(path.stem, day, points, *figures)
    row("geometric mean", "", "", "", "", f"{statistics.geometric_mean(ratios):.0f}")


def sweep() -> None:
    heading("Every match day", "points", "days", "median, s", "slowest, s", "on", "unchecked")
    for path in seasons():
        days = match_days(path)
        for points in SCORINGS:
            runs = {day: table(path, day, points) for day in days}
            slowest, day = max((run.seconds, day) for day, run in runs.items())
            median = statistics.median(run.seconds for run in runs.values())
            searched = sum(
                it["by"] == "search" for run in runs.values() for it in run.answer["evidence"]
            )
            row(path.stem, points, len(days), seconds(median), seconds(slowest), day, searched)


if __name__ == "__main__":
    run_parts({"race": race, "sweep": sweep})
