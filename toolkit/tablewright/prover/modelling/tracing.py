"""Follows operations loosely, noting what they may do and what may come into each field and zone.

Everything that can run is followed again and again, until nothing more can come into the store.
Paragraphs and the story's scripts are noted and not entered, for the model follows them exactly.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar, assert_never

from tablewright.program import ops, tree, types
from tablewright.program.analysis import cards_named, following_calls
from tablewright.program.model import Program
from tablewright.program.routines import Action, Effect, Modifier, Trigger
from tablewright.prover.modelling import writes
from tablewright.prover.modelling.abstract_values import ALWAYS, Evaluator
from tablewright.prover.modelling.call_graph import call_graph
from tablewright.prover.modelling.naming import STEP, YOU, Names, step_name, story_names
from tablewright.prover.modelling.possible import (
    NO_TOKENS,
    NONE,
    Events,
    Possible,
    Tokens,
    among,
    either,
    gather,
    one,
    shared,
)
from tablewright.prover.modelling.store import Store, is_followed
from tablewright.prover.modelling.value_flow import ValueFlow

Answer = TypeVar("Answer")

_LEAVING = {"finish": "end", "abort": "abort", "goto": "read", "back": "back"}


class Tracer:
    """Once made, it has filled in `flow`, and can say what any steps may do."""

    def __init__(self, program: Program) -> None:
        self.program, self.calls = program, call_graph(program)
        self._store = Store(program)
        self.flow = ValueFlow(self._store)
        self.values = Evaluator(self._store, lambda key: self._note(("test", key)))
        self._events: Events = {}
        self._queued: Events = {}
        #: What each call does and gives, those followed in this round, and for those that are
        #: being followed, whether each has met itself.
        self._summaries: dict[Hashable, tuple[Events, Possible]] = {}
        self._done: dict[Hashable, None] = {}
        self._open: dict[Hashable, bool] = {}
        self._running: list[Effect] = []
        #: Whether a call from within itself saw less than is now known, so must be seen again.
        self._is_stale = False
        self._store.has_changed = True
        while self._store.has_changed or self._is_stale:
            self._store.has_changed = self._is_stale = False
            self._round()

    def _round(self) -> None:
        program, flow = self.program, self.flow
        for found in (self._done, flow.closers, flow.put_away, flow.taken):
            found.clear()
        for scenario in program.scenarios.values():
            self._block(scenario.do, story_names())
        for paragraph in program.paragraphs.values():
            self._block(paragraph.do, names := story_names())
            if isinstance(way := paragraph.way[0], ops.Meet):
                self._meet(self.cards_met(way, story_names()))
            for block in way.footprint().blocks:
                self._block(block, dict(names))
        for key, card in list(flow.scripts_run):
            self._block(program.scripts[key].do, story_names(card))
        for ability in program.abilities.values():
            if isinstance(ability, Modifier):
                self._block(ability.changes, {})
        flow.is_cut_short = any(event[0] == "abort" for event in self._events)

    def events_of(self, block: ops.Block, names: Names) -> Events:
        return self._ask(lambda: self._block(block, dict(names)))[0]

    def playing_out(self, cards: Possible) -> tuple[Events, set[str]]:
        """What the rules may do in an encounter, and how they may end it."""
        return self._ask(partial(self._resolve, cards))

    def running(self, scripts: Possible) -> Events:
        return self._ask(partial(self._run, scripts, {}))[0]

    def tests_of(self, op: ops.Assign | ops.Call, names: Names) -> Events:
        """The conditions on cards that a step looks at before it does anything."""
        with self._apart() as events:
            if isinstance(op, ops.Assign):
                self.values.value(op.value.node, names)
            else:
                self._as_needed(self.program.effects[op.effect], self.arguments(op, names))
        return events

    def held_back(self, block: ops.Block) -> Events:
        """What the triggers may do that these steps set off."""
        entering = [op for op in following_calls(self.program, block) if op.footprint().enters]
        called = [op.effect for op in entering if isinstance(op, ops.Call)]
        events: Events = {}
        for effect in called if len(called) == len(entering) else self.calls.triggers:
            gather(events, self._summaries.get(effect, ({}, NONE))[0])
        return events

    def _ask(self, follow: Callable[[], Answer]) -> tuple[Events, Answer]:
        known = len(self._done)
        while True:
            self._is_stale = False
            with self._apart() as events:
                answer = follow()
            if not self._is_stale:
                return events, answer
            while len(self._done) > known:
                self._done.popitem()

    def cards_met(self, op: ops.Meet, names: Names) -> Possible:
        if op.card:
            return self.values.value(op.card.node, names)
        return among(self.program.decks[op.deck or ""].cards)

    def outcome_steps(self, cards: Possible, outcome: str) -> Possible:
        own = self.values.field(cards, f"@{outcome}", types.Steps({}))
        return own if own.members else self.values.field(cards, outcome, types.Steps({}))

    def arguments(self, call: ops.Call, names: Names) -> Names:
        own = {"you": YOU} | ({"this": names["this"]} if "this" in names else {})
        for name, taken in self.program.effects[call.effect].takes.items():
            if is_followed(taken.type):
                given = call.arguments.get(name, taken.default)
                scope = names if name in call.arguments else own
                own[name] = self.values.value(given.node, scope) if given else NONE
        return own

    def _note(self, event: tuple[Any, ...], tokens: Tokens = NO_TOKENS) -> None:
        gather(self._events, {event: tokens})

    @contextmanager
    def _apart(self) -> Iterator[Events]:
        outer, self._events = self._events, {}
        yield self._events
        self._events = outer

    def _block(self, block: ops.Block, names: Names) -> None:
        for op in block:
            if STEP in names:
                names[STEP] = step_name(op)
            self._op(op, names)

    def _loop(self, block: ops.Block, names: Names) -> None:
        while True:
            before = _keys_of(names)
            self._block(block, names)
            if before.items() <= _keys_of(names).items():
                return

    def _op(self, op: ops.Op, names: Names) -> None:  # noqa: C901 (a case for each operation)
        value = self.values.value
        match op:
            case ops.Assign():
                self._assign(op, names)
            case ops.Act():
                gather(self._events, writes.act(self.flow, self.values, op, names))
                names.pop(op.result or "", None)
            case ops.Call():
                self._call_step(op, names)
            case ops.If():
                self._branch(op, names)
            case ops.Choose(how="target") | ops.Modify() | ops.Decide() | ops.Roll() | ops.Say():
                for block in op.footprint().blocks:
                    self._block(block, names)
            case ops.Choose():
                _widen(names, op.name, value(op.candidates.node, names).unsure())
            case ops.Loop(how="each"):
                if (items := value(op.over.node, names)).members:
                    _widen(names, op.name, items.unsure())
                    self._loop(op.do, names)
            case ops.Share():
                _widen(names, "it", value(op.among.node, names).unsure())
                self._loop(op.do, names)
            case ops.Loop() | ops.Hold():
                self._loop(op.do, names)
            case ops.Offer():
                for menu in op.menus:
                    actions = self.calls.actions.get(menu, ())
                    self._once(("menu", menu), partial(self._answer, actions, {}))
                self._settle()
            case ops.Enter(sort="script"):
                given = {name: value(e.node, names) for name, e in op.arguments.items()}
                self._run(value(op.target.node, names), given)
            case ops.Enter():
                for paragraph, tokens in value(op.target.node, names).members.items():
                    self._note(("read", paragraph), tokens)
            case ops.Meet():
                self._meet(self.cards_met(op, names))
                self._note(("watch",))
                self._block(tuple((op.ways or {}).values()), names)
            case ops.Watch():
                self._note(("watch",))
            case ops.Leave():
                self._note((_LEAVING[op.how], op.to))
            case _:
                assert_never(op)

    def _assign(self, op: ops.Assign, names: Names) -> None:
        place = tree.place_of(op.target.node)
        if not isinstance(place, tree.Local):
            gather(self._events, writes.assign(self.flow, self.values, op, names))
        elif op.verb == "let" or place.name in names:
            value = self.values.value(op.value.node, names)
            _widen(names, place.name, value if op.verb == "let" else value.unsure())

    def _branch(self, op: ops.If, names: Names) -> None:
        for arm in op.arms:
            truth = self.values.truth(arm.condition.node, names) if arm.condition else ALWAYS
            if truth.needs is not None:
                self._block(arm.do, names)
            if not truth.may_fail:
                return
        self._block(op.otherwise, names)

    def _settle(self) -> None:
        gather(self._events, self._queued)
        self._note(("watch",))

    def _call_step(self, op: ops.Call, names: Names) -> None:
        with self._apart() as events:
            result = self._call(self.program.effects[op.effect], self.arguments(op, names))
        gather(self._events, events)
        if op.result:
            _widen(names, op.result, result)
        for card in (event[1] for event in events if event[0] == "box") if STEP in names else ():
            is_meant = ("put", card) not in events and card in cards_named(op.footprint())
            (self.flow.put_away if is_meant else self.flow.taken).add(card)

    def _call(self, effect: Effect, names: Names) -> Possible:
        if effect.id not in self.calls.about_this:
            names.pop("this", None)
        key = (effect.id, *_keys_of(names).items())
        return self._once(key, lambda: self._carry_out(effect, names), effect.id)

    def _once(
        self, key: Hashable, follow: Callable[[], Possible | None], effect: str = ""
    ) -> Possible:
        """Follow something once in each round, and note what it does each time that it is met."""
        events, result = self._summaries.setdefault(key, ({}, NONE))
        if key not in self._done:
            self._done[key] = None
            self._open[key] = False
            with self._apart() as found:
                new = either((result, follow() or NONE))
            found.pop(("abort", effect), None)
            has_grown = gather(events, found) or new.key != result.key
            self._is_stale |= self._open.pop(key) and has_grown
            self._summaries[key], result = (events, new), new
        elif key in self._open:
            self._open[key] = True
        gather(self._events, events)
        return result

    def _as_needed(self, effect: Effect, names: Names) -> Names | None:
        return self.values.narrowed(names, effect.needs.node) if effect.needs else names

    def _carry_out(self, effect: Effect, names: Names) -> Possible:
        if (needed := self._as_needed(effect, names)) is None:
            return NONE
        own = dict(needed) | ({"result": NONE} if effect.result else {})
        if effect.id in self.calls.triggers:
            self._trigger(effect, own)
        self._running.append(effect)
        self._block(effect.do, own)
        self._running.pop()
        if effect.checkpoint:
            self._settle()
        return own.get("result", NONE)

    def _trigger(self, effect: Effect, call: Names) -> None:
        """Triggers are followed once for all calls of an effect, and may change its arguments."""
        store, places = self._store, {n: f"!{effect.id}.{n}" for n in effect.takes if n in call}
        for name, place in places.items():
            store.add(place, call[name].members)
        given = {name: Possible(dict(store.stored[place])) for name, place in places.items()}
        self._once(effect.id, partial(self._answer, self.calls.triggers[effect.id], given))
        for name in self.calls.reassigned.get(effect.id, set()) & call.keys():
            field = effect.takes.get(name) or effect.result
            call[name] = store.anything(field.type) if field else NONE

    def _answer(
        self, abilities: Sequence[tuple[Trigger | Action, str | None]], call: Names
    ) -> None:
        """Follow the triggers on an effect, or the actions of a menu."""
        for ability, holder in abilities:
            present = self._presence(ability, holder) if holder else NO_TOKENS
            if present is None or (names := self._names_for(ability, holder, call)) is None:
                continue
            with self._apart() as events:
                self._block(ability.do, dict(names))
            if isinstance(ability, Trigger) and ability.queued:
                self._store.has_changed |= gather(self._queued, events, present)
            gather(self._events, events, present)

    def _names_for(
        self, ability: Trigger | Action, holder: str | None, call: Names
    ) -> Names | None:
        names = call | {"you": YOU} | ({"this": one(holder)} if holder else {})
        if isinstance(ability, Action):
            for name, source in ability.targets.items():
                names[name] = self.values.value(source.node, names).unsure()
            for condition in ability.conditions:
                if (narrowed := self.values.narrowed(names, condition.node)) is None:
                    return None
                names = narrowed
        return names

    def _presence(self, ability: Trigger | Action, holder: str) -> Tokens | None:
        """What must have happened for a card to lie where its ability works."""
        zones = ability.zones or [z.id for z in self.program.zones.values() if z.in_play]
        return shared(self._store.stored.get(f"/{zone}", {}).get(holder) for zone in zones)

    def _run(self, scripts: Possible, given: Names) -> None:
        for member, tokens in scripts.members.items():
            if not member:
                continue
            key, card = member
            if key in self.calls.story_scripts:
                self._note(("run", key, card), tokens)
                self._store.has_changed |= member not in self.flow.scripts_run
                self.flow.scripts_run[member] = None
                if self._running and len(self._running[-1].takes) == 1:
                    self.flow.runners.setdefault(key, self._running[-1])
            else:
                names = {"you": YOU} | given | ({"this": one(card)} if card else {})
                follow = partial(self._block, self.program.scripts[key].do, names)
                with self._apart() as events:
                    self._once((member, *_keys_of(names).items()), follow)
                gather(self._events, events, tokens)

    def _meet(self, cards: Possible) -> None:
        self._resolve(cards)
        for outcome in types.OUTCOME.options:
            self._run(self.outcome_steps(cards, outcome), {})

    def _resolve(self, cards: Possible) -> set[str]:
        """Follow the effects that play these encounters out, to the outcomes that they give."""
        by_effect: dict[str, dict[str, Tokens]] = {}
        for id_, tokens in cards.members.items():
            if (card := self.program.cards.get(id_)) and card.kind.resolved_by:
                by_effect.setdefault(card.kind.resolved_by, {})[id_] = tokens
        outcomes: set[str] = set()
        for id_, members in by_effect.items():
            effect, met = self.program.effects[id_], Possible(members, cards.is_sure)
            names = {"you": YOU, "this": met, next(iter(effect.takes)): met}
            outcomes.update(self._call(effect, names).members)
        return outcomes


def _keys_of(names: Names) -> dict[str, Hashable]:
    return {name: value.key for name, value in names.items() if isinstance(value, Possible)}


def _widen(names: Names, name: str, value: Possible) -> None:
    old = names.get(name)
    is_another = isinstance(old, Possible) and old.key != value.key
    names[name] = either((names[name], value)) if is_another else value
