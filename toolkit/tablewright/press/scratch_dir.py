"""A scratch folder that holds all that Typst may read.

Typst follows links out of its root, so it never gets a pack's folder: it gets copies, named by
their content, of the files that have been checked.
"""

import base64
import errno
import hashlib
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import typst

from tablewright.pack.assets import find_picture
from tablewright.pack.model import Pack
from tablewright.press import pictures
from tablewright.press.fonts import BUILT_IN_FONTS, SYMBOL_FONT, find_fonts
from tablewright.press.icons import PLACEHOLDER, Icon, built_in_icons
from tablewright.press.joining import Photo
from tablewright.press.system_fonts import find_system_fonts
from tablewright.press.typesetter import Typesetter, built_in_fonts, families_in, sans_folder
from tablewright.source.files import data_folder, read_bytes
from tablewright.source.findings import Location, Report

_MEDIA = {"jpg": "jpeg", "png": "png", "svg": "svg+xml"}
_ICON_ROOM = (30.0, 30.0)
# Tried last: a typewriter's Arabic, or a formula's, is no way to set a card.
_LAST_RESORTS = (BUILT_IN_FONTS["mono"], SYMBOL_FONT)
#: Of each drawing, by its content. The studio meets the same icons at every edit.
_aspects: dict[str, float | None] = {}


@dataclass(frozen=True, slots=True)
class PictureCopy:
    file: str
    aspect: float
    #: The original's width and height, and the number of pixels in the copy.
    pixels: tuple[int, int] | None = None
    area: int = 0
    #: A tiny JPEG that holds a photo's place in a PDF.
    stand_in: str | None = None
    is_translucent: bool = False


