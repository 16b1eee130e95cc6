"""One pack's story, modelled and solved."""

import gc
from collections.abc import Collection, Hashable
from functools import cached_property, lru_cache
from typing import Literal

from tablewright.lowering import program_of
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.program.tree import Expression
from tablewright.prover.formulas import TRUE, reads
from tablewright.prover.model import Budget, Edge, Lock, Model, OutOfStepsError
from tablewright.prover.modelling.building import build_model
from tablewright.prover.modelling.tracing import Tracer
from tablewright.prover.modelling.translating import Translator
from tablewright.prover.reaching import reached_from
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
    return bool(pack.paragraphs) and any(s.start != "" for s in program_of(pack).scenarios.values())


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
        budget, tracer = Budget(steps), Tracer(self.program)
        self.flow, self.translator = tracer.flow, Translator(tracer)
        built = build_model(self.program, tracer, self.translator, self._condition_words, budget)
        self.model, self.loosened = built.model, built.loosened
        #: The edges behind each question: `("enter", paragraph)`, `("take", paragraph, way)`,
        #: `("stuck", paragraph)`, `("portal", id)`, and `("named", card...)` for a card given.
        self.questions: dict[Hashable, list[Edge]] = {}
        self.questions |= {("portal", id_): edges for id_, edges in built.portals.items()}
        self._ask_of_edges()
        self._forget_the_untested()
        self.solution, self.loose_model = solve_twice(
            self.model, self.questions, budget, stages, self._is_real
        )

    def _condition_words(self, condition: Expression, negated: bool) -> str:
        return wording_of(self.pack).condition(condition, negated=negated)

    def _is_real(self, lock: Lock) -> bool:
        return Replay(self, lock.trail).agrees(lock.trail, lock.about)

    def _ask_of_edges(self) -> None:
        entries, variables = self.model.entries, self.model.variables
        for edge in self.model.edges():
            asked: list[Hashable] = [
                variables[index].key
                for index, value in edge.updates
                if value == TRUE and variables[index].key[0] == "named"
            ]
            if edge.target in entries:
                asked.append(("enter", entries[edge.target]))
            if edge.took:
                asked.append(("take", *edge.took))
            if edge.stuck:
                asked.append(("stuck", edge.stuck))
            for question in asked:
                self.questions.setdefault(question, []).append(edge)

    def _forget_the_untested(self) -> None:
        guards = {g for edge in self.model.edges() for g in (edge.guard, edge.loose_guard) if g}
        tested = reached_from((i for guard in guards for i in reads(guard)), self.model.sources())
        for edge in self.model.edges():
            if edge.updates:
                edge.updates = tuple(update for update in edge.updates if update[0] in tested)
        self.tested = tested

    def edges(self, *question: Hashable) -> list[Edge]:
        return self.questions.get(question, [])

    def verdict(self, *question: Hashable) -> Verdict:
        edges = self.edges(*question)
        if any(edge in self.solution.found for edge in edges):
            return "reachable"
        return "unreachable" if self.solution.is_dead(edges) else "undecided"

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
        variables = self.model.variables
        tested = {variables[index].key[1:2] for index in self.tested}
        changed = (id_ for id_ in self.loosened if (id_,) in tested)
        return sorted({*changed, *self.translator.unfollowed})
