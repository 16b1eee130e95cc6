"""Code for effects: the way in from a call, and the events around their steps.

An event that nothing in the program listens for costs nothing.
"""

from typing import Any

from tablewright.engine.catalog import Catalog
from tablewright.engine.compiler.body import Body
from tablewright.engine.compiler.operations import block
from tablewright.engine.compiler.questions import settle
from tablewright.engine.compiler.unit import Entry, Unit, call, tuple_of
from tablewright.engine.events import LISTENERS, REPLACED, WAITING
from tablewright.engine.stack import CANCELLED, RESULT
from tablewright.program import ops
from tablewright.program.analysis import walk
from tablewright.program.routines import Action, Effect
from tablewright.program.secrets import hand_triggers
from tablewright.program.types import Thing, blank_value

_MOST_NESTED_CALLS, _MOST_NESTED_BLOCKS = 24, 8
# An effect with more operations than this, its calls included, counts itself against the limit.
_MOST_UNCOUNTED = 32


class Plan:
    """Which effects run directly. One that `during` asks about or that calls itself cannot."""

    def __init__(self, catalog: Catalog) -> None:
        self._effects = catalog.program.effects
        turns = {id_ for id_, effect in self._effects.items() if effect.checkpoint}
        self.framed = turns | catalog.survey.tested
        self.counted: set[str] = set()
        #: How deep each one's direct calls go, and how many of its operations go uncounted.
        self._sizes: dict[str, tuple[int, int]] = {}
        for id_ in self._effects:
            self._size(id_, ())

    def _size(self, id_: str, within: tuple[str, ...]) -> tuple[int, int]:
        do = self._effects[id_].do
        if id_ in self._sizes or id_ in self.framed:
            return self._sizes.get(id_, (1, 1))
        if id_ in within or len(within) > _MOST_NESTED_CALLS or _depth(do) > _MOST_NESTED_BLOCKS:
            self.framed.add(id_)
            return 1, 1
        sizes = [
            self._size(op.effect, (*within, id_)) if isinstance(op, ops.Call) else (0, 1)
            for op in walk(do)
        ]
        height, weight = 1 + max((h for h, _ in sizes), default=0), sum(w for _, w in sizes) + 1
        if height > _MOST_NESTED_CALLS:
            self.framed.add(id_)
        if weight > _MOST_UNCOUNTED:
            self.counted.add(id_)
        self._sizes[id_] = 1 if id_ in self.framed else height, 1 if id_ in self.counted else weight
        return self._sizes[id_]


def _depth(do: ops.Block) -> int:
    return max((1 + _depth(inner) for op in do for inner in op.footprint().blocks), default=0)


def _heard(body: Body, effect: Effect, *timings: str) -> list[str]:
    channels = (f"{timing}:{effect.id}" for timing in timings)
    return [repr(channel) for channel in channels if channel in body.unit.survey.heard]


def _answered_from_hands(body: Body, effect: Effect, *timings: str) -> list[str]:
    secret = set(map(repr, hand_triggers(body.unit.program)))
    return [channel for channel in _heard(body, effect, *timings) if channel in secret]


def _arguments(unit: Unit, entry: Entry) -> tuple[Body, Effect, list[str]]:
    """A direct function that has begun by working out what its caller left out."""
    effect = unit.program.effects[entry[0]]
    body = Body(unit, effect.key, effect.where, is_direct=True)
    body.where = None
    parameters = [body.target(name) for name in ("you", "this", *effect.takes)]
    if effect.result:
        body.add(f"{body.target('result')} = {blank_value(effect.result.type)!r}")
    for name in entry[1]:
        default = effect.takes[name].default
        assert default is not None
        body.add(f"{body.target(name)} = {body.value(default)}")
    return body, effect, parameters


def _required(effect: Effect, omitted: tuple[str, ...]) -> list[str]:
    things = (taken for taken in effect.takes.values() if isinstance(taken.type, Thing))
    return [taken.id for taken in things if not taken.optional and taken.id not in omitted]


def call_test(unit: Unit, entry: Entry) -> str:
    body, effect, parameters = _arguments(unit, entry)
    tests = [body.value(effect.payable)] if effect.payable else []
    tests += map(body.writer.name, _required(effect, entry[1]))
    body.add(f"return {' and '.join(tests) or True}")
    return unit.define(parameters, body.lines)


def entry(unit: Unit, plan: Plan, entry: Entry) -> str:
    return unit.later(lambda: _direct(unit, plan, entry))


