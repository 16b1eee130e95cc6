"""Takes out of a saved state the cards that the pack no longer has, or has fewer of."""

from collections import Counter
from typing import Any

from tablewright.engine.saves.saved_state import SavedState, words_in
from tablewright.program.model import Program, copies_of
from tablewright.source.spelling import counted


class Cuts:
    def __init__(self, program: Program, stored: SavedState) -> None:
        self._program, self._stored = program, stored
        #: The copies that change, each with its new id, or none if it has left the game.
        self._new_ids: dict[str, str] = {}
        self._made = [card for card in stored["made"] if card in program.cards]
        kept = 0
        for number, card in enumerate(stored["made"], 1):
            kept += card in program.cards
            self._new_ids[f"{card}#+{number}"] = f"{card}#+{kept}" if card in program.cards else ""
        self._number_copies()
        self._new_ids = {old: new for old, new in self._new_ids.items() if old != new}

    def _number_copies(self) -> None:
        """Of too many copies, those that lie face up or in a hand are the last to go."""
        stored, zones, known = self._stored, self._program.zones, self._program.cards
        rank = dict.fromkeys((*stored["things"], *stored["mentions"]), 2)
        for holder, held in stored["contents"].items():
            zone = zones.get(holder.partition("/")[0])
            rank |= dict.fromkeys(held, 1 if zone and zone.seen_by == "nobody" else 0)
            rank.setdefault(holder, 2)
        copies: dict[str, dict[str, int]] = {}
        for thing, order in rank.items():
            card, _, number = (copy := thing.rpartition("/")[2]).partition("#")
            if number.isdecimal():
                copies.setdefault(card, {}).setdefault(copy, order)
        for card, ranks in copies.items():
            left = copies_of([(card, max(known[card].copies, 1) if card in known else 0)])
            staying = sorted(ranks, key=lambda copy: (ranks[copy], copy not in left))[: len(left)]
            free = (copy for copy in left if copy not in staying)
            self._new_ids |= dict.fromkeys(ranks, "")
            self._new_ids |= {copy: copy if copy in left else next(free) for copy in staying}

    def notes(self) -> list[str]:
        gone = Counter(old.partition("#")[0] for old, new in self._new_ids.items() if not new)
        return [
            f"The pack now has fewer of '{known.name}', so {counted(count, 'copy', 'copies')} "
            f"{'has' if count == 1 else 'have'} left the game."
            if (known := self._program.cards.get(card))
            else f"The pack no longer has the card '{card}', so it has left the game. "
            f"If it only has a new id, add `renamed_from: [{card}]` to it and load again."
            for card, count in sorted(gone.items())
        ]

    def are_in_hand(self) -> bool:
        """Whether running steps are about one of them."""
        names = (names for *_, names in self._stored["stack"])
        return any(isinstance(v, str) and self._is_gone(v) for one in names for v in one.values())

    def applied(self) -> SavedState:
        if not self._new_ids:
            return self._stored
        stored: SavedState = dict(self._stored, made=self._made)
        for key in ("things", "contents"):
            kept = ((self._id(thing), value) for thing, value in stored[key].items())
            stored[key] = {thing: self._value(value) for thing, value in kept if thing}
        for key in ("state", "mentions"):
            stored[key] = self._value(stored[key])
        for key in ("history", "uses", "queue", "held"):
            stored[key] = self._entries(stored[key])
        lasting = ((key, self._entries(made)) for key, made in stored["lasting"].items())
        stored["lasting"] = {key: made for key, made in lasting if made}
        stored["stack"] = [(*rest, self._value(names)) for *rest, names in stored["stack"]]
        return stored

    def _id(self, word: str) -> str:
        """A copy, or a zone of its own."""
        zone, slash, copy = word.rpartition("/")
        new = self._new_ids.get(copy, copy)
        return "" if copy and not new else zone + slash + new

    def _is_gone(self, word: str) -> bool:
        return bool(word) and not self._id(word)

    def _entries(self, entries: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(self._value(e) for e in entries if not any(map(self._is_gone, words_in(e))))

    def _value(self, value: Any) -> Any:
        match value:
            case str():
                return self._id(value)
            case dict():
                return {key: self._value(item) for key, item in value.items()}
            case (tuple(items), int(begun)):  # A loop's list, and how far it has got.
                return self._value(items), len(self._value(items[:begun]))
            case (str(steps), str(card)) if steps.startswith("cards.") and self._is_gone(card):
                return ""
            case tuple():
                kept = (item for item in value if not (type(item) is str and self._is_gone(item)))
                return tuple(map(self._value, kept))
        return value
