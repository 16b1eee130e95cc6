"""`this`: any card's fields, sorted by how much room they need, for layouts that show them all."""

from collections.abc import Mapping
from typing import Any

from tablewright.pack.faces import citations_of
from tablewright.pack.model import Card, Pack
from tablewright.program.types import Choice, Formula, Steps
from tablewright.text.glossary import Glossary
from tablewright.text.template_values import show

# Each is dark enough to carry white text, and has its own pale tint.
_COLORS = (
    *("#27547d", "#9c3d2b", "#35693f", "#654287", "#8a5a12"),
    *("#1c6968", "#8e3560", "#4b5563", "#5d6418", "#3f4499"),
)
_DIRECTIONS = ("north", "west", "east", "south")
_CORNER_FIELDS = ("cost", "price", "difficulty", "number")
_SORTING_FIELDS = ("type", "card_type", "faction", "suit", "category", "class", "color", "colour")
_MOST_TILES = 6
_SHORT_VALUE, _SHORT_LABEL, _ONE_LINE = 5, 14, 22


class Summaries:
    """Cards of one sort share a colour, and sorts take the colours in turn."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._sorts: dict[tuple[str, str], int] = {}
        for card in pack.cards.values():
            self._sorts.setdefault(_sort_of(card), len(self._sorts))

    def of(self, card: Card, face: Mapping[str, Any]) -> dict[str, Any]:
        fields = _printed_fields(card, face, self._pack.rules.glossary)
        corner = next((f for name in _CORNER_FIELDS for f in fields if _is_corner(f, name)), None)
        rest = [field for field in fields if field is not corner]
        tiles = [field for field in rest if _is_tile(field)]
        tiles = tiles if len(tiles) <= _MOST_TILES else []
        rest = [field for field in rest if field not in tiles]
        color = _COLORS[self._sorts[_sort_of(card)] % len(_COLORS)]
        deck = show(face.get("deck")) if card.role == "encounter" else ""
        kind = "" if card.kind.id == "card" else card.kind.name
        return {
            "fields": fields,
            "corner": corner,
            "tiles": tiles,
            "facts": [field for field in rest if _is_one_line(field)],
            "notes": [field for field in rest if not _is_one_line(field)],
            "keys": {
                side: face[side]
                for side in _DIRECTIONS
                if card.role == "place" and face.get(side) is not None
            },
            "line": " · ".join(word for word in (kind, deck, *map(show, face["tags"])) if word),
            "color": color,
            "tint": _tint(color),
            "cites": citations_of(self._pack, card),
        }


def _sort_of(card: Card) -> tuple[str, str]:
    if card.role == "encounter":
        return card.kind.id, show(card.source.get("deck"))
    fields = card.kind.fields
    named = [name for name in fields if name.lower() in _SORTING_FIELDS]
    choices = named or [name for name, field in fields.items() if isinstance(field.type, Choice)]
    value = card.fields.get(choices[0]) if choices else None
    return card.kind.id, value if isinstance(value, str) else card.role


def _printed_fields(
    card: Card, face: Mapping[str, Any], glossary: Glossary
) -> list[dict[str, Any]]:
    difficulty = glossary.said("Difficulty")
    own = {"place": {"number": ""}, "encounter": {"difficulty": difficulty}}.get(card.role, {})
    shown_elsewhere = {"place": _DIRECTIONS, "encounter": ("deck",)}.get(card.role, ())
    names = own | {
        field.id: field.name
        for field in card.kind.fields.values()
        if field.printed and not isinstance(field.type, Steps | Formula)
        if field.id not in shown_elsewhere and "says" not in field.source
    }
    return [
        {"id": key, "name": name, "value": _in_words(face[key], glossary)}
        for key, name in names.items()
        if show(face.get(key)).strip()
    ]


def _in_words(value: object, glossary: Glossary) -> str:
    """A table or a list of records takes a line for each entry."""
    if isinstance(value, Mapping):
        return "".join(
            f"\n**{show(key)}:** {show(item)}" for key, item in value.items() if show(item)
        )
    if isinstance(value, list) and any(isinstance(item, Mapping) for item in value):
        return "".join(f"\n{show(item)}" for item in value)
    return glossary.said(show(value)) if isinstance(value, bool) else show(value)


def _is_corner(field: Mapping[str, str], name: str) -> bool:
    return field["id"].lower() == name and len(field["value"]) <= _SHORT_VALUE


def _is_tile(field: Mapping[str, str]) -> bool:
    value = field["value"]
    is_amount = value == "X" or any(character.isdigit() for character in value)
    longest = max(map(len, field["name"].split()), default=0)
    return is_amount and len(value) <= _SHORT_VALUE and longest <= _SHORT_LABEL


def _is_one_line(field: Mapping[str, str]) -> bool:
    return len(field["value"]) <= _ONE_LINE and "\n" not in field["value"]


def _tint(color: str) -> str:
    return "#" + bytes(round(255 - (255 - level) * 0.1) for level in bytes.fromhex(color[1:])).hex()
