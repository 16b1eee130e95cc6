"""Follows steps loosely, noting what they may do and what may come into each field and zone."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Any

from tablewright.language import step_tree as steps
from tablewright.pack.model import Pack
from tablewright.program import tree, types
from tablewright.program.tree import place_of
from tablewright.prover.modelling.guessing import STEP, Guesser, Names
from tablewright.prover.modelling.possible import (
    NO_TOKENS,
    Possible,
    Tokens,
    either,
    gather,
)
from tablewright.prover.modelling.table import Table, fields_named, is_followed
from tablewright.prover.modelling.written import (
    YOU,
    is_plain_amount,
    step_name,
)

#: What may happen, each with what must have happened first: `("read", paragraph)`,
#: `("run", script, card)`, `("write", state, verb)`, `("end", ending)`, `("test", formula)`,
#: `("watch",)`, `("abort", effect)`, and `("put", card)` or `("box", card)` for its moves.
Events = dict[tuple[Any, ...], Tokens]


class Tracing(ABC):
    def __init__(self, pack: Pack) -> None:
        self.pack, self.table = pack, Table(pack)
        self.guess = Guesser(self.table, lambda key: self._note(("test", key)))
        self._events: Events = {}
        self._queued: Events = {}
        #: By card, the conditions on which the rules put it back in the box.
        self.closers: dict[str, set[str]] = {}

    @abstractmethod
    def _call_step(self, step: steps.Call, names: Names) -> Possible: ...

    @abstractmethod
    def _offer(self, menu: str) -> None: ...

    @abstractmethod
    def _run(self, scripts: Possible, given: Names) -> None: ...

    @abstractmethod
    def _meet(self, cards: Possible, with_outcomes: bool = True) -> set[str]: ...

    def _note(self, event: tuple[Any, ...], tokens: Tokens = NO_TOKENS) -> None:
        gather(self._events, {event: tokens})

    def _block(self, block: steps.Block, names: Names) -> None:
        for step in block:
            if STEP in names:
                names[STEP] = None if isinstance(step, steps.If | steps.While) else step_name(step)
            self._step(step, names)

    def _loop(self, block: steps.Block, names: Names) -> None:
        while True:
            before = keys_of(names)
            self._block(block, names)
            if before.items() <= keys_of(names).items():
                return

    def _step(self, step: steps.Step, names: Names) -> None:
        value = self.guess.value
        match step:
            case steps.Change():
                self._change(step, names)
            case steps.Call():
                result = self._call_step(step, names)
                if step.result_name:
                    _name(names, step.result_name, result)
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
            case steps.Offer():
                for menu in step.menus:
                    self._offer(menu)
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
        for member, tokens in things.members.items() if verb == "box" else ():
            if held := {token[1] for token in tokens if token[0] == "held"}:
                self.closers.setdefault(member, set()).update(held)
        gather(
            self._events, {(verb, member): NO_TOKENS for member, t in things.members.items() if t}
        )


def keys_of(names: Names) -> dict[str, Hashable]:
    return {name: value.key for name, value in names.items() if isinstance(value, Possible)}


def _name(names: Names, name: str, value: Possible) -> None:
    old = names.get(name)
    is_new = not isinstance(old, Possible) or old.key == value.key
    names[name] = value if is_new else either((old, value))  # type: ignore[arg-type]
