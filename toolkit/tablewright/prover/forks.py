"""The ways on among which a paragraph forks."""

from typing import NamedTuple

from tablewright.program import ops
from tablewright.program.routines import Paragraph
from tablewright.source.findings import Location

_LONGEST_LABEL = 40


class Way(NamedTuple):
    #: What a finding calls it.
    name: str
    where: Location
    do: ops.Block


def ways_of(paragraph: Paragraph) -> list[Way]:
    """Its choices, branches, bands or outcomes, as written. Any other way on is no fork."""
    match paragraph.way[0]:
        case ops.Decide(options=options):
            return [Way(f"choice {n}{_label(o)}", o.where, o.do) for n, o in enumerate(options, 1)]
        case ops.If(arms=arms):
            return [Way(f"branch {n}", arm.where, arm.do) for n, arm in enumerate(arms, 1)]
        case ops.Roll(bands=bands):
            return [Way(f"the band {span}", link.where, (link,)) for span, link in bands]
        case ops.Meet(ways=ways) if ways:
            return [Way(f"the outcome '{o}'", link.where, (link,)) for o, link in ways.items()]
    return []


def _label(option: ops.Option) -> str:
    text = " ".join(option.words().split())
    label = text if len(text) <= _LONGEST_LABEL else f"{text[: _LONGEST_LABEL - 3]}..."
    return f' ("{label}")' if label else ""
