"""Cards, players, zones and values as one seat sees them."""

from functools import lru_cache
from typing import Any

from tablewright.engine.faults import Halt
from tablewright.engine.state import State
from tablewright.engine.things import zone_id
from tablewright.engine.view.model import ThingView, ValueView, ZoneView
from tablewright.engine.visibility import Reader, sees
from tablewright.language.fields import label_of
from tablewright.language.rules import Term, ZoneRule
from tablewright.language.template_values import TemplateError, show
from tablewright.language.types import Choice, Field
from tablewright.pack.displays import Display, displays_of
from tablewright.pack.faces import card_text

_card_text = lru_cache(maxsize=4096)(card_text)


class Viewer:
    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat, self.pack = state, seat, state.program.pack
        self.displays = displays_of(self.pack)
        self._reader = Reader(state, seat)
        self._open: set[str] = set()

    def seen(self, things: tuple[str, ...]) -> list[str]:
        return [thing for thing in things if sees(self.state, self.seat, thing)]

    def thing(self, id_: str) -> ThingView:
        """Only for a thing that the seat can see."""
        rows = self.state.rows
        row, display = rows[id_], self.displays.kinds[rows[id_]["@kind"]]
        card, space = row.get("@card", ""), row.get("@space", "")
        values, seat = self.values(display, id_), rows[row.get("@owner", "")].get("@seat", 0)
        line = self._filled(display, "line", id_)
        line = _usual_line(values) if line is None else " ".join(line.split())
        # Cards may lie in each other's zones, round in a ring.
        is_nested = id_ in self._open
        self._open.add(id_)
        zones = [] if is_nested else self.zones(display, id_)
        self._open.discard(id_)
        mark = self._filled(display, "mark", id_) or _usual_mark(row["@name"], bool(card), seat)
        return {
            "card": card,
            "kind": row["@kind"],
            "name": row["@name"],
            "seat": seat,
            "line": line,
            "face": self._filled(display, "face", id_) or line,
            "text": _card_text(self.pack, self.pack.cards[card]) if card else "",
            "zone": str(self._reader.shown(row.get("@zone", ""))),
            "space": rows[space].get("@name", ""),
            "mark": mark.strip()[:3] if space else "",
            "values": values,
            "zones": zones,
        }

    def values(self, display: Display, holder: str = "") -> list[ValueView]:
        return [self._value(s, holder) for s in display.shows if not isinstance(s, ZoneRule)]

    def zones(self, display: Display, holder: str = "") -> list[ZoneView]:
        views: list[ZoneView] = []
        for zone in (shown for shown in display.shows if isinstance(shown, ZoneRule)):
            held = self.state.contents[zone_id(zone.id, holder)]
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

    def _value(self, shown: Field | Term, holder: str) -> ValueView:
        id_, state = shown.id.removeprefix("@"), self.state
        if isinstance(shown, Term):
            assert shown.value is not None
            you = state.rows[holder].get("@owner") or state.players[max(self.seat, 1) - 1]
            names = {"you": you, "this": holder, **dict.fromkeys(shown.takes, holder)}
            value = self._reader.shown(state.program.evaluate(state, shown.value, names))
        elif holder:
            value = self._reader.shown(holder).get(id_)
        else:
            value = self._reader.shown(state.variables[id_])
        name = label_of(id_) if isinstance(shown, Term) else shown.name
        text = "" if value is False else show(value)
        if isinstance(shown, Field) and isinstance(shown.type, Choice):
            text = text.replace("_", " ")
        return {"id": id_, "name": name, "value": _plain(value), "text": text}

    def _filled(self, display: Display, key: str, id_: str) -> str | None:
        template, fields = display.templates.get(key), self._reader.shown(id_)
        try:
            return template and template.render({name: fields.get(name) for name in template.names})
        except TemplateError as error:
            message = f"The `{key}` under `displays` cannot be shown for {fields}. {error.message}"
            raise Halt(message, error.hint or "Mend the template.") from error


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


def _plain(value: Any) -> Any:
    """Without the way back to the whole state that a shown thing carries."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value
