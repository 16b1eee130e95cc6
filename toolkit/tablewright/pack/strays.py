"""Finds YAML files that lie in a pack's folder but are not meant to be part of it."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from tablewright.pack.schema.library import NESTED, section_names
from tablewright.source.findings import Finding, Location
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import closest, counted

_Id = tuple[str, str]


def stray_files(
    files: Mapping[Path, list[YamlMap]], manifest: Path
) -> Iterator[tuple[Path, Finding]]:
    """Each with the one finding that stands for all that reading it would cause."""
    ids = {path: _new_ids(documents) for path, documents in files.items()}
    homes: dict[_Id, Path] = {}
    # A copy has the longer name, as in `cards (1).yaml` or `old/cards.yaml`.
    for path in sorted(files, key=lambda path: (path != manifest, len(path.as_posix()))):
        keys = [key for document in files[path] for key in document]
        if path != manifest and keys and not any(map(_is_like_a_section, keys)):
            message = f"{path.name} has none of a pack's sections: it starts with '{keys[0]}'."
            hint = (
                f"{_leaving_out(path, manifest)} Otherwise indent it under one, such as `cards:`."
            )
            yield path, Finding("schema", "error", message, Location(path), (), hint)
        elif copied := _original(path, ids[path], homes):
            original, shared = copied
            message = (
                f"{path.name} looks like a copy of {original.relative_to(manifest.parent)}: "
                f"it defines {counted(len(shared), 'id')} again, such as '{shared[0]}'."
            )
            hint = f"{_leaving_out(path, manifest)} Otherwise give its definitions new ids."
            yield path, Finding("duplicate-id", "error", message, Location(path), (*shared,), hint)
        else:
            for id_ in ids[path]:
                homes.setdefault(id_, path)


def _is_like_a_section(key: str) -> bool:
    return key in section_names() or closest(key, section_names()) is not None


def _leaving_out(path: Path, manifest: Path) -> str:
    name = json.dumps(path.relative_to(manifest.parent).as_posix(), ensure_ascii=False)
    return f"If it is no part of the pack, write `ignore: [{name}]` in {manifest.name}."


def _new_ids(documents: list[YamlMap]) -> list[_Id]:
    sections = set(section_names())
    return [
        (section, id_)
        for document in documents
        for section, entries in document.items()
        if section in sections and isinstance(entries, dict)
        for id_, node in entries.items()
        if not _may_amend(node)
    ]


def _may_amend(node: object) -> bool:
    if not isinstance(node, dict):
        return False
    nested = (node[key] for key in NESTED if isinstance(node.get(key), dict))
    entries = (entry for held in nested for entry in held.values() if isinstance(entry, dict))
    return "override" in node or any("add" in one for one in (node, *entries))


def _original(
    path: Path, ids: list[_Id], homes: Mapping[_Id, Path]
) -> tuple[Path, list[str]] | None:
    shared: dict[Path, list[str]] = defaultdict(list)
    for id_ in ids:
        if id_ in homes:
            shared[homes[id_]].append(id_[1])
    for home, names in shared.items():
        is_named_after = home.stem.casefold() in path.stem.casefold()
        if 2 * len(names) > len(ids) and (is_named_after or len(names) == len(ids) > 2):
            return home, names
    return None
