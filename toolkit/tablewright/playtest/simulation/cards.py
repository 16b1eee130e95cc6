"""What the games say of each card."""

from contextlib import suppress
from statistics import median_low

from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.game import Game
from tablewright.lowering import program_of
from tablewright.pack.model import Card, Pack
from tablewright.playtest.simulation.estimates import clears, less, rate
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.model import CardRow
from tablewright.playtest.simulation.tally import Tally
from tablewright.program.measures import TIER

#: How far from its kind's win rate a card must surely be, to be called strong or weak.
MARGIN = 0.05
#: A card is dead if it is surely played less than this part as often as its kind is.
_DEAD_BELOW = 0.2


def cards_by_kind(pack: Pack, tally: Tally) -> list[list[Card]]:
    """Kinds that never come to the table, or have one card, leave nothing to compare."""
    kinds: dict[str, list[Card]] = {}
    for card in pack.cards.values():
        if card.role == "card" and (card.count or tally["seen", card.id]):
            kinds.setdefault(card.kind.id, []).append(card)
    return [cards for cards in kinds.values() if cards[1:] and total(tally, "seen", cards)]


def total(tally: Tally, what: str, cards: list[Card]) -> int:
    return sum(tally[what, card.id] for card in cards)


def card_rows(pack: Pack, job: SimulationJob, tally: Tally) -> list[CardRow]:
    """Those that surely help most come first."""
    kinds, tiers = cards_by_kind(pack, tally), _tiers(pack, job)
    claims = sum(map(len, kinds))
    rows = [row for cards in kinds for row in _rows_of_kind(cards, tiers, tally, claims)]
    return sorted(rows, key=lambda row: -row["effect"]["low"] if row["effect"] else 2)


def _tiers(pack: Pack, job: SimulationJob) -> dict[str, int]:
    """By card, as the game begins. A card for which `tier` means nothing has none."""
    tiers: dict[str, int] = {}
    if measure := program_of(pack).measures.get(TIER):
        with suppress(RuleFault):
            state = Game(
                program_of(pack), job.scenario, job.players, job.seed, keep_log=False
            ).state
            for copy, row in state.rows.items():
                if "@card" in row:
                    state.work, names = 0, {"you": state.players[0], "this": copy}
                    with suppress(RuleError):
                        tiers[row["@card"]] = state.evaluate(measure, names)
    return tiers


def least_effect(pack: Pack, tally: Tally) -> float | None:
    """What a card that is held as often as most would need, to be called strong or weak."""
    cards = [card for cards in cards_by_kind(pack, tally) for card in cards]
    held = [had for card in cards if (had := tally["had", card.id])]
    if not (held and tally["contested"]):
        return None
    had = median_low(held)
    return round(MARGIN + rate(had / 2, had, len(cards))["high"] - 0.5, 2)


def _rows_of_kind(
    cards: list[Card], tiers: dict[str, int], tally: Tally, claims: int
) -> list[CardRow]:
    usual_play = total(tally, "used", cards) / total(tally, "seen", cards)
    by_tier: dict[int, list[Card]] = {}
    for card in cards:
        by_tier.setdefault(tiers.get(card.id, 0), []).append(card)
    tier_wins = {
        tier: total(tally, "won", peers) / max(total(tally, "had", peers), 1)
        for tier, peers in by_tier.items()
    }
    # If every holder has won, or none has, there is nothing to tell the cards apart by.
    is_telling = 0 < total(tally, "won", cards) < total(tally, "had", cards)
    rows = []
    for card in cards:
        seen, used, had, won = (tally[what, card.id] for what in ("seen", "used", "had", "won"))
        tier = tiers.get(card.id, 0)
        usual_wins = tier_wins[tier]
        surely, verdict = less(rate(won, had, claims), usual_wins), None
        # Where players win or lose as one, a card found late only shows that they lasted.
        if had and tally["contested"] and clears(surely, MARGIN):
            verdict = "strong" if surely["value"] > 0 else "weak"
        if seen and rate(used, seen, claims)["high"] < _DEAD_BELOW * usual_play:
            verdict = "dead"
        if seen:
            rows.append(
                CardRow(
                    id=card.id,
                    name=card.name,
                    kind=card.kind.name,
                    tier=tier if len(by_tier) > 1 else None,
                    played=rate(used, seen) if usual_play else None,
                    wins=rate(won, had) if had and is_telling else None,
                    effect=less(rate(won, had), usual_wins) if had and is_telling else None,
                    verdict=verdict,
                )
            )
    return rows
