"""One icon, as large as the text unless it is given a size."""

from tablewright.press import frame_values as v
from tablewright.press.frame import BLANK, Filled, FrameKey, FrameType, Node
from tablewright.press.frames.image import RETOUCHING
from tablewright.press.icons import unknown_icon
from tablewright.source.findings import InputError


def _compose(icon: Filled) -> Node:
    face = icon.face
    if not icon.written:
        return BLANK
    if icon.written not in face.icons:
        raise InputError(unknown_icon(icon.written, face.icons, icon.frame))
    copy = face.scratch.icon(face.icons[icon.written], icon.style["color"])
    return icon.font_sizes | {
        "file": copy.file,
        "aspect": copy.aspect,
        "fit": "contain",
        "is_square": True,
    }


TYPE = FrameType(
    FrameKey(v.NAME, "The name of an icon, built in or from `icons`."),
    _compose,
    RETOUCHING,
    asset="icon",
)
