"""Lays steps into a model: exactly where it can, and else as all that they may do, in any order.

Each gives the cursor after it, or None if play never goes on from there.
"""

from dataclasses import replace
from typing import assert_never

from tablewright.program import ops, tree, types
from tablewright.program.analysis import cards_named, footprints, names_written
from tablewright.prover.formulas import TRUE, frees, make, negate, variable
from tablewright.prover.model import Answer
from tablewright.prover.modelling import inlining
from tablewright.prover.modelling.context import ModellingContext
from tablewright.prover.modelling.graph import Cursor
from tablewright.prover.modelling.loose import lay_loosely
from tablewright.prover.modelling.naming import STEP, Names, step_name, story_names
from tablewright.prover.modelling.possible import Possible
from tablewright.prover.modelling.variables import is_plain


def lay_block(
    context: ModellingContext, here: Cursor | None, block: ops.Block, names: Names
) -> Cursor | None:
    for op in block:
        if here is None:
            break
        if STEP in names and context.program.cards:
            here = _naming(context, here, op, names)
        here = _op(context, here, op, names)
    return here


def lay_scripts(context: ModellingContext, here: Cursor, scripts: Possible) -> Cursor:
    if scripts.is_sure and scripts.only[0] in context.tracer.calls.story_scripts:
        return lay_script(context, here, *scripts.only)
    return lay_loosely(context, here, context.tracer.running(scripts), lay_script)


def lay_script(context: ModellingContext, here: Cursor, key: str, card: str) -> Cursor:
    def lay(start: Cursor) -> None:
        if end := lay_block(context, start, context.program.scripts[key].do, story_names(card)):
            context.graph.join(end, start.reading.back)

    return context.watchers.stir(context.links.call(here, key, lay))


def _naming(context: ModellingContext, here: Cursor, op: ops.Op, names: Names) -> Cursor:
    """Note the cards that one of the story's own steps hands to the rules."""
    names[STEP] = step_name(op)
    is_repeat = isinstance(op, ops.Loop) and op.how == "times"
    if names[STEP] is None or is_repeat or isinstance(op, ops.Decide | ops.Hold):
        return here  # Its own steps are laid one by one.
    keys = [
        key
        for part, footprint in footprints((op,))
        for card in cards_named(footprint)
        for key in (("named", card), ("named", card, step_name(part)))
        if None not in key
    ]
    here = here.making((context.variables.index(key), TRUE) for key in keys)
    return here.making(context.likely.swapping(keys))


def _op(context: ModellingContext, here: Cursor, op: ops.Op, names: Names) -> Cursor | None:
    match op:
        case ops.Say():
            return here
        case ops.Assign():
            return _assign(context, here, op, names)
        case ops.If():
            return _branch(context, here, op, names)
        case ops.Loop(how="while" | "times"):
            return _loop(context, here, op, names)
        case ops.Decide():
            return _decide(context, here, op, names)
        case ops.Choose(how="one", optional=False):
            return _choose(context, here, op, names)
        case ops.Call():
            return _call(context, here, op, names)
        case ops.Enter():
            return _enter(context, here, op, names)
        case ops.Hold():
            return _hold(context, here, op, names)
        case ops.Watch():
            return context.watchers.watch(here)
        case ops.Leave(how="finish" | "goto" | "back"):
            context.links.leave(here, op)
            return None
        case (
            ops.Act() | ops.Modify() | ops.Loop() | ops.Choose() | ops.Share() | ops.Offer()
            | ops.Meet() | ops.Roll() | ops.Leave()
        ):  # fmt: skip
            return _unfollowed(context, here, op, names)
        case _:
            assert_never(op)


def _unfollowed(context: ModellingContext, here: Cursor, op: ops.Op, names: Names) -> Cursor:
    events = context.tracer.events_of((op,), names)
    for part, footprint in footprints((op,)):
        for name in (write.key for write in footprint.writes if write.sort == "name"):
            if not isinstance(part, ops.Assign) or part.verb == "let":
                names.pop(name, None)
            elif (index := _variable_of(names, name)) is not None:
                anything = ("free", part.target.node, 0, 1)
                here = context.graph.assign(here, [(index, anything)], part.target.type)
    return lay_loosely(context, here, events, lay_script)


def _testing(
    context: ModellingContext, here: Cursor, op: ops.Assign | ops.Call, names: Names
) -> Cursor:
    """For a step that is followed, though the cards that it picks by their conditions are not."""
    return lay_loosely(context, here, context.tracer.tests_of(op, names), lay_script)


def _variable_of(names: Names, name: str) -> int | None:
    held = names.get(name)
    return held[1] if isinstance(held, tuple) and held[0] == "var" else None


def _assign(context: ModellingContext, here: Cursor, op: ops.Assign, names: Names) -> Cursor:
    graph, translator = context.graph, context.translator
    match op.target.node:
        case tree.State(field=field):
            here = context.watchers.stir(here, field.id)
            if isinstance(field.type, types.Parts):
                return graph.assign(here, translator.box_updates(op, field, names), types.FLAG)
            if field.id in context.variables.kept:
                card = translator.kept_cards.value(field.id, op.value.node, names)
                here = _testing(context, here, op, names)
                return graph.assign(here, [(context.variables.state(field), card)], field.type)
            index = context.variables.state(field) if is_plain(field.type) else None
        case tree.Local(type_, name) if op.verb == "let":
            if not is_plain(type_):
                return _unfollowed(context, here, op, names)
            return graph.hold(
                here, op, name, translator.formula(op.value.node, names), type_, names
            )
        case tree.Local(name=name):
            index = _variable_of(names, name)
        case _:
            index = None
    if index is None:
        return _testing(context, here, op, names)
    return graph.assign(here, translator.updates(op, index, names), op.target.type)


