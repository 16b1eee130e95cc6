"""Paints a map's visible tile layers into one picture, as Tiled draws them."""

from io import BytesIO
from typing import TYPE_CHECKING

from tablewright.exchange.tiled.cells import Cells, LaidLayer
from tablewright.exchange.tiled.geometry import Lattice
from tablewright.exchange.tiled.pictures import TilePictures
from tablewright.exchange.tiled.tilesets import Tile, Tiles
from tablewright.program.coordinates import Space
from tablewright.source import limits
from tablewright.source.findings import Location, Report

if TYPE_CHECKING:
    from PIL.Image import Image

_MIRRORED, _UPSIDE_DOWN, _DIAGONAL, _HEX_THIRD = (1 << bit for bit in (31, 30, 29, 28))
# Tall tiles and upper layers paint over what is there.
_MOST_COATS = 8


def paint(
    cells: Cells, tiles: Tiles, pictures: TilePictures, where: Location, report: Report
) -> bytes | None:
    """A PNG that just holds the map's spaces. With any tile's picture lacking, there is none."""
    lattice, layers = cells.lattice, [laid for laid in cells.layers if laid.layer.visible]
    used = {number: tiles[number] for laid in layers for number in set(laid.numbers) if number}
    if not any("image" in tile.entry or "image" in tile.tileset.entry for tile in used.values()):
        return None
    stamps = {}
    for number, tile in sorted(used.items()):
        if (picture := pictures.of(tile)) is None:
            cause = f"the picture of tile {tile.id} in '{tile.tileset.name}' could not be read"
            _note_no_art(cause, "Put it where Tiled expects it, as a PNG or JPEG.", where, report)
            return None
        stamps[number] = _flipped(picture, number, bool(lattice.tiling.stagger))
    left, top, right, bottom = _frame(cells)
    areas = {number: stamp.width * stamp.height for number, stamp in stamps.items()}
    painted = sum(areas.get(number, 0) for laid in layers for number in laid.numbers)
    if max((right - left) * (bottom - top), painted / _MOST_COATS) > limits.MAP_ART_PIXELS:
        cause = f"it would be past the limit of {limits.MAP_ART_PIXELS:,} pixels"
        _note_no_art(cause, "Split it into several maps.", where, report)
        return None
    from PIL import Image

    art = Image.new("RGBA", (right - left, bottom - top))
    for laid in layers:
        faded = {n: _faded(stamps[n], laid.layer.opacity) for n in set(laid.numbers) if n}
        for space, number in _back_to_front(laid, lattice):
            x, y = _corner(space, used[number], faded[number], laid, lattice)
            art.alpha_composite(faded[number], (round(x - left), round(y - top)))
    art.save(file := BytesIO(), "PNG")
    return file.getvalue()


def _note_no_art(cause: str, fix: str, where: Location, report: Report) -> None:
    hint = f"{fix} Then import it again with --replace."
    report.note("tiled", f"This map comes without its art, because {cause}.", where, hint=hint)


def _frame(cells: Cells) -> tuple[int, int, int, int]:
    """What a board's spaces would cover. Its hexes are regular, which Tiled's need not be."""
    lattice = cells.lattice
    spaces = {space for laid in cells.layers for space, _ in _back_to_front(laid, lattice)}
    xs, ys = zip(*map(lattice.centre, spaces), strict=True)
    is_flat, is_hex = lattice.tiling.flat_topped, lattice.tiling.stagger
    across = lattice.pitch[0] * (2 / 3 if is_flat else 1 / 2)
    down = lattice.pitch[1] * (2 / 3 if is_hex and not is_flat else 1 / 2)
    left, top = round(min(xs) - across), round(min(ys) - down)
    return left, top, max(round(max(xs) + across), left + 1), max(round(max(ys) + down), top + 1)


def _back_to_front(laid: LaidLayer, lattice: Lattice) -> list[tuple[Space, int]]:
    columns = lattice.columns
    filled = [(Space(i % columns, i // columns), n) for i, n in enumerate(laid.numbers) if n]
    return sorted(filled, key=lambda cell: lattice.centre(cell[0])[1])


def _corner(
    space: Space, tile: Tile, stamp: "Image", laid: LaidLayer, lattice: Lattice
) -> tuple[float, float]:
    """A tile stands on the bottom left corner of its cell."""
    x, y = lattice.centre(space)
    return (
        x - lattice.size[0] / 2 + tile.offset[0] + laid.nudge[0],
        y + lattice.size[1] / 2 - stamp.height + tile.offset[1] + laid.nudge[1],
    )


def _flipped(picture: "Image", number: int, is_hex: bool) -> "Image":
    from PIL.Image import Transpose

    if number & _DIAGONAL and not is_hex:
        picture = picture.transpose(Transpose.TRANSPOSE)
    if number & _MIRRORED:
        picture = picture.transpose(Transpose.FLIP_LEFT_RIGHT)
    if number & _UPSIDE_DOWN:
        picture = picture.transpose(Transpose.FLIP_TOP_BOTTOM)
    if is_hex:
        picture = picture.rotate(-60 * bool(number & _DIAGONAL) - 120 * bool(number & _HEX_THIRD))
    return picture


def _faded(picture: "Image", opacity: float) -> "Image":
    faded = picture.copy()
    faded.putalpha(picture.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return faded
