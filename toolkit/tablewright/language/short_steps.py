"""Writes out a step that reads as a phrase, such as `for each card in hand:`, in its long form."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple, Self

from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap

#: Is told of a key that is written beside a phrase which has given it already.
Clash = Callable[[str, Location], None]
#: Whether the step's own pack, or an earlier one, has an effect of this name.
IsEffect = Callable[[str], bool]

_HEADING = re.compile(r"(if|while|repeat|for[ _]each|let|set|gain|lose) +(\S.*)")
# The key for the steps under each heading. Under any other stands a value.
_BODIES = {"if": "then", "while": "do", "repeat": "do", "for_each": "do"}
# A step, a word that may stand in its value, and the key for what follows that word.
_PREPOSITIONS = (
    ("for_each", "in", "in"),
    ("choose", "by", "by"),
    ("choose", "from", "from"),
    ("everyone_chooses", "from", "from"),
    ("order", "by", "by"),
    ("order", "from", "from"),
    ("phase", "for", "turns"),
    ("move", "to", "to"),
    ("move", "under", "to"),
    ("shuffle", "into", "into"),
    ("create", "in", "in"),
    ("reveal", "to", "to"),
    ("share", "among", "among"),
    ("place", "at", "at"),
    ("travel", "toward", "toward"),
    ("face", "toward", "toward"),
    ("lay", "in", "in"),
    ("claim", "with", "with"),
)
# These may do without that key, so the word could also belong to a condition in their value.
_MAY_STAND_ALONE = ("create", "reveal")
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|“[^”]*”|‘[^’]*’|[\w.]+|\S""")


class InSentence(str):
    """A value in a sentence. It is an expression even where a key's value would be plain text."""

    __slots__ = ()


class Words(NamedTuple):
    """A stretch of a line, which knows where each part of it stands."""

    text: str
    where: Location

    def part(self, start: int, end: int | None = None) -> Self:
        piece = self.text[start:end]
        start += len(piece) - len(piece.lstrip())
        # Folded over lines, its words are not where their places in the text would put them.
        is_placed = self.where.width == len(self.text)
        where = part_of(self.where, start, start + len(piece.strip())) if is_placed else self.where
        return self._replace(text=piece.strip(), where=where)

    def around(self, word: str) -> list[tuple[Self, Self]]:
        """What stands before and after this word, each time that it stands between two others."""
        if f" {word} " not in self.text:
            return []
        return [
            (self.part(0, one.start()), self.part(one.end()))
            for one in _outside_brackets(self.text, word)
            if one.start() and self.text.startswith(f" {word} ", one.start() - 1)
        ]

    def separated(self) -> list[Self]:
        """What stands between its commas. The last may have one after it."""
        commas = [-1, *(one.start() for one in _outside_brackets(self.text, ",")), len(self.text)]
        parts = [self.part(comma + 1, end) for comma, end in pairwise(commas)]
        return parts if parts[-1].text else parts[:-1]

    def inside(self, brackets: str) -> Self | None:
        """What one pair of these brackets holds, if that is all there is."""
        closing = next(_outside_brackets(self.text, brackets[1]), None)
        is_whole = closing and closing.end() == len(self.text) and self.text[0] == brackets[0]
        return self.part(1, -1) if is_whole else None

    def bare(self) -> Self:
        """Without brackets that only set it apart from the rest of its line."""
        return self.inside("()") or self


def long_step(node: YamlMap, is_effect: IsEffect, clash: Clash = lambda *_: None) -> YamlMap:
    """One that has no phrase is given back as it is."""
    # `gain health: 2` is more likely a slip for an effect, if there is a `gain_health`.
    for key in (key for key in node if " " in key and not is_effect(key.replace(" ", "_"))):
        if parts := _heading(node, key):
            node = with_parts(node, key, parts, clash)
            break
    for verb, word, key in _PREPOSITIONS:
        # An effect may have the name of a step, and its argument is then no phrase.
        is_open = verb in node and key not in node and not is_effect(verb)
        if is_open and (parts := _split(node, verb, word, key)):
            node = with_parts(node, verb, parts, clash)
    return node


def _outside_brackets(text: str, token: str) -> Iterator[re.Match[str]]:
    depth = 0
    for found in _TOKEN.finditer(text):
        depth += (found[0] in ("(", "[")) - (found[0] in (")", "]"))
        if depth == 0 and found[0] == token:
            yield found


def part_of(where: Location, start: int, end: int) -> Location:
    return where._replace(column=where.column + start, width=end - start)


def _heading(node: YamlMap, key: str) -> YamlMap | None:
    found, where = _HEADING.fullmatch(key), node.key_at(key)
    if found is None:
        return None
    verb, subject, at = found[1].replace(" ", "_"), found[2], part_of(where, *found.span(2))
    parts = YamlMap(node.where)
    if verb in _BODIES and isinstance(node[key], list | str):
        parts.put(verb, subject, at)
        parts.take(_BODIES[verb], node, key)
    elif verb not in _BODIES and node[key] is not None:
        entries = YamlMap(where)
        entries.put(subject, node[key], node.value_at(key), at)
        parts.put(verb, entries, part_of(where, *found.span(1)))
    return parts


def _split(node: YamlMap, verb: str, word: str, key: str) -> YamlMap | None:
    if not isinstance(node[verb], str):
        return None
    words = Words(node[verb], node.value_at(verb))
    if verb in _MAY_STAND_ALONE and (words.around("where") or words.around("if")):
        return None
    spans = (one.span() for one in _outside_brackets(words.text, word))
    within = [(start, end) for start, end in spans if 0 < start < end < len(words.text)]
    if not within:
        return None
    # The others follow one name. These follow an expression, which may have the word itself.
    (start, end), parts = within[-1 if key in ("to", "by") else 0], YamlMap(node.where)
    parts.put(verb, *words.part(0, start).bare(), node.key_at(verb))
    parts.put(key, *words.part(end).bare(), words.part(start, end).where)
    if word == "under":
        parts.put("at", "bottom", words.where)
    return parts


def with_parts(node: YamlMap, key: str, parts: YamlMap, clash: Clash) -> YamlMap:
    """The step, with these parts in place of that key."""
    whole = YamlMap(node.where)
    for other in node:
        if other == key:
            whole = whole.merged_with(parts)
        elif other in parts:
            clash(other, node.key_at(other))
        else:
            whole.take(other, node)
    return whole


def preposition_for(verb: str, key: str) -> str | None:
    """The word that can stand for this key in the step's own line."""
    return next((word for one, word, its in _PREPOSITIONS if (one, its) == (verb, key)), None)
