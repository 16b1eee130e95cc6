"""Writes steps, some of which read a verse before the rest can go on."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tablewright.exchange.twine.export import words
from tablewright.exchange.twine.export.script import BeyondTwineError
from tablewright.exchange.twine.export.shelf import Place, Reading, Shelf
from tablewright.exchange.twine.export.words import if_else, include
from tablewright.language import step_tree as steps
from tablewright.pack import journal_model as story
from tablewright.pack.model import Scenario
from tablewright.program import tree
from tablewright.source.findings import Location


class Steps(Shelf):
    def _begin(self, scenario: Scenario) -> str:
        reading = Reading(sequel=scenario.next)
        if not scenario.do:
            return self._target(scenario.start, reading)

        def write(name: str) -> str:
            here = Place(name, "", reading, {})
            return self._steps(scenario.do, here, partial(self._go, scenario.start))

        return self._passage(scenario, scenario.id, write)

    def _go(self, to: story.Goto | story.End | None, here: Place) -> str:
        return include(self._target(to, here.reading))

    def _test(self, condition: tree.Expression, here: Place) -> str:
        try:
            return self._script.code(condition.node, here.names)
        except BeyondTwineError:
            self._note(condition.where, "The reader is asked whether this holds")
            return f"confirm({words.quoted(self._wording.condition(condition))})"

    def _note(self, where: Location, outcome: str) -> None:
        if outcome not in self._noted:
            self._noted.add(outcome)
            self._report.note("twine", f"{outcome}, here and wherever Twine cannot tell.", where)

    def _later(self, here: Place, write: Callable[[Place], str]) -> str:
        """A passage for what comes next, so that more than one place can lead to it."""
        return self._passage(object(), here.name, lambda name: write(here._replace(name=name)))

    def _read(self, id_: str, back: str, here: Place) -> str:
        reading = here.reading._replace(back=back, depth=here.reading.depth + 1)
        return include(self._entry(id_, reading))

    def _watched(self, block: steps.Block, here: Place, then: Callable[[Place], str]) -> str:
        """The steps, then any `when` that they bring on, then the rest."""
        changes = (s.target.node for s in steps.walk_steps(block) if isinstance(s, steps.Change))
        changed = {node.field.id for node in changes if isinstance(node, tree.State)}
        due = [
            w for w in self._watchers if w.read.target and changed & tree.state_in([w.condition])
        ]

        def watch(place: Place) -> str:
            code = include(self._later(place, then))
            for watcher in reversed(due):
                done = self._script.flag(watcher, f"has_read_{watcher.read.written}")
                read = self._read(watcher.read.target or "", place.name, place)
                test = f"not {done} and ({self._test(watcher.condition, place)})"
                code = if_else(test, f"<<set {done} to true>>{read}", code)
            return code

        return self._steps(block, here, (lambda p: include(self._later(p, watch))) if due else then)

    def _steps(self, block: steps.Block, here: Place, then: Callable[[Place], str]) -> str:
        code: list[str] = []
        for index, step in enumerate(block):
            if isinstance(step, steps.Finish):
                return "".join(code) + self._go(story.End(step.ending, step.where), here)
            if _leaves(step):
                after = self._later(here, partial(self._steps, block[index + 1 :], then=then))
                return "".join(code) + self._detour(step, after, here)
            line, here = self._step(step, here)
            code.append(line)
        return "".join(code) + then(here)

    def _detour(self, step: steps.Step, after: str, here: Place) -> str:
        if isinstance(step, steps.If):
            arms = (
                self._steps(a, here, lambda _: include(after)) for a in (step.then, step.otherwise)
            )
            return if_else(self._test(step.condition, here), *arms)
        assert isinstance(step, steps.Read)
        assert isinstance(step.paragraph.node, tree.Constant)
        id_ = step.paragraph.node.value
        return self._read(id_, after, here) if id_ in self._pack.paragraphs else include(after)

    def _step(self, step: steps.Step, here: Place) -> tuple[str, Place]:
        script, names = self._script, here.names
        with suppress(BeyondTwineError):
            match step:
                case steps.Change():
                    return f"{script.change(step, names)}\\\n", here
                case steps.If():
                    arms = (self._steps(a, here, lambda _: "") for a in (step.then, step.otherwise))
                    return if_else(self._test(step.condition, here), *arms), here
                case steps.Choose(how="one") if step.question.by_chance:
                    value, name = (
                        script.at_random(step.candidates.node, names),
                        script.own(step, step.name),
                    )
                    return f"<<set {name} to {value}>>\\\n", here._replace(
                        names={**names, step.name: name}
                    )
        self._note(step.where, "The reader is told to do this")
        return self._text(self._wording.steps((step,)), here), here


def _leaves(step: steps.Step) -> bool:
    """Whether it may read a paragraph that it names, or end the game."""
    if isinstance(step, steps.If):
        return any(map(_leaves, (*step.then, *step.otherwise)))
    is_read = isinstance(step, steps.Read) and isinstance(step.paragraph.node, tree.Constant)
    return is_read or isinstance(step, steps.Finish)
