"""Writes out short definitions, such as `heal(unit, amount):`, before anything else reads them."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from tablewright.language.short_steps import Words, part_of
from tablewright.pack.kinds import ROOT_KINDS
from tablewright.pack.type_phrases import is_phrase, phrase_keys, unquoted
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap

#: The key that a bare value stands for, in each section that has one.
BARE_KEYS = {"effects": "do", "terms": "is", "measures": "is", "state": "type", "types": "type"}
_DESCRIBED = ("kinds", "zones", "moments", "rules", *BARE_KEYS)
_HEADER = re.compile(r"([\w-]+)(?: *\((.*)\))?(?: +gives +(\S.*))?")
_ARGUMENT = re.compile(r"(\w+)(?: +is +(?!.*\bone of )([\w.]+(?: [\w.]+)*))?(?: *= *(\S.*))?")


def id_in(key: str) -> str:
    """`heal`, for `heal(unit) gives number`."""
    header = _HEADER.fullmatch(key)
    return header[1] if header else key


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
        for section in _DESCRIBED:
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
            if header and id_ != key and isinstance(node, YamlMap | None):
                node = self._with_header(node or YamlMap(where), header, where)
                if node is None:
                    self._report.unread_names.add(id_)
                    continue
            entries.take(id_, written, key)
            if isinstance(node, YamlMap) and section in ("kinds", *BARE_KEYS):
                node = self._declaration(node)
            # Every pack may give fields to players, cards and spaces, but none may describe them.
            is_shared = section == "kinds" and id_ in ROOT_KINDS
            entries[id_] = node if is_shared else _described(node, written, key)
        return entries

    def _with_header(self, node: YamlMap, header: re.Match[str], where: Location) -> YamlMap | None:
        id_, listed, result = header.groups()
        node = node.merged_with(YamlMap(part_of(where, *header.span(1))))
        if result and "result" in node:
            message = f"'{id_}' has its result both after 'gives' and under 'result'."
            self._report.error("schema", message, node.key_at("result"), id_, hint="Remove one.")
        elif result:
            node.put("result", result, part_of(where, *header.span(3)))
        return node if listed is None else self._with_arguments(node, header, where)

    def _with_arguments(
        self, node: YamlMap, header: re.Match[str], where: Location
    ) -> YamlMap | None:
        id_ = header[1]
        if "takes" in node:
            message = f"'{id_}' has its arguments both in brackets and under 'takes'."
            hint = "Keep them in one place."
            self._report.error("schema", message, node.key_at("takes"), id_, hint=hint)
            return None
        takes = YamlMap(where)
        for written, at in Words(header[0], where).part(*header.span(2)).separated():
            found = _ARGUMENT.fullmatch(written)
            if found is None or found[1] in takes:
                message = f"'{written}' cannot be an argument of '{id_}'."
                hint = (
                    "Give each a name of its own, as in `(card, to is player, amount = 1)`. "
                    "For one of some words, name a type under `types`."
                )
                self._report.error("schema", message, at, id_, hint=hint)
                return None
            takes.put(found[1], self._argument(found, at), part_of(at, *found.span(1)))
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
            argument.put("default", unquoted(default), part_of(where, *found.span(3)))
        return argument

    def _declaration(self, written: YamlMap) -> YamlMap:
        node = _copy(written)
        if is_phrase(written.get("type")):
            parts = phrase_keys(written["type"], written.value_at("type"), self._report)
            for key in (key for key in parts if key in written and key != "type"):
                message = f"'{written['type']}' has said what '{key}' would."
                self._report.error("schema", message, written.key_at(key), hint="Remove one.")
            node = node.merged_with(parts)
            node.where = written.where
        for key in ("of", "result"):
            if key in node:
                node[key] = self._entry(node, key)
        if isinstance(node.get("add"), YamlMap):
            node["add"] = self._declaration(node["add"])
        for key in ("fields", "takes"):
            if isinstance(entries := node.get(key), YamlMap):
                node[key] = _copy(entries)
                node[key].update({name: self._entry(entries, name) for name in entries})
        return node

    def _entry(self, node: YamlMap, key: str) -> Any:
        entry = node[key]
        if is_phrase(entry) or (isinstance(entry, str) and key in (node.notes or ())):
            entry = YamlMap(node.key_at(key))
            entry.take("type", node, key)
        if not isinstance(entry, YamlMap):
            return entry
        return _described(self._declaration(entry), node, key)


def _described(node: Any, holder: YamlMap, key: str) -> Any:
    """With the note above its key for its `description`, unless it has one or only adds."""
    note = holder.notes and holder.notes.get(key)
    if not (note and isinstance(node, YamlMap | None)) or {"description", "add"} & {*(node or ())}:
        return node
    node = _copy(node or YamlMap(holder.key_at(key)))
    node.put("description", note, holder.key_at(key))
    return node


def _copy(node: YamlMap) -> YamlMap:
    return node.merged_with(YamlMap(node.where))


def _is_bare(section: str, value: Any) -> bool:
    if section == "effects":
        return isinstance(value, str | list)
    if section in ("state", "types") and isinstance(value, str):
        # `coins: 5` and `paid: false` give a start, and are better told that they lack a type.
        return value[:1].isalpha() and value.lower() not in ("true", "false", "yes", "no")
    return section in ("terms", "measures") and isinstance(value, str | list)
