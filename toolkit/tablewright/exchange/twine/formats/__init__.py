"""A reader for each story format's passages."""

import re

from tablewright.exchange.twine.formats.chapbook import Chapbook
from tablewright.exchange.twine.formats.harlowe import Harlowe
from tablewright.exchange.twine.formats.reader import FormatReader
from tablewright.exchange.twine.formats.snowman import Snowman
from tablewright.exchange.twine.formats.sugarcube import EarlySugarCube, SugarCube
from tablewright.exchange.twine.story import Story

_SIGNS: dict[type[FormatReader], str] = {
    Harlowe: r"\((?:set|if|else|go-?to|link[\w-]{0,20}|display|print):",
    SugarCube: r"<<(?:set|if|goto|link|include|print|display|button)\b",
    Chapbook: r"(?m)^--$|^\[(?:if |else\]|cont)|\{(?:embed|back link|link to)",
    Snowman: r"<%",
}
_EARLY = re.compile(r"1\.|2\.(?:[12]?\d|3[0-6])\b")


def reader_for(story: Story) -> type[FormatReader]:
    """The format that the story names, or else the one whose code it has most of."""
    if story.format.lower().startswith(SugarCube.format) and _EARLY.match(story.version):
        return EarlySugarCube
    for reader in _SIGNS:
        if story.format.lower().startswith(reader.format):
            return reader
    text = "\n".join(passage.text for passage in story.passages)
    return max(_SIGNS, key=lambda reader: len(re.findall(_SIGNS[reader], text)))
