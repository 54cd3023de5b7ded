"""Classical ciphers: the share that is solved by length, and races with subbreaker and lantern.

CORPUS names a folder with test-en.txt, test-ru.txt and test-de.txt: prose that the models have not
seen. A trial is solved if nine letters in ten are right. igolka is timed as a whole process on one
thread, and the peers from inside, with their tables loaded.
"""

from __future__ import annotations

import json
import os
import random
import re
import statistics
import string
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module, resources
from pathlib import Path
from typing import Any

from measure import IGOLKA, heading, row, run_parts, seconds

RUSSIAN = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
ALPHABETS = {"en": string.ascii_uppercase, "ru": RUSSIAN, "de": string.ascii_uppercase}
SPELLINGS = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE", "Ё": "Е", "'": ""})
TRIALS = int(os.environ.get("TRIALS", "50"))

Solver = Callable[[str], str]


@dataclass(frozen=True)
class Task:
    kind: str
    length: int
    period: int = 1
    spaces: bool = False

    def __str__(self) -> str:
        period = f", period {self.period}" * (self.period > 1)
        return f"{self.kind}{period}, {self.length} letters{' with spaces' * self.spaces}"


def corpus(name: str) -> str:
    if "CORPUS" not in os.environ:
        raise SystemExit("set CORPUS to the folder of the texts")
    text = (Path(os.environ["CORPUS"]) / name).read_text(encoding="utf-8")
    return text.upper().translate(SPELLINGS)


@cache
def words(language: str) -> list[str]:
    return re.findall(f"[{ALPHABETS[language]}]+", corpus(f"test-{language}.txt"))


def passage(task: Task, language: str, rng: random.Random) -> str:
    start = rng.randrange(len(words(language)) - task.length)
    text = (" " * task.spaces).join(words(language)[start : start + task.length])
    end = [at for at, sign in enumerate(text) if sign != " "][task.length - 1]
    return text[: end + 1]


def key(task: Task, alphabet: str, rng: random.Random) -> str:
    if task.kind == "vigenere":
        return "".join(rng.choices(alphabet, k=task.period))
    if task.kind == "columnar":
        return ",".join(map(str, rng.sample(range(1, task.period + 1), task.period)))
    if task.kind == "nomenclator":
        # Fifty numbers, shared out among the letters by their frequency.
        sample = "".join(words("ru" if alphabet == RUSSIAN else "en"))
        owners = [*alphabet, *rng.choices(sample, k=50 - len(alphabet))]
        return "".join(f"{letter} {number}\n" for number, letter in enumerate(owners, 10))
    return ",".join("".join(rng.sample(alphabet, len(alphabet))) for _ in range(task.period))


def cipher(*arguments: str) -> Any:
    command: list[str | Path] = [IGOLKA, "cipher", *arguments, "--json", "--threads", "1"]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def cryptograms(task: Task, language: str, trials: int) -> Iterator[tuple[str, str]]:
    rng = random.Random(1)
    for _ in range(trials):
        plain, secret = passage(task, language, rng), key(task, ALPHABETS[language], rng)
        yield plain, cipher("encrypt", task.kind, "--key", secret, "--text", plain)["value"]


def is_solved(got: str, plain: str) -> bool:
    a, b = (re.sub(r"\W", "", text.upper().translate(SPELLINGS)) for text in (got, plain))
    return sum(x == y for x, y in zip(a, b, strict=False)) >= 0.9 * max(len(a), len(b))


def ours(task: Task, language: str) -> Solver:
    arguments = ["crack", task.kind, "--language", language, "--text"]
    return lambda text: str(cipher(*arguments, text).get("value", ""))


def record(solver: Solver, task: Task, language: str, trials: int = TRIALS) -> str:
    """The share that is solved, and the median time."""
    solved, times = 0, []
    for plain, text in cryptograms(task, language, trials):
        start = time.perf_counter()
        solved += is_solved(solver(text), plain)
        times.append(time.perf_counter() - start)
    return f"{solved / trials:.0%}, {seconds(statistics.median(times))} s"


def subbreaker() -> Solver:
    """With its own table of English."""
    with (resources.files("subbreaker") / "quadgram" / "EN.json").open() as file:
        solver = import_module("subbreaker.breaker").Breaker(file)
    return lambda text: str(solver.break_cipher(text).plaintext)


def lantern() -> Solver:
    """With single letters and grams of four, and every period up to 30."""
    english = import_module("lantern.fitness").english
    crack = import_module("lantern.modules.vigenere").crack
    unigrams, quadgrams = english.unigrams, english.quadgrams

    def solve(text: str) -> str:
        # Columns have no grams, so these only choose among the periods.
        return str(max((each.plaintext for each in crack(text, unigrams)), key=quadgrams))

    return solve


def race(peer: Callable[[], Solver], tasks: list[Task]) -> None:
    heading("Solved, and the median time", peer.__name__, "igolka")
    for task in tasks:
        solvers = peer(), ours(task, "en")
        row(task, *(record(solver, task, "en", min(TRIALS, 20)) for solver in solvers))


def rates() -> None:
    heading("Solved, and the median time", *ALPHABETS)
    for task in [
        *(Task("substitution", length) for length in (40, 50, 60, 100)),
        *(Task("substitution", length, spaces=True) for length in (30, 40, 60)),
        *(Task("vigenere", 7 * rows, 7) for rows in (5, 8, 15)),
        *(Task("columnar", length, width) for length, width in ((60, 8), (300, 20))),
    ]:
        row(task, *(record(ours(task, language), task, language) for language in ALPHABETS))


def long_keys() -> None:
    """A failure takes up to a minute, so these get a fifth of the trials."""
    heading("Solved, and the median time", *ALPHABETS)
    for task in [Task("periodic", 300, 3), Task("nomenclator", 500)]:
        row(task, *(record(ours(task, it), task, it, max(TRIALS // 5, 1)) for it in ALPHABETS))


def confidence() -> None:
    """Cryptograms at the edge of what can be read."""
    results = []
    for task in [
        *(Task("substitution", length) for length in (30, 40, 50)),
        *(Task("substitution", length, spaces=True) for length in (20, 30)),
        *(Task("vigenere", length, 7) for length in (25, 35)),
    ]:
        for language in ALPHABETS:
            for plain, text in cryptograms(task, language, TRIALS):
                answer = cipher("crack", task.kind, "--language", language, "--text", text)
                results.append((answer["confidence"], is_solved(answer["value"], plain)))
    heading("Confidence", "readings", "right")
    for low, high in [(0, 0.2), (0.2, 0.5), (0.5, 0.9), (0.9, 1)]:
        if band := [right for stated, right in results if low <= stated < high]:
            row(f"{low} to {high}", len(band), f"{statistics.mean(band):.0%}")


if __name__ == "__main__":
    run_parts(
        {
            "subbreaker": lambda: race(subbreaker, [Task("substitution", it) for it in (100, 60)]),
            "lantern": lambda: race(lantern, [Task("vigenere", it, 7) for it in (105, 56)]),
            "rates": rates,
            "long-keys": long_keys,
            "confidence": confidence,
        }
    )
