"""Plays random games on the engine, to see that nothing happens which the prover says never does.

For a long run: `python tests/prover/random_games.py 5000 [FIRST_SEED]`.
"""

import random
import sys
import tempfile
from collections import Counter, deque
from contextlib import suppress
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from prover.game_writer import random_game
from tablewright.engine.faults import RuleFault
from tablewright.engine.game import Game
from tablewright.engine.state import Observer, Settings
from tablewright.lowering import program_of
from tablewright.prover.proof import Proof
from tablewright.prover.solving import STAGES
from tablewright.prover.unreachable import Unreachable

MOST_BRANCHES, PLAYS, LONGEST_PLAY = 150, 30, 30
BUDGET = 400_000


class Witness(Observer):
    def __init__(self):
        self.paragraphs, self.cards = set(), set()

    def entered(self, paragraph):
        self.paragraphs.add(paragraph)

    def moved(self, state, card):
        self.cards.add(state.rows[card]["@card"])


def explore(pack, witness, seed):
    """Try every play if there are few, and say whether that was so. Else play on at random."""
    frontier, dice = deque(), random.Random(seed)
    with suppress(RuleFault):
        settings = Settings(False, ask_chance=True, observer=witness)
        frontier.append(Game(program_of(pack), settings=settings))
    for _ in range(MOST_BRANCHES):
        if not frontier:
            return True
        game = frontier.popleft()
        for index in range(game.pending.count if game.pending else 0):
            with suppress(RuleFault):
                (after := game.clone()).choose(index)
                frontier.append(after)
    for game in dice.sample(frontier, min(PLAYS, len(frontier))):
        with suppress(RuleFault):
            for _ in range(LONGEST_PLAY):
                if game.pending:
                    game.choose(dice.randrange(game.pending.count))
    return False


def try_seed(seed, folder):
    """Hold every "never" to what play does, and tally what the game put to the test."""
    pack, triggered = random_game(seed, folder)
    witness = Witness()
    is_exhaustive = explore(pack, witness, seed)
    proof = Proof(pack, BUDGET, set(STAGES) - {"locks"})
    unread = {id_ for id_ in pack.paragraphs if proof.verdict("enter", id_) == "unreachable"}
    ways = {id_: id_.rpartition("_") for id_ in pack.paragraphs if "_" in id_}
    untaken = {
        id_
        for id_, (paragraph, _, number) in ways.items()
        if proof.verdict("take", paragraph, int(number)) == "unreachable"
    }
    findings = Unreachable(proof).findings()
    ungiven = {finding.subjects[0] for finding in findings if finding.code == "never-given"}
    wrong = ((unread | untaken) & witness.paragraphs) | (ungiven & witness.cards)
    assert not wrong, f"seed {seed}: the proof says never, but play comes to {sorted(wrong)}"
    tested = {
        "have a paragraph never reached": unread,
        "have a way never taken": untaken,
        "have a card never given": ungiven,
        "reach a paragraph that only a trigger reads": triggered & witness.paragraphs,
        "follow a card that is kept in state": "era" in proof.story.translator.variables.kept,
        "were played in every way": is_exhaustive,
    }
    return Counter(what for what, found in tested.items() if found)


if __name__ == "__main__":
    count, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    with tempfile.TemporaryDirectory() as scratch:
        tallies = [try_seed(seed, Path(scratch)) for seed in range(first, first + count)]
    print(f"No 'never' is contradicted in {count:,} games. Of those:")
    for what, games in sum(tallies, Counter()).items():
        print(f"{games:7,} {what}")
