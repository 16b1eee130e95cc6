"""A pack's own terms and targets in words: their `says`, or else what they stand for."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.wording.trees import constant, is_local, unwrapped
from tablewright.program.tree import Get, Lambda, Named, Node, TermUse
from tablewright.program.types import FLAG
from tablewright.text.grammar import Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

# A term with more parts than this is clearer by its name than written out.
_MOST_WRITTEN_OUT = 12


class _Titled(str):
    """The words for a card, a place or a deck, from which a `says` can also get its `id`."""

    __slots__ = ("id",)
    id: str

    def get(self, name: object, otherwise: object = None) -> object:
        return self.id if name == "id" else otherwise


Mapping.register(_Titled)


def argument(speaker: "Speaker", node: Node) -> str | int | bool:
    """A value as a `says` gets it: a number or a flag as it is, and anything else in words."""
    number = constant(node)
    if number is not None:
        return number
    if node.type == FLAG and isinstance(flag := getattr(node, "value", None), bool):
        return flag
    if isinstance(node, Lambda):
        return _test(speaker, node) if node.body.type == FLAG else measure(speaker, node)
    if isinstance(named := unwrapped(node), Named):
        titled = _Titled(speaker.words(node))
        titled.id = speaker.phrases.glossary.spoken(named.id.rpartition(".")[2])
        return titled
    return speaker.words(node)


def _test(speaker: "Speaker", each: Lambda) -> str:
    """What is asked of each thing, to follow its name: 'has at least 2 health'."""
    grammar = speaker.grammar
    clause = speaker.calling(each.names[0], grammar.it).fact(each.body).clause
    if clause.subject == grammar.it:
        return grammar.agreeing(grammar.it, clause.words)
    return speaker.phrases("such_that", condition=grammar.stated(clause))


def measure(speaker: "Speaker", each: Lambda) -> str:
    """What is worked out for each thing: 'offense'."""
    if isinstance(each.body, Get) and is_local(each.body.owner, each.names[0]):
        return speaker.field_noun(each.body.field)
    return speaker.calling(each.names[0], speaker.grammar.it).words(each.body)


def said(speaker: "Speaker", use: TermUse, where: str = "", *, negated: bool = False) -> str | None:
    term = use.term
    if term.says is None:
        return None
    given = zip(term.takes, use.arguments, strict=True)
    values = {name: argument(speaker, node) for name, node in given}
    values |= {"where": where, "negated": negated}
    return speaker.phrases.render(term.says, term.source.value_at("says"), values, term.id)


def written_out(speaker: "Speaker", use: TermUse) -> tuple["Speaker", Node] | None:
    """The term's own expression, if it is short, with a speaker who knows its arguments."""
    term = use.term
    if not term.value or term.weight > _MOST_WRITTEN_OUT:
        return None
    if any(taken.about for taken in term.takes.values()):
        return None
    names: dict[str, Noun | Node] = {
        name: node if constant(node) is not None else speaker.noun(node)
        for name, node in zip(term.takes, use.arguments, strict=True)
    }
    return replace(speaker, names=names, latest=None), term.value.node
