"""A pack as one JSON document, for other programs to read."""

import json
from collections.abc import Mapping
from typing import Any

from tablewright.pack.faces import face_of
from tablewright.pack.model import Card, Pack
from tablewright.pack.numbering import paragraph_numbers

FORMAT = 1

_OF_EVERY_CARD = ("id", "name", "kind", "count", "text", "flavor", "art", "tags")


def as_json(pack: Pack, cards: Mapping[Card, int]) -> bytes:
    written: Mapping[str, Any] = {card.id: card.source for card in cards}
    document = {
        "format": FORMAT,
        "title": pack.title,
        "language": pack.language,
        "cards": [_card(pack, card, copies) for card, copies in cards.items()],
        "decks": [
            {"id": deck.id, "name": deck.name, "cards": dict(deck.cards)}
            for deck in pack.decks.values()
        ],
        "paragraph_numbers": dict(paragraph_numbers(pack)) if pack.paragraphs else {},
        "definitions": {
            section: dict(definitions)
            for section, definitions in ({"cards": written} | dict(pack.definitions)).items()
            if definitions
        },
    }
    text = json.dumps(document, indent=2, ensure_ascii=False, default=str)
    return f"{text}\n".encode(errors="replace")


def _card(pack: Pack, card: Card, copies: int) -> dict[str, Any]:
    face = face_of(pack, card) | {"count": copies}
    common = {key: face.pop(key) for key in _OF_EVERY_CARD}
    fields = {key: value for key, value in face.items() if key != "kind_name" and value is not None}
    return common | {"role": card.role, "layout": card.layout, "back": card.back, "fields": fields}
