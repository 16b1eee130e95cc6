"""Code for the operations that ask.

Play waits at the position after the one that asked, and a loaded game goes back one to ask again.
"""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from tablewright.engine.asking import Asking, Deciding, Offering
from tablewright.engine.compiler.body import Body
from tablewright.engine.compiler.flow import each, holding_triggers, leave
from tablewright.engine.compiler.unit import call
from tablewright.engine.compiler.values import affordable
from tablewright.engine.selections import ChoosingSeveral, Sharing
from tablewright.engine.story import DRAWING, Meeting, Rolling, StoryChoosing
from tablewright.engine.tile_choices import asking_for
from tablewright.program import ops
from tablewright.program.analysis import names_given
from tablewright.program.routines import Trigger
from tablewright.program.secrets import hangs_on_hidden_cards
from tablewright.program.tree import Expression
from tablewright.program.types import blank_value, item_type

#: Writes a block within the operation.
Inner = Callable[[ops.Block], None]


def ask(body: Body, asking: Asking, answers: str, position: int) -> None:
    asker, question = body.unit.constant(asking), asking.question
    if question.by_chance:
        body.add(f"if {asker}.ask_chance(state, {answers}): {body.wait(position + 1)}")
        return
    first, names = body.writer.kept(body.names())
    asked = f"{asker}.ask(state, {first}, {body.player(question.by)}, {answers})"
    body.add(f"if {asked}: {body.wait(position + 1, names)}")


def settle(body: Body, op: ops.Op | None, how: str = "settle") -> None:
    """Comes back to the same position after each trigger or paragraph that it starts."""
    position, is_watched = body.position(), bool(body.unit.program.watchers)
    if is_watched or how == "settle":
        due = f"{how}(state, names['you'])" if is_watched else "state.queue and settle(state, '')"
        starts = ["queued"] * (how == "settle") + ["paragraph"] * is_watched
        waiting = body.wait_for(op, position, *starts) if op else body.wait(position)
        body.add(f"if {body.unless_resumed(position, f'({due})', 'False')}: {waiting}")


def choose(body: Body, op: ops.Choose, inner: Inner) -> None:
    with body.span():
        if op.how == "target":
            _choose_target(body, op, inner)
        elif op.how == "one":
            _choose_one(body, op)
        else:
            asking = ChoosingSeveral(op, f"%{body.here}")
            _follow_plan(body, asking, op.candidates, op.at_least, op.at_most)


def _ask_unless_one(body: Body, op: ops.Choose, answers: str, position: int) -> None:
    with body.under(f"if len({answers}) > 1:"):
        ask(body, asking := asking_for(op), answers, position)
    if not op.question.by_chance:
        _bluff(body, asking, position, f"{answers}[0]")
    body.add(f"else: state.answer = {answers}[0]")


def _choose_one(body: Body, op: ops.Choose) -> None:
    with body.stage() as position:
        answers = body.keep(body.value(op.candidates) + (" + (None,)" if op.optional else ""))
        message = f"There is nothing to choose from: '{op.candidates.text}' is empty."
        hint = "Test it with `any` first, or add `optional: true`."
        body.add(f"if not {answers}: fail({message!r}, {hint!r})")
        _ask_unless_one(body, op, answers, position)
    blank = blank_value(item_type(op.candidates.type))
    body.position()
    body.add(f"{body.target(op.name)} = {blank!r} if state.answer is None else state.answer")


def _choose_target(body: Body, op: ops.Choose, inner: Inner) -> None:
    known = set(body.writer.names)
    answers = body.keep(body.unless_resumed(body.here, body.value(op.candidates), "True"))
    with body.under(f"if {answers}:"):
        with body.stage() as position:
            _ask_unless_one(body, op, answers, position)
        with body.stage():
            body.add(f"{body.target(op.name)} = state.answer")
        inner(op.do)
    with body.under("else:"):
        (_, blank), *others = names_given(body.unit.program, op)
        body.add(f"{body.target(op.name)} = {blank!r}")
        for name, blank in others:
            if not body.is_direct:
                body.add(f"names.setdefault({name!r}, {blank!r})")
            elif name not in known:
                body.add(f"{body.target(name)} = {blank!r}")


