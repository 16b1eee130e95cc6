"""The typefaces: three that come with Tablewright, and any that a pack brings.

The computer's own fonts are never used, so a pack prints the same everywhere.
"""

from importlib.util import find_spec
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


def sans_folder() -> Path:
    """Where the sans-serif's package keeps it. Typst carries the other typefaces itself."""
    package = find_spec("fontpkg_fira_sans_condensed")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("fontpkg-fira-sans-condensed is not installed")
    return Path(package.origin).parent / "files"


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
