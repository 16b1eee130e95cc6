"""Edits that stand for several plain ones: a new definition, and a paste from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from tablewright.api.form_options import card_kinds
from tablewright.api.forms import PLAIN_WIDGETS, Control, form_for, schema_of
from tablewright.api.places import relative_name
from tablewright.exchange.editing.definitions import CARD_ROLES, loaded_value
from tablewright.exchange.editing.edits import ABSENT, Edit, as_written
from tablewright.language.rules import Kind
from tablewright.language.scope import NAME_HINT, is_name
from tablewright.pack.model import Pack
from tablewright.pack.schema.library import section_names
from tablewright.pack.sheets.names import unused
from tablewright.program.types import NUMBER, Field, ListOf
from tablewright.source.findings import UsageError
from tablewright.source.spelling import as_words, label_of

_NEEDED_BY_TYPE = {"parts": ("parts", "5"), "choice": ("of", ["first", "second"])}
_WHOLE_NUMBER = re.compile(r"-?(0|[1-9]\d{0,8})", re.ASCII)


def plain_edits(pack: Pack, edit: Edit) -> Iterator[Edit]:
    if edit.op not in ("create", "paste"):
        yield edit
        yield from _for_its_type(pack, edit)
        return
    section = str(edit.path[0]) if edit.path else ""
    if section not in section_names() or not isinstance(edit.value, dict):
        raise UsageError("That is not an edit that the studio knows.", "Reload the page.")
    maker = _Maker(pack, section, str(edit.value.get("kind") or ""))
    if edit.op == "create":
        yield maker.create({key: value for key, value in edit.value.items() if value})
    else:
        yield from maker.paste(edit.value)


def _for_its_type(pack: Pack, edit: Edit) -> Iterator[Edit]:
    """A status that is given another type gets what that type must have."""
    if edit.op == "set" and edit.path[::2] == ("state", "type") and not edit.path[3:]:
        key, value = _NEEDED_BY_TYPE.get(str(edit.value), ("type", None))
        if value and loaded_value(pack, (*edit.path[:2], key)) is ABSENT:
            yield Edit("set", (*edit.path[:2], key), value)


class _Maker:
    def __init__(self, pack: Pack, section: str, kind: str) -> None:
        self._kind = card_kinds(pack).get(kind or "card") if section in CARD_ROLES else None
        if self._kind and is_encounter_kind(pack, self._kind):
            section = "encounters"
        self._pack, self._section = pack, section
        self._taken = set(pack.cards if self._kind else pack.definitions.get(section, ()))
        self._controls = {c.path[-1]: c for c in form_for(pack, (section, ""), {}, self._kind)}
        self._starts = starting_values(pack, section, self._kind)
        peers = (card.where.path for card in pack.cards.values() if card.kind is self._kind)
        homes = [path for path in peers if pack.folder in path.parents and path.suffix == ".yaml"]
        #: A new card goes beside the last of its kind.
        self._file = relative_name(homes[-1], pack.folder) if homes else None

    def create(self, given: dict[str, Any]) -> Edit:
        """Its id is made from its `name`, which is written only if the id does not give it."""
        name = str(given.pop("name", "")).strip()
        stem = given.pop("id", "") or as_words(name).replace(" ", "_") or "new"
        self._taken.add(id_ := unused(stem, self._taken))
        given.pop("kind", None)
        values: dict[str, Any] = {}
        if self._kind and self._kind.id != "card":
            values["kind"] = self._kind.id
        if name and "title" in self._controls:
            values["title"] = name
        elif name and "name" in self._controls and (self._kind or name != label_of(id_)):
            values["name"] = name
        values |= _named(next(self._starts), name or label_of(id_)) | given
        return Edit("set", (self._section, id_), values, file=self._file)

    def paste(self, pasted: dict[str, Any]) -> Iterator[Edit]:
        """`text` fills the `keys` of the cards `ids`, and further rows make new cards."""
        text = io.StringIO(str(pasted.get("text") or ""), newline="")
        rows = [row for row in csv.reader(text, "excel-tab") if any(map(str.strip, row))]
        keys = [key if key in self._controls else "" for key in pasted.get("keys") or ()]
        if rows[1:] and (headed := self._headed(rows[0])):
            keys, rows = headed, rows[1:]
            yield from self._new_fields(keys, rows)
        ids = list(pasted.get("ids") or ())
        for number, row in enumerate(rows):
            values = {}
            for index, cell in enumerate(row):
                if key := keys[index] if index < len(keys) else "":
                    values[key] = _value_of(self._controls.get(key), cell)
                elif cell.strip():
                    message = f"Column {index + 1} of the paste has no key to go under."
                    hint = "Copy fewer columns, or copy them with headings that name their keys."
                    raise UsageError(message, hint)
            if (kind := values.pop("kind", "")) and self._kind and kind != self._kind.id:
                message = f"Row {number + 1} of the paste is of another kind, '{kind}'."
                raise UsageError(message, "Paste the cards of each kind into that kind's grid.")
            if values.get("id") in self._pack.cards:
                yield from self._fill(str(values["id"]), values)
            elif number < len(ids) and not values.get("id"):
                yield from self._fill(str(ids[number]), values)
            else:
                yield self.create({key: value for key, value in values.items() if value})

    def _headed(self, row: list[str]) -> list[str]:
        """The keys that a row names, some of which may be new. No keys, if it is not a heading."""
        known = {as_words(str(n)): str(k) for k, c in self._controls.items() for n in (c.label, k)}
        words = [as_words(cell) for cell in row]
        if "name" not in words and sum(word in known for word in words) <= max(len(row) / 2, 1):
            return []
        return [known.get(word, word.replace(" ", "_")) for word in words]

    def _new_fields(self, keys: list[str], rows: list[list[str]]) -> Iterator[Edit]:
        for index, key in enumerate(keys):
            cells = [cell for row in rows if (cell := "".join(row[index : index + 1]).strip())]
            if self._kind and cells and key not in ("", "id", *self._controls):
                are_numbers = all(_WHOLE_NUMBER.fullmatch(cell) for cell in cells)
                type_ = "optional number" if are_numbers else "optional text"
                yield new_field(self._pack, self._kind, key, type_)

    def _fill(self, id_: str, values: dict[str, Any]) -> Iterator[Edit]:
        shown = {c.path[-1]: c for c in form_for(self._pack, (self._section, id_), {})}
        for key, value in values.items():
            was = _value_of(shown[key], shown[key].text) if key in shown else ""
            if key != "id" and value != was:
                yield Edit("set" if value else "remove", (self._section, id_, key), value)


def _named(values: dict[str, Any], name: str) -> dict[str, Any]:
    """Text that a new definition must have starts as its name."""
    return {
        key: _named(value, name) if isinstance(value, dict) else name if value == "" else value
        for key, value in values.items()
    }


def new_field(pack: Pack, kind: Kind, key: str, type_: str) -> Edit:
    if not is_name(key):
        raise UsageError(f"'{key}' cannot be the name of a field.", NAME_HINT)
    if key in schema_of(pack, "cards", kind)["properties"] or kind.find(key):
        raise UsageError(f"These cards have a '{key}' already.", "Give this one another name.")
    return Edit("set", ("kinds", kind.id, "fields", key), type_)


def is_encounter_kind(pack: Pack, kind: Kind) -> bool:
    roles = {card.role for card in pack.cards.values() if card.kind is kind}
    return bool(kind.resolved_by) or (kind.id != "card" and roles == {"encounter"})


def starting_values(pack: Pack, section: str, kind: Kind | None) -> Iterator[dict[str, Any]]:
    """For each new definition, a value for every key that it must have for the pack to load."""
    peers = [card.source for card in pack.cards.values() if card.kind is kind]
    fields, serials = kind.fields if kind else {}, {}
    values = _opening(pack) if section == "scenarios" else {}
    for control in form_for(pack, (section, ""), {}, kind):
        key = str(control.path[-1])
        held = [peer[key] for peer in peers if key in peer]
        source = fields[key].source if key in fields else {}
        if control.is_required:
            is_nested = control.widget not in PLAIN_WIDGETS
            values[key] = held[-1] if held and is_nested else control.least
            if control.widget == "number" and held and (source.get("unique") or key == "number"):
                serials[key] = max(held)
        elif held and len(held) == len(peers) and key in fields and _is_numbers(fields[key]):
            values[key] = held[-1]
    for made in count(1):
        yield as_written(values | {key: last + made for key, last in serials.items()})


def _is_numbers(field: Field) -> bool:
    """Such a list may be left out, but is not meant to be empty."""
    return field.type == ListOf(NUMBER) and not field.optional


def _opening(pack: Pack) -> dict[str, Any]:
    """A new scenario begins as the last one does."""
    for last in reversed([*pack.definitions["scenarios"].values()]):
        return {key: last[key] for key in ("players", "map", "start", "do") if key in last}
    first = next(iter(pack.paragraphs), None)
    return {"start": first} if first else {"do": [{"end": "victory"}]}


def _value_of(control: Control | None, cell: str) -> str | list[str]:
    """An option may be given by its name."""
    cell = cell.replace("\r\n", "\n").strip()
    if control is None or control.widget not in ("words", "choice"):
        return cell.lower() if control and control.widget == "flag" else cell
    ids = {name.casefold(): id_ for id_, name in reversed([*control.options.items()])}
    words = [word.strip() for word in cell.split(",")] if control.widget == "words" else [cell]
    words = [word if word in control.options else ids.get(word.casefold(), word) for word in words]
    return [*filter(None, words)] if control.widget == "words" else words[0]
