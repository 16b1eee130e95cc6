"""One card, one player or the table itself, as its `displays` put it to one seat."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from tablewright.engine.faults import RuleError
from tablewright.engine.state import State
from tablewright.engine.view.model import ThingView, ValueView
from tablewright.engine.visibility import Reader
from tablewright.program.displays import Display, Shown
from tablewright.program.tree import Term
from tablewright.program.types import Choice, Field, Parts, ZoneRule
from tablewright.source.spelling import label_of
from tablewright.text.template_values import TemplateError, show


class Description(NamedTuple):
    #: With no key yet, and nothing in its zones.
    thing: ThingView
    zones: list[ZoneRule]


class Describer:
    """The table's id is empty."""

    def __init__(self, state: State, seat: int, display: Display, id_: str = "") -> None:
        self._state, self._seat, self._display, self._id = state, seat, display, id_
        self._row, self._reader = state.rows[id_], Reader(state, seat)
        self._fields = self._reader.shown(id_)
        self._read_so_far: dict[int, Any] = {}
        self._has_stood_for_you = False

    @property
    def is_public(self) -> bool:
        """Whether every seat would have been told the same so far."""
        return not (self._reader.met_secret or self._has_stood_for_you)

    def description(self, pictured: bool) -> Description:
        rows, row = self._state.rows, self._row
        card, space = row.get("@card", ""), row.get("@space", "")
        values, seat = self.values(), rows[row.get("@owner", "")].get("@seat", 0)
        line, face = self._filled("line"), self._filled("face")
        if line is None:
            # A pictured seat has its values set out one by one, and a card has no room for zeros.
            line = _usual_line([v for v in values if card and v["value"]] if pictured else values)
        line = " ".join(line.split())
        text = self._state.program.cards[card].words().text if card else ""
        more = self._filled("more") or ""
        mark = self._filled("mark") or _usual_mark(row["@name"], bool(card), seat)
        thing: ThingView = {
            "key": 0,
            "card": card,
            "kind": row["@kind"],
            "name": row["@name"],
            "seat": seat,
            "line": line,
            "face": line if face is None else face,
            "text": "\n".join(filter(None, map(str.strip, (more, text)))),
            "scripted": bool(row.get("@scripted")),
            "zone": str(self._reader.shown(row.get("@zone", ""))),
            "space": rows[space].get("@name") or row.get("@point", ""),
            "mark": mark.strip()[:3] if space or "@point" in row else "",
            "sideways": bool((self._filled("sideways") or "").strip()),
            "badge": (self._filled("badge") or "").strip(),
            "spot": _spot(self._filled("spot") or ""),
            "has_picture": bool(card) and self._display.has_picture,
            "values": values,
            "zones": [],
        }
        return Description(thing, self.zones())

    def values(self) -> list[ValueView]:
        return [self._value(one) for one in self._shown if not isinstance(one, ZoneRule)]

    def zones(self) -> list[ZoneRule]:
        return [one for one in self._shown if isinstance(one, ZoneRule)]

    def hidden(self) -> set[str]:
        """The names that `hides_while` puts away just now."""
        return {name for test, names in self._display.hidden if self._read(test) for name in names}

    @cached_property
    def _shown(self) -> Sequence[Shown]:
        if not (hidden := self.hidden()):
            return self._display.shows
        return [shown for shown in self._display.shows if shown.id.removeprefix("@") not in hidden]

    def _read(self, shown: Field | Term) -> Any:
        """Once, though it may be among the values and in several templates."""
        if (key := id(shown)) not in self._read_so_far:
            self._read_so_far[key] = self._worked_out(shown)
        return self._read_so_far[key]

    def _worked_out(self, shown: Field | Term) -> Any:
        id_, state = shown.id.removeprefix("@"), self._state
        if isinstance(shown, Term):
            assert shown.value is not None
            if not (you := self._row.get("@owner")):
                you, self._has_stood_for_you = state.players[max(self._seat, 1) - 1], True
            names = {"you": you, "this": self._id, **dict.fromkeys(shown.takes, self._id)}
            return self._reader.shown(state.evaluate(shown.value, names))
        if state.program.state.get(id_) is shown:
            return self._reader.shown(state.variables[id_])
        return self._fields.get(id_)

    def _value(self, shown: Field | Term) -> ValueView:
        id_, value = shown.id.removeprefix("@"), self._read(shown)
        glossary = self._state.program.glossary
        name = label_of(glossary.word(id_)) if isinstance(shown, Term) else shown.name
        if type(value) is int and value:
            return {"id": id_, "name": name, "value": value, "text": str(value)}
        text = "" if value is False or self._is_left_out(shown) else show(value)
        if isinstance(shown, Field) and isinstance(shown.type, Choice):
            text = text.replace("_", " ")
        elif isinstance(shown, Field) and isinstance(shown.type, Parts) and value:
            text = f"{'part' if len(value) == 1 else 'parts'} {text}"
        return {"id": id_, "name": name, "value": _plain(value), "text": text}

    def _is_left_out(self, shown: Field | Term) -> bool:
        """Rules read an optional number that a card lacks as 0, but the card says nothing."""
        if not (isinstance(shown, Field) and shown.optional and shown.printed):
            return False
        is_zero = not self._read(shown)
        return is_zero and shown.id not in self._row

    def _filled(self, key: str) -> str | None:
        if (template := self._display.templates.get(key)) is None:
            return None
        known, fields = self._display.known, self._fields
        card = self._state.program.cards.get(self._row.get("@card", ""))
        worded = card.words().fields if card else {}

        def value_of(name: str) -> Any:
            if name in known:
                return self._read(known[name])
            return worded[name] if name in worded else fields.get(name)

        values = {name: value_of(name) for name in template.names}
        try:
            return template.render(values)
        except TemplateError as error:
            message = f"The `{key}` under `displays` cannot be shown for {fields}. {error.message}"
            raise RuleError(message, error.hint or "Mend the template.") from error


def value_in_words(value: ValueView) -> str:
    """As in 'Health 3', 'Tide: low' or, for a flag, 'Paid'. Empty if there is nothing to say."""
    if value["value"] is True:
        return value["name"]
    between = " " if isinstance(value["value"], int) else ": "
    return value["text"] and f"{value['name']}{between}{value['text']}"


def _usual_line(values: list[ValueView]) -> str:
    return "; ".join(filter(None, map(value_in_words, values)))


def _usual_mark(name: str, is_card: bool, seat: int) -> str:
    words = name.split()
    letters = words[0][0] + words[-1][0] if len(words) > 1 else name[:2]
    return f"{letters if is_card else 'P'}{seat or ''}"


def _spot(written: str) -> list[float]:
    if not written.strip():
        return []
    with suppress(ValueError):
        across, down = map(float, written.split(","))
        if 0 <= across <= 100 and 0 <= down <= 100:
            return [across, down]
    message = f"The `spot` under `displays` gives '{' '.join(written.split())[:40]}'."
    raise RuleError(message, "It must give two numbers from 0 to 100, such as 50, 20.")


def _plain(value: Any) -> Any:
    """Without the way back to the whole state that a shown thing carries."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value
