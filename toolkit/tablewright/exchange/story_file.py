"""What an imported story needs of its pack, whichever program it came from."""

from pathlib import Path

from tablewright.exchange.yaml_editing import YamlFile
from tablewright.exchange.yaml_writing import Value
from tablewright.pack.model import Pack
from tablewright.pack.sheets.names import unused
from tablewright.source.decoding import decode
from tablewright.source.files import read_bytes
from tablewright.source.findings import Report, UsageError

_OWN_SECTIONS = {"state", "scenarios", "journal"}


def elsewhere(pack: Pack | None, section: str, home: Path) -> list[str]:
    written = pack.definitions[section] if pack else {}
    return [id_ for id_, node in written.items() if node.where.path != home]


def scenarios_for(
    section: str, title: str, pack: Pack | None, others: dict[str, list[str]]
) -> dict[str, Value]:
    """A story needs a scenario once it shares its pack, and so then does the one before it."""
    taken, earlier = others.get("scenarios", []), others.get("journal", [])
    if not (taken or earlier or (pack and len(pack.folders) > 1)):
        return {}
    scenarios: dict[str, Value] = {"main": {"start": earlier[0]}} if earlier and not taken else {}
    own: dict[str, Value] = {"title": title} if title else {}
    own["start"] = section
    return scenarios | {unused(section, {*taken, *scenarios}): own}


def require_replaceable(section: str, home: Path, replace: bool) -> None:
    saved = read_bytes(home) if home.is_file() else b""
    written = YamlFile(home, decode(saved, home, Report()), saved).data if saved else {}
    is_its_own = written.keys() <= _OWN_SECTIONS and list(written.get("journal", ())) == [section]
    message = f"This pack already has a section '{section}', and it differs. Nothing was changed."
    if not is_its_own:
        hint = "It has no file to itself. Rename or remove it, or import into another folder."
        raise UsageError(message, hint)
    if not replace:
        hint = f"Import into another folder, or add --replace to lose any edits to {home.name}."
        raise UsageError(message, hint)
