"""Says what a far-fetched play takes for granted."""

from collections.abc import Hashable

from tablewright.prover.plays import cue_words
from tablewright.prover.proof import Proof


def doubt_about(proof: Proof, *question: Hashable) -> str | None:
    """As in 'you come to the dream of Mill, though it has left play'."""
    edges, solution = proof.edges(*question), proof.solution
    trails = [solution.far_fetched[edge] for edge in edges if edge in solution.far_fetched]
    if not trails or not (solution.unlikely | solution.dead).issuperset(edges):
        return None
    trail = min(trails, key=lambda trail: trail.length)
    edge = trail.edges()[trail.likely_part().length]
    if words := cue_words(proof.program, edge.cue):
        return f"{words}, after that card has left play"
    if edge.assumes:
        return f"{edge.assumes}, though the story has seen to it otherwise"
    return "a card is not where the story has put it"
