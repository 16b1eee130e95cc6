"""Tiles in words: 'lay the top tile of the pile in the valley'."""

from typing import TYPE_CHECKING

from tablewright.language import step_tree as tree
from tablewright.program.tree import Function, Local
from tablewright.program.types import thing
from tablewright.text.grammar import Clause

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker


def lay_clause(speaker: "Speaker", step: tree.Lay) -> Clause:
    phrases, who = speaker.phrases, speaker.noun(step.by.node) if step.by else speaker.grammar.you
    tile, zone = speaker.words(Local(thing("card"), step.name)), speaker.words(step.zone.node)
    at = speaker.words(step.at.node) if step.at else ""
    clause = Clause(phrases("lay", tile=tile, zone=zone, at=at), who)
    if otherwise := speaker.told(step.otherwise):
        sentences = [speaker.grammar.ordered(clause), phrases("lay_otherwise", do=otherwise)]
        return Clause(speaker.grammar.run_on(sentences), closed=True)
    return clause


def placement(speaker: "Speaker", node: Function) -> str:
    column, row, degrees = map(speaker.words, node.arguments)
    return speaker.phrases(
        "play_placement", column=column, row=row, degrees=degrees if degrees != "0" else ""
    )
