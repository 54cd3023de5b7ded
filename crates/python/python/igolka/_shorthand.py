"""The ways to write a field that are shorter than its JSON."""

from collections.abc import Hashable, Mapping
from typing import Any

from ._native import BadInput

Nodes = dict[str, Hashable]


def expanded(problem: str, fields: Mapping[str, Any]) -> tuple[dict[str, Any], Nodes]:
    """The fields in full, and the caller's own nodes by the names that they were given."""
    full = {name.removesuffix("_"): value for name, value in fields.items() if value is not None}
    nodes: Nodes = {}
    if not problem.startswith("sudoku") and "size" in full:
        full |= _sizes(full["size"])
    if "items" in full:
        full["items"] = [_item(item) for item in full["items"]]
    for name in {"graph", "network", "cities"} & full.keys():
        given = full[name]
        # Sage's graphs make networkx ones of themselves.
        given = given.networkx_graph() if hasattr(given, "networkx_graph") else given
        if hasattr(given, "is_directed"):
            nodes = _named(given)
            shaped = _graph(given, nodes) if name == "graph" else _network(given, nodes)
            full[name] = {"roads": shaped} if name == "cities" else shaped
        elif name == "cities" and not isinstance(given, Mapping):
            nodes = {str(place): place for place in range(len(given))}
            points = {"names": list(nodes), "metric": "straight", "coordinates": given}
            full[name] = {"points": points}
    names = {node: name for name, node in nodes.items()}
    full |= {end: names.get(full[end], full[end]) for end in {"from", "to"} & full.keys() if names}
    return full, nodes


def _sizes(size: Any) -> dict[str, Any]:
    if isinstance(size, range):
        if not size or size.step != 1:
            raise BadInput(f"a range of sizes must rise by 1, and {size} does not")
        return {"size": [size[0]] * 2, "up_to": [size[-1]] * 2}
    return {"size": size if hasattr(size, "__len__") else [size] * 2}


def _item(item: Any) -> Any:
    if isinstance(item, Mapping):
        return item
    if isinstance(item, str) or not hasattr(item, "__len__"):
        return {"size": item}
    size, value = item
    return {"size": size, "value": value}


def _named(graph: Any) -> Nodes:
    # 1 and "1" are different nodes.
    for name in (str, repr):
        if len(nodes := {name(node): node for node in graph.nodes}) == len(graph):
            return nodes
    return {str(place): node for place, node in enumerate(graph.nodes)}


def _graph(graph: Any, nodes: Nodes) -> dict[str, Any]:
    if graph.is_directed():
        raise BadInput("this problem is for undirected graphs; give graph.to_undirected()")
    places = {node: place for place, node in enumerate(nodes.values())}
    return {"vertices": list(nodes), "edges": [[places[a], places[b]] for a, b in graph.edges()]}


def _network(graph: Any, nodes: Nodes) -> dict[str, Any]:
    places = {node: place for place, node in enumerate(nodes.values())}
    edges = [
        {
            "from": places[a],
            "to": places[b],
            "length": notes.get("weight", notes.get("length", 1)),
            "name": str(notes.get("line", "")),
        }
        for a, b, notes in graph.edges(data=True)
    ]
    return {"vertices": list(nodes), "edges": edges, "directed": graph.is_directed()}
