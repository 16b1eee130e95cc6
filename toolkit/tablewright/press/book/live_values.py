"""What a rulebook's `{{ }}` may name. A name that leads nowhere is an error, never a blank."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, Self, TypeVar

from tablewright.language.rules import Kind
from tablewright.pack.edition import edition_of
from tablewright.pack.faces import face_of, wording_of
from tablewright.pack.model import Card, Pack, Scenario
from tablewright.press.keywords import keyword_name, keyword_reminder
from tablewright.program.tree import Expression, constant_number
from tablewright.program.types import NUMBER, Field
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words, suggest
from tablewright.text.grammar import escaped
from tablewright.text.phrases import Phrases
from tablewright.text.template_values import NameWithFields, TemplateError
from tablewright.text.templates import compile_template, compile_value

_TAG_LINE = re.compile(r"^[ \t]*(\{%[^\n]*%\})[ \t]*\n", re.MULTILINE)
_BARE_PATH = re.compile(r"\{\{ *((\w+)(?:\.[^\W\d]\w*)+) *\}\}")
# Stands for a line end within a value, until it is known whether that is in a table's row.
_LINE_END = "\u2028"
_MOST_LISTED = 12

T = TypeVar("T")


class _Named(NameWithFields):
    """Prints as its name. Each of its `parts` is worked out when it is first asked for."""

    def __new__(cls, name: str, called: str, parts: Callable[[], Mapping[str, Any]]) -> Self:
        named, known = super().__new__(cls, _as_markdown(escaped(name))), cache(parts)

        def field(key: str) -> object:
            if key not in known():
                some = join_words(list(known())[:_MOST_LISTED], "or")
                hint = suggest(key, known()) or (f"Try {some}." if some else None)
                raise TemplateError(f"There is no '{key}' in {called}.", hint)
            return _as_markdown(known()[key])

        named.field = field
        return named


class _Section(_Named):
    """All of a sort, by id. A loop takes each in turn."""

    ids: Iterable[str]

    def __iter__(self) -> Iterator[Any]:
        return map(self.field, self.ids)

    def __len__(self) -> int:
        return sum(1 for _ in self.ids)


def _as_markdown(value: Any) -> Any:
    if type(value) is str:
        return value.strip().replace("|", "&#124;").replace("\n", _LINE_END)
    return value


class LiveValues:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._wording, rules = pack, wording_of(pack), pack.rules
        self._values = {
            "game": _Named(pack.title, "game", self._game),
            "cards": _section("cards", pack.cards, self._card),
            "decks": _section(
                "decks", pack.decks, lambda deck: self._pile(deck.name, deck.id, deck.cards)
            ),
            "kinds": _section("kinds", rules.kinds, self._kind),
            "state": _section("state", rules.state, self._field),
            "terms": _section("terms", rules.terms, lambda term: self._worded(term.value)),
            "rules": _section("rules", rules.standing, self._wording.ability),
            "keywords": _section("keywords", _keywords(pack), lambda keyword: keyword),
            "scenarios": _section("scenarios", pack.scenarios, self._scenario),
        }

    def filled_in(self, markdown: str) -> str:
        """Raises TemplateError."""
        if "{{" not in markdown and "{%" not in markdown:
            return markdown
        # Where there is an `if`, the author may have provided for what is absent.
        for path, first in () if "{% if" in markdown else _BARE_PATH.findall(markdown):
            if (
                first in self._values
                and compile_value(path, [first]).evaluate(self._values) is None
            ):
                message = f"There is no '{path.rpartition('.')[2]}' in {path.rpartition('.')[0]}."
                raise TemplateError(message, "Check its spelling, or give it a value.")
        source = _TAG_LINE.sub(r"\1", markdown + "\n")
        lines = compile_template(source, self._values).render(self._values).split("\n")
        return "\n".join(
            line.replace(_LINE_END, "&#8232;" if line.lstrip().startswith("|") else "  \n")
            for line in lines
        )

    def _game(self) -> dict[str, Any]:
        edition = edition_of(self._pack)
        return self._contents({id_: card.count for id_, card in self._pack.cards.items()}) | {
            "title": escaped(self._pack.title),
            "version": escaped(edition.version),
            "authors": [escaped(author) for author in edition.authors],
        }

    def _card(self, card: Card) -> _Named:
        def parts() -> dict[str, Any]:
            face = face_of(self._pack, card) | {"name": escaped(card.name)}
            own = {key: face[key] for key in card.kind.fields if key in face}
            return own | {key: value for key, value in face.items() if value is not None}

        return _Named(card.name, f"the card '{card.id}'", parts)

    def _contents(self, copies: Mapping[str, int]) -> dict[str, Any]:
        cards = [self._card(self._pack.cards[id_]) for id_, count in copies.items() if count]
        return {"count": sum(copies.values()), "cards": cards}

    def _pile(self, name: str, id_: str, copies: Mapping[str, int], **more: object) -> _Named:
        return _Named(
            name, f"'{id_}'", lambda: more | {"name": escaped(name)} | self._contents(copies)
        )

    def _kind(self, kind: Kind) -> _Named:
        cards = self._pack.cards.values()
        copies = {card.id: card.count for card in cards if kind.id in card.kind.lineage}
        fields = _section(f"the fields of '{kind.id}'", kind.fields, self._field)
        return self._pile(kind.name, kind.id, copies, fields=fields)

    def _field(self, field: Field) -> _Named:
        def parts() -> dict[str, Any]:
            given = {"start": field.start, "min": field.minimum, "max": field.maximum}
            known = {key: self._worded(value) for key, value in given.items() if value}
            if field.type == NUMBER and field.id in self._pack.state:
                known.setdefault("start", max(0, constant_number(field.minimum) or 0))
            return known | {"name": escaped(field.name)}

        return _Named(field.name, f"'{field.id}'", parts)

    def _scenario(self, scenario: Scenario) -> _Named:
        players = players_of(scenario, self._wording.phrases)
        parts = {"title": escaped(scenario.title), "players": players}
        return _Named(scenario.title, f"the scenario '{scenario.id}'", lambda: parts)

    def _worded(self, expression: Expression | None) -> int | str:
        """A plain number stays one, so that a template can do sums with it."""
        if (number := constant_number(expression)) is not None:
            return number
        return self._wording.formula(expression) if expression else ""


def _keywords(pack: Pack) -> dict[str, _Named]:
    def keyword(id_: str, source: YamlMap) -> _Named:
        name = keyword_name(id_, source)

        def parts() -> dict[str, str]:
            return {"name": escaped(name), "reminder": keyword_reminder(source)}

        return _Named(name, f"the keyword '{id_}'", parts)

    return {id_: keyword(id_, source) for id_, source in pack.definitions["keywords"].items()}


def players_of(scenario: Scenario, phrases: Phrases) -> str:
    low, high = scenario.players.low, scenario.players.high
    return str(low) if low == high else phrases("book_span", first=low, last=high)


def _section(called: str, things: Mapping[str, T], shown: Callable[[T], object]) -> _Section:
    section = _Section(called, called, lambda: {id_: shown(one) for id_, one in things.items()})
    section.ids = things
    return section
