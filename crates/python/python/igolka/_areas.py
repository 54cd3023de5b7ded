"""A function for each problem, made from its schema: `board.dominate` and the rest."""

from collections.abc import Callable
from inspect import Parameter, Signature
from keyword import iskeyword
from types import SimpleNamespace
from typing import Any

from ._answer import Answer
from ._asking import solve
from ._native import problems
from ._values import schema


def _name(word: str) -> str:
    return word.replace("-", "_") + "_" * iskeyword(word)


def _function(problem: str) -> Callable[..., Answer]:
    shape = schema(problem)
    fields, required = shape["properties"], shape.get("required", [])
    optional = [field for field in fields if field not in required]
    signature = Signature(
        [
            *(Parameter(_name(it), Parameter.POSITIONAL_OR_KEYWORD) for it in required),
            *(Parameter(_name(it), Parameter.KEYWORD_ONLY, default=None) for it in optional),
            Parameter("options", Parameter.VAR_KEYWORD),
        ]
    )

    def ask(*values: Any, **named: Any) -> Answer:
        given = signature.bind(*values, **named).arguments
        options = given.pop("options", {})
        return solve(problem, **given, **options)

    notes = [f"{_name(it)}: {fields[it].get('description', '')}" for it in required + optional]
    ask.__doc__ = "\n".join([shape.get("description", ""), "", *notes])
    ask.__name__, ask.__qualname__ = _name(problem.partition(".")[2]), problem
    ask.__dict__["__signature__"] = signature
    return ask


for _problem in problems():
    _area, _, _verb = _problem.partition(".")
    setattr(globals().setdefault(_area, SimpleNamespace()), _name(_verb), _function(_problem))
