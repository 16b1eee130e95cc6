"""Every section's definitions by id, gathered across files and packs, with overrides applied."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tablewright.pack.schema.explanation import ID_HINT
from tablewright.pack.schema.library import base_definitions, section_names
from tablewright.pack.schema.validation import base_validator
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.scalars import read_flag
from tablewright.source.spelling import closest, join_words, suggest

_ID = re.compile(r"[\w\u0300-\u036f\u0900-\u0e7f-]+")
# These hold definitions of their own, so an override adds to them entry by entry.
_NESTED = ("fields", "paragraphs", "places", "portals")


def check_id(id_: str, where: Location, report: Report) -> None:
    if not _ID.fullmatch(id_):
        tidied = re.sub(r"[^\w-]+", "_", id_).strip("_")
        hint = f"{ID_HINT} Try '{tidied}'." if tidied else ID_HINT
        report.error("schema", f"'{id_}' cannot be an id.", where, id_, hint=hint)


def as_definition(id_: str, value: Any, where: Location, report: Report) -> YamlMap | None:
    """A definition that stands at its id. One with nothing under it is empty."""
    check_id(id_, where, report)
    if isinstance(value, YamlMap):
        return value if value.where == where else value.merged_with(YamlMap(where))
    if value is None:
        return YamlMap(where)
    hint = f"Write `key: value` lines under '{id_}', indented."
    report.error("schema", f"'{id_}' needs keys with values under it.", where, id_, hint=hint)
    report.unread_names.add(id_)
    return None


class Definitions:
    def __init__(self, report: Report) -> None:
        self.written: dict[str, dict[str, YamlMap]] = {name: {} for name in section_names()}
        self._valid: dict[str, dict[str, YamlMap]] = {}
        self._unmatched: dict[tuple[str, str], Location] = {}
        self._pack_of: dict[Path, Path] = {}
        self._report = report

    def add_documents(self, documents: Iterable[YamlMap], pack: Path) -> None:
        for document in documents:
            self._pack_of[document.where.path] = pack
            for key, entries in document.items():
                section = key if key in self.written else self._meant_section(key, document)
                if section and isinstance(entries, YamlMap):
                    for id_, value in entries.items():
                        self.add(section, id_, value, entries.key_at(id_))
                elif section and entries is not None:
                    message = f"'{key}' holds definitions by id."
                    hint = (
                        "Give each an id and a colon, with no `- `, and indent its keys under it."
                    )
                    self._report.error("schema", message, document.key_at(key), hint=hint)

    def add(self, section: str, id_: str, value: Any, where: Location) -> None:
        node = as_definition(id_, value, where, self._report)
        if node is None:
            return
        known = self.written[section]
        overrides = "override" in node and read_flag(str(node["override"]))
        if id_ not in known:
            if overrides:
                self._unmatched[section, id_] = where
            known[id_] = node
        elif overrides:
            known[id_] = _overridden(known[id_], node)
        else:
            first = known[id_].where
            file, home = first.path.name, self._pack_of.get(first.path)
            hint = "Give this one another id, or add `override: true` to change that one."
            if home and self._pack_of.get(where.path, home) != home:
                file = f"{home.name}'s {file}"
                hint = "Add `override: true` to change or add to that one, or pick another id."
                # Most likely that was meant, and without it all that this adds would be missed.
                known[id_] = _overridden(known[id_], node)
            message = f"'{id_}' is already defined, in {file} on line {first.line}."
            self._report.error("duplicate-id", message, where, id_, hint=hint)

    def add_beneath(self, section: str, nodes: Mapping[str, YamlMap]) -> None:
        """Add a spreadsheet's definitions as if they came before the YAML that overrides them."""
        known = self.written[section]
        for id_, node in nodes.items():
            over = known.pop(id_) if self._unmatched.pop((section, id_), None) else None
            self.add(section, id_, node, node.where)
            if over is not None:
                self.add(section, id_, over, over.where)

    def report_unmatched_overrides(self) -> None:
        for (section, id_), where in self._unmatched.items():
            others = (known for known in self.written[section] if known != id_)
            hint = suggest(id_, others) or "Remove `override`, or extend the pack that defines it."
            message = f"There is no earlier '{id_}' to override."
            self._report.error("unknown-reference", message, where, id_, hint=hint)

    def valid(self, section: str) -> dict[str, YamlMap]:
        """The section's sound definitions. Ask only once all have been added."""
        if section not in self._valid:
            self._valid[section] = self.validate_now(section)
        return self._valid[section]

    def validate_now(self, section: str) -> dict[str, YamlMap]:
        sound = {}
        for id_, written in self.written[section].items():
            node = base_validator().validate(section, written, id_, self._report)
            if node is None:
                self._report.unread_names.add(id_)
            else:
                sound[id_] = node
        return sound

    def _meant_section(self, key: str, document: YamlMap) -> str | None:
        meant = closest(key, self.written)
        manifest_key = closest(key, base_definitions()["pack"]["properties"])
        if key == manifest_key:
            hint = "It belongs in pack.yaml."
        elif meant or manifest_key:
            hint = f"Did you mean '{meant or manifest_key}'?"
        else:
            hint = f"Indent it under its section. The sections are {join_words(self.written)}."
        message = f"There is no section called '{key}'."
        self._report.error("schema", message, document.key_at(key), hint=hint)
        return meant


def _overridden(earlier: YamlMap, later: YamlMap) -> YamlMap:
    merged = earlier.merged_with(later)
    for key in _NESTED:
        old, new = earlier.get(key), later.get(key)
        if isinstance(old, YamlMap) and isinstance(new, YamlMap):
            merged[key] = old.merged_with(new)
            for id_, entry in new.items():
                both_whole = isinstance(entry, YamlMap) and isinstance(old.get(id_), YamlMap)
                if both_whole and read_flag(str(entry.get("override"))):
                    merged[key][id_] = old[id_].merged_with(entry)
    return merged
