"""Puts the proof of a story together with the search of its real play."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tablewright.checks.long_campaigns import is_long, is_settled_by_play
from tablewright.checks.play_faults import PlayFaults
from tablewright.checks.unplayed import Unplayed, allowances, is_allowed
from tablewright.graphs.journal_checks import recursive_visits
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.program import ops
from tablewright.program.model import Program
from tablewright.prover.findings import check_story
from tablewright.prover.proof import Proof, has_story, proof_of
from tablewright.prover.stranded import NEVER_WON
from tablewright.search.cache import cached_survey, recall_proof, remember_proof
from tablewright.search.story import Goal, Storyline, needs_playing
from tablewright.search.survey import PlaySurvey, hopeless_play
from tablewright.source.findings import Finding
from tablewright.source.work import Progress, unwatched

#: A step of real play takes about as long as this many of the proof's.
_PROOF_STEPS_A_STEP = 40


class Played(NamedTuple):
    survey: PlaySurvey
    #: The goals that were proved out of reach, or that their author allows to be.
    skipped: set[Goal]
    needs_proof: bool


_latest: dict[tuple[Pack, int | None], Played] = {}


def played(pack: Pack, budget: int | None, progress: Progress = unwatched) -> Played | None:
    """None for a pack with no story, or with one that the proof follows exactly."""
    if (pack, budget) not in _latest:
        if pack.blockers or not pack.scenarios or not needs_playing(program_of(pack)):
            return None
        if pack.paragraphs and (not has_story(pack) or any(recursive_visits(pack))):
            return None
        result = _play(pack, budget, progress)
        _latest.clear()
        _latest[pack, budget] = result
    return _latest[pack, budget]


def _play(pack: Pack, budget: int | None, progress: Progress) -> Played:
    program, steps = program_of(pack), budget and max(budget // _PROOF_STEPS_A_STEP, 1)
    if budget or not is_long(program):
        skipped = _skipped(pack, budget)
        return Played(cached_survey(program, steps, progress, skipped), skipped, True)
    allowed = set(_not_to_be_played(pack, None))
    found = cached_survey(program, steps, progress, allowed)
    if is_settled_by_play(program, found, allowed):
        return Played(found, allowed, False)
    return Played(found, _skipped(pack, budget), True)


def _skipped(pack: Pack, budget: int | None) -> set[Goal]:
    program, terms = program_of(pack), _terms(pack, budget)
    if (skipped := recall_proof(program, terms)) is None:
        skipped = set(_not_to_be_played(pack, proof_of(pack, budget) if pack.paragraphs else None))
        remember_proof(program, terms, skipped)
    return skipped


def _proved(pack: Pack, budget: int | None, doubts: set[str]) -> list[Finding]:
    """A proof that had nothing to report is not made again for the same rules."""
    program, terms = program_of(pack), (_terms(pack, budget), sorted(doubts))
    if recall_proof(program, terms) is not None:
        return []
    if not (findings := check_story(pack, budget, doubts)):
        remember_proof(program, terms, ())
    return findings


def _terms(pack: Pack, budget: int | None) -> object:
    """What a proof's findings turn on, besides the rules."""
    portals = Storyline(program_of(pack)).portals
    allowed = [sorted(allowances(pack, id_)) for id_ in (*pack.paragraphs, *pack.cards, *portals)]
    cards = [
        (card.count, card.where.path.is_relative_to(pack.folder)) for card in pack.cards.values()
    ]
    return budget, allowed, cards


def _not_to_be_played(pack: Pack, proof: Proof | None) -> Iterator[Goal]:
    places = (Goal("place", card.id) for card in pack.cards.values() if card.role == "place")
    for goal in (*Storyline(program_of(pack)).goals(), *places):
        asked = ("enter", goal.id) if goal.sort == "read" else ("take", goal.id, goal.number)
        is_disproved = (
            proof and goal.sort in ("read", "choice") and proof.verdict(*asked) == "unreachable"
        )
        if is_disproved or is_allowed(pack, goal):
            yield goal


def story_findings(pack: Pack, budget: int | None, known: Iterable[Finding]) -> list[Finding]:
    """`known` is what has been found already, which is not said again."""
    result = played(pack, budget)
    if result is None:
        return check_story(pack, budget) if pack.paragraphs else []
    found, skipped, needs_proof = result
    play_faults = PlayFaults(pack, found)
    faults = list(play_faults.findings())
    # Play has the last word on what can be reached, and on whether the game can be lost.
    doubts = set() if found.states else {"stuck", "suspected locks"}
    if (
        found.no_returns
        or set(found.unplayed) - skipped
        or any(f.code == "cold-start" for f in faults)
    ):
        doubts.discard("suspected locks")
    proved = _proved(pack, budget, doubts) if pack.paragraphs and needs_proof else []
    proved, faults = _merged(proved, faults, play_faults)
    proved = [real for one in proved if (real := _as_played(program_of(pack), found, one))]
    if Storyline(program_of(pack)).may_have_a_deadline:
        # The proof lets days go by without end, which this game may not.
        proved = [replace(f, message=f.message.replace(" on for ever.", " on.")) for f in proved]
    told = {subject for f in (*known, *proved) if f.code in _NEVER for subject in f.subjects}
    lines = {f.where[:2] for f in proved if f.code == "soft-lock"}
    told |= {id_ for id_, one in program_of(pack).scenarios.items() if one.where[:2] in lines}
    return [*proved, *faults, *Unplayed(pack, found, skipped, told, budget).findings()]


_NEVER = (
    "unreachable-paragraph",
    "unreachable-space",
    "closed-place",
    "closed-portal",
    "never-given",
)


def _merged(
    proved: list[Finding], faults: list[Finding], play_faults: PlayFaults
) -> tuple[list[Finding], list[Finding]]:
    """A fault that both show is told once. A chapter that relies on the one before is no fault."""
    cold = {fault.where[:2] for fault in faults if fault.code == "cold-start"}
    kept, alone = [], dict.fromkeys(faults)
    for finding in proved:
        told = finding
        for fault in faults:
            if both := play_faults.told_as_one(finding, fault):
                told = both
                alone.pop(fault, None)
        if finding.code != "soft-lock" or finding.where[:2] not in cold:
            kept.append(told)
    return kept, list(alone)


def _as_played(program: Program, found: PlaySurvey, finding: Finding) -> Finding | None:
    """With a real play for its witness. None if that takes for granted what play cannot do."""
    if finding.witness is None or not finding.scenario:
        return finding
    shown = {one.trail.play() for one in found.no_returns}
    if found.states and finding.code == "soft-lock" and finding.play not in shown:
        # Every state was visited, and this step lost nothing that could have been had.
        is_unwon = finding.scenario not in found.furthest[finding.scenario][1]
        is_unwon |= any(goal.sort == "win" for goal in found.unplayed)
        if not (is_unwon and NEVER_WON in finding.message):
            return None
    if finding.play:
        return finding
    if NEVER_WON in finding.message:
        return replace(finding, play=hopeless_play(program, finding.scenario, ()))
    goals = []
    for step in finding.witness:
        goals.append(Goal("read", step.at))
        if step.took and isinstance(program.paragraphs[step.at].way[0], ops.Decide):
            goals.append(Goal("choice", step.at, step.took))
    if not found.ran_out and not all(goal in found.trails for goal in goals):
        return None
    return replace(finding, play=hopeless_play(program, finding.scenario, goals))
