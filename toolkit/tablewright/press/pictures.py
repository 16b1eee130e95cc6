"""Makes an author's picture ready to print: upright, no larger than it needs to be, and sound."""

import hashlib
import io
import re
import warnings
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Any

import PIL
from PIL import Image, ImageOps

from tablewright.pack.assets import split_element
from tablewright.press import file_cache
from tablewright.press.svg_checks import DrawingError, check_svg
from tablewright.source import limits
from tablewright.source.decoding import decode
from tablewright.source.findings import HintedError, InputError, Report

PRINT_DPI = 300

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_SAVE_AGAIN = "Save it again as a PNG, JPEG or SVG."
_LARGE_DRAWING = 50_000
_SEE_THROUGH = re.compile(rb"""opacity\s*[=:]\s*["']?0?\.|rgba\(|#[0-9a-fA-F]{8}\b|<mask|<filter""")
_ORIENTATION = 0x0112


class PictureError(HintedError):
    """`message` follows the picture's name."""

    def __init__(self, message: str, hint: str = _SAVE_AGAIN) -> None:
        super().__init__(message, hint)


@dataclass(frozen=True, slots=True)
class Prepared:
    content: bytes
    suffix: str
    #: The original's width and height. None for a drawing, which is sharp at any size.
    pixels: tuple[int, int] | None = None
    #: The width and height of `content`.
    size: tuple[int, int] | None = None
    #: A digest of the author's file.
    origin: str = ""
    is_translucent: bool = False
    #: For a JPEG: a digest of `content`, and in hex a tiny JPEG that holds its place in a PDF.
    digest: str = ""
    stand_in: str = ""
    #: Whether it was reduced just now, and not found in the cache.
    is_fresh: bool = False


def prepare(
    path: Path, room: tuple[float, float], dpi: int = PRINT_DPI, is_stencil: bool = False
) -> Prepared:
    """The picture as Typst should get it, to cover at most `room` millimetres."""
    name, element = split_element(path.name)
    path = path.with_name(name)
    try:
        key = _key(path, element, room, dpi, is_stencil)
        if kept := file_cache.recall(key):
            return _as_kept(*kept)
        if path.stat().st_size > limits.FILE_BYTES:
            limit = f"is past the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB"
            raise PictureError(limit, "Save a smaller copy.")
        content = path.read_bytes()
    except OSError as error:
        raise PictureError(f"cannot be read ({error.strerror})", "Check its permissions.") from None
    if drawing := _as_drawing(content, path, element, is_stencil):
        prepared = Prepared(drawing, ".svg", is_translucent=bool(_SEE_THROUGH.search(drawing)))
    else:
        prepared = _as_raster(content, room, dpi)
    if element or prepared.is_fresh or (drawing and len(drawing) > _LARGE_DRAWING):
        file_cache.remember(key, prepared.content, astuple(prepared)[1:-1])
    return prepared


def kept_photo(path: Path, room: tuple[float, float], dpi: int) -> Prepared | None:
    """All but the `content` of what `prepare` would give, if that is a JPEG in the cache."""
    with suppress(OSError):
        if facts := file_cache.recall_facts(_key(path, "", room, dpi, False)):
            return kept if (kept := _as_kept(b"", facts)).stand_in else None
    return None


def _key(path: Path, *how: object) -> str:
    return file_cache.key_for(path, *how, PIL.__version__)


def _as_kept(content: bytes, facts: list[Any]) -> Prepared:
    suffix, pixels, size, *rest = facts
    return Prepared(content, suffix, pixels and (*pixels,), size and (*size,), *rest)


def _as_raster(content: bytes, room: tuple[float, float], dpi: int) -> Prepared:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            prepared = _prepare_raster(content, room, dpi)
            return _with_stand_in(prepared) if prepared.suffix == ".jpg" else prepared
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise PictureError("is damaged, or is not a picture") from None


def _with_stand_in(jpeg: Prepared) -> Prepared:
    """It has one pixel and this one's colour space, and is like no other stand-in."""
    saved, digest = io.BytesIO(), hashlib.sha256(jpeg.content).hexdigest()[:24]
    with Image.open(io.BytesIO(jpeg.content), formats=["JPEG"]) as photo:
        profile = photo.info.get("icc_profile")
        Image.new(photo.mode, (1, 1)).save(saved, "JPEG", comment=digest, icc_profile=profile)
    return replace(jpeg, digest=digest, stand_in=saved.getvalue().hex())


def _too_many_pixels() -> PictureError:
    return PictureError(
        f"is past the limit of {limits.PIXELS // 10**6} million pixels",
        "Save a smaller copy. 750 by 1,050 pixels fill a poker card.",
    )


def _prepare_raster(content: bytes, room: tuple[float, float], dpi: int) -> Prepared:
    origin = hashlib.sha256(content).hexdigest()[:24]
    with Image.open(io.BytesIO(content), formats=_FORMATS) as original:
        if original.width * original.height > limits.PIXELS:
            raise _too_many_pixels()
        orientation = original.getexif().get(_ORIENTATION, 1)
        pixels = (original.height, original.width) if orientation in (5, 6, 7, 8) else original.size
        scale = min(1.0, max(mm / 25.4 * dpi / px for mm, px in zip(room, pixels, strict=True)))
        is_photo = original.format in ("JPEG", "MPO")
        if is_photo and scale > 0.8 and orientation == 1 and original.mode in ("RGB", "L"):
            # Decoding it at any size shows whether it is whole.
            original.draft(None, (1, 1))
            original.load()
            return Prepared(content, ".jpg", pixels, pixels, origin)
        original.draft(None, (int(original.width * scale) + 1, int(original.height * scale) + 1))
        picture = _in_colour(ImageOps.exif_transpose(original))
    if scale < 1:
        size = (max(1, round(pixels[0] * scale)), max(1, round(pixels[1] * scale)))
        picture = picture.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    saved = io.BytesIO()
    # Flat artwork would show JPEG's ringing; a painting would be ten times the size as a PNG.
    if picture.mode == "RGB" and (is_photo or picture.getcolors(20_000) is None):
        picture.save(saved, "JPEG", quality=92, subsampling=0)
        return Prepared(saved.getvalue(), ".jpg", pixels, picture.size, origin, is_fresh=True)
    picture.save(saved, "PNG", compress_level=1)
    is_translucent = picture.mode == "RGBA"
    return Prepared(
        saved.getvalue(), ".png", pixels, picture.size, origin, is_translucent, is_fresh=True
    )


def _in_colour(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 257).convert("L")
    if picture.mode not in ("RGB", "RGBA", "P"):
        # The profile describes the old channels, not the new ones.
        picture.info.pop("icc_profile", None)
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
        if picture.getchannel("A").getextrema() != (255, 255):
            return picture
    return picture.convert("RGB")


def _as_drawing(content: bytes, path: Path, element: str, is_stencil: bool) -> bytes | None:
    """An SVG as Typst reads it: in UTF-8, with nothing before its first tag."""
    if not re.match(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<", content):
        return None
    try:
        drawing = decode(content, path, Report()).lstrip().encode()
        with warnings.catch_warnings(action="ignore"):
            check_svg(drawing)
        if element or is_stencil:
            from tablewright.press.svg_edits import as_stencil, element_of

            drawing = element_of(drawing, element) if element else as_stencil(drawing)
    except (InputError, SyntaxError):
        raise PictureError("is damaged, or is not a picture") from None
    except DrawingError as error:
        raise PictureError(*error.args) from None
    return drawing
