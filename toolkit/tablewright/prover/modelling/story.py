"""Builds the model of a pack: scenarios, paragraphs, `when` entries and the rules around them."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

from tablewright.engine.survey import everything_written, paragraph_parts
from tablewright.language import step_tree as steps
from tablewright.language import tree, types
from tablewright.pack import journal_model as story
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack, Scenario
from tablewright.prover.formulas import (
    FALSE,
    TRUE,
    Formula,
    evaluator,
    frees,
    make,
    negate,
    reads,
    variable,
)
from tablewright.prover.model import DEFEAT, OVER, START, Answer, Budget
from tablewright.prover.modelling.bounds import ANY_NUMBER
from tablewright.prover.modelling.drafting import Cursor, Reading
from tablewright.prover.modelling.guessing import Names
from tablewright.prover.modelling.loose import Loose
from tablewright.prover.modelling.possible import Possible, one
from tablewright.prover.modelling.rules import story_names
from tablewright.source import limits

_OUTCOME_WORDS = {"won": "you win {}", "lost": "you lose {}", "escaped": "you escape {}"}


class Story(Loose):
    def __init__(self, pack: Pack, budget: Budget) -> None:
        super().__init__(pack, budget)
        #: Play outside any reading, by the scenario that follows.
        self._tops = {s.next: Reading(s.next) for s in pack.scenarios.values()}
        self._entered: dict[Hashable, int] = {}
        self._waiting: deque[Callable[[], None]] = deque()
        self._watchers = [w for variable in pack.state.values() for w in variable.when]
        self._tests = [self.say.formula(w.condition.node, story_names()) for w in self._watchers]
        #: By state, the `when` entries that a change to it may bring on. Any step may bring on
        #: those under None.
        self._stirs: dict[str | None, set[int]] = {}
        for number, test in enumerate(self._tests):
            keys = [self.model.variables[index].key[1] for index in reads(test)]
            for key in [None] if frees(test) else keys:
                self._stirs.setdefault(key, set()).add(number)
        for scenario in pack.scenarios.values():
            self.edge(START, point := self.point(), cue=("start", scenario.id))
            self._begin(self._opening(Cursor(point, Reading(), frozenset())), scenario)
        while self._waiting:
            self._waiting.popleft()()

    def _opening(self, here: Cursor) -> Cursor:
        """Give state its starting values."""
        variables, start = self.model.variables, here
        for field in self.pack.rules.state.values():
            if field.start:
                target = tree.Expression(field.id, field.where, tree.State(field.type, field))
                verb: Any = "mark" if isinstance(field.type, types.Parts) else "set"
                here = self._change(here, steps.Change(field.where, verb, target, field.start), {})
        if here.point == start.point and all(isinstance(v, int) for _, v in here.updates):
            for index, value in here.updates:
                variables[index] = variables[index]._replace(start=value)  # type: ignore[arg-type]
            values = self.model.opening().values
            holding = (
                number
                for number, test in enumerate(self._tests)
                if frees(test) or evaluator(test)(values)
            )
            return Cursor(here.point, here.reading, frozenset(holding))
        return replace(here, stirred=frozenset(range(len(self._tests))))

    def _once(self, key: Hashable, here: Cursor, lay: Callable[[Cursor], None]) -> int:
        key = (key, here.reading, here.stirred)
        if key not in self._entered:
            self._entered[key] = self.point()
            self._waiting.append(partial(lay, here.at(self._entered[key])))
        return self._entered[key]

    def _begin(self, here: Cursor, scenario: Scenario) -> None:
        def lay(start: Cursor) -> None:
            self.paragraph = None
            self.homes.pop(start.point, None)
            end = self.block(start, scenario.do, story_names())
            if end:
                self._go(end, scenario.start or story.End("neutral", scenario.where))

        self.join(here, self._once(scenario, replace(here, reading=self._tops[scenario.next]), lay))

    def finish(self, here: Cursor, ending: str, **details: Any) -> None:
        sequel = self.pack.scenarios.get(here.reading.sequel or "")
        if ending != "victory" or sequel is None:
            self.join(here, DEFEAT if ending == "defeat" else OVER, **details)
            return
        self.join(here, won := self.point(), **details)
        self.edge(won, point := self.point(), cue=("next", sequel.id))
        self._begin(here.at(point), sequel)
        if self._comes_round(sequel):
            self.edge(won, OVER)

    def _comes_round(self, scenario: Scenario) -> bool:
        """Whether victories lead back to it, so that they are all the end that it has."""
        later: Scenario | None = scenario
        for _ in self.pack.scenarios:
            later = self.pack.scenarios.get(later.next or "") if later else None
            if later is scenario:
                return True
        return False

    def _go(self, here: Cursor, to: story.Goto | story.End | None, **details: Any) -> None:
        if isinstance(to, story.End) and to.ending != "back":
            self.finish(here, to.ending, **details)
        else:
            self.join(here, self._target(here, to), **details)

    def _target(self, here: Cursor, to: story.Goto | story.End | None) -> int:
        if isinstance(to, story.End):
            return here.reading.back
        return self._entry(here, to.target if to else None)

    def _entry(self, here: Cursor, id_: str | None) -> int:
        if id_ is None or id_ not in self.pack.paragraphs:
            return OVER
        if id_ not in self._returning and not here.reading.rules:
            here = replace(here, reading=self._tops[here.reading.sequel])
        entry = self._once(id_, here, partial(self._paragraph, self.pack.paragraphs[id_]))
        self.model.entries[entry] = id_
        return entry

    @cached_property
    def _returning(self) -> set[str]:
        """The paragraphs from which a reading may come back to whatever asked for it."""
        before: dict[str | None, list[str]] = {}
        pending = []
        for id_, paragraph in self.pack.paragraphs.items():
            way = paragraph.way
            for link in [way.then] if isinstance(way, story.Visit) else story.links_of(way):
                before.setdefault(link.target, []).append(id_)
            ends = [c.then for c in way.choices] if isinstance(way, story.Choices) else [way]
            if any(isinstance(end, story.End) and end.ending == "back" for end in ends):
                pending.append(id_)
        returning = set(pending)
        while pending:
            fresh = set(before.get(pending.pop(), ())) - returning
            returning |= fresh
            pending += fresh
        return returning

    def read(
        self, here: Cursor, paragraph: str | None, site: Hashable, **details: Any
    ) -> Cursor | None:
        if paragraph not in self._returning:
            self.join(here, self._entry(here, paragraph), **details)
            return None

        def lay(start: Cursor) -> None:
            self.join(start, self._entry(start, paragraph))

        return self.call(here, site, lay, **details)

    def stir(self, here: Cursor, state: str) -> Cursor:
        """With no state named, for whatever is changed outside the journal or in a loop."""
        if not self._watchers:
            return here
        names = [state] if state else self._changed_unseen
        stirred = here.stirred.union(*(self._stirs.get(name, ()) for name in names))
        return replace(here, stirred=stirred)

    @cached_property
    def _changed_unseen(self) -> set[str]:
        own = tuple(map(paragraph_parts, self.pack.paragraphs.values()))
        seen = {step for step in steps.walk_steps(own) if isinstance(step, steps.Change)}
        for step in steps.walk_steps(own):
            if isinstance(step, steps.While | steps.Repeat | steps.ForEach | steps.Share):
                seen.difference_update(steps.walk_steps(step.do))
        changes = (s for s in everything_written(self.pack) if isinstance(s, steps.Change))
        targets = (change.target.node for change in changes if change not in seen)
        return {target.field.id for target in targets if isinstance(target, tree.State)}

    def watch(self, here: Cursor | None) -> Cursor | None:
        """Read the paragraph of each `when` entry that holds for the first time."""
        if here is None:
            return None
        due = sorted(here.stirred | self._stirs.get(None, set()))
        due = [n for n in due if ("when", n) not in here.reading.within]
        if not due:
            return replace(here, stirred=frozenset())
        self.join(here, top := self.point())
        rest: Cursor | None = here.at(top)
        for place, number in enumerate(due):
            if rest is None:
                break
            watcher, done = self._watchers[number], self.say.index(("when", number))
            test = make("and", negate(variable(done)), self._tests[number])
            words = partial(self._condition_words, watcher.condition)
            now, rest = self.fork(rest, test, words, cue=("when",))
            if now:
                now = replace(now.making([(done, TRUE)]), stirred=frozenset(due[place + 1 :]))
                target = watcher.read.target
                if end := self.read(now, target, ("when", number)) if target else now:
                    self.join(end, top)
        return rest and replace(rest, stirred=frozenset())

    def _condition_words(self, condition: tree.Expression, negated: bool = False) -> str:
        return wording_of(self.pack).condition(condition, negated=negated)

    def _steps(self, here: Cursor, block: steps.Block, names: Names) -> Cursor | None:
        return self.watch(self.block(here, block, names)) if block else here

    def _paragraph(self, paragraph: story.Paragraph, start: Cursor) -> None:
        self.paragraph = self.homes[start.point] = paragraph.id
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
                    self._go(after, way.then)
            case _:
                self._go(here, way, took=took)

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
            point = self._target(here, choice.then) if is_link else self.point()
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
                self._go(end, choice.then)
        stuck = negate(make("or", *guards))
        self._stuck(here, paragraph, stuck, words=lambda: "you can meet none of its choices")

    def _choice_words(self, choice: story.StoryChoice, names: Names) -> str:
        words = []
        if choice.condition and frees(self.say.optional(choice.condition, names)):
            words.append(self._condition_words(choice.condition))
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
            return ", and ".join(self._condition_words(c, c is not own) for c in loose)

        for number, arm in enumerate(way.arms, 1):
            test = self.say.optional(arm.condition, names)
            if arm.condition and frees(test):
                loose.append(arm.condition)
                self.model.chance.add(here.point)
            guard, target = make("and", passed, test), self._target(here, arm.then)
            took = (paragraph.id, number)
            self.edge(here.point, target, guard, words=partial(words, arm.condition), took=took)
            passed = make("and", passed, negate(test))
        self._stuck(here, paragraph, passed, words=partial(words, None))

    def _roll(
        self, here: Cursor, paragraph: story.Paragraph, way: story.Roll, names: Names
    ) -> None:
        plus = self.say.formula(way.plus.node, names) if way.plus else 0
        for low, high, number in _stretches(way):
            guard = make(
                "and",
                self.say.compare(">=", plus, low - way.die) if low > ANY_NUMBER[0] else TRUE,
                self.say.compare("<", plus, high) if high < ANY_NUMBER[1] else TRUE,
            )
            details: dict[str, Any] = {
                "answer": Answer(paragraph.where, range(low, high + 1)),
                "words": lambda: "the roll comes to that",
            }
            if number:
                target = self._target(here, way.bands[number - 1][1])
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
                self._go(end, way.outcomes[way_on])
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
