"""Rates and averages, each with the interval in which the true value probably lies."""

import math
from statistics import NormalDist
from typing import TypedDict

_DOUBT = 0.05
_PLACES = 4
#: The share of a report's doubt that each sort of highlight may use. They add up to less than
#: one, and each is divided among its claims. The last two are made in one direction only.
CARDS, SEATS, CHANGES, DEAD, HOPELESS = 0.4, 0.16, 0.2, 2 * 0.02, 2 * 0.2
#: How far from even a seat or a card must surely be, so that luck cannot blow up a trifle.
SURE_MARGIN = 0.02


class Estimate(TypedDict):
    value: float
    low: float
    high: float
    #: How many games, or meetings, it rests on.
    of: int


def spread_for(claims: float) -> float:
    """How many standard errors make this many claims all 95% sure at once, by Bonferroni."""
    return NormalDist().inv_cdf(1 - _DOUBT / 2 / max(claims, 1))


def rate(hits: float, tries: int, claims: float = 1) -> Estimate:
    """With Wilson's interval, which holds up at 0%, at 100% and on few games."""
    if not tries:
        return _estimate(0, 0, 1, 0)
    share, z = hits / tries, spread_for(claims)
    middle = (hits + z * z / 2) / (tries + z * z)
    half = z * math.sqrt(tries * share * (1 - share) + z * z / 4) / (tries + z * z)
    return _estimate(share, max(middle - half, 0), min(middle + half, 1), tries)


def average(total: int, squares: int, samples: int, claims: float = 1, scale: int = 1) -> Estimate:
    """With Student's interval. Each sample is `scale` times the thing that is measured."""
    mean = total / max(samples, 1)
    if samples < 2:
        return _estimate(mean / scale, mean / scale, mean / scale, samples)
    z, freedom = spread_for(claims), samples - 1
    # The first terms of the expansion of Student's quantile about the normal one.
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    half = t * math.sqrt((samples * squares - total * total) / freedom) / samples
    return _estimate(mean / scale, (mean - half) / scale, (mean + half) / scale, samples)


def around(value: float, error: float, weight: float, claims: float = 1) -> Estimate:
    """A difference between rates, with the normal interval."""
    half = spread_for(claims) * error
    low, middle, high = (min(max(n, -1), 1) for n in (value - half, value, value + half))
    return _estimate(middle, low, high, round(weight))


def less(estimate: Estimate, amount: float) -> Estimate:
    value, low, high = estimate["value"], estimate["low"], estimate["high"]
    return _estimate(value - amount, low - amount, high - amount, estimate["of"])


def difference(one: Estimate, other: Estimate) -> Estimate:
    """Between two separate rates, by Newcombe's method."""
    gap = one["value"] - other["value"]
    below = math.hypot(one["value"] - one["low"], other["high"] - other["value"])
    above = math.hypot(one["high"] - one["value"], other["value"] - other["low"])
    return _estimate(gap, gap - below, gap + above, min(one["of"], other["of"]))


def clears(estimate: Estimate, margin: float = 0) -> bool:
    """Whether the whole interval lies further than `margin` from zero."""
    return estimate["low"] > margin or estimate["high"] < -margin


def _estimate(value: float, low: float, high: float, of: int) -> Estimate:
    value, low, high = (round(float(number), _PLACES) + 0.0 for number in (value, low, high))
    return Estimate(value=value, low=low, high=high, of=of)
