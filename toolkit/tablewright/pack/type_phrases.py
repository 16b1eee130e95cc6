"""Writes out a type that reads as a phrase, such as `optional list of text`, as its keys."""

import re
from typing import Any

from tablewright.language.short_steps import part_of
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlList, YamlMap

_PHRASE = re.compile(
    r"(?:(?P<how>optional|kept) +)?"
    r"(?:(?P<name>[\w.]+)(?: from (?P<min>\S+))?(?: (?:up )?to (?P<max>\S+))?"
    r"(?: about (?P<about>\w+))?|(?P<whole>.+?))"
    r"(?: \((?P<key>start|default) (?P<value>\S.*)\))?",
    re.DOTALL,
)
_COMPOUND = re.compile(r"(one|list|table|bundle) of +(\S.*)")
_DEEPEST_PHRASE = 8
_BLANKS = {"number": "0", "flag": "false", "text": "", "list": "[]", "parts": "[]"}


def is_phrase(value: Any) -> bool:
    if not isinstance(value, str) or " " not in value or value.count(" of ") > _DEEPEST_PHRASE:
        return False
    found = _PHRASE.fullmatch(value)
    if found is None:
        return False
    return found["whole"] != value or " or " in value or bool(_COMPOUND.fullmatch(value))


def phrase_keys(text: str, where: Location) -> YamlMap:
    found, keys = _PHRASE.fullmatch(text), YamlMap(where)
    assert found

    def at(group: str) -> Location:
        return part_of(where, *found.span(group)) if where.width == len(text) else where

    _put_type(keys, found["name"] or found["whole"], where)
    if found["how"] == "optional":
        keys.put("optional", "true", where)
    for key in ("min", "max", "about"):
        if found[key]:
            keys.put(key, found[key], at(key))
    if value := found["value"]:
        is_list = value.startswith("[") and value.endswith("]")
        given = _listed(value[1:-1], ",", where) if is_list else value
        keys.put(found["key"], given, at("value"))
    if found["how"] == "kept" and "start" not in keys:
        keys.put("start", _BLANKS.get(str(keys["type"]), "none"), where)
    return keys


def _put_type(keys: YamlMap, text: str, where: Location) -> None:
    found = _COMPOUND.fullmatch(text)
    if found is None:
        keys.put("type", _listed(text, " or ", where) if " or " in text else text, where)
        return
    sort, items = found.groups()
    keys.put("type", "choice" if sort == "one" else sort, where)
    are_words = sort == "one" or ("," in items and not _COMPOUND.match(items))
    keys.put("of", _listed(items, ",? or |,", where) if are_words else items, where)


def _listed(text: str, separator: str, where: Location) -> YamlList:
    words = YamlList(where)
    for word in re.split(separator, text) if text.strip() else ():
        words.put(word.strip(), where)
    return words
