"""Finds the one story in a file or a folder."""

import os
from pathlib import Path

from tablewright.exchange.tidying import tidied
from tablewright.exchange.twine.published import read_published
from tablewright.exchange.twine.story import (
    HTML_SUFFIXES,
    TWEE_SUFFIXES,
    Story,
    TwinePassage,
    name_key,
)
from tablewright.exchange.twine.twee import read_twee
from tablewright.source.decoding import decode
from tablewright.source.files import is_inside, read_bytes
from tablewright.source.findings import Finding, InputError, Location, Report, UsageError

_MOST_NAMED = 20


def is_story(path: Path) -> bool:
    if path.is_dir():
        return bool(_files_in(path, TWEE_SUFFIXES))
    return path.is_file() and path.suffix.lower() in (*TWEE_SUFFIXES, *HTML_SUFFIXES)


def open_story(
    path: Path, wanted: str | None, report: Report, encoding: str | None = None
) -> Story:
    """`wanted` is a title or a number, for an archive of several."""

    def text_of(file: Path) -> str:
        return tidied(decode(read_bytes(file), file, report, encoding))

    story = Story()
    if path.is_dir():
        for file in _files_in(path, TWEE_SUFFIXES):
            read_twee(text_of(file), file, story, report)
        for file in _files_in(path, (".js",)):
            story.add(TwinePassage(file.name, ("script",), text_of(file), Location(file)))
    elif path.suffix.lower() in TWEE_SUFFIXES:
        read_twee(text_of(path), path, story, report)
    elif stories := read_published(text_of(path), path):
        story = _chosen(stories, wanted)
    if not story.passages:
        hint = "In Twee, each passage begins with a line such as `:: Start`."
        if path.suffix.lower() in HTML_SUFFIXES:
            hint = "In Twine 2, use Build, then Publish to File. From Twine 1, export the source."
        message = "There are no Twine passages here."
        raise InputError(Finding("schema", "error", message, Location(path), (), hint))
    return story


def _files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name != "node_modules"]
        found += [Path(parent, n) for n in names if n[0] != "." and n.lower().endswith(suffixes)]
    return sorted(path for path in found if path.is_file() and is_inside(path, [folder.resolve()]))


def _chosen(stories: list[Story], wanted: str | None) -> Story:
    if wanted is None and len(stories) == 1:
        return stories[0]
    titled = [story for story in stories if name_key(story.title) == name_key(wanted or "")]
    numbered = [story for number, story in enumerate(stories, 1) if str(number) == wanted]
    if wanted and len(matches := titled or numbered) == 1:
        return matches[0]
    titles = ", ".join(f"{n}. '{story.title}'" for n, story in enumerate(stories[:_MOST_NAMED], 1))
    asking = f"No one story is called '{wanted}'." if wanted else "Which story?"
    hint = "Add --story with its title or its number."
    raise UsageError(f"{asking} This archive holds {len(stories):,}: {titles}.", hint)
