"""Finds which of the rules' own terms tells a place that play never came to from the rest."""

from collections.abc import Iterable

from tablewright.engine.faults import RuleError
from tablewright.engine.state import State
from tablewright.program.model import first_copy
from tablewright.program.tree import Term
from tablewright.program.types import FLAG, Thing
from tablewright.search.chart import Chart
from tablewright.search.story import Goal


def place_tests(chart: Chart, unplayed: Iterable[Goal]) -> dict[str, str]:
    places = [goal.id for goal in unplayed if goal.sort == "place"]
    if not places or not chart.hubs_at:
        return {}
    examples = {
        id_: [way.example for node in nodes for way in node.ways.values() if way.example]
        for id_, nodes in chart.hubs_at.items()
    }
    states = list({id(state): state for seen in examples.values() for state in seen}.values())
    found: dict[str, str] = {}
    for term in chart.story.program.terms.values():
        types = [taken.type for taken in term.takes.values()]
        is_of_a_place = (
            len(types) == 1
            and isinstance(types[0], Thing)
            and types[0].kinds <= chart.story.place_kinds
        )
        # A term that has wording of its own is for the story to use, and is no rule of the map.
        is_a_test = is_of_a_place and term.value and term.value.type == FLAG and not term.says
        if is_a_test and all(_holds(term, id_, seen) for id_, seen in examples.items()):
            found |= {id_: term.id for id_ in places if not _holds(term, id_, states)}
    return found


def _holds(term: Term, place: str, states: list[State]) -> bool:
    """Whether it does in any of these."""
    assert term.value is not None
    names = {"you": "@1", "this": "", next(iter(term.takes)): first_copy(place)}
    try:
        return any(state.evaluate(term.value, names) for state in states)
    except RuleError:
        return False
