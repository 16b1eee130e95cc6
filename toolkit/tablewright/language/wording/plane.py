"""A table's functions in words: 'the enemy nearest to it'."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.signatures import PLANE_SIGNATURES
from tablewright.language.wording.facts import Fact, stating
from tablewright.language.wording.groups import Group
from tablewright.program.tree import Function, Get, Node
from tablewright.program.types import FLAG

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

_RUNS_AS = {s.runs_as or name for name, listed in PLANE_SIGNATURES.items() for s in listed}
_AREA_AT = {"middle": 0, "points_in": 0, "inside": 1}


def is_about_plane(node: Node) -> bool:
    return isinstance(node, Function) and node.name in _RUNS_AS


def spot(speaker: "Speaker", node: Node) -> str:
    """A thing's point is told as the thing."""
    is_its_point = isinstance(node, Get) and node.field.id == "@point"
    return speaker.words(node.owner if isinstance(node, Get) and is_its_point else node)


def _parts(speaker: "Speaker", node: Function) -> dict[str, str]:
    words = [spot(speaker, argument) for argument in node.arguments]
    if node.name in _AREA_AT:
        area = speaker.phrases.word(words[_AREA_AT[node.name]])
        is_definite = area.startswith(speaker.phrases("the", noun="") + " ")
        words[_AREA_AT[node.name]] = area if is_definite else speaker.phrases("the", noun=area)
    if node.name == "nearest":
        words[0] = speaker.group(node.arguments[0]).single(speaker)
    return dict(zip(("first", "second", "third"), words, strict=False))


def value(speaker: "Speaker", node: Function) -> str:
    if node.type == FLAG:
        return speaker.condition(node)
    if node.name == "near":
        return group(speaker, node).plural(speaker)
    return speaker.phrases(f"plane_{node.name}", **_parts(speaker, node))


def group(speaker: "Speaker", node: Function) -> Group:
    if node.name != "near":
        among = speaker.phrases("among", nouns=value(speaker, node))
        return Group(speaker.kind_noun(node.type), places=(among,))
    listed = speaker.group(node.arguments[0])
    return replace(
        listed, traits=(*listed.traits, speaker.phrases("plane_near", **_parts(speaker, node)))
    )


def fact(speaker: "Speaker", node: Function, negated: bool) -> Fact:
    subject = speaker.noun(node.arguments[0])
    words = speaker.grammar.either_way(f"plane_{node.name}", negated, **_parts(speaker, node))
    return stating(subject, words)


def within(speaker: "Speaker", gap: Function, number: int) -> Fact:
    """That a gap is no more than this."""
    start, end = gap.arguments
    if speaker.noun(end) == speaker.grammar.it:
        start, end = end, start
    place = speaker.phrases("plane_near", second=spot(speaker, end), third=number)
    return replace(stating(speaker.noun(start), speaker.phrases("be", what=place)), place=place)
