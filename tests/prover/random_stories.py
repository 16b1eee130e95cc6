"""Random small stories, and what the engine does when every play of one is tried.

For a long run against the prover: `python tests/prover/random_stories.py 5000 [FIRST_SEED]`.
"""

import json
import random
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from tablewright.engine import machine
from tablewright.engine.game import Game
from tablewright.engine.state import Observer, Settings
from tablewright.engine.steps.flow import begin_scenario
from tablewright.pack.journal_model import Branch, Choices, Roll, links_of
from tablewright.pack.loader import load_pack
from tablewright.prover.never import Never
from tablewright.prover.plays import play_of
from tablewright.prover.proof import Proof
from tablewright.prover.replay import Replay
from tablewright.prover.solving import STAGES
from tablewright.prover.stranded import Stranded

#: All together, all that a large story gets, and then each alone.
COMPLETE = (STAGES, STAGES[1:], ("enumeration",), ("exact", "locks"))
PARTIAL = (("relaxation",), ("pairs",), ("guided",), ("locks",))


class Writer:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.pick, self.between = self.dice.choice, self.dice.randint
        self.main = [f"p{n}" for n in range(self.between(2, 7))]
        self.verses = [f"v{n}" for n in range(self.between(0, 3))]
        self.paragraphs = {}

    def often(self, chance):
        return self.dice.random() < chance

    def condition(self, depth=0):
        if depth < 2 and self.often(0.35):
            a, b = self.condition(depth + 1), self.condition(depth + 1)
            return self.pick([f"({a} and {b})", f"({a} and {b})", f"({a} or {b})", f"not ({a})"])
        sign, number = self.pick(["<", "<=", "==", "!=", ">=", ">"]), self.between(0, 3)
        return self.pick(
            [
                *("a", "b", "c", "not a", "not b"),
                f"coins {sign} {number}",
                f"coins {self.pick('+-*/%')} mood {sign} {number}",
                f"{self.between(1, 3)} {self.pick(['in', 'not in'])} bell",
                f"count(bell) {sign} {number}",
                f"tide == {self.pick(['low', 'high', 'slack'])}",
            ]
        )

    def steps(self, readable, depth=0):
        return [self.step(readable, depth) for _ in range(self.between(1, 2))]

    def step(self, readable, depth):
        if not depth and self.often(0.15):
            then, otherwise = self.steps(readable, 1), self.steps(readable, 1)
            return {"if": self.condition(), "then": then, "else": otherwise}
        if readable and self.often(0.08):
            return {"read": self.pick(readable)}
        if self.often(0.03):
            face = [
                {"choose": "face", "from": "1 to 2", "by": "chance"},
                {"gain": {"coins": "face"}},
            ]
            return self.pick(
                [
                    {"if": "true", "then": face},
                    {"repeat": "coins", "do": [{"gain": {"mood": 1}}]},
                    {"may": [{"set": {"a": True}}], "cost": {"coins": 1}},
                    {"toll": "mood + 1"},
                    {"end": self.pick(["victory", "defeat"])},
                ]
            )
        return self.pick(
            [
                {"set": {self.pick("abc"): self.pick([True, True, False, "not b"])}},
                {"set": {self.pick("abc"): True}},
                {self.pick(["gain", "lose", "set"]): {"coins": self.pick([1, 1, 2, "mood"])}},
                {self.pick(["gain", "lose"]): {"mood": 1}},
                {self.pick(["mark", "mark", "unmark"]): {"bell": self.between(1, 3)}},
                {"mark": {"bell": self.pick([[1, 2], "count(bell) + 1", 3])}},
                {"set": {"tide": self.pick(["low", "high", "slack"])}},
            ]
        )

    def paragraph(self, name, targets, readable, endings):
        def by_way_of(number):
            """Each branch and band has a paragraph of its own, to show that it was taken."""
            self.paragraphs[f"{name}_{number}"] = {"goto": self.pick(targets)}
            return f"{name}_{number}"

        def choice():
            written = {"text": "On"}
            written |= {"if": self.condition()} if self.often(0.55) else {}
            written |= {"cost": {self.pick(["coins", "mood"]): 1}} if self.often(0.2) else {}
            written |= {"do": self.steps(readable)} if self.often(0.5) else {}
            is_end = self.often(0.2)
            return written | (
                {"end": self.pick(endings)} if is_end else {"goto": self.pick(targets)}
            )

        written = {"do": self.steps(readable)} if self.often(0.4) else {}
        sort = self.pick([*["choices"] * 6, "branch", "roll", "visit", "goto", "end", "encounter"])
        if sort == "choices":
            written["choices"] = [choice() for _ in range(self.between(1, 4))]
        elif sort == "branch":
            arms = [{"if": self.condition(), "goto": by_way_of(n)} for n in range(2)]
            written["branch"] = arms + [{"goto": by_way_of(2)}] * self.often(0.7)
        elif sort == "roll":
            bands = self.pick([("1-2", "3+"), ("0-1", "2-4", "5+"), ("1", "2-3")])
            written["roll"] = {"dice": 2, "die": 2} if len(bands) == 3 else {"die": 3}
            written["roll"]["bands"] = {b: by_way_of(n) for n, b in enumerate(bands)}
            written["roll"] |= {"plus": self.pick(["coins", "mood"])} if self.often(0.5) else {}
        elif sort == "visit" and readable:
            written["visit"] = {"read": self.pick(readable), "then": self.pick(targets)}
        elif sort == "encounter":
            foe = self.pick([{"card": "wolf"}, {"deck": "wild"}])
            written["encounter"] = foe | {"won": self.pick(targets), "lost": self.pick(targets)}
        elif sort == "goto":
            written["goto"] = self.pick(targets)
        else:
            written["end"] = self.pick(endings)
        self.paragraphs[name] = written

    def pack(self):
        for name in self.main:
            self.paragraph(name, self.main, self.verses, ["victory", "defeat", "neutral", "back"])
        self.paragraphs["back"] = {"end": "back"}
        for number, name in enumerate(self.verses):
            later = self.verses[number + 1 :]
            self.paragraph(name, [*later, "back"], later, ["back", "back", "victory", "defeat"])
        state = {flag: {"type": "flag"} for flag in "abc"} | {
            "coins": {"type": "number", "start": self.between(0, 2), "max": 3},
            "mood": {"type": "number", "min": -1, "max": 1},
            "bell": {"type": "parts", "parts": 3},
            "tide": {"type": "choice", "of": ["low", "high", "slack"]},
        }
        for name in ("bell", "coins"):
            if self.often(0.25):
                read = self.pick([*self.verses, "back", self.main[-1]])
                state[name]["when"] = [{"if": self.condition(), "read": f"s.{read}"}]
        scenarios = {"one": {"start": "s.p0"}}
        if self.often(0.15):
            scenarios["one"]["next"] = "two"
            scenarios["two"] = {"start": f"s.{self.pick(self.main)}"}
        return {
            "format": 1,
            "title": "Random",
            "state": state,
            "scenarios": scenarios,
            "effects": {"toll": {"takes": {"sum": "number"}, "do": [{"lose": {"coins": "sum"}}]}},
            "encounters": {
                "wolf": {"deck": "wild", "won": [{"set": {"c": True}}]},
                "boar": {"deck": "wild", "lost": [{"lose": {"coins": 1}}]},
            },
            "journal": {"s": {"paragraphs": self.paragraphs}},
        }


