"""Frames placed by their edges, as on the card itself."""

from tablewright.press import frame_values as v
from tablewright.press.frame import Filled, FrameKey, FrameType

CLIP = FrameKey(v.FLAG, "Set to true to cut off all that lies outside this frame's shape.")

TYPE = FrameType(
    FrameKey(v.FRAMES, "Frames placed by their left, top, right and bottom, inside this one."),
    Filled.nested,
    {"clip": CLIP},
)
