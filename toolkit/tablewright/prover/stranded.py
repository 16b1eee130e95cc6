"""Findings for where play is stuck, or lost without an end. Each is first played on the engine."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tablewright.program import ops
from tablewright.program.reaching import reached_from
from tablewright.program.routines import Paragraph
from tablewright.prover.forks import Way, ways_of
from tablewright.prover.formulas import reads
from tablewright.prover.model import START, Budget, Edge, Lock, Trail
from tablewright.prover.plays import doubt_about, nearest, play_of, shortened
from tablewright.prover.proof import Proof
from tablewright.prover.reasons import Reasons
from tablewright.prover.replay import Replay
from tablewright.prover.solving import Solver
from tablewright.source.findings import Finding, Location
from tablewright.source.spelling import join_words

#: What is said of a scenario that is lost from its start.
NEVER_WON = "can never be won"
_MOST_TRIED, _MOST_SHOWN = 4, 4
_STUCK = {
    ops.Decide: ("none of its choices is open", "Add a choice with no `if` or `cost`."),
    ops.If: ("none of its branches holds", "Add a last branch with no `if`."),
    ops.Roll: ("a total falls in none of its bands", "Widen the first or last band, as in `5+`."),
    ops.Meet: ("an outcome leads nowhere", "Give it both `won` and `lost`."),
}
_LOCK_HINT = "Add a way to put it right, or let the story end in `defeat` from there."


class Suspect(NamedTuple):
    """A step that may lose the game, though the engine did not bear that out."""

    subject: str
    step: str
    where: Location
    lock: Lock


class Stranded:
    def __init__(self, proof: Proof) -> None:
        self._proof, self._program = proof, proof.program
        #: Paragraphs for which the budget ran out, and those that the engine did not bear out.
        self.unsure_stuck: list[str] = []
        self.unsure_locks: list[str] = []
        self.unconfirmed_stuck: list[str] = []
        self.unconfirmed_locks: list[Suspect] = []
        #: The trail behind each finding.
        self.trails: dict[Finding, Trail] = {}

    def findings(self) -> Iterator[Finding]:
        for id_, paragraph in self._program.paragraphs.items():
            if self._proof.edges("stuck", id_) and not self._allows(id_, "stuck"):
                yield from self._stuck(paragraph)
        yield from self._locks()

    def _allows(self, subject: str, code: str) -> bool:
        written = self._proof.pack.paragraphs.get(subject)
        return written is not None and code in written.allow

    def _stuck(self, paragraph: Paragraph) -> Iterator[Finding]:
        proof, id_ = self._proof, paragraph.id
        found = proof.solution.found
        trails = [found[edge] for edge in proof.edges("stuck", id_) if edge in found]
        if any(map(self._rests_on_answers, trails)):
            found = self._found_without_answers
            trails = [found[edge] for edge in proof.edges("stuck", id_) if edge in found]
        for trail in sorted(trails, key=lambda trail: trail.length)[:_MOST_TRIED]:
            trail = shortened(proof.model, trail)
            replay = Replay(proof.story, trail)
            if replay.is_stuck_at(id_):
                why, hint = _STUCK[type(paragraph.way[0])]
                message = f"Play can be stuck at '{id_}': {why}{self._when(trail, replay)}."
                yield self._shown(
                    Finding("stuck", "error", message, paragraph.where, (id_,), hint), trail
                )
                return
        if trails or doubt_about(proof, "stuck", id_):
            self.unconfirmed_stuck.append(id_)
        elif proof.verdict("stuck", id_) == "undecided":
            self.unsure_stuck.append(id_)

    @cached_property
    def _answered(self) -> set[Edge]:
        """The edges that turn on what a reader answers, which may go either way."""
        asking = {id_ for id_, p in self._program.paragraphs.items() if p.questions}
        edges = self._proof.model.edges() if asking else ()
        return {e for e in edges if e.assumes is not None and self._home(e) in asking}

    def _rests_on_answers(self, trail: Trail) -> bool:
        return not self._answered.isdisjoint(trail.edges())

    @cached_property
    def _found_without_answers(self) -> dict[Edge, Trail]:
        proof = self._proof
        model = proof.model.without(self._answered | proof.solution.dead)
        losing = {lock.edge for lock in proof.solution.locks}
        questions: dict[Hashable, list[Edge]] = {
            edge: [edge] for edge in model.edges() if edge.stuck or edge in losing
        }
        return Solver(model).settle(questions, Budget(proof.steps // 4)).found

    def _when(self, trail: Trail, replay: Replay) -> str:
        """The values that the paragraph tests, as they stand."""
        assert trail.edge is not None
        keys = (self._proof.model.variables[index].key for index in reads(trail.edge.guard))
        ids = dict.fromkeys(key[1] for key in keys if key[0] in ("state", "box"))
        values = [_value_words(id_, replay.state.variables[id_]) for id_ in ids]
        values += replay.granted[-1:] if trail.edge.assumes else []
        return f" when {join_words(values)}" if 0 < len(values) <= _MOST_SHOWN else ""

    def _shown(self, finding: Finding, trail: Trail) -> Finding:
        play = play_of(self._proof, trail)
        real = Replay(self._proof.story, trail).play
        finding = replace(finding, scenario=play.scenario, witness=play.steps, play=real)
        self.trails[finding] = trail
        return finding

    def _locks(self) -> Iterator[Finding]:
        proof, told = self._proof, set()
        unconfirmed: dict[Location, Suspect] = {}
        for lock in sorted(proof.solution.locks, key=lambda lock: lock.trail.length):
            subject, step, where = self._losing_step(lock)
            if where in told or self._allows(subject, "soft-lock"):
                continue
            trail = shortened(proof.model, lock.trail, lock.edge, lock.about)
            if self._rests_on_answers(trail):
                if lock.edge in self._found_without_answers:
                    unconfirmed[where] = Suspect(subject, step, where, lock)
                continue
            trail = self._to_a_paragraph(trail)
            if not Replay(proof.story, trail).agrees(trail, lock.about):
                unconfirmed[where] = Suspect(subject, step, where, lock)
                continue
            told.add(where)
            if lock.edge.source == START:
                message = f"{step} {NEVER_WON}, yet play can go on for ever."
                hint = "Lead some play to `end: victory` or `end: neutral`."
                if causes := list(self._never_met(lock)):
                    message += "".join(causes[:_MOST_SHOWN])
                    hint = "Change what it needs, or let players come by that on the way."
            else:
                message = f"{step} can leave the game impossible to win, yet play goes on for ever."
                hint = _LOCK_HINT
            yield self._shown(
                Finding("soft-lock", "error", message, where, (subject,), hint), trail
            )
        for lock in proof.solution.suspected:
            subject, step, where = self._losing_step(lock)
            if not self._allows(subject, "soft-lock"):
                unconfirmed[where] = Suspect(subject, step, where, lock)
        # A doubt about what is no paragraph may have been allowed on the first that is read.
        self.unconfirmed_locks = [
            suspect
            for where, suspect in unconfirmed.items()
            if where not in told
            and not self._allows(self._paragraphs([suspect.subject])[0], "undecided")
        ]
        doubtful = proof.solution.doubtful
        homes = [""] if doubtful is None else [self._home(edge) for edge in doubtful]
        self.unsure_locks = self._paragraphs(homes)

    def _never_met(self, lock: Lock) -> Iterator[str]:
        """The conditions on cards, such as a quest's, that this scenario waits for in vain."""
        proof, model = self._proof, self._proof.model
        onward = {
            point: [e.target for e in edges if not (e.cue and e.cue[0] == "next")]
            for point, edges in enumerate(model.leaving)
        }
        tests: dict[str, list[Edge]] = {}
        for point in sorted(reached_from([lock.edge.target], onward)):
            for edge in model.leaving[point]:
                if edge.cue and edge.cue[0] == "test" and edge.updates:
                    tests.setdefault(edge.cue[1], []).append(edge)
        reasons = Reasons(proof)
        for key, edges in tests.items():
            if edges[0].updates[0][0] in lock.about and not proof.solution.trail(edges):
                reason = reasons.never_met(self._program.formulas[key], edges)
                for card, field in proof.holders(key) if reason else ():
                    yield f" The `{field}` of {card.name} never holds: {reason}."

    def _home(self, edge: Edge) -> str:
        return self._proof.model.homes.get(edge.source, "")

    def _paragraphs(self, subjects: Iterable[str]) -> list[str]:
        """What is no paragraph is put down to the first that is read."""
        first = next(iter(self._proof.model.entries.values()), next(iter(self._program.paragraphs)))
        return [subject if subject in self._program.paragraphs else first for subject in subjects]

    def _to_a_paragraph(self, trail: Trail) -> Trail:
        """Play on to the next paragraph, unless it is the rules that must get there."""
        model = self._proof.model
        further = nearest(model, trail, model.entries.__contains__)
        rest = further.edges()[trail.length :] if further else []
        is_first = not any(edge.target in model.entries for edge in trail.edges())
        is_led = any(edge.cue and edge.cue[0] in ("read", "run") for edge in rest)
        return further if further and (is_first or not is_led) else trail

    def _losing_step(self, lock: Lock) -> tuple[str, str, Location]:
        """Its subject, its name, and where it is written."""
        program, edge = self._program, lock.edge
        match edge.cue:
            case ("start", id_):
                scenario = program.scenarios[id_]
                return scenario.start or id_, f"The scenario '{id_}'", scenario.where
            case ("read", id_):
                return id_, f"Reading '{id_}'", program.paragraphs[id_].where
            case ("run", key, card) if card in program.cards:
                return card, f"What {program.cards[card].name} does", program.scripts[key].where
        paragraph = program.paragraphs.get(self._home(edge))
        if paragraph is None:
            scenario = program.scenarios[play_of(self._proof, lock.trail).scenario]
            return scenario.id, f"What the rules do in '{scenario.id}'", scenario.where
        if edge.took:
            ways = ways_of(paragraph) or [Way("the way on", paragraph.where, paragraph.way)]
            name, where, _ = ways[edge.took[1] - 1]
            return paragraph.id, f"In '{paragraph.id}', {name}", where
        if edge.cue and edge.cue[0] == "lost":
            return (
                paragraph.id,
                f"In '{paragraph.id}', losing {program.cards[edge.cue[1]].name}",
                paragraph.where,
            )
        where = edge.answer.asked if edge.answer else paragraph.where
        return paragraph.id, f"What happens in '{paragraph.id}'", where


def _value_words(id_: str, value: object) -> str:
    if isinstance(value, tuple):
        return f"'{id_}' has {join_words(map(str, value)) or 'nothing'} marked"
    return f"'{id_}' is {str(value).lower() if isinstance(value, bool) else value}"
