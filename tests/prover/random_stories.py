"""Holds the prover to what the engine does when every play of a random story is tried.

For a long run: `python tests/prover/random_stories.py 5000 [FIRST_SEED]`.
"""

import sys
import tempfile
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from prover.brute_force import brute_force
from prover.story_writer import random_story
from tablewright.pack.journal_model import Branch, Choices, Roll, links_of
from tablewright.prover.plays import play_of
from tablewright.prover.proof import Proof
from tablewright.prover.replay import Replay
from tablewright.prover.solving import STAGES
from tablewright.prover.stranded import Stranded
from tablewright.prover.unreachable import Unreachable

#: All together, all that a large story gets, and then each alone.
COMPLETE = (STAGES, STAGES[1:], ("enumeration",), ("exact", "locks"))
PARTIAL = (("relaxation",), ("pairs",), ("guided",), ("pairs", "regression"), ("locks",))


def compare(pack, truth, stages):
    """Hold the prover to the truth. A complete set of stages must also leave nothing undecided."""
    proof, is_complete = Proof(pack, 5_000_000, stages), stages in COMPLETE
    questions = {("enter", id_): id_ in truth.entered for id_ in pack.paragraphs}
    questions |= {("stuck", id_): id_ in truth.stuck for id_ in pack.paragraphs}
    for id_, paragraph in pack.paragraphs.items():
        if isinstance(way := paragraph.way, Choices | Branch | Roll):
            ways = range(1, len(way.choices if isinstance(way, Choices) else links_of(way)) + 1)
            questions |= {("take", id_, n): (id_, n) in truth.taken for n in ways}
    for question, happens in questions.items():
        right = "reachable" if happens else "unreachable"
        assert proof.verdict(*question) in (right, right if is_complete else "undecided"), question
    if is_complete or "locks" in stages:
        losing = {proof.model.homes.get(lock.edge.source, "") for lock in proof.solution.locks}
        assert (losing, proof.solution.doubtful) == (truth.losing, [])
    for id_ in pack.paragraphs if stages in COMPLETE[:2] else ():
        if trail := proof.solution.trail(proof.edges("enter", id_)):
            assert Replay(proof.story, trail).has_arrived, play_of(proof, trail)
    if is_complete:
        stranded = Stranded(proof)
        findings = [*stranded.findings(), *Unreachable(proof).findings()]
        assert not stranded.unconfirmed_stuck + stranded.unconfirmed_locks
        assert {f.subjects[0] for f in findings if f.code == "stuck"} == truth.stuck
        assert any(f.code == "soft-lock" for f in findings) == truth.has_lock


def try_seed(seed, folder):
    pack = random_story(seed, folder)
    truth = brute_force(pack)
    for stages in (*COMPLETE, *PARTIAL):
        try:
            compare(pack, truth, stages)
        except AssertionError as error:
            raise AssertionError(f"seed {seed}, with {stages}: {error}") from error
    return truth


if __name__ == "__main__":
    count, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    with tempfile.TemporaryDirectory() as scratch:
        truths = [try_seed(seed, Path(scratch)) for seed in range(first, first + count)]
    stuck, locked = sum(bool(t.stuck) for t in truths), sum(t.has_lock for t in truths)
    print(f"All {count:,} agree: {stuck:,} can be stuck and {locked:,} have a soft-lock.")
