"""A diagram as JSON, for programs: only what is in the pack, with none of the labels."""

import json
from collections.abc import Iterable, Iterator
from io import StringIO

from tablewright.drawing.diagram import Diagram, DiagramEdge, DiagramNode


def as_json(diagram: Diagram) -> str:
    labels: set[str] = set()
    out = StringIO()
    out.write('{\n  "nodes": ')
    _write_list(out, _nodes(diagram.nodes, labels))
    out.write(',\n  "edges": ')
    _write_list(out, _edges(diagram.edges, labels))
    out.write("\n}\n")
    return out.getvalue()


def _nodes(nodes: Iterable[DiagramNode], labels: set[str]) -> Iterator[str]:
    for node in nodes:
        if node.is_label:
            labels.add(node.id)
        else:
            faults = {"faults": node.fault_codes} if node.faults else {}
            yield json.dumps({"id": node.id, "title": node.title, **faults})


def _edges(edges: Iterable[DiagramEdge], labels: set[str]) -> Iterator[str]:
    # Several choices may lead to one paragraph. A grid's millions of steps never repeat.
    told: set[tuple[str, str]] = set()
    for edge in edges:
        pair = edge.source, edge.target
        if pair in told or not labels.isdisjoint(pair):
            continue
        if not edge.both_ways:
            told.add(pair)
        source, target = map(json.dumps, pair)
        yield f'{{"source": {source}, "target": {target}}}'
        if edge.both_ways:
            yield f'{{"source": {target}, "target": {source}}}'


def _write_list(out: StringIO, items: Iterable[str]) -> None:
    out.write("[")
    for number, item in enumerate(items):
        out.write(f"{',' if number else ''}\n    {item}")
    out.write("\n  ]")
