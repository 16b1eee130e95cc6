"""Who can see which card, and things and templates as one seat reads them."""

from collections.abc import Mapping
from typing import Any

from tablewright.engine.faults import RuleError
from tablewright.engine.fields import read_field
from tablewright.engine.state import Names, State
from tablewright.engine.teams import teammates
from tablewright.engine.tiles.values import find_region, region_field
from tablewright.program.tiles import REGION_FIELDS
from tablewright.program.types import Choice, Formula, ListOf, Steps, Zone, blank_value
from tablewright.text.template_values import Concealable, ShownRecord, Word
from tablewright.text.templates import Template, TemplateError

#: A seat counts from 1. An onlooker, 0, sees what all can. None sees everything.
Seat = int | None


def sees(state: State, seat: Seat, thing: str) -> bool:
    row = state.rows[thing]
    zone = row.get("@zone")
    if seat is None or not zone:
        return True
    shown = row.get("@shown", ())
    return f"@{seat}" in shown or len(shown) == len(state.players) or sees_into(state, seat, zone)


def sees_into(state: State, seat: int, zone: str) -> bool:
    seen_by = state.program.zones[state.rows[zone]["@rule"]].seen_by
    if seen_by == "everyone":
        return True
    holder = state.rows[zone]["@owner"]
    owner = state.rows[holder].get("@owner", "")
    if seen_by == "team":
        return f"@{seat}" in teammates(state, owner)
    return seen_by == "owner" and owner == f"@{seat}"


def _hidden_card(state: State) -> str:
    program = state.program
    return program.phrase("a", noun=program.glossary.in_sentence(program.kinds["card"].name))


class _ShownThing(Concealable):
    """A thing in a template: it prints as its name, and has its fields."""

    __slots__ = ("reader", "thing")
    reader: "Reader"
    thing: str

    def get(self, name: object, otherwise: object = None) -> object:
        state = self.reader.state
        kind = state.program.kinds.get(state.rows[self.thing].get("@kind", ""))
        field = kind.find(name) if kind and isinstance(name, str) else None
        if field is None and name == "flavor" and (id_ := state.rows[self.thing].get("@card")):
            return state.program.cards[id_].words().flavor
        if field is None or isinstance(field.type, Steps | Formula):
            return otherwise
        value = read_field(state, self.thing, field.id, blank_value(field.type))
        item = field.type.item if isinstance(field.type, ListOf) else field.type
        if isinstance(field.type, Zone) and field.id != "@zone":
            value = state.contents[value]
        if not isinstance(item, Choice):
            return self.reader.shown(value)
        spoken = state.program.glossary.spoken
        return tuple(map(spoken, value)) if isinstance(value, tuple) else value and spoken(value)


class _ShownRegion(_ShownThing):
    """It prints as 'the lake of 3 tiles'."""

    __slots__ = ()

    @classmethod
    def of(cls, reader: "Reader", region: str) -> "_ShownRegion":
        state = reader.state
        terrain, size = (region_field(state, region, key, "") for key in ("@terrain", "@size"))
        name = state.program.glossary.in_sentence(state.program.terrain[terrain].name)
        shown = cls(state.program.phrase("play_region", terrain=name, size=size))
        shown.reader, shown.thing = reader, region
        return shown

    def get(self, name: object, otherwise: object = None) -> object:
        if name not in REGION_FIELDS:
            return otherwise
        return self.reader.shown(region_field(self.reader.state, self.thing, f"@{name}", ""))


Mapping.register(_ShownThing)


class Reader:
    def __init__(self, state: State, seat: Seat) -> None:
        self.state, self.seat = state, seat
        #: Whether anything shown so far is hidden from somebody.
        self.met_secret = False

    def name_of(self, value: Any) -> str:
        if isinstance(value, bool):
            return self.state.program.phrase("yes" if value else "no")
        if isinstance(value, tuple):
            return ", ".join(map(self.name_of, value))
        return str(shown.said if isinstance(shown := self.shown(value), Word) else shown) or "none"

    def shown(self, value: Any) -> Any:
        if isinstance(value, dict):
            program, spoken = self.state.program, self.state.program.glossary.spoken
            shown = {spoken(name): self.shown(item) for name, item in value.items()}
            return ShownRecord(shown, program.grammar().counted)
        if isinstance(value, tuple):
            return [self.shown(item) for item in value]
        if not isinstance(value, str) or not value:
            return value
        if value not in self.state.rows:
            if value[0] == "%" and find_region(self.state, value):
                return _ShownRegion.of(self, value)
            return self.state.program.glossary.spoken(value)
        state, row = self.state, self.state.rows[value]
        if "@rule" in row:
            return state.program.zones[row["@rule"]].name
        self.met_secret = self.met_secret or not sees(state, 0, value)
        is_seen = sees(state, self.seat, value)
        thing = _ShownThing(row["@name"] if is_seen else _hidden_card(state))
        thing.reader, thing.thing = self, value if is_seen else ""
        thing.revealed = row["@name"]
        return thing

    def _value(self, name: str, names: Names) -> Any:
        state = self.state
        if name in names or name in state.variables:
            return names.get(name, state.variables.get(name))
        term = state.program.terms.get(name)
        return state.evaluate(term.value, names) if term and term.value else None

    def render(self, template: Template, names: Names) -> str:
        values = {name: self.shown(self._value(name, names)) for name in template.names}
        try:
            return template.render(values)
        except TemplateError as error:
            raise RuleError(error.message, error.hint or "Mend the template.") from error
