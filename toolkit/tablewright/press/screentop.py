"""Cards for Screentop: sheets to upload as assets, and what to make of their cells."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence

from tablewright.pack.model import Card
from tablewright.press.images import FacePicture, Sides
from tablewright.press.piles import MOST_PIXELS, of_one_shape, sprite_sheet
from tablewright.press.sheets import turns_behind
from tablewright.source.sheets.delimited import as_csv
from tablewright.source.spelling import counted

#: A picture with its quarter turns, and the asset and the index at which it is found.
_Side = tuple[FacePicture, int]
_Cell = tuple[str, int]

_HEADINGS = (
    *("component", "shape", "width", "height", "id", "name", "quantity"),
    *("front asset", "front index", "back asset", "back index"),
)
_VARIANT_KEYS = ("name", "frontAsset", "frontAssetIndex", "backAsset", "backAssetIndex")
_SCRIPT = """\
// Make {count}, select them all, choose Update, and paste this in.
const VARIANTS = [
{variants}
];

export default function (variant, index) {{
  return VARIANTS[index - 1];
}}
"""


def screentop_files(sides: Sides, copies: Mapping[Card, int]) -> Iterator[tuple[str, bytes]]:
    """Only cards of one component can be shuffled together, so there is one for each shape."""
    assets: list[Sequence[object]] = [("asset", "file", "rows", "columns")]
    listed: list[Sequence[object]] = [_HEADINGS]
    for number, cards in enumerate(of_one_shape(sides), 1):
        component, face = f"cards-{number}", sides[cards[0]][0].face
        pairs = {card: _turned(*sides[card]) for card in cards}
        fronts, backs = zip(*pairs.values(), strict=True)
        distinct = list(dict.fromkeys((*fronts, *backs)))
        cell = _cell(sides[cards[0]][0])
        across, down = (MOST_PIXELS // side for side in cell)
        cells: dict[_Side, _Cell] = {}
        for sheet, start in enumerate(range(0, len(distinct), across * down), 1):
            some, asset = distinct[start : start + across * down], f"{component}-{sheet}"
            columns, rows = min(len(some), across), math.ceil(len(some) / across)
            pictures = (picture.cut_out(turns) for picture, turns in some)
            yield f"{asset}.png", sprite_sheet(pictures, cell, columns, rows, "RGBA")
            assets.append((asset, f"{asset}.png", rows, columns))
            cells |= {side: (asset, index) for index, side in enumerate(some, 1)}
        variants = []
        for card, (front, back) in pairs.items():
            found = (*cells[front], *cells[back])
            size = (f"{side:g}" for side in face.size)
            listed.append((component, face.cut, *size, card.id, card.name, copies[card], *found))
            variant = dict(zip(_VARIANT_KEYS, (card.name, *found), strict=True))
            variants += [f"  {json.dumps(variant)},"] * copies[card]
        script = _SCRIPT.format(
            count=counted(len(variants), "variant"), variants="\n".join(variants)
        )
        yield f"{component}.txt", script.encode()
    yield "assets.csv", as_csv(assets)
    yield "cards.csv", as_csv(listed)


def _turned(front: FacePicture, back: FacePicture | None) -> tuple[_Side, _Side]:
    assert back
    return (front, 0), (back, turns_behind(0, front.face.size, back.face.size))


def _cell(picture: FacePicture) -> tuple[int, int]:
    image = picture.open()
    image.thumbnail((MOST_PIXELS, MOST_PIXELS))
    return image.size
