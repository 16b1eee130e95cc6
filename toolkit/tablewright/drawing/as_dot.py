"""A diagram in Graphviz's DOT language."""

from collections.abc import Iterator

from tablewright.drawing import style
from tablewright.drawing.diagram import Diagram, DiagramEdge, DiagramNode, Stroke, by_group

_ERROR = style.FAULT_COLOURS["error"][0]
_STROKES: dict[Stroke, list[str]] = {
    "plain": [],
    "conditional": ["style=dashed"],
    "reading": ["style=dotted", "penwidth=1.6", f'color="{style.AREA}"'],
    "portal": ["style=dashed", f'color="{style.PORTAL}"', f'fontcolor="{style.PORTAL}"'],
    "broken": ["penwidth=1.6", f'color="{_ERROR}"', f'fontcolor="{_ERROR}"'],
}
_FONT = f'fontname=Helvetica, fontcolor="{style.INK}"'
_DEFAULTS = f"""\
  graph [{_FONT}, nodesep=0.35, ranksep=0.4]
  node [{_FONT}, fontsize=12, shape=box, margin="0.12,0.07"]
  edge [{_FONT}, fontsize=10, color="{style.FAINT}", arrowsize=0.7]"""
_BOX = f'style="rounded,filled"; fillcolor="{style.PANEL}"; color="{style.RULE}"; labeljust=l'
_INCHES_A_SPACE = 2.0


def as_dot(diagram: Diagram) -> str:
    return "\n".join(_lines(diagram)) + "\n"


def _lines(diagram: Diagram) -> Iterator[str]:
    yield f"digraph {_quoted(diagram.title)} {{"
    yield _DEFAULTS
    # Graphviz's older ranking fails on some links between boxes.
    yield "  layout=neato; splines=true" if diagram.placed else "  newrank=true"
    for group, nodes in by_group(diagram.nodes).items():
        if group:
            yield f"  subgraph {_quoted(f'cluster_{group[0]}')} {{"
            yield f"    label=<<b>{_text(group[1], 60, 1) or ' '}</b>>; {_BOX}"
        yield from (f"{'    ' if group else '  '}{_node(node)}" for node in nodes)
        if group:
            yield "  }"
    yield from (f"  {_edge(edge)}" for edge in diagram.edges)
    yield "}"


def _node(node: DiagramNode) -> str:
    line, fill = node.colours
    title = _text(node.title, 26, 3) or " "
    rows = [f"<b>{title}</b>"]
    if note := _text(node.note, 30, 2):
        rows.append(f'<font point-size="10" color="{style.FAINT}">{note}</font>')
    if node.ending:
        rows.append(f'<font point-size="10"><i>end: {node.ending}</i></font>')
    rows += [
        f'<font point-size="10" color="{line}"><b>{_text(code, 40, 1)}</b></font>'
        for code in node.fault_codes
    ]
    cells = "".join(f"<tr><td>{row}</td></tr>" for row in rows)
    dashed = ",dashed" if node.role in ("unwritten", "elsewhere") else ""
    parts = [
        f'label=<<table border="0" cellspacing="0" cellpadding="1">{cells}</table>>',
        f'style="rounded,filled{dashed}", color="{line}", fillcolor="{fill}"',
    ]
    if node.faults or node.ending:
        parts.append("penwidth=2")
    if node.is_label or node.role == "elsewhere":
        parts.append("height=0.3")
    if node.position:
        across, down = (_INCHES_A_SPACE * distance for distance in node.position)
        parts.append(f'pos="{across:.2f},{-down:.2f}!"')
    return f"{_quoted(node.id)} [{', '.join(parts)}]"


def _edge(edge: DiagramEdge) -> str:
    parts = [*_STROKES[edge.stroke], *(["dir=both"] if edge.both_ways else [])]
    lines = [
        line for part in edge.label.split("\n") for line in style.wrapped(part, 24, most_lines=2)
    ]
    if lines:
        # The blank keeps the first letter clear of the line.
        parts.append("label=<" + "".join(f' {_escaped(s)}<br align="left"/>' for s in lines) + ">")
    attributes = f" [{', '.join(parts)}]" if parts else ""
    return f"{_quoted(edge.source)} -> {_quoted(edge.target)}{attributes}"


def _text(text: str, width: int, most_lines: int) -> str:
    return "<br/>".join(map(_escaped, style.wrapped(text, width, most_lines)))


def _escaped(text: str) -> str:
    """Graphviz reads `\\N` as the node's name even in a label written as markup."""
    return style.as_markup(text).replace("\\", "\\\\").replace("]", "&#93;")


def _quoted(name: str) -> str:
    return '"' + style.one_line(name).replace("\\", "\\\\").replace('"', '\\"') + '"'
