"""Frames one under another."""

from tablewright.press import frame_values as v
from tablewright.press.frame import Filled, FrameKey, FrameType
from tablewright.press.frames.group import CLIP

GAP = FrameKey(v.LENGTH, "Millimetres between the frames of a row or column.")

TYPE = FrameType(
    FrameKey(v.FRAMES, "Frames set one under another. Their text shrinks together to fit."),
    Filled.nested,
    {"gap": GAP, "clip": CLIP},
)
