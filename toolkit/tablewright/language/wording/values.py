"""Values in words: 'its offense', 'the top 2 cards of your deck'."""

from typing import TYPE_CHECKING

from tablewright.language.wording import events, narrowing, plane, selections, terms, tiles
from tablewright.language.wording.groups import Group
from tablewright.language.wording.trees import constant, unwrapped
from tablewright.program import tree
from tablewright.program.tree import Constant, Function, Get, Lambda, Node, Operation
from tablewright.program.types import (
    FLAG,
    NOTHING,
    NUMBER,
    PARAGRAPH,
    REGION,
    TEXT,
    Field,
    ListOf,
    Parts,
    Record,
    Thing,
    item_type,
)
from tablewright.program.types import Zone as ZoneType
from tablewright.text.grammar import Noun, escaped

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided", "%": "remainder"}
_SIMPLE_FUNCTIONS = ("abs", "position", "previous", "next", "distance", "beyond")
_GRID_FUNCTIONS = ("compass_direction", "neighbour", "path_cost")


def noun_of(speaker: "Speaker", node: Node) -> Noun:
    is_listed, node = isinstance(node.type, ListOf), unwrapped(node)
    if is_listed and selections.is_in_play(speaker, node):
        return selections.whole(speaker, node)
    match node:
        case tree.Local():
            return _local(speaker, node)
        case tree.Picked():
            return Noun(narrowing.target(speaker, node))
        case Function(name="first" | "last" | "top"):
            return _end_of_list(speaker, node)
        case Operation(operator="list", operands=items) if items:
            listed = speaker.grammar.listed([speaker.words(item) for item in items])
            return Noun(listed, "many" if items[1:] else "one")
        case Operation(operator="if"):
            return Noun(_operation(speaker, node))
        case tree.State() | Get() | tree.Index() if isinstance(node.type, ListOf):
            return Noun(_words(speaker, node), "many")
        case Function(name="nearest"):
            return Noun(plane.value(speaker, node))
    if isinstance(item_type(node.type), Thing) or item_type(node.type) == REGION:
        return selections.whole(speaker, node)
    return Noun(_words(speaker, node))


def is_level(speaker: "Speaker", name: str) -> bool:
    """Whether a number is one that stands somewhere, as the day does, not one that is held."""
    return name.rpartition("_")[2] in speaker.phrases.words("words_for_levels")


def _local(speaker: "Speaker", node: tree.Local) -> Noun:
    if node.name == speaker.latest:
        return speaker.grammar.them if isinstance(node.type, ListOf) else speaker.grammar.it
    if meaning := speaker.names.get(node.name):
        return meaning if isinstance(meaning, Noun) else speaker.noun(meaning)
    if node.name == "you":
        return speaker.grammar.you
    if node.name == "this":
        return Noun(speaker.phrases("this", noun=speaker.kind_noun(node.type)))
    if node.name.startswith("#"):
        return speaker.grammar.it
    if node.name in speaker.phrases.words("words_joining_arguments"):
        return Noun(speaker.phrases("that", noun=speaker.kind_noun(node.type)))
    words = speaker.phrases("the", noun=speaker.phrases.word(node.name))
    return Noun(words, "many" if isinstance(node.type, ListOf) else "one")


def _words(speaker: "Speaker", node: Node) -> str:
    match node:
        case Constant():
            return _constant(speaker, node)
        case tree.State(field=field):
            return _state(speaker, field)
        case tree.Named():
            return _named(speaker, node)
        case Get(owner=owner, field=field):
            return speaker.grammar.belonging(speaker.noun(owner), speaker.field_noun(field))
        case tree.Index(owner=owner, key=key) if isinstance(owner.type, Thing):
            return speaker.grammar.belonging(speaker.noun(owner), speaker.words(key))
        case tree.Index(owner=Function(name="players"), key=Constant(value=int(seat))) if seat > 0:
            return speaker.phrases("numbered_player", number=seat)
        case tree.Index(owner=owner, key=key):
            return speaker.phrases("entry", key=speaker.words(key), owner=speaker.words(owner))
        case tree.TermUse():
            return _term(speaker, node)
        case Lambda():
            return terms.measure(speaker, node)
        case Operation() | Function(name="any" | "all" | "during" | "ask") if node.type == FLAG:
            return speaker.condition(node)
        case Operation():
            return _operation(speaker, node)
        case tree.Arithmetic():
            return _arithmetic(speaker, node)
    assert isinstance(node, Function)
    return _function(speaker, node)


