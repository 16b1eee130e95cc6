"""The keys that every frame takes."""

from typing import Any

from tablewright.press import frame_values as v
from tablewright.press.frame import FrameKey

EDGES = ("left", "top", "right", "bottom")

#: Corners as (across, down), from 0 to 100.
POLYGONS = {
    "diamond": [(50, 0), (100, 50), (50, 100), (0, 50)],
    "triangle": [(50, 0), (100, 100), (0, 100)],
    "hexagon": [(50, 0), (100, 25), (100, 75), (50, 100), (0, 75), (0, 25)],
    "banner": [(0, 0), (100, 0), (100, 100), (50, 80), (0, 100)],
    "shield": [(0, 10), (50, 0), (100, 10), (100, 55), (84, 81), (50, 100), (16, 81), (0, 55)],
    "star": [
        *[(50, 0), (65, 32), (100, 38), (75, 64), (81, 100)],
        *[(50, 83), (19, 100), (25, 64), (0, 38), (35, 32)],
    ],
}

_SHAPE = v.one_of("shape", "rectangle", "circle", "line", *POLYGONS)._replace(translation="name")
_POINTS = v.Value(v.list_of(v.list_of({"type": "number"}, 2, 2), 3, 500), syntax="data")
_LINES = ("stroke", "shape", "points")
_FONT_SIZE = v.number(1, 500, "pt")
_EDGE = "The distance from the {} edge of what holds this frame, in millimetres or as a percentage."
_EXTENT = "The {}, in millimetres or as a percentage, or `auto` for as much as the content needs."

COMMON_KEYS = {
    "id": FrameKey(
        v.Value({"$ref": "common.json#/definitions/id"}),
        "A name for this frame. A layout that extends this one changes the frame by giving "
        "the same id.",
    ),
    "if": FrameKey(
        v.EXPRESSION,
        "Draw this frame only when this holds, as in `cost > 0`, or `flavor` for cards that "
        "have one.",
    ),
    **{edge: FrameKey(v.DISTANCE, _EDGE.format(edge)) for edge in EDGES},
    **{side: FrameKey(v.EXTENT, _EXTENT.format(side)) for side in ("width", "height")},
    "min_height": FrameKey(
        v.LENGTH, "The least height, in millimetres, of a frame that grows or fits its content."
    ),
    "grow": FrameKey(
        v.number(0, 1000), "This frame's share of the room left over in its row or column."
    ),
    "padding": FrameKey(
        v.SIDES,
        "Millimetres kept clear inside the edges: one number, [top and bottom, sides] or "
        "[top, right, bottom, left].",
    ),
    "valign": FrameKey(
        v.one_of("alignment", "top", "middle", "bottom"),
        "Where the content sits from top to bottom.",
    ),
    "rotate": FrameKey(
        v.number(-360, 360),
        "Degrees to turn clockwise. At 90 and 270, text runs along the frame's height.",
    ),
    "offset": FrameKey(
        v.OFFSET, "Moves the frame by [right, down], in millimetres, and leaves the others be."
    ),
    "opacity": FrameKey(
        v.SHARE, "How solid the frame and all in it are, from 0 to 1.", for_typst=False
    ),
    "shape": FrameKey(
        _SHAPE, "The outline that `fill` and `stroke` paint, and that a picture is cropped to."
    ),
    "points": FrameKey(
        _POINTS, "An outline of your own: corners as [across, down], each from 0 to 100."
    ),
    "fill": FrameKey(
        v.COLORS, "The background: a colour, or a list of them to blend from top to bottom."
    ),
    "gradient": FrameKey(
        v.GRADIENT,
        "Which way the colours of `fill` run: radial, or degrees clockwise from straight up. "
        "The default is 180.",
    ),
    "stroke": FrameKey(v.COLOR, "The colour of the outline."),
    "stroke_width": FrameKey(
        v.LENGTH, "The thickness of the outline, in millimetres. The default is 0.3.", needs=_LINES
    ),
    "dash": FrameKey(
        v.DASH,
        "Breaks the outline: dashed, dotted, or [dash, gap] in millimetres.",
        needs=(*_LINES, "row_rule", "column_rule"),
    ),
    "radius": FrameKey(
        v.CORNERS,
        "How far a rectangle's corners are rounded, in millimetres: one number, or "
        "[top left, top right, bottom right, bottom left].",
    ),
    "shadow": FrameKey(
        v.COLOR,
        "The colour of a shadow: that of the `fill`, or else of the text or picture.",
        needs=("fill", "text", "image", "icon", "emblem", "edges"),
    ),
    "shadow_offset": FrameKey(
        v.OFFSET,
        "How far the shadow falls, as [right, down] in millimetres. The default is [0.4, 0.4].",
        needs=("shadow",),
    ),
    "shadow_blur": FrameKey(
        v.Value(v.LENGTH.schema, lambda written, _: v.millimetres(written, most=20)),
        "How far the shadow's edge fades, in millimetres. The default is 0.",
        needs=("shadow",),
    ),
}

#: A frame, or the layout, passes these on to the frames inside it.
STYLE_KEYS = {
    "font": FrameKey(v.FONT, "The typeface: sans, serif, mono, or one from `fonts`."),
    "font_size": FrameKey(_FONT_SIZE, "The size of text and icons, in points. The default is 9."),
    "min_font_size": FrameKey(
        _FONT_SIZE,
        "How small text may shrink to fit, in points, before it is reported. The default is 6.",
    ),
    "color": FrameKey(v.COLOR, "The colour of text and icons."),
    "bold": FrameKey(v.FLAG, "Whether text is bold."),
    "italic": FrameKey(v.FLAG, "Whether text is italic."),
    "uppercase": FrameKey(v.FLAG, "Whether text is set in capitals."),
    "small_caps": FrameKey(v.FLAG, "Whether small letters are set as small capitals."),
    "outline": FrameKey(v.COLOR, "The colour of a line round each letter."),
    "outline_width": FrameKey(
        v.LENGTH, "The thickness of the line round letters, in millimetres. The default is 0.25."
    ),
    "letter_spacing": FrameKey(v.number(-5, 50, "pt"), "Extra space between letters, in points."),
    "line_height": FrameKey(
        v.number(0.5, 5),
        "From one line to the next, as a multiple of the font size. The default is 1.2.",
    ),
    "align": FrameKey(
        v.one_of("alignment", "left", "center", "right", "justify"),
        "Where text, and the frames of a row or column, sit from side to side.",
    ),
}

DEFAULT_STYLE: dict[str, Any] = {
    "font": "sans",
    "font_size": 9.0,
    "min_font_size": 6.0,
    "color": "#1d1f24",
    "bold": False,
    "italic": False,
    "uppercase": False,
    "small_caps": False,
    "outline": None,
    "outline_width": 0.25,
    "opacity": 1.0,
    "letter_spacing": 0.0,
    "line_height": 1.2,
    "align": "left",
}
