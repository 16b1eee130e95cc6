"""What the games say of each card."""

from tablewright.pack.model import Card, Pack
from tablewright.playtest.simulation.estimates import clears, less, rate
from tablewright.playtest.simulation.model import CardRow
from tablewright.playtest.simulation.tally import Tally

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


def card_rows(pack: Pack, tally: Tally) -> list[CardRow]:
    """Those that surely help most come first."""
    kinds = cards_by_kind(pack, tally)
    claims = sum(map(len, kinds))
    rows = [row for cards in kinds for row in _rows_of_kind(cards, tally, claims)]
    return sorted(rows, key=lambda row: -row["effect"]["low"] if row["effect"] else 2)


def _rows_of_kind(cards: list[Card], tally: Tally, claims: int) -> list[CardRow]:
    usual_play = total(tally, "used", cards) / total(tally, "seen", cards)
    usual_wins = total(tally, "won", cards) / max(total(tally, "had", cards), 1)
    rows = []
    for card in cards:
        seen, used, had, won = (tally[what, card.id] for what in ("seen", "used", "had", "won"))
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
                    played=rate(used, seen) if usual_play else None,
                    wins=rate(won, had) if had else None,
                    effect=less(rate(won, had), usual_wins) if had else None,
                    verdict=verdict,
                )
            )
    return rows
