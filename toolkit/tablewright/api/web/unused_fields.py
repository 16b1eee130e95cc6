"""A web build leaves out what is written on cards for the author alone, such as a notes column."""

import re
from dataclasses import replace

from tablewright.program import analysis, storage, tree
from tablewright.program.deferred import Deferred
from tablewright.program.maps import BASE_SIZE
from tablewright.program.model import Card, Program
from tablewright.program.types import Choice

_CODE = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)


def without_unused_fields(program: Program) -> Program:
    """What only a layout uses goes too, since the faces are already drawn."""
    used, shown = _named_by_rules(program), program.displays[True]().kinds
    for source in storage.templates_in(program):
        used.update(re.findall(r"\w+", " ".join(_CODE.findall(source))))

    def stripped(card: Card) -> Card:
        kept = used.union(card.personal, (one.id for one in shown[card.kind.id].shows))
        unused = {id_ for id_, field in card.kind.fields.items() if field.printed} - kept
        words = card.words()
        worded = {key: value for key, value in words.fields.items() if key not in unused}
        return replace(
            card,
            printed={key: value for key, value in card.printed.items() if key not in unused},
            words=Deferred(lambda: words._replace(fields=worded)),
        )

    return replace(program, cards={id_: stripped(card) for id_, card in program.cards.items()})


def _named_by_rules(program: Program) -> set[str]:
    """With those that `hides_while` tests, and the one that the engine itself knows."""
    named = {BASE_SIZE}
    for node in analysis.nodes_in(analysis.expressions(analysis.whole(program))):
        if isinstance(node, tree.Get):
            named.add(node.field.id)
        elif isinstance(node, tree.Index) and isinstance(node.key.type, Choice):
            named.update(node.key.type.options)
    displays = program.displays[True]().kinds.values()
    return named | {test.id for display in displays for test, _ in display.hidden}
