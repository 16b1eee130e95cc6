"""One pack's story, modelled and solved."""

import gc
from collections.abc import Collection, Hashable, Iterator
from functools import cached_property, lru_cache
from typing import Literal

from tablewright.lowering import program_of
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.program.model import Card, Own
from tablewright.program.tree import Expression
from tablewright.prover.model import Budget, Edge, Lock, Model, OutOfStepsError
from tablewright.prover.modelling.building import model_story
from tablewright.prover.replay import Replay
from tablewright.prover.solving import STAGES
from tablewright.prover.stages.guided import Guide
from tablewright.prover.stages.pairs import Pairs
from tablewright.prover.stages.relaxation import Relaxation
from tablewright.prover.two_pass import solve_twice

Verdict = Literal["reachable", "unreachable", "undecided"]

_STEPS, _STEPS_A_PARAGRAPH = 5_000_000, 2_500


def usual_budget(pack: Pack) -> int:
    return _STEPS + _STEPS_A_PARAGRAPH * len(pack.paragraphs)


def has_story(pack: Pack) -> bool:
    """Whether there is a journal, and a sound start from which to follow it."""
    starts = (scenario.start for scenario in pack.scenarios.values())
    return bool(pack.paragraphs) and any(start is None or start.target for start in starts)


@lru_cache(maxsize=1)
def proof_of(pack: Pack, steps: int | None) -> "Proof | None":
    """None if the budget runs out before the story is even laid out."""
    # A proof makes many objects and frees few, so collecting meanwhile would only slow it.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return Proof(pack, steps or usual_budget(pack))
    except (OutOfStepsError, RecursionError):
        return None
    finally:
        if was_collecting:
            gc.enable()


class Proof:
    def __init__(self, pack: Pack, steps: int, stages: Collection[str] = STAGES) -> None:
        #: The pack is for wording, `allow` and positions. What it means is in the program.
        self.pack, self.program, self.steps = pack, program_of(pack), steps
        budget = Budget(steps)
        self.story = model_story(self.program, self._condition_words, budget)
        self.model = self.story.model
        self.solution, self.loose_model = solve_twice(
            self.model, self.story.questions, budget, stages, self._is_real
        )

    def _condition_words(self, condition: Expression, negated: bool) -> str:
        return wording_of(self.pack).condition(condition, negated=negated)

    def _is_real(self, lock: Lock) -> bool:
        return Replay(self.story, lock.trail).agrees(lock.trail, lock.about)

    def edges(self, *question: Hashable) -> list[Edge]:
        return self.story.questions.get(question, [])

    def verdict(self, *question: Hashable) -> Verdict:
        edges = self.edges(*question)
        if any(edge in self.solution.found for edge in edges):
            return "reachable"
        return "unreachable" if self.solution.is_dead(edges) else "undecided"

    def holders(self, formula: str) -> Iterator[tuple[Card, str]]:
        """The card that has this condition in a field, with the field."""
        for card in self.program.cards.values():
            yield from ((card, key) for key in card.personal if card.printed[key] == Own(formula))

    def _relaxed(self, model: Model) -> Relaxation:
        return Relaxation(model, Budget(usual_budget(self.pack) ** 2))

    @cached_property
    def pairs(self) -> Pairs:
        if self.solution.pairs:
            return self.solution.pairs
        relaxed = self._relaxed(self.loose_model.without(self.solution.dead))
        return Pairs(self.loose_model, relaxed, Budget(usual_budget(self.pack) ** 2))

    @cached_property
    def guide(self) -> Guide:
        live = self.model.without(self.solution.dead | self.solution.unlikely)
        relaxed = self._relaxed(live)
        return Guide(live.without(relaxed.dead), relaxed.order)

    @property
    def loose(self) -> list[str]:
        """What the story tests, but the proof let have any value."""
        story = self.story
        tested = {self.model.variables[index].key[1:2] for index in story.tested}
        changed = (id_ for id_ in story.loosened if (id_,) in tested)
        return sorted({*changed, *story.translator.unfollowed})
