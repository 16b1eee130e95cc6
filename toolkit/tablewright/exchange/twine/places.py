"""Where pieces are being put, and what that settles about their code."""

import re
from typing import NamedTuple

from tablewright.exchange.twine.code import (
    ARGUMENTS,
    COMPARISONS,
    HERE,
    MOST_ITEMS,
    SEEN,
    UNSET,
    VISITS,
    StoryCode,
    literal,
    variable,
)
from tablewright.exchange.twine.folding import folded, truth
from tablewright.exchange.twine.logic import by_parts, substituted
from tablewright.exchange.twine.pieces import Piece
from tablewright.exchange.twine.script import Script
from tablewright.exchange.twine.story import TwinePassage

DEEPEST = 30
_PLAIN = ("value", "==", "!=", "and", "or", "not")


class Place(NamedTuple):
    page: str
    #: The passages and widgets that they are copied through, and a blank for each other level.
    within: tuple[str, ...]
    #: Whether their words are left out, as a header's are; and whether their links are too.
    is_wordless: bool = False
    is_silent: bool = False
    #: What a widget was given; and what it encloses, with the place where that was written.
    arguments: tuple[StoryCode, ...] = ()
    contents: "tuple[list[Piece], Place] | None" = None
    #: The regions that hold every link of the page, and the one that is being replaced.
    sole: tuple[str, ...] = ()
    filling: str = ""
    #: Whether they are one round of a loop.
    is_repeated: bool = False

    @property
    def is_unseen(self) -> bool:
        return self.is_wordless or self.is_silent

    def deeper(self, name: str = "") -> "Place":
        return self._replace(within=(*self.within, name))

    def with_arguments(self, words: str) -> str:
        def argument(match: re.Match[str]) -> str:
            given = self.arguments[int(match[1]) :][:1]
            return "".join(str(code.value) if code.form == "value" else "…" for code in given)

        return re.sub(r"[$_]args\[(\d)\]", argument, words)


def settled(code: StoryCode, place: Place, script: Script) -> StoryCode:
    """With what is known once the page and a widget's arguments are."""
    page, words = script.directory.passages[place.page], code.words
    whole, item = {"contains": code.parts, "in": code.parts[::-1]}.get(code.form, (code, code))
    if code.form == "here":
        return literal(page.name)
    if code.form == "variable" and HERE in code.value:
        return code._replace(value=code.value.replace(HERE, page.name))
    if code.form == "argument" and place.contents:
        return (*place.arguments[int(code.value) :], UNSET)[0]
    if code.form == "length" and code.parts[0].value in ARGUMENTS and place.contents:
        return literal(len(place.arguments))
    if item.form == "value" and whole.form == "tags":
        return literal(item.value in page.tags)
    if item.form == "value" and whole.form == "history" and item.value == page.name:
        return StoryCode(">", None, (variable(VISITS + page.name), literal(1)), words)
    if item.form == "value" and whole.form == "history":
        return variable(f"{SEEN}{item.value}")._replace(words=words)
    if code.form in COMPARISONS and code.parts[0].form == "page count":
        return _counted(code, page, script)
    if code.form == "attached" and script.holds_only(code.parts[0], "style", "+"):
        return literal(True)
    return folded(code, script.format)


def _counted(test: StoryCode, page: TwinePassage, script: Script) -> StoryCode:
    """A test of how many of the earlier pages were of some kind. The page on show is not one."""
    (field, verb, sought), number = test.parts[0].value, test.parts[1]
    if number.form != "value" or type(number.value) is not int:
        return test
    found = {
        id_: passage.name
        for id_, passage in script.directory.passages.items()
        if (sought == passage.name if verb == "==" else sought in getattr(passage, field))
    }
    # Startup passages and headers also run without being visited.
    if len(found) > MOST_ITEMS or not found.keys().isdisjoint(script.roles):
        return test
    names = list(found.values())
    counts = tuple(variable(VISITS + name) for name in names) or (literal(0),)
    total = StoryCode("+", None, counts) if counts[1:] else counts[0]
    return test._replace(parts=(total, literal(number.value + (page.name in names))))


def decided(test: StoryCode, place: Place, script: Script) -> bool | None:
    """Whether a condition holds here, if that never changes."""
    test = by_parts(test, lambda code: truth(code, script.format == "harlowe"))
    if all(part.form in _PLAIN for part in test.walk()):
        value = substituted(test, {}).value
        return value if type(value) is bool else None
    # A header's switch that is never on, as for debugging, would clutter every paragraph.
    if place.is_wordless and script.holds_only(test, "value"):
        is_off = all(code.value is False for code in script.given[test.value])
        return False if is_off and not script.meddled.covers(test.value) else None
    return None
