"""Carries a saved state's ids across `renamed_from`."""

from typing import Any

from tablewright.engine.saves.saved_state import SavedState
from tablewright.program.model import Program

_KEYED_BY_ID = ("things", "contents", "outlines")


class Renames:
    def __init__(self, program: Program) -> None:
        self._cards, self.state, self._paragraphs, scenarios = program.renamed()
        self.scenarios = dict(scenarios)

    def applied_to(self, saved: SavedState) -> SavedState:
        """The saved state under today's ids, with tuples for its lists."""
        stored: SavedState = self._value(saved)
        for key in _KEYED_BY_ID:
            stored[key] = {self.word(id_): item for id_, item in stored[key].items()}
        stored["scenario"] = self.scenarios.get(saved["scenario"], saved["scenario"])
        stored["made"] = [self._cards.get(card, card) for card in stored["made"]]
        stored["state"] = {self.state.get(k, k): v for k, v in stored["state"].items()}
        watched = (key.rpartition(".") for key in saved["watched"])
        stored["watched"] = tuple(f"{self.state.get(id_, id_)}.{n}" for id_, _, n in watched)
        return stored

    def word(self, word: str) -> str:
        """A copy of a card or its zone, a paragraph, or the key of a routine on either."""
        if "#" in word:
            zone, slash, thing = word.rpartition("/")
            card, _, copy = thing.partition("#")
            return f"{zone}{slash}{self._cards[card]}#{copy}" if card in self._cards else word
        section, _, rest = word.partition(".")
        if section == "journal" and rest in self._paragraphs:
            return f"journal.{self._paragraphs[rest]}"
        scenario, dot, ability = rest.partition(".")
        if section == "scenarios" and scenario in self.scenarios:
            return f"scenarios.{self.scenarios[scenario]}{dot}{ability}"
        if section == "cards":
            parts = rest.split(".")
            for length in (2, 1):  # A place's id has a dot of its own.
                if new := self._cards.get(".".join(parts[:length])):
                    return ".".join((section, new, *parts[length:]))
        return self._paragraphs.get(word, word)

    def _value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._value(item) for key, item in value.items()}
        if isinstance(value, list):
            return tuple(map(self._value, value))
        return self.word(value) if isinstance(value, str) else value
