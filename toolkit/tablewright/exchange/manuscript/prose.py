"""Words that keep their emphasis, pictures and place in the manuscript, however they are cut."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count, groupby
from pathlib import Path
from typing import NamedTuple

from tablewright.source import limits
from tablewright.source.findings import Finding, InputError, Location

#: Stands in the words where a picture is.
PICTURE = "\ufffc"
#: A break that the author made. A single one is only where a line was wrapped.
LINE_BREAK = "\n\n"
_STARTS_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+#>]))")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufeff]")


class Look(NamedTuple):
    #: The line or, in a Word file, the paragraph.
    line: int
    bold: bool = False
    italic: bool = False
    struck: bool = False
    #: The heading or bookmark that it links to.
    anchor: str = ""
    #: For a picture, its Markdown.
    picture: str = ""
    #: Whether the word processor wrote it from `anchor`, which is then the surer of the two.
    is_reference: bool = False


@dataclass(frozen=True, slots=True)
class Prose:
    words: str = ""
    #: One for each character.
    looks: tuple[Look, ...] = ()

    @staticmethod
    def of(runs: Iterable[tuple[str, Look]]) -> "Prose":
        tidy = [(re.sub(r"[^\S\n]", " ", _INVISIBLE.sub("", words)), look) for words, look in runs]
        tidy = [(unicodedata.normalize("NFC", words), look) for words, look in tidy]
        looks = tuple(look for words, look in tidy for _ in words)
        return Prose("".join(words for words, _ in tidy), looks)

    def __bool__(self) -> bool:
        return bool(self.words.strip())

    def __getitem__(self, part: slice) -> "Prose":
        return Prose(self.words[part], self.looks[part])

    def __add__(self, other: "Prose") -> "Prose":
        """With a space between."""
        if not (self and other):
            return self or other
        return Prose(f"{self.words} {other.words}", (*self.looks, Look(self.line), *other.looks))

    @property
    def line(self) -> int:
        return self.looks[0].line

    @property
    def plain(self) -> str:
        return " ".join(self.words.replace(PICTURE, " ").split())

    def stripped(self, characters: str = "") -> "Prose":
        characters += " \n"
        start = len(self.words) - len(self.words.lstrip(characters))
        return self[start : len(self.words.rstrip(characters))]

    def markdown(self) -> str:
        """On one line."""
        pieces = []
        letters = zip(self.words, self.looks, strict=True)
        for marks, run in groupby(letters, lambda letter: _marks(letter[1])):
            text = "".join(look.picture or _escaped(letter) for letter, look in run)
            # Markdown takes no notice of a mark between punctuation and a letter.
            before, core, after = _around(text)
            pieces.append(f"{before}{marks}{core}{marks[::-1]}{after}" if core else text)
        return _STARTS_BLOCK.sub(r"\1\\", " ".join("".join(pieces).split()))


def _marks(look: Look) -> str:
    return "" if look.picture else "~~" * look.struck + "**" * look.bold + "*" * look.italic


def _escaped(letter: str) -> str:
    return f"\\{letter}" if letter in "\\*_`~<[]{&" else letter


def _around(text: str) -> tuple[str, str, str]:
    """What comes before its first letter or digit, all from there to its last, and the rest."""
    inside = [index for index, letter in enumerate(text) if letter.isalnum()]
    if not inside:
        return text, "", ""
    return text[: inside[0]], text[inside[0] : inside[-1] + 1], text[inside[-1] + 1 :]


@dataclass(frozen=True, slots=True)
class TextBlock:
    """A paragraph, heading, list item or row of a table."""

    prose: Prose
    #: From 1, or 0 if it is no heading.
    heading: int = 0
    is_bullet: bool = False
    is_nested: bool = False
    #: The names by which links know it.
    anchors: tuple[str, ...] = ()
    is_caption: bool = False


@dataclass(slots=True)
class Manuscript:
    path: Path
    #: Where its pictures go in the pack.
    art_folder: str
    #: As the file's own properties give it.
    title: str = ""
    blocks: list[TextBlock] = field(default_factory=list)
    #: By their paths in the pack.
    pictures: dict[str, bytes] = field(default_factory=dict)

    def at(self, line: int) -> Location:
        return Location(self.path, line)

    def too_large(self) -> limits.LimitError:
        message = (
            f"This manuscript is past the limit of {limits.MANUSCRIPT_CHARACTERS:,} characters or, "
            f"unpacked, {limits.PACK_BYTES // limits.MEGABYTE} MB or "
            f"{limits.MANUSCRIPT_TAGS:,} XML tags."
        )
        return limits.LimitError(message, self.at(1), "Split it, or make its pictures smaller.")

    def picture(self, name: str, content: bytes, words: str, line: int) -> tuple[str, Look]:
        """Keep a picture, and give the run that shows it."""
        stem, suffix = re.sub(r"[^\w-]+", "-", Path(name).stem), Path(name).suffix.lower()
        names = (f"{self.art_folder}/{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        file = next(one for one in names if self.pictures.setdefault(one, content) == content)
        caption = " ".join(re.sub(r"[\[\]{}]", " ", words).split())[:400]
        return PICTURE, Look(line, picture=f"![{caption}]({file})")


def manuscript_error(message: str, where: Location, hint: str) -> InputError:
    return InputError(Finding("manuscript", "error", message, where, (), hint))