def _state(speaker: "Speaker", field: Field) -> str:
    if field.type == NUMBER and not is_level(speaker, field.id):
        return speaker.grammar.belonging(speaker.grammar.you, speaker.field_noun(field))
    is_named = "name" in field.source and field.name[:1].isupper()
    if is_named or field.type == FLAG or isinstance(field.type, Parts):
        return speaker.proper_name(field.name)
    return speaker.phrases("the", noun=speaker.field_noun(field))


def _constant(speaker: "Speaker", node: Constant) -> str:
    if node.type == FLAG:
        return speaker.phrases("yes" if node.value else "no")
    if node.type == NOTHING:
        return speaker.phrases("nothing")
    if node.type != PARAGRAPH:
        value = str(node.value)
        return (
            speaker.phrases.glossary.said(value)
            if node.type == TEXT
            else speaker.phrases.word(value)
        )
    number, section = speaker.lookups.paragraph(str(node.value)) or (None, None)
    if number is None:
        return speaker.phrases("unwritten_paragraph")
    if section:
        return speaker.phrases("paragraph_of_section", section=escaped(section), number=number)
    return speaker.phrases("paragraph", number=number)


def _named(speaker: "Speaker", node: tree.Named) -> str:
    if node.sort == "card":
        return speaker.proper_name(speaker.lookups.card_name(node.id))
    if node.sort == "zone":
        return speaker.phrases(
            "the",
            noun=escaped(speaker.phrases.glossary.in_sentence(speaker.rules.zones[node.id].name)),
        )
    return speaker.phrases.word(node.id.rpartition(".")[2])


def _term(speaker: "Speaker", use: tree.TermUse) -> str:
    if (words := terms.said(speaker, use)) is not None:
        return words
    if use.type == FLAG:
        return speaker.condition(use)
    inside = terms.written_out(speaker, use)
    if inside and (use.arguments or constant(use) is not None):
        return inside[0].words(inside[1])
    name = speaker.phrases.word(use.term.id)
    if use.arguments:
        owners = speaker.grammar.listed([speaker.words(part) for part in use.arguments])
        return speaker.phrases("of", noun=name, owner=owners)
    is_definite = name.split()[0] in speaker.phrases.words("words_after_nouns")
    return name if is_definite else speaker.phrases("the", noun=name)


def _operation(speaker: "Speaker", node: Operation) -> str:
    phrases, parts = speaker.phrases, [speaker.words(operand) for operand in node.operands]
    match node.operator:
        case "if":
            condition = speaker.condition(node.operands[0])
            return phrases("depending", value=parts[1], condition=condition, other=parts[2])
        case "to":
            return phrases("span", first=parts[0], second=parts[1])
        case "bundle" if node.operands:
            assert isinstance(node.type, Record)
            pairs = zip(node.type.fields.values(), node.operands, strict=True)
            return speaker.grammar.listed([_amount(speaker, *pair) for pair in pairs])
        case "negate":
            return phrases("negated", number=parts[0])
    return phrases("nothing")


def _amount(speaker: "Speaker", field: Field, amount: Node) -> str:
    noun = speaker.field_noun(field)
    if (number := constant(amount)) is not None:
        return speaker.grammar.counted(number, noun)
    return speaker.phrases("equal_to", words=noun, amount=speaker.words(amount))


