"""A description of some things, which can be said of one, of each, or of a number of them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tablewright.text.grammar import Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker


@dataclass(frozen=True, slots=True)
class Group:
    #: What one of them is called.
    head: str
    adjectives: tuple[str, ...] = ()
    controller: Noun | None = None
    #: Where they are, and then what else is true of them.
    places: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    #: Whether its author speaks of them all at once, instead of each.
    is_plural: bool = False
    says_all: bool = False

    def single(self, speaker: "Speaker") -> str:
        return self._around(speaker, self.head)

    def plural(self, speaker: "Speaker") -> str:
        return self._around(speaker, speaker.phrases("plural", noun=self.head))

    def one(self, speaker: "Speaker") -> str:
        words, other = self.single(speaker), f"{speaker.phrases('other')} "
        if words.startswith(other):
            return speaker.phrases("another", noun=words.removeprefix(other))
        return speaker.phrases("a", noun=words)

    def counted(self, speaker: "Speaker", number: str | int) -> str:
        name = self.single(speaker) if number == 1 else self.plural(speaker)
        return speaker.phrases("amount", number=number, name=name)

    def tail(self, speaker: "Speaker") -> list[str]:
        grammar, control = speaker.grammar, ""
        if self.controller:
            does = grammar.agreeing(self.controller, speaker.phrases("control"))
            control = speaker.phrases("clause", subject=self.controller.text, does=does)
        places = [p for p in self.places if not (control and p == speaker.phrases("in_play"))]
        # "with blitz that is hurt": a trait with a verb of its own goes last.
        relatives = speaker.phrases.words("words_of_relation")
        last = [trait for trait in self.traits if trait.partition(" ")[0] in relatives]
        first = [trait for trait in self.traits if trait not in last]
        traits = (grammar.shared(first, "and"), grammar.listed(last))
        return [part for part in (control, *places, *traits) if part]

    def described(self, speaker: "Speaker", noun: str) -> str:
        other = speaker.phrases("other")
        in_order = sorted(self.adjectives, key=lambda word: word != other)
        for adjective in reversed(in_order):
            noun = speaker.phrases("described", adjective=adjective, noun=noun)
        return noun

    def _around(self, speaker: "Speaker", noun: str) -> str:
        return speaker.grammar.followed(self.described(speaker, noun), self.tail(speaker))
