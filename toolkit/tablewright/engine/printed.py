"""A card as it comes out of the box: its printed fields, as the values that play uses."""

from typing import TYPE_CHECKING, Any

from tablewright.engine.state import Row
from tablewright.pack.model import Card
from tablewright.program.maps import Places
from tablewright.program.types import Formula, ListOf, RangeTable, Record, Steps, Thing, Type

if TYPE_CHECKING:
    from tablewright.engine.program import Program


def first_copy(card: str) -> str:
    return f"{card}#1" if card else ""


def printed_row(program: "Program", card: Card, id_: str) -> Row:
    row: Row = {"@card": card.id, "@kind": card.kind.id, "@name": card.name}
    if card.tags:
        row["@tags"] = card.tags
    if card.role == "encounter" and "deck" in card.source:
        row["@deck"] = card.source["deck"]
    if card.role == "place":
        row |= _place_fields(program, card)
    for key, value in card.fields.items():
        field = card.kind.fields.get(key) or card.kind.built_in[key.removeprefix("@")]
        row[key] = _played(program, value, field.type, id_, f"cards.{card.id}.{key}")
    return row


def _place_fields(program: "Program", card: Card) -> Row:
    map_id, _, name = card.id.partition(".")
    places = program.pack.maps.get(map_id)
    if not isinstance(places, Places) or name not in places.places:
        return {}
    place = places.places[name]
    links = {key.direction: key.target for key in place.keys} | {"replaces": place.replaces}
    return {
        "@column": place.position.column + 1,
        "@row": place.position.row + 1,
        "@number": int(name) if name.isascii() and name.isdigit() and len(name) < 13 else 0,
        **{f"@{key}": first_copy(f"{map_id}.{to}") for key, to in links.items() if to},
    }


def _played(program: "Program", value: Any, type_: Type, this: str, key: str) -> Any:
    """Steps and formulas become (key, this), so that they know their card wherever they go."""
    match type_:
        case Thing():
            return first_copy(value)
        case ListOf(item):
            return tuple(_played(program, v, item, this, f"{key}.{n}") for n, v in enumerate(value))
        case RangeTable(item):
            return tuple(
                (*span, _played(program, v, item, this, f"{key}.{span}")) for span, v in value
            )
        case Record(fields):
            return {
                n: _played(program, v, fields[n].type, this, f"{key}.{n}") for n, v in value.items()
            }
        case Steps():
            program.scripts[value.key] = value
            return (value.key, this) if value.do else ""
        case Formula():
            program.formulas[key] = value
            return key, this
    return value
