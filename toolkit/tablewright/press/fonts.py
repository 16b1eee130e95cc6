"""The typefaces: three that come with Tablewright, and any that a pack brings."""

from pathlib import Path

from tablewright.pack.assets import find_asset
from tablewright.pack.model import Pack
from tablewright.source.findings import InputError, Location, Report

BUILT_IN_FONTS = {
    "sans": "Fira Sans",  # Typst files the condensed cut under this name.
    "serif": "Libertinus Serif",
    "mono": "DejaVu Sans Mono",
}

#: Tried after all the others, for its arrows, suits and signs.
SYMBOL_FONT = "New Computer Modern Math"


def find_fonts(pack: Pack, report: Report) -> dict[str, list[tuple[Path, Location]]]:
    """The files of each font that the pack brings, with where they are named."""
    fonts: dict[str, list[tuple[Path, Location]]] = {}
    for font_id, definition in pack.definitions.get("fonts", {}).items():
        fonts[font_id] = []
        for written, where in definition["files"].located() if "files" in definition else ():
            try:
                fonts[font_id].append((find_asset(pack.folders, written, where), where))
            except InputError as error:
                report.add(*error.findings)
    return fonts