def _follow_plan(body: Body, asking: ChoosingSeveral | Sharing, *given: Expression | None) -> None:
    asker = body.unit.constant(asking)
    with body.stage():
        values = (body.value(value) if value else "None" for value in given)
        body.add(call(f"{asker}.begin", "names", *values))
    with body.under("") as header:
        with body.stage() as position:
            answers = body.keep(f"{asker}.open_answers(names)")
            with body.under(f"if not {answers}:"):
                if isinstance(asking, ChoosingSeveral) and not asking.question.by_chance:
                    _bluff(
                        body, asking, position, "None", given=f"if {asker}.has_run_out(names) and"
                    )
                body.add("break")
            ask(body, asking, answers, position)
        body.position()
        body.add(f"if not {asker}.take(names, state.answer): break")
        body.go_round()
    body.rewrite(header, f"while pc < {body.here}:")


def share(body: Body, op: ops.Share, inner: Inner) -> None:
    with body.span():
        sharing = Sharing(op, f"%{body.here}")
        _follow_plan(body, sharing, op.amount, op.among, op.at_least, op.at_most)
        pair, shares = f"%{body.here}.pair", f"{body.unit.constant(sharing)}.given(names)"
        with holding_triggers(body), body.span(), each(body, pair, shares):
            with body.stage():
                body.add(f"names['it'], names['share'] = names[{pair!r}]")
            inner(op.do)


def decide(body: Body, op: ops.Decide, inner: Inner, is_way: bool) -> None:
    asking = StoryChoosing(op) if is_way else Deciding(op)
    with body.span():
        with body.stage() as position:
            answers = _open_options(body, op)
            with body.under(f"if {answers}{_first_targets(body, op)}:"):
                ask(body, asking, answers + (" + (None,)" if op.optional else ""), position)
            is_put = not (is_way or op.question.by_chance)
            if is_put and hangs_on_hidden_cards(body.unit.program, op):
                _bluff(body, asking, position)
            body.add("else: state.answer = None")
        if is_way:
            with body.stage():
                body.add(
                    f"if state.settings.keep_log: {body.unit.constant(asking)}.log_choice(state)"
                )
        ends: list[int] = []
        resumed = f"{body.unit.constant(partial(bisect_right, ends))}(pc)"
        taken = body.keep(body.unless_resumed(body.position(), "state.answer", resumed))
        for number, option in enumerate(op.options):
            with body.under(f"if {taken} == {number}:"):
                if is_way:
                    tell_way(body, number + 1)
                if _offers_replacement(body, op):
                    body.add("replace_call(state.stack[-2].names)")
                inner(option.do)
            if not is_way:
                body.position()
            ends.append(body.here)
        if op.otherwise:
            with body.under(f"if {taken} in (None, {len(op.options)}):"):
                if is_way:
                    _stuck(body, position)
                else:
                    inner(op.otherwise)


def _bluff(body: Body, asking: Asking, position: int, *only: str, given: str = "elif") -> None:
    asker, player = body.unit.constant(asking), body.player(asking.question.by)
    bluff = call(f"{asker}.bluff", "state", player, *only)
    body.add(f"{given} state.settings.bluffing and {bluff}: {body.wait(position + 1)}")


def _offers_replacement(body: Body, op: ops.Decide) -> bool:
    trigger = body.unit.program.abilities.get(body.key)
    is_replacement = isinstance(trigger, Trigger) and trigger.timing == "instead_of"
    return is_replacement and op.question.names_card


