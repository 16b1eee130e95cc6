"""Follows effects loosely, with the triggers that answer them and the actions of each menu."""

from collections.abc import Callable, Hashable
from functools import partial

from tablewright.language import step_tree as steps
from tablewright.language.rules import Ability, Action, Effect, Trigger
from tablewright.pack.model import Pack
from tablewright.prover.modelling.guessing import Names
from tablewright.prover.modelling.possible import (
    NO_TOKENS,
    NONE,
    Possible,
    Tokens,
    either,
    gather,
    one,
    shared,
)
from tablewright.prover.modelling.table import is_followed
from tablewright.prover.modelling.tracing import Events, Tracing, keys_of
from tablewright.prover.modelling.written import (
    YOU,
    abilities_held,
    effects_about_this,
    names_assigned,
)


class Calling(Tracing):
    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self._answering: dict[str, list[tuple[Ability, str | None]]] = {}
        self._reassigned: dict[str, set[str]] = {}
        for ability, holder in abilities_held(pack):
            key = ability.effect.id if isinstance(ability, Trigger) else ""
            key = f"menu {ability.menu}" if isinstance(ability, Action) else key
            self._answering.setdefault(key, []).append((ability, holder))
            if isinstance(ability, Trigger) and ability.timing != "when":
                self._reassigned.setdefault(key, set()).update(names_assigned(ability.do))
        self._about_this = effects_about_this(pack)
        #: The calls that are being followed, and whether each has met itself.
        self._open: dict[Hashable, bool] = {}
        self._calls: dict[Hashable, tuple[Events, Possible]] = {}
        self._done: set[Hashable] = set()
        self._running: list[Effect] = []

    def arguments(self, step: steps.Call, names: Names) -> Names:
        own = {"you": YOU} | ({"this": names["this"]} if "this" in names else {})
        for name, taken in step.effect.takes.items():
            if is_followed(taken.type):
                given, scope = (
                    (step.arguments[name], names)
                    if name in step.arguments
                    else (taken.default, own)
                )
                own[name] = self.guess.value(given.node, scope) if given else NONE
        return own

    def is_answered(self, effect: Effect) -> bool:
        return effect.id in self._answering

    def _call_step(self, step: steps.Call, names: Names) -> Possible:
        return self._call(step.effect, self.arguments(step, names))

    def _offer(self, menu: str) -> None:
        self._once(f"menu {menu}", partial(self._answer, f"menu {menu}", {}))

    def _call(self, effect: Effect, names: Names) -> Possible:
        if effect not in self._about_this:
            names.pop("this", None)
        key = (effect.id, *keys_of(names).items())
        return self._once(key, lambda: self._carry_out(effect, names), effect.id)

    def _once(self, key: Hashable, follow: Callable[[], Possible], effect: str = "") -> Possible:
        """Follow something once in each round, and note what it does each time that it is met."""
        events, result = self._calls.setdefault(key, ({}, NONE))
        if key not in self._done:
            self._done.add(key)
            self._open[key] = False
            outer, self._events = self._events, {}
            new = either((result, follow()))
            self._events.pop(("abort", effect), None)
            has_grown = gather(events, self._events) or new.key != result.key
            # A call from within itself saw only what was known before, so must be seen again.
            self.table.has_changed |= self._open.pop(key) and has_grown
            self._calls[key], self._events, result = (events, new), outer, new
        elif key in self._open:
            self._open[key] = True
        gather(self._events, events)
        return result

    def _carry_out(self, effect: Effect, names: Names) -> Possible:
        needed = self.guess.narrowed(names, effect.needs.node) if effect.needs else names
        if needed is None:
            return NONE
        own = dict(needed) | ({"result": NONE} if effect.result else {})
        if effect.id in self._answering:
            self._trigger(effect, own)
        self._running.append(effect)
        self._block(effect.do, own)
        self._running.pop()
        if effect.checkpoint:
            self._settle()
        return own.get("result", NONE)

    def _trigger(self, effect: Effect, call: Names) -> None:
        """Triggers are followed once for all calls of an effect, and may change its arguments."""
        table, places = self.table, {n: f"!{effect.id}.{n}" for n in effect.takes if n in call}
        for name, place in places.items():
            table.store(place, call[name].members)
        given = {name: Possible(dict(table.stored[place])) for name, place in places.items()}
        self._once(effect.id, lambda: self._answer(effect.id, given))
        for name in self._reassigned.get(effect.id, set()) & call.keys():
            field = effect.takes.get(name) or effect.result
            call[name] = table.anything(field.type) if field else NONE

    def _answer(self, key: str, call: Names) -> Possible:
        """Follow the triggers on an effect, or the actions of a menu."""
        for ability, holder in self._answering.get(key, ()):
            assert isinstance(ability, Trigger | Action)
            present = self._presence(ability, holder)
            names = None if present is None else self._names_for(ability, holder, call)
            if present is not None and names is not None:
                outer, self._events = self._events, {}
                self._block((*ability.cost, *ability.do), names)
                if isinstance(ability, Trigger) and ability.queued:
                    self.table.has_changed |= gather(self._queued, self._events, present)
                gather(outer, self._events, present)
                self._events = outer
        return NONE

    def _names_for(self, ability: Ability, holder: str | None, call: Names) -> Names | None:
        names = call | {"you": YOU} | ({"this": one(holder)} if holder else {})
        for name, source in ability.targets.items() if isinstance(ability, Action) else ():
            names[name] = self.guess.value(source.node, names).unsure()
        if isinstance(ability, Action) and ability.condition:
            return self.guess.narrowed(names, ability.condition.node)
        return names

    def _presence(self, ability: Ability, holder: str | None) -> Tokens | None:
        """What must have happened for a card to lie where its ability works."""
        if holder is None:
            return NO_TOKENS
        zones = ability.zones or [z.id for z in self.pack.rules.zones.values() if z.in_play]
        return shared(self.table.stored.get(f"/{zone}", {}).get(holder) for zone in zones)
