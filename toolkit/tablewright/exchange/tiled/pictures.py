"""Each tile's picture, cut from its tileset's."""

import re
import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from tablewright.exchange.tiled.documents import path_beside
from tablewright.exchange.tiled.tilesets import Tile
from tablewright.source.files import read_bytes
from tablewright.source.findings import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
# Pictures are a courtesy, so past this many pixels in all a map goes without.
_MOST_PIXELS = 64_000_000


class TilePictures:
    def __init__(self) -> None:
        self._pictures: dict[Path, Image | None] = {}
        self._pixels_left = _MOST_PIXELS

    def colour(self, tile: Tile) -> str | None:
        """Its average, by which an author can tell a terrain that has no name."""
        if (picture := self.of(tile)) is None:
            return None
        from PIL.Image import Resampling

        average = picture.resize((1, 1), Resampling.BOX).tobytes()
        return f"#{average[:3].hex()}" if average[3] else None

    def of(self, tile: Tile) -> "Image | None":
        sheet = tile.tileset.entry
        owner = tile.entry if "image" in tile.entry else sheet
        picture = self._picture(path_beside(owner, "image")) if "image" in owner else None
        if picture is None:
            return None
        if owner is not sheet:
            left, top = owner.whole("x"), owner.whole("y")
            width = owner.whole("width") or picture.width
            height = owner.whole("height") or picture.height
            if min(width, height) < 1 or min(left, top) < 0:
                return None
        else:
            width, height = sheet.whole("tilewidth"), sheet.whole("tileheight")
            margin, gap = sheet.whole("margin"), sheet.whole("spacing")
            if min(width, height) < 1 or min(margin, gap) < 0:
                return None
            row, column = divmod(tile.id, max(1, (picture.width - margin + gap) // (width + gap)))
            left, top = margin + column * (width + gap), margin + row * (height + gap)
        self._pixels_left -= width * height
        if left + width > picture.width or top + height > picture.height or self._pixels_left < 0:
            return None
        part = picture.crop((left, top, left + width, top + height))
        if clear := re.fullmatch("#?([0-9a-fA-F]{6})", owner.text("transparentcolor")):
            _make_clear(part, bytes.fromhex(clear[1]))
        return part

    def _picture(self, path: Path) -> "Image | None":
        from PIL import Image

        if path not in self._pictures:
            self._pictures[path] = None
            faults = (OSError, ValueError, SyntaxError, InputError, Image.DecompressionBombError)
            with suppress(*faults), warnings.catch_warnings(action="ignore"):
                picture = Image.open(BytesIO(read_bytes(path)), formats=_FORMATS)
                self._pixels_left -= picture.width * picture.height
                if self._pixels_left >= 0:
                    self._pictures[path] = picture.convert("RGBA")
        return self._pictures[path]


def _make_clear(picture: "Image", colour: bytes) -> None:
    from PIL import ImageChops

    keyed = picture.convert("RGB")
    keyed.info["transparency"] = tuple(colour)
    alphas = picture.getchannel("A"), keyed.convert("RGBA").getchannel("A")
    picture.putalpha(ImageChops.darker(*alphas))
