"""Completion of a pack's own fields, in any editor that runs the YAML language server."""

import json
from contextlib import suppress
from pathlib import Path, PurePath

from tablewright.pack.editor_schema import editor_schema
from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.source.files import holds, is_inside, write_atomically
from tablewright.source.findings import Finding

SCHEMA_FILE = ".tablewright/schema.json"

# With these, VS Code completes every file of the pack, even one that has no modeline.
_VS_CODE_FILES = {
    ".vscode/settings.json": {"yaml.schemas": {f"./{SCHEMA_FILE}": ["*.yaml", "*.yml"]}},
    ".vscode/extensions.json": {"recommendations": ["redhat.vscode-yaml"]},
}


def modeline(file: PurePath) -> str:
    """The first line that points an editor to the schema, for a file named from its pack."""
    way_up = "../" * (len(file.parts) - 1) or "./"
    return f"# yaml-language-server: $schema={way_up}{SCHEMA_FILE}\n"


def schema_text(pack: Pack) -> str:
    """The JSON Schema of any one file of this pack."""
    return _as_json(editor_schema(pack))


def unread_parts(pack: Pack) -> list[Finding]:
    """Why some files could not be read. They may hold kinds, which the schema then lacks."""
    return [finding for finding in pack.blockers if finding.code in ("yaml", "limit")]


def set_up_editor(folder: Path) -> None:
    """Write the pack's schema and point editors to it. Settings that exist are left alone."""
    pack = load_pack(folder.resolve())
    _write_inside(pack, SCHEMA_FILE, schema_text(pack))
    for name, settings in _VS_CODE_FILES.items():
        if not (pack.folder / name).exists():
            _write_inside(pack, name, _as_json(settings))


def refresh_editor(pack: Pack) -> None:
    """Bring the schema up to date, in a pack that was set up with one."""
    path = pack.folder / SCHEMA_FILE
    if not path.parent.is_dir() or unread_parts(pack):
        return
    fresh = schema_text(pack)
    with suppress(OSError):  # A read-only pack can still be checked.
        if not holds(path, fresh.encode()):
            _write_inside(pack, SCHEMA_FILE, fresh)


def _write_inside(pack: Pack, name: str, content: str) -> None:
    """Write a file of the pack, unless a link would carry it somewhere else."""
    path = pack.folder / name
    if is_inside(path, [pack.folder]):
        write_atomically(path, content)


def _as_json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"
