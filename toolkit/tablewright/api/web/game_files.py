"""One language of a web build: its rules and words, its card faces, and its other pictures."""

import base64
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tablewright.api.pictures import ScreenPictures
from tablewright.api.playing import playable_of
from tablewright.api.previewing import BLEED_MM, Previews
from tablewright.api.rulebooks import rulebook_pdf
from tablewright.api.web.data_files import DataFiles
from tablewright.api.web.unused_fields import without_unused_fields
from tablewright.pack.model import Card, Pack
from tablewright.press.book.companion.compose import compose_companion
from tablewright.press.pictures import Prepared
from tablewright.program import storage
from tablewright.program.maps import Places
from tablewright.program.ops import Footprint
from tablewright.source.findings import Report
from tablewright.source.work import Progress
from tablewright.table.playable import Icon, StoredPictures

# A page fetches only the faces that it shows, but itch.io takes no more than 1,000 files.
_FACES_IN_A_FILE = 20
_DRAWN_AT_ONCE = 400
_DRAWING = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><image width="100" height="100" '
    'preserveAspectRatio="xMidYMid {fit}" href="data:image/svg+xml;base64,{content}"/></svg>'
)


def game_files(
    pack: Pack, files: DataFiles, report: Report, progress: Progress
) -> dict[str, object]:
    playable = playable_of(pack)
    program = replace(playable.program, folder=Path("game"), tests=Footprint())
    program = without_unused_fields(program)
    book = storage.dumps(compose_companion(pack)) if pack.paragraphs else b""
    stored = storage.dumps((replace(playable, program=program), _pictures(pack, files), book))
    faces = dict(_faces(pack, files, report, progress))
    rules = rulebook_pdf(pack, report)
    said = (id_ for id_ in program.grammar().phrases.built_in if id_.startswith("site_"))
    return {
        "game": files.pack(stored),
        "faces": files.pack_json(faces),
        "words": {id_: program.phrase(id_) for id_ in (*said, "companion_title", "table_rules")},
        "rules": rules and files.add(rules, ".pdf"),
        "hasCompanion": bool(book),
    }


def _faces(
    pack: Pack, files: DataFiles, report: Report, progress: Progress
) -> Iterator[tuple[str, object]]:
    cards = list(pack.cards.values())
    for start in range(0, len(cards), _DRAWN_AT_ONCE):
        progress(start, len(cards))
        yield from _drawn(pack, cards[start : start + _DRAWN_AT_ONCE], files, report)


def _drawn(
    pack: Pack, cards: list[Card], files: DataFiles, report: Report
) -> Iterator[tuple[str, object]]:
    previews = Previews(report)
    drawn = list(previews.draw(pack, cards).items())
    for start in range(0, len(drawn), _FACES_IN_A_FILE):
        some = drawn[start : start + _FACES_IN_A_FILE]
        file = files.pack_json({f.key: (previews.svg(f.key) or b"").decode() for _, f in some})
        for id_, face in some:
            shape = {"size": face.size, "cut": face.cut, "safe": face.safe, "bleed": BLEED_MM}
            yield id_, {"key": face.key, "file": file, **shape}


def _pictures(pack: Pack, files: DataFiles) -> StoredPictures:
    pictures = ScreenPictures(pack)
    icons: dict[str, Icon | None] = dict.fromkeys(pictures.icons)
    for name in icons:
        if (icon := pictures.icon(name)) and (picture := pictures.icon_file(name)):
            icons[name] = icon._replace(address=_added(picture, "meet", files))
    has_pawns = not all(isinstance(map_, Places) for map_ in pack.maps.values())
    found = ((id_, pictures.portrait_file(id_)) for id_ in pack.cards if has_pawns)
    portraits = {id_: _added(picture, "slice", files) for id_, picture in found if picture}
    grounds = {
        id_: ground._replace(address=_added(art, "meet", files))
        for id_ in pack.maps
        if (ground := pictures.ground(id_)) and (art := pictures.ground_file(id_))
    }
    found = ((file, pictures.figure_file(file)) for file in pictures.figures)
    figures = {file: _figure(picture, files) for file, picture in found if picture}
    faces = dict.fromkeys(filter(pictures.has_face, pack.cards))
    return StoredPictures(icons, portraits, faces, figures, grounds)


def _figure(picture: Prepared, files: DataFiles) -> str:
    if picture.suffix != ".svg":
        return files.add(picture.content, picture.suffix)
    # It keeps its own proportions, and has no address at which a script in it could run.
    return f"data:image/svg+xml;base64,{base64.b64encode(picture.content).decode()}"


def _added(picture: Prepared, fit: str, files: DataFiles) -> str:
    if picture.suffix != ".svg":
        return files.add(picture.content, picture.suffix)
    # As a picture within our own drawing, it runs no script even if its address is opened.
    drawing = _DRAWING.format(fit=fit, content=base64.b64encode(picture.content).decode())
    return files.add(drawing.encode(), ".svg")
