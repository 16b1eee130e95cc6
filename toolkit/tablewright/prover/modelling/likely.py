"""What is nearly sure of a game's cards, though it cannot be shown from the rules.

A place that was swapped out is read no more. A card that was put away runs no more steps. A card
that the rules never take is held until the story takes it. Plays are sought that keep to this,
but no "never" rests on it.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from tablewright.program.analysis import paragraph_fields
from tablewright.program.maps import Places
from tablewright.prover.formulas import (
    FALSE,
    TRUE,
    Formula,
    frees,
    make,
    negate,
    possibly,
    substitute,
    variable,
)
from tablewright.prover.model import Update
from tablewright.prover.modelling.naming import story_names
from tablewright.prover.modelling.possible import Token, Tokens
from tablewright.prover.modelling.translating import Translator
from tablewright.prover.modelling.value_flow import ValueFlow


class Likely:
    def __init__(self, flow: ValueFlow, translator: Translator) -> None:
        self._flow, self._program = flow, flow.store.program
        self._translator, self._variables = translator, translator.variables

    def guard(self, guard: Formula) -> Formula:
        """Where it is likely to hold, as far as it asks where cards are."""
        for free in frees(guard):
            if (test := self._translator.free_tests.get(free)) is None:
                continue
            if any(t[0] == "named" and t[2:] and self._flow.is_kept(t[1]) for t in test.needs):
                guard = substitute(guard, free, TRUE)
            elif test.card and test.card in self._flow.put_away:
                is_there = make("and", negate(self._is_put_away(test.card)), free)
                guard = substitute(guard, free, is_there)
        return possibly(guard)

    def putting(self, cards: Iterable[str], *, away: bool) -> list[Update]:
        """For a step of the story that puts cards back in the box, or brings them out."""
        known = self._flow.put_away
        return [
            (self._variables.index(("away", card)), int(away)) for card in cards if card in known
        ]

    def swapping(self, tokens: Iterable[Token]) -> list[Update]:
        """For a step of the story that names these cards, in case it swaps a place in."""
        swaps = (t[1] for t in tokens if t[2:] and t[1] in self._spots and t[2] in self._swaps)
        return [(self._version(card), self._spots[card].index(card)) for card in swaps]

    def is_over(self, event: tuple[Any, ...], needs: Tokens) -> Formula:
        """Where the card behind something that the rules may do has most likely left play."""
        match event:
            case ("read", paragraph) if paragraph in self._holders:
                return make("and", *(self._has_left(c, needs) for c in self._holders[paragraph]))
            case ("run", _, card):
                return self._has_left(card, needs)
        return FALSE

    def _has_left(self, card: str, needs: Tokens) -> Formula:
        reasons = [self._is_put_away(card)] if card in self._flow.put_away else []
        if card in self._spots:
            standing = variable(self._version(card))
            reasons.append(self._translator.compare("!=", standing, self._spots[card].index(card)))
        for key in sorted(self._flow.closers.get(card, ())):
            if ("held", key) not in needs:
                holds = self._translator.formula(self._program.formulas[key].node, story_names())
                reasons.append(negate(self.guard(negate(holds))))
        return make("or", *reasons)

    def _is_put_away(self, card: str) -> Formula:
        return variable(self._variables.index(("away", card)))

    def _version(self, card: str) -> int:
        versions = self._spots[card]
        return self._variables.index(("version", versions[0]), (0, len(versions) - 1))

    def _steps_giving(self, card: str) -> set[str]:
        """The sort of step in the story without which a card comes to no zone, if there is one."""
        zones = self._flow.store.zones_of(card).values()
        return {
            token[2] for needs in zones for token in needs if token[1:2] == (card,) and token[2:]
        }

    @cached_property
    def _spots(self) -> dict[str, list[str]]:
        """By place, every version of its spot from the first, if only the story swaps them."""
        spots: dict[str, list[str]] = {}
        for map_id, map_ in self._program.maps.items():
            for name, place in map_.places.items() if isinstance(map_, Places) else ():
                if place.replaces:
                    first = f"{map_id}.{place.spot}"
                    spots.setdefault(first, [first]).append(f"{map_id}.{name}")
        followed = (v for v in spots.values() if all(map(self._steps_giving, v[1:])))
        return {card: versions for versions in followed for card in versions}

    @cached_property
    def _swaps(self) -> set[str]:
        later = (card for card, versions in self._spots.items() if card != versions[0])
        return {step for card in later for step in self._steps_giving(card)}

    @cached_property
    def _holders(self) -> dict[str, list[str]]:
        """By paragraph, the cards with a field that names it."""
        holders: dict[str, list[str]] = {}
        for paragraph, card, _ in paragraph_fields(self._program):
            holders.setdefault(paragraph, []).append(card.id)
        return holders
