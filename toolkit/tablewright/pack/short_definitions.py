"""Writes out short definitions, such as `heal(unit, amount):`, before anything else reads them."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from tablewright.language.short_steps import outside_brackets, part_of
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap

#: The key that a bare value stands for, in each section that has one.
BARE_KEYS = {"effects": "do", "terms": "is", "measures": "is", "state": "type", "types": "type"}
_HEADER = re.compile(r"([\w-]+) *\((.*)\)")
_ARGUMENT = re.compile(r" *(\w+)(?: +is +(?!.*\bone of )([\w.]+(?: [\w.]+)*))?(?: *= *(\S.*?))? *")
_COMPOUND = re.compile(r"(one|list|table|bundle) of +(\S.*)")
_DEEPEST_PHRASE = 8


def type_names(documents: Iterable[YamlMap]) -> Iterator[str]:
    for document in documents:
        for section in ("kinds", "types"):
            if isinstance(document.get(section), YamlMap):
                yield from document[section]


class LongForms:
    """What is written may be shared by an alias, so it is copied and never changed."""

    def __init__(self, types: Iterable[str], report: Report) -> None:
        """`types` are those that this pack can see, so that a later one changes no argument."""
        self._types, self._report = {"card", "player", "space", "region", *types}, report

    def document(self, written: YamlMap) -> YamlMap:
        document = _copy(written)
        for section in ("kinds", *BARE_KEYS):
            if isinstance(written.get(section), YamlMap):
                document[section] = self._section(section, written[section])
        return document

    def _section(self, section: str, written: YamlMap) -> YamlMap:
        entries = YamlMap(written.where)
        for key, value in written.items():
            header = _HEADER.fullmatch(key) if section in ("effects", "terms") else None
            id_, where = header[1] if header else key, written.key_at(key)
            if id_ in entries:
                message = f"'{id_}' is already defined, on line {entries.key_at(id_).line}."
                self._report.error("duplicate-id", message, where, id_, hint="Rename one of them.")
                continue
            node = value
            if _is_bare(section, value):
                node = YamlMap(where)
                node.take(BARE_KEYS[section], written, key)
            if header and isinstance(node, YamlMap | None):
                node = self._with_arguments(node or YamlMap(where), header, where)
                if node is None:
                    self._report.unread_names.add(id_)
                    continue
            entries.take(id_, written, key)
            entries[id_] = self._declaration(node) if isinstance(node, YamlMap) else node
        return entries

    def _with_arguments(
        self, node: YamlMap, header: re.Match[str], where: Location
    ) -> YamlMap | None:
        id_, listed = header.groups()
        if "takes" in node:
            message = f"'{id_}' has its arguments both in brackets and under 'takes'."
            hint = "Keep them in one place."
            self._report.error("schema", message, node.key_at("takes"), id_, hint=hint)
            return None
        takes = YamlMap(where)
        commas = [-1, *(comma.start() for comma in outside_brackets(listed, ",")), len(listed)]
        for comma, end in pairwise(commas if listed.strip() else ()):
            at = part_of(where, header.start(2) + comma + 1, header.start(2) + end)
            found = _ARGUMENT.fullmatch(written := listed[comma + 1 : end])
            if found is None or found[1] in takes:
                message = f"'{written.strip()}' cannot be an argument of '{id_}'."
                hint = (
                    "Give each a name of its own, as in `(card, to is player, amount = 1)`. "
                    "For one of some words, name a type under `types`."
                )
                self._report.error("schema", message, at, id_, hint=hint)
                return None
            takes.put(found[1], self._argument(found, at), part_of(at, *found.span(1)))
        node = node.merged_with(YamlMap(part_of(where, *header.span(1))))
        node.put("takes", takes, where)
        return node

    def _argument(self, found: re.Match[str], where: Location) -> YamlMap:
        name, type_, default = found.groups()
        argument = YamlMap(part_of(where, *found.span(1)))
        if type_:
            argument.put("type", type_, part_of(where, *found.span(2)))
        else:
            argument.put("type", name if name in self._types else "number", argument.where)
        if default:
            argument.put("default", default, part_of(where, *found.span(3)))
        return argument

    def _declaration(self, written: YamlMap) -> YamlMap:
        node = _copy(written)
        if _is_phrase(written.get("type")):
            parts = _type_phrase(written["type"], written.value_at("type"))
            for key in (key for key in parts if key in written and key != "type"):
                message = f"'{written['type']}' has said what '{key}' would."
                self._report.error("schema", message, written.key_at(key), hint="Remove one.")
            node = node.merged_with(parts)
            node.where = written.where
        for key in ("of", "result", "add"):
            if key in node:
                node[key] = self._entry(node, key)
        for key in ("fields", "takes"):
            if isinstance(entries := node.get(key), YamlMap):
                node[key] = _copy(entries)
                node[key].update({name: self._entry(entries, name) for name in entries})
        return node

    def _entry(self, node: YamlMap, key: str) -> Any:
        entry = node[key]
        if _is_phrase(entry):
            entry = YamlMap(node.key_at(key))
            entry.take("type", node, key)
        return self._declaration(entry) if isinstance(entry, YamlMap) else entry


def _copy(node: YamlMap) -> YamlMap:
    return node.merged_with(YamlMap(node.where))


def _is_bare(section: str, value: Any) -> bool:
    if section == "effects":
        return isinstance(value, list)
    if section in ("state", "types") and isinstance(value, str):
        # `coins: 5` and `paid: false` give a start, and are better told that they lack a type.
        return value[:1].isalpha() and value.lower() not in ("true", "false", "yes", "no")
    return section in ("terms", "measures") and isinstance(value, str | list)


def _is_phrase(value: Any) -> bool:
    if not isinstance(value, str) or value.count(" of ") > _DEEPEST_PHRASE:
        return False
    return value.startswith("optional ") or " or " in value or bool(_COMPOUND.fullmatch(value))


def _type_phrase(text: str, where: Location) -> YamlMap:
    parts = YamlMap(where)
    if text.startswith("optional "):
        parts.put("optional", "true", where)
        text = text.removeprefix("optional ").lstrip()
    found = _COMPOUND.fullmatch(text)
    if found is None:
        parts.put("type", _listed(text, " or ", where) if " or " in text else text, where)
        return parts
    sort, items = found.groups()
    parts.put("type", "choice" if sort == "one" else sort, where)
    are_words = sort == "one" or ("," in items and not _COMPOUND.match(items))
    parts.put("of", _listed(items, ",? or |,", where) if are_words else items, where)
    return parts


def _listed(text: str, separator: str, where: Location) -> YamlList:
    words = YamlList(where)
    for word in re.split(separator, text):
        words.put(word.strip(), where)
    return words
