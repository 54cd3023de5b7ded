"""The bombe's time, and how often and how soon `enigma crack` reads a message with ten plugs.

`CORPUS` names a folder with test-de.txt and test-en.txt: prose that the models have not seen. Every
key is random, rings included. `TRIALS` messages (10) are tried for each of `LENGTHS` (250) in each
of `LANGUAGES` (de,en), for at most `LIMIT` seconds (300).

`estimate` is the cheap way to the same figures: it gives the rotor order, and a sixtieth of the
time. `crack` gives only the language.
"""

from __future__ import annotations

import os
import random
import re
import statistics
import string
from pathlib import Path

from measure import IGOLKA, Run, clocked, heading, row, run_parts, seconds

TRIALS = int(os.environ.get("TRIALS", "10"))
LENGTHS = [int(it) for it in os.environ.get("LENGTHS", "250").split(",")]
LANGUAGES = os.environ.get("LANGUAGES", "de,en").split(",")
LIMIT = float(os.environ.get("LIMIT", "300"))
ORDERS = 60


def enigma(*arguments: str) -> Run:
    return clocked([IGOLKA, "enigma", *arguments, "--json"])


def messages(language: str, length: int) -> list[tuple[str, str, str]]:
    """Plaintexts, with their ciphertexts and rotor orders."""
    prose = (Path(os.environ["CORPUS"]) / f"test-{language}.txt").read_text().upper()
    prose = re.sub("[^A-Z]", "", prose.replace("Ä", "AE").replace("Ö", "OE").replace("Ü", "UE"))
    rng, made = random.Random(length), []
    for _ in range(TRIALS):
        plain = prose[rng.randrange(len(prose) - length) :][:length]
        rotors = ",".join(rng.sample(["I", "II", "III", "IV", "V"], 3))
        rings, start = ("".join(rng.choices(string.ascii_uppercase, k=3)) for _ in range(2))
        plugs = "".join(rng.sample(string.ascii_uppercase, 20))
        key = ["--rotors", rotors, "--rings", rings, "--start", start, "--plugs", plugs]
        made.append((plain, enigma("run", *key, "--text", plain).answer["value"], rotors))
    return made


def is_read(run: Run, plain: str) -> bool:
    read = run.answer["value"] or ""
    return sum(a == b for a, b in zip(read, plain, strict=False)) >= 0.9 * len(plain)


def bombe() -> None:
    heading("Bombe, 60 orders: letters of crib", "read", "median, s", "slowest, s")
    for letters in (25, 20, 16):
        times, read = [], 0
        for plain, cipher, _ in messages("de", 120):
            run = enigma("bombe", "--text", cipher, "--crib", plain[:letters], "--at", "1")
            times.append(run.seconds)
            read += is_read(run, plain)
        row(letters, f"{read}/{TRIALS}", seconds(statistics.median(times)), seconds(max(times)))


def rates(title: str, is_order_given: bool) -> None:
    heading(title, "letters", "read", "sure but wrong", "median, s", "slowest read, s")
    scale = ORDERS if is_order_given else 1
    for language in LANGUAGES:
        for length in LENGTHS:
            times, read, wrong = [], [], 0
            for plain, cipher, rotors in messages(language, length):
                flags = ["--language", language, "--time-limit", f"{LIMIT / scale:.3f}"]
                flags += ["--rotors", rotors] if is_order_given else []
                run = enigma("crack", "--text", cipher, *flags)
                times.append(run.seconds * scale)
                if is_read(run, plain):
                    read.append(times[-1])
                else:
                    wrong += (run.answer["confidence"] or 0) > 0.5
            figures = seconds(statistics.median(times)), seconds(max(read, default=0))
            row(language, length, f"{len(read)}/{TRIALS}", wrong, *figures)


if __name__ == "__main__":
    if "CORPUS" not in os.environ:
        raise SystemExit(__doc__)
    run_parts(
        {
            "bombe": bombe,
            "estimate": lambda: rates("Ciphertext alone, from one order", True),
            "crack": lambda: rates("Ciphertext alone", False),
        }
    )
