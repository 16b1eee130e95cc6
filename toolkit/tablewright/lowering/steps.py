"""Steps as operations."""

from dataclasses import replace
from functools import partial
from typing import Any

from tablewright.language import step_tree as steps
from tablewright.lowering.sealed_choices import lower_sealed
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.program import ops
from tablewright.program.deferred import NO_WORDS, Deferred
from tablewright.program.primitives import PRIMITIVES
from tablewright.program.speech import Question
from tablewright.program.tree import Constant, Expression, Local, Picked
from tablewright.program.types import FLAG
from tablewright.source.findings import Location
from tablewright.source.spelling import label_of


def lower_steps(pack: Pack, block: steps.Block) -> ops.Block:
    return tuple([_lower(pack, step) for step in block])


def lower_plainly(pack: Pack, parts: steps.Cost) -> Any:
    """A cost, or a modifier's changes: each is one Assign or Call, with no target to choose."""
    return tuple([_operation(pack, part) for part in parts])


def phrase(pack: Pack, id_: str) -> Deferred[str]:
    return Deferred(lambda: wording_of(pack).phrases(id_))


def cost_words(pack: Pack, cost: steps.Cost) -> Deferred[str]:
    return Deferred(lambda: wording_of(pack).cost(cost)) if cost else NO_WORDS


def _step_words(pack: Pack, block: steps.Block) -> str:
    return wording_of(pack).steps(block)


def _lower(pack: Pack, step: steps.Step) -> ops.Op:
    op = _operation(pack, step)
    for target in reversed(step.picks):
        op = _targeting(pack, step.where, target, op)
    op.wording = partial(_step_words, pack, (step,))
    return op


def _targeting(pack: Pack, where: Location, target: Picked, op: ops.Op) -> ops.Choose:
    term = target.term
    question = Question(term.by, False, term.ask, term.text, _choose_named(pack, term.id))
    candidates = Expression(term.id, where, target.candidates)
    return ops.Choose(where, "target", target.name, candidates, question, term.prefer, do=(op,))


def _choose_named(pack: Pack, name: str) -> Deferred[str]:
    def words() -> str:
        phrases = wording_of(pack).phrases
        return phrases("play_choose_named", what=phrases.word(label_of(name).lower()))

    return Deferred(words)


def _operation(pack: Pack, step: steps.Step) -> ops.Op:  # noqa: C901 (a case for each step)
    where, lower = step.where, partial(lower_steps, pack)
    match step:
        case steps.Change():
            return ops.Assign(where, step.verb, step.target, step.value)
        case steps.Call():
            effect, result = step.effect.id, step.result_name if step.effect.result else None
            return ops.Call(where, effect, step.arguments, step.spread, step.by, result)
        case steps.Let():
            name = Expression(step.name, where, Local(step.value.type, step.name))
            return ops.Assign(where, "let", name, step.value)
        case steps.If():
            arm = ops.Arm(where, step.condition, lower(step.then))
            return ops.If(where, (arm,), lower(step.otherwise))
        case steps.ForEach():
            return ops.Loop(where, "each", step.items, lower(step.do), step.name)
        case steps.Repeat():
            return ops.Loop(where, "times", step.times, lower(step.do))
        case steps.While():
            return ops.Loop(where, "while", step.condition, lower(step.do))
        case steps.Phase() | steps.Lay():
            return _operation(pack, step.does)
        case steps.Together():
            return ops.Hold(where, lower(step.do))
        case steps.Modify():
            changes = lower_plainly(pack, step.changes)
            return ops.Modify(where, step.things, step.each, changes, step.until)
        case steps.Run():
            return ops.Enter(where, "script", step.steps, step.arguments, step.by)
        case steps.Read():
            return ops.Enter(where, "paragraph", step.paragraph, {}, step.by)
        case steps.Meet():
            return ops.Meet(where, step.card, None, step.result_name)
        case steps.Say():
            return ops.Say(where, step.text)
        case steps.Abort():
            return ops.Leave(where, "abort", step.effect)
        case steps.Finish():
            return ops.Leave(where, "finish", step.ending, step.winners)
        case steps.Choose():
            return _choose(pack, step)
        case steps.EveryoneChooses():
            choice = _choose(pack, step.choice)
            return lower_sealed(step.prefix, step.players, choice, lower(step.do))
        case steps.Share():
            limits = (step.at_least, step.at_most)
            return ops.Share(where, step.amount, step.among, step.question, *limits, lower(step.do))
        case steps.Decide():
            return decide(pack, step)
        case steps.Offer():
            question = replace(step.question, prompt=phrase(pack, "play_what"))
            rest = (step.pass_label, step.result_name, step.again)
            return ops.Offer(where, step.menus, question, *rest)
    assert isinstance(step, steps.Act)
    switches = dict.fromkeys(step.switches, Expression("true", where, Constant(FLAG, True)))
    return ops.Act(where, step.verb, {**step.arguments, **switches}, step.result_name)


def _choose(pack: Pack, step: steps.Choose) -> ops.Choose:
    prompt = phrase(pack, "play_next") if step.how == "order" else _choose_named(pack, step.name)
    question = replace(step.question, prompt=prompt)
    rest = (step.prefer, step.optional, step.at_least, step.at_most)
    return ops.Choose(step.where, step.how, step.name, step.candidates, question, *rest)


def decide(pack: Pack, step: steps.Decide, reminder: Deferred[str] | None = None) -> ops.Decide:
    """`reminder` says what a trigger does, in place of a question."""
    prompt = reminder or phrase(pack, "play_will_you" if step.optional else "play_choose_one")
    question = replace(step.question, prompt=prompt, names_card=reminder is not None)
    is_yes = step.optional and bool(step.question.ask or reminder)
    options = tuple(_option(pack, option, is_yes) for option in step.options)
    otherwise = lower_steps(pack, step.otherwise)
    return ops.Decide(step.where, options, question, step.optional, otherwise)


def _option(pack: Pack, option: steps.Option, is_yes: bool) -> ops.Option:
    cost, do = lower_plainly(pack, option.cost), lower_steps(pack, (*option.cost, *option.do))
    price = cost_words(pack, option.cost)
    words = Deferred(lambda: ": ".join(filter(None, (price(), _step_words(pack, option.do)))))
    words = NO_WORDS if option.text else phrase(pack, "play_yes") if is_yes else words
    label = (option.text, words, price)
    return ops.Option(option.where, option.id, option.condition, cost, do, option.prefer, *label)


def outline(written: tuple[Any, ...]) -> Deferred[str]:
    """Saves hold a digest of these words, so what an unchanged step gives here must not change."""

    def line(part: steps.Step | Expression) -> str:
        if isinstance(part, Expression):
            return " ".join(part.text.split())
        if isinstance(part, steps.Act):
            result = part.result_name if PRIMITIVES[part.verb].gives else ""
            return f"{part.verb.capitalize()} {result}"
        name = part.effect.id if isinstance(part, steps.Call) else getattr(part, "name", "")
        return f"{type(part).__name__} {name}"

    return Deferred(lambda: "".join(f"\n{line(part)}" for part in steps.walk_steps(written)))
