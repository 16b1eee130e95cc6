"""A few pages of notes under a pack's title, with no cover: the form of errata and supplements."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from tablewright.pack.model import Pack
from tablewright.press.book.compose import compose_imprint
from tablewright.press.book.model import Part
from tablewright.press.book.typeset import BookTypesetter, column_room
from tablewright.press.book.voice import Voice
from tablewright.press.metadata import document_info
from tablewright.press.print_findings import missing_glyphs
from tablewright.press.scratch_dir import scratch_dir
from tablewright.press.sheets import Size
from tablewright.source.files import replacing
from tablewright.text.markup import Run


@dataclass(frozen=True, slots=True)
class Entry:
    title: Sequence[Run]
    parts: Sequence[Part] = ()
    #: Old words beside new ones.
    pairs: Sequence[tuple[Sequence[Run], Sequence[Run]]] = ()


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    entries: Sequence[Entry]


@dataclass(frozen=True, slots=True)
class Leaflet:
    subtitle: str
    preface: Sequence[Part]
    topics: Sequence[Topic]
    #: The headings over each pair. With them, the page is one column wide.
    pair_titles: Sequence[str] = ()


def said(voice: Voice, phrase: str, **values: str | int) -> Part:
    return Part("story", voice.blocks(voice.phrases(phrase, **values)))


def set_leaflet(
    pack: Pack, voice: Voice, leaflet: Leaflet, paper: Size, low_ink: bool
) -> PdfWriter:
    imprint, title = compose_imprint(pack, voice), voice.title(pack.title)
    with scratch_dir(pack, voice.report) as scratch:
        if missing := scratch.missing(
            c for c in set(repr([title, imprint, leaflet])) if not c.isascii()
        ):
            place = f"in the {leaflet.subtitle.lower()}"
            voice.report.add(missing_glyphs(missing, place, pack.manifests[0].where, ()))
        job = {"title": title, "imprint": imprint, "leaflet": leaflet, "paper": paper}
        typesetter = BookTypesetter(pack, scratch, voice, low_ink)
        pdf, _ = typesetter.set("leaflet.typ", job, column_room(paper))
        writer = PdfWriter(clone_from=PdfReader(pdf))
    writer.root_object.pop("/Metadata", None)
    writer.metadata = document_info(pack) | {
        "/Title": f"{pack.title}: {leaflet.subtitle}",
        "/Producer": "Tablewright",
    }
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    return writer


def save(writer: PdfWriter, path: Path) -> dict[Path, int]:
    with replacing(path) as unfinished:
        writer.write(unfinished)
    return {path: len(writer.pages)}
