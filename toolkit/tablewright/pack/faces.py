"""What a layout sees of a card: plain data, with references and steps put into words."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from tablewright.language.phrases import read_says
from tablewright.language.rules import Kind
from tablewright.pack.model import Card, Pack
from tablewright.pack.numbering import check_numbers, paragraph_numbers, with_numbers
from tablewright.program.maps import DIRECTIONS
from tablewright.program.types import (
    FLAG,
    NUMBER,
    OUTCOME,
    PARAGRAPH,
    TEXT,
    Choice,
    Field,
    Formula,
    ListOf,
    RangeTable,
    Record,
    Simple,
    Steps,
    Thing,
    Type,
)
from tablewright.source.findings import Finding
from tablewright.source.nodes import YamlMap
from tablewright.text.template_values import NameWithFields, ShownRecord, Word
from tablewright.text.templates import Template

if TYPE_CHECKING:
    from tablewright.language.wording import Wording

_EVERY_CARD = ("id", "name", "kind", "kind_name", "count", "text", "flavor", "art", "tags")
_BY_ROLE = (*DIRECTIONS, "replaces", "number", "deck", "difficulty")


def face_names(kind: Kind) -> set[str]:
    return {*_EVERY_CARD, *_BY_ROLE, *(name for name, f in kind.fields.items() if f.printed)}


def face_of(pack: Pack, card: Card) -> dict[str, Any]:
    face: dict[str, Any] = {
        "id": card.id,
        "name": card.name,
        "kind": Word(card.kind.id, card.kind.name) if pack.rules.glossary.title else card.kind.id,
        "kind_name": card.kind.name,
        "count": card.count,
        "text": card_text(pack, card),
        "flavor": with_numbers(pack, card.flavor),
        "art": card.art,
        "tags": list(map(pack.rules.glossary.spoken, card.tags)),
        **{key: card.source.get(key) for key in _BY_ROLE},
    }
    if card.role == "encounter" and face["deck"]:
        face["deck"] = pack.rules.glossary.spoken(face["deck"])
    if card.role == "place":
        face["number"] = card.id.partition(".")[2]
    for name, field in card.kind.fields.items():
        if field.printed:
            face[name] = _shown(pack, card.fields.get(name), field.type)
    return face


def card_text(pack: Pack, card: Card) -> str:
    """Its written `text`, or else a line for each field that says something and each ability."""
    text = card.text or "\n".join(filter(None, _lines(pack, card)))
    return with_numbers(pack, text)


def numbers_of(pack: Pack, id_: str) -> str:
    """As in 'Skill 7, Stamina 2', for a book to quote. A card with a layout speaks for itself."""
    from tablewright.text.grammar import escaped

    card = pack.cards.get(id_)
    if card is None or card.layout:
        return ""
    numbers = [
        f"{escaped(field.name)} {card.fields[name]}"
        for name, field in card.kind.fields.items()
        if field.printed and field.type == NUMBER and card.fields.get(name) is not None
    ]
    return wording_of(pack).grammar.listed(numbers, "comma")


@lru_cache(maxsize=2)
def wording_of(pack: Pack) -> "Wording":
    # Imported here, since a pack of plain cards has nothing to put into words.
    from tablewright.language.wording import Lookups, Wording

    def card_name(id_: str) -> str:
        return pack.cards[id_].name if id_ in pack.cards else id_

    def is_unique(id_: str) -> bool:
        return id_ in pack.cards and pack.cards[id_].count == 1

    lookups = Lookups(card_name, partial(_find_paragraph, pack), is_unique=is_unique)
    return Wording(pack.rules, pack.definitions["phrases"], lookups)


def citations_of(pack: Pack, card: Card) -> dict[str, str]:
    """For each field that names a paragraph, the words by which a reader can find it."""
    named = {
        name: card.fields.get(name) for name, f in card.kind.fields.items() if f.type == PARAGRAPH
    }
    named.setdefault("journal", card.fields.get("@journal"))
    citations = {}
    for name, id_ in named.items():
        if isinstance(id_, str) and (found := _find_paragraph(pack, id_)):
            from tablewright.text.grammar import escaped

            (number, title), phrases = found, wording_of(pack).phrases
            citations[name] = (
                phrases("paragraph_of_section", section=escaped(title), number=number)
                if title
                else phrases("paragraph", number=number)
            )
    return citations


def _find_paragraph(pack: Pack, id_: str) -> tuple[int, str | None] | None:
    if id_ not in pack.paragraphs:
        return None
    return paragraph_numbers(pack)[id_], _chapter_titles(pack).get(id_)


@lru_cache(maxsize=2)
def _chapter_titles(pack: Pack) -> dict[str, str]:
    """Each paragraph's chapter in the printed book, unless a number alone finds any of them."""
    from tablewright.pack.chapters import plan_chapters

    plans = plan_chapters(pack, wording_of(pack).phrases)
    if len({plan.section for plan in plans}) < 2:
        return {}
    return {id_: plan.title for plan in plans for id_ in plan.paragraphs}


