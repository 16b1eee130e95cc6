"""Cards as they come out of the box: their printed fields, as the values that play uses."""

from typing import Any

from tablewright.lowering.steps import lower_steps, outline
from tablewright.pack.faces import card_text, face_of
from tablewright.pack.model import Card, Pack
from tablewright.pack.numbering import with_numbers
from tablewright.program import model
from tablewright.program.deferred import Deferred
from tablewright.program.maps import Places
from tablewright.program.model import CardWords, Own, Row, first_copy
from tablewright.program.routines import Ability, Routine
from tablewright.program.tree import Expression
from tablewright.program.types import Formula, ListOf, RangeTable, Record, Steps, Thing, Type


class CardLowering:
    """Gathers the steps and the formulas that are written on the cards that it lowers."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.scripts: dict[str, Routine] = {}
        self.formulas: dict[str, Expression] = {}
        self._copies = {id_: card.count for id_, card in pack.cards.items()}
        for deck in pack.decks.values():
            self._copies |= {id_: max(self._copies[id_], n) for id_, n in deck.cards.items()}

    def lower(self, card: Card, kind: model.Kind, abilities: tuple[Ability, ...]) -> model.Card:
        row: Row = {"@card": card.id, "@kind": kind.id, "@name": card.name}
        if card.tags:
            row["@tags"] = card.tags
        if card.role == "encounter" and "deck" in card.source:
            row["@deck"] = card.source["deck"]
        if card.tile:
            row["@tile"] = card.tile
        if card.role == "place":
            row |= _place_fields(self._pack, card)
        personal = []
        for key, value in card.fields.items():
            field = kind.fields.get(key) or kind.built_in[key.removeprefix("@")]
            row[key] = self._played(value, field.type, f"cards.{card.id}.{key}")
            if _holds(field.type, Steps | Formula):
                personal.append(key)
        known = (card.id, card.where, card.role, kind, card.name, self._copies[card.id])
        words = Deferred(_words, self._pack, card)
        return model.Card(*known, kind.abilities + abilities, row, tuple(personal), words)

    def _played(self, value: Any, type_: Type, key: str) -> Any:
        match type_:
            case Thing():
                return first_copy(value)
            case ListOf(item):
                return tuple(self._played(v, item, f"{key}.{n}") for n, v in enumerate(value))
            case RangeTable(item):
                return tuple((*span, self._played(v, item, f"{key}.{span}")) for span, v in value)
            case Record(fields):
                return {n: self._played(v, fields[n].type, f"{key}.{n}") for n, v in value.items()}
            case Steps():
                do = lower_steps(self._pack, value.do)
                self.scripts[value.key] = Routine(
                    key=value.key, where=value.where, do=do, outline=outline(value.do)
                )
                return Own(value.key) if do else ""
            case Formula():
                self.formulas[key] = value
                return Own(key)
        return value


def _holds(type_: Type, sort: Any) -> bool:
    if isinstance(type_, sort):
        return True
    if isinstance(type_, Record):
        return any(_holds(field.type, sort) for field in type_.fields.values())
    return isinstance(type_, ListOf | RangeTable) and _holds(type_.item, sort)


def _place_fields(pack: Pack, card: Card) -> Row:
    map_id, _, name = card.id.partition(".")
    places = pack.maps.get(map_id)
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


def _words(pack: Pack, card: Card) -> CardWords:
    fields, worded = card.kind.fields.items(), Steps | Formula | RangeTable
    names = [id_ for id_, field in fields if field.printed and _holds(field.type, worded)]
    face = face_of(pack, card) if names else {}
    flavor = with_numbers(pack, card.flavor)
    return CardWords(card_text(pack, card), flavor, {name: face[name] for name in names})
