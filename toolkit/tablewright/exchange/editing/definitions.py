"""Finds where an edit to a definition belongs in a pack's files, and makes it there.

An edit's path is into the definition as the pack has it: in its long form, with all that `like`,
`override` and `add` bring. What is written may be much less, and is filled out as far as needed.
"""

import re
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import Any

from tablewright.exchange.editing.document import Document
from tablewright.exchange.editing.edits import ABSENT, Edit, KeyPath, as_written, value_at
from tablewright.exchange.editing.files import Files
from tablewright.pack.amendments import overrides
from tablewright.pack.definitions import check_id
from tablewright.pack.discovery import is_ignored
from tablewright.pack.model import Pack
from tablewright.pack.schema.library import NESTED, section_names
from tablewright.pack.short_definitions import BARE_KEYS, id_in
from tablewright.pack.type_phrases import is_phrase, phrase_keys
from tablewright.source.files import SHEET_SUFFIXES
from tablewright.source.findings import Report, UsageError
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import column_name

CARD_ROLES = {"cards": "card", "encounters": "encounter"}


def loaded_value(pack: Pack, path: KeyPath) -> Any:
    """What the loaded pack has at an edit's path, or ABSENT."""
    section = str(path[0])
    if section == "pack":
        return value_at(pack.manifests[0], path[1:])
    if section in CARD_ROLES and path[1:]:
        card = pack.cards.get(str(path[1]))
        is_there = card and card.role == CARD_ROLES[section]
        return value_at(card.source, path[2:]) if card and is_there else ABSENT
    if section == "maps" and path[2:3] == ("places",) and path[4:]:
        place = pack.cards.get(f"{path[1]}.{path[3]}")
        return value_at(place.source, path[4:]) if place else ABSENT
    return value_at(pack.definitions, path)


def owner_of(path: KeyPath) -> KeyPath:
    """The path of the innermost definition: a paragraph's, say, and not its section's."""
    is_nested = path[3:] and path[2] in NESTED and path[0] not in CARD_ROLES
    return path[:4] if is_nested else path[:2]