def _test(
    context: ModellingContext, here: Cursor, condition: tree.Expression | None, names: Names
) -> tuple[Cursor | None, Cursor | None]:
    if condition is None:
        return here, None

    def words(negated: bool) -> str:
        return context.wording(condition, negated) if STEP in names else ""

    is_asked = any(map(tree.question_of, tree.walk(condition.node)))
    test = context.translator.formula(condition.node, names)
    return context.graph.fork(here, test, words, ("if", condition) if is_asked else None)


def _branch(context: ModellingContext, here: Cursor, op: ops.If, names: Names) -> Cursor | None:
    rest: Cursor | None = here
    ends = []
    for arm in op.arms:
        if rest:
            taken, rest = _test(context, rest, arm.condition, names)
            ends.append(lay_block(context, taken, arm.do, dict(names)))
    return context.graph.merged((*ends, lay_block(context, rest, op.otherwise, dict(names))))


def _loop(context: ModellingContext, here: Cursor, op: ops.Loop, names: Names) -> Cursor | None:
    graph, own = context.graph, dict(names)
    if op.how == "times":
        times = context.translator.formula(op.over.node, own)
        here = graph.hold(here, op, "%left", times, types.NUMBER, own)
    graph.join(here, top := graph.point())
    here = context.watchers.stir(here.at(top))
    if op.how == "times":
        left = own["%left"]
        again, done = graph.fork(here, make("<=", 1, left), lambda _: "")
        again = again and again.making([(left[1], make("max", 0, make("-", left, 1)))])
    else:
        again, done = _test(context, here, op.over, own)
    if again is here:
        graph.join(here, body := graph.point())
        again = here.at(body)
    if end := lay_block(context, again, op.do, own):
        graph.join(end, top)
    return done


def _decide(context: ModellingContext, here: Cursor, op: ops.Decide, names: Names) -> Cursor | None:
    graph, ends = context.graph, []
    here = graph.settled(here, by_chance=op.question.by_chance)
    guards = [context.translator.is_open(option, names) for option in op.options]
    declined = TRUE if op.optional else negate(make("or", *guards))
    for number, (guard, block) in enumerate(
        zip((*guards, declined), op.footprint().blocks, strict=True)
    ):
        answer = Answer(op.where, number if number < len(guards) else None)
        graph.edge(here.point, point := graph.point(), guard, answer=answer)
        ends.append(lay_block(context, here.at(point), block, dict(names)))
    return graph.merged(ends)


def _choose(context: ModellingContext, here: Cursor, op: ops.Choose, names: Names) -> Cursor:
    graph, items = context.graph, context.translator.items(op.candidates.node, names)
    if not items or not all(isinstance(item, int) and held == TRUE for item, held in items):
        return _unfollowed(context, here, op, names)
    here, after = graph.settled(here, by_chance=op.question.by_chance), graph.point()
    type_ = types.item_type(op.candidates.type)
    index, words = graph.slot(here, op, op.name, type_), list(context.variables.words)
    names[op.name] = variable(index)
    for item, _ in dict.fromkeys(items):
        assert isinstance(item, int)
        value = item if type_ in (types.NUMBER, types.FLAG) else words[item]
        graph.edge(here.point, after, updates=((index, item),), answer=Answer(op.where, value))
    return here.at(after)


def _enter(context: ModellingContext, here: Cursor, op: ops.Enter, names: Names) -> Cursor | None:
    target = context.tracer.values.value(op.target.node, names)
    if op.sort == "script" and target.is_sure and not op.arguments:
        return lay_scripts(context, here, target)
    if op.sort == "paragraph" and target.is_sure:
        return context.links.read(here, target.only, (op, target.only))
    return _unfollowed(context, here, op, names)


def _hold(context: ModellingContext, here: Cursor, op: ops.Hold, names: Names) -> Cursor | None:
    end = lay_block(context, here, op.do, dict(names))
    events = context.tracer.held_back(op.do)
    return end and lay_loosely(context, end, events, lay_script)


def _call(context: ModellingContext, here: Cursor, op: ops.Call, names: Names) -> Cursor | None:
    events, own = context.tracer.events_of((op,), names), context.translator.arguments(op, names)
    named = cards_named(op.footprint()) if STEP in names else ()
    brought = [card for card in named if ("put", card) in events]
    boxed = [card for card in named if ("box", card) in events and card not in brought]
    here = here.making(context.likely.putting(brought, away=False))
    if inlining.is_worth_inlining(context, here, op, own, events):
        here = _testing(context, here, op, names)
        names.pop(op.result or "", None)
        return _inline(context, here, op, own, boxed)
    here = _unfollowed(context, here, op, names).making(context.likely.putting(boxed, away=True))
    for card in boxed:
        here = inlining.lay_loss(context, here, card)
    return here


def _inline(
    context: ModellingContext, here: Cursor, op: ops.Call, own: Names, boxed: list[str]
) -> Cursor | None:
    effect, outer = context.program.effects[op.effect], here.reading
    for name, taken in effect.takes.items():
        if is_plain(taken.type) and frees(own[name]):
            del own[name]
        elif is_plain(taken.type):
            here = context.graph.hold(here, op, name, own[name], taken.type, own)
    for name in names_written(effect.do):
        if isinstance(own.get(name), Possible):
            del own[name]
    yes, no = _test(context, here, effect.needs, own)
    away = context.likely.putting(boxed, away=True)
    if yes:
        inside = replace(outer, within={**outer.within, effect: (0, 0)})
        yes = replace(yes.making(away), reading=inside)
    end = lay_block(context, yes, effect.do, own)
    return context.graph.merged((end and replace(end, reading=outer), no and no.making(away)))
