"""What virtual tables share: the piles that cards lie in, and sheets of their pictures."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from PIL import Image

from tablewright.pack.model import Card, Pack
from tablewright.press.images import Sides, as_png

#: The longest side of a picture that every table takes.
MOST_PIXELS = 4096


class Pile(NamedTuple):
    name: str
    cards: list[Card]
    is_face_up: bool


def piles_of(pack: Pack, sides: Sides, copies: Mapping[Card, int]) -> Iterator[Pile]:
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
    for (name, owner, *_), cards in piles.items():
        # Such as a mat, or a supply of tokens.
        is_stock = isinstance(owner, str) and len(set(cards)) == 1
        yield Pile(cards[0].name if is_stock else str(name), cards, is_stock and not cards[0].back)


def of_one_shape(sides: Sides) -> list[list[Card]]:
    """The cards of each size and cut."""
    alike: dict[object, list[Card]] = defaultdict(list)
    for card, (front, _) in sides.items():
        alike[front.face.size, front.face.cut].append(card)
    return list(alike.values())


def sprite_sheet(
    pictures: Iterable[Image.Image], cell: tuple[int, int], columns: int, rows: int, mode: str
) -> bytes:
    """Row by row, with no gaps."""
    sheet = Image.new(mode, (columns * cell[0], rows * cell[1]))
    for slot, picture in enumerate(pictures):
        row, column = divmod(slot, columns)
        sheet.paste(
            picture.resize(cell, Image.Resampling.LANCZOS), (column * cell[0], row * cell[1])
        )
    return as_png(sheet)


def file_stem(pack: Pack) -> str:
    return "-".join(re.findall(r"\w+", pack.title.lower()))[:60] or "cards"
