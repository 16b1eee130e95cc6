"""Lays a call into a model: as the effect's own steps, if those bear plainly on the story."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from tablewright.engine.survey import everything_written
from tablewright.language import step_tree as steps
from tablewright.language.rules import Effect
from tablewright.program import tree
from tablewright.prover.formulas import frees, make, variable
from tablewright.prover.model import Update
from tablewright.prover.modelling.drafting import Cursor
from tablewright.prover.modelling.guessing import STEP, Names
from tablewright.prover.modelling.possible import Possible
from tablewright.prover.modelling.stepping import Stepping
from tablewright.prover.modelling.variables import is_plain
from tablewright.prover.modelling.written import cards_named, names_assigned

_PLAIN_STEPS = (steps.Change, steps.If, steps.Let, steps.Read, steps.Finish, steps.Say)
_STORY_EVENTS = ("read", "run", "write", "end")


class Inlining(Stepping):
    def _call(self, here: Cursor, step: steps.Call, names: Names) -> Cursor | None:
        events, own = self.say.rules.events_of((step,), names), self.say.arguments(step, names)
        named = cards_named(step) if STEP in names else ()
        boxed = [card for card in named if ("box", card) in events and ("put", card) not in events]
        brought = [card for card in named if ("put", card) in events]
        here = here.making(self.say.likely.putting(brought, away=False))
        if any(event[0] in _STORY_EVENTS for event in events) and self._is_clear(here, step, own):
            names.pop(step.result_name or "", None)
            return self._inline(here, step, own, boxed)
        here = self._unfollowed(here, step, names).making(self.say.likely.putting(boxed, away=True))
        for card in boxed:
            if updates := self._forgetting(card):
                here, after = self.settled(here, by_chance=True), self.point()
                self.edge(here.point, after, updates=updates, cue=("lost", card))
                is_held = make("and", *(variable(index) for index, _ in updates))
                self.edge(here.point, after, unlikely=is_held)
                here = here.at(after)
        return here

    def _is_clear(self, here: Cursor, step: steps.Call, own: Names) -> bool:
        """Whether an effect's own steps say enough about this call to be worth following."""
        effect = step.effect
        if step.spread or effect.checkpoint or effect.id in self._aborted:
            return False
        if self.say.rules.is_answered(effect) or effect in here.reading.within:
            return False
        if any(map(_is_endless, effect.do)):
            return True  # Left loose, it would seem to come to an end, and so hide every soft-lock.
        given = (own.get(name) for name in step.arguments)
        return any(isinstance(v, Possible) and v.only in self.pack.cards for v in given) or all(
            isinstance(part, (*_PLAIN_STEPS, steps.Call, tree.Expression))
            for part in steps.walk_steps(effect.do)
        )

    @cached_property
    def _aborted(self) -> set[str]:
        return {
            part.effect for part in everything_written(self.pack) if isinstance(part, steps.Abort)
        }

    def _inline(
        self, here: Cursor, step: steps.Call, own: Names, boxed: list[str]
    ) -> Cursor | None:
        effect: Effect = step.effect
        outer = here.reading
        for name, taken in effect.takes.items():
            if is_plain(taken.type) and frees(own[name]):
                del own[name]
            elif is_plain(taken.type):
                here = self._hold(here, (step, name), own[name], taken.type, own)
        for name in names_assigned(effect.do):
            if isinstance(own.get(name), Possible):
                del own[name]
        yes, no = self._test(here, effect.needs, own) if effect.needs else (here, None)
        away = self.say.likely.putting(boxed, away=True)
        yes, no = yes and yes.making(away), no and no.making(away)
        match next(iter(effect.do), None):
            case steps.Move(things=tree.Expression(node=tree.Local(name=name))) if yes:
                card = own[name].only if isinstance(own.get(name), Possible) else None
                yes = yes.making(self._forgetting(card, effect.id) if card in boxed else ())
        inside = replace(outer, within={**outer.within, effect: (0, 0)})
        end = self.block(yes and replace(yes, reading=inside), effect.do, own)
        return self.merged((end and replace(end, reading=outer), no))

    def _forgetting(self, card: Any, but: str | None = None) -> tuple[Update, ...]:
        """Make a card that is back in the box as if never given, if nothing else hangs on that."""
        table = self.say.rules.table
        if not table.is_traceable(card):
            return ()
        needs = (t for tokens in table.zones_of(card).values() for t in tokens)
        tokens = {t for t in needs if t[:2] == ("named", card) and t[2:] not in ((), (but,))}
        return tuple((self.say.index(token), 0) for token in sorted(tokens))


def _is_endless(step: steps.Step) -> bool:
    condition = step.condition.node if isinstance(step, steps.While) else None
    return isinstance(condition, tree.Constant) and bool(condition.value)
