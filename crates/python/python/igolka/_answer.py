"""An answer, as fields, words and pictures."""

import json
import os
from functools import cached_property
from pathlib import Path
from typing import Any
from uuid import uuid4

from . import _native
from ._shorthand import Nodes
from ._values import from_json, schema

# The fields that name vertices.
_NAMING = {"witness", "solutions", "odd", "add"}
# A notebook would choke on a picture of more bytes.
_LARGEST_SHOWN = 5_000_000


def _as_nodes(value: Any, nodes: Nodes) -> Any:
    if isinstance(value, list):
        return [_as_nodes(item, nodes) for item in value]
    return nodes.get(value, value) if isinstance(value, str) else value


class Answer:
    """An answer that the rules have passed. Each field of its JSON is an attribute and a key."""

    def __init__(self, native: _native.Answer, nodes: Nodes) -> None:
        self._native = native
        self._nodes = nodes

    @cached_property
    def fields(self) -> dict[str, Any]:
        """All of them. Counts are integers, and exact chances are fractions."""
        stored = json.loads(self.json())
        shape = schema(stored["problem"], answer=True)
        question, terms = stored.pop("question"), stored.pop("answers", None)
        fields: dict[str, Any] = from_json(stored, shape, shape) | {"question": question}
        if terms is not None:
            # The terms of a range have its own problem's shape.
            is_range = "up_to" in question
            wrapped = {"properties": {"answers": {"items": shape}}} if is_range else shape
            fields |= from_json({"answers": terms}, wrapped, shape)
        if self._nodes:
            fields |= {key: _as_nodes(fields[key], self._nodes) for key in _NAMING & fields.keys()}
        return fields

    def __getitem__(self, field: str) -> Any:
        return self.fields[field]

    def __contains__(self, field: str) -> bool:
        return field in self.fields

    def __getattr__(self, field: str) -> Any:
        if field.startswith("_") or field not in self.fields:
            known = "" if field.startswith("_") else f"; it has {', '.join(self.fields)}"
            raise AttributeError(f"this answer has no {field}{known}")
        return self.fields[field]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.fields]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.json(), self._nodes)

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        headline = str(self).partition("\n")[0]
        return f"<{self.problem}, {self.status}: {headline}>"

    def json(self) -> str:
        """As the command's --json prints it."""
        return self._native.json()

    def svg(self) -> str:
        """Its picture."""
        return self._native.picture("picture.svg").decode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a .json, .svg, .png or .tex file, replacing an old one in one step."""
        target = Path(path).resolve()
        is_json = target.suffix.lower() == ".json"
        content = self.json().encode() if is_json else self._native.picture(target.name)
        draft = target.with_name(f".{uuid4().hex}")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        try:
            svg = self.svg()
        except _native.BadInput:
            svg = ""
        return {"text/plain": str(self)} | (
            {"image/svg+xml": svg} if 0 < len(svg) < _LARGEST_SHOWN else {}
        )


def _unpickled(stored: str, nodes: Nodes) -> Answer:
    return Answer(_native.Call(None, None, None, None, "en").verify(stored.encode(), Path()), nodes)
