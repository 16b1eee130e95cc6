"""What an expansion brings to the box of the game that it extends."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tablewright.pack.faces import face_of
from tablewright.pack.model import Card, Pack
from tablewright.source.nodes import YamlMap


@dataclass(frozen=True)
class Expansion:
    pack: Pack
    #: In the same language.
    base: Pack

    @cached_property
    def replaced(self) -> dict[str, int]:
        """The base's cards that it changes, with how many of each are in the box."""
        cards = self.pack.cards
        return {
            id_: old.count
            for id_, old in self.base.cards.items()
            if old.count and id_ in cards and self._differs(old, cards[id_])
        }

    @cached_property
    def copies(self) -> dict[str, int]:
        """How many of each card must be printed."""
        held = {
            id_: card.count for id_, card in self.base.cards.items() if id_ not in self.replaced
        }
        needed = ((id_, card.count - held.get(id_, 0)) for id_, card in self.pack.cards.items())
        return {id_: number for id_, number in needed if number > 0}

    def own(self, section: str) -> Mapping[str, YamlMap]:
        """The definitions that it adds or changes."""
        old = self.base.definitions[section]
        return {
            id_: node
            for id_, node in self.pack.definitions[section].items()
            if node != old.get(id_)
        }

    def _differs(self, old: Card, new: Card) -> bool:
        """A field that it adds to a kind is no change to the cards that do not give it."""
        was, now = face_of(self.base, old), face_of(self.pack, new)
        keys = {"text", *old.kind.fields, *old.source, *new.source} - {"count"}
        is_laid_out_anew = (old.layout, old.back) != (new.layout, new.back)
        return is_laid_out_anew or any(was.get(key) != now.get(key) for key in keys)
