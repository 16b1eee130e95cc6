"""Checking a pack."""

from collections.abc import Iterable
from typing import Any

from tablewright.api.loading import PackOrPath, load
from tablewright.api.places import in_order
from tablewright.checks.gather import gather_findings, may_have_a_story
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding
from tablewright.source.work import Progress, unwatched

_PLAYED = {
    "read": "paragraphs",
    "choice": "choices",
    "win": "victories",
    "begin": "quests",
    "place": "places",
    "portal": "portals",
}


def check(
    pack: PackOrPath,
    *,
    quick: bool = False,
    budget: int | None = None,
    progress: Progress | None = None,
) -> list[Finding]:
    """Every finding, sorted by file, line and code.

    `quick` skips the slow parts: the story's proof, and fitting the text to the cards. `progress`
    is told how many cards are done, and how many there are. `budget` is the proof's, in steps.
    """
    pack = load(pack)
    return in_order(gather_findings(pack, quick, progress, budget, proves=not quick), pack.folder)


def check_without_fitting(pack: Pack, budget: int | None = None) -> list[Finding]:
    """The quick findings, and those of the story's proof."""
    return in_order(gather_findings(pack, True, None, budget, proves=True), pack.folder)


def count_played(
    pack: Pack, budget: int | None = None, progress: Progress = unwatched
) -> dict[str, Any] | None:
    """How much of each sort real play came to, and out of how many. None if it is not searched.

    `states` is how many the game has, if every one was visited. `proved` is false for a long
    campaign that was only played.
    """
    if not may_have_a_story(pack):
        return None
    from tablewright.checks.story import played

    if (result := played(pack, budget, progress)) is None:
        return None
    found, counts = result.survey, dict[str, Any]()
    # A quest is played only once it has been finished too.
    unplayed = {g._replace(sort="begin") if g.sort == "finish" else g for g in found.unplayed}
    for sort, name in _PLAYED.items():
        goals = [goal for goal in found.goals if goal.sort == sort]
        counts[name] = {"played": sum(goal not in unplayed for goal in goals), "of": len(goals)}
    return counts | {"steps": found.steps, "states": found.states, "proved": result.needs_proof}


def left_loose(pack: Pack, budget: int | None = None) -> list[str]:
    """What the story tests but the rules change, which its proof let have any value."""
    if not pack.paragraphs:
        return []
    from tablewright.api.routing import verdicts

    return verdicts(pack, budget).loose


def count_contents(pack: Pack) -> dict[str, int]:
    """How much the pack holds, with all that it inherits."""
    encounters = sum(card.role == "encounter" for card in pack.cards.values())
    return {
        "cards": len(pack.cards) - encounters,
        "copies": sum(card.count for card in pack.cards.values()),
        "encounters": encounters,
        "maps": len(pack.maps),
        "paragraphs": len(pack.paragraphs),
    }


def passes(findings: Iterable[Finding], strict: bool = False) -> bool:
    """Whether there is no error nor, if `strict`, any warning. Notes never fail a pack."""
    failing = ("error", "warning") if strict else ("error",)
    return not any(finding.severity in failing for finding in findings)


def faults_by_subject(findings: Iterable[Finding]) -> dict[str, tuple[Finding, ...]]:
    """The errors and then the warnings about each subject."""
    from tablewright.drawing.diagram import by_subject

    return by_subject(finding for finding in findings if finding.severity != "note")
