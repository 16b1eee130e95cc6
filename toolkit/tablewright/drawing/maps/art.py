"""The picture that a grid's `art` names, for the screen and the press."""

import warnings
from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from math import ceil, floor
from typing import TYPE_CHECKING

from tablewright.drawing import svg
from tablewright.drawing.maps.scene import Box
from tablewright.pack.assets import find_asset
from tablewright.pack.model import Pack
from tablewright.source import limits
from tablewright.source.files import read_bytes
from tablewright.source.findings import InputError, Report

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP")
_LONGEST_SIDE = 2400


def read_art(pack: Pack, map_id: str, report: Report) -> "Image | None":
    node = pack.definitions["maps"][map_id]
    if not node.get("art"):
        return None
    from PIL import Image, ImageOps

    where = node.value_at("art")
    try:
        content = read_bytes(find_asset(pack.folders, node["art"], where))
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=_FORMATS)
        if picture.width * picture.height <= limits.MAP_ART_PIXELS:
            return ImageOps.exif_transpose(picture).convert("RGBA")
    except InputError as error:
        report.add(*(replace(finding, subjects=(map_id,)) for finding in error.findings))
        return None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        pass
    hint = f"Use a PNG, JPEG or WebP file of up to {limits.MAP_ART_PIXELS:,} pixels."
    report.error("missing-asset", f"'{node['art']}' cannot be drawn.", where, map_id, hint=hint)
    return None


def art_element(art: "Image", frame: Box, window: Box, density: float) -> str:
    """What a window shows of art that fills `frame`, at about `density` pixels to a unit."""
    across = art.width / (frame.right - frame.left)
    down = art.height / (frame.bottom - frame.top)
    left = max(floor((window.left - frame.left) * across), 0)
    top = max(floor((window.top - frame.top) * down), 0)
    right = min(ceil((window.right - frame.left) * across), art.width)
    bottom = min(ceil((window.bottom - frame.top) * down), art.height)
    if left >= right or top >= bottom:
        return ""
    png = art_png(art.crop((left, top, right, bottom)), density / across)
    return svg.element(
        "image",
        href=f"data:image/png;base64,{b64encode(png).decode()}",
        x=frame.left + left / across,
        y=frame.top + top / down,
        width=(right - left) / across,
        height=(bottom - top) / down,
        preserveAspectRatio="none",
    )


def art_png(art: "Image", enlargement: float) -> bytes:
    from PIL.Image import Resampling

    # Viewers blur a picture that they enlarge, which spoils pixel art.
    if (times := min(int(enlargement), _LONGEST_SIDE // max(art.size))) > 1:
        art = art.resize((art.width * times, art.height * times), Resampling.NEAREST)
    art.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    art.save(file := BytesIO(), "PNG", compress_level=3)
    return file.getvalue()


def art_sample(art: "Image", frame: Box, space: Box, room: Box, density: float) -> str:
    """One space's part of the art, moved into a legend's `room`."""
    scale = (room.right - room.left) / max(space.right - space.left, space.bottom - space.top)
    shift = room.left - space.left * scale, room.top - space.top * scale
    placing = f"translate({shift[0]:.2f} {shift[1]:.2f}) scale({scale:.5f})"
    return svg.element("g", art_element(art, frame, space, density * scale), transform=placing)
