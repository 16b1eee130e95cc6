"""Reads Twee: passages under `:: Name [tags] {metadata}`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from tablewright.exchange.tidying import tidied
from tablewright.exchange.twine.published import without_entities
from tablewright.exchange.twine.story import Story, TwinePassage
from tablewright.source.findings import Location, Report

_HEADER = re.compile(r"^::(.*)", re.MULTILINE)
_HEADER_PARTS = re.compile(r"((?:[^\\\[{]|\\.?)*+)(?:\[((?:[^\\\]]|\\.?)*+)\]?)?")
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED_COLONS = re.compile(r"^\\:\\?:", re.MULTILINE)
_SETTING = re.compile(r'["“”](format|format-version|start)["“”]\s*+:\s*+["“”]([^"“”\n]*+)')
_NOT_STORY_TAGS = {"stylesheet", "Twine.private", "Twine.image", "Twine.audio", "Twine.video"}
_NOT_STORY_NAMES = {"StorySettings", "StoryIncludes"}


def read_twee(text: str, path: Path, story: Story, report: Report) -> None:
    """Add one file's passages to the story."""
    for passage in _passages(text, path):
        if passage.name == "StoryTitle":
            story.title = " ".join(tidied(without_entities(passage.text)).split())
        elif passage.name == "StoryData":
            settings = _settings(passage, report)
            story.format, story.start = settings.get("format", ""), settings.get("start", "")
            story.version = settings.get("format-version", "")
        elif _NOT_STORY_TAGS.isdisjoint(passage.tags) and passage.name not in _NOT_STORY_NAMES:
            story.add(passage)


def _passages(text: str, path: Path) -> Iterator[TwinePassage]:
    headers, line, counted_to = _HEADER.finditer(text), 1, 0
    header = next(headers, None)
    while header:
        following = next(headers, None)
        line += text.count("\n", counted_to, header.start())
        counted_to = header.start()
        parts = _HEADER_PARTS.match(header[1])
        assert parts is not None
        name, tags = (_ESCAPE.sub(r"\1", part or "") for part in parts.groups())
        body = text[header.end() + 1 : following.start() if following else len(text)]
        body = _ESCAPED_COLONS.sub("::", body).rstrip()
        yield TwinePassage(name.strip(), tuple(tags.split()), body, Location(path, line + 1))
        header = following


def _settings(passage: TwinePassage, report: Report) -> dict[str, str]:
    try:
        data = json.loads(passage.text)
    except (ValueError, RecursionError):
        data = None
    if isinstance(data, dict):
        return {key: value for key, value in data.items() if isinstance(value, str)}
    message = "StoryData is not sound JSON, so only its `format` and `start` were looked for."
    report.note("twine", message, passage.where)
    return dict(_SETTING.findall(passage.text))
