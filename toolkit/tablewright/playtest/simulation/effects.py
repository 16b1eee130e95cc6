"""A card's own effect on winning, from the draws in which chance gave it or withheld it.

In each draw a card's luck is 1 if it came, less its chance of coming. Luck averages nothing
whoever is ahead, so it goes with winning only if the card causes wins. Games are independent and
draws within one are not, so the spread is taken over games.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from statistics import fmean, median
from typing import Any, NamedTuple

from tablewright.playtest.simulation.holdings import Draw

#: Luck is tallied in whole numbers of this part of a draw.
_UNIT = 1024
_SUMS = ("games", "weight", "luck", "won", "luck²", "both", "won²")
#: A card within this many standard errors of the middle one cannot be told from it.
_ALIKE = 2.5

Counts = Counter[tuple[Any, ...]]


class Effect(NamedTuple):
    """Wins with the card, less wins with whichever other might have come in its place."""

    value: float
    error: float
    #: How many draws it is worth.
    weight: float


class Pool(NamedTuple):
    """Cards that chance chose among."""

    #: By card, its share of the draws.
    shares: dict[str, float]
    #: How often the player who drew went on to win.
    wins: float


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
            # One other card is enough to tell which pool it came from.
            counts["came", way, card, min(among), player in winners] += 1
    for way in {way for way, _ in lucks}:
        of_winners, of_losers = lucks[way, True], lucks[way, False]
        for card in of_winners.keys() | of_losers.keys():
            won = round(_UNIT * of_winners[card])
            total, weight = won + round(_UNIT * of_losers[card]), round(_UNIT * weights[way, card])
            sums = 1, weight, total, won, total * total, total * won, won * won
            for name, amount in zip(_SUMS, sums, strict=True):
                counts["draws", way, card, name] += amount


def pools_of(counts: Counts, way: str) -> list[Pool]:
    """Cards are in one pool if one might have come for another, or both for a third."""
    came = sorted((key[2:], n) for key, n in counts.items() if key[:2] == ("came", way))
    linked: dict[str, frozenset[str]] = {}
    for (card, other, _), _n in came:
        if other not in linked.get(card, ()):
            cards = frozenset((card, other, *linked.get(card, ()), *linked.get(other, ())))
            linked.update(dict.fromkeys(cards, cards))
    draws: defaultdict[frozenset[str], Counter[str]] = defaultdict(Counter)
    wins: Counter[frozenset[str]] = Counter()
    for (card, _, has_won), n in came:
        draws[linked[card]][card] += n
        wins[linked[card]] += n * has_won
    return [
        Pool(
            {card: n / by_card.total() for card, n in by_card.items()},
            wins[cards] / by_card.total(),
        )
        for cards, by_card in draws.items()
    ]


def effect_of(counts: Counts, way: str, card: str, usual: float) -> Effect | None:
    """`usual` is how often a player wins after a draw from its pool.

    A card that must be earned may come more often than chance turns it up. Its luck then averages
    more than nothing, and any other rate would credit it with the wins of earning anything at all.
    """
    games, weight, luck, won, lucks, both, wons = (counts["draws", way, card, n] for n in _SUMS)
    if not (weight and 0 < usual < 1):
        return None
    gain = won - usual * luck
    spread = wons - 2 * usual * both + usual * usual * lucks - gain * gain / games
    # A few games may agree by chance, so it is never taken to be less than independent draws'.
    spread = max(spread, usual * (1 - usual) * weight * _UNIT)
    return Effect(gain / weight, math.sqrt(spread) / weight, weight / _UNIT)


def beside_usual(effects: Mapping[str, Effect], shares: Mapping[str, float]) -> dict[str, Effect]:
    """The effects of some cards of one pool, each counted from the usual card among them.

    That is the average of those that cannot be told from the middle one. A broken card does not
    move it, and it is surer than the middle one alone.
    """
    if len(effects) < 3:
        return dict(effects)  # Each is measured against the rest already.
    # Each was measured against the others. Measured against the whole pool, they can be compared.
    values = {card: one.value * (1 - shares[card]) for card, one in effects.items()}
    errors = {card: one.error * math.sqrt(1 - shares[card]) for card, one in effects.items()}
    usual, found = median(values.values()), {}
    alike = {c: errors[c] ** -2 for c in effects if abs(values[c] - usual) < _ALIKE * errors[c]}
    if alike:
        usual = fmean([values[card] for card in alike], list(alike.values()))
    for card, effect in effects.items():
        others = sum(weight for other, weight in alike.items() if other != card)
        doubt = others**-0.5 if others else median(errors.values())
        found[card] = Effect(values[card] - usual, math.hypot(errors[card], doubt), effect.weight)
    return found
