"""Cards for PlayingCards.io: the files of a room that has a holder for each pile."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from tablewright.pack.model import Card, Pack
from tablewright.press.cuts import RECTANGLE
from tablewright.press.images import FacePicture, Sides, as_png
from tablewright.press.piles import piles_of
from tablewright.press.sheets import turns_behind

Widget = dict[str, Any]

_SCHEMA_VERSION = b"8"
#: A poker card is as tall as the site's own cards.
_UNITS_A_MM = 160 / 88.9
#: The table above the hand, and the room that a holder's label and its button need.
_TABLE, _GAP = (1600, 820), 56
_RIM = 4


def room_files(pack: Pack, sides: Sides, copies: Mapping[Card, int]) -> dict[str, bytes]:
    """What a `.pcio` archive holds."""
    files = {"schemaVersion": _SCHEMA_VERSION}

    @cache
    def address(picture: FacePicture, turns: int) -> str:
        content = as_png(picture.cut_out(turns))
        name = f"userassets/{hashlib.sha256(content).hexdigest()[:20]}.png"
        files[name] = content
        return f"package://{name}"

    def card_type(card: Card) -> dict[str, str]:
        front, back = sides[card]
        assert back
        behind = address(back, turns_behind(0, front.face.size, back.face.size))
        return {"label": card.name, "face": address(front, 0), "back": behind}

    piles = list(piles_of(pack, sides, copies))
    faces = [sides[pile.cards[0]][0].face for pile in piles]
    sizes = [(round(f.size[0] * _UNITS_A_MM), round(f.size[1] * _UNITS_A_MM)) for f in faces]
    widgets: list[Widget] = [{"id": "hand", "type": "hand", "x": 50, "y": _TABLE[1]}]
    for number, (x, y) in enumerate(_places(sizes)):
        (name, cards, is_face_up), (width, height) = piles[number], sizes[number]
        holder, deck = f"holder-{number}", f"deck-{number}"
        held = {"parent": holder, "x": x + _RIM, "y": y + _RIM}
        is_plain = faces[number].cut == RECTANGLE
        widgets += [
            {
                "id": holder,
                "type": "holder",
                "label": name,
                "x": x,
                "y": y,
                "width": width + 2 * _RIM,
                "height": height + 2 * _RIM,
                "hasShuffleButton": not is_face_up,
            },
            {
                "id": deck,
                "type": "cardDeck",
                "collectionName": name,
                **held,
                "cardWidth": width,
                "cardHeight": height,
                "enlarge": True,
                "faceTemplate": _template("face", width, height, is_plain),
                "backTemplate": _template("back", width, height, is_plain),
                "cardTypes": {f"type-{card.id}": card_type(card) for card in cards},
            },
        ]
        dealt = {"type": "card", "deck": deck, "faceup": is_face_up, **held}
        widgets += (
            {"id": f"card-{number}-{place}", "cardType": f"type-{card.id}", **dealt}
            for place, card in enumerate(cards)
        )
    layered = [widget | {"z": z} for z, widget in enumerate(widgets, 1)]
    return files | {"widgets.json": json.dumps(layered).encode()}


def _places(sizes: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """In rows. Piles that the table has no room for start again at the top, over the others."""
    x, y, tallest = _GAP, _GAP, 0
    for width, height in sizes:
        if x + width > _TABLE[0] and tallest:
            x, y, tallest = _GAP, y + tallest + _GAP, 0
        if y + height > _TABLE[1]:
            y = _GAP // 2
        yield x, y
        x, tallest = x + width + _GAP // 2, max(tallest, height)


def _template(key: str, width: int, height: int, is_plain: bool) -> Widget:
    picture = {"type": "image", "valueType": "dynamic", "value": key, "color": "transparent"}
    return {
        "includeBorder": "heavy" if is_plain else False,
        "includeRadius": is_plain,
        "objects": [picture | {"x": 0, "y": 0, "w": width, "h": height}],
    }
