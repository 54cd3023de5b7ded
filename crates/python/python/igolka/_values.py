"""Python's values to JSON and back, as the schemas direct."""

import json
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from . import _native

Schema = dict[str, Any]


def schema(problem: str, *, answer: bool = False) -> Schema:
    """The JSON Schema of a problem's question, or of its answer."""
    parsed: Schema = json.loads(_native.schema(problem, answer))
    return parsed


def choices(shape: Any, root: Schema) -> Iterator[Schema]:
    """The shape itself, and each that it refers to or allows."""
    if isinstance(shape, dict):
        yield shape
        name = shape.get("$ref", "").removeprefix("#/$defs/")
        others = [root.get("$defs", {}).get(name), *shape.get("anyOf", ()), *shape.get("oneOf", ())]
        for other in others:
            yield from choices(other, root)


def kinds(shape: Schema) -> set[str]:
    """The JSON types that it allows, but for null."""
    named = [each.get("type", []) for each in choices(shape, shape)]
    return {kind for it in named for kind in ([it] if isinstance(it, str) else it)} - {"null"}


def part(shape: Schema, key: str | None, root: Schema) -> Schema:
    """The shape of a field, or with no key, of a list's items."""
    for each in choices(shape, root):
        own = each.get("properties", {}).get(key, each.get("additionalProperties"))
        if isinstance(found := each.get("items") if key is None else own, dict):
            return found
    return {}


def to_json(value: Any, shape: Schema) -> Any:
    """Takes also the numbers and arrays of NumPy and Sage, and any iterable for a list."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Mapping):
        return {str(key): to_json(it, part(shape, key, shape)) for key, it in value.items()}
    is_whole = hasattr(value, "__index__") and value == int(value)
    if not is_whole and isinstance(value, Iterable):
        items = part(shape, None, shape)
        listed = [to_json(item, items) for item in value]
        return ",".join(map(str, listed)) if kinds(shape) == {"string"} else listed
    if "string" in kinds(shape) and not isinstance(value, float):
        # Decimal has no limit on digits.
        exact = Decimal(int(value)) if is_whole else _decimal(value)
        return format(exact, "f")
    return int(value) if is_whole else float(value)


def _decimal(value: Any) -> Decimal:
    if isinstance(value, Fraction):
        return Decimal(value.numerator) / value.denominator
    return value if isinstance(value, Decimal) else Decimal(repr(float(value)))


def from_json(value: Any, shape: Schema, root: Schema) -> Any:
    """Makes numbers of the counts and fractions, which JSON holds as text."""
    if isinstance(value, dict):
        return {key: from_json(it, part(shape, key, root), root) for key, it in value.items()}
    if isinstance(value, list):
        items = part(shape, None, root)
        return [from_json(item, items, root) for item in value] if items else value
    if isinstance(value, str):
        titles = {each.get("title") for each in choices(shape, root)}
        if "Count" in titles:
            return int(Decimal(value))
        if "Fraction" in titles:
            return Fraction(*(int(Decimal(digits)) for digits in value.split("/")))
    return value
