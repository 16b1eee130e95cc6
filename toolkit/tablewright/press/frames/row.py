"""Frames side by side."""

from tablewright.press import frame_values as v
from tablewright.press.frame import Filled, FrameKey, FrameType
from tablewright.press.frames.column import GAP
from tablewright.press.frames.group import CLIP

TYPE = FrameType(
    FrameKey(v.FRAMES, "Frames set side by side."),
    Filled.nested,
    {
        "gap": GAP,
        "wrap": FrameKey(v.FLAG, "For a row: true to go on to further lines."),
        "clip": CLIP,
    },
)
