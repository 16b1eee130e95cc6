"""A pack's own files with changes to them, none of which is written until all are known."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from tablewright.exchange.yaml_editing import Changes, YamlFile
from tablewright.pack.sheets.names import unused
from tablewright.source.decoding import decode
from tablewright.source.files import is_inside, read_bytes
from tablewright.source.findings import Report, UsageError


class PackDraft:
    def __init__(self, folder: Path, yaml_files: Iterable[Path], opening: str) -> None:
        """`opening` is the comment with which a new YAML file starts."""
        self.folder = folder
        self.opening = opening
        self._saved = {path: read_bytes(path) for path in yaml_files}
        self._files: dict[Path, YamlFile] = {}
        self._homes: dict[str, dict[str, YamlFile]] = {}
        self._changes: dict[Path, dict[str, dict[str, Any]]] = {}
        self._contents: dict[Path, bytes | Path] = {}

    def definitions(self, section: str) -> dict[str, Mapping[str, Any]]:
        """A section's definitions by id, as they were before any change."""
        homes = self._homes_in(section)
        written = {name: file.data[section][name] for name, file in homes.items()}
        return {name: value if isinstance(value, dict) else {} for name, value in written.items()}

    def home_of(self, section: str, name: str) -> Path | None:
        file = self._homes_in(section).get(name)
        return file.path if file else None

    def _homes_in(self, section: str) -> dict[str, YamlFile]:
        """By id, the file that has the last word on each definition."""
        if section not in self._homes:
            homes = self._homes[section] = {}
            for path, saved in self._saved.items():
                text = decode(saved, path, Report())
                if not re.search(rf"\b{section}['\"]? *:", text):
                    continue
                if path not in self._files:
                    self._files[path] = YamlFile(path, text, saved)
                if isinstance(definitions := self._files[path].data.get(section), dict):
                    homes |= dict.fromkeys(definitions, self._files[path])
        return self._homes[section]

    def new_file(self, stem: str) -> Path:
        """A YAML file that is not there yet, even on a disk that takes no notice of case."""
        names = (path.name.lower() for path in self.folder.glob("*.[yY][aA][mM][lL]"))
        taken = {name.removesuffix(".yaml") for name in names} | {"pack"}
        return self.folder / f"{unused(stem.lower(), taken)}.yaml"

    def change(self, section: str, name: str, changes: Changes | None, home: Path) -> None:
        """Change or remove a definition where it stands, or else add it to `home`."""
        path = self.home_of(section, name) or home
        self._changes.setdefault(path, {}).setdefault(section, {})[name] = changes

    def put(self, path: Path, content: bytes | Path) -> None:
        """Write a whole file, or copy one."""
        self._contents[path] = content

    def finish(self) -> dict[Path, bytes | Path]:
        """Everything that there is to write."""
        contents: dict[Path, bytes | Path] = {}
        for path, sections in self._changes.items():
            file = self._files.get(path) or self._unread(path)
            # Kinds read best above the cards that use them.
            contents[path] = file.changed(dict(sorted(sections.items(), key=_is_not_kinds)))
        contents |= self._contents
        for path in contents:
            _require_nameable(path)
            if not is_inside(path, [self.folder]):
                hint = "Nothing was changed. Put a real file or folder in place of the link."
                raise UsageError(f"'{path}' leads outside the pack.", hint)
        return contents

    def _unread(self, path: Path) -> YamlFile:
        """A new file, or one of the pack's that has none of the sections asked for so far."""
        if path in self._saved:
            return YamlFile(path, decode(self._saved[path], path, Report()), self._saved[path])
        if path.exists():
            hint = "Nothing was changed. Move it, or name another folder after -o."
            raise UsageError(f"'{path}' is in the way, and is not part of a pack.", hint)
        return YamlFile(path, self.opening)


def _require_nameable(path: Path) -> None:
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        raise UsageError(
            f"This terminal's language setting does not allow a file called '{path.name}'.",
            "Nothing was changed. Set the environment variable PYTHONUTF8 to 1, and try again.",
        ) from None


def _is_not_kinds(section: tuple[str, object]) -> bool:
    return section[0] != "kinds"
