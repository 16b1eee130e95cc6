"""Trails as plays that a person can follow."""

from collections import deque
from collections.abc import Callable, Collection, Hashable
from typing import Any, NamedTuple

from tablewright.program import ops
from tablewright.program.analysis import paragraph_fields
from tablewright.program.model import Program
from tablewright.prover.model import DEFEAT, OVER, Edge, Model, Trail
from tablewright.prover.proof import Proof
from tablewright.source.findings import PlayStep

_MOST_RETRACED = 200_000
_FURTHEST = 5_000


class Play(NamedTuple):
    scenario: str
    steps: tuple[PlayStep, ...]


def play_of(proof: Proof, trail: Trail) -> Play:
    """Each paragraph comes when its way on is taken, and so after any that its steps read."""
    edges, steps = trail.edges(), []
    assumed: list[str] = []
    last = None
    for edge in edges:
        if words := edge.assumes or _cue_words(proof.program, edge.cue):
            assumed += [words] if words not in assumed else []
        if edge.took:
            steps.append(PlayStep(*edge.took, "; ".join(assumed) or None))
            assumed = []
        last = edge.stuck or proof.model.entries.get(edge.target, last)
    if trail.point in (OVER, DEFEAT) and not edges[-1].stuck and steps and steps[-1].at == last:
        way = proof.program.paragraphs[last].way[0]
        if isinstance(way, ops.Leave) and way.how != "goto" and way.to != "stuck":
            steps[-1] = steps[-1]._replace(took=None)
    elif last:
        steps.append(PlayStep(last, None, "; ".join(assumed) or None))
    assert edges[0].cue is not None
    return Play(edges[0].cue[1], tuple(steps))


def _cue_words(program: Program, cue: tuple[Any, ...] | None) -> str | None:
    match cue:
        case ("read", paragraph):
            for named, card, field in paragraph_fields(program):
                if named == paragraph:
                    return f"you come to the {field.name.lower()} of {card.name}"
            return "the rules have it read"
        case ("run", key, card) if card in program.cards:
            part = key.removeprefix(f"cards.{card}.").partition(".")[0].removeprefix("@")
            return f"the '{part}' steps of {program.cards[card].name} are carried out"
    return None


def doubt_about(proof: Proof, *question: Hashable) -> str | None:
    """As in 'you come to the dream of Mill, though it has left play'."""
    edges, solution = proof.edges(*question), proof.solution
    trails = [solution.far_fetched[edge] for edge in edges if edge in solution.far_fetched]
    if not trails or not (solution.unlikely | solution.dead).issuperset(edges):
        return None
    trail = min(trails, key=lambda trail: trail.length)
    edge = trail.edges()[trail.likely_part().length]
    if words := _cue_words(proof.program, edge.cue):
        return f"{words}, after that card has left play"
    if edge.assumes:
        return f"{edge.assumes}, though the story has seen to it otherwise"
    return "a card is not where the story has put it"


def nearest(model: Model, trail: Trail, is_wanted: Callable[[int], bool]) -> Trail | None:
    """Play on to the nearest wanted point, trying each point once."""
    pending, seen = deque([trail]), {trail.point}
    while pending and len(seen) < _FURTHEST:
        trail = pending.popleft()
        if is_wanted(trail.point):
            return trail
        for edge in model.leaving[trail.point]:
            if edge.target not in seen and edge.is_open(trail.values):
                seen.add(edge.target)
                pending.append(trail.then(edge))
    return None


def shortened(
    model: Model, trail: Trail, keep: Edge | None = None, about: Collection[int] = ()
) -> Trail:
    """Leave out each round trip that is not needed to end with the same values of `about`."""
    edges, effort = trail.edges(), _MOST_RETRACED
    end, done = [trail.values[index] for index in about], model.opening()
    while done.length < len(edges) and effort > 0:
        here = done.length
        effort -= (len(edges) - here) // 10
        for later in [n for n in range(len(edges) - 1, here, -1) if edges[n].source == done.point]:
            if keep in edges[here:later] and keep not in edges[later:]:
                continue
            values = done.values
            for edge in edges[later:]:
                effort -= 1
                if not edge.is_open(values):
                    break
                values = edge.after(values)
            else:
                if [values[index] for index in about] == end:
                    del edges[here:later]
                    break
        done = done.then(edges[here])
    for edge in edges[done.length :]:
        done = done.then(edge)
    return done
