"""Lays steps into a model: exactly where it can, and else as all that they may do, in any order."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

from tablewright.language import step_tree as steps
from tablewright.language.questions import questions_in
from tablewright.pack.faces import wording_of
from tablewright.program import tree, types
from tablewright.prover.formulas import TRUE, Formula, make, negate, variable
from tablewright.prover.model import Answer
from tablewright.prover.modelling.drafting import Cursor, Draft
from tablewright.prover.modelling.guessing import STEP, Names
from tablewright.prover.modelling.possible import Possible
from tablewright.prover.modelling.tracing import Events
from tablewright.prover.modelling.variables import is_plain
from tablewright.prover.modelling.written import cards_named, step_name


class Stepping(Draft, ABC):
    """A step gives the cursor after it, or None if play never goes on from there."""

    @abstractmethod
    def read(
        self, here: Cursor, paragraph: str | None, site: Hashable, **details: Any
    ) -> Cursor | None: ...

    @abstractmethod
    def finish(self, here: Cursor, ending: str, **details: Any) -> None: ...

    @abstractmethod
    def stir(self, here: Cursor, state: str) -> Cursor: ...

    @abstractmethod
    def loosely(self, here: Cursor, events: Events) -> Cursor: ...

    @abstractmethod
    def run(self, here: Cursor, scripts: Possible) -> Cursor | None: ...

    @abstractmethod
    def _call(self, here: Cursor, step: steps.Call, names: Names) -> Cursor | None: ...

    def call(
        self, here: Cursor, site: Hashable, lay: Callable[[Cursor], None], **details: Any
    ) -> Cursor:
        """Lay something that comes back. A call within itself shares the outer one's points."""
        outer, after = here.reading, self.point()
        if site in outer.within:
            # A `when` is read only once, so a call that comes round by way of one is laid afresh.
            site = site, sum(isinstance(s, tuple) and s[0] == "when" for s in outer.within)
        if site in outer.within:
            entry, back = outer.within[site]
            self.model.chance.add(back)
            self.edge(back, after, assumes="a reading within itself comes back")
        else:
            entry, back = self.point(), self.point()
            self.edge(back, after)
            reading = replace(outer, back=back, within={**outer.within, site: (entry, back)})
            lay(Cursor(entry, reading, here.stirred))
        self.join(here, entry, **details)
        return here.at(after)

    def block(self, here: Cursor | None, block: steps.Block, names: Names) -> Cursor | None:
        for step in block:
            if here is None:
                break
            if STEP in names and self.pack.cards:
                here = self._naming(here, step, names)
            here = self._step(here, step, names)
        return here

    def _naming(self, here: Cursor, step: steps.Step, names: Names) -> Cursor:
        """Note the cards that one of the story's own steps hands to the rules."""
        if isinstance(step, steps.If | steps.While):
            names[STEP] = None
            return here
        names[STEP] = step_name(step)
        is_whole = isinstance(step, steps.Decide | steps.Together | steps.Repeat)
        inner = () if is_whole and not step.picks else steps.walk_steps((step,))
        keys = [
            key
            for part in inner
            if isinstance(part, steps.Step)
            for card in cards_named(part)
            for key in (("named", card), ("named", card, step_name(part)))
        ]
        here = here.making((self.say.index(key), TRUE) for key in keys)
        return here.making(self.say.likely.swapping(keys))

    def _step(self, here: Cursor, step: steps.Step, names: Names) -> Cursor | None:
        match step:
            case _ if step.picks:
                pass
            case steps.Say():
                return here
            case steps.Change():
                return self._change(here, step, names)
            case steps.Let() if is_plain(step.value.type):
                return self._let(here, step, step.name, step.value.node, names)
            case steps.If():
                yes, no = self._test(here, step.condition, names)
                then = self.block(yes, step.then, dict(names))
                return self.merged((then, self.block(no, step.otherwise, dict(names))))
            case steps.While() | steps.Repeat():
                return self._loop(here, step, names)
            case steps.Decide():
                return self._decide(here, step, names)
            case steps.Choose() if step.how == "one" and not step.optional:
                if items := self.say.items(step.candidates.node, names):
                    return self._choose(here, step, items, names)
            case steps.Finish():
                self.finish(here, step.ending)
                return None
            case steps.Read() | steps.Run() | steps.Call() | steps.Together():
                return self._hand_over(here, step, names)
        return self._unfollowed(here, step, names)

    def _hand_over(self, here: Cursor, step: steps.Step, names: Names) -> Cursor | None:
        match step:
            case steps.Read(paragraph=tree.Expression(node=tree.Constant(value=paragraph))):
                return self.read(here, paragraph, step) if paragraph else here
            case steps.Read():
                if (known := self.say.rules.guess.value(step.paragraph.node, names)).is_sure:
                    return self.read(here, known.only, (step, known.only))
            case steps.Run() if not step.arguments:
                return self.run(here, self.say.rules.guess.value(step.steps.node, names))
            case steps.Together():
                end = self.block(here, step.do, dict(names))
                calls = tuple(s for s in steps.walk_steps(step.do) if isinstance(s, steps.Call))
                return (
                    end and self.loosely(end, self.say.rules.events_of(calls, names))
                    if any(self.say.rules.is_answered(call.effect) for call in calls)
                    else end
                )
            case steps.Call():
                return self._call(here, step, names)
        return self._unfollowed(here, step, names)

    def _unfollowed(self, here: Cursor, step: steps.Step, names: Names) -> Cursor:
        events = self.say.rules.events_of((step,), names)
        for part in steps.walk_steps((step,)):
            if isinstance(part, steps.Change) and isinstance(part.target.node, tree.Local):
                here = self._forget(here, part.target.node, names)
            names.pop(getattr(part, "name", None) or getattr(part, "result_name", ""), None)
        return self.loosely(here, events)

    def _forget(self, here: Cursor, local: tree.Local, names: Names) -> Cursor:
        held = names.get(local.name)
        if isinstance(held, tuple) and held[0] == "var":
            return self.assign(here, [(held[1], ("free", local, 0, 1))], local.type)
        return here

    def _test(
        self, here: Cursor, condition: tree.Expression, names: Names
    ) -> tuple[Cursor | None, Cursor | None]:
        def words(negated: bool) -> str:
            if STEP not in names:
                return ""
            return wording_of(self.pack).condition(condition, negated=negated)

        is_asked = any(questions_in((condition,)))
        test = self.say.formula(condition.node, names)
        return self.fork(here, test, words, ("if", condition) if is_asked else None)

    def _change(self, here: Cursor, step: steps.Change, names: Names) -> Cursor:
        target, say = step.target.node, self.say
        if isinstance(target, tree.State):
            here, field = self.stir(here, target.field.id), target.field
            if isinstance(field.type, types.Parts):
                return self.assign(here, say.box_updates(step, field, names), types.FLAG)
            if is_plain(field.type):
                return self.assign(here, say.updates(step, say.state(field), names), field.type)
        elif isinstance(target, tree.Local):
            held = names.get(target.name)
            if isinstance(held, tuple) and held[0] == "var":
                return self.assign(here, say.updates(step, held[1], names), target.type)
        return here

    def _let(
        self, here: Cursor, site: Hashable, name: str, value: tree.Node, names: Names
    ) -> Cursor:
        return self._hold(here, (site, name), self.say.formula(value, names), value.type, names)

    def _hold(
        self,
        here: Cursor,
        key: tuple[Hashable, str],
        value: Formula,
        type_: types.Type,
        names: Names,
    ) -> Cursor:
        index = self.say.slot(("name", *key), type_)
        names[key[1]] = variable(index)
        return self.assign(here, [(index, value)], type_)

    def _loop(self, here: Cursor, step: steps.While | steps.Repeat, names: Names) -> Cursor | None:
        own = dict(names)
        if isinstance(step, steps.Repeat):
            here = self._let(here, step, "%left", step.times.node, own)
        self.join(here, top := self.point())
        here = self.stir(here.at(top), "")
        if isinstance(step, steps.Repeat):
            left = own["%left"]
            again, done = self.fork(here, make("<=", 1, left), lambda _: "")
            again = again and again.making([(left[1], make("max", 0, make("-", left, 1)))])
        else:
            again, done = self._test(here, step.condition, own)
        if again is here:
            self.join(here, body := self.point())
            again = here.at(body)
        if end := self.block(again, step.do, own):
            self.join(end, top)
        return done

    def _decide(self, here: Cursor, step: steps.Decide, names: Names) -> Cursor | None:
        here, say, ends = self.settled(here, by_chance=step.question.by_chance), self.say, []
        guards = [
            make("and", say.optional(option.condition, names), say.affordable(option.cost, names))
            for option in step.options
        ]
        declined = TRUE if step.optional else negate(make("or", *guards))
        blocks = [(*option.cost, *option.do) for option in step.options]
        ways = zip((*guards, declined), (*blocks, step.otherwise), strict=True)
        for number, (guard, block) in enumerate(ways):
            answer = Answer(step.where, number if number < len(guards) else None)
            self.edge(here.point, point := self.point(), guard, answer=answer)
            ends.append(self.block(here.at(point), block, dict(names)))
        return self.merged(ends)

    def _choose(
        self, here: Cursor, step: steps.Choose, items: list[tuple[Formula, Formula]], names: Names
    ) -> Cursor:
        if not all(isinstance(item, int) and held == TRUE for item, held in items):
            return self._unfollowed(here, step, names)
        here, after = self.settled(here, by_chance=step.question.by_chance), self.point()
        assert isinstance(step.candidates.type, types.ListOf)
        type_ = step.candidates.type.item
        index, words = self.say.slot(("name", step, step.name), type_), list(self.say.words)
        names[step.name] = variable(index)
        for item, _ in dict.fromkeys(items):
            assert isinstance(item, int)
            value = item if type_ in (types.NUMBER, types.FLAG) else words[item]
            self.edge(here.point, after, updates=((index, item),), answer=Answer(step.where, value))
        return here.at(after)
