"""Writes out a type that reads as a phrase, such as `optional list of text`, as its keys."""

import re
from typing import Any

from tablewright.language.short_steps import Words
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap

_PHRASE = re.compile(
    r"(?P<flags>(?:(?:optional|kept) )*)(?P<type>.+?)"
    r"(?: ?\((?P<key>start|default) (?P<value>.+)\))?"
)
_BOUNDED = re.compile(
    r"(?P<name>[\w.]+)(?: from (?P<min>.+?))?(?: (?:up )?to (?P<max>.+?))?"
    r"(?: about (?P<about>\w+))?"
)
_COMPOUND = re.compile(r"(one|list|table|bundle) of (.+)")
_KINDS = re.compile(r"[\w.]+(?: or [\w.]+)*")
_BETWEEN_WORDS = re.compile(r",? (?:or|and) |, ?")
_NOT_IN_A_WORD = re.compile(r"""[ ()\[\]"]|^'|^$""")
_DEEPEST_PHRASE = 8
_EXAMPLES = "Write it as in `number from 1 to 6 (default 3)`, `one of low, high` or `list of card`."


class _PhraseError(Exception):
    """Its arguments are the message and the hint."""


def is_phrase(value: Any) -> bool:
    return isinstance(value, str) and " " in value.strip()


def phrase_keys(text: str, where: Location, report: Report) -> YamlMap:
    """One that is faulty is reported, and has no keys."""
    try:
        return _keys(Words(" ".join(text.split()), where))
    except _PhraseError as error:
        message, hint = error.args
        report.error("schema", message, where, hint=hint)
        report.unread_names.add(text)
        return YamlMap(where)


def unquoted(text: str) -> str:
    """As YAML would read it, were it a value of its own."""
    is_quoted = text[0] in "\"'" and text.find(text[0], 1) == len(text) - 1
    return text[1:-1] if is_quoted else text


def _keys(words: Words) -> YamlMap:
    found = _PHRASE.fullmatch(words.text)
    assert found
    keys, flags = _type_keys(words.part(*found.span("type"))), found["flags"].split()
    for flag in flags:
        keys.put(flag, "true", words.where)
    if "kept" in flags and found["key"] == "default":
        message = "A kept field is not written on cards, so it has no default."
        raise _PhraseError(message, f"Write `(start {found['value']})`.")
    if found["key"]:
        text, where = words.part(*found.span("value"))
        if text.startswith("[") and text.endswith("]"):
            items = filter(None, map(str.strip, text[1:-1].split(",")))
            keys.put(found["key"], _list_of([*map(unquoted, items)], where), where)
        else:
            keys.put(found["key"], unquoted(text), where)
    return keys


def _type_keys(words: Words) -> YamlMap:
    (text, where), keys = words, YamlMap(words.where)
    if compound := _COMPOUND.fullmatch(text):
        sort, items = compound[1], words.part(compound.start(2))
        keys.put("type", "choice" if sort == "one" else sort, where)
        are_words = sort == "one" or ("," in items.text and not _COMPOUND.match(items.text))
        keys.put("of", _choice_words(items) if are_words else _item_type(items.text), items.where)
    elif bounded := _BOUNDED.fullmatch(text):
        for group, key in (("name", "type"), ("min", "min"), ("max", "max"), ("about", "about")):
            if bounded[group]:
                keys.put(key, *words.part(*bounded.span(group)))
    elif _KINDS.fullmatch(text):
        keys.put("type", _list_of(text.split(" or "), where), where)
    else:
        raise _PhraseError(f"There is no type or kind called '{text}'.", _EXAMPLES)
    return keys


def _item_type(text: str) -> str:
    if text.count(" of ") >= _DEEPEST_PHRASE:
        raise _PhraseError("This type has too many types within it.", "Name some under `types`.")
    if not (_KINDS.fullmatch(text) or _COMPOUND.fullmatch(text)):
        hint = "Name just a type, or list words with commas. Entries have no bounds or defaults."
        raise _PhraseError(f"'{text}' cannot be the type of each entry.", hint)
    return text


def _choice_words(items: Words) -> YamlList:
    words = _BETWEEN_WORDS.split(items.text)
    for word in filter(_NOT_IN_A_WORD.search, words):
        hint = (
            "Put commas between the words, and end with any `(default WORD)` or `(start WORD)`. "
            "For words with spaces in them, write `{type: choice, of: [two words, ...]}`."
        )
        raise _PhraseError(f"'{word}' is not one word.", hint)
    if len(words) == 1:
        hint = f"List them all, with commas. If '{words[0]}' is a type, leave out `one of`."
        raise _PhraseError("A choice needs more than one word here.", hint)
    return _list_of(words, items.where)


def _list_of(words: list[str], where: Location) -> YamlList:
    listed = YamlList(where)
    for word in words:
        listed.put(word, where)
    return listed
