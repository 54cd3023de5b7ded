"""Times whole processes, and prints tables in Markdown."""

from __future__ import annotations

import json
import os
import platform
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
WORK = HERE / ".work"
IGOLKA = HERE.parent / "target" / "release" / "igolka"
CORES = os.cpu_count() or 1


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float

    @property
    def answer(self) -> Any:
        return json.loads(self.output)


def clocked(command: Sequence[str | Path]) -> Run:
    """One run, with its wall time."""
    start = time.perf_counter()
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    return Run(done.stdout, time.perf_counter() - start)


def median(runs: list[Run]) -> Run:
    return Run(runs[-1].output, statistics.median(run.seconds for run in runs))


def timed(command: Sequence[str | Path]) -> Run:
    """The median wall time of three runs, or of eleven if they are short."""
    runs: list[Run] = []
    while len(runs) < 3 or (len(runs) < 11 and sum(run.seconds for run in runs) < 2):
        runs.append(clocked(command))
    return median(runs)


def in_turns(*commands: Sequence[str | Path]) -> list[Run]:
    """The median wall times of up to 201 runs each. Turns share the machine's noise out evenly."""
    runs: list[list[Run]] = [[] for _ in commands]
    end = time.perf_counter() + 8
    while len(runs[0]) < 3 or (len(runs[0]) < 201 and time.perf_counter() < end):
        for command, own in zip(commands, runs, strict=True):
            own.append(clocked(command))
    return [median(own) for own in runs]


def igolka(arguments: str, threads: int = CORES) -> Run:
    run = timed([IGOLKA, *arguments.split(), "--json", "--threads", str(threads)])
    agree(arguments, run.answer["status"], "proved")
    return run


def once(arguments: str) -> tuple[Run, float]:
    """One run, with its peak megabytes by GNU time: a child of Python would report Python's."""
    start = time.perf_counter()
    command: list[str | Path] = ["time", "--format", "%M", IGOLKA, *arguments.split()]
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    return Run(done.stdout, time.perf_counter() - start), int(done.stderr.split()[-1]) / 1024


def peak_megabytes(arguments: str) -> float:
    return once(arguments)[1]


def compiled(peer: str) -> Path:
    """Builds a peer that is one file of C, for this processor."""
    program, source = WORK / peer, HERE / "peers" / f"{peer}.c"
    compiler = os.environ.get("CC", "cc")
    subprocess.run([compiler, "-O3", "-march=native", "-o", program, source], check=True)
    return program


def cargo_peer(peer: str) -> Path:
    """Builds a peer that is a crate, for this processor."""
    manifest, target = HERE / "peers" / peer / "Cargo.toml", WORK / peer
    build: list[str | Path] = ["cargo", "build", "--release", "--manifest-path", manifest]
    native = {**os.environ, "RUSTFLAGS": "-C target-cpu=native"}
    subprocess.run([*build, "--quiet", "--target-dir", target], check=True, env=native)
    return target / "release" / f"{peer}-peer"


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise SystemExit(f"{what}: {ours} is not {theirs}")


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    return f"{names[0] if names else platform.processor()}, {CORES} cores"


def seconds(value: float) -> str:
    return f"{value:.3g}"


def heading(*columns: str) -> None:
    print()
    row(*columns)
    row("---", *["---:"] * (len(columns) - 1))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def run_parts(parts: Mapping[str, Callable[[], None]]) -> None:
    """Runs those that the command line names, or all."""
    names = sys.argv[1:]
    if unknown := set(names) - set(parts):
        raise SystemExit(f"no part is called {', '.join(unknown)}; there are {', '.join(parts)}")
    print(machine())
    for name in names or parts:
        parts[name]()