class ScratchDir:
    """If it `is_lazy`, a photo or its stand-in is in the folder only once it has been brought."""

    def __init__(self, folder: Path, pack: Pack, report: Report, dpi: int, is_lazy: bool) -> None:
        self.folder = folder
        #: What each file here, and each of the pack's fonts, was made from.
        self.origins: dict[str, str] = {}
        #: Photos by the bytes of their stand-ins.
        self.photos: dict[bytes, Photo] = {}
        #: The families that the computer has had to supply.
        self.system_fonts: list[str] = []
        #: How many pixels the pictures had that were not in the cache.
        self.pixels_reduced = 0
        self._is_lazy = is_lazy
        self._unwritten: dict[str, Callable[[], bytes]] = {}
        self._pack = pack
        self._bringing = Lock()
        self._report = report
        self._dpi = max(dpi, pictures.PRINT_DPI)
        self._copies: dict[tuple[object, ...], PictureCopy | None] = {}
        self._font_files: dict[str, list[Path]] = {}
        self._lacking: dict[str, frozenset[str]] = {}
        self._found: dict[tuple[str, Path], Path] = {}
        self._icons: dict[str, tuple[Icon, str]] = {}
        self._identity = hashlib.sha256(_engine().encode())
        (folder / "frames").mkdir()
        for program in sorted(data_folder("templates").rglob("*.typ")):
            home = folder / "frames" if program.parent.name == "frames" else folder
            (home / program.name).write_bytes(source := program.read_bytes())
            self._identity.update(source)
        (folder / "fonts").mkdir()
        own = {name: self._add_font(name, its) for name, its in find_fonts(pack, report).items()}
        families = {name: [family] for name, family in BUILT_IN_FONTS.items()} | own
        brought = [family for each in own.values() for family in each]
        fallbacks = [BUILT_IN_FONTS["sans"], *brought, BUILT_IN_FONTS["serif"], *_LAST_RESORTS]
        #: For each font, the families to try for a character, in order.
        self.fonts = {
            name: list(dict.fromkeys([*first, *fallbacks])) for name, first in families.items()
        }
        self.typesetter = Typesetter(folder, None if own else built_in_fonts())
        language = re.match(r"[a-z]{2,3}\b", pack.language.lower().replace("_", "-"))
        self.language = language[0] if language else "en"

    def fingerprint(self) -> bytes:
        """All that decides how a face is fitted, other than the face itself."""
        return self._identity.digest() + repr((self.language, self.fonts)).encode()

    def missing(self, characters: Iterable[str]) -> list[str]:
        """Those of these characters that would print as an empty box.

        The computer's fonts are first added to `fonts`, if they have any that are wanted.
        """
        visible = sorted(c for c in characters if _is_visible(c))
        if not visible:
            return []
        lacking = self.typesetter.missing_from(self.fonts["sans"], visible)
        wanted = set(lacking)
        if scripts := [c for c in visible if _is_of_other_script(c)]:
            text_fonts = [family for family in self.fonts["sans"] if family not in _LAST_RESORTS]
            wanted.update(self.typesetter.missing_from(text_fonts, scripts))
        if wanted and self._add_system_fonts(sorted(wanted)) and lacking:
            return self.typesetter.missing_from(self.fonts["sans"], lacking)
        return lacking

    def lacking_styles(self, font: str) -> frozenset[str]:
        if font not in self._font_files:
            return frozenset(["small capitals"] if font == "mono" else [])
        if font not in self._lacking:
            from tablewright.press.font_files import lacking_styles

            self._lacking[font] = lacking_styles(self._font_files[font])
        return self._lacking[font]

    def embed(self, files: Iterable[str]) -> None:
        """Leave a copy beside each picture that can go inside an SVG."""
        for file in files:
            self.bring([file])
            if not (copy := self.folder / f"{file}.uri").exists():
                head = f"data:image/{_MEDIA[file.rpartition('.')[2]]};base64,".encode()
                copy.write_bytes(head + base64.b64encode((self.folder / file).read_bytes()))

    def bring(self, files: Iterable[str]) -> None:
        # Batches are set side by side, and may want the same file.
        with self._bringing:
            for file in files:
                if read := self._unwritten.pop(file, None):
                    (self.folder / file).write_bytes(read())

    def add(self, content: bytes, suffix: str) -> str:
        name = _hash(content) + suffix
        if not (self.folder / name).exists():
            (self.folder / name).write_bytes(content)
        return name

    def find(self, written: str, where: Location) -> Path:
        """As `find_picture`, but asking the disk once for a picture that many cards use."""
        key = (written, where.path)
        if key not in self._found:
            self._found[key] = find_picture(self._pack.folders, written, where)
        return self._found[key]

    def picture(
        self,
        path: Path,
        where: Location,
        room: tuple[float, float],
        color: str | None = None,
        is_stencil: bool = False,
    ) -> PictureCopy | None:
        """Copy a picture in, or report why it cannot be printed."""
        key = (path, room, color, is_stencil)
        if key not in self._copies:
            try:
                self._copies[key] = self._add_picture(path, room, color, is_stencil)
            except pictures.PictureError as error:
                message = f"The picture '{path.name}' {error.message}."
                self._report.error("missing-asset", message, where, hint=error.hint)
                self._copies[key] = None
        return self._copies[key]

    def icon(self, icon: Icon, color: str) -> PictureCopy:
        color = icon.color or color
        copy = self.picture(icon.path, icon.where, _ICON_ROOM, color, icon.is_stencil)
        if not copy:
            return self.icon(built_in_icons()[PLACEHOLDER], color)
        if copy.file not in self._icons:
            self._icons[copy.file] = (icon, color)
            if icon.path == getattr(built_in_icons().get(icon.path.stem), "path", None):
                # Retouching a built-in icon is no reason to print a card again.
                self.origins[copy.file] = f"{icon.path.stem} {color}"
        return copy

    def icon_in(self, file: str) -> Icon:
        return self._icons[file][0]

    def repaint(self, file: str, change: Callable[[str], str]) -> str:
        icon, color = self._icons[file]
        return self.icon(replace(icon, color=None), change(color)).file

    def _add_picture(
        self, path: Path, room: tuple[float, float], color: str | None, is_stencil: bool
    ) -> PictureCopy:
        # An icon, which has a colour, is always drawn by Typst itself.
        is_lazy = self._is_lazy and not color
        kept = pictures.kept_photo(path, room, self._dpi) if is_lazy else None
        prepared = kept or pictures.prepare(path, room, self._dpi, is_stencil)
        if not (prepared.pixels and prepared.size):
            copy = self._add_drawing(prepared.content, color)
            return replace(copy, is_translucent=prepared.is_translucent)
        read: Callable[[], bytes]
        if kept:
            name = kept.digest + kept.suffix
            read = self._unwritten[name] = partial(_read_kept, kept, path, room, self._dpi)
        else:
            name = self.add(prepared.content, prepared.suffix)
            read = (self.folder / name).read_bytes
        self.origins.setdefault(name, prepared.origin)
        stand_in = None
        if is_lazy and (tiny := bytes.fromhex(prepared.stand_in)):
            self.photos.setdefault(tiny, Photo(read, *prepared.size))
            self._unwritten[stand_in := f"for-{name}"] = lambda: tiny
        (width, height), area = prepared.pixels, prepared.size[0] * prepared.size[1]
        self.pixels_reduced += width * height if prepared.is_fresh else 0
        return PictureCopy(
            name, width / height, prepared.pixels, area, stand_in, prepared.is_translucent
        )

    def _add_drawing(self, drawing: bytes, color: str | None) -> PictureCopy:
        painted = drawing.replace(b"currentColor", color.encode()) if color else drawing
        name = self.add(painted, ".svg")
        # Git may change a drawing's line ends from one computer to the next.
        self.origins.setdefault(name, _hash(painted.replace(b"\r\n", b"\n")))
        if (key := _hash(drawing)) not in _aspects:
            _aspects[key] = self.typesetter.aspect_of(name)
        if (aspect := _aspects[key]) is None:
            raise pictures.PictureError("is not an SVG that can be drawn")
        return PictureCopy(name, aspect)

    def _add_font(self, font_id: str, files: list[tuple[Path, Location]]) -> list[str]:
        families, names = [], []
        for path, where in files:
            if (content := read_bytes(path)).startswith((b"wOFF", b"wOF2")):
                from tablewright.press.font_files import unpacked

                content = unpacked(path, content)
            names.append(name := self.add(content, ".ttf"))
            self._identity.update(name.encode())
            folder = self.folder / "fonts" / name
            folder.mkdir(exist_ok=True)
            (self.folder / name).replace(folder / name)
            self._font_files.setdefault(font_id, []).append(folder / name)
            if not (found := families_in(folder)):
                message = f"The font '{path.name}' is damaged, or is not a font."
                hint = "Use a TTF, OTF, WOFF or WOFF2 file."
                self._report.error("missing-asset", message, where, hint=hint)
            families += found
        self.origins[font_id] = " ".join(sorted(names))
        return families

    def _add_system_fonts(self, characters: list[str]) -> bool:
        found = find_system_fonts(self.folder, characters, self._pack.language, self.fonts["sans"])
        for path in sorted({path for paths in found.values() for path in paths}):
            link = self.folder / "fonts" / (_hash(bytes(path)) + path.suffix)
            self._identity.update(f"{path} {path.stat().st_size}".encode())
            if not link.exists():
                try:
                    link.symlink_to(path.resolve())
                except OSError:
                    shutil.copyfile(path, link)
        self.system_fonts += found
        for families in self.fonts.values():
            place = families.index(SYMBOL_FONT) - (families[0] not in _LAST_RESORTS)
            families[place:place] = found
        if found:
            self.typesetter = Typesetter(self.folder)
        return bool(found)


