"""Cards for Tabletop Simulator: sheets of pictures, and a saved object that deals from them."""

import hashlib
import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any

from PIL import Image

from tablewright.pack.faces import card_text
from tablewright.pack.model import Card, Pack
from tablewright.press.images import FacePicture, Sides, as_png

State = dict[str, Any]

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS = 10, 7, 4096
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
    alike: dict[object, list[Card]] = defaultdict(list)
    for card, (front, _) in sides.items():
        alike[front.face.size, front.face.cut].append(card)
    slots: dict[Card, tuple[int, State]] = {}
    keys = count(1)
    for cards in alike.values():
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
        _pile(pack, name, cards, sides[cards[0]][0], slots, place, guids)
        for place, (name, cards) in enumerate(_piles(pack, sides, copies))
    ]
    blank = ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "XmlUI", "LuaScript")
    saved = {"SaveName": pack.title, **dict.fromkeys(blank, ""), "ObjectStates": piles}
    stem = "-".join(re.findall(r"\w+", pack.title.lower()))[:60] or "cards"
    yield f"{stem}.json", json.dumps(saved, indent=1).encode()


def _cell(picture: FacePicture) -> tuple[int, int]:
    """A card's size on a sheet, where it always stands upright."""
    with Image.open(picture.file) as image:
        width, height = sorted(image.size)
    scale = min(1, _MOST_PIXELS / _LEAST_SIDE / height)
    return max(1, int(width * scale)), max(1, int(height * scale))


def _most_cells(cell: tuple[int, int]) -> tuple[int, int]:
    return min(_MOST_COLUMNS, _MOST_PIXELS // cell[0]), min(_MOST_ROWS, _MOST_PIXELS // cell[1])


def _sheet(
    sides: Sequence[tuple[FacePicture, FacePicture | None]], cell: tuple[int, int], base_url: str
) -> tuple[dict[str, bytes], State]:
    columns = max(_LEAST_SIDE, min(len(sides), _most_cells(cell)[0]))
    rows = max(_LEAST_SIDE, math.ceil(len(sides) / columns))
    files = {}

    def url_of(pictures: Sequence[FacePicture], across: int, down: int) -> str:
        image = Image.new("RGB", (across * cell[0], down * cell[1]))
        for slot, picture in enumerate(pictures):
            row, column = divmod(slot, across)
            card = picture.open(upright=True).resize(cell, Image.Resampling.LANCZOS)
            image.paste(card, (column * cell[0], row * cell[1]))
        content = as_png(image)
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


def _piles(
    pack: Pack, sides: Sides, copies: Mapping[Card, int]
) -> Iterator[tuple[str, list[Card]]]:
    """One for each deck, then one for each kind's other copies. Sizes cannot share a pile."""
    piles: dict[tuple[object, ...], list[Card]] = defaultdict(list)

    def put(owner: object, name: str, card: Card, number: int) -> None:
        face = sides[card][0].face
        if number > 0:
            piles[name, owner, face.size, face.cut] += [card] * number

    left = dict(copies)
    for deck in pack.decks.values():
        members = {pack.cards[id_]: n for id_, n in deck.cards.items() if id_ in pack.cards}
        # A selection that takes only part of a deck does not bring the deck.
        if all(card in copies for card in members if card.count):
            for card in filter(copies.__contains__, members):
                put(deck, deck.name, card, members[card])
                left[card] -= members[card]
    for card, number in left.items():
        put(card.kind.id, card.kind.name or pack.title, card, number)
    return ((str(key[0]), cards) for key, cards in piles.items())


def _pile(
    pack: Pack,
    name: str,
    cards: Sequence[Card],
    sample: FacePicture,
    slots: Mapping[Card, tuple[int, State]],
    place: int,
    guids: Iterator[str],
) -> State:
    row, column = divmod(place, _PILES_ACROSS)
    scale = round(max(sample.face.size) / _POKER_HEIGHT, 4)
    shared = {
        "Transform": {
            **_axes("pos", round(column * _PILE_SPACING, 1), 1, -5 * row),
            **_axes("rot", 0, 180, 180),
            **_axes("scale", scale, 1, scale),
        },
        "ColorDiffuse": {"r": 0.71, "g": 0.71, "b": 0.71},
        **dict.fromkeys(("Grid", "Snap", "Autoraise", "Sticky", "Tooltip"), True),
        "HideWhenFaceDown": True,
        "SidewaysCard": sample.is_sideways,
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
