"""The icons that a pack can call up: its own, and the built-in set."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tablewright.pack.assets import find_asset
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


@cache
def built_in_icons() -> dict[str, Icon]:
    paths = sorted((data_folder("templates") / "icons").glob("*.svg"))
    return {path.stem: Icon(path, Location(path)) for path in paths}


def read_icons(pack: Pack, report: Report) -> dict[str, Icon]:
    own = pack.definitions.get("icons", {})
    return built_in_icons() | {
        name: Icon(
            _find(pack, name, source, report), source.value_at("file"), _color(source, report)
        )
        for name, source in own.items()
    }


def unknown_icon(name: str, icons: Mapping[str, Icon], frame: Frame) -> Finding:
    hint = suggest(name, icons) or "Add it to `icons`, or use a built-in one."
    where = frame.content.where if frame.content else frame.where
    return Finding(
        "unknown-reference", "error", f"There is no icon called '{name}'.", where, (), hint
    )


def _find(pack: Pack, name: str, source: YamlMap, report: Report) -> Path:
    built_in = built_in_icons()
    if "file" in source:
        try:
            return find_asset(pack.folders, source["file"], source.value_at("file"))
        except InputError as error:
            report.add(*error.findings)
    elif (like := source.get("like", name)) in built_in:
        return built_in[like].path
    elif "like" in source:
        report.unknown("built-in icon", like, built_in, source.value_at("like"), name)
    else:
        hint = "Give it a `file`, or name a built-in icon with `like`."
        report.error("schema", f"The icon '{name}' has no picture.", source.where, name, hint=hint)
    return built_in[PLACEHOLDER].path


def _color(source: YamlMap, report: Report) -> str | None:
    try:
        return read_color(source["color"], {}) if "color" in source else None
    except SettingError as error:
        report.error("schema", error.message, source.value_at("color"), hint=error.hint)
        return None
