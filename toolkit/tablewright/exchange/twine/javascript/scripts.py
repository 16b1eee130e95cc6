"""A story's scripts, parted into what its passages take over and what is left unfollowed."""

import re
from dataclasses import replace

from tablewright.exchange.twine.code import is_indexed
from tablewright.exchange.twine.formats.reader import FormatReader
from tablewright.exchange.twine.javascript.program import Handler, Program
from tablewright.exchange.twine.javascript.reading import JavaScript
from tablewright.exchange.twine.pieces import When, acts, codes_in, walk
from tablewright.exchange.twine.story import Allowance, Story, TwinePassage
from tablewright.source.findings import Location

#: Code in HTML, which a reader of passages passes over.
_IN_ATTRIBUTES = re.compile(
    r"""\s(?:on\w++|href|@[\w-]++|data-setter)\s*+=\s*+("[^"]{0,999}+|'[^']{0,999}+)"""
)
#: What does nothing: comments, and functions that are called at once and have been emptied.
_NOTHING = re.compile(
    r"""\s++|//.*+|/\*(?:[^*]|\*(?!/))*+\*/|["']use strict["']|[(){};,!]|=>"""
    r"|function\b(?=\s*+\(\))|(?:const |let |var )?"
    r"[\w$.]++ *+= *+(?:[\w$.]++ *+\|\| *+)?\{[\s,]*+\}"
)


class StoryScripts:
    def __init__(self, story: Story, reader: type[FormatReader], allowance: Allowance) -> None:
        self._story, self._reader, self._allowance = story, reader, allowance
        self.format = reader.format
        self.passages, self.conditions = story.passages, set[Location]()
        self._program = Program(story) if self.format == "sugarcube" else None
        self._javascript = JavaScript(self._program, self.reader_of) if self._program else None
        self._followed: list[Handler] = []
        if self._program:
            self._followed = list(filter(self._is_plain, self._program.handlers))
            handlers = (handler.passage for handler in self._followed)
            self.passages = [*self._program.openings, *story.passages, *handlers]
            self.conditions = self._program.conditions

    def reader_of(self, passage: TwinePassage) -> FormatReader:
        return self._reader(passage, self._allowance, self._javascript)

    def _is_plain(self, handler: Handler) -> bool:
        """What is done on every page must not put a question on every page."""
        pieces = self.reader_of(handler.passage).read()
        tests = (piece.test for piece in walk(pieces) if isinstance(piece, When))
        codes = [part for code in codes_in(pieces) for part in code.walk()]
        is_unread = any(code.form == "unknown" and not is_indexed(code) for code in codes)
        return acts(pieces) and not (is_unread and any(tests))

    def unfollowed(self, mentions: str) -> list[TwinePassage]:
        """`mentions` is the code in passages that is not followed."""
        scripts = self._story.scripts
        if self._program:
            texts = (p.text for p in self._story.passages if self._program.functions)
            attributes = (found for text in texts for found in _IN_ATTRIBUTES.findall(text))
            scripts = self._program.unfollowed("\n".join([mentions, *attributes]), self._followed)
        return [rest for script in scripts if (rest := _from_its_first_deed(script))]


def _from_its_first_deed(script: TwinePassage) -> TwinePassage | None:
    at = start = 0
    while found := _NOTHING.match(script.text, at):
        start = found.end() if start == at and found[0][0] not in "({!f" else start
        at = found.end()
    if at == len(script.text):
        return None
    where = script.where._replace(line=script.where.line + script.text.count("\n", 0, start))
    return replace(script, text=script.text[start:], where=where)
