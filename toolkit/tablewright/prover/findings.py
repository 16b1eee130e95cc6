"""What the proof has to tell an author."""

from collections.abc import Collection, Iterator
from typing import Any

from tablewright.graphs.groups import some_of
from tablewright.graphs.journal_checks import recursive_visits
from tablewright.pack.model import Pack
from tablewright.prover.doubts import Doubts
from tablewright.prover.plays import doubt_about
from tablewright.prover.proof import has_story, proof_of, usual_budget
from tablewright.prover.stranded import Stranded
from tablewright.prover.unreachable import Unreachable
from tablewright.source.findings import Finding

QUESTIONS = frozenset(("enter", "take", "stuck", "locks", "suspected locks"))
_REACH = "The proof could not settle whether play can reach {}."
_TAKE = "The proof could not settle whether every way on from {} can be taken."
_STUCK = "The proof could not settle whether play can be stuck at {}."
_LOST = "The proof could not settle whether the game can be lost for good at {}."
_DOUBT_HINT = (
    "This is most likely a fault. See that what it needs can be had while the way there is open."
)
_LOOSE_HINT = (
    "The rules have a say in this, and the proof does not follow them. Try it with "
    "`tablewright play --from PARAGRAPH`, and give play a way on that is open whatever happens."
)


def check_story(
    pack: Pack, budget: int | None = None, asks: Collection[str] = QUESTIONS
) -> list[Finding]:
    """`asks` are the questions that nothing else settles, and so may be `undecided`."""
    # A reading that never finishes is the one thing to mend, and much else would follow from it.
    if not has_story(pack) or any(recursive_visits(pack)):
        return []
    proof, steps = proof_of(pack, budget), budget or usual_budget(pack)
    more = f"Allow more steps, as in `tablewright check --budget {10 * steps}`."
    if proof is None:
        message = f"The budget of {steps:,} steps ran out before any of the story was followed."
        subjects = list(pack.paragraphs) if "enter" in asks else []
        return list(_undecided(pack, subjects, message, more))
    unreachable, stranded = Unreachable(proof), Stranded(proof)
    findings, doubts = [*unreachable.findings(), *stranded.findings()], Doubts(proof)
    for asked, question, hint in (
        ([("enter", id_) for id_ in unreachable.unsure_paragraphs], _REACH, more),
        ([("take", *way) for way in unreachable.unsure_ways], _TAKE, more),
        ([("stuck", id_) for id_ in stranded.unsure_stuck], _STUCK, more),
        ([("stuck", id_) for id_ in stranded.unconfirmed_stuck], _STUCK, _LOOSE_HINT),
    ):
        by_doubt: dict[str | None, list[tuple[Any, ...]]] = {}
        for unsure in asked:
            if unsure[0] in asks and "undecided" not in pack.paragraphs[unsure[1]].allow:
                by_doubt.setdefault(doubt_about(proof, *unsure), []).append(unsure)
        for doubt, group in by_doubt.items():
            why = doubts.about_reaching(edge for one in group for edge in proof.edges(*one))
            why += f" Only a far-fetched play does it, as when {doubt}." if doubt else ""
            subjects = [unsure[1] for unsure in group]
            findings += _undecided(pack, subjects, question, _DOUBT_HINT if doubt else hint, why)
    why = doubts.about_steps(proof.solution.doubtful or ())
    if "locks" in asks:
        findings += _undecided(pack, stranded.unsure_locks, _LOST, more, why)
    if "suspected locks" in asks and (suspects := stranded.unconfirmed_locks):
        first, subjects = suspects[0], list(dict.fromkeys(one.subject for one in suspects))
        message = (
            f"{first.step} may leave the game lost for good, but the proof could not settle that."
        )
        message += doubts.about_losing(first.lock)
        if subjects[1:]:
            message += f" So may steps of {some_of(subjects[1:], quote=chr(39))}."
        findings.append(
            Finding("undecided", "warning", message, first.where, tuple(subjects), _LOOSE_HINT)
        )
    return findings


def _undecided(
    pack: Pack, subjects: list[str], message: str, hint: str, why: str = ""
) -> Iterator[Finding]:
    told = [id_ for id_ in dict.fromkeys(subjects) if "undecided" not in pack.paragraphs[id_].allow]
    if told:
        message, where = message.format(some_of(told, quote="'")), pack.paragraphs[told[0]].where
        yield Finding("undecided", "warning", message + why, where, tuple(told), hint)
