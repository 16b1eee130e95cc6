"""What a layout may print of a card's place in its set, and of the edition."""

from collections.abc import Iterable
from typing import Any

from tablewright.language.rules import Kind
from tablewright.pack.edition import edition_of
from tablewright.pack.model import Card, Pack

IMPRINT_NAMES = ("number", "total", "edition", "authors", "licence", "credits")

#: In place of what every card says of its edition. A change to that alone reprints no card.
_ANY_EDITION = {"total": 999, "edition": "1", "authors": ["A"], "licence": "L", "credits": ["C"]}


def kinds_of(pack: Pack) -> set[Kind]:
    return {*pack.rules.kinds.values(), *(card.kind for card in pack.cards.values())}


class Imprint:
    """The `numbered` cards are counted as they are written, whichever of them a job prints."""

    def __init__(self, pack: Pack, numbered: Iterable[Card], *, any_edition: bool = False) -> None:
        places = [card for card in pack.cards.values() if card.role == "place"]
        printed = (card for card in numbered if card.count and card.role != "place")
        self._numbers = {card: number for number, card in enumerate(printed, 1)}
        edition = edition_of(pack)
        self._shared = {
            "total": len(self._numbers),
            "edition": edition.version,
            "authors": list(edition.authors),
            "licence": edition.licence,
            "credits": list(edition.credits),
        } | (_ANY_EDITION if any_edition else {})
        self._taken = {name for k in kinds_of(pack) for name, f in k.fields.items() if f.printed}
        self._for_places = {name for card in places for name in (card.layout, card.back)}

    def of(self, card: Card) -> dict[str, Any]:
        return self._shared | {"number": self._numbers.get(card)}

    def unclaimed(self, card: Card, layout_id: str) -> dict[str, Any]:
        """A name that is any kind's field stays so for every card, as does a place's `number`."""
        is_for_places = layout_id in self._for_places
        taken = self._taken | {"number"} if is_for_places else self._taken
        return {name: value for name, value in self.of(card).items() if name not in taken}
