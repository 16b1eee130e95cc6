"""A pack's own YAML at one moment, and changes to it that are not yet written."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from tablewright.exchange.editing.document import Document
from tablewright.pack.discovery import is_own_file, yaml_files
from tablewright.source.decoding import decode, encode_like
from tablewright.source.files import is_inside, read_bytes
from tablewright.source.findings import Report, UsageError

Snapshot = Mapping[Path, bytes]


def take_snapshot(folder: Path) -> Snapshot:
    found = (path for path in yaml_files(folder) if is_own_file(path, folder))
    return {path: read_bytes(path) for path in found}


@lru_cache(maxsize=256)
def text_of(content: bytes, path: Path) -> str:
    return decode(content, path, Report())


class Files:
    def __init__(self, folder: Path, saved: Snapshot) -> None:
        self.folder, self.saved = folder, saved
        self._documents: dict[Path, Document] = {}
        self._texts: dict[Path, str] = {}
        self._others: dict[Path, bytes] = {}
        self._uploads: dict[Path, bytes] = {}

    @property
    def paths(self) -> list[Path]:
        """In the order that they are read."""
        paths = {*self.saved, *self._documents, *self._texts}.difference(self._others)
        return sorted(paths, key=Path.as_posix)

    def include(self, path: Path) -> bool:
        """Let a file that is not YAML be changed as text, if it is the pack's own."""
        if path not in self._others and is_inside(path, [self.folder]) and path.is_file():
            self._others[path] = read_bytes(path)
        return path in self._others

    def pass_over(self, paths: Iterable[Path]) -> None:
        """Take these out of `paths`."""
        self._others |= {path: self.saved[path] for path in paths if path in self.saved}

    def named(self, name: str | None, suffixes: tuple[str, ...]) -> Path:
        """A file that an edit names, if the studio may write it."""
        path = self.folder / (name or "")
        parts = Path(name or "").parts
        is_seen = parts[:1] != ("build",) and not any(part.startswith(".") for part in parts)
        if Path(name or "").is_absolute() or not (is_seen and is_inside(path, [self.folder])):
            raise UsageError(f"'{name}' is outside the pack, or in a folder that it passes over.")
        if path.suffix.lower() not in suffixes:
            raise UsageError(f"'{name}' must end in one of {', '.join(suffixes)}.")
        return path

    def text(self, path: Path) -> str:
        if path in self._documents:
            return self._documents[path].text
        return self._texts.get(path, text_of(self._saved_at(path) or b"", path))

    def document(self, path: Path) -> Document:
        if path not in self._documents:
            self._documents[path] = Document(path, self.text(path))
        return self._documents[path]

    def write(self, path: Path, text: str) -> None:
        self._documents.pop(path, None)
        self._texts[path] = text

    def upload(self, path: Path, content: bytes) -> None:
        self._uploads[path] = content

    def changes(self) -> Iterator[tuple[Path, bytes | None, bytes]]:
        """Each file that differs, with what it held and what it is to hold."""
        for path in {**self._texts, **self._documents}:
            saved = self._saved_at(path)
            if self.text(path) != text_of(saved or b"", path):
                yield path, saved, encode_like(self.text(path), saved or b"", path)
        for path, content in self._uploads.items():
            yield path, None, content

    def _saved_at(self, path: Path) -> bytes | None:
        return self.saved.get(path, self._others.get(path))
