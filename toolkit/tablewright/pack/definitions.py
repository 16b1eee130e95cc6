"""Every section's definitions by id, gathered across files and packs, and amended."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from tablewright.language.scope import ReplacedTakes
from tablewright.pack.amendments import Amender, overrides
from tablewright.pack.card_tables import cards_of_table, is_table
from tablewright.pack.discovery import Layer
from tablewright.pack.kinds import ROOT_KINDS
from tablewright.pack.memo import Forgetful
from tablewright.pack.schema.explanation import ID_HINT
from tablewright.pack.schema.library import base_definitions, section_names
from tablewright.pack.schema.validation import base_validator
from tablewright.source import limits
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import closest, join_words

ID = re.compile(r"[\w\u0300-\u036f\u0900-\u0e7f-]+")
_ADD_HINT = (
    "To add to that one, put these keys under `add`. To change it, write `override: true`. "
    "Or pick another id."
)


def check_id(id_: str, where: Location, report: Report) -> None:
    if not ID.fullmatch(id_):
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
    def __init__(
        self, report: Report, adds_instead: bool = False, memo: Forgetful | None = None
    ) -> None:
        self.written: dict[str, dict[str, YamlMap]] = {name: {} for name in section_names()}
        self.amender = Amender(self.written, self._layer_at, report, adds_instead)
        #: By section and id, where each was written before anything amended it.
        self.origins: dict[tuple[str, str], Location] = {}
        self.replaced_takes: dict[str, list[ReplacedTakes]] = {}
        self._valid: dict[str, dict[str, YamlMap]] = {}
        self._unmatched: dict[tuple[str, str], YamlMap] = {}
        self._layers: dict[Path, Layer] = {}
        self._report, self._memo = report, memo or Forgetful()

    def add_layer(self, layer: Layer) -> None:
        self.amender.note_fields(layer.documents)
        for document in layer.documents:
            self._layers[document.where.path] = layer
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
        if section == "cards" and is_table(node):
            for card_id, card in cards_of_table(id_, node, limits.CARDS - len(known), self._report):
                self.add(section, card_id, card, where)
            return
        amends = overrides(node) or self.amender.adds(section, node)
        if id_ not in known:
            if amends:
                self._unmatched[section, id_] = node
            known[id_], self.origins[section, id_] = node, where
        elif amends:
            self._amend(section, id_, node)
        elif self._gives_more_fields(section, id_, node):
            addition = YamlMap(node.where)
            addition.put("add", node, node.where)
            self._amend(section, id_, addition)
        elif self._is_another_packs(known[id_].where, where):
            self._take_as_added(section, id_, node, where)
        else:
            hint = "Give this one another id, or add `override: true` to change that one."
            self._report_duplicate(id_, known[id_].where, where, hint)

    def _gives_more_fields(self, section: str, id_: str, node: YamlMap) -> bool:
        """Every game has players, cards and spaces, so each pack may give them fields."""
        is_root = section == "kinds" and id_ in ROOT_KINDS and set(node) == {"fields"}
        return is_root and self._is_another_packs(self.origins[section, id_], node.where)

    def _is_another_packs(self, first: Location, where: Location) -> bool:
        home = self._layer_at(first)
        return home is not None and (self._layer_at(where) or home) is not home

    def _take_as_added(self, section: str, id_: str, node: YamlMap, where: Location) -> None:
        """Most likely `add` was meant, and without it all that this adds would be missed."""
        known, meant = self.written[section][id_], node.merged_with(YamlMap(node.where))
        again = [
            (key, name)
            for key in ("paragraphs", "places")
            if isinstance(known.get(key), YamlMap) and isinstance(node.get(key), YamlMap)
            for name, entry in node[key].items()
            if name in known[key] and isinstance(entry, YamlMap) and not overrides(entry)
        ]
        for key, name in again:
            at = node[key].key_at(name)
            self._report_duplicate(f"{id_}.{name}", known[key].key_at(name), at, _ADD_HINT)
            meant[key] = meant[key].merged_with(YamlMap(node[key].where))
            meant[key][name] = YamlMap(at)
            meant[key][name].take("add", node[key], name)
        if not again:
            self._report_duplicate(id_, known.where, where, _ADD_HINT)
        self._amend(section, id_, meant)

    def _report_duplicate(self, id_: str, first: Location, where: Location, hint: str) -> None:
        message = self.amender.already_defined(id_, first, where)
        self._report.error("duplicate-id", message, where, id_, hint=hint)

    def add_beneath(self, section: str, nodes: Mapping[str, YamlMap]) -> None:
        """Add a spreadsheet's definitions as if they came before the YAML that overrides them."""
        known = self.written[section]
        for id_, node in nodes.items():
            over = known.pop(id_) if self._unmatched.pop((section, id_), None) else None
            self.add(section, id_, node, node.where)
            if over is not None:
                self.add(section, id_, over, over.where)

    def awaited(self, section: str) -> set[str]:
        """The ids that something overrides or adds to, and that nothing has defined yet."""
        return {id_ for each, id_ in self._unmatched if each == section}

    def report_unmatched(self) -> None:
        for (section, id_), node in self._unmatched.items():
            known = self.written[section]
            others = [other for other in known if other != id_]
            if overrides(node) and not self.amender.adds(section, node):
                self.amender.report_unmatched(id_, node, others)
                continue
            # On its own an addition is no definition, so it goes where it was surely meant to.
            known[id_] = YamlMap(node.where)
            if section == "decks" and self._is_encounter_deck(id_):
                self._amend(section, id_, node)
                continue
            self.amender.report_unmatched(id_, node, others)
            del known[id_]
            self._report.unread_names.add(id_)
            if meant := closest(id_, others):
                self._amend(section, meant, node)

    def _amend(self, section: str, id_: str, node: YamlMap) -> None:
        known = self.written[section]
        takes = known[id_].get("takes")
        if section == "effects" and overrides(node) and "takes" in node and isinstance(takes, dict):
            replaced = ReplacedTakes(tuple(takes), node.key_at("takes"))
            self.replaced_takes.setdefault(id_, []).append(replaced)
        known[id_] = self.amender.amended(section, id_, known[id_], node, known)

    def _layer_at(self, where: Location) -> Layer | None:
        return self._layers.get(where.path)

    def _is_encounter_deck(self, id_: str) -> bool:
        return any(node.get("deck") == id_ for node in self.written["encounters"].values())

    def valid(self, section: str) -> dict[str, YamlMap]:
        """The section's sound definitions. Ask only once all have been added."""
        if section not in self._valid:
            work, written = partial(self.validate_now, section), self.written[section]
            self._valid[section] = self._memo.result(
                ("section", section), written, work, self._report
            )
        return self._valid[section]

    def validate_now(
        self, section: str, nodes: Mapping[str, YamlMap] | None = None
    ) -> dict[str, YamlMap]:
        sound = {}
        for id_, written in (nodes or self.written[section]).items():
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
        elif isinstance(document[key], str):
            hint = f"To keep it as a note, start the line with #, as in `# {key}: ...`."
        else:
            hint = f"Indent it under its section. The sections are {join_words(self.written)}."
        message = f"There is no section called '{key}'."
        self._report.error("schema", message, document.key_at(key), hint=hint)
        return meant
