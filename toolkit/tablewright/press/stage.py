"""A scratch folder that holds all that Typst may read.

Typst follows links out of its root, so it never gets a pack's folder: it gets copies, named by
their content, of the files that have been checked.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.press import pictures
from tablewright.press.fonts import BUILT_IN_FONTS, SYMBOL_FONT, find_fonts
from tablewright.press.icons import PLACEHOLDER, Icon, built_in_icons
from tablewright.press.typesetter import Typesetter, families_in
from tablewright.source.files import data_folder, read_bytes
from tablewright.source.findings import Location, Report

_ICON_ROOM = (30.0, 30.0)


@dataclass(frozen=True, slots=True)
class Staged:
    file: str
    aspect: float
    pixels: tuple[int, int] | None


class Stage:
    def __init__(self, folder: Path, pack: Pack, report: Report) -> None:
        self.folder = folder
        self._report = report
        self._staged: dict[tuple[Path, tuple[float, float], str | None], Staged | None] = {}
        for program in data_folder("templates").glob("*/*.typ"):
            (folder / program.name).write_bytes(program.read_bytes())
        (folder / "fonts").mkdir()
        own = {name: self._add_font(files) for name, files in find_fonts(pack, report).items()}
        families = {name: [family] for name, family in BUILT_IN_FONTS.items()} | own
        fallbacks = [*(family for each in families.values() for family in each), SYMBOL_FONT]
        #: For each font, the families to try for a character, in order.
        self.fonts = {
            name: list(dict.fromkeys([*first, *fallbacks, *BUILT_IN_FONTS.values()]))
            for name, first in families.items()
        }
        self.typesetter = Typesetter(folder)
        language = re.match(r"[a-z]{2,3}\b", pack.language.lower().replace("_", "-"))
        self.language = language[0] if language else "en"

    def missing(self, characters: Iterable[str]) -> list[str]:
        """Those of these characters that would print as an empty box."""
        visible = sorted(filter(_is_visible, characters))
        return self.typesetter.missing_from(self.fonts["sans"], visible) if visible else []

    def add(self, content: bytes, suffix: str) -> str:
        name = hashlib.sha256(content).hexdigest()[:24] + suffix
        if not (self.folder / name).exists():
            (self.folder / name).write_bytes(content)
        return name

    def picture(
        self, path: Path, where: Location, room: tuple[float, float], color: str | None = None
    ) -> Staged | None:
        """Stage a picture, or report why it cannot be printed."""
        key = (path, room, color)
        if key not in self._staged:
            try:
                self._staged[key] = self._add_picture(path, room, color)
            except pictures.PictureError as error:
                message = f"The picture '{path.name}' {error.message}."
                self._report.error("missing-asset", message, where, hint=error.hint)
                self._staged[key] = None
        return self._staged[key]

    def icon(self, icon: Icon, color: str) -> Staged:
        staged = self.picture(icon.path, icon.where, _ICON_ROOM, icon.color or color)
        return staged or self.icon(built_in_icons()[PLACEHOLDER], color)

    def _add_picture(self, path: Path, room: tuple[float, float], color: str | None) -> Staged:
        prepared = pictures.prepare(path, room)
        if prepared.pixels:
            width, height = prepared.pixels
            return Staged(
                self.add(prepared.content, prepared.suffix), width / height, (width, height)
            )
        drawing = prepared.content
        name = self.add(
            drawing.replace(b"currentColor", color.encode()) if color else drawing, ".svg"
        )
        aspect = self.typesetter.aspect_of(name)
        if aspect is None:
            raise pictures.PictureError("is not an SVG that can be drawn")
        return Staged(name, aspect, None)

    def _add_font(self, files: list[tuple[Path, Location]]) -> list[str]:
        families = []
        for path, where in files:
            name = self.add(read_bytes(path), ".ttf")
            folder = self.folder / "fonts" / name
            folder.mkdir(exist_ok=True)
            (self.folder / name).replace(folder / name)
            if not (found := families_in(folder)):
                message = f"The font '{path.name}' is damaged, or is not a font."
                self._report.error("missing-asset", message, where, hint="Use a TTF or OTF file.")
            families += found
        return families


def _is_visible(character: str) -> bool:
    is_selector = unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    return not (is_selector or character.isspace() or unicodedata.category(character) == "Cf")
