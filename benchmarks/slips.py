"""Plants slips in sound campaigns, and counts those that `check` catches.

    python benchmarks/slips.py [--times N] [--only WORDS] [--keep FOLDER]

It counts false alarms on harmless edits too. The exit status is 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from measuring import ROOT, report_targets

sys.path.append(str(ROOT / "tests"))

from sound_campaigns import Campaign

from search.adventures import Adventure
from search.every_state import VICTORY, Truth, every_state, state_of
from tablewright import Finding, load
from tablewright.api.checking import check_without_fitting

SHARE = 0.95
OWN, ALL, PLACES = ("grid", "places"), ("grid", "grail", "places"), ("places", "grail")
NEVER = {"unreachable-paragraph", "impossible-choice", "closed-place", "closed-portal", "no-play"}
NO_RETURN = {"no-return", "soft-lock"}


class Edit(NamedTuple):
    name: str
    episode: str
    grounds: tuple[str, ...]
    #: For a slip, the codes that catch it.
    codes: set[str] | None = None


SLIPS = (
    Edit("key behind its own door", "door", OWN, NEVER),
    Edit("out of range", "far_place", ("grail",), NEVER),
    Edit("price too high", "purse", ALL, NEVER),
    Edit("too few parts", "parts", ALL, NEVER),
    Edit("tested too early", "chapters", ALL, NEVER),
    Edit("deadline too short", "vigil", ALL, NEVER),
    Edit("race too long", "race", OWN, NEVER),
    Edit("quest never finished", "quest", ALL, NEVER),
    Edit("key sold", "key", ALL, NO_RETURN),
    Edit("key used up", "key", ALL, NO_RETURN),
    Edit("money squandered", "purse", ALL, NO_RETURN),
    Edit("exact count", "parts", ALL, NO_RETURN),
    Edit("one-way portal", "island", OWN, NO_RETURN),
    Edit("chapter won too soon", "chapters", ALL, NO_RETURN),
    Edit("swap strands", "swap", PLACES, NO_RETURN),
    Edit("window missed", "window", ALL, NO_RETURN),
    Edit("quest stranded", "quest", ALL, NO_RETURN),
    Edit("swap with no roads", "swap", PLACES, NEVER | NO_RETURN | {"no-roads"}),
    Edit("empty deck", "deck", ALL, {"empty-deck"}),
    Edit("endless reward", "reward", ALL, {"free-loop"}),
)
HARMLESS = (
    Edit("key bought back", "key", ALL),
    Edit("key shown and kept", "key", ALL),
    Edit("price just met", "purse", ALL),
    Edit("money to spare", "purse", ALL),
    Edit("every part needed", "parts", ALL),
    Edit("deadline just met", "vigil", ALL),
    Edit("race just won", "race", OWN),
    Edit("one-way short cut", "island", OWN),
    Edit("chapter relies on the one before", "chapters", ALL),
    Edit("swap keeps a copy", "swap", PLACES),
    Edit("later boat", "window", ALL),
    Edit("quest item found early", "quest", ALL),
    Edit("quest given up", "quest", ALL),
    Edit("far place with a menhir", "far_place", ("grail",)),
    Edit("larger reward", "reward", ALL),
    Edit("prose", "lever", ALL),
)
#: Visiting every state cannot show these, as the one changes no play and the other has no end.
BY_CONSTRUCTION = ("empty deck", "endless reward")
#: How many campaigns are tried for an edit, since one may leave it harmless or make it harmful.
MOST_TRIES = 40


class Bench:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.sound = cache(self._sound)
        self.noisy: list[Path] = []
        self.campaigns = 0

    def _write(self, adventure: Adventure, name: str) -> Path:
        return adventure.write(self._folder / name.replace(" ", "-"))

    def _truth(self, adventure: Adventure, name: str, chapter: str = "one") -> Truth:
        return every_state(adventure, load(self._write(adventure, name)), chapter)

    def _is_broken(self, adventure: Adventure, name: str) -> bool:
        """Whether something is never read, or can be put out of reach by more than slowness."""
        truth = self._truth(adventure, name)
        read = {fact[1] for fact in truth.facts if fact[0] == "read"}
        if VICTORY not in truth.facts or read != set(load(self._write(adventure, name)).paragraphs):
            return True
        if adventure.has_deadline:
            truth = self._truth(replace(adventure, has_deadline=False), f"{name} timeless")
        return bool(truth.losses(VICTORY)) or any(
            truth.is_under_way(quest, number)
            for quest in adventure.quests
            for number in truth.losses(("finish", quest))
        )

    def _alarms(self, folder: Path) -> list[Finding]:
        findings = check_without_fitting(load(folder))
        # Every adventure with rules of its own counts its chapters, whether or not it tests them.
        return [f for f in findings if f.severity != "note" and f.subjects != ("chapter",)]

    def _sound(self, seed: int, ground: str, episode: str) -> set[tuple] | None:
        """What `check` says of the campaign as first written, or None if that is not sound."""
        adventure, name = Campaign(seed, ground, episode).adventure, f"{episode} {ground} {seed}"
        if ground != "grail" and self._is_broken(adventure, name):
            return None
        alarms = self._alarms(folder := self._write(adventure, name))
        self.campaigns += 1
        if alarms:
            self.noisy.append(folder)
            report("False alarm", folder, alarms)
        return {(finding.code, finding.subjects) for finding in alarms}

    def _edited(self, seed: int, ground: str, edit: Edit, name: str) -> Adventure:
        adventure = Campaign(seed, ground, edit.episode, edit.name).adventure
        if edit.episode == "race":
            truth = self._truth(adventure, name)
            won = (g for g in truth.games if g.result and g.result.ending == "victory")
            quickest = min(state_of(game).variables["day"] for game in won)
            adventure.last_day = quickest + (not edit.codes)
        return adventure

    def trials(self, edit: Edit) -> Iterator[tuple[str, Path, list[Finding]]]:
        """Campaigns that the edit truly breaks, or truly leaves sound, with what is new in each."""
        for number, ground in zip(range(MOST_TRIES), cycle(edit.grounds)):
            seed = number // len(edit.grounds)
            if (before := self.sound(seed, ground, edit.episode)) is None:
                continue
            name = f"{edit.name} {ground} {seed}"
            adventure = self._edited(seed, ground, edit, name)
            is_known = ground == "grail" or edit.name in BY_CONSTRUCTION
            if is_known or self._is_broken(adventure, name) == bool(edit.codes):
                alarms = self._alarms(folder := self._write(adventure, name))
                yield ground, folder, [f for f in alarms if (f.code, f.subjects) not in before]


def report(what: str, folder: Path, findings: list[Finding]) -> None:
    print(f"  {what}: {folder.name}", flush=True)
    for finding in findings:
        print(f"    {finding.code}: {finding.message}", flush=True)


def measure(bench: Bench, edit: Edit, times: int) -> Counter[str]:
    tally = Counter[str]()
    for _, (ground, folder, new) in zip(range(times), bench.trials(edit), strict=False):
        is_right = any(f.code in edit.codes for f in new) if edit.codes else not new
        tally.update(["made", f"made {ground}", *["right", f"right {ground}"] * is_right])
        if not is_right:
            report("Missed" if edit.codes else "False alarm", folder, new)
    verdict = "caught" if edit.codes else "passed"
    print(f"{edit.name}: {tally['right']} of {tally['made']} {verdict}", flush=True)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--times", type=int, default=10, help="how often each slip is planted")
    parser.add_argument("--only", default="", help="just the edits with these words in their name")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the campaigns")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TABLEWRIGHT_CACHE"] = str(Path(scratch, "cache"))
        bench = Bench(options.keep or Path(scratch))
        slips, harmless = (
            sum(
                (measure(bench, edit, times) for edit in edits if options.only in edit.name),
                Counter(),
            )
            for edits, times in ((SLIPS, options.times), (HARMLESS, min(options.times, 4)))
        )
    alarms = harmless["made"] - harmless["right"]
    print(f"\nCaught: {slips['right']} of {slips['made']}")
    for ground in ALL:
        print(f"  {ground}: {slips[f'right {ground}']} of {slips[f'made {ground}']}")
    print(f"False alarms: {alarms} in {harmless['made']} harmless edits")
    print(f"  and {len(bench.noisy)} in {bench.campaigns} campaigns as first written")
    return report_targets(
        {
            f"{SHARE:.0%} of slips are caught": slips["right"] >= SHARE * slips["made"],
            "no false alarms": not alarms and not bench.noisy,
        }
    )


if __name__ == "__main__":
    sys.exit(main())
