"""Writes sheets as a PDF in which each face, and each picture, is stored once."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from tablewright.press.cuts import RECTANGLE, outline
from tablewright.press.joining import JoinedPdf, Joiner, Photo
from tablewright.press.print_findings import Face
from tablewright.press.sheets import Line, PlacedFace, Sheet, Size
from tablewright.source.files import replacing
from tablewright.source.work import Progress

_POINTS = 72 / 25.4
_MARK_POINTS = 0.3
#: The cosine and sine of each number of quarter turns clockwise.
_TURNS = ((1, 0), (0, -1), (-1, 0), (0, 1))


def write_pdf(
    path: Path,
    info: Mapping[str, str],
    face_files: Sequence[Path],
    photos: Mapping[bytes, Photo],
    faces: Sequence[Face],
    sheets: Iterable[Sheet],
    bleed: float,
    progress: Progress,
) -> int:
    """`face_files` have a page for each face. Gives the number of pages written."""
    with replacing(path) as scratch, scratch.open("wb") as file:
        writer = JoinedPdf(file)
        joiner, forms = Joiner(writer, photos), list[int]()
        for face_file in face_files:
            forms += joiner.forms(face_file.read_bytes())
            progress(len(forms), len(faces))
        tree, pages = writer.reserve(), []
        for sheet in sheets:
            used = sorted({slot.face for slot in sheet.slots})
            names = "".join(f"/F{face} {forms[face]} 0 R" for face in used)
            drawing = _drawing(sheet, faces, bleed)
            pages.append(add_page(writer, tree, sheet.paper, drawing, names, sheet.trim, bleed))
        # Asks the print dialog not to shrink the pages.
        wishes = "/ViewerPreferences<</PrintScaling/None>>"
        finish_pdf(writer, tree, pages, wishes, text_entries(info))
    return len(pages)


def add_page(
    writer: JoinedPdf,
    tree: int,
    paper: Size,
    drawing: str,
    objects: str,
    trim: Size | None,
    bleed: float,
) -> int:
    """With `trim`, it states that it is to be cut to that size, about its middle."""
    boxes = f"/MediaBox[0 0 {points(*paper)}]"
    if trim:
        for name, extra in (("TrimBox", 0.0), ("BleedBox", bleed)):
            x, y = (max(0.0, (paper[axis] - trim[axis]) / 2 - extra) for axis in (0, 1))
            boxes += f"/{name}[{points(x, y, paper[0] - x, paper[1] - y)}]"
    contents = writer.add_stream(drawing.encode())
    page = (
        f"<</Type/Page/Parent {tree} 0 R{boxes}"
        f"/Resources<</XObject<<{objects}>>>>/Contents {contents} 0 R>>"
    )
    return writer.put(writer.reserve(), page.encode())


def finish_pdf(writer: JoinedPdf, tree: int, pages: Sequence[int], catalog: str, info: str) -> None:
    """`catalog` and `info` are more entries for those dictionaries."""
    kids = " ".join(f"{number} 0 R" for number in pages)
    writer.put(tree, f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>".encode())
    root = writer.add(f"<</Type/Catalog/Pages {tree} 0 R{catalog}>>".encode())
    writer.finish(root, writer.add(f"<<{info}/Producer(Tablewright)>>".encode()))


def text_entries(entries: Mapping[str, str]) -> str:
    return "".join(
        f"{key}<feff{text.encode('utf-16-be', 'replace').hex()}>" for key, text in entries.items()
    )


def points(*lengths: float) -> str:
    return " ".join(f"{length * _POINTS:.3f}" for length in lengths)


def _drawing(sheet: Sheet, faces: Sequence[Face], bleed: float) -> str:
    def ruled(line: Line) -> str:
        x, y, to_x, to_y = line
        return f"{points(x, sheet.paper[1] - y)} m {points(to_x, sheet.paper[1] - to_y)} l S"

    steps = [_placed(slot, faces[slot.face], sheet, bleed) for slot in sheet.slots]
    steps += [f"{_MARK_POINTS} w", *map(ruled, sheet.marks)]
    if sheet.fold:
        steps += ["[4 3] 0 d", ruled(sheet.fold)]
    return "\n".join(steps)


def _placed(slot: PlacedFace, face: Face, sheet: Sheet, bleed: float) -> str:
    paper = sheet.paper
    cos, sin = _TURNS[slot.turns % 4]
    across, up = (side / 2 + bleed for side in face.size)
    corner = points(slot.x - cos * across + sin * up, paper[1] - slot.y - sin * across - cos * up)
    drawn = f"/F{slot.face} Do"
    if face.cut != RECTANGLE and sheet.shows_cuts:
        drawn = f"q {_path(face.cut, face.size, bleed, bleed)} W n {drawn} Q"
        if not slot.is_back:
            # Black dashes on a white line show against any colour.
            cut = _path(face.cut, face.size, bleed, 0)
            drawn += f" {_MARK_POINTS} w 1 G {cut} S 0 G [2 2] 0 d {cut} S"
    return f"q {cos} {sin} {-sin} {cos} {corner} cm {drawn} Q"


@lru_cache(maxsize=32)
def _path(cut: str, size: Size, inset: float, bleed: float) -> str:
    first, *rest = (points(x + inset, y + inset) for x, y in outline(cut, size, bleed))
    return f"{first} m {' l '.join(rest)} l h"