def check_wording(pack: Pack) -> tuple[Finding, ...]:
    """The faults of `phrases`, of every `says` that a card uses, and of paragraph numbers."""
    fields = [f for kind in pack.rules.kinds.values() for f in kind.fields.values()]
    if not (pack.rules.effects or pack.definitions["phrases"] or any(map(_says, fields))):
        return check_numbers(pack)
    for kind in pack.rules.kinds.values():
        for field in filter(_says, kind.fields.values()):
            _template(pack, kind, field)
    for card in pack.cards.values():
        card_text(pack, card)
    return (*check_numbers(pack), *wording_of(pack).phrases.report.findings)


def _says(field: Field) -> bool:
    return bool(field.source.get("says"))


def _lines(pack: Pack, card: Card) -> Iterator[str]:
    for name, field in card.kind.fields.items():
        value = card.fields.get(name)
        if value in (None, "", ()) or value is False:
            continue
        if _says(field):
            yield _field_line(pack, card, field)
        elif isinstance(field.type, Steps) and "says" not in field.source:
            yield wording_of(pack).steps(value.do)
    for ability in card.abilities:
        yield wording_of(pack).ability(ability)
    for outcome in OUTCOME.options:
        if script := card.fields.get(f"@{outcome}"):
            wording = wording_of(pack)
            do = wording.clauses(script.do)
            yield do and wording.grammar.settled(wording.phrases(outcome, do=do), do)


@lru_cache(maxsize=256)
def _compiled(wording: "Wording", kind: Kind, field: Field) -> Template | None:
    assert isinstance(field.source, YamlMap)
    names = frozenset(["value", *(name for name, f in kind.fields.items() if f.printed)])
    return read_says(wording.phrases, field.source, names, kind.id)


def _template(pack: Pack, kind: Kind, field: Field) -> Template | None:
    return _compiled(wording_of(pack), kind, field)


def _field_line(pack: Pack, card: Card, field: Field) -> str:
    wording, template = wording_of(pack), _template(pack, card.kind, field)
    if template is None:
        return ""
    assert isinstance(field.source, YamlMap)
    fields = card.kind.fields | {"value": field}
    values = {
        name: _shown(pack, card.fields.get(fields[name].id), fields[name].type, in_sentence=True)
        for name in template.names
    }
    line = wording.phrases.render(template, field.source.value_at("says"), values, card.id) or ""
    for name, words in values.items():
        if isinstance(fields[name].type, Steps):
            line = wording.grammar.settled(line, words or "") if words != "" else ""
    return line


def _referred_to(pack: Pack, card: Card) -> NameWithFields:
    def printed_field(name: str) -> Any:
        field = card.kind.fields.get(name)
        # Steps and formulas are left out: their words could lead back to the card that asks.
        is_plain = field and field.printed and isinstance(field.type, Simple | Choice | Thing)
        return _shown(pack, card.fields.get(name), field.type) if field and is_plain else None

    shown = NameWithFields(card.name)
    shown.field = printed_field
    return shown


def _shown(pack: Pack, value: Any, type_: Type, *, in_sentence: bool = False) -> Any:
    """`in_sentence` gives words to build on: `first strike` for `first_strike`, steps unended."""
    if value is None:
        return None
    match type_:
        case Thing():
            return _referred_to(pack, pack.cards[value]) if value in pack.cards else None
        case Choice():
            return pack.rules.glossary.spoken(value.replace("_", " ") if in_sentence else value)
        case ListOf(item):
            as_words = in_sentence and isinstance(item, Choice)
            return [_shown(pack, entry, item, in_sentence=as_words) for entry in value]
        case RangeTable(item):
            return {str(span): _shown(pack, entry, item) for span, entry in value}
        case Record(fields):
            spoken = pack.rules.glossary.spoken
            shown = {spoken(id_): _shown(pack, value.get(id_), f.type) for id_, f in fields.items()}
            return ShownRecord(shown, wording_of(pack).grammar.counted)
        case Steps():
            wording = wording_of(pack)
            return wording.clauses(value.do) if in_sentence else wording.steps(value.do)
        case Formula(result):
            wording = wording_of(pack)
            return wording.condition(value) if result == FLAG else wording.formula(value)
    if type_ == PARAGRAPH:
        return paragraph_numbers(pack).get(value)
    if type_ == TEXT and isinstance(word := pack.rules.glossary.spoken(value), Word):
        return Word(value, with_numbers(pack, word.said))
    return with_numbers(pack, value) if type_ == TEXT else value
