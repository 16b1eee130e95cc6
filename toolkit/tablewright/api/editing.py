"""Editing a pack of one's own, so that nothing is lost."""

import base64
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import Any

from tablewright.api.edit_recipes import plain_edits
from tablewright.api.editor import SCHEMA_FILE, modeline
from tablewright.api.fixes import make_fix
from tablewright.api.loading import load, require_usable
from tablewright.api.places import YAML_SUFFIXES, relative_name
from tablewright.api.renaming import dependants, find_id, rename
from tablewright.exchange.editing.definitions import CARD_ROLES, DefinitionEditor, loaded_value
from tablewright.exchange.editing.edits import ABSENT, Edit, KeyPath, StaleEditError, read_edit
from tablewright.exchange.editing.files import Files, Snapshot, take_snapshot
from tablewright.exchange.editing.history import Change, History
from tablewright.pack.model import Pack
from tablewright.source.files import PICTURE_SUFFIXES, data_folder, holds, is_inside
from tablewright.source.findings import Finding, InputError, UsageError

__all__ = ["ABSENT", "CARD_ROLES", "Edit", "KeyPath", "StaleEditError", "loaded_value", "read_edit"]

_MOST_SNAPSHOTS = 200
_MOST_QUOTED = 200
_STALE_HINT = "Nothing was changed. The page now shows what is there."


def is_editable(path: Path) -> bool:
    bundled = [data_folder(name).resolve() for name in ("content", "templates")]
    return path.is_dir() and not is_inside(path, bundled)


class Editor:
    def __init__(self, folder: Path) -> None:
        if not is_editable(folder):
            raise UsageError(f"'{folder.name}' is not a folder of your own, so it is never edited.")
        self.folder = folder.resolve()
        self.history = History(self.folder)
        self._snapshots: dict[str, Snapshot] = {}
        self._reading: Files | None = None
        self._lock = RLock()

    def stamp(self) -> str:
        """A name for the pack's YAML as it is now, by which an edit says what its author saw."""
        with self._lock:
            try:
                files = take_snapshot(self.folder)
            except (OSError, InputError):
                return ""
            digests = [(str(path), sha256(content).digest()) for path, content in files.items()]
            stamp = sha256(repr(digests).encode()).hexdigest()[:16]
            last = next(reversed(self._snapshots.values()), {})
            self._snapshots.pop(stamp, None)
            # Files that have not changed share their bytes with the snapshot before.
            same = {path: last[path] for path in files if last.get(path) == files[path]}
            self._snapshots[stamp] = {**files, **same}
            if len(self._snapshots) > _MOST_SNAPSHOTS:
                del self._snapshots[next(iter(self._snapshots))]
            return stamp

    def file_times(self, stamp: str) -> dict[Path, int]:
        """When each of a stamp's files was last written. It is empty if any has gone."""
        with suppress(OSError):
            return {path: path.stat().st_mtime_ns for path in self._snapshots.get(stamp, ())}
        return {}

    def apply(self, pack: Pack | None, edits: Sequence[Edit], stamp: str, label: str) -> list[Edit]:
        """Make all of the edits as one step, or raise and make none. Gives them as plain edits."""
        with self._lock:
            edits = [one for edit in edits for one in (plain_edits(pack, edit) if pack else [edit])]
            seen = self._files(stamp)
            files = Files(self.folder, take_snapshot(self.folder))
            if seen.saved != files.saved:
                for edit in edits:
                    _require_fresh(pack, edit, seen, files)
            for edit in edits:
                self._make(pack, edit, files)
            self.history.do(Change(label, tuple(files.changes())))
            return edits

    def written(self, pack: Pack, stamp: str, path: KeyPath) -> Any:
        """What the pack's own files said at a path, or ABSENT."""
        with self._lock, suppress(InputError):
            if self._reading is None or self._reading.saved is not self._snapshots.get(stamp):
                self._reading = self._files(stamp)
            return DefinitionEditor(pack, self._reading).written(path)
        return ABSENT

    def dependants(self, pack: Pack, stamp: str, path: KeyPath) -> list[Finding]:
        return dependants(pack, self._files(stamp), path)

    def file_names(self, stamp: str) -> list[str]:
        return [relative_name(path, self.folder) for path in self._files(stamp).paths]

    def text(self, stamp: str, name: str) -> str:
        files = self._files(stamp)
        return files.text(files.named(name, YAML_SUFFIXES))

    def _files(self, stamp: str) -> Files:
        if (saved := self._snapshots.get(stamp)) is None:
            raise StaleEditError("The pack has changed since this was shown.", _STALE_HINT)
        return Files(self.folder, saved)

    def step(self, back: bool) -> str:
        """Undo or redo, and say what."""
        with self._lock:
            return self.history.undo() if back else self.history.redo()

    def _make(self, pack: Pack | None, edit: Edit, files: Files) -> None:
        if edit.op == "write":
            files.write(files.named(edit.file, YAML_SUFFIXES), str(edit.value or ""))
        elif edit.op == "upload":
            _upload(edit, files)
        elif edit.op == "fix":
            make_fix(files, edit)
        elif edit.op == "rename_id":
            rename(files, edit.path, str(edit.to or ""))
        elif pack is None:
            raise UsageError("The pack has errors that stop this.", "Mend them first.")
        else:
            opening = modeline if (self.folder / SCHEMA_FILE).exists() else None
            DefinitionEditor(pack, files, opening).apply(edit)


