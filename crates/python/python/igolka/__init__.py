"""An exact solver for the classic problems of recreational mathematics.

>>> import igolka
>>> igolka.board.dominate("queen", 8, count=True).count
4860
"""

from ._answer import Answer
from ._areas import (
    board,
    cipher,
    enigma,
    fifteen,
    game,
    graph,
    latin,
    league,
    magic,
    mines,
    pack,
    route,
    signal,
    sudoku,
    ugolki,
)
from ._asking import Interrupted, Options, run, solve, verify
from ._native import BadInput, FalseAnswer, problems
from ._values import schema

__all__ = [
    "Answer",
    "BadInput",
    "FalseAnswer",
    "Interrupted",
    "Options",
    "board",
    "cipher",
    "enigma",
    "fifteen",
    "game",
    "graph",
    "latin",
    "league",
    "magic",
    "mines",
    "pack",
    "problems",
    "route",
    "run",
    "schema",
    "signal",
    "solve",
    "sudoku",
    "ugolki",
    "verify",
]
