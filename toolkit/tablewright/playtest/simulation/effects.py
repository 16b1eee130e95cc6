"""A card's own effect on winning, from the draws in which chance gave it or withheld it.

In each draw a card's luck is 1 if it came, less its chance of coming. Luck averages nothing
whoever is ahead, so it goes with winning only if the card causes wins. Games are independent and
draws within one are not, so the spread is taken over games.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from tablewright.playtest.simulation.holdings import Draw

#: Luck is tallied in whole numbers of this part of a draw.
_UNIT = 1024
_SUMS = ("games", "weight", "luck", "won", "luck²", "both", "won²")

Counts = Counter[tuple[Any, ...]]


class Effect(NamedTuple):
    """Wins with the card, less wins with whichever other might have come in its place."""

    value: float
    error: float
    #: How many draws it is worth.
    weight: float


def count_draws(counts: Counts, draws: Iterable[Draw], winners: Collection[str]) -> None:
    """Adds one game's."""
    lucks: defaultdict[tuple[str, bool], defaultdict[str, float]]
    lucks = defaultdict(lambda: defaultdict(float))
    weights: defaultdict[tuple[str, str], float] = defaultdict(float)
    for way, player, card, among in draws:
        if (copies := among.count(card)) < len(among):
            luck, chance = lucks[way, player in winners], 1 / len(among)
            luck[card] += 1
            for other in among:
                luck[other] -= chance
            weights[way, card] += 1 - copies * chance
    for way in {way for way, _ in lucks}:
        of_winners, of_losers = lucks[way, True], lucks[way, False]
        for card in of_winners.keys() | of_losers.keys():
            won = round(_UNIT * of_winners[card])
            total, weight = won + round(_UNIT * of_losers[card]), round(_UNIT * weights[way, card])
            sums = 1, weight, total, won, total * total, total * won, won * won
            for name, amount in zip(_SUMS, sums, strict=True):
                counts["draws", way, card, name] += amount


def effect_of(counts: Counts, way: str, card: str, usual: float) -> Effect | None:
    """`usual` is how often a player wins."""
    games, weight, luck, won, lucks, both, wons = (counts["draws", way, card, n] for n in _SUMS)
    if not (weight and 0 < usual < 1):
        return None
    gain = won - usual * luck
    spread = wons - 2 * usual * both + usual * usual * lucks - gain * gain / games
    # A few games may agree by chance, so it is never taken to be less than independent draws'.
    spread = max(spread, usual * (1 - usual) * weight * _UNIT)
    return Effect(gain / weight, math.sqrt(spread) / weight, weight / _UNIT)