def rename_id(folder: Path, old: str, new: str) -> list[str]:
    """Rename what `find_id` finds, and name the files that have changed."""
    history = Editor(folder).history
    files = Files(folder, take_snapshot(folder))
    require_usable(pack := load(folder))
    path = find_id(pack, old)
    rename(files, path, new.removeprefix(f"{path[1]}.") if path[2:] else new)
    changes = tuple(files.changes())
    history.do(Change("Rename", changes))
    return sorted(relative_name(file, folder) for file, _, _ in changes)


def _upload(edit: Edit, files: Files) -> None:
    path = files.named(edit.file, PICTURE_SUFFIXES)
    try:
        content = base64.b64decode(str(edit.value), validate=True)
    except ValueError:
        raise UsageError("The picture did not arrive whole.", "Try again.") from None
    if not path.exists():
        files.upload(path, content)
    elif not holds(path, content):
        raise UsageError(f"The pack has another picture called {edit.file}.", "Rename yours.")


def _require_fresh(pack: Pack | None, edit: Edit, seen: Files, now: Files) -> None:
    if edit.op in ("write", "fix"):
        path = now.named(edit.file, YAML_SUFFIXES)
        if seen.saved.get(path) != now.saved.get(path):
            raise StaleEditError(f"{edit.file} has been changed elsewhere meanwhile.", _STALE_HINT)
    elif pack and edit.path[1:]:
        old, new = DefinitionEditor(pack, seen), DefinitionEditor(pack, now)
        is_appended = edit.op == "add" and edit.to is None
        has_changed = not is_appended and old.written(edit.path) != new.written(edit.path)
        above = (edit.path[:size] for size in range(2, len(edit.path) + is_appended))
        if has_changed or any(_has_gone(path, old, new) for path in above):
            name = ".".join(map(str, edit.path[1:]))
            message, theirs = (
                f"'{name}' has been changed elsewhere meanwhile.",
                new.written(edit.path),
            )
            # A field goes on showing what was typed in it, so theirs would not be seen.
            if edit.op == "set" and isinstance(theirs, str) and theirs.strip():
                quoted = textwrap.shorten(theirs, _MOST_QUOTED, placeholder="…")
                raise StaleEditError(f"{message} It now says “{quoted}”.", "Nothing was changed.")
            raise StaleEditError(message, _STALE_HINT)


def _has_gone(path: KeyPath, old: DefinitionEditor, new: DefinitionEditor) -> bool:
    """Whether what an edit goes through has been removed, or its list has been rearranged."""
    before, after = old.written(path), new.written(path)
    if before is ABSENT or before == after:
        return False
    if isinstance(before, list) and isinstance(after, list):
        moved = (a != b and a in after for a, b in zip(before, after, strict=False))
        return len(after) < len(before) or any(moved)
    return after is ABSENT
