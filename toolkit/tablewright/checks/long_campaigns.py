"""Tells when real play leaves the proof of a long campaign nothing to settle.

The proof lays out every paragraph once for each chapter, so its cost grows as the square of a
campaign's length, and it runs out of steps before it can look for soft-locks.
"""

from collections.abc import Collection

from tablewright.program import ops
from tablewright.program.model import Program
from tablewright.program.routines import Paragraph
from tablewright.search.story import Goal, Storyline
from tablewright.search.survey import PlaySurvey
from tablewright.source import limits

#: In chapters times paragraphs.
_LONG = 8_000


def is_long(program: Program) -> bool:
    sequels = sum(1 for scenario in program.scenarios.values() if scenario.next)
    return (1 + sequels) * len(program.paragraphs) > _LONG


def is_settled_by_play(program: Program, found: PlaySurvey, allowed: Collection[Goal]) -> bool:
    """Whether all was played, all that the story gives was given, and nowhere can play be stuck."""
    if not found.is_sound(allowed) or any(map(_may_stick, program.paragraphs.values())):
        return False
    story = Storyline(program)
    portals = (Goal("portal", id_) for id_, portal in story.portals.items() if portal.condition)
    return all(goal in found.trails for goal in portals) and not _may_lack_a_card(story, found)


def _may_lack_a_card(story: Storyline, found: PlaySurvey) -> bool:
    """One of a kind that the story gives, but that nothing names and no play saw."""
    cards = story.program.cards
    kinds = {cards[id_].kind.id for id_ in story.named_cards if cards[id_].role != "encounter"}
    lists = (v for card in cards.values() for v in card.printed.values() if isinstance(v, tuple))
    listed = {one.partition("#")[0] for items in lists for one in items if isinstance(one, str)}
    given = found.dealt | story.named_cards | listed
    return any(c.copies and c.kind.id in kinds and c.id not in given for c in cards.values())


def _may_stick(paragraph: Paragraph) -> bool:
    match paragraph.way[0]:
        case ops.Decide(options=options):
            return all(option.condition or option.cost for option in options)
        case ops.If(arms=arms):
            return all(arm.condition for arm in arms)
        case ops.Meet(ways=ways):
            return bool(ways) and not {"won", "lost"} <= {*(ways or ())}
        case ops.Roll() as roll:
            return not _has_a_band_for_all(roll)
    return False


def _has_a_band_for_all(roll: ops.Roll) -> bool:
    """A bonus is taken to be 0 or more."""
    total = roll.totals[0]
    for low, high in sorted(span for span, _ in roll.bands):
        if low <= total:
            total = max(total, high + 1)
    return total > (limits.NUMBER if roll.plus else roll.totals[-1])
