"""The conditions, costs and effects that a pack's own vocabulary offers to a story."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tablewright.api.paragraphs import statuses_of
from tablewright.api.story_rules import Sort, read_rule
from tablewright.language.rules import Effect
from tablewright.language.scope import PLAYER, SPACE
from tablewright.pack.model import Pack
from tablewright.program.tree import Term
from tablewright.program.types import (
    FLAG,
    NUMBER,
    PARAGRAPH,
    Choice,
    Field,
    ListOf,
    Parts,
    Thing,
    Type,
)
from tablewright.source.spelling import as_words, label_of
from tablewright.text.markup import Run, plain_runs


class Blank(NamedTuple):
    label: str
    #: What each is called, by what is written for it. With none, it takes a number.
    options: dict[str, str]
    #: The things that it takes, if it does. A name for one, as in a loop, will do too.
    things: Thing | None = None

    @property
    def first(self) -> str:
        return next(iter(self.options), "1")


#: Text to write, with blanks to fill.
Pattern = Sequence[str | Blank]

_AMOUNT = Blank("Amount", {})
_COMPARED = Blank("Is", {">=": "at least", "<=": "at most", "==": "exactly"})
_YES_OR_NO = {"true": "yes", "false": "no"}


class Phrase(NamedTuple):
    sort: Sort
    pattern: Pattern

    @property
    def key(self) -> str:
        return "".join(part if isinstance(part, str) else "_" for part in self.pattern)

    @property
    def blanks(self) -> list[Blank]:
        return [part for part in self.pattern if isinstance(part, Blank)]

    def with_names(self, names: Mapping[str, Type]) -> "Phrase":
        def widened(blank: Blank) -> Blank:
            fitting = [
                name
                for name, type_ in names.items()
                if blank.things and isinstance(type_, Thing) and type_ != SPACE
                if (type_ == PLAYER) == (blank.things == PLAYER)
            ]
            return blank._replace(options=blank.options | {n: f"that {n}" for n in fitting})

        return self._replace(
            pattern=[widened(p) if isinstance(p, Blank) else p for p in self.pattern]
        )

    def filled(self, values: Sequence[str] = ()) -> str:
        given = iter(values)
        parts = (p if isinstance(p, str) else next(given, "") or p.first for p in self.pattern)
        return "".join(parts)


class Offer(NamedTuple):
    phrase: Phrase
    values: list[str]
    words: Sequence[Run]


def offers(pack: Pack, sort: Sort, sought: str = "") -> Iterator[Offer]:
    """Those that have every word sought. A word may pick an option, such as a card, too."""
    wanted = as_words(sought).split()
    for phrase, words in _worded(pack, sort):
        said = as_words(f"{phrase.key} {''.join(text for text, _ in plain_runs(list(words)))}")
        missing, values = [word for word in wanted if word not in said], []
        for blank in phrase.blanks:
            named = ((id_, as_words(f"{id_} {name}")) for id_, name in blank.options.items())
            found = (id_ for id_, name in named if all(word in name for word in missing))
            values.append(next(found, "") if missing else "")
            missing = [] if values[-1] else missing
        if not missing:
            picked = read_rule(pack, sort, phrase.filled(values)).words if any(values) else words
            yield from [Offer(phrase, values, picked)] if picked else ()


def phrase_for(pack: Pack, sort: Sort, key: str, status: Field | None) -> Phrase | None:
    known = [*(status_phrases(status) if status else ()), *(p for p, _ in _worded(pack, sort))]
    return next((phrase for phrase in known if (phrase.sort, phrase.key) == (sort, key)), None)


def match_phrase(
    pack: Pack, sort: Sort, text: str, names: Mapping[str, Type]
) -> tuple[Phrase, list[str]] | None:
    """The phrase that a written rule is, with what fills its blanks."""
    for phrase, _ in _worded(pack, sort):
        parts = (re.escape(p) if isinstance(p, str) else r"([^\s,(){}]+)" for p in phrase.pattern)
        if found := re.fullmatch("".join(parts), text):
            phrase = phrase.with_names(names)
            pairs = zip(phrase.blanks, found.groups(), strict=True)
            if all(v in blank.options if blank.options else v.isdecimal() for blank, v in pairs):
                return phrase, [*found.groups()]
    return None


def numbers(pack: Pack) -> Iterator[str]:
    """All that its conditions compare with an amount."""
    for phrase, _ in _worded(pack, "condition"):
        if [*phrase.pattern[-3:]] == [_COMPARED, " ", _AMOUNT]:
            number = phrase._replace(pattern=phrase.pattern[:-4])
            *others, last = number.blanks or [_AMOUNT]
            firsts = [blank.first for blank in others]
            # One that takes any card is offered for the first alone.
            options = last.options if last.options.keys().isdisjoint(pack.cards) else ()
            yield from (number.filled([*firsts, option]) for option in options or [""])


def completions(pack: Pack, sort: Sort, start: str) -> list[str]:
    """The names that begin so."""
    rules = pack.rules
    steps = [*rules.effects, "set", "gain", "lose", "mark", "unmark", "read"]
    names = [*rules.state, *(steps if sort != "condition" else ()), *rules.terms, *pack.cards]
    names += rules.kinds["player"].fields
    return [name for name in dict.fromkeys(names) if name.startswith(start) and name != start]


@lru_cache(maxsize=3)
def _worded(pack: Pack, sort: Sort) -> list[tuple[Phrase, Sequence[Run]]]:
    """What the language refuses, such as a term that a story cannot use, is left out."""
    phrases = (phrase for phrase in _Vocabulary(pack).phrases() if phrase.sort == sort)
    worded = ((phrase, read_rule(pack, sort, phrase.filled()).words) for phrase in phrases)
    return [(phrase, words) for phrase, words in worded if words]


def status_phrases(field: Field) -> Iterator[Phrase]:
    id_ = field.id
    if field.type == NUMBER:
        yield from _number_phrases([id_])
    elif field.type == FLAG:
        yield Phrase("condition", [id_])
        yield Phrase("effect", [f"set: {{{id_}: ", Blank("To", _YES_OR_NO), "}"])
    elif isinstance(field.type, Choice):
        word = Blank(label_of(field.name), _named(field.type.options))
        yield Phrase("condition", [f"{id_} == ", word])
        yield Phrase("effect", [f"set: {{{id_}: ", word, "}"])
    elif isinstance(field.type, Parts):
        part = Blank("Part", _named([str(n + 1) for n in range(field.type.count)]))
        yield Phrase("condition", [part, f" in {id_}"])
        yield Phrase("condition", [f"count({id_}) ", _COMPARED, " ", _AMOUNT])
        for verb in ("mark", "unmark"):
            yield Phrase("effect", [f"{verb}: {{{id_}: ", part, "}"])


def _number_phrases(number: Pattern) -> Iterator[Phrase]:
    yield Phrase("condition", [*number, " ", _COMPARED, " ", _AMOUNT])
    yield Phrase("cost", [*number, ": ", _AMOUNT])
    for verb in ("gain", "lose"):
        yield Phrase("effect", [f"{verb}: {{", *number, ": ", _AMOUNT, "}"])


def _listed(patterns: Sequence[Pattern]) -> Pattern:
    parts: list[str | Blank] = []
    for pattern in patterns:
        parts += [", ", *pattern]
    return parts[1:]


def _named(ids: Sequence[str]) -> dict[str, str]:
    return {id_: id_.replace("_", " ") for id_ in ids}


class _Vocabulary:
    """Of a system, it has what comes with words of its own: the rest is its machinery."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._terms = [t for t in pack.rules.terms.values() if t.says or self._is_own(t)]
        players = (
            term.id
            for term in self._terms
            if term.value and not term.takes and term.value.type in (PLAYER, ListOf(PLAYER))
        )
        self._who = Blank("Who", _named(["you", *players]), PLAYER)
        fields = pack.rules.kinds["player"].fields.values()
        numbers = (f for f in fields if f.type == NUMBER and (f.logged or self._is_own(f)))
        self._quality = Blank("What", {field.id: field.name for field in numbers})

    def phrases(self) -> Iterator[Phrase]:
        pack, statuses = self._pack, statuses_of(self._pack)
        for id_, field in pack.rules.state.items():
            if id_ in statuses or self._is_own(field):
                yield from status_phrases(field)
        if self._quality.options:
            yield from _number_phrases([self._who, ".", self._quality])
        for term in self._terms:
            yield from self._term(term)
        for effect in pack.rules.effects.values():
            if effect.says or self._is_own(effect):
                yield from self._effect(effect)
        yield from self._loops()
        yield Phrase("effect", ["read: ", Blank("Paragraph", {p: p for p in pack.paragraphs})])
        yield Phrase("effect", ["end: ", Blank("Ending", _named(["victory", "defeat"]))])

    def _loops(self) -> Iterator[Phrase]:
        rules = self._pack.rules
        groups = (
            t.id for t in self._terms if not t.takes and t.value and t.value.type == ListOf(PLAYER)
        )
        yield Phrase("loop", ["for each player in ", Blank("Among", _named(["players", *groups]))])
        zones = {
            f"you.{id_}" if zone.for_each else id_: ("your " if zone.for_each else "")
            + label_of(id_).lower()
            for id_, zone in rules.zones.items()
            if zone.for_each in (None, "player")
        }
        if zones:
            yield Phrase("loop", ["for each card in ", Blank("Among", zones)])
        yield Phrase("loop", ["repeat ", Blank("Times", {})])

    def _is_own(self, thing: Term | Effect | Field) -> bool:
        where = thing.where if isinstance(thing, Field) else thing.source.where
        return self._pack.folder in where.path.parents

    def _term(self, term: Term) -> Iterator[Phrase]:
        arguments = [self._argument(taken) for taken in term.takes.values()]
        if term.value and all(arguments):
            use: Pattern = [f"{term.id}(", *_listed(arguments), ")"] if arguments else [term.id]
            test: Pattern = [" ", _COMPARED, " ", _AMOUNT] if term.value.type == NUMBER else []
            if term.value.type in (FLAG, NUMBER):
                yield Phrase("condition", [*use, *test])

    def _effect(self, effect: Effect) -> Iterator[Phrase]:
        takes = effect.takes.values()
        needed = [taken for taken in takes if not (taken.optional or "default" in taken.source)]
        arguments = [self._argument(taken) for taken in needed]
        if not all(arguments):
            return
        pattern: Pattern = [effect.id]
        amounts = [] if needed else [taken.id for taken in takes if taken.type == NUMBER]
        if amounts and amounts == [*effect.takes][:1]:
            pattern = [f"{effect.id}: ", Blank(label_of(amounts[0]), {})]
        elif amounts:
            pattern = [f"{effect.id}: {{", Blank("What", _named(amounts)), ": ", _AMOUNT, "}"]
        elif needed and needed == [*takes][:1]:
            pattern = [f"{effect.id}: ", *arguments[0]]
        elif needed:
            pairs = zip(needed, arguments, strict=True)
            listed = _listed([[f"{taken.id}: ", *argument] for taken, argument in pairs])
            pattern = [f"{effect.id}: {{", *listed, "}"]
        yield Phrase("effect", pattern)
        if effect.payable or effect.needs:
            yield Phrase("cost", pattern)

    def _argument(self, taken: Field) -> Pattern:
        """Empty if there is nothing to pick from."""
        pack, type_, label = self._pack, taken.type, label_of(taken.id)
        if taken.about:
            test: Pattern = [" ", _COMPARED, " ", _AMOUNT] if type_ == FLAG else []
            return [self._quality, *test] if self._quality.options else []
        if type_ == NUMBER:
            return [Blank(label, {})]
        options = _YES_OR_NO if type_ == FLAG else {}
        if type_ == PLAYER:
            options = self._who.options
        elif type_ == PARAGRAPH:
            options = {id_: id_ for id_ in pack.paragraphs}
        elif isinstance(type_, Choice):
            options = _named(type_.options)
        elif isinstance(type_, Thing):
            options = self._cards(type_)
        elif isinstance(type_, ListOf) and isinstance(type_.item, Thing):
            options = self._groups(type_.item)
        things = type_.item if isinstance(type_, ListOf) else type_
        named = things if isinstance(things, Thing) and things != SPACE else None
        return [Blank(label, options, named)] if options else []

    def _cards(self, things: Thing) -> dict[str, str]:
        cards = self._pack.cards.values()
        return {c.id: c.name for c in cards if things.kinds.intersection(c.kind.lineage)}

    def _groups(self, things: Thing) -> dict[str, str]:
        """What stands for some of these: an area, a deck, one card, or a term."""
        pack = self._pack
        if things == PLAYER:
            return self._who.options
        if things == SPACE:
            return {
                f"{id_}.{area}": f"{label_of(area)}, on {pack.maps[id_].name}"
                for id_, node in pack.definitions["maps"].items()
                for area in (node.get("areas") or () if id_ in pack.maps else ())
            }
        cards, plain = self._cards(things), (term for term in self._terms if not term.takes)
        decks = {d.id: d.name for d in pack.decks.values() if cards.keys() >= d.cards.keys()}
        terms = [term.id for term in plain if term.value and term.value.type == ListOf(things)]
        return decks | cards | _named(terms)
