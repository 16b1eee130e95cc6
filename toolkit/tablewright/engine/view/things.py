"""Cards, players, zones and values as one seat sees them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tablewright.engine.catalog import zone_id
from tablewright.engine.faults import RuleError
from tablewright.engine.state import State
from tablewright.engine.view.model import ThingView, ValueView, ZoneView
from tablewright.engine.visibility import Reader, sees
from tablewright.program.displays import Display, Shown
from tablewright.program.tree import Term
from tablewright.program.types import (
    Choice,
    Field,
    Parts,
    ZoneRule,
)
from tablewright.source.spelling import label_of
from tablewright.text.template_values import TemplateError, show


class Viewer:
    def __init__(self, state: State, seat: int, pictured: bool = False) -> None:
        self.state, self.seat, self.program = state, seat, state.program
        self.displays = self.program.displays[pictured]()
        self._reader = Reader(state, seat)
        self._pictured = pictured
        self._open: set[str] = set()
        self._texts: dict[tuple[str, str], str] = {}
        self._read_so_far: dict[tuple[int, str], Any] = {}
        self._as_shown: dict[str, Any] = {}
        self._public_keys: dict[str, int] = {}
        self._secret_keys: dict[str, int] = {}

    def seen(self, things: tuple[str, ...]) -> list[str]:
        return [thing for thing in things if sees(self.state, self.seat, thing)]

    def thing(self, id_: str) -> ThingView:
        """Only for a thing that the seat can see."""
        rows = self.state.rows
        row, display = rows[id_], self.displays.kinds[rows[id_]["@kind"]]
        card, space = row.get("@card", ""), row.get("@space", "")
        values, seat = self.values(display, id_), rows[row.get("@owner", "")].get("@seat", 0)
        line, face = self._filled(display, "line", id_), self._filled(display, "face", id_)
        if line is None:
            # A pictured seat has its values set out one by one, and a card has no room for zeros.
            told = [v for v in values if card and v["value"]] if self._pictured else values
            line = _usual_line(told)
        line = " ".join(line.split())
        text = self.program.cards[card].words().text if card else ""
        more = self._filled(display, "more", id_) or ""
        # Cards may lie in each other's zones, round in a ring.
        is_nested = id_ in self._open
        self._open.add(id_)
        zones = [] if is_nested else self.zones(display, id_)
        self._open.discard(id_)
        mark = self._filled(display, "mark", id_) or _usual_mark(row["@name"], bool(card), seat)
        return {
            "key": self._key(id_),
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
            "sideways": bool((self._filled(display, "sideways", id_) or "").strip()),
            "badge": (self._filled(display, "badge", id_) or "").strip(),
            "spot": _spot(self._filled(display, "spot", id_) or ""),
            "has_picture": bool(card) and display.has_picture,
            "values": values,
            "zones": zones,
        }

    def _key(self, id_: str) -> int:
        """Secret things are counted apart, so that what all can see looks the same to all."""
        if sees(self.state, 0, id_):
            return self._public_keys.setdefault(id_, len(self._public_keys) + 1)
        return -self._secret_keys.setdefault(id_, len(self._secret_keys) + 1)

    def values(self, display: Display, holder: str = "") -> list[ValueView]:
        shown = self._shown(display, holder)
        return [self._value(one, holder) for one in shown if not isinstance(one, ZoneRule)]

    def hidden(self, display: Display, holder: str = "") -> set[str]:
        """The names that `hides_while` puts away just now."""
        return {
            name for test, names in display.hidden if self._read(test, holder) for name in names
        }

    def _shown(self, display: Display, holder: str) -> Sequence[Shown]:
        if not (hidden := display.hidden and self.hidden(display, holder)):
            return display.shows
        return [shown for shown in display.shows if shown.id.removeprefix("@") not in hidden]

    def zones(self, display: Display, holder: str = "") -> list[ZoneView]:
        views: list[ZoneView] = []
        for zone in (one for one in self._shown(display, holder) if isinstance(one, ZoneRule)):
            held = self.state.contents[zone_id(zone.id, holder)]
            held = tuple(card for card in held if "@laid" not in self.state.rows[card])
            cards = [self.thing(card) for card in self.seen(held)]
            views.append(
                {
                    "id": zone.id,
                    "name": zone.name,
                    "style": display.styles[zone.id],
                    "cards": cards,
                    "hidden": len(held) - len(cards),
                }
            )
        return views

    def _read(self, shown: Field | Term, holder: str) -> Any:
        """Once, though it may be among the values and in several templates."""
        if (key := (id(shown), holder)) not in self._read_so_far:
            self._read_so_far[key] = self._worked_out(shown, holder)
        return self._read_so_far[key]

    def _fields_of(self, thing: str) -> Any:
        if thing not in self._as_shown:
            self._as_shown[thing] = self._reader.shown(thing)
        return self._as_shown[thing]

    def _worked_out(self, shown: Field | Term, holder: str) -> Any:
        id_, state = shown.id.removeprefix("@"), self.state
        if isinstance(shown, Term):
            assert shown.value is not None
            you = state.rows[holder].get("@owner") or state.players[max(self.seat, 1) - 1]
            names = {"you": you, "this": holder, **dict.fromkeys(shown.takes, holder)}
            return self._reader.shown(state.evaluate(shown.value, names))
        if self.program.state.get(id_) is shown:
            return self._reader.shown(state.variables[id_])
        return self._fields_of(holder).get(id_)

    def _value(self, shown: Field | Term, holder: str) -> ValueView:
        id_, value = shown.id.removeprefix("@"), self._read(shown, holder)
        name = label_of(self.program.glossary.word(id_)) if isinstance(shown, Term) else shown.name
        if type(value) is int and value:
            return {"id": id_, "name": name, "value": value, "text": str(value)}
        text = "" if value is False or self._is_left_out(shown, holder) else show(value)
        if isinstance(shown, Field) and isinstance(shown.type, Choice):
            text = text.replace("_", " ")
        elif isinstance(shown, Field) and isinstance(shown.type, Parts) and value:
            text = f"{'part' if len(value) == 1 else 'parts'} {text}"
        return {"id": id_, "name": name, "value": _plain(value), "text": text}

    def _is_left_out(self, shown: Field | Term, holder: str) -> bool:
        """Rules read an optional number that a card lacks as 0, but the card says nothing."""
        if not (isinstance(shown, Field) and shown.optional and shown.printed):
            return False
        is_zero = not self._read(shown, holder)
        return is_zero and shown.id not in self.state.rows[holder]

    def _filled(self, display: Display, key: str, id_: str) -> str | None:
        """Once, though a card may be in a hand and in several options."""
        if key not in display.templates:
            return None
        if (key, id_) not in self._texts:
            self._texts[key, id_] = self._fill(display, key, id_)
        return self._texts[key, id_]

    def _fill(self, display: Display, key: str, id_: str) -> str:
        template, fields = display.templates[key], self._fields_of(id_)
        card = self.program.cards.get(self.state.rows[id_].get("@card", ""))
        worded = card.words().fields if card else {}

        def value_of(name: str) -> Any:
            if name in display.known:
                return self._read(display.known[name], id_)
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
