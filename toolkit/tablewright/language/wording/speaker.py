"""What is known at one point in a text: the pack's words, and what each name is called by now."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from tablewright.language.rules import Rules
from tablewright.language.step_tree import Block
from tablewright.language.wording import conditions, selections, steps, values
from tablewright.language.wording.facts import Fact
from tablewright.language.wording.groups import Group
from tablewright.language.wording.joining import as_one
from tablewright.language.wording.trees import unwrapped
from tablewright.program.tree import Local, Node, Picked, walk
from tablewright.program.types import REGION, Field, ListOf, Thing, Type, Zone
from tablewright.text.grammar import Clause, Grammar, Noun, escaped
from tablewright.text.phrases import Phrases

# Past this many, a list of kinds is called by what they have in common.
_MOST_KINDS_NAMED = 2


def _one_of(type_: Type) -> Type:
    return type_.item if isinstance(type_, ListOf) else type_


@dataclass(frozen=True, slots=True)
class Lookups:
    """What only the whole pack knows."""

    #: The name of a card, by its id.
    card_name: Callable[[str], str]
    #: A paragraph's printed number, and its section's title if the number alone is not enough.
    paragraph: Callable[[str], tuple[int | str, str | None] | None]
    #: The phrase that sets off the name of a card or a status from the words around it.
    naming: str | None = None
    #: Whether a card has just one copy, so that its name alone says which is meant.
    is_unique: Callable[[str], bool] = lambda _card: False


@dataclass(frozen=True, slots=True)
class Speaker:
    rules: Rules
    lookups: Lookups
    phrases: Phrases
    grammar: Grammar
    #: What each name is called, or the value that it stands for.
    names: Mapping[str, Noun | Node] = field(default_factory=dict)
    #: The name that "it" or "them" would be taken for.
    latest: str | None = None
    #: The effect that a trigger answers.
    answering: str | None = None
    #: How many letters, such as X, stand for numbers already.
    variables: int = 0

    def calling(self, name: str, meaning: Noun | Node, *, latest: bool = False) -> Self:
        names = {**self.names, name: meaning}
        return replace(self, names=names, latest=name if latest else self.latest)

    def remembering(self, name: str, type_: Type, phrase: str = "that") -> Self:
        """Something just spoken of: 'it' until another is, and then 'that champion'."""
        noun = self.kind_noun(type_)
        if isinstance(type_, ListOf):
            those = self.phrases("those", nouns=self.phrases("plural", noun=noun))
            return self.calling(name, Noun(those, "many"), latest=True)
        if type_ == REGION:
            return self.calling(name, Noun(self.phrases("that", noun=noun)))
        if not isinstance(type_, Thing):
            return self.calling(name, Noun(self.phrases("chosen", noun=self.phrases.word(name))))
        if self.is_a(type_, "player") or self.is_a(type_, "space"):
            return self.calling(name, Noun(self.phrases("that", noun=noun)))
        return self.calling(name, Noun(self.phrases(phrase, noun=noun)), latest=True)

    def having_said(self, *nodes: Node) -> Self:
        """After words that name just one card, it is "it". After any others, none is."""
        parts = (part for node in nodes for part in walk(unwrapped(node)))
        cards = [part for part in parts if self.is_a(_one_of(part.type), "card")]
        names = {card.name if isinstance(card, Local) else None for card in cards}
        if any(isinstance(card, Picked) for card in cards) or not cards:
            return self
        return replace(self, latest=names.pop() if len(names) == 1 else None)

    def is_a(self, type_: Type, root: str) -> bool:
        kinds = self.rules.kinds
        return isinstance(type_, Thing) and all(root in kinds[k].lineage for k in type_.kinds)

    def kind_noun(self, type_: Type) -> str:
        """What one of these things is called."""
        match type_:
            case ListOf(item) | Zone(item):
                return self.kind_noun(item)
            case Thing(ids):
                kinds = [kind for kind in self.rules.kinds.values() if kind.id in ids]
                kinds = [kind for kind in kinds if ids.isdisjoint(kind.lineage[1:])]
                if len(kinds) > _MOST_KINDS_NAMED:
                    kinds = [self.rules.kinds["card"]]
                kinds.sort(key=lambda kind: "card" not in kind.lineage)
                return self.grammar.listed(
                    [escaped(self.phrases.glossary.in_sentence(kind.name)) for kind in kinds], "or"
                )
        return self.phrases("region" if type_ == REGION else "item")

    def kind_nouns(self) -> set[str]:
        return {
            escaped(self.phrases.glossary.in_sentence(kind.name))
            for kind in self.rules.kinds.values()
        }

    def field_noun(self, field: Field) -> str:
        """A name that the author gave keeps its capitals."""
        if field.id.startswith("@") and not field.id.startswith("@/"):
            return escaped(self.phrases.word(field.id[1:]))
        return escaped(
            field.name if "name" in field.source else self.phrases.glossary.in_sentence(field.name)
        )

    def proper_name(self, name: str) -> str:
        phrase = self.lookups.naming
        return self.phrases(phrase, name=escaped(name.strip())) if phrase else escaped(name)

    def noun(self, node: Node) -> Noun:
        return values.noun_of(self, node)

    def words(self, node: Node) -> str:
        return self.noun(node).text

    def group(self, node: Node) -> Group:
        return selections.group_of(self, node)

    def fact(self, node: Node, negated: bool = False) -> Fact:
        return conditions.fact_of(self, node, negated)

    def condition(self, node: Node, negated: bool = False) -> str:
        return self.grammar.stated(self.fact(node, negated).clause)

    def clauses(self, block: Block) -> list[Clause]:
        return steps.clauses_of(self, block)

    def told(self, block: Block) -> str:
        """The steps as one sentence, with no capital or stop."""
        return self.grammar.ordered(as_one(self.grammar, self.clauses(block)))
