"""Numbers that are not known until play: 'equal to its offense', 'for each', 'where X is'."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.wording.trees import constant
from tablewright.program.tree import Arithmetic, Function, Local, Node, Operation
from tablewright.program.types import ListOf
from tablewright.text.grammar import Clause

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

Amounts = Mapping[str, str | int]
# Longer words than these for an amount go after what the step acts on.
_SHORT_AMOUNT = 4


class Unknown(str):
    """A letter for a number. To a template that compares it, it is more than any number."""

    __slots__ = ()

    def __gt__(self, other: object) -> bool:
        return True

    def __lt__(self, other: object) -> bool:
        return False

    __ge__, __le__ = __gt__, __lt__


def with_amounts(
    speaker: "Speaker", amounts: Mapping[str, Node], word: Callable[[Amounts], Clause]
) -> Clause:
    """`word` is given a number or a letter for each amount. The letters are then explained."""
    phrases = speaker.phrases
    given: dict[str, str | int] = {}
    unknown: dict[str, tuple[str, Node]] = {}
    for name, node in amounts.items():
        while isinstance(node, Local) and isinstance(meant := speaker.names.get(node.name), Node):
            node = meant
        if (number := constant(node)) is not None:
            given[name] = number
        elif isinstance(node, Local) and len(letter := speaker.words(node)) == 1:
            given[name] = Unknown(letter)
        else:
            same = next((letter for letter, other in unknown.values() if other == node), None)
            letters = speaker.variables + len(dict(unknown.values()))
            given[name] = letter = same or Unknown(phrases("variable", number=letters))
            unknown[name] = letter, node
    clause = word(given)
    used = {x: node for x, node in unknown.values() if re.search(rf"\b{x}\b", clause.words)}
    if not used:
        return clause
    (letter, node), *others = used.items()

    def at(number: int) -> Clause:
        return word(given | {name: number for name in unknown if given[name] == letter})

    if not others and (rate := _rate(node)):
        each, noun = at(rate[0]), speaker.group(rate[1]).single(speaker)
        words = phrases("for_each_counted", words=each.words, noun=noun)
    elif not others and (fork := _fork(node)):
        test, number, usual = fork
        condition = speaker.condition(test)
        words = phrases("or_instead", words=at(usual).words, number=number, condition=condition)
    else:
        meanings = [
            phrases("variable_is", variable=x, amount=speaker.words(n)) for x, n in used.items()
        ]
        words = phrases(
            "where_variable", words=clause.words, meanings=speaker.grammar.listed(meanings)
        )
        if not others:
            words = _equal_to(speaker, clause.words, letter, speaker.words(node)) or words
    return replace(clause, words=words, closed=True)


def _fork(node: Node) -> tuple[Node, int, int] | None:
    """`3 if paid else 1` as its condition and its two numbers."""
    if isinstance(node, Operation) and node.operator == "if":
        number, usual = map(constant, node.operands[1:])
        if number is not None and usual is not None:
            return node.operands[0], number, usual
    return None


def _rate(node: Node) -> tuple[int, Node] | None:
    """`2 * count(champions)` as 2 and the champions."""
    if isinstance(node, Arithmetic) and len(node.rest) == 1 and node.rest[0][0] == "*":
        for factor, count in ((node.first, node.rest[0][1]), (node.rest[0][1], node.first)):
            match constant(factor), count:
                case int(number), Function(name="count", arguments=(Node(ListOf()) as listed,)):
                    return number, listed
    return None


def _equal_to(speaker: "Speaker", words: str, letter: str, amount: str) -> str | None:
    """'deal X damage to it' as 'deal damage equal to its offense to it', if it has that shape."""
    parts = words.split(" ")
    if len(parts) < 3 or parts[1] != letter or parts.count(letter) > 1:
        return None
    start, rest = f"{parts[0]} {parts[2]}", " ".join(parts[3:])
    if rest and parts[3] not in speaker.phrases.words("words_joining_arguments"):
        return None
    if len(amount.split()) <= _SHORT_AMOUNT:
        return speaker.grammar.followed(
            speaker.phrases("equal_to", words=start, amount=amount), [rest]
        )
    return speaker.phrases("equal_to", words=speaker.grammar.followed(start, [rest]), amount=amount)
