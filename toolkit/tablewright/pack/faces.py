"""What a layout sees of a card: plain data, with references and steps put into words."""

from typing import Any

from tablewright.language.rules import Kind
from tablewright.language.types import Formula, ListOf, RangeTable, Record, Steps, Thing, Type
from tablewright.pack.maps.model import DIRECTIONS
from tablewright.pack.model import Card, Pack

_EVERY_CARD = ("id", "name", "kind", "kind_name", "count", "text", "flavor", "art", "tags")
_BY_ROLE = (*DIRECTIONS, "replaces", "number", "deck", "difficulty")


def face_names(kind: Kind) -> set[str]:
    return {*_EVERY_CARD, *_BY_ROLE, *(name for name, f in kind.fields.items() if f.printed)}


def face_of(pack: Pack, card: Card) -> dict[str, Any]:
    face: dict[str, Any] = {
        "id": card.id,
        "name": card.name,
        "kind": card.kind.id,
        "kind_name": card.kind.name,
        "count": card.count,
        "text": card.text,
        "flavor": card.flavor,
        "art": card.art,
        "tags": list(card.tags),
        **{key: card.source.get(key) for key in _BY_ROLE},
    }
    if card.role == "place":
        face["number"] = card.id.partition(".")[2]
    for name, field in card.kind.fields.items():
        if field.printed:
            face[name] = _shown(pack, card.fields.get(name), field.type)
    return face


def _shown(pack: Pack, value: Any, type_: Type) -> Any:
    if value is None:
        return None
    match type_:
        case Thing():
            return pack.cards[value].name if value in pack.cards else None
        case ListOf(item):
            return [_shown(pack, entry, item) for entry in value]
        case RangeTable(item):
            return {str(span): _shown(pack, entry, item) for span, entry in value}
        case Record(fields):
            return {name: _shown(pack, value.get(name), f.type) for name, f in fields.items()}
        case Steps() | Formula():
            return None
    return value
