"""A journal as SVG: in one piece if it is small, else in panels that name where their links go.

Graphviz's time grows much faster than the graph, and a thousand crossing links show nothing.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from math import sqrt

from tablewright.drawing import style, svg
from tablewright.drawing.as_dot import as_dot
from tablewright.drawing.diagram import Diagram, DiagramEdge, DiagramNode, Stroke, by_group
from tablewright.drawing.graphviz import GraphvizError, lay_out, picture_of
from tablewright.source.findings import Finding

# In nodes and links together.
_WHOLE_SIZE = 200
_PANEL_SIZE = 400
_GAP = 24
_MOST_LABELS = 3
_CLUTTER = re.compile(r'<!--.*?-->\n|<title>.*?</title>\n|(?<=<g) id="[^"]*"', re.DOTALL)
_SAMPLES: dict[Stroke, tuple[str, str, str]] = {
    "conditional": (style.FAINT, "5 2", "has a condition or a cost"),
    "reading": (style.AREA, "1.5 4", "is read, then hands back"),
}


def journal_svg(diagram: Diagram, faults: Sequence[Finding]) -> str:
    nodes, edges = list(diagram.nodes), list(merged_edges(diagram))
    drawings = []
    if len(nodes) + len(edges) <= _WHOLE_SIZE:
        with suppress(GraphvizError):
            drawings = lay_out([as_dot(Diagram("journal", nodes, edges))])
    drawings = drawings or lay_out([as_dot(panel) for panel in _panels(nodes, edges)])
    used = {edge.stroke for edge in edges}
    key = [
        svg.KeyEntry(svg.element("path", d="M-13 0H13", stroke=colour, stroke_dasharray=dash), text)
        for stroke, (colour, dash, text) in _SAMPLES.items()
        if stroke in used
    ]
    return svg.page(diagram.title, side_by_side(list(map(_picture, drawings))), key, faults)


def merged_edges(diagram: Diagram) -> Iterator[DiagramEdge]:
    """One arrow for all the links of a sort between the same two paragraphs."""
    labels: dict[DiagramEdge, list[str]] = {}
    for edge in diagram.edges:
        labels.setdefault(edge._replace(label=""), []).append(edge.label)
    for edge, texts in labels.items():
        if len(texts) > _MOST_LABELS:
            texts = [*texts[: _MOST_LABELS - 1], f"{len(texts) - _MOST_LABELS + 1:,} more"]
        yield edge._replace(label="\nor ".join(filter(None, texts)))


def _panels(nodes: Sequence[DiagramNode], edges: Sequence[DiagramEdge]) -> Iterator[Diagram]:
    known = {node.id: node for node in nodes}
    leaving: dict[str, list[DiagramEdge]] = {node.id: [] for node in nodes}
    for edge in edges:
        # A label goes wherever its paragraph does.
        leaving[edge.target if known[edge.source].is_label else edge.source].append(edge)
    paragraphs = by_group(node for node in nodes if node.group and not node.is_label)
    for members in paragraphs.values():
        panel: list[DiagramNode] = []
        size = 0
        for node in members:
            if size > _PANEL_SIZE:
                yield _panel(panel, leaving, known)
                panel, size = [], 0
            panel.append(node)
            size += 1 + len(leaving[node.id])
        yield _panel(panel, leaving, known)


def _panel(
    members: Sequence[DiagramNode],
    leaving: Mapping[str, list[DiagramEdge]],
    known: Mapping[str, DiagramNode],
) -> Diagram:
    nodes = {node.id: node for node in members}
    edges = [edge for node in members for edge in leaving[node.id]]
    for id_ in (end for edge in edges for end in (edge.source, edge.target)):
        if id_ not in nodes:
            far = DiagramNode(id_, id_, role="elsewhere", group=members[0].group)
            nodes[id_] = known[id_] if known[id_].is_label else far
    return Diagram("journal", nodes.values(), edges)


def _picture(drawing: str) -> svg.Picture:
    body, width, height = picture_of(drawing)
    return svg.Picture(_CLUTTER.sub("", body), width, height)


def side_by_side(pictures: Sequence[svg.Picture]) -> svg.Picture:
    widest = 1.3 * sqrt(sum(picture.width * picture.height for picture in pictures))
    parts = []
    x = y = width = height = 0.0
    for picture in pictures:
        if x and x + picture.width > widest:
            x, y = 0, height + _GAP
        parts.append(svg.moved(picture.markup, x, y))
        width, height = max(width, x + picture.width), max(height, y + picture.height)
        x += picture.width + _GAP
    return svg.Picture("\n".join(parts), width, height)
