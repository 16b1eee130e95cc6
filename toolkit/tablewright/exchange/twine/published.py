"""Reads the stories in a page that Twine 2 has published or archived."""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path

from tablewright.exchange.tidying import tidied
from tablewright.exchange.twine.story import Story, TwinePassage
from tablewright.source.findings import Location

_ATTRIBUTES = r"""((?:[^<>"']|"[^"]{0,5000}+"|'[^'<]{0,5000}+')*+)>"""
_TAG = re.compile(rf"<(/?tw-storydata|tw-passagedata|script|style)\b{_ATTRIBUTES}", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""([\w-]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++)))?""")
_LONG_NUMBER = re.compile(r"&#(?=\d{10})")


def read_published(text: str, path: Path) -> list[Story]:
    stories: list[Story] = []
    story, first = None, None
    for tag, attributes, body, line in _elements(text):
        where = Location(path, line)
        if tag == "tw-storydata":
            story = Story(
                " ".join(attributes.get("name", "").split()), attributes.get("format", "")
            )
            story.version, first = attributes.get("format-version", ""), attributes.get("startnode")
            stories.append(story)
        elif tag == "/tw-storydata":
            story = None
        elif story and tag == "script" and body.strip():
            story.add(TwinePassage("Story JavaScript", ("script",), body, where))
        elif story and tag == "tw-passagedata":
            name, tags = attributes.get("name", ""), tuple(attributes.get("tags", "").split())
            story.add(TwinePassage(name, tags, tidied(without_entities(body)).rstrip(), where))
            if first is not None and attributes.get("pid") == first:
                story.start = name
    return [story for story in stories if story.passages]


def without_entities(text: str) -> str:
    # Python refuses to read a number of thousands of digits.
    return unescape(_LONG_NUMBER.sub("&amp;#", text))


def attributes_of(text: str) -> dict[str, str]:
    pairs = _ATTRIBUTE.findall(text)
    return {name.lower(): tidied(without_entities("".join(value))) for name, *value in pairs}


def _elements(text: str) -> Iterator[tuple[str, dict[str, str], str, int]]:
    """A script is stepped over whole, since a story's player speaks of these same tags."""
    position, line, counted_to = 0, 1, 0
    while match := _TAG.search(text, position):
        tag, position, body = match[1].lower(), match.end(), ""
        line += text.count("\n", counted_to, position)
        counted_to = position
        if not tag.endswith("storydata"):
            closing = re.compile(f"</{tag}", re.IGNORECASE).search(text, position)
            end = closing.start() if closing else len(text)
            body, position = text[position:end], end
        yield tag, attributes_of(match[2]), body, line
