"""Holds `check` and the search to visiting every state of random small adventures.

For a long run: `python tests/search/random_adventures.py 500 [FIRST_SEED]`.
"""

import re
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from search.adventure_writer import random_adventure
from search.adventures import CHAPTERS
from search.every_state import VICTORY, every_state, replay
from tablewright import check, load
from tablewright.lowering import program_of
from tablewright.search.survey import survey

FINISH = ("finish", "errand")
#: These judge what is written, and say nothing of play.
OF_THE_TEXT = {"unused-state", "one-way-trap", "unreachable-space", "constant-state"}


def fact_of(goal):
    return tuple(goal) if goal.sort == "choice" else goal[:2]


class Trial:
    """One adventure, with the truth about it."""

    def __init__(self, seed, folder):
        self.adventure = adventure = random_adventure(seed)
        self.pack = load(adventure.write(folder / str(seed)))
        assert not self.pack.findings
        chapters = CHAPTERS[: adventure.chapters]
        self.truths = {id_: every_state(adventure, self.pack, id_) for id_ in chapters}
        self.facts = set().union(*(truth.facts for truth in self.truths.values()))
        self.truth = self.timeless = self.truths["one"]
        if adventure.has_deadline:
            twin = replace(adventure, has_deadline=False)
            self.timeless = every_state(twin, load(twin.write(folder / f"{seed}-timeless")))

    def no_returns(self, fact):
        """Where a step has put it out of reach, and more time would not have helped."""
        truth, timeless = self.truth, self.timeless
        with_time = timeless.leading_to(fact)
        losses = {
            n for n in truth.losses(fact) if timeless.number_of(truth.games[n]) not in with_time
        }
        if fact == VICTORY:
            return losses
        winnable = truth.leading_to(VICTORY)
        return {n for n in losses if n in winnable and truth.is_under_way(fact[1], n)}

    def judge_no_return(self, play, fact):
        """Its last choice must be the very one that puts the goal out of reach."""
        *_, before, after = replay(self.adventure, self.pack, play)[0]
        truth = self.truths[play.scenario]
        hopeful = truth.leading_to(fact)
        assert after.pending, f"play is over after {play}"
        assert truth.number_of(after) not in hopeful, f"{fact} can still be had after {play}"
        assert truth.number_of(before) in hopeful, f"{fact} was lost before the end of {play}"
        if play.scenario == "one":
            with_time = self.timeless.leading_to(fact)
            assert self.timeless.number_of(after) not in with_time, f"{play} is only slow"

    def judge_search(self, name, **options):
        """Nothing that it claims may be false. Gives a tally of what it found."""
        found = survey(program_of(self.pack), **options)
        goals = {fact_of(goal): goal for goal in found.goals}
        # A grid's spaces are no places, and between places it is the journal that travels.
        unsought = ("victory", "place" if self.adventure.ground == "grid" else "portal")
        untried = {fact for fact in self.facts - goals.keys() if fact[0] not in unsought}
        assert not untried, f"{name}: it does not look for {untried}"
        played = {fact for fact, goal in goals.items() if found.play(goal)}
        for fact in played:
            facts = replay(self.adventure, self.pack, found.play(goals[fact]))[1]
            assert fact in facts, f"{name}: the play for {fact} ends with {facts}"
        lost = set()
        for one in found.no_returns:
            self.judge_no_return(one.trail.play(), fact_of(one.goal))
            lost.add(VICTORY if one.goal.sort == "win" else fact_of(one.goal))
        assert not found.free_loops, f"{name}: every number has a top, yet {found.free_loops}"
        assert not found.faults
        assert not found.stuck
        playable = self.facts & goals.keys()
        losable = {fact for fact in (VICTORY, FINISH) if self.no_returns(fact)}
        if found.states is not None:
            assert played == playable, (
                f"{name}: every state is visited, but not {playable - played}"
            )
            assert losable <= lost, f"{name}: no point of no return for {losable - lost}"
        return Counter(
            {
                f"{name}: things to play": len(playable),
                f"{name}: things played": len(played),
                f"{name}: goals that can be lost": len(losable),
                f"{name}: goals found lost": len(losable & lost),
                f"{name}: games visited whole": found.states is not None,
            }
        )

    def judge_check(self):
        """Every finding must be true, and every fault must have a finding."""
        findings = check(self.pack)
        for finding in findings:
            assert finding.play or finding.witness is None, f"no play for {finding.message}"
            if finding.play:
                replay(self.adventure, self.pack, finding.play)
            if finding.code not in OF_THE_TEXT:
                self.judge_finding(finding)
        loud = [finding for finding in findings if finding.severity != "note"]
        codes, named = {f.code for f in loud}, {subject for f in loud for subject in f.subjects}
        unread = {id_ for id_ in self.pack.paragraphs if ("read", id_) not in self.facts}
        # What lies beyond a place or a paragraph that is reported need not be named again.
        is_cut_off = codes & {"unreachable-space", "closed-place"} or any(
            id_.endswith(".arrive") for id_ in unread & named
        )
        assert unread <= named or is_cut_off, f"check does not name {unread - named}"
        if VICTORY not in self.truth.facts:
            assert named & set(CHAPTERS), "check does not say that it cannot be won"
        if self.no_returns(VICTORY) or self.no_returns(FINISH):
            assert codes & {"no-return", "soft-lock"}, "check finds no point of no return"
        if ("begin", "errand") in self.facts and FINISH not in self.facts:
            assert "errand" in named, "check does not name the quest"
        return Counter(f"check: {code}" for code in {finding.code for finding in findings})

    def judge_finding(self, finding):
        subject, *others = finding.subjects
        said, facts = f"{finding.code}: {finding.message}", self.facts
        match finding.code:
            case "unreachable-paragraph":
                assert not facts & {("read", id_) for id_ in finding.subjects}, said
            case "impossible-choice":
                number = int(re.search(r"choice (\d+)", finding.message)[1])
                assert ("choice", subject, number) not in facts, said
            case "closed-place" | "closed-portal":
                assert (finding.code.removeprefix("closed-"), subject) not in facts, said
                assert not facts & {("read", id_) for id_ in others}, said
            case "never-given":
                givers = {"key": ("found", "buy"), "errand": ("asked",)}[subject]
                assert not any(f[0] == "read" and f[1].endswith(givers) for f in facts), said
            case "no-play" if subject in CHAPTERS:
                assert ("win", subject) not in self.truth.facts, said
            case "no-play" if subject == "errand":
                assert FINISH not in facts, said
            case "cold-start":
                assert VICTORY in self.truth.facts - self.truths[subject].facts, said
            case "no-return":
                goal = finding.subjects[-1]
                self.judge_no_return(finding.play, FINISH if goal == "errand" else ("win", goal))
            case "soft-lock" if subject in CHAPTERS and "never be won" in finding.message:
                assert VICTORY not in self.truths[subject].facts, said
                assert VICTORY not in self.truth.facts, f"it only relies on the one before. {said}"
            case "soft-lock":
                assert VICTORY not in self.truth.facts or self.no_returns(VICTORY), said
            case _:
                raise AssertionError(f"A game this small should be settled. {said}")

    def traits(self):
        adventure, truth = self.adventure, self.truth
        traits = {
            "can be won": VICTORY in truth.facts,
            "cannot be won": VICTORY not in truth.facts,
            "can be won from every state": VICTORY in truth.facts and not truth.losses(VICTORY),
            "have a point of no return": self.no_returns(VICTORY),
            "can be lost by slowness alone": truth.losses(VICTORY) - self.no_returns(VICTORY),
            "have a quest that can be stranded": self.no_returns(FINISH),
            "have a quest never finished": ("begin", "errand") in self.facts
            and FINISH not in self.facts,
            "have a paragraph never read": any(
                ("read", id_) not in self.facts for id_ in self.pack.paragraphs
            ),
            "have a lock that opens": any(
                road.condition and ("portal", f"land.door{number}") in self.facts
                for number, road in enumerate(adventure.roads)
            ),
            "have a key bought back": any(
                f[-1].endswith(".buy") for f in self.facts if f[0] == "read"
            ),
            "have a place swapped": any(
                ("place", adventure.spot(n)) in self.facts for n in adventure.swaps
            ),
            "have two chapters won": {("win", "one"), ("win", "two")} <= truth.facts,
        }
        return Counter(f"games that {trait}" for trait, holds in traits.items() if holds)


def try_seed(seed, folder):
    trial = Trial(seed, folder)
    tally = trial.traits() + trial.judge_search("whole") + trial.judge_check()
    return tally + trial.judge_search("alone", enumerates=False)


if __name__ == "__main__":
    count, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    total, wrong = Counter(), 0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(first, first + count):
            try:
                total += try_seed(seed, Path(scratch))
            except Exception as error:
                wrong += 1
                print(f"seed {seed}: {error!r}", flush=True)
    print(f"{count - wrong:,} of {count:,} games agree. In those:")
    for what, number in sorted(total.items()):
        print(f"{number:7,} {what}")
    sys.exit(bool(wrong))
