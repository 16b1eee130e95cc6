"""A Twine story as its file holds it, before any passage is understood."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from tablewright.source import limits
from tablewright.source.findings import Location

TWEE_SUFFIXES = (".twee", ".tw", ".tw2", ".twee2", ".tw3")
HTML_SUFFIXES = (".html", ".htm")

_EMBEDDED_FILE = re.compile(r"data:[\w/+.-]{1,40};base64,[\w+/=]++")


@dataclass(frozen=True, slots=True, eq=False)
class TwinePassage:
    name: str
    tags: tuple[str, ...]
    text: str
    #: Where its text begins.
    where: Location


@dataclass(slots=True)
class Story:
    title: str = ""
    #: The story format's name, as the file gives it.
    format: str = ""
    version: str = ""
    start: str = ""
    passages: list[TwinePassage] = field(default_factory=list)
    #: The story's own JavaScript.
    scripts: list[TwinePassage] = field(default_factory=list)
    characters: int = 0

    def add(self, passage: TwinePassage) -> None:
        passage = replace(passage, text=_EMBEDDED_FILE.sub("embedded", passage.text))
        if len(passage.text) > limits.PASSAGE_CHARACTERS and "script" not in passage.tags:
            raise too_big(f"{limits.PASSAGE_CHARACTERS:,} characters a passage", passage.where.path)
        self.characters += len(passage.text) + len(passage.name)
        if len(self.passages) + len(self.scripts) >= limits.PARAGRAPHS:
            raise too_big(f"{limits.PARAGRAPHS:,} passages", passage.where.path)
        if self.characters > limits.STORY_CHARACTERS:
            raise too_big(f"{limits.STORY_CHARACTERS:,} characters", passage.where.path)
        (self.scripts if "script" in passage.tags else self.passages).append(passage)


class Allowance:
    """Bounds the work on a story whose passages are copied into one another."""

    def __init__(self, path: Path) -> None:
        self._path, self._left = path, limits.STORY_PIECES

    def spend(self, pieces: int = 1) -> None:
        self.require(pieces)
        self._left -= pieces

    def require(self, pieces: int) -> None:
        """Refuse now if so many are still to be spent, and not after the work in between."""
        if pieces > self._left:
            raise too_big(
                f"{limits.STORY_PIECES:,} links, macros and stretches of text", self._path
            )


def too_big(limit: str, path: Path) -> limits.LimitError:
    message = f"This story is past the limit of {limit}."
    return limits.LimitError(message, Location(path), "Split it into separate stories.")


def name_key(name: str) -> str:
    """What is left of a passage's name without its case and its stray spaces."""
    return " ".join(name.casefold().replace("’", "'").replace("“", '"').replace("”", '"').split())
