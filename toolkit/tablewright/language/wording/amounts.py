"""Numbers that are not known until play: 'equal to its offense', 'for each', 'where X is'."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.tree import Arithmetic, Function, Local, Node
from tablewright.language.types import ListOf
from tablewright.language.wording.grammar import Clause
from tablewright.language.wording.trees import constant

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

Amounts = Mapping[str, str | int]
# Longer words than these for an amount go after what the step acts on.
_SHORT_AMOUNT = 4


def with_amounts(
    speaker: "Speaker", amounts: Mapping[str, Node], word: Callable[[Amounts], Clause]
) -> Clause:
    """`word` is given a number or a letter for each amount. The letters are then explained."""
    say = speaker.say
    given: dict[str, str | int] = {}
    unknown: dict[str, tuple[str, Node]] = {}
    for name, node in amounts.items():
        while isinstance(node, Local) and isinstance(meant := speaker.names.get(node.name), Node):
            node = meant
        if (number := constant(node)) is not None:
            given[name] = number
        elif isinstance(node, Local) and len(letter := speaker.words(node)) == 1:
            given[name] = letter
        else:
            same = next((letter for letter, other in unknown.values() if other == node), None)
            letters = speaker.variables + len(dict(unknown.values()))
            given[name] = letter = same or say("variable", number=letters)
            unknown[name] = letter, node
    clause = word(given)
    used = {x: node for x, node in unknown.values() if re.search(rf"\b{x}\b", clause.words)}
    if len(used) == 1:
        ((letter, node),) = used.items()
        if rate := _rate(node):
            each = word(given | {name: rate[0] for name in unknown if given[name] == letter})
            noun = speaker.group(rate[1]).single(speaker)
            return replace(
                each, words=say("for_each_counted", words=each.words, noun=noun), closed=True
            )
        if words := _equal_to(speaker, clause.words, letter, speaker.words(node)):
            return replace(clause, words=words, closed=True)
    for letter, node in used.items():
        words = say(
            "where_variable", words=clause.words, variable=letter, amount=speaker.words(node)
        )
        clause = replace(clause, words=words, closed=True)
    return clause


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
    if rest and parts[3] not in speaker.say.words("words_joining_arguments"):
        return None
    if len(amount.split()) <= _SHORT_AMOUNT:
        return speaker.grammar.followed(speaker.say("equal_to", words=start, amount=amount), [rest])
    return speaker.say("equal_to", words=speaker.grammar.followed(start, [rest]), amount=amount)
