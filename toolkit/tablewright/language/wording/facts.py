"""A condition in words, with the shorter forms that it can take beside a noun."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tablewright.text.grammar import Clause, Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker


@dataclass(frozen=True, slots=True)
class Fact:
    clause: Clause
    #: The thing that the forms below describe.
    about: Noun | None = None
    #: 'champion', 'evil', 'you', 'in your hand' and 'with blitz'.
    kind: str | None = None
    adjective: str | None = None
    controller: Noun | None = None
    place: str | None = None
    trait: str | None = None
    #: `and` or `or`, if it joins several.
    joint: str | None = None
    parts: tuple["Fact", ...] = ()


def stating(subject: Noun, words: str) -> Fact:
    return Fact(Clause(words, subject), subject)


def being(speaker: "Speaker", subject: Noun, what: str, negated: bool) -> Fact:
    return stating(subject, speaker.grammar.either_way("be", negated, what=what))
