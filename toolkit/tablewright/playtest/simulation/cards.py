"""What the games say of each card."""

import math
from collections import defaultdict
from collections.abc import Callable
from statistics import NormalDist, median_high
from typing import NamedTuple

from tablewright.pack.model import Card, Pack
from tablewright.playtest.simulation import estimates
from tablewright.playtest.simulation.effects import Effect, beside_usual, effect_of, pools_of
from tablewright.playtest.simulation.estimates import (
    SURE_MARGIN,
    around,
    clears,
    less,
    rate,
    spread_for,
)
from tablewright.playtest.simulation.holdings import DEALT, DRAWN, EARNED, GIVEN, PICKED, TURNED
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.model import CardRow
from tablewright.playtest.simulation.tally import Tallies, Tally

#: The least effect for which a card is called strong or weak.
MARGIN = 0.05
#: A card is dead if it is surely played less than this part as often as its kind is.
_DEAD_BELOW = 0.2
#: Fewer draws than this give no verdict, and a smaller kind has no usual card of its own.
_FEWEST_DRAWS, _SMALLEST_KIND = 25, 5
#: With a little to spare, since a strong card may lift the usual one that it is counted from.
_NINE_IN_TEN = NormalDist().inv_cdf(0.92)


class Judgement(NamedTuple):
    way: str
    #: Beside the usual card.
    effect: Effect
    #: Its kind, or "" if that is too small to be taken alone.
    kind: str


def cards_by_kind(pack: Pack, tally: Tally) -> list[list[Card]]:
    """Without kinds that never come to the table, or whose one card chance never gives out."""
    kinds: dict[str, list[Card]] = {}
    for card in pack.cards.values():
        if card.role == "card" and (card.count or tally["seen", card.id]):
            kinds.setdefault(card.kind.id, []).append(card)
    by_chance = {card for _, card, _ in tally.under("draws")} | {
        c for (c,) in tally.under("picked")
    }
    return [
        cards
        for cards in kinds.values()
        if total(tally, "seen", cards) and (cards[1:] or cards[0].id in by_chance)
    ]


def total(tally: Tally, what: str, cards: list[Card]) -> int:
    return sum(tally[what, card.id] for card in cards)


def judgements(pack: Pack, job: SimulationJob, tallies: Tallies) -> dict[str, Judgement]:
    """By card, for those that chance gave out. Its peers are those of its kind in its pool."""
    by_way: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for cards in cards_by_kind(pack, tallies.own):
        kind = cards[0].kind.id if len(cards) >= _SMALLEST_KIND else ""
        is_kept = total(tallies.own, "had", cards)
        for card in cards:
            by_way[_way_of(card.id, job, tallies) if is_kept else TURNED][card.id] = kind
    found = {}
    for way, kinds in by_way.items():
        counts = (tallies.trials if way == PICKED and job.has_trials else tallies.own).counts
        for pool in pools_of(counts, way):
            groups: defaultdict[str, dict[str, Effect]] = defaultdict(dict)
            for id_ in pool.shares:
                if id_ in kinds and (effect := effect_of(counts, way, id_, pool.wins)):
                    groups[kinds[id_]][id_] = effect
            for kind, peers in groups.items():
                for id_, effect in beside_usual(peers, pool.shares).items():
                    found[id_] = Judgement(way, effect, kind)
    return found


def _way_of(card: str, job: SimulationJob, tallies: Tallies) -> str:
    def keeps(way: str) -> int:
        return tallies.own["kept_by", card, way] + tallies.trials["kept_by", card, way]

    way = max((PICKED, DEALT, DRAWN, EARNED), key=keeps)
    # A card that is harder to earn goes to whoever is ahead, and only a tier allows for that.
    is_unfair = way == EARNED and not job.tiers.get(card)
    return GIVEN if is_unfair or (way != PICKED and keeps(way) < keeps(GIVEN)) else way


def _bar(error: float, claims: int) -> float:
    """What an effect must measure to be flagged: more than luck can, and more than a trifle."""
    beyond_luck = spread_for(claims / estimates.CARDS) * error
    return max(beyond_luck, SURE_MARGIN + spread_for(1) * error, MARGIN)


def least_effects(judged: dict[str, Judgement]) -> tuple[float, float] | None:
    """What a typical card, and the rarest, must be worth to be flagged nine times in ten."""

    def size(effect: Effect) -> float:
        needed = _bar(effect.error, len(judged)) + _NINE_IN_TEN * effect.error
        return min(math.ceil(100 * needed) / 100, 1.0) if effect.weight >= _FEWEST_DRAWS else 1.0

    if not judged:
        return None
    return _typical(judged, size), max(size(one.effect) for one in judged.values())


