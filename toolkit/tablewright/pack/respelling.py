"""Copies a system's YAML with one of its names spelt another way, wherever that name is meant."""

import re
from collections.abc import Callable
from typing import Any

from tablewright.source.nodes import YamlList, YamlMap

#: The keys that lead to an entry, from its section down.
Keys = tuple[str, ...]
#: Gives the new spelling of a key (if the flag is true) or of a value, from the keys above it.
Respell = Callable[[Keys, str, bool], str]

_PROSE = frozenset(
    {"ask", "description", "face", "file", "flavor", "hint", "line", "log", "more", "name"}
    | {"pass", "say", "says", "text", "title", "untranslated", "unused-state", "written_as"}
)
_TEMPLATE_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_QUOTED_OR_WORD = re.compile(r"""'[^']*'|"[^"]*"|\w+""")


def respelt(node: Any, respell: Respell, keys: Keys = ()) -> Any:
    if isinstance(node, YamlMap):
        entries = YamlMap(node.where)
        for key, value in node.items():
            entries.take(new := respell(keys, key, True), node, key)
            entries[new] = respelt(value, respell, (*keys, key))
        return entries
    if isinstance(node, YamlList):
        items = YamlList(node.where)
        for item, where in node.located():
            items.put(respelt(item, respell, keys), where)
        return items
    return respell(keys, node, False) if isinstance(node, str) else node


def in_code(names: dict[str, str]) -> Respell:
    """In ids, steps, expressions and the tags of templates, but not in what players read."""

    def code(text: str) -> str:
        return _QUOTED_OR_WORD.sub(lambda word: names.get(word[0], word[0]), text)

    def respell(keys: Keys, text: str, is_key: bool) -> str:
        if not is_key and (keys[-1] in _PROSE or _TEMPLATE_TAG.search(text)):
            return _TEMPLATE_TAG.sub(lambda tag: code(tag[0]), text)
        return code(text) if keys else text

    return respell


def as_ids(section: str, names: dict[str, str]) -> Respell:
    """For a section whose ids are named only as a whole value, under a few keys."""
    naming = ("extends", "layout", "back") if section == "layouts" else ("next",)

    def respell(keys: Keys, text: str, is_key: bool) -> str:
        if is_key:
            return names.get(text, text) if keys == (section,) else text
        is_use = keys[-1] in naming and section in (keys[0], "layouts")
        return names.get(text, text) if is_use else text

    return respell


def as_types(names: dict[str, str]) -> Respell:
    """A type may share its name with a field or an argument, as in `cost: cost`."""

    def listed(found: re.Match[str]) -> str:
        return found[1] + names.get(found[2], found[2])

    def respell(keys: Keys, text: str, is_key: bool) -> str:
        if is_key and keys == ("types",):
            return names.get(text, text)
        declares = len(keys) > 2 and "do" not in keys[2:3] and not is_key
        if declares and (keys[-1] in ("type", "of", "result") or keys[-2] in ("fields", "takes")):
            return names.get(text, text)
        return re.sub(r"(^each |\bevery\()(\w+)(?=\)|$)", listed, text)

    return respell
