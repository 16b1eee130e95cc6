"""Turns drawn faces into four inks, with black and grey words in black ink alone.

Each face is drawn twice. In the first drawing, its ground, black and grey words are white. In the
second, all words are marked: red falls by as much black ink as they need, and green changes at any
word. So the difference shows them as they print, whatever lies over them.
"""

import io
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageColor, ImageDraw, ImageMath

from tablewright.press.cuts import outline
from tablewright.press.frame import Node
from tablewright.press.print_findings import Face
from tablewright.press.scratch_dir import ScratchDir
from tablewright.source.files import read_bytes
from tablewright.source.findings import UsageError

#: All four inks together, where one at full strength is 255.
MOST_INK = int(2.4 * 255)
#: A colour whose channels are this close is a grey, and one with none above this is black.
_GREY, _BLACK = 0x10, 0x40
_MARK = 0x80
#: Drawing rounds colours, so the middle of a black letter may fall a little short of 255.
_SOLID = 250
_PROFILE_HINT = "Name the shop's .icc file, or one for U.S. Web Coated (SWOP) v2."


class Separator:
    """Converts through an author's ICC profile."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UsageError(f"There is no colour profile at '{path}'.", _PROFILE_HINT)
        self.profile = read_bytes(path)
        try:
            profile = ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
            facts = profile.profile
            if (facts.xcolor_space, facts.device_class) != ("CMYK", "prtr"):
                raise UsageError(f"'{path}' is not the profile of a CMYK printer.", _PROFILE_HINT)
            if facts.version >= 3:
                message = f"'{path}' is a version 4 profile, and PDF/X-1a can hold only version 2."
                raise UsageError(message, _PROFILE_HINT)
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                profile,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except (OSError, ImageCms.PyCMSError):
            message = f"'{path}' is damaged, or is not a colour profile."
            raise UsageError(message, _PROFILE_HINT) from None
        self.name = facts.profile_description or path.stem

    def separate(self, ground: Image.Image, marked: Image.Image) -> Image.Image:
        *colours, black = self._transform.apply(ground).split()
        words = ImageChops.subtract(ground.getchannel("R"), marked.getchannel("R"))
        inks = _within_limit(colours, ImageChops.add(black, words))
        inks.paste((0, 0, 0, 255), words.point(lambda level: 255 * (level >= _SOLID)))
        return inks


def as_ground(face: Node, scratch: ScratchDir) -> Node:
    return _recoloured(face, scratch, False)


def as_marked(face: Node, scratch: ScratchDir) -> Node:
    return _recoloured(face, scratch, True)


def leaves_safe_zone(
    face: Face, ground: Image.Image, marked: Image.Image, bleed: float, margin: float
) -> bool:
    """Whether any word is within `margin` of the cut, or past it."""
    words = ImageChops.difference(ground.getchannel("G"), marked.getchannel("G"))
    scale = words.width / (face.size[0] + 2 * bleed)
    # A pixel's grace lets a letter touch the line.
    zone = outline(face.cut, face.size, 1 / scale - margin)
    ImageDraw.Draw(words).polygon([((x + bleed) * scale, (y + bleed) * scale) for x, y in zone], 0)
    return any(words.histogram()[_MARK // 4 :])


def _within_limit(colours: list[Image.Image], black: Image.Image) -> Image.Image:
    """Where there is too much ink, the three colours give way in proportion."""
    cyan, magenta, yellow = colours
    share = ImageMath.lambda_eval(
        lambda at: at["convert"](
            (MOST_INK - at["k"]) * 255 / (at["c"] + at["m"] + at["y"] + 1), "L"
        ),
        c=cyan,
        m=magenta,
        y=yellow,
        k=black,
    )
    return Image.merge("CMYK", [*(ImageChops.multiply(ink, share) for ink in colours), black])


def _recoloured(node: Node, scratch: ScratchDir, is_marked: bool) -> Node:
    def paint(colour: str, is_word: bool = False) -> str:
        red, green, blue, alpha = [*ImageColor.getrgb(colour), 255][:4]
        # What is seen through is mixed with its ground, and so needs every ink.
        is_solid = alpha == 255 and "opacity" not in node and "tint" not in node
        if is_solid and (ink := _black_ink([red, green, blue])) is not None:
            red, green, blue = 255 - ink * is_marked, 255, 255
        return "#" + bytes((red, green ^ _MARK * (is_marked and is_word), blue, alpha)).hex()

    def in_text(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if "icon" in part:
            return part | {"icon": scratch.repaint(part["icon"], paint)}
        inner = {key: [*map(in_text, part[key])] for key in ("blocks", "runs") if key in part}
        inked = {key: paint(part[key], True) for key in ("color", "outline") if key in part}
        return part | inner | inked

    if "blocks" in node:
        return dict(in_text(node))
    if node["type"] == "icon" and "file" in node:
        return node | {"file": scratch.repaint(node["file"], paint)}
    if "frames" in node:
        return node | {"frames": [_recoloured(each, scratch, is_marked) for each in node["frames"]]}
    return node


def _black_ink(levels: list[int]) -> int | None:
    """None for a colour that needs other inks."""
    if max(levels) <= _BLACK:
        return 255
    return 255 - sum(levels) // 3 if max(levels) - min(levels) <= _GREY else None
