"""Tells when real play leaves the proof of a long campaign nothing to settle.

The proof lays out every paragraph once for each chapter, so its cost grows as the square of a
campaign's length, and it runs out of steps before it can look for soft-locks.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

from tablewright.program import ops, tree
from tablewright.program.analysis import cards_named, walk
from tablewright.program.model import Program
from tablewright.program.routines import Paragraph
from tablewright.program.types import NUMBER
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
    if not found.is_sound(allowed):
        return False
    if any(map(_may_stick, program.paragraphs.values())) or _may_trap(program):
        return False
    story = Storyline(program)
    portals = (Goal("portal", id_) for id_, portal in story.portals.items() if portal.condition)
    return all(goal in found.trails for goal in portals) and not _may_lack_a_card(story, found)


def _may_lack_a_card(story: Storyline, found: PlaySurvey) -> bool:
    """One of a kind that the story gives, but that no step is handed and no play saw."""
    cards = story.program.cards
    kinds = {cards[id_].kind.id for id_ in story.named_cards if cards[id_].role != "encounter"}
    lists = (v for card in cards.values() for v in card.printed.values() if isinstance(v, tuple))
    listed = {one.partition("#")[0] for items in lists for one in items if isinstance(one, str)}
    steps = walk(*(block for one in story.routines.values() for block in one.footprint().blocks))
    deeds = (op for op in steps if isinstance(op, ops.Call | ops.Act | ops.Assign))
    given = found.dealt | listed | {id_ for op in deeds for id_ in cards_named(op.footprint())}
    return any(c.copies and c.kind.id in kinds and c.id not in given for c in cards.values())


def _may_trap(program: Program) -> bool:
    """Whether some paragraph's every way out of the reading has a condition or a cost."""
    sure: dict[str, list[str]] = defaultdict(list)
    ways = {id_: list(_sure_ways(paragraph)) for id_, paragraph in program.paragraphs.items()}
    for id_, groups in ways.items():
        for end in {end for group in groups for end in group}:
            sure[end].append(id_)
    free, pending = {""}, [""]
    while pending:
        for id_ in sure[pending.pop()]:
            if id_ not in free and any(group <= free for group in ways[id_]):
                free.add(id_)
                pending.append(id_)
    return not free.issuperset(program.paragraphs)


def _sure_ways(paragraph: Paragraph) -> Iterator[set[str]]:
    """For each way on that is always open, where it may lead. Out of the reading is ""."""

    def ends(*blocks: ops.Block) -> set[str]:
        last = (block[-1] for block in blocks)
        return {op.to if isinstance(op, ops.Leave) and op.how == "goto" else "" for op in last}

    match paragraph.way[0]:
        case ops.Decide(options=options):
            yield from (ends(one.do) for one in options if not (one.condition or one.cost))
        case ops.If(arms=arms):
            yield ends(*(arm.do for arm in arms))
        case ops.Meet(ways=ways) if ways:
            yield from (ends((way,)) for way in ways.values())
        case ops.Roll(bands=bands, plus=None):
            yield from (ends((way,)) for _, way in bands)
        case ops.Roll(bands=bands):
            yield ends(*((way,) for _, way in bands))
        case _:
            yield ends(paragraph.way)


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
    total = -limits.NUMBER if roll.plus and _may_be_negative(roll.plus.node) else roll.totals[0]
    for low, high in sorted(span for span, _ in roll.bands):
        if low <= total:
            total = max(total, high + 1)
    return total > (limits.NUMBER if roll.plus else roll.totals[-1])


def _may_be_negative(amount: tree.Node) -> bool:
    """False only if nothing in it is negative or takes away."""
    for node in (node for node in tree.walk(amount) if node.type == NUMBER):
        match node:
            case tree.Constant(value=value):
                may = value < 0
            case tree.Get(field=field) | tree.State(field=field):
                least = tree.constant_number(field.minimum)
                may = least is None or least < 0
            case tree.Arithmetic(rest=rest):
                may = any(sign == "-" for sign, _ in rest)
            case tree.TermUse(term=term):
                may = term.value is None or _may_be_negative(term.value.node)
            case tree.Operation(operator=operator):
                may = operator != "if"
            case tree.Function(name=name):
                may = name not in ("count", "max", "min", "sum")
            case _:
                may = not isinstance(node, tree.Apply | tree.Lambda)
        if may:
            return True
    return False
