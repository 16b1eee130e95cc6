"""The ids that are read as words: fields, choices, tags, and whatever rules text names."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from tablewright.pack.displays import displays_of
from tablewright.pack.faces import face_of, wording_of
from tablewright.pack.journal_model import Paragraph
from tablewright.pack.model import Pack
from tablewright.pack.translation import own_words
from tablewright.pack.translation.messages import Message, has_words
from tablewright.program.types import FLAG, Choice, Field, ListOf, RangeTable, Record, Steps, Type
from tablewright.source.findings import Location
from tablewright.text.glossary import Glossary

CONTEXT = "word"


def of(pack: Pack) -> list[Message]:
    found: dict[str, Location] = {}
    for id_, where in _declared(pack):
        found.setdefault(id_.replace("_", " ").strip(), where)
    for words, where in _asked_for(pack):
        found.setdefault(words, where)
    return [Message(CONTEXT, word, "word", at) for word, at in found.items() if has_words(word)]


def fields_of(pack: Pack) -> Iterator[Field]:
    """Every field that is declared, however deep."""
    rules = pack.rules
    tables: list[Mapping[str, Field]] = [
        rules.state,
        *(kind.fields for kind in rules.kinds.values()),
    ]
    tables += [rule.takes for rules_ in (rules.effects, rules.terms) for rule in rules_.values()]
    return _within(field for table in tables for field in table.values())


def _within(fields: Iterable[Field]) -> Iterator[Field]:
    for field in fields:
        yield field
        match _item_of(field.type):
            case Record(inner) | Steps(inner):
                yield from _within(inner.values())


def _item_of(type_: Type) -> Type:
    return _item_of(type_.item) if isinstance(type_, ListOf | RangeTable) else type_


def _declared(pack: Pack) -> Iterator[tuple[str, Location]]:
    if own_words.has_rules(pack):
        unwritten = (id_ for id_ in pack.rules.kinds if id_ not in pack.definitions["kinds"])
        yield from ((id_, pack.manifests[0].where) for id_ in unwritten)
    for field in fields_of(pack):
        if "name" not in field.source:
            yield field.id, field.where
        if isinstance(item := _item_of(field.type), Choice):
            yield from ((option, field.where) for option in item.options)
    for card in pack.cards.values():
        yield from ((tag, card.source.key_at("tags")) for tag in card.tags)
        if card.role == "encounter":
            yield from ((word, card.where) for word in ("Difficulty", card.source.get("deck", "")))
        if card.layout is None and any(f.type == FLAG for f in card.kind.fields.values()):
            yield from ((word, card.where) for word in ("yes", "no"))
    for map_ in pack.definitions["maps"].values():
        yield from ((area, map_.key_at("areas")) for area in map_.get("areas", ()))
    for term in pack.rules.terms.values():
        if term.picks and term.ask is None:
            yield term.id, term.source.where
    displays = displays_of(pack)
    for display in (displays.table, *displays.kinds.values()):
        terms = (pack.rules.terms.get(shown.id) for shown in display.shows)
        yield from ((term.id, term.source.where) for term in terms if term)


def _asked_for(pack: Pack) -> Iterator[tuple[str, Location]]:
    """Word a twin of the pack, and listen for the ids that come up."""
    asked: dict[str, None] = {}
    twin = replace(pack, rules=replace(pack.rules, glossary=Glossary(asked=asked)))
    for card in twin.cards.values():
        face_of(twin, card)
        yield from ((words, card.where) for words in asked)
        asked.clear()
    for paragraph in twin.paragraphs.values():
        _word_paragraph(twin, paragraph)
        yield from ((words, paragraph.where) for words in asked)
        asked.clear()


def _word_paragraph(pack: Pack, paragraph: Paragraph) -> None:
    wording = wording_of(pack)
    ways = getattr(paragraph.way, "choices", ()) or getattr(paragraph.way, "arms", ())
    for part in (paragraph, *paragraph.text, *ways):
        wording.steps(getattr(part, "do", ()))
        wording.cost(getattr(part, "cost", ()))
        if condition := getattr(part, "condition", None):
            wording.condition(condition)