def _open_options(body: Body, op: ops.Decide) -> str:
    """The numbers of those whose condition holds and whose cost can be paid."""
    if not any(option.condition or option.cost for option in op.options):
        return repr(tuple(range(len(op.options))))
    answers = body.keep("()")
    for number, option in enumerate(op.options):
        tests = [body.value(option.condition)] if option.condition else []
        tests += affordable(body.unit, body.writer, option.cost)
        body.add(f"if {' and '.join(tests) or True}: {answers} += ({number},)")
    return answers


def _first_targets(body: Body, op: ops.Decide) -> str:
    """A test for the candidates without which a `may` would come to nothing."""
    match op:
        case ops.Decide(optional=True, otherwise=(), options=(option,)) if not option.cost:
            match option.do:
                case (ops.Choose(how="target", candidates=candidates),):
                    return f" and {body.value(candidates)}"
    return ""


def tell_way(body: Body, number: int) -> None:
    body.add(f"if state.settings.observer: state.settings.observer.took({number})")


def _stuck(body: Body, position: int) -> None:
    assert body.where is not None
    leave(body, ops.Leave(body.where, "finish", "stuck"), position)


def offer(body: Body, op: ops.Offer) -> None:
    asker = body.unit.constant(Offering(op))
    with body.span():
        if op.again and op.result:
            with body.stage():
                body.add(f"{body.target(op.result)} = False")
        settle(body, op)
        with body.under("while True:"):
            with body.stage() as position:
                offered = f"{asker}.offer(state, names, {body.player(op.question.by)})"
                body.add(f"if {offered}: {body.wait(position + 1)}")
            with body.stage() as position:
                if op.result and not op.again:
                    body.add(f"{body.target(op.result)} = False")
                body.add("if state.answer is None: break")
                if op.result:
                    body.add(f"{body.target(op.result)} = True")
                body.charge(3)
                taking = call(
                    "take_action",
                    "state",
                    body.player(op.question.by),
                    "state.answer",
                    body.holding,
                )
                body.add(f"if {taking} is PARKED: {body.wait_for(op, position + 1, 'action')}")
            settle(body, op)
            body.add(f"if not {body.value(op.again)}: break" if op.again else "break")
            if op.again:
                body.position(2)
                body.go_round()


def roll(body: Body, op: ops.Roll) -> None:
    asker = body.unit.constant(Rolling(op))
    with body.stage() as position:
        body.add(f"if {asker}.throw(state): {body.wait(position + 1)}")
    position = body.position()
    total = body.keep(f"{asker}.total(state, {body.value(op.plus) if op.plus else 0})")
    for number, ((low, high), way) in enumerate(op.bands, 1):
        with body.under(f"if {low} <= {total} <= {high}:"):
            tell_way(body, number)
            leave(body, way, position)
    _stuck(body, position)


def meet(body: Body, op: ops.Meet) -> None:
    card, outcome = f"%{body.here}" if op.ways is None else "%card", op.result or "%outcome"
    asker = body.unit.constant(Meeting(op, card, outcome))
    if op.card is None:
        with body.stage() as position:
            cards = body.unit.constant(body.unit.runtime.value_named("deck", op.deck or ""))
            drawing = f"{body.unit.constant(DRAWING)}.ask_chance(state, {cards})"
            body.add(f"if {drawing}: {body.wait(position + 1)}")
    with body.stage():
        body.add(f"{body.target(card)} = {body.value(op.card) if op.card else 'state.answer'}")
    for part, starts in (("begin", "encounter"), ("conclude", "script")):
        with body.stage() as position:
            body.add(f"if {asker}.{part}(state, frame): {body.wait_for(op, position + 1, starts)}")
    settle(body, op, "watch")
    if op.ways is not None:
        position, escape = body.position(), op.ways.get("lost")
        for name, way in {**({"escaped": escape} if escape else {}), **op.ways}.items():
            with body.under(f"if names[{outcome!r}] == {name!r}:"):
                tell_way(body, list(op.ways).index(name if name in op.ways else "lost") + 1)
                leave(body, way, position)
        _stuck(body, position)
