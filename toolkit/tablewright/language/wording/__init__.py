"""Puts steps, conditions, costs and abilities into words, as Markdown."""

from collections.abc import Callable, Mapping

from tablewright.language.phrases import read_phrases
from tablewright.language.rules import Ability, Rules
from tablewright.language.step_tree import Block, Cost
from tablewright.language.wording.abilities import ability_words
from tablewright.language.wording.joining import as_sentences
from tablewright.language.wording.questions import cost_clause
from tablewright.language.wording.speaker import Lookups, Speaker
from tablewright.program.tree import Expression, TermUse
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.text.grammar import Grammar, capitalised
from tablewright.text.templates import TemplateError

__all__ = ["Lookups", "Wording"]


class Wording:
    """One pack's way with words. It never raises: what goes wrong is put in `phrases.report`."""

    def __init__(self, rules: Rules, phrases: Mapping[str, YamlMap], lookups: Lookups) -> None:
        self.phrases = read_phrases(phrases, Report(), rules.glossary)
        self.grammar = Grammar(self.phrases)
        self._speaker = Speaker(rules, lookups, self.phrases, self.grammar)

    def steps(self, block: Block) -> str:
        """'Draw 2 cards, then discard a card.'"""
        return self.grammar.sentence(self.clauses(block))

    def clauses(self, block: Block) -> str:
        """The same without its first capital and its last stop, to go inside a sentence."""
        if not block:
            return ""
        return self._bounded(block[0].where, lambda s: as_sentences(s.grammar, s.clauses(block)))

    def condition(self, expression: Expression, *, negated: bool = False) -> str:
        """'you have at least 2 coins'"""
        return self._bounded(expression.where, lambda s: s.condition(expression.node, negated))

    def value(self, expression: Expression) -> str:
        """'the number of cards in your hand'"""
        return self._bounded(expression.where, lambda s: s.words(expression.node))

    def formula(self, expression: Expression) -> str:
        """As `value`, but a lone term with no words of its own is written out, however long."""
        use = expression.node
        if isinstance(use, TermUse) and not (use.term.says or use.term.takes) and use.term.value:
            return self.value(use.term.value)
        return self.value(expression)

    def cost(self, cost: Cost) -> str:
        """'Pay 2 coins'"""
        if not cost:
            return ""
        words = self._bounded(cost[0].where, lambda s: s.grammar.ordered(cost_clause(s, cost)))
        return capitalised(words)

    def ability(self, ability: Ability) -> str:
        """'When this champion takes damage, draw a card.'"""
        return self._bounded(ability.where, lambda s: ability_words(s, ability))

    def _bounded(self, where: Location, word: Callable[[Speaker], str]) -> str:
        try:
            return word(self._speaker)
        except (TemplateError, RecursionError):
            hint = "Give the step or the ability a `says` of its own."
            self.phrases.refuse(TemplateError("This is too long to put into words.", hint), where)
            return ""
