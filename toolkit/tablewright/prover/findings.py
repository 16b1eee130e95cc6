"""What the proof has to tell an author."""

from collections.abc import Iterator

from tablewright.graphs.groups import some_of
from tablewright.graphs.journal_checks import recursive_visits
from tablewright.pack.model import Pack
from tablewright.prover.plays import doubt_about
from tablewright.prover.proof import has_story, proof_of, usual_budget
from tablewright.prover.stranded import Stranded
from tablewright.prover.unreachable import Unreachable
from tablewright.source.findings import Finding

_UNSETTLED = "The proof could not settle {}."
_DOUBT_HINT = (
    "This is most likely a fault: look at the conditions on the way. If your rules do allow such "
    "a play, add `allow: {undecided: the reason}`."
)
_LOOSE_HINT = (
    "It turns on values that the rules change, which the proof does not follow. Try it with "
    "`tablewright play --from PARAGRAPH`, and if it is sound add `allow: {undecided: the reason}`."
)


def check_story(pack: Pack, budget: int | None = None) -> list[Finding]:
    # A reading that never finishes is the one thing to mend, and much else would follow from it.
    if not has_story(pack) or any(recursive_visits(pack)):
        return []
    proof, steps = proof_of(pack, budget), budget or usual_budget(pack)
    more = f"Allow more steps, as in `tablewright check --budget {10 * steps}`."
    if proof is None:
        message = f"The budget of {steps:,} steps ran out before any of the story was followed."
        return list(_undecided(pack, list(pack.paragraphs), message, more))
    unreachable, stranded = Unreachable(proof), Stranded(proof)
    findings = [*unreachable.findings(), *stranded.findings()]
    for asked, question in (
        ([("enter", id_) for id_ in unreachable.unsure_paragraphs], "whether play can reach {}"),
        (
            [("take", *way) for way in unreachable.unsure_ways],
            "whether every way on from {} can be taken",
        ),
    ):
        by_doubt: dict[str | None, list[str]] = {}
        for unsure in asked:
            by_doubt.setdefault(doubt_about(proof, *unsure), []).append(unsure[1])
        for doubt, subjects in by_doubt.items():
            why = f" Only a far-fetched play does it, as when {doubt}." if doubt else ""
            message, hint = _UNSETTLED.format(question), _DOUBT_HINT if doubt else more
            findings += _undecided(pack, subjects, message, hint, why)
    for subjects, question, hint in (
        (stranded.unsure_stuck, "whether play can be stuck at {}", more),
        (stranded.unsure_locks, "whether the game can be lost for good at {}", more),
        (stranded.unconfirmed_stuck, "whether play can be stuck at {}", _LOOSE_HINT),
        (stranded.unconfirmed_locks, "whether the game can be lost for good at {}", _LOOSE_HINT),
    ):
        findings += _undecided(pack, subjects, _UNSETTLED.format(question), hint)
    return findings


def _undecided(
    pack: Pack, subjects: list[str], message: str, hint: str, why: str = ""
) -> Iterator[Finding]:
    told = [id_ for id_ in dict.fromkeys(subjects) if "undecided" not in pack.paragraphs[id_].allow]
    if told:
        message, where = message.format(some_of(told, quote="'")), pack.paragraphs[told[0]].where
        yield Finding("undecided", "warning", message + why, where, tuple(told), hint)
