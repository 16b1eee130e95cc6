"""Answers "how does a player get here?", for one paragraph or for all."""

from collections.abc import Iterator
from contextlib import suppress

import networkx as nx

from tablewright.graphs.groups import reached_from
from tablewright.prover.model import OVER, Budget, OutOfStepsError, Trail
from tablewright.prover.plays import nearest, shortened
from tablewright.prover.proof import Proof

_EFFORT, _MOST_TRIED, _MOST_MISSED = 20_000, 8, 200


def route_to(proof: Proof, paragraph: str) -> Trail | None:
    edges = proof.edges("enter", paragraph)
    found = proof.solution.trail(edges)
    if found is None:
        return None
    trails = [found]
    for edge in [edge for edge in edges if edge in proof.solution.found][:_MOST_TRIED]:
        fresh = proof.guide.attempt(proof.model.opening(), edge, Budget(10 * _EFFORT), _EFFORT)
        trails += [fresh] if fresh else []
    return min((shortened(proof.model, trail) for trail in trails), key=lambda t: t.length)


def covering_routes(proof: Proof) -> Iterator[Trail]:
    """Few plays that between them enter every paragraph that is known to be reachable."""
    entries = proof.model.entries
    trails = {
        id_: proof.solution.trail(proof.edges("enter", id_)) for id_ in proof.program.paragraphs
    }
    ranked = sorted(((t.length, id_, t) for id_, t in trails.items() if t), key=lambda r: r[:2])
    unseen = {id_: trail for _, id_, trail in ranked}
    lasting = _lasting_points(proof)
    while unseen:
        # A play starts with what is hardest to come by, but not with an ending if it can wait.
        starts = [trail for trail in unseen.values() if trail.point in lasting] or unseen.values()
        trail: Trail | None = shortened(proof.model, [*starts][-1])
        noted = 0
        while trail:
            last = step = trail
            while step.before and step.length > noted:
                unseen.pop(entries.get(step.point, ""), None)
                step = step.before
            noted, trail = last.length, _further(proof, last, unseen, lasting)
        ending = nearest(proof.guide.model, last, lambda point: point == OVER)
        yield ending if ending and ending.edge and not ending.edge.stuck else last


def _further(
    proof: Proof, trail: Trail, unseen: dict[str, Trail], lasting: set[int]
) -> Trail | None:
    model, entries = proof.guide.model, proof.model.entries
    if near := nearest(model, trail, lambda p: p in lasting and entries.get(p) in unseen):
        return near
    budget = Budget(_MOST_MISSED * _EFFORT // 10)
    with suppress(OutOfStepsError):
        for known in sorted(unseen.values(), key=lambda known: known.point not in lasting):
            assert known.edge is not None
            if reached := proof.guide.attempt(trail, known.edge, budget, _EFFORT):
                return reached
    return nearest(model, trail, lambda point: entries.get(point) in unseen)


def _lasting_points(proof: Proof) -> set[int]:
    """Those from which play can come to a loop, and so need not end soon."""
    graph: nx.DiGraph[int] = nx.DiGraph((e.target, e.source) for e in proof.guide.model.edges())
    loops = (c for c in nx.strongly_connected_components(graph) if len(c) > 1)
    return reached_from(graph, (point for loop in loops for point in loop))