def _direct(unit: Unit, plan: Plan, entry: Entry) -> Any:
    """Gives the effect's result, or PARKED."""
    body, effect, parameters = _arguments(unit, entry)
    name, result = body.writer.name, body.writer.name("result") if effect.result else "None"
    if effect.needs:
        body.add(f"if not {body.value(effect.needs)}: return {result}")
    for taken in _required(effect, entry[1]):
        message = f"'{effect.id}' is given none for '{taken}': the selection is empty."
        hint = "Test that there is something first, or make that argument `optional`."
        body.add(f"if not {name(taken)}: fail({message!r}, {hint!r})")
    observer = "state.settings.observer"
    body.add(f"if {name('this')} and {observer}: {observer}.caused({name('this')})")
    if effect.id in plan.framed:
        body.add(body.wait(0))
        return unit.function(["holding", *parameters], body.lines)
    body.where = effect.where
    if effect.id in plan.counted:
        body.charge(2)
    for channel in _heard(body, effect, "before", "instead_of"):
        body.add(f"if {channel} in live: {body.wait(0)}")
    if _answered_from_hands(body, effect, "before", "instead_of"):
        body.add(f"if state.settings.bluffing: {body.wait(0)}")
    for channel in _heard(body, effect, "when"):
        body.add(f"{body.target(LISTENERS)} = live.get({channel}, ())")
    body.position(2)
    _announce(body, effect)
    block(body, effect.do)
    _end(body, effect)
    body.add(f"if state.held and not holding: {body.wait(body.here)}", f"return {result}")
    return unit.function(["holding", *parameters], body.lines)


def action_taker(unit: Unit, key: str) -> Any:
    """An action runs directly too."""
    action = unit.program.abilities[key]
    assert isinstance(action, Action)
    body = Body(unit, key, action.where, is_direct=True)
    you, this, *_ = parameters = [body.target(name) for name in ("you", "this", *action.targets)]
    if action.limit is not None:
        body.add(f"state.uses += (({key!r}, {this} or {you}),)")
    if _depth(action.do) > _MOST_NESTED_BLOCKS:
        body.add(body.wait(0))
    else:
        block(body, action.do)
    return unit.function(["holding", *parameters], body.lines)


def framed(body: Body, effect: Effect) -> tuple[int, int]:
    """Gives the positions at which its own steps begin, and at which they are over."""
    answering = _heard(body, effect, "before", "instead_of")
    with body.stage():
        if effect.checkpoint:
            body.add("state.mark_checkpoint()", "state.history = state.uses = ()")
            body.add("if state.settings.observer: state.settings.observer.began_turn(state)")
        for channel in _heard(body, effect, "when"):
            body.add(f"if {channel} in live: names[{LISTENERS!r}] = live[{channel}]")
        if answering:
            waiting = " + ".join(f"live.get({channel}, ())" for channel in answering)
            body.add(f"if waiting := {waiting}: names[{WAITING!r}] = waiting")
        if channels := _answered_from_hands(body, effect, "before", "instead_of"):
            bluff = call("bluff_before", "state", "names", *channels)
            body.add(f"if state.settings.bluffing and {bluff}: {body.wait(1)}")
    if answering:
        with body.under(f"if pc <= 1 and {WAITING!r} in names:"):
            needs = body.value(effect.needs) if effect.needs else True
            body.add(f"if answer_before(state, frame): {body.wait(1)}", "", "")
    skipping = len(body.lines) - 2
    body.position()
    _announce(body, effect)
    start = body.here
    block(body, effect.do)
    over = body.here
    if answering:
        body.rewrite(skipping, f"if {REPLACED!r} in names: pc = {over}")
        body.rewrite(skipping + 1, f"elif not {needs}: pc, names[{CANCELLED!r}] = {over}, True")
    if effect.checkpoint:
        settle(body, None)
    _end(body, effect)
    body.add("state.stack.pop()")
    if effect.result:
        body.add(f"state.stack[-1].names[{RESULT!r}] = names['result']")
    body.add("if state.held and not frame.holding: release_held(state)")
    return start, over


def _log(body: Body, effect: Effect, sort: str) -> None:
    line = call("log_template", "state", repr(sort), body.unit.constant(effect.log), body.names())
    body.add(f"if state.settings.keep_log: {line}")


def _announce(body: Body, effect: Effect) -> None:
    if effect.log and "result" not in effect.log.names:
        with body.stage():
            _log(body, effect, "turn" if effect.checkpoint else "event")


def _end(body: Body, effect: Effect) -> None:
    survey, name = body.unit.survey, body.writer.name
    with body.stage():
        with body.only_if(str(body.is_direct or f"{CANCELLED!r} not in names")):
            if effect.log and "result" in effect.log.names:
                _log(body, effect, "event")
            if effect.id in survey.counted:
                arguments = tuple_of(map(name, ("you", *effect.takes)))
                body.add(f"state.history += (({effect.id!r}, {arguments}),)")
            for channel in _answered_from_hands(body, effect, "when"):
                bluff = call("bluff_after", "state", body.names(), channel)
                body.add(f"if state.settings.bluffing: {bluff}")
            for channel in _heard(body, effect, "when"):
                then = name(LISTENERS) if body.is_direct else f"names.get({LISTENERS!r}, ())"
                capture = call("capture_after", "state", body.names(), then, "now")
                body.add(f"if (now := live.get({channel}, ())) or {then}: {capture}")
        if effect.id in survey.durations:
            body.add(f"if lasting: end_modifiers(state, until={effect.id!r})")
