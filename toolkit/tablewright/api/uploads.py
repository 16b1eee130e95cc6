"""Making a pack from files that a browser has sent, loose or in their folders."""

import posixpath
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from tablewright.api.importing import Imported, SheetOptions, import_file
from tablewright.exchange import manuscript, tiled
from tablewright.exchange.twine.story import HTML_SUFFIXES, TWEE_SUFFIXES
from tablewright.pack.discovery import MANIFEST_NAMES
from tablewright.source.decoding import decode
from tablewright.source.files import SHEET_SUFFIXES
from tablewright.source.findings import InputError, Report, UsageError

_IMPORTED = (*SHEET_SUFFIXES, *HTML_SUFFIXES, *TWEE_SUFFIXES, *manuscript.SUFFIXES, *tiled.SUFFIXES)
_MAP_PARTS = (".tsx", ".tsj", ".tx", ".tj")
_QUOTED = re.compile(rb'(?<=")[^"\n]*(?=")')
_PICTURED = re.compile(rb"(?<=\]\()[^\s()]+")
#: In place of a file's name: the Twee files, as one story.
_ALL_TWEE = "*"


class Picks(NamedTuple):
    """What the options of `tablewright import` would say. Blank is the usual."""

    main: str = ""
    #: A workbook's sheet, or an archive's story.
    part: str = ""
    header: str = ""
    copies: str = ""


class Upload:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = {_plain(name): content for name, content in files.items()}
        if any(PurePosixPath(name).name.lower() in MANIFEST_NAMES for name in self.files):
            hint = "Open it with `tablewright studio FOLDER`, so that you edit it where it is."
            raise UsageError("That is a pack already.", hint)
        names = [name for name, content in self.files.items() if _is_main(name, content)]
        twee = [name for name in names if _suffix(name) in TWEE_SUFFIXES]
        #: What each thing that could make the pack is called. The likeliest is first.
        self.mains = {_ALL_TWEE: f"All {len(twee)} Twee files, as one story"} if twee[1:] else {}
        self.mains |= {name: name for name in sorted(names, key=_unlikeliness)}

    def settled(self, picks: Picks) -> Picks:
        """With a file and a part that are there."""
        if not self.mains:
            raise UsageError(
                "Nothing there can make a pack by itself.",
                "Drop a spreadsheet (.csv, .tsv, .xlsx, .ods), a manuscript (.docx, .md), a Twine "
                "story (.twee, .html) or a Tiled map (.tmx, .tmj), with the pictures that it uses.",
            )
        main = picks.main if picks.main in self.mains else next(iter(self.mains))
        parts = self.parts(main)
        part = picks.part if picks.part in parts else next(iter(parts), "")
        return picks._replace(main=main, part=part)

    def parts(self, main: str) -> dict[str, str]:
        """The sheets or the stories to choose among, if there are several."""
        content, path, report = self.files.get(main, b""), Path(main), Report()
        # What cannot be read is explained when it is imported.
        with suppress(InputError):
            if _suffix(main) in HTML_SUFFIXES:
                from tablewright.exchange.twine.published import read_published

                stories = read_published(decode(content, path, report), path)
                titles = {str(n): story.title for n, story in enumerate(stories, 1)}
                return titles if stories[1:] else {}
            if self.is_sheet(main) and _suffix(main) not in (".csv", ".tsv", ".tab"):
                from tablewright.source.sheets.workbook import every_table

                if (sheets := every_table(content, path, "*", report))[1:]:
                    return {s: s for s in sheets} | {"*": "Every sheet, each as a kind of card"}
        return {}

    def is_sheet(self, main: str) -> bool:
        return _suffix(main) in SHEET_SUFFIXES

    def name(self, picks: Picks) -> str:
        """For the pack's folder."""
        if picks.part and not self.is_sheet(picks.main):
            return self.parts(picks.main)[picks.part]
        if picks.main == _ALL_TWEE:
            return PurePosixPath([*self.mains][1]).parts[0].partition(".")[0]
        return PurePosixPath(picks.main).stem

    def make_pack(self, picks: Picks, folder: Path, dry_run: bool) -> Imported:
        options, story = SheetOptions(), picks.part or None
        if self.is_sheet(picks.main):
            if picks.header and not (picks.header.isdecimal() and len(picks.header) < 7):
                raise UsageError("The row of the headings must be a number.", "Give 0 for none.")
            header = int(picks.header) if picks.header else None
            columns = {"count": picks.copies} if picks.copies else {}
            options, story = SheetOptions(picks.part or None, header, columns=columns), None
        with self._on_disk(folder.name) as root:
            path = root if picks.main == _ALL_TWEE else root / picks.main
            return import_file(path, folder, options, dry_run, story=story)

    @contextmanager
    def _on_disk(self, title: str) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch, title)
            for name in self.files:
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(self._relinked(name))
            yield root

    def _relinked(self, name: str) -> bytes:
        """Point a map or a manuscript at files that came without their folders."""
        content, folder = self.files[name], posixpath.dirname(name)
        is_tiled = _suffix(name) in (*tiled.SUFFIXES, *_MAP_PARTS)
        if not (is_tiled or _suffix(name) in (".md", ".markdown")):
            return content
        pattern = _QUOTED if is_tiled else _PICTURED
        used = {path: path.decode(errors="replace") for path in pattern.findall(content)}
        moved = {}
        for sent in self.files:
            base = PurePosixPath(sent).name
            # Where it uses two of one name, there is no telling which this is.
            meant = [p for p, text in used.items() if re.split(r"[/\\]", text)[-1] == base]
            if len(meant) == 1:
                there = posixpath.normpath(posixpath.join(folder, used[meant[0]]))
                if there not in self.files:
                    moved[meant[0]] = posixpath.relpath(f"/{sent}", f"/{folder}").encode()
        return pattern.sub(lambda found: moved.get(found[0], found[0]), content)


def _plain(name: str) -> str:
    """A path that stays within the folder that it is put in."""
    path = PureWindowsPath(name)
    parts = (re.sub(r'[\0-\x1f<>:"|?*]', "-", part) for part in path.parts[bool(path.anchor) :])
    return "/".join(part for part in parts if part.strip(". ")) or "file"


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _is_main(name: str, content: bytes) -> bool:
    """Pictures, tilesets and templates only serve another file."""
    is_part = _suffix(name) in _MAP_PARTS or (
        _suffix(name) == ".json" and b'"layers"' not in content
    )
    return _suffix(name) in _IMPORTED and not is_part


def _unlikeliness(name: str) -> tuple[bool, bool, int, str]:
    is_about = PurePosixPath(name).stem.lower() in ("readme", "license", "licence", "changelog")
    return is_about, _suffix(name) != ".world", name.count("/"), name
