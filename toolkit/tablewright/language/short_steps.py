"""Writes out a step that reads as a phrase, such as `for each card in hand:`, in its long form."""

import re
from collections.abc import Callable, Iterator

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
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|[\w.]+|\S""")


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


def outside_brackets(text: str, token: str) -> Iterator[re.Match[str]]:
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
    text, where = node[verb], node.value_at(verb)
    if not isinstance(text, str):
        return None
    if verb in _MAY_STAND_ALONE and any(
        any(outside_brackets(text, opening)) for opening in ("where", "if")
    ):
        return None
    within = [
        one for one in outside_brackets(text, word) if 0 < one.start() < one.end() < len(text)
    ]
    if not within:
        return None
    # The others follow one name. These follow an expression, which may have the word itself.
    found, parts = within[-1 if key in ("to", "by") else 0], YamlMap(node.where)
    before, after = text[: found.start()].rstrip(), text[found.end() :].lstrip()
    spans = ((0, len(before)), (len(text) - len(after), len(text)))
    # Quoted or folded, its words are not where their places in the text would put them.
    first, last = (part_of(where, *span) if where.width == len(text) else where for span in spans)
    parts.put(verb, before, first, node.key_at(verb))
    parts.put(key, after, last)
    if word == "under":
        parts.put("at", "bottom", where)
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


def hint_for_heading(key: str) -> str | None:
    """For a step that is not known, but starts as a phrase does."""
    found = _HEADING.fullmatch(key)
    if found and found[1].replace(" ", "_") in _BODIES:
        return "End it with a colon, and indent its steps under it, each with `- ` before it."
    if key == "else":
        return "Line `else` up under its `if`, with no `- ` before it."
    return None