def _read_kept(kept: pictures.Prepared, path: Path, room: tuple[float, float], dpi: int) -> bytes:
    """It is reduced again if the cache has lost it since."""
    with suppress(pictures.PictureError):
        if (prepared := pictures.prepare(path, room, dpi)).digest == kept.digest:
            return prepared.content
    raise OSError(errno.EAGAIN, "It changed while it was being printed", str(path))


@contextmanager
def scratch_dir(
    pack: Pack, report: Report, dpi: int = pictures.PRINT_DPI, *, is_lazy: bool = False
) -> Iterator[ScratchDir]:
    with TemporaryDirectory(prefix="tablewright-") as folder:
        try:
            yield ScratchDir(Path(folder).resolve(), pack, report, dpi, is_lazy)
        except OSError as error:
            # The disk that is full may be the one that holds scratch files, and not the output.
            error.filename = error.filename or (str(Path(folder).parent) if error.errno else None)
            raise


def _engine() -> str:
    """Tells one release of Typst, or of the sans-serif, from another."""
    sizes = sorted(font.stat().st_size for font in sans_folder().iterdir())
    return f"{vars(typst)['__version__']} {sizes}"


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def _is_of_other_script(character: str) -> bool:
    """A letter from Armenian to Mongolian: the scripts of Asia and Africa that need shaping."""
    return "\u0530" <= character < "\u1d00" and unicodedata.category(character)[0] in "LM"


def _is_visible(character: str) -> bool:
    is_selector = unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    return not (is_selector or character.isspace() or unicodedata.category(character) == "Cf")
