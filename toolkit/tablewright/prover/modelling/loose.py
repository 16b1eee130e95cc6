"""Lays the rules' doings into a model as one point, from which each may happen at any time."""

from abc import abstractmethod
from dataclasses import replace
from typing import Any

from tablewright.program import types
from tablewright.prover.formulas import TRUE
from tablewright.prover.modelling.drafting import Cursor
from tablewright.prover.modelling.free_values import possibly
from tablewright.prover.modelling.inlining import Inlining
from tablewright.prover.modelling.possible import Possible, Tokens
from tablewright.prover.modelling.tracing import Events
from tablewright.prover.modelling.variables import is_plain
from tablewright.prover.modelling.written import story_names

_UP, _DOWN = (1,), (-1,)


class Loose(Inlining):
    @abstractmethod
    def watch(self, here: Cursor | None) -> Cursor | None: ...

    def run(self, here: Cursor, scripts: Possible, **details: Any) -> Cursor | None:
        rules = self.say.rules
        if not scripts.is_sure or not rules.follows(scripts.only[0]):
            return self.loosely(here, rules.running(scripts))
        key, card = scripts.only

        def lay(start: Cursor) -> None:
            if end := self.block(start, rules.table.program.scripts[key].do, story_names(card)):
                self.join(end, start.reading.back)

        return self.stir(self.call(here, key, lay, **details), "")

    def loosely(self, here: Cursor, events: Events) -> Cursor:
        wanted = sorted((event for event in events if self._matters(event)), key=str)
        if not wanted:
            return here
        outer = here.reading
        # Players can dawdle between readings, but not in what a paragraph or a card sets off.
        self.join(here, hub := self.point(by_chance=bool(outer.rules or self.paragraph)))
        here = self.stir(here.at(hub), "")
        self.edge(hub, after := self.point())
        inside = replace(here, reading=replace(outer, rules=(*outer.rules, hub)))
        for event in wanted:
            self._let_happen(inside, event, events[event])
        return here.at(after)

    def _matters(self, event: tuple[Any, ...]) -> bool:
        match event:
            case ("write", id_, *_):
                type_ = self.pack.rules.state[id_].type
                return is_plain(type_) or isinstance(type_, types.Parts)
            case ("watch",):
                return any(variable.when for variable in self.pack.state.values())
            case ("read", paragraph):
                return paragraph in self.pack.paragraphs
        return event[0] in ("run", "test", "abort") or event in (
            ("end", "victory"),
            ("end", "neutral"),
        )

    def _let_happen(self, here: Cursor, event: tuple[Any, ...], tokens: Tokens) -> None:
        hub, say, needs = here.point, self.say, self.say.having(tokens)
        match event:
            case ("write", id_, verb, is_plain_amount):
                self._let_change(hub, id_, verb, is_plain_amount)
                return
            case ("test", key):
                holds = say.formula(say.rules.table.program.formulas[key].node, story_names())
                held = ((say.index(("held", key)), TRUE),)
                self.edge(hub, hub, possibly(holds), updates=held, cue=event)
                return
            case ("abort", _):
                for outer in here.reading.rules[:-1]:
                    self.edge(hub, outer, needs, assumes="the rules cut this short")
                return
        self.edge(
            hub, point := self.point(), needs, unlikely=say.likely.is_over(event, tokens), cue=event
        )
        start, end = here.at(point), None
        match event:
            case ("read", paragraph):
                end = self.read(start, paragraph, event)
            case ("run", key, card):
                end = self.run(start, Possible({(key, card): frozenset()}, True))
            case ("watch",):
                end = self.watch(start)
            case ("end", ending):
                self.finish(start, ending)
        if end:
            self.join(end, hub)

    def _let_change(self, hub: int, id_: str, verb: str, is_plain_amount: bool) -> None:
        field = self.pack.rules.state[id_]
        if isinstance(field.type, types.Parts):
            for index in self.say.boxes(field).values():
                self.loosen(hub, index, types.FLAG, _UP if verb == "mark" else _DOWN)
        else:
            one_way = {"gain": _UP, "lose": _DOWN}.get(verb) if is_plain_amount else None
            self.loosen(hub, self.say.state(field), field.type, one_way or (*_UP, *_DOWN))