def _arithmetic(speaker: "Speaker", node: tree.Arithmetic) -> str:
    def operand_words(operand: Node) -> str:
        is_sum = isinstance(operand, tree.Arithmetic) and operand.rest[0][0] in "+-"
        is_open = is_sum or (isinstance(operand, Operation) and operand.operator == "if")
        words = speaker.words(operand)
        return speaker.phrases("bracketed", words=words) if is_open else words

    words = operand_words(node.first)
    for operator, operand in node.rest:
        match operand:
            case Operation(operator="if", operands=(test, amount, Constant(value=0))) if (
                operator in "+-"
            ):
                phrase, condition = f"{_OPERATORS[operator]}_if", speaker.condition(test)
                words = speaker.phrases(
                    phrase, first=words, second=operand_words(amount), condition=condition
                )
                continue
        other = operand_words(operand)
        if operator == "*" and "2" in (words, other):
            words = speaker.phrases("twice", number=words if other == "2" else other)
        elif operator == "/" and other == "2":
            words = speaker.phrases("half", number=words)
        else:
            words = speaker.phrases(_OPERATORS[operator], first=words, second=other)
    return words


def _function(speaker: "Speaker", node: Function) -> str:
    phrases, name, arguments = speaker.phrases, node.name, node.arguments
    match name, arguments:
        case "count", (status,) if isinstance(status.type, Parts):
            return phrases("number_of", nouns=phrases("parts_of", status=speaker.words(status)))
        case "count", (listed,):
            return phrases("number_of", nouns=speaker.group(listed).plural(speaker))
        case (
            "sum" | "max" | "min",
            (listed, Lambda() as each)
            | (Function(name="each", arguments=(listed, Lambda() as each)),),
        ):
            nouns = speaker.group(listed).plural(speaker)
            return phrases(name, measure=terms.measure(speaker, each), nouns=nouns)
        case "sum" | "max" | "min", (numbers,):
            return phrases(f"{name}_of", numbers=speaker.words(numbers))
        case "each", (listed, Lambda() as each):
            return speaker.calling(each.names[0], speaker.noun(listed)).words(each.body)
        case "unmodified", (Get(owner=owner, field=field),):
            base = phrases("unmodified", noun=speaker.field_noun(field))
            return speaker.grammar.belonging(speaker.noun(owner), base)
        case "times", _:
            return phrases(
                "times_done", event=speaker.grammar.in_the_past(events.counted(speaker, node))
            )
        case "neighbour", (space, direction) if not isinstance(direction, Constant):
            first, second = speaker.words(space), speaker.words(direction)
            return phrases("neighbour_in", first=first, second=second)
        case "placement", _:
            return tiles.placement(speaker, node)
        case "scenario", _:
            return phrases("scenario")
        case "where", _:
            return selections.whole(speaker, node).text
    if plane.is_about_plane(node):
        return plane.value(speaker, node)
    parts = [speaker.words(part) for part in arguments[:2]]
    if name in (*_SIMPLE_FUNCTIONS, *_GRID_FUNCTIONS):
        return phrases(name, **dict(zip(("first", "second"), parts, strict=False)))
    return parts[0]


def _end_of_list(speaker: "Speaker", node: Function) -> Noun:
    phrases, (listed, *how_many) = speaker.phrases, node.arguments
    source = unwrapped(listed)
    is_zone = isinstance(source.type, ZoneType)
    group = Group(speaker.kind_noun(source.type)) if is_zone else speaker.group(listed)
    rule = selections.zone_rule(speaker, source) if is_zone else None
    is_laid_out = rule is not None and rule.seen_by != "nobody" and node.name != "top"
    is_one = not how_many or constant(how_many[0]) == 1
    noun = group.single(speaker)
    if not is_one:
        noun = phrases("amount", number=speaker.words(how_many[0]), name=group.plural(speaker))
    if is_laid_out:
        words = phrases("end_of_row", end=phrases(node.name, noun=noun), zone=speaker.words(source))
    elif is_zone:
        end = "bottom_of_zone" if node.name == "first" else "top_of_zone"
        words = phrases(end, noun=noun, zone=speaker.words(source))
    elif is_one and isinstance(source, Function) and source.name in ("highest", "lowest"):
        words = phrases("the", noun=noun)
    else:
        words = phrases("first" if node.name == "first" else "last", noun=noun)
    return Noun(words, "one" if is_one else "many")
