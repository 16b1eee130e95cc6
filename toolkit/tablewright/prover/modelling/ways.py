"""Lays a paragraph into a model: its steps, and then its way on."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from tablewright.language import step_tree as steps
from tablewright.pack import journal_model as story
from tablewright.pack.faces import wording_of
from tablewright.program import tree, types
from tablewright.prover.formulas import (
    FALSE,
    TRUE,
    Formula,
    frees,
    make,
    negate,
)
from tablewright.prover.model import OVER, Answer
from tablewright.prover.modelling.bounds import ANY_NUMBER
from tablewright.prover.modelling.drafting import Cursor
from tablewright.prover.modelling.guessing import Names
from tablewright.prover.modelling.loose import Loose
from tablewright.prover.modelling.possible import Possible, one
from tablewright.prover.modelling.written import story_names
from tablewright.source import limits

_OUTCOME_WORDS = {"won": "you win {}", "lost": "you lose {}", "escaped": "you escape {}"}


class Ways(Loose):
    @abstractmethod
    def go(self, here: Cursor, to: story.Goto | story.End | None, **details: Any) -> None: ...

    @abstractmethod
    def target(self, here: Cursor, to: story.Goto | story.End | None) -> int:
        """The point that a link leads to."""

    def condition_words(self, condition: tree.Expression, negated: bool = False) -> str:
        return wording_of(self.pack).condition(condition, negated=negated)

    def _steps(self, here: Cursor, block: steps.Block, names: Names) -> Cursor | None:
        return self.watch(self.block(here, block, names)) if block else here

    def lay_paragraph(self, paragraph: story.Paragraph, start: Cursor) -> None:
        self.paragraph = self.model.homes[start.point] = paragraph.id
        names, way, took = story_names(), paragraph.way, (paragraph.id, 1)
        here = self._steps(start, paragraph.do, names)
        if here is None:
            return
        match way:
            case story.Choices():
                self._choices(self.settled(here), paragraph, way, names)
            case story.Branch():
                self._branch(self.settled(here), paragraph, way, names)
            case story.Roll():
                self._roll(self.settled(here, by_chance=True), paragraph, way, names)
            case story.Encounter():
                self._encounter(here, paragraph, way)
            case story.Visit():
                if after := self.read(here, way.read.target, paragraph, took=took):
                    self.go(after, way.then)
            case _:
                self.go(here, way, took=took)

    def _stuck(self, here: Cursor, paragraph: story.Paragraph, guard: Formula, **more: Any) -> None:
        if guard != FALSE:
            self.edge(here.point, OVER, guard, stuck=paragraph.id, **more)

    def _choices(
        self, here: Cursor, paragraph: story.Paragraph, way: story.Choices, names: Names
    ) -> None:
        guards, say = [], self.say
        for number, choice in enumerate(way.choices):
            guard = make(
                "and", say.optional(choice.condition, names), say.affordable(choice.cost, names)
            )
            guards.append(guard)
            is_link = isinstance(choice.then, story.Goto) and not choice.cost and not choice.do
            point = self.target(here, choice.then) if is_link else self.point()
            self.edge(
                here.point,
                point,
                guard,
                words=partial(self._choice_words, choice, names),
                took=(paragraph.id, number + 1),
                answer=Answer(paragraph.where, number),
            )
            steps_taken = (*choice.cost, *choice.do)
            if not is_link and (end := self._steps(here.at(point), steps_taken, dict(names))):
                self.go(end, choice.then)
        stuck = negate(make("or", *guards))
        self._stuck(here, paragraph, stuck, words=lambda: "you can meet none of its choices")

    def _choice_words(self, choice: story.StoryChoice, names: Names) -> str:
        words = []
        if choice.condition and frees(self.say.optional(choice.condition, names)):
            words.append(self.condition_words(choice.condition))
        if frees(self.say.affordable(choice.cost, names)):
            cost = wording_of(self.pack).cost(choice.cost)
            words.append(f"you can {cost[:1].lower()}{cost[1:]}")
        return ", and ".join(words)

    def _branch(
        self, here: Cursor, paragraph: story.Paragraph, way: story.Branch, names: Names
    ) -> None:
        passed: Formula = TRUE
        loose: list[tree.Expression] = []

        def words(own: tree.Expression | None) -> str:
            return ", and ".join(self.condition_words(c, c is not own) for c in loose)

        for number, arm in enumerate(way.arms, 1):
            test = self.say.optional(arm.condition, names)
            if arm.condition and frees(test):
                loose.append(arm.condition)
                self.model.chance.add(here.point)
            guard, target = make("and", passed, test), self.target(here, arm.then)
            took = (paragraph.id, number)
            self.edge(here.point, target, guard, words=partial(words, arm.condition), took=took)
            passed = make("and", passed, negate(test))
        self._stuck(here, paragraph, passed, words=partial(words, None))

    def _roll(
        self, here: Cursor, paragraph: story.Paragraph, way: story.Roll, names: Names
    ) -> None:
        plus = self.say.formula(way.plus.node, names) if way.plus else 0
        least, most = way.totals[0], way.totals[-1]
        for low, high, number in _stretches(way):
            guard = make(
                "and",
                self.say.compare(">=", plus, low - most) if low > ANY_NUMBER[0] else TRUE,
                self.say.compare("<=", plus, high - least) if high < ANY_NUMBER[1] else TRUE,
            )
            details: dict[str, Any] = {
                "answer": Answer(paragraph.where, range(low, high + 1)),
                "words": lambda: "the roll comes to that",
            }
            if number:
                target = self.target(here, way.bands[number - 1][1])
                self.edge(here.point, target, guard, took=(paragraph.id, number), **details)
            else:
                self._stuck(here, paragraph, guard, **details)

    def _encounter(self, here: Cursor, paragraph: story.Paragraph, way: story.Encounter) -> None:
        deck, rules = self.pack.decks.get(way.deck or ""), self.say.rules
        if deck is None or deck.draw or not deck.cards:
            self._play_out(here, paragraph, way, rules.cards_met(way))
            return
        here = self.settled(here, by_chance=True)
        for card in deck.cards:
            self.edge(
                here.point, drawn := self.point(), answer=Answer(paragraph.where, f"{card}#1")
            )
            self._play_out(here.at(drawn), paragraph, way, one(card))

    def _play_out(
        self, here: Cursor, paragraph: story.Paragraph, way: story.Encounter, cards: Possible
    ) -> None:
        rules, written = self.say.rules, list(way.outcomes)
        events, outcomes = rules.playing_out(cards, with_outcomes=False)
        known = [self.pack.cards[card] for card in cards.members if card in self.pack.cards]
        if not all(card.kind.resolved_by for card in known) or not outcomes:
            outcomes.update(written or types.OUTCOME.options)
        here = self.settled(self.loosely(here, events), by_chance=True)
        name = f"the encounter with {known[0].name}" if cards.is_sure and known else "the encounter"
        for outcome in [o for o in types.OUTCOME.options if o in outcomes]:
            way_on = "lost" if outcome == "escaped" and outcome not in written else outcome
            self.edge(
                here.point,
                point := self.point(),
                took=(paragraph.id, written.index(way_on) + 1) if way_on in written else None,
                answer=Answer(paragraph.where, outcome),
                assumes=_OUTCOME_WORDS[outcome].format(name),
            )
            end = self.watch(self.run(here.at(point), rules.outcome_steps(cards, outcome)))
            if end and way_on in written:
                self.go(end, way.outcomes[way_on])
            elif end:
                self.join(end, OVER, stuck=paragraph.id if written else None)


def _stretches(way: story.Roll) -> Iterator[tuple[int, int, int]]:
    """Every total, in stretches, each with the number of its band or 0."""
    spans = [span for span, _ in way.bands]
    cuts = sorted({cut for span in spans for cut in (span.low, span.high + 1)})
    if any(span.high == limits.NUMBER for span in spans):
        cuts.pop()
    for low, after in pairwise([ANY_NUMBER[0], *cuts, ANY_NUMBER[1] + 1]):
        yield low, after - 1, next((n for n, span in enumerate(spans, 1) if span.holds(low)), 0)
