"""Prints python/igolka/_areas.pyi, from the schemas of the installed package."""

import inspect
from itertools import groupby

import igolka
from igolka._values import Schema, choices, kinds, part

HEADER = """\
# Made by stubs.py.
# ruff: noqa: E501
# fmt: off
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, Unpack

from ._answer import Answer
from ._asking import Options
"""
PLAIN = {"boolean": "bool", "integer": "int", "number": "float", "object": "Mapping[str, Any]"}
TITLED = {"Count": "int | str", "Amount": "float | str | Decimal | Fraction"}
SHORTHAND = {"graph": "Any", "network": "Any", "cities": "Any", "items": "Iterable[Any]"}


def hint(shape: Schema) -> str:
    every = list(choices(shape, shape))
    words = [word for it in every for word in it.get("enum", [it.get("const")]) if word]
    if words and kinds(shape) == {"string"}:
        return f"Literal[{', '.join(map(repr, words))}]"
    named = PLAIN | {"string": "str"}
    if "array" in kinds(shape):
        named["array"] = f"Iterable[{hint(part(shape, None, shape))}]"
    plain = " | ".join(named[kind] for kind in sorted(kinds(shape))) or "Any"
    return TITLED.get(shape.get("title", ""), plain)


def field_hint(name: str, shape: Schema) -> str:
    if name == "size" and "array" in kinds(shape):
        return "int | Iterable[int]"
    if name in ("from_", "to") and kinds(shape) == {"string"}:
        return "Any"
    return SHORTHAND.get(name) or hint(shape)


def method(problem: str) -> str:
    area, verb = problem.replace("-", "_").split(".")
    function, shape = getattr(getattr(igolka, area), verb), igolka.schema(problem)
    required, optional = ["self"], []
    for name, parameter in list(inspect.signature(function).parameters.items())[:-1]:
        typed = f"{name}: {field_hint(name, shape['properties'][name.removesuffix('_')])}"
        if parameter.default is None:
            optional.append(f"{typed} | None = None")
        else:
            required.append(typed)
    listed = ", ".join([*required, *(["*"] if optional else []), *optional])
    about = function.__doc__.partition("\n\n")[0].replace("\n", " ")
    head = f"def {verb}({listed}, **options: Unpack[Options]) -> Answer:"
    return f'    {head}\n        """{about}"""\n'


def stubs() -> str:
    text = HEADER
    for area, problems in groupby(sorted(igolka.problems()), lambda name: name.split(".")[0]):
        kind = f"_{area.title()}"
        text += f"\nclass {kind}:\n{''.join(map(method, problems))}\n{area}: {kind}\n"
    return text


if __name__ == "__main__":
    print(stubs(), end="")
