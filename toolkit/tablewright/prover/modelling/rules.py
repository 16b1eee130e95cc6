"""Works out what the rules can do to a story: read, change, or end it.

Every step that can run is followed loosely, again and again until nothing more can come into any
field or zone. The story's own steps are left for the model, which follows them exactly.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from tablewright.language import step_tree as steps
from tablewright.language import tree, types
from tablewright.language.changes import place_of
from tablewright.language.rules import Ability, Action, Effect, Modifier, Trigger
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack
from tablewright.prover.modelling.guessing import STEP, Guesser, Names
from tablewright.prover.modelling.possible import (
    NO_TOKENS,
    NONE,
    Possible,
    Tokens,
    among,
    either,
    gather,
    one,
    shared,
)
from tablewright.prover.modelling.table import Table, fields_named, is_followed
from tablewright.prover.modelling.written import (
    YOU,
    abilities_held,
    effects_about_this,
    is_plain_amount,
    is_story,
    names_assigned,
    step_name,
    story_names,
)

#: What may happen, each with what must have happened first: `("read", paragraph)`,
#: `("run", script, card)`, `("write", state, verb)`, `("end", ending)`, `("test", formula)`,
#: `("watch",)`, `("abort", effect)`, and `("put", card)` or `("box", card)` for its moves.
Events = dict[tuple[Any, ...], Tokens]


class Rules:
    def __init__(self, pack: Pack) -> None:
        self.pack, self.table = pack, Table(pack)
        self.guess = Guesser(self.table, lambda key: self._note(("test", key)))
        scripts = self.table.program.scripts
        self._is_story = {key: is_story(script) for key, script in scripts.items()}
        #: By script: an effect that runs it when given its card.
        self.runners: dict[str, Effect] = {}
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
        self._events: Events = {}
        self._queued: Events = {}
        self._calls: dict[Hashable, tuple[Events, Possible]] = {}
        self._done: set[Hashable] = set()
        self._running: list[Effect] = []
        self._scripts_run: dict[tuple[str, str], None] = {}
        self.table.has_changed = True
        while self.table.has_changed:
            self.table.has_changed = False
            self._done.clear()
            self._follow_story()

    def _follow_story(self) -> None:
        for scenario in self.pack.scenarios.values():
            self._block(scenario.do, story_names())
        for paragraph in self.pack.paragraphs.values():
            names = story_names()
            self._block(paragraph.do, names)
            if isinstance(paragraph.way, story.Choices):
                for choice in paragraph.way.choices:
                    self._block((*choice.cost, *choice.do), dict(names))
            elif isinstance(paragraph.way, story.Encounter):
                self._meet(self.cards_met(paragraph.way))
        for key, card in list(self._scripts_run):
            self._block(self.table.program.scripts[key].do, story_names(card))
        for modifier, _ in self._answering.get("", ()):
            assert isinstance(modifier, Modifier)
            self._block(modifier.changes, {})

    def cards_met(self, way: story.Encounter) -> Possible:
        deck = self.pack.decks.get(way.deck or "")
        if deck and deck.draw:
            return self.guess.value(deck.draw.node, {"you": YOU})
        return among(deck.cards) if deck else one(way.card)

    def events_of(self, block: steps.Block, names: Names) -> Events:
        self._events = {}
        self._block(block, dict(names))
        return self._events

    def playing_out(self, cards: Possible, *, with_outcomes: bool) -> tuple[Events, set[str]]:
        """What the rules may do in an encounter, and how they may end it."""
        self._events = {}
        outcomes = self._meet(cards, with_outcomes)
        return self._events, outcomes

    def running(self, scripts: Possible) -> Events:
        self._events = {}
        self._run(scripts, {"you": YOU})
        return self._events

    def follows(self, script: str) -> bool:
        return self._is_story[script]

    def is_answered(self, effect: Effect) -> bool:
        return effect.id in self._answering

    def _note(self, event: tuple[Any, ...], tokens: Tokens = NO_TOKENS) -> None:
        gather(self._events, {event: tokens})

    def _block(self, block: steps.Block, names: Names) -> None:
        for step in block:
            if STEP in names:
                names[STEP] = None if isinstance(step, steps.If | steps.While) else step_name(step)
            self._step(step, names)

    def _loop(self, block: steps.Block, names: Names) -> None:
        while True:
            before = _keys(names)
            self._block(block, names)
            if before.items() <= _keys(names).items():
                return

    def _step(self, step: steps.Step, names: Names) -> None:
        value = self.guess.value
        match step:
            case steps.Change():
                self._change(step, names)
            case steps.Call():
                self._call_step(step, names)
            case steps.If():
                truth = self.guess.truth(step.condition.node, names)
                self._block(step.then if truth.needs is not None else (), names)
                self._block(step.otherwise if truth.may_fail else (), names)
            case steps.Let():
                _name(names, step.name, value(step.value.node, names))
            case steps.Choose():
                _name(names, step.name, value(step.candidates.node, names).unsure())
            case steps.ForEach():
                if (items := value(step.items.node, names)).members:
                    _name(names, step.name, items.unsure())
                    self._loop(step.do, names)
            case steps.Share():
                _name(names, "it", value(step.among.node, names).unsure())
                self._loop(step.do, names)
            case steps.While() | steps.Repeat() | steps.Together():
                self._loop(step.do, names)
            case steps.Decide():
                for option in step.options:
                    self._block((*option.cost, *option.do), names)
                self._block(step.otherwise, names)
            case _:
                self._act(step, names)

    def _act(self, step: steps.Step, names: Names) -> None:
        value = self.guess.value
        match step:
            case steps.Move():
                self._move(value(step.things.node, names), step.to, names)
            case steps.Create():
                self._move(value(step.original.node, names), step.to, names)
            case steps.Destroy():
                self._move(value(step.things.node, names), None, names)
            case steps.Modify():
                self._block(step.changes, names)
            case steps.Offer() | steps.Settle():
                for menu in step.menus if isinstance(step, steps.Offer) else ():
                    self._once(f"menu {menu}", partial(self._answer, f"menu {menu}", {}))
                self._settle()
            case steps.Run():
                given = {n: value(e.node, names) for n, e in step.arguments.items()}
                self._run(value(step.steps.node, names), {"you": YOU, **given})
            case steps.Read():
                for paragraph, tokens in value(step.paragraph.node, names).members.items():
                    self._note(("read", paragraph), tokens)
            case steps.Meet():
                self._meet(value(step.card.node, names))
            case steps.Finish():
                self._note(("end", step.ending))
            case steps.Abort():
                self._note(("abort", step.effect))

    def _settle(self) -> None:
        gather(self._events, self._queued)
        self._note(("watch",))

    def _change(self, step: steps.Change, names: Names) -> None:
        place = place_of(step.target.node)
        if isinstance(place, tree.State):
            self._note(("write", place.field.id, step.verb, is_plain_amount(step.value.node)))
        if isinstance(place, tree.Local):
            if place.name in names:
                _name(names, place.name, self.guess.value(step.value.node, names).unsure())
        elif step.verb != "lose" and is_followed(place.type):
            members = self.guess.value(step.value.node, names).members
            is_state = isinstance(place, tree.State)
            for key in (f"${place.field.id}",) if is_state else fields_named(place):  # type: ignore[attr-defined]
                self.table.store(key, members)
            gather(self._events, {("put", member): NO_TOKENS for member, t in members.items() if t})

    def _move(self, things: Possible, to: tree.Expression | None, names: Names) -> None:
        is_zone = to is not None and isinstance(to.type, types.Zone)
        for zone in self.guess.value(to.node, names).members if to and is_zone else ():
            holds = self.pack.rules.zones[zone[1:]].holds
            self.table.store(
                zone, {m: t for m, t in things.members.items() if m and self.table.is_a(m, holds)}
            )
        verb = "box" if to is None or to.type == types.NOTHING else "put"
        if isinstance(to and to.node, tree.Constant):
            verb = "box"
        gather(
            self._events, {(verb, member): NO_TOKENS for member, t in things.members.items() if t}
        )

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

    def _call_step(self, step: steps.Call, names: Names) -> None:
        result = self._call(step.effect, self.arguments(step, names))
        if step.result_name:
            _name(names, step.result_name, result)

    def _call(self, effect: Effect, names: Names) -> Possible:
        if effect not in self._about_this:
            names.pop("this", None)
        key = (effect.id, *_keys(names).items())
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

    def _run(self, scripts: Possible, given: Names) -> None:
        for member, tokens in scripts.members.items():
            if not member:
                continue
            key, card = member
            if self._is_story[key]:
                self._note(("run", key, card), tokens)
                self.table.has_changed |= member not in self._scripts_run
                self._scripts_run[member] = None
                if self._running and len(self._running[-1].takes) == 1:
                    self.runners.setdefault(key, self._running[-1])
            elif (member, "running") not in self._done:
                self._done.add((member, "running"))
                outer, self._events = self._events, {}
                self._block(self.table.program.scripts[key].do, given | {"this": one(card)})
                gather(outer, self._events, tokens)
                self._events = outer
                self._done.remove((member, "running"))

    def _meet(self, cards: Possible, with_outcomes: bool = True) -> set[str]:
        outcomes: set[str] = set()
        by_effect: dict[Effect | None, dict[str, Tokens]] = {}
        for card, tokens in cards.members.items():
            if card in self.pack.cards:
                by_effect.setdefault(self.pack.cards[card].kind.resolved_by, {})[card] = tokens
        for effect, members in by_effect.items():
            met = Possible(members, cards.is_sure)
            if effect:
                names = {"you": YOU, "this": met, next(iter(effect.takes)): met}
                outcomes.update(self._call(effect, names).members)
        for outcome in types.OUTCOME.options if with_outcomes else ():
            self._run(self.outcome_steps(cards, outcome), {"you": YOU})
        return outcomes

    def outcome_steps(self, cards: Possible, outcome: str) -> Possible:
        own = self.guess.field(cards, f"@{outcome}", types.Steps({}))
        return own if own.members else self.guess.field(cards, outcome, types.Steps({}))


def _keys(names: Names) -> dict[str, Hashable]:
    return {name: value.key for name, value in names.items() if isinstance(value, Possible)}


def _name(names: Names, name: str, value: Possible) -> None:
    old = names.get(name)
    is_new = not isinstance(old, Possible) or old.key == value.key
    names[name] = value if is_new else either((old, value))  # type: ignore[arg-type]
