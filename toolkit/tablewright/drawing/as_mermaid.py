"""A diagram as a Mermaid flowchart, which many Markdown viewers draw."""

import re
from collections.abc import Iterator

from tablewright.drawing.diagram import Diagram, DiagramNode, by_group
from tablewright.drawing.style import INK, wrapped

# Mermaid reads markup, Markdown, icons, maths and directives in a label, so all else is encoded.
_NOT_PLAIN = re.compile(r"[^\w ,.'?!…-]|^-|_(?![^\W_])|(?<![^\W_])_|(?<=\d)\.(?= )")


def as_mermaid(diagram: Diagram) -> str:
    return "\n".join(_lines(diagram)) + "\n"


def _lines(diagram: Diagram) -> Iterator[str]:
    # Authors' ids could be keywords such as `end`, so nodes are numbered instead.
    names: dict[str, str] = {}
    classes: dict[str, tuple[str, str]] = {}
    yield "flowchart TD"
    for number, (group, nodes) in enumerate(by_group(diagram.nodes).items()):
        if group:
            yield f'  subgraph s{number}["{_text(group[1], 60, 1) or " "}"]'
        for node in nodes:
            name = names[node.id] = f"n{len(names)}"
            kind: str = node.faults[0].severity if node.faults else node.role
            classes[kind] = node.colours
            yield f"{'    ' if group else '  '}{name}{_box(node)}:::is_{kind}"
        if group:
            yield "  end"
    for edge in diagram.edges:
        arrow = ("<" if edge.both_ways else "") + ("-->" if edge.stroke == "plain" else "-.->")
        label = "<br/>".join(filter(None, (_text(s, 24, 2) for s in edge.label.split("\n"))))
        caption = f'|"{label}"|' if label else ""
        yield f"  {names[edge.source]} {arrow}{caption} {names[edge.target]}"
    for kind, (line, fill) in classes.items():
        yield f"  classDef is_{kind} stroke:{line},fill:{fill},color:{INK}"


def _box(node: DiagramNode) -> str:
    ending = f"end: {node.ending}" if node.ending else ""
    rows = [_text(row, 30, 2) for row in (node.title, node.note, ending, *node.fault_codes)]
    label = "<br/>".join(filter(None, rows)) or " "
    return f'(["{label}"])' if node.is_label or node.ending else f'["{label}"]'


def _text(text: str, width: int, most_lines: int) -> str:
    lines = wrapped(text, width, most_lines)
    return "<br/>".join(_NOT_PLAIN.sub(lambda found: f"#{ord(found[0])};", s) for s in lines)
