"""Finds a pack's files, and the packs that it extends, in the order that they are read."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from tablewright.pack.bundled import bundled_mechanics, bundled_packs
from tablewright.pack.census import Census
from tablewright.pack.memo import Forgetful
from tablewright.pack.schema.library import base_definitions
from tablewright.pack.schema.validation import base_validator
from tablewright.pack.short_definitions import LongForms, type_names
from tablewright.pack.strays import stray_files
from tablewright.source import limits
from tablewright.source.files import is_inside
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.yaml_reader import read_yaml

FORMAT = 1
MANIFEST_NAMES = ("pack.yaml", "pack.yml")


@dataclass(frozen=True, slots=True)
class Layer:
    """One pack's own files."""

    folder: Path
    manifest: YamlMap
    documents: list[YamlMap]
    #: The folders of all that it extends, however indirectly.
    bases: frozenset[Path] = frozenset()


def manifest_in(folder: Path) -> Path | None:
    try:
        return min((p for p in folder.iterdir() if p.name.lower() in MANIFEST_NAMES), default=None)
    except (OSError, ValueError):
        return None


def yaml_files(folder: Path, manifest: YamlMap | None = None) -> list[Path]:
    """A pack's YAML, less what its manifest says to ignore."""
    found = (path for path in _files_under(folder) if not is_ignored(path, folder, manifest))
    return sorted(found, key=lambda path: path.as_posix())


def is_own_file(path: Path, folder: Path) -> bool:
    """For one of `yaml_files`, which enters no linked folder. So only the file can be a link."""
    return path.is_file() and (not path.is_symlink() or is_inside(path, [folder]))


def is_ignored(path: Path, folder: Path, manifest: YamlMap | None) -> bool:
    """A pattern may match the file or a folder that holds it, by name or by path in the pack."""
    if not (manifest and manifest.get("ignore")) or path == manifest.where.path:
        return False
    relative = path.relative_to(folder)
    names = {*relative.parts, *(part.as_posix() for part in (relative, *relative.parents[:-1]))}
    patterns = (one.replace("\\", "/").removeprefix("./").strip("/") for one in manifest["ignore"])
    return any(
        name == pattern or fnmatchcase(name.casefold(), pattern.casefold())
        for pattern in patterns
        for name in names
    )


