"""Cards for Tabletop Simulator: sheets of pictures, and a saved object that deals from them."""

import hashlib
import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from PIL import Image

from tablewright.pack.faces import card_text
from tablewright.pack.model import Card, Pack
from tablewright.press.cuts import outline
from tablewright.press.images import FacePicture, Sides
from tablewright.press.piles import (
    MOST_PIXELS,
    Pile,
    file_stem,
    of_one_shape,
    piles_of,
    sprite_sheet,
)
from tablewright.press.print_findings import Face

State = dict[str, Any]

_MOST_COLUMNS, _MOST_ROWS = 10, 7
#: The game takes no sheet with fewer columns or rows than this.
_LEAST_SIDE = 2
_SHAPES = {"rectangle": 0, "hex": 3, "hex-flat": 3, "round": 4}
_POKER_HEIGHT = 88.9
_PILES_ACROSS, _PILE_SPACING = 6, 3.6
_MARKUP = re.compile(r"\*\*|~~|`|(?<![\w*])\*(?=\w)|(?<=[\w.!?])\*(?![\w*])")


def tabletop_files(
    pack: Pack, sides: Sides, copies: Mapping[Card, int], base_url: str
) -> Iterator[tuple[str, bytes]]:
    """The sheets, named by their content, and last the saved object."""
    slots: dict[Card, tuple[int, State]] = {}
    keys = count(1)
    for cards in of_one_shape(sides):
        cell = _cell(sides[cards[0]][0])
        capacity = math.prod(_most_cells(cell))
        for start in range(0, len(cards), capacity):
            some = cards[start : start + capacity]
            files, sheet = _sheet([sides[card] for card in some], cell, base_url)
            yield from files.items()
            key = next(keys)
            slots |= {card: (100 * key + n, {str(key): sheet}) for n, card in enumerate(some)}
    guids = (f"{number:06x}" for number in count(0x100000))
    piles = [
        _pile(pack, pile, sides[pile.cards[0]][0], slots, place, guids)
        for place, pile in enumerate(piles_of(pack, sides, copies))
    ]
    blank = ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "XmlUI", "LuaScript")
    saved = {"SaveName": pack.title, **dict.fromkeys(blank, ""), "ObjectStates": piles}
    yield f"{file_stem(pack)}.json", json.dumps(saved, indent=1).encode()


def _is_sideways(face: Face) -> bool:
    """On a sheet, a card stands upright, and a hexagon on its point."""
    return face.cut == "hex-flat" if face.cut.startswith("hex") else face.size[0] > face.size[1]


def _shown(picture: FacePicture, front: Face) -> Image.Image:
    """The game stretches a picture over the shape, so what lies around a hexagon is left off."""
    is_turned = _is_sideways(front) != (picture.face.size != front.size)
    image = picture.open(int(is_turned))
    if not front.cut.startswith("hex"):
        return image
    size = front.size[::-1] if _is_sideways(front) else front.size
    across, down = zip(*outline("hex", size), strict=True)
    box = (min(across), min(down), max(across), max(down))
    left, top, right, bottom = (round(edge * image.width / size[0]) for edge in box)
    return image.crop((left, top, min(right, image.width), min(bottom, image.height)))


def _cell(picture: FacePicture) -> tuple[int, int]:
    width, height = _shown(picture, picture.face).size
    scale = min(1, MOST_PIXELS / _LEAST_SIDE / height)
    return max(1, int(width * scale)), max(1, int(height * scale))


def _most_cells(cell: tuple[int, int]) -> tuple[int, int]:
    return min(_MOST_COLUMNS, MOST_PIXELS // cell[0]), min(_MOST_ROWS, MOST_PIXELS // cell[1])


def _sheet(
    sides: Sequence[tuple[FacePicture, FacePicture | None]], cell: tuple[int, int], base_url: str
) -> tuple[dict[str, bytes], State]:
    columns = max(_LEAST_SIDE, min(len(sides), _most_cells(cell)[0]))
    rows = max(_LEAST_SIDE, math.ceil(len(sides) / columns))
    files = {}

    def url_of(pictures: Sequence[FacePicture], across: int, down: int) -> str:
        shown = (_shown(picture, sides[0][0].face) for picture in pictures)
        content = sprite_sheet(shown, cell, across, down, "RGB")
        # The game keeps a picture for ever under its address, so a new picture needs a new name.
        name = hashlib.sha256(content).hexdigest()[:20] + ".png"
        files[name] = content
        return base_url + name

    fronts, backs = [front for front, _ in sides], [back for _, back in sides if back]
    is_unique = len({back.file for back in backs}) > 1
    return files, {
        "FaceURL": url_of(fronts, columns, rows),
        "BackURL": url_of(backs, columns, rows) if is_unique else url_of(backs[:1], 1, 1),
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": True,
        "UniqueBack": is_unique,
        "Type": _SHAPES[fronts[0].face.cut],
    }


def _pile(
    pack: Pack,
    pile: Pile,
    sample: FacePicture,
    slots: Mapping[Card, tuple[int, State]],
    place: int,
    guids: Iterator[str],
) -> State:
    name, cards, is_face_up = pile
    row, column = divmod(place, _PILES_ACROSS)
    scale = round(max(sample.face.size) / _POKER_HEIGHT, 4)
    shared = {
        "Transform": {
            **_axes("pos", round(column * _PILE_SPACING, 1), 1, -5 * row),
            **_axes("rot", 0, 180, 0 if is_face_up else 180),
            **_axes("scale", scale, 1, scale),
        },
        "ColorDiffuse": {"r": 0.71, "g": 0.71, "b": 0.71},
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
        "HideWhenFaceDown": True,
        "SidewaysCard": _is_sideways(sample.face),
    }
    dealt = [
        {
            "GUID": next(guids),
            "Name": "Card",
            "Nickname": _as_text(card.name),
            "Description": _as_text(_MARKUP.sub("", card_text(pack, card))),
            "GMNotes": card.id,
            **shared,
            "Hands": True,
            "CardID": slots[card][0],
            "CustomDeck": slots[card][1],
        }
        for card in cards
    ]
    if len(dealt) == 1:
        return dealt[0]
    return {
        "GUID": next(guids),
        "Name": "DeckCustom",
        "Nickname": _as_text(name),
        **shared,
        "Hands": False,
        "DeckIDs": [slots[card][0] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in slots[card][1].items()},
        "ContainedObjects": dealt,
    }


def _axes(name: str, x: float, y: float, z: float) -> State:
    return {f"{name}X": x, f"{name}Y": y, f"{name}Z": z}


def _as_text(words: str) -> str:
    """The game would read `[b]` or `[ff0000]` as an instruction."""
    return words.replace("[", "[\u200b")
