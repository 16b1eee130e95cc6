"""A verse's steps. Those on statuses are run, and the rest are told in the book's words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from tablewright.language import step_tree as steps
from tablewright.lowering import lower_steps, program_of
from tablewright.pack.model import Pack
from tablewright.press.book.companion.conditions import Conditions, Test
from tablewright.press.book.companion.knowledge import with_values
from tablewright.press.book.companion.script import Script
from tablewright.program import analysis, ops, tree
from tablewright.program.companion import Link, Role
from tablewright.program.tree import Expression

Group = tuple[steps.Step, ...]


class StepLowering:
    def __init__(self, pack: Pack, script: Script) -> None:
        self._pack, self._program, self._script = pack, program_of(pack), script
        self._knowledge, self._wording = script.knowledge, script.voice.wording

    def watched(self, block: steps.Block, paid: int = 0) -> ops.Block:
        """Then each `when` that is due is read, or told of if it hangs on the group's table.

        The first `paid` steps are a cost.
        """
        if not block:
            return ()
        script, lowered = self._script, lower_steps(self._pack, block)
        changed = analysis.state_changed(analysis.following_calls(self._program, lowered))
        reminders = (
            script.say("told", [{"runs": script.voice.reminder("book_when", watcher)}])
            for variable in self._pack.state.values()
            for watcher in variable.when
            if not self._knowledge.knows(watcher.condition.node)
            and changed & analysis.state_in([watcher.condition])
        )
        done = (*self._paying(block[:paid]), *self.block(block[paid:]))
        return (*done, *reminders, ops.Watch(script.where))

    def block(self, block: steps.Block) -> ops.Block:
        done: list[ops.Op] = []
        for role, groups in groupby(self._groups(block), self._role):
            run = tuple(step for group in groups for step in group)
            if role:
                done += self._carried_out(role, run, self._wording.steps(run))
            else:
                done += (op for step in run for op in self._followed(step))
        return tuple(done)

    def open_if(
        self, conditions: Conditions, condition: Expression | None, cost: steps.Cost
    ) -> Test:
        tests = [conditions.test(condition.node)] if condition else []
        for part in cost:
            tests += self._can_pay(conditions, part)
        return conditions.joined("and", tests)

    def _can_pay(self, conditions: Conditions, part: steps.Change | steps.Call) -> Iterator[Test]:
        knowledge, (op,) = self._knowledge, lower_steps(self._pack, (part,))
        if isinstance(op, ops.Call):
            effect = self._program.effects[op.effect]
            if effect.payable and knowledge.read_by(effect.payable) and op.spread is None:
                defaults = {name: taken.default for name, taken in effect.takes.items()}
                given = {n: one.node for n, one in (defaults | {**op.arguments}).items() if one}
                yield conditions.test(with_values(effect.payable.node, given))
                return
        if knowledge.can_run((op,)):
            # The engine settles it, as one of `own_cost`.
            return
        reads = list(analysis.expressions(ops.Footprint(blocks=((op,),))))
        about = (op.footprint().writes, getattr(op, "effect", ""), *(one.node for one in reads))
        words = self._script.voice.phrases("companion_can_pay", cost=self._wording.cost((part,)))
        yield conditions.question(about, words, knowledge.read_by(*reads))

    def own_cost(self, cost: steps.Cost) -> ops.Cost:
        lowered = lower_steps(self._pack, cost)
        own = (op for op in lowered if self._knowledge.can_run((op,)))
        return tuple(op for op in own if isinstance(op, ops.Assign | ops.Call))

    def _paying(self, cost: steps.Block) -> Iterator[ops.Op]:
        for role, parts in groupby(cost, lambda part: self._role((part,))):
            run = tuple(part for part in parts if isinstance(part, steps.Change | steps.Call))
            words = self._wording.grammar.ended(self._wording.cost(run))
            yield from self._carried_out(role or "told", run, words)

    def _carried_out(self, role: Role, run: Group, words: str) -> ops.Block:
        script, lowered = self._script, lower_steps(self._pack, run)
        said = script.say(role, script.blocks(words))
        if role == "kept":
            return (*lowered, said)
        return (said, *script.marking(self._knowledge.changed_by(lowered)))

    def _groups(self, block: steps.Block) -> Iterator[Group]:
        """A step that gives a name stays with all up to the last that uses it."""
        lowered, start, end = lower_steps(self._pack, block), 0, 0
        used = [_names_in(op) for op in lowered]
        for index, op in enumerate(lowered):
            given = {name for name, _ in analysis.names_given(self._program, op)}
            end = max(end, index, *(n for n, names in enumerate(used) if names & given))
            if end == index:
                yield tuple(block[start : end + 1])
                start = end + 1

    def _role(self, group: Group) -> Role | None:
        """None for a step that must be followed into its parts."""
        lowered = lower_steps(self._pack, group)
        match lowered:
            case (ops.Enter(sort="paragraph", target=Expression(node=tree.Constant())),):
                return None
            case (ops.Leave(how="finish"),):
                return None
            case (ops.If() | ops.Decide() as op,) if self._bears_on_story(op):
                is_by_chance = isinstance(op, ops.Decide) and op.question.by_chance
                if isinstance(group[0], steps.If | steps.Decide) and not is_by_chance:
                    return None
        return "kept" if self._knowledge.can_run(lowered) else "told"

    def _bears_on_story(self, op: ops.Op) -> bool:
        reads = analysis.expressions(op.footprint())
        leads = any(isinstance(inner, ops.Enter | ops.Leave) for inner in analysis.walk((op,)))
        return leads or bool(self._knowledge.read_by(*reads) or self._knowledge.changed_by((op,)))

    def _followed(self, step: steps.Step) -> Sequence[ops.Op]:
        script = self._script
        if isinstance(step, steps.If):
            conditions = script.conditions()
            test = conditions.test(step.condition.node)
            arms = self.block(step.then), self.block(step.otherwise)
            return *script.settling(conditions, test.asking), conditions.when(test.at_worst, *arms)
        if isinstance(step, steps.Decide):
            return self._decide(step)
        (op,) = lower_steps(self._pack, (step,))
        if isinstance(op, ops.Leave):
            return [replace(op, winners=None)]
        assert isinstance(op, ops.Enter)
        assert isinstance(op.target.node, tree.Constant)
        script.links.append(Link(op.target.node.value))
        return [replace(op, by=None)]

    def _decide(self, step: steps.Decide) -> ops.Block:
        script, wording, conditions = self._script, self._wording, self._script.conditions()
        options, asking = [], list[ops.Op]()
        for option in step.options:
            test = self.open_if(conditions, option.condition, option.cost)
            asking += test.asking
            rules = f"{wording.grammar.ended(wording.cost(option.cost))} {wording.steps(option.do)}"
            own = option.text.render({}) if option.text and not option.text.names else ""
            note = script.blocks(rules) if own else ()
            label = script.line("option", script.blocks(own or rules), note=note)
            do = (*self._paying(option.cost), *self.block(option.do))
            offer = script.option(label, do, conditions.expression(test.at_worst))
            options.append(replace(offer, cost=self.own_cost(option.cost)))
        otherwise = self.block(step.otherwise)
        if step.optional:
            options.append(script.answer("play_no", otherwise))
        asked = "play_will_you" if step.optional else "play_choose_one"
        prompt = script.line("question", script.phrase(asked))
        decide = script.ask(prompt, options, () if step.optional else otherwise)
        return (*script.settling(conditions, tuple(asking), prompt), decide)


def _names_in(op: ops.Op) -> set[str]:
    reads = analysis.expressions(ops.Footprint(blocks=((op,),)))
    nodes = (node for read in reads for node in tree.walk(read.node))
    said = (inner.text.names for inner in analysis.walk((op,)) if isinstance(inner, ops.Say))
    read = {node.name for node in nodes if isinstance(node, tree.Local)}
    return read.union(analysis.names_written((op,)), *said)
