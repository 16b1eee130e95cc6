"""Who can see which card, and things and templates as one seat reads them."""

from collections.abc import Mapping
from typing import Any

from tablewright.engine.faults import Halt
from tablewright.engine.fields import read_field
from tablewright.engine.state import LogEntry, Names, State
from tablewright.pack.faces import wording_of
from tablewright.pack.numbering import with_numbers
from tablewright.program.types import Choice, Field, Formula, ListOf, Steps, Zone, blank_value
from tablewright.text.template_values import Word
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
    seen_by = state.program.pack.rules.zones[state.rows[zone]["@rule"]].seen_by
    if seen_by == "everyone":
        return True
    holder = state.rows[zone]["@owner"]
    return seen_by == "owner" and state.rows[holder].get("@owner") == f"@{seat}"


def _hidden_card(state: State) -> str:
    say = wording_of(state.program.pack).phrases
    return say("a", noun=say.glossary.in_sentence(state.program.pack.rules.kinds["card"].name))


class _ShownThing(str):
    """A thing in a template: it prints as its name, and has its fields."""

    __slots__ = ("reader", "thing")
    reader: "Reader"
    thing: str

    def get(self, name: object, otherwise: object = None) -> object:
        state = self.reader.state
        kind = state.program.pack.rules.kinds.get(state.rows[self.thing].get("@kind", ""))
        field = kind.find(name) if kind and isinstance(name, str) else None
        if field is None and name == "flavor" and (id_ := state.rows[self.thing].get("@card")):
            return with_numbers(state.program.pack, state.program.pack.cards[id_].flavor)
        if field is None or isinstance(field.type, Steps | Formula):
            return otherwise
        value = read_field(state, self.thing, field.id, blank_value(field.type))
        item = field.type.item if isinstance(field.type, ListOf) else field.type
        if isinstance(field.type, Zone) and field.id != "@zone":
            value = state.contents[value]
        if not isinstance(item, Choice):
            return self.reader.shown(value)
        spoken = state.program.pack.rules.glossary.spoken
        return tuple(map(spoken, value)) if isinstance(value, tuple) else value and spoken(value)


Mapping.register(_ShownThing)


class Reader:
    def __init__(self, state: State, seat: Seat) -> None:
        self.state, self.seat = state, seat
        #: Whether anything shown so far is hidden from somebody.
        self.met_secret = False

    def name_of(self, value: Any) -> str:
        if isinstance(value, bool):
            return wording_of(self.state.program.pack).phrases("yes" if value else "no")
        if isinstance(value, tuple):
            return ", ".join(map(self.name_of, value))
        return str(shown.said if isinstance(shown := self.shown(value), Word) else shown) or "none"

    def shown(self, value: Any) -> Any:
        if isinstance(value, dict):
            spoken = self.state.program.pack.rules.glossary.spoken
            return {spoken(name): self.shown(item) for name, item in value.items()}
        if isinstance(value, tuple):
            return [self.shown(item) for item in value]
        if not isinstance(value, str) or not value:
            return value
        if value not in self.state.rows:
            return self.state.program.pack.rules.glossary.spoken(value)
        state, row = self.state, self.state.rows[value]
        if "@rule" in row:
            return state.program.pack.rules.zones[row["@rule"]].name
        self.met_secret = self.met_secret or not sees(state, 0, value)
        is_seen = sees(state, self.seat, value)
        thing = _ShownThing(row["@name"] if is_seen else _hidden_card(state))
        thing.reader, thing.thing = self, value if is_seen else ""
        return thing

    def _value(self, name: str, names: Names) -> Any:
        state = self.state
        if name in names or name in state.variables:
            return names.get(name, state.variables.get(name))
        term = state.program.pack.rules.terms.get(name)
        return state.program.evaluate(state, term.value, names) if term and term.value else None

    def render(self, template: Template, names: Names) -> str:
        values = {name: self.shown(self._value(name, names)) for name in template.names}
        try:
            return template.render(values)
        except TemplateError as error:
            raise Halt(error.message, error.hint or "Mend the template.") from error


def log_text(state: State, sort: str, text: str, by_seat: tuple[str, ...] = ()) -> None:
    if state.settings.keep_log and text:
        state.log = LogEntry(sort, text, by_seat, state.paragraph, state.log)


def log_template(state: State, sort: str, template: Template, names: Names) -> None:
    if not state.settings.keep_log:
        return
    reader = Reader(state, None)
    text = reader.render(template, names)
    seats = range(len(state.players) + 1) if reader.met_secret else ()
    log_text(
        state, sort, text, tuple(Reader(state, seat).render(template, names) for seat in seats)
    )


def log_change(state: State, thing: str, field: Field, old: int, new: int) -> None:
    """Tell of a change to a `logged` number, if everyone can see what it belongs to."""
    if new != old and sees(state, 0, thing):
        wording, amount = wording_of(state.program.pack), abs(new - old)
        say, who = wording.phrases, state.rows[thing].get("@name", "")
        what = field.source.get("name") or (
            say.glossary.in_sentence(field.name) if who else field.name
        )
        what = wording.grammar.after_number(amount, what) if who else what
        phrase = "log_gain" if new > old else "log_loss"
        log_text(state, "event", say(phrase, who=who, amount=amount, what=what, now=new))