def _files_under(root: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(root):
        is_root = parent == os.fspath(root)
        if not is_root and any(name.lower() in MANIFEST_NAMES for name in (*folders, *files)):
            folders.clear()
            continue
        folders[:] = [n for n in folders if not (n.startswith(".") or (is_root and n == "build"))]
        for name in files:
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith("."):
                yield Path(parent, name)


class LayerReader:
    def __init__(self, report: Report, memo: Forgetful | None = None) -> None:
        #: Each pack comes after all that it extends.
        self.layers: list[Layer] = []
        self._report, self._memo = report, memo or Forgetful()
        self._open: list[Path] = []
        self._bytes = 0
        self._census = Census()
        self._files: dict[Path, list[Path]] = {}
        self._lacks_a_pack = False

    def read(self, folder: Path) -> None:
        """Manifests come first, so that a pack past a limit is refused before the rest is read."""
        self._find(folder)
        for layer in self.layers:
            documents = self._read_files(layer)
            seen = (d for base in self.layers if base.folder in layer.bases for d in base.documents)
            documents = self._lengthened(documents, [*type_names([*seen, *documents])])
            # Without a pack that it extends, each use of what that defines would be a fault.
            layer.documents[:] = [] if self._lacks_a_pack else documents

    def _lengthened(self, documents: list[YamlMap], types: list[str]) -> list[YamlMap]:
        lengthen, report = LongForms(types, self._report).document, self._report
        return [
            self._memo.result(("long", one.where), (one, types), partial(lengthen, one), report)
            for one in documents
        ]

    def _read_files(self, layer: Layer) -> list[YamlMap]:
        manifest, paths = layer.manifest.where.path, self._files[layer.folder]
        reports = {path: Report() for path in paths}
        read = self._memo.documents
        files = {p: layer.documents if p == manifest else read(p, reports[p]) for p in paths}
        strays = dict(stray_files(files, manifest))
        for path, report in reports.items():
            self._report.add(*([strays[path]] if path in strays else report.findings))
            self._report.unread_names.update(report.unread_names)
            for document in files.pop(path) if path in strays else ():
                self._report.unread_names.update(document)
        return [document for documents in files.values() for document in documents]

    def _find(self, folder: Path) -> None:
        manifest_path = manifest_in(folder) or folder / MANIFEST_NAMES[0]
        manifest = YamlMap(Location(manifest_path))
        has_manifest = os.path.lexists(manifest_path) and self._is_readable(manifest_path, folder)
        if has_manifest:
            self._census.count([manifest_path])
        documents = read_yaml(manifest_path, self._report) if has_manifest else []
        for document in documents:
            _move_manifest_keys(document, manifest)
        # A name without its brackets is reported, but followed, or all that it holds would be too.
        is_alone = isinstance(manifest.get("extends"), str)
        alone = [(manifest["extends"], manifest.value_at("extends"))] if is_alone else []
        if manifest or not any(f.where.path == manifest_path for f in self._report.findings):
            manifest = self._fit(manifest)
        paths = self._files[folder] = [
            path
            for path in yaml_files(folder, manifest)
            if (has_manifest if path == manifest_path else self._is_readable(path, folder))
        ]
        self._census.count(paths)
        self._open.append(folder)
        bases: set[Path] = set()
        for name, where in [*alone, *manifest.get("extends", YamlList(manifest.where)).located()]:
            if base := self._extend(folder, name, where):
                bases |= {base.folder, *base.bases}
        self._open.pop()
        self.layers.append(Layer(folder, manifest, documents, frozenset(bases)))

    def _is_readable(self, path: Path, folder: Path) -> bool:
        if not is_own_file(path, folder):
            message = "This is a link that leads out of the pack, or it is not a plain file."
            hint = "Copy the file itself into the pack, or name its pack under `extends`."
            self._report.error("yaml", message, Location(path), hint=hint)
            return False
        self._bytes += min(path.stat().st_size, limits.FILE_BYTES)
        if self._bytes > limits.PACK_BYTES:
            megabytes = limits.PACK_BYTES // limits.MEGABYTE
            message = f"This pack's YAML is past the limit of {megabytes} MB."
            raise limits.LimitError(message, Location(path), "Split it into separate packs.")
        return True

    def _fit(self, written: YamlMap) -> YamlMap:
        manifest = base_validator().validate("pack", written, "pack.yaml", self._report, keep=True)
        assert manifest is not None
        if manifest.get("format", FORMAT) != FORMAT:
            message = (
                f"This pack is in format {manifest['format']}, and only {FORMAT} is known here."
            )
            hint = f"Upgrade Tablewright, or write `format: {FORMAT}`."
            self._report.error("schema", message, manifest.value_at("format"), hint=hint)
        return manifest

    def _extend(self, folder: Path, name: str, where: Location) -> Layer | None:
        beside = folder / name.replace("\\", "/")
        bundled = bundled_packs() | bundled_mechanics()
        found = beside if manifest_in(beside) else bundled.get(name)
        if found is None:
            nearby = [f"../{path.parent.name}" for path in folder.parent.glob("*/pack.yaml")]
            known = [f"common/{name}"] if f"common/{name}" in bundled else [*bundled, *nearby]
            self._report.unknown("pack", name, known, where, name)
            self._lacks_a_pack = True
        elif (found := found.resolve()) in self._open:
            message = f"'{name}' leads back to this pack, so each would extend the other."
            hint = "Move what they share into a third pack that both extend."
            self._report.error("unknown-reference", message, where, name, hint=hint)
        elif len(self._open) > limits.INHERITANCE_DEPTH:
            message = f"Packs extend each other past the limit of {limits.INHERITANCE_DEPTH} deep."
            raise limits.LimitError(message, where, "Join some of them.")
        elif all(layer.folder != found for layer in self.layers):
            self._find(found)
        return next((layer for layer in self.layers if layer.folder == found), None)


def _move_manifest_keys(document: YamlMap, manifest: YamlMap) -> None:
    for key in base_definitions()["pack"]["properties"]:
        if key in document:
            manifest.take(key, document)
            del document[key]
