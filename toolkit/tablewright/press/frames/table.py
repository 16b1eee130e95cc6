"""A table, which is drawn as a column of rows of text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tablewright.press import frame_values as v
from tablewright.press.frame import Filled, Frame, FrameKey, FrameTemplate, FrameType, Node
from tablewright.press.frames.column import GAP
from tablewright.press.frames.repeat import as_list
from tablewright.press.frames.text import MARKDOWN
from tablewright.text.template_values import show

_CELL_PADDING = [0.5, 1.0]
_RULE_MM = 0.2
_ROWS = {"type": ["string", "array"], "items": {"type": "array", "items": v.TEXT.schema}}
_SHARES = {"type": "array", "items": {"type": "number", "minimum": 0.01}}


def _compose(table: Filled) -> Node:
    content, settings = table.content, table.settings
    where, label = table.frame.where, table.frame.label
    written = content.items() if isinstance(content, Mapping) else as_list(content)
    rows = [[show(cell) for cell in _cells(row)] for row in written]
    count = max(map(len, rows), default=0)
    rows = [row + [""] * (count - len(row)) for row in rows]
    by_content = [3 + min(30, max(map(len, column))) for column in zip(*rows, strict=True)]
    shares = [*settings["columns"], *[1] * count] if "columns" in settings else by_content

    def cell(words: str, share: float) -> Frame:
        fixed = {"grow": share, "padding": _CELL_PADDING, "markdown": settings.get("markdown")}
        text = FrameTemplate(where, frozenset(), lambda _: words)
        return Frame("text", where, label, fixed, content=text)

    def ruled(frames: Iterable[Frame], key: str, side: str) -> tuple[Frame, ...]:
        if key not in settings:
            return tuple(frames)
        thickness = settings.get("rule_width", _RULE_MM)
        pen = {"stroke": settings[key], "stroke_width": thickness, "dash": settings.get("dash")}
        rule = Frame("shape", where, label, {"shape": "line", side: thickness, **pen})
        return tuple(each for frame in frames for each in (rule, frame))[1:]

    def row(index: int, cells: list[str]) -> Frame:
        fixed = {
            "fill": settings.get("stripe") if index % 2 == 0 else None,
            "bold": True if index == 0 and settings.get("header") else None,
        }
        frames = ruled(map(cell, cells, shares), "column_rule", "width")
        return Frame("row", where, label, fixed, frames=frames)

    lines = ruled(map(row, range(len(rows)), rows), "row_rule", "height")
    column = Frame("column", where, label, frames=lines)
    return table._replace(frame=column).nested()


def _cells(row: Any) -> Sequence[Any]:
    if isinstance(row, Mapping):
        return list(row.values())
    return row if isinstance(row, list | tuple) else [row]


TYPE = FrameType(
    FrameKey(
        v.Value(_ROWS, translation="cells", syntax="expression"),
        "A field that holds a range table, a record or a list; or the rows written out, each "
        "a list of cells.",
    ),
    _compose,
    {
        "columns": FrameKey(
            v.Value(_SHARES, syntax="data"),
            "The share of a table's width that each column takes.",
            for_typst=False,
        ),
        "header": FrameKey(v.FLAG, "Whether a table's first row is bold.", for_typst=False),
        "stripe": FrameKey(
            v.COLOR, "The colour behind every other row of a table.", for_typst=False
        ),
        "row_rule": FrameKey(v.COLOR, "The colour of lines between rows.", for_typst=False),
        "column_rule": FrameKey(v.COLOR, "The colour of lines between columns.", for_typst=False),
        "rule_width": FrameKey(
            v.LENGTH,
            "The thickness of a table's lines, in millimetres. The default is 0.2.",
            for_typst=False,
            needs=("row_rule", "column_rule"),
        ),
        "gap": GAP,
        "markdown": MARKDOWN,
    },
)
