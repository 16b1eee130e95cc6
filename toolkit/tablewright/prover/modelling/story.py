"""Builds the model of a pack: scenarios, paragraphs, `when` entries and the rules around them."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from tablewright.engine.survey import everything_written, paragraph_parts
from tablewright.language import step_tree as steps
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack, Scenario
from tablewright.program import tree, types
from tablewright.prover.formulas import (
    TRUE,
    evaluator,
    frees,
    make,
    negate,
    reads,
    variable,
)
from tablewright.prover.model import DEFEAT, OVER, START, Budget
from tablewright.prover.modelling.drafting import Cursor, Reading
from tablewright.prover.modelling.ways import Ways
from tablewright.prover.modelling.written import story_names
from tablewright.prover.reaching import reached_from


class Story(Ways):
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
            self.model.homes.pop(start.point, None)
            end = self.block(start, scenario.do, story_names())
            if end:
                self.go(end, scenario.start or story.End("neutral", scenario.where))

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

    def go(self, here: Cursor, to: story.Goto | story.End | None, **details: Any) -> None:
        if isinstance(to, story.End) and to.ending != "back":
            self.finish(here, to.ending, **details)
        else:
            self.join(here, self.target(here, to), **details)

    def target(self, here: Cursor, to: story.Goto | story.End | None) -> int:
        if isinstance(to, story.End):
            return here.reading.back
        return self._entry(here, to.target if to else None)

    def _entry(self, here: Cursor, id_: str | None) -> int:
        if id_ is None or id_ not in self.pack.paragraphs:
            return OVER
        if id_ not in self._returning and not here.reading.rules:
            here = replace(here, reading=self._tops[here.reading.sequel])
        entry = self._once(id_, here, partial(self.lay_paragraph, self.pack.paragraphs[id_]))
        self.model.entries[entry] = id_
        return entry

    @cached_property
    def _returning(self) -> set[str]:
        """The paragraphs from which a reading may come back to whatever asked for it."""
        before: dict[str | None, list[str]] = {}
        ending = []
        for id_, paragraph in self.pack.paragraphs.items():
            way = paragraph.way
            for link in [way.then] if isinstance(way, story.Visit) else story.links_of(way):
                before.setdefault(link.target, []).append(id_)
            ends = [c.then for c in way.choices] if isinstance(way, story.Choices) else [way]
            if any(isinstance(end, story.End) and end.ending == "back" for end in ends):
                ending.append(id_)
        return reached_from(ending, before)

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
        own: tuple[Any, ...] = tuple(map(paragraph_parts, self.pack.paragraphs.values()))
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
            words = partial(self.condition_words, watcher.condition)
            now, rest = self.fork(rest, test, words, cue=("when",))
            if now:
                now = replace(now.making([(done, TRUE)]), stirred=frozenset(due[place + 1 :]))
                target = watcher.read.target
                if end := self.read(now, target, ("when", number)) if target else now:
                    self.join(end, top)
        return rest and replace(rest, stirred=frozenset())
