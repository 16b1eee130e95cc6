"""The icons that a pack can call up: its own, and the built-in set."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tablewright.pack.assets import find_drawings, find_picture
from tablewright.pack.model import Pack
from tablewright.press.frame import Frame
from tablewright.press.frame_values import SettingError, read_color
from tablewright.source.files import data_folder
from tablewright.source.findings import Finding, InputError, Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import suggest

PLACEHOLDER = "picture"


@dataclass(frozen=True, slots=True)
class Icon:
    path: Path
    where: Location
    #: None takes the colour of the text around it.
    color: str | None = None
    #: Whether it takes that colour even if it is drawn in black or white.
    is_stencil: bool = False


@cache
def built_in_icons() -> dict[str, Icon]:
    paths = sorted((data_folder("templates") / "icons").glob("*.svg"))
    return {path.stem: Icon(path, Location(path)) for path in paths}


def read_icons(pack: Pack, report: Report) -> dict[str, Icon]:
    """An icon that is defined by name wins over a folder's, and a folder's over a built-in one."""
    own, stock = pack.definitions.get("icons", {}), dict(built_in_icons())
    for name, source in own.items():
        if "folder" in source:
            stock |= _read_folder(pack, name, source, report)
    single = {name: source for name, source in own.items() if "folder" not in source}
    return stock | {name: _read(pack, name, its, stock, report) for name, its in single.items()}


def unknown_icon(name: str, icons: Mapping[str, Icon], frame: Frame) -> Finding:
    hint = suggest(name, icons) or "Add it to `icons`, or use a built-in one."
    where = frame.content.where if frame.content else frame.where
    return Finding(
        "unknown-reference", "error", f"There is no icon called '{name}'.", where, (), hint
    )


def _read_folder(pack: Pack, name: str, source: YamlMap, report: Report) -> dict[str, Icon]:
    where, color = source.value_at("folder"), _color(source, report)
    for key in sorted(source.keys() & {"file", "like"}):
        message, hint = f"'{name}' has both `folder` and `{key}`.", "Give each an id of its own."
        report.error("schema", message, source.key_at(key), name, hint=hint)
    try:
        drawings = find_drawings(pack.folders, source["folder"], where)
    except InputError as error:
        report.add(*error.findings)
        return {}
    return {name: Icon(path, where, color, is_stencil=True) for name, path in drawings.items()}


def _read(
    pack: Pack, name: str, source: YamlMap, stock: Mapping[str, Icon], report: Report
) -> Icon:
    where, color = source.value_at("file"), _color(source, report)
    if "file" in source:
        try:
            return Icon(find_picture(pack.folders, source["file"], where), where, color)
        except InputError as error:
            report.add(*error.findings)
    elif (like := source.get("like", name)) in stock:
        return replace(stock[like], where=where, color=color or stock[like].color)
    elif "like" in source:
        report.unknown("built-in icon", like, stock, source.value_at("like"), name)
    else:
        hint = "Give it a `file`, or name a built-in icon with `like`."
        report.error("schema", f"The icon '{name}' has no picture.", source.where, name, hint=hint)
    return Icon(built_in_icons()[PLACEHOLDER].path, where, color)


def _color(source: YamlMap, report: Report) -> str | None:
    try:
        return read_color(source["color"], {}) if "color" in source else None
    except SettingError as error:
        report.error("schema", error.message, source.value_at("color"), hint=error.hint)
        return None