def random_story(seed, folder):
    (folder / "pack.yaml").write_text(json.dumps(Writer(seed).pack(), indent=1))
    pack = load_pack(folder)
    assert not pack.blockers, pack.blockers
    return pack


class Entered(Exception):  # noqa: N818
    pass


class Pauser(Observer):
    def entered(self, paragraph):
        raise Entered(paragraph)


@dataclass
class Truth:
    entered: set = field(default_factory=set)
    taken: set = field(default_factory=set)
    stuck: set = field(default_factory=set)
    #: The paragraphs with a step that loses the game, and "" if a scenario starts lost.
    losing: set = field(default_factory=set)
    has_lock: bool = False


def brute_force(pack):
    """Try every play on the engine, pausing at each paragraph and each question."""
    truth, moves, states, starts = Truth(), {}, {}, []

    def run(state):
        try:
            machine.run(state)
        except Entered as entered:
            truth.entered.add(entered.args[0])
        if state.result:
            truth.stuck |= {state.paragraph} if state.result.ending == "stuck" else set()
            return "defeat" if state.result.ending == "defeat" else "over"
        # A reading that never comes back leaves its callers on the stack, but only once.
        frames = [(f.routine.key, f.next, *sorted(f.names.items())) for f in state.stack]
        key = (state.scenario, *state.variables.values(), frozenset(state.watched), *frames)
        if key not in states:
            states[key] = state
            pending.append(key)
        return key

    pending = []
    for scenario in pack.scenarios:
        state = Game(
            pack, scenario, opening=(), settings=Settings(False, True, True, Pauser())
        ).state
        begin_scenario(state)
        starts.append(run(state))
    for key in pending:
        state, moves[key] = states[key], []
        for answer in state.pending.answers if state.pending else [None]:
            after = state.clone()
            after.answer, after.pending = answer, None
            if state.pending and is_choosing_a_way(state):
                truth.taken.add((asking_paragraph(state), answer + 1))
            moves[key].append(run(after))
    for id_, paragraph in pack.paragraphs.items():
        if isinstance(paragraph.way, Branch | Roll):
            links = enumerate(links_of(paragraph.way), 1)
            truth.taken |= {(id_, n) for n, link in links if link.target in truth.entered}

    chance = {key for key, state in states.items() if is_left_to_chance(state)}
    winnable = leading_to({"over"}, moves)
    traps = set(moves) - winnable
    while ended := {
        key for key in traps if not (all if key in chance else any)(m in traps for m in moves[key])
    }:
        traps -= ended
    doomed = leading_to(traps, moves) - winnable
    truth.has_lock = bool(traps)
    truth.losing = {""} if doomed.intersection(starts) else set()
    for key in winnable & moves.keys():
        if doomed.intersection(moves[key]):
            truth.losing.add(asking_paragraph(states[key]))
    return truth


def asking_paragraph(state):
    keys = [frame.routine.key for frame in state.stack if frame.routine.key.startswith("journal.")]
    return keys[-1].removeprefix("journal.")


def is_choosing_a_way(state):
    paragraph, frame = state.program.pack.paragraphs[asking_paragraph(state)], state.stack[-1]
    is_own = frame.routine.places[frame.next - 1] == paragraph.where
    return is_own and isinstance(paragraph.way, Choices)


def is_left_to_chance(state):
    return state.pending and (state.pending.seat == 0 or "won" in state.pending.answers)


def leading_to(goals, moves):
    before = {}
    for key, afters in moves.items():
        for after in afters:
            before.setdefault(after, []).append(key)
    reached, pending = set(goals), list(goals)
    while pending:
        fresh = set(before.get(pending.pop(), ())) - reached
        reached |= fresh
        pending += fresh
    return reached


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
            assert Replay(proof, trail).has_arrived, play_of(proof, trail)
    if is_complete:
        stranded = Stranded(proof)
        findings = [*stranded.findings(), *Never(proof).findings()]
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