def _typical(judged: dict[str, Judgement], figure: Callable[[Effect], float]) -> float:
    """The highest median of any kind, so that a deck drawn often does not speak for rare cards."""
    kinds = defaultdict(list)
    for one in judged.values():
        kinds[one.kind].append(figure(one.effect))
    lots = [lot for lot in kinds.values() if len(lot) >= _SMALLEST_KIND]
    return max(map(median_high, lots or [[n for lot in kinds.values() for n in lot]]))


def games_to_see(worth: float, judged: dict[str, Judgement], games: int) -> tuple[float, float]:
    """How many would flag a typical card of this worth nine times in ten, and the rarest."""
    if not judged:
        return 0, 0
    error = worth
    while _bar(error, len(judged)) + _NINE_IN_TEN * error > worth:
        error *= 0.99

    def needed(effect: Effect) -> float:
        return games * (effect.error / error) ** 2

    return _typical(judged, needed), max(needed(one.effect) for one in judged.values())


def card_rows(pack: Pack, job: SimulationJob, tallies: Tallies) -> list[CardRow]:
    """The strong come first and the weak last, each by its effect, and then those with none."""
    kinds, judged = cards_by_kind(pack, tallies.own), judgements(pack, job, tallies)
    claims = sum(map(len, kinds))
    rows = [row for cards in kinds for row in _rows(cards, job, tallies.own, judged, claims)]

    def place(row: CardRow) -> tuple[int, float]:
        if row["effect"] is None:
            return 2, -row["wins"]["value"] if row["wins"] else 1
        return {"strong": -1, "weak": 1}.get(row["verdict"] or "", 0), -row["effect"]["value"]

    return sorted(rows, key=place)


def verdict_on(effect: Effect, claims: int) -> str | None:
    if abs(effect.value) >= _bar(effect.error, claims) and effect.weight >= _FEWEST_DRAWS:
        return "strong" if effect.value > 0 else "weak"
    return None


def _rows(
    cards: list[Card], job: SimulationJob, tally: Tally, judged: dict[str, Judgement], claims: int
) -> list[CardRow]:
    usual_play = total(tally, "used", cards) / total(tally, "seen", cards)
    has_tiers = len({job.tiers.get(card.id, 0) for card in cards}) > 1
    # If every keeper has won, or none has, there is nothing to tell the cards apart by.
    is_telling = 0 < total(tally, "won", cards) < total(tally, "had", cards)
    rows = []
    for card in (card for card in cards if tally["seen", card.id]):
        seen, used, had, won = (tally[what, card.id] for what in ("seen", "used", "had", "won"))
        offers, picks = tally["offered", card.id], tally["picked", card.id]
        judgement = judged.get(card.id)
        verdict = verdict_on(judgement.effect, len(judged)) if judgement else None
        if rate(used, seen, claims / estimates.DEAD)["high"] < _DEAD_BELOW * usual_play:
            verdict = "dead"
        numbers = tally["pick_numbers", card.id], tally["pick_squares", card.id]
        rows.append(
            CardRow(
                id=card.id,
                name=card.name,
                kind=card.kind.name,
                tier=job.tiers.get(card.id, 0) if has_tiers else None,
                played=rate(used, seen) if usual_play else None,
                pick_rate=rate(picks, offers) if offers else None,
                pick_order=estimates.average(*numbers, picks) if picks else None,
                wins=rate(won, had) if had and is_telling else None,
                effect=around(*judgement.effect) if judgement else None,
                way=judgement.way if judgement else None,
                verdict=verdict,
            )
        )
    return rows


def unexplained(pack: Pack, tally: Tally, rows: list[CardRow]) -> list[CardRow]:
    """Cards with no effect of their own, whose keepers win or lose far more than their kind's."""
    odd = set()
    for cards in cards_by_kind(pack, tally) if tally["contested"] else ():
        usual = total(tally, "won", cards) / max(total(tally, "had", cards), 1)
        for id_ in (card.id for card in cards):
            wins = rate(tally["won", id_], tally["had", id_], len(rows) / estimates.DEAD)
            if clears(less(wins, usual), MARGIN):
                odd.add(id_)
    return [row for row in rows if row["id"] in odd and row["wins"] and not row["effect"]]
