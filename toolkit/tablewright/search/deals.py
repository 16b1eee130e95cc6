"""Finds a shuffle at set-up that leaves a small game with no way to win."""

from tablewright.search.enumeration import StateGraph, TooLargeError
from tablewright.search.gates import Gates
from tablewright.search.misses import Misses
from tablewright.search.playing import Opening, Player, PlayTrail
from tablewright.search.story import Storyline

_DEALS, _STEPS = 8, 4_000


def hopeless_deal(
    story: Storyline, gates: Gates, player: Player, misses: Misses, head: str
) -> PlayTrail | None:
    """The start of a game that no play wins, if another deal is won.

    It visits every state of each, and so gives up on a game that shuffles again.
    """
    players, graphs = story.program.scenarios[head].players.low, list[StateGraph]()
    for seed in range(_DEALS):
        opening = Opening(head, players, seed)
        try:
            graphs.append(StateGraph(story, gates, player, misses, opening, _STEPS, dealt=True))
        except TooLargeError:
            break
    hopeless = [graph.positions[0].trail for graph in graphs if not graph.can_end_well]
    return hopeless[0] if 0 < len(hopeless) < len(graphs) else None