class DefinitionEditor:
    def __init__(
        self, pack: Pack, files: Files, opening: Callable[[PurePath], str] | None = None
    ) -> None:
        """`opening` gives the comment with which a new file starts, from its path in the pack."""
        self._pack, self._files, self._opening = pack, files, opening

    def written(self, path: KeyPath) -> Any:
        """What the pack's own files say at a path, or at the short form that stands for it."""
        if path[0] == "pack":
            return value_at(self._manifest().data, path[1:])
        for document, id_ in reversed(self._homes(path)):
            value = value_at(document.data, (path[0], id_))
            for key in path[2:]:
                if isinstance(value, str) or (isinstance(value, list) and isinstance(key, str)):
                    return value
                if value_at(value, (key,)) is ABSENT and isinstance(value, dict) and "add" in value:
                    value = value["add"]
                value = value_at(value, (key,))
            if value is not ABSENT:
                return value
        return ABSENT

    def apply(self, edit: Edit) -> None:
        if edit.path[1:] and edit.path[0] == "pack":
            self._manifest().apply(edit._replace(path=edit.path[1:]))
            return
        if not edit.path[1:] or edit.path[0] not in section_names():
            raise UsageError("An edit must name a section and an id.", "Reload the page.")
        owner = owner_of(edit.path)
        self._refuse_cell(edit.path, owner)
        document, id_ = self._home(edit, owner)
        written = edit._replace(path=(edit.path[0], id_, *edit.path[2:]))
        if edit.path == owner:
            self._change_whole(document, written, owner)
        else:
            self._change_part(document, written, edit.path)

    def rename(self, path: KeyPath, new: str) -> None:
        """Give a definition another id in each file that writes it, and leave its uses alone."""
        _require_id(new, self._pack)
        self._refuse_cell(path, path)
        entries = [
            (document, at, entry)
            for document, id_ in self._homes(path)
            if (entry := value_at(document.data, at := (path[0], id_, *path[2:]))) is not ABSENT
        ]
        if all(overrides(entry) or _only_adds(entry) for _, _, entry in entries):
            message = f"'{path[-1]}' comes from another pack or from a table of cards."
            raise UsageError(message, "Rename it where it is first defined.")
        for document, at, _ in entries:
            document.apply(Edit("rename", at, to=str(at[-1]).replace(str(path[-1]), new, 1)))

    def _manifest(self) -> Document:
        return self._files.document(self._pack.manifests[0].where.path)

    def _own_paths(self) -> list[Path]:
        folder, manifest = self._pack.folder, self._pack.manifests[0]
        return [path for path in self._files.paths if not is_ignored(path, folder, manifest)]

    def _with_section(self, section: object) -> list[Path]:
        heading = re.compile(rf"(?m)^\W*{re.escape(str(section))}['\"]? *:")
        return [path for path in self._own_paths() if heading.search(self._files.text(path))]

    def _homes(self, path: KeyPath) -> list[tuple[Document, str]]:
        """Each file that writes the definition, and its key there, which may have arguments."""
        section, id_ = path[0], str(path[1])
        named = re.compile(rf"(?<![\w-]){re.escape(id_)}['\"]? *(?:[:(]|gives )")
        homes = []
        for file in self._with_section(section):
            if named.search(self._files.text(file)):
                entries = (document := self._files.document(file)).data.get(section)
                keys = entries if isinstance(entries, dict) else ()
                homes += [(document, key) for key in keys if id_in(key) == id_]
        return homes

    def _home(self, edit: Edit, owner: KeyPath) -> tuple[Document, str]:
        section, homes = edit.path[0], self._homes(edit.path)
        for depth in (len(owner) + 1, len(owner), 2):
            for document, id_ in reversed(homes):
                held = value_at(document.data, (section, id_, *edit.path[2:depth]))
                if held is not ABSENT:
                    return document, id_
        loaded = loaded_value(self._pack, owner[:2])
        if isinstance(loaded, YamlMap) and loaded.where.path in self._files.saved:
            file = loaded.where.path  # A card of a table, whose override must come after it.
        elif edit.file:
            file = self._files.named(edit.file, (".yaml", ".yml"))
        else:
            holders = (p for p in self._with_section(section) if self._holds(p, section))
            file = next(holders, self._pack.folder / f"{section}.yaml")
        if is_ignored(file, self._pack.folder, self._pack.manifests[0]):
            raise UsageError(f"This would go in {file.name}, which the pack ignores.")
        if file not in self._files.paths and self._opening:
            self._files.write(file, self._opening(file.relative_to(self._files.folder)))
        return self._files.document(file), str(owner[1])

    def _holds(self, path: Path, section: object) -> bool:
        return section in self._files.document(path).data

    def _refuse_cell(self, path: KeyPath, owner: KeyPath) -> None:
        loaded = loaded_value(self._pack, owner)
        if not isinstance(loaded, YamlMap) or self._pack.folder not in loaded.where.path.parents:
            return
        key = str(path[len(owner)]) if path != owner else None
        if key is None or key in loaded.spots:
            where = loaded.value_at(key) if key else loaded.where
            if where.path.suffix.lower() in SHEET_SUFFIXES:
                cell = f"{column_name(where.column - 1)}{where.line}"
                message = f"This comes from cell {cell} of {where.path.name}."
                raise UsageError(message, "Change it there, and the studio will follow.")

    def _change_whole(self, document: Document, edit: Edit, owner: KeyPath) -> None:
        is_written = value_at(document.data, edit.path) is not ABSENT
        if not is_written and loaded_value(self._pack, owner) is not ABSENT:
            if edit.op != "set" or not isinstance(edit.value, dict):
                message = f"'{owner[-1]}' comes from another pack or from a table of cards."
                raise UsageError(message, "Its keys can be changed here, but it cannot be removed.")
            edit = edit._replace(value={"override": "true", **edit.value})
        if edit.op == "rename" or not is_written:
            _require_id(edit.to if edit.op == "rename" else owner[-1], self._pack)
        if owner[2:] and not is_written:
            self._open_override(document, edit.path[:2], owner[:2])
        document.apply(edit)

    def _open_override(self, document: Document, written: KeyPath, loaded: KeyPath) -> None:
        """Give a definition that is made elsewhere an entry here, to hold changes."""
        entry = value_at(document.data, written)
        if loaded_value(self._pack, loaded) is ABSENT:
            if entry is ABSENT:
                _require_id(loaded[-1], self._pack)
        elif entry is ABSENT or (_only_adds(entry) and not overrides(entry)):
            document.apply(Edit("set", (*written, "override"), "true"))

    def _change_part(self, document: Document, edit: Edit, path: KeyPath) -> None:
        depth = len(owner_of(path))
        if self._change_addition(document, edit, path):
            return
        for size in sorted({2, depth}):
            self._open_override(document, edit.path[:size], path[:size])
        edit = self._lengthen(document, edit, path)
        top, inherited = edit.path[: depth + 1], loaded_value(self._pack, path[: depth + 1])
        addition = (*top[:-1], "add", top[-1])
        if isinstance(value_at(document.data, addition), list) and path[0] != "decks":
            # The loaded list has what was added, and is now written whole.
            document.apply(Edit("set", top, as_written(inherited)))
            only = len(value_at(document.data, addition[:-1])) == 1
            document.apply(Edit("remove", addition[:-1] if only else addition))
        elif top[depth:] and not _is_written(document, top) and inherited is not ABSENT:
            if edit.path == top and edit.op == "remove":
                edit = Edit("set", top, None)
            elif edit.path != top or edit.op != "set":
                document.apply(Edit("set", top, as_written(inherited)))
        document.apply(edit)

    def _change_addition(self, document: Document, edit: Edit, path: KeyPath) -> bool:
        """What joins the end of another pack's list goes under `add`, and is edited there."""
        depth = len(owner_of(path))
        owner, key, rest = edit.path[:depth], edit.path[depth], edit.path[depth + 1 :]
        entry, whole = value_at(document.data, owner), loaded_value(self._pack, path[: depth + 1])
        amends = entry is ABSENT or overrides(entry) or _only_adds(entry)
        is_replaced = value_at(entry, (key,)) is not ABSENT
        if not amends or is_replaced or not isinstance(whole, list) or path[0] == "decks":
            return False
        added = value_at(entry, ("add", key))
        first = len(whole) - (len(added) if isinstance(added, list) else 0)
        if not rest and edit.op == "add" and edit.to is None:
            document.apply(edit._replace(path=(*owner, "add", key)))
            return True
        if rest and isinstance(rest[0], int) and rest[0] >= first:
            if edit.op == "move" and not rest[1:]:
                return False
            document.apply(edit._replace(path=(*owner, "add", key, rest[0] - first, *rest[1:])))
            return True
        return False

    def _lengthen(self, document: Document, edit: Edit, path: KeyPath) -> Edit:
        """Write out any short form that the path goes into, unless it can take the edit."""
        section, header, key = edit.path[:3]
        if key in ("takes", "result") and header != path[1]:
            # The key keeps whichever of its two parts is not being changed.
            start, _, result = str(header).partition(" gives ")
            rest = start if key == "result" else f"{path[1]} gives {result}" if result else path[1]
            if rest != header:
                document.apply(Edit("rename", (section, header), to=rest))
            edit, header = edit._replace(path=(section, rest, *path[2:])), rest
        bare = BARE_KEYS.get(str(section))
        if bare and isinstance(value_at(document.data, (section, header)), str | list):
            if key == bare and (edit.path[3:] or edit.op in ("set", "add")):
                return edit._replace(path=(section, header, *edit.path[3:]))
            document.nest((section, header), bare)
        for size in range(2, len(path)):
            at, loaded = edit.path[:size], loaded_value(self._pack, path[:size])
            written = value_at(document.data, at)
            is_declared = path[0] in ("kinds", "state") and (
                path[size - 2] == "fields" or path[size - 1] == "of"
            )
            if isinstance(written, str) and (
                isinstance(loaded, dict) or (is_declared and size > 2)
            ):
                document.nest(at, "type")
            elif isinstance(written, str) and isinstance(loaded, list):
                document.apply(Edit("set", at, [written]))
            phrase = value_at(document.data, (*at, "type"))
            if is_phrase(phrase) and isinstance(loaded, YamlMap):
                parts = phrase_keys(phrase, loaded.where, Report())
                for part in parts if path[size] in parts else ():
                    document.apply(Edit("set", (*at, part), as_written(parts[part])))
        is_described = path[-1] == "description" and document.remove_note(edit.path[:-1])
        if is_described and (note := loaded_value(self._pack, path)) is not ABSENT:
            document.apply(Edit("set", edit.path, note))
        return edit


def _only_adds(entry: Any) -> bool:
    if not isinstance(entry, dict):
        return False
    nested = (entry[key] for key in NESTED if isinstance(entry.get(key), dict))
    return isinstance(entry.get("add"), dict) or any(
        _only_adds(inner) for entries in nested for inner in entries.values()
    )


def _is_written(document: Document, path: KeyPath) -> bool:
    return value_at(document.data, path) is not ABSENT


def _require_id(id_: object, pack: Pack) -> None:
    report = Report()
    check_id(str(id_), pack.manifests[0].where, report)
    for finding in report.findings:
        raise UsageError(finding.message, finding.hint)
