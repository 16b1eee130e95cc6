"""Edits that stand for several plain ones: a new definition, and a paste from a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from tablewright.api.forms import Control, card_kinds, form_for, schema_of, starting_values
from tablewright.api.places import relative_name
from tablewright.exchange.editing.definitions import CARD_ROLES
from tablewright.exchange.editing.edits import Edit
from tablewright.pack.model import Pack
from tablewright.pack.schema.library import section_names
from tablewright.pack.sheets.names import unused
from tablewright.source.findings import UsageError
from tablewright.source.spelling import as_words, label_of


def plain_edits(pack: Pack, edit: Edit) -> Iterator[Edit]:
    if edit.op not in ("create", "paste"):
        yield edit
        return
    section = str(edit.path[0]) if edit.path else ""
    if section not in section_names() or not isinstance(edit.value, dict):
        raise UsageError("That is not an edit that the studio knows.", "Reload the page.")
    maker = _Maker(pack, section, str(edit.value.get("kind") or ""))
    if edit.op == "create":
        yield maker.create({key: value for key, value in edit.value.items() if value})
    else:
        yield from maker.paste(edit.value)


class _Maker:
    def __init__(self, pack: Pack, section: str, kind: str) -> None:
        self._pack, self._section = pack, section
        self._kind = card_kinds(pack).get(kind or "card") if section in CARD_ROLES else None
        self._taken = set(pack.cards if self._kind else pack.definitions.get(section, ()))
        peers = (card.where.path for card in pack.cards.values() if card.kind is self._kind)
        homes = [path for path in peers if pack.folder in path.parents and path.suffix == ".yaml"]
        #: A new card goes beside the last of its kind.
        self._file = relative_name(homes[-1], pack.folder) if homes else None

    def create(self, given: dict[str, Any]) -> Edit:
        """Its id is made from its `name`, which is written only if the id does not give it."""
        name = str(given.pop("name", "")).strip()
        id_ = unused(as_words(name).replace(" ", "_") or "new", self._taken)
        self._taken.add(id_)
        keys = schema_of(self._pack, self._section, self._kind).get("properties", {})
        values: dict[str, Any] = {}
        if name and "title" in keys:
            values["title"] = name
        elif name and "name" in keys and (self._kind or name != label_of(id_)):
            values["name"] = name
        given.pop("kind", None)
        if self._kind and self._kind.id != "card":
            values["kind"] = self._kind.id
        values |= starting_values(self._pack, self._section, self._kind) | given
        return Edit("set", (self._section, id_), values, file=self._file)

    def paste(self, pasted: dict[str, Any]) -> Iterator[Edit]:
        """`text` fills the `keys` of the cards `ids`, and further rows make new cards."""
        controls = {
            c.path[-1]: c for c in form_for(self._pack, (self._section, ""), {}, self._kind)
        }
        text = io.StringIO(str(pasted.get("text") or ""), newline="")
        rows = [row for row in csv.reader(text, "excel-tab") if any(map(str.strip, row))]
        columns = [controls.get(key) for key in pasted.get("keys") or ()]
        by_heading = {as_words(str(n)): c for c in controls.values() for n in (c.label, c.path[-1])}
        headed = [by_heading.get(as_words(cell)) for cell in rows[0]] if rows[1:] else []
        if sum(map(bool, headed)) > max(len(headed) / 2, 1):
            columns, rows = headed, rows[1:]
        ids = list(pasted.get("ids") or ())
        for number, row in enumerate(rows):
            values = {}
            for index, cell in enumerate(row):
                if control := columns[index] if index < len(columns) else None:
                    values[str(control.path[-1])] = _value_of(control, cell)
                elif cell.strip():
                    message = f"Column {index + 1} of the paste has no key to go under."
                    hint = "Copy fewer columns, or copy them with headings that name their keys."
                    raise UsageError(message, hint)
            if number < len(ids):
                yield from self._fill(str(ids[number]), values)
            else:
                yield self.create({key: value for key, value in values.items() if value})

    def _fill(self, id_: str, values: dict[str, Any]) -> Iterator[Edit]:
        shown = {c.path[-1]: c for c in form_for(self._pack, (self._section, id_), {})}
        for key, value in values.items():
            if key in shown and value != _value_of(shown[key], shown[key].text):
                yield Edit("set" if value else "remove", (self._section, id_, key), value)


def _value_of(control: Control, cell: str) -> str | list[str]:
    cell = cell.replace("\r\n", "\n").strip()
    if control.widget == "words":
        return [word.strip() for word in cell.split(",") if word.strip()]
    return cell.lower() if control.widget == "flag" else cell
