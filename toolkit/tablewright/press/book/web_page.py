"""The book as one web page, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.press.book.compose import compose_book
from tablewright.press.book.figures import Figure
from tablewright.press.book.statuses import compose_sheet
from tablewright.press.book.voice import Voice
from tablewright.press.icons import Icon, read_icons
from tablewright.press.pictures import PictureError, Prepared, prepare
from tablewright.press.sheets import Size
from tablewright.source.findings import Location, Report
from tablewright.source.pages import page_templates
from tablewright.text.markup import is_right_to_left

# In millimetres at print resolution, which is ample for a line of text on any screen.
_ICON_ROOM = (8.0, 8.0)
_PICTURE_ROOM = (110.0, 1.0)
_MEDIA = {"svg": "svg+xml", "jpg": "jpeg"}


def journal_page(pack: Pack, report: Report) -> str:
    voice = Voice(pack, report)
    sheet = compose_sheet(pack, voice)
    book = compose_book(pack, voice, sheet is not None, on_screen=True)
    report.add(*voice.phrases.report.findings)
    environment = page_templates("page")
    icons = _Icons(read_icons(pack, Report()), report)
    page = environment.get_template("journal.html").render(
        book=book,
        sheet=sheet,
        language=pack.language,
        direction="rtl" if is_right_to_left(book.title) else "ltr",
        icons=icons,
        pictures=[_picture(figure, report) for figure in voice.figures.named],
    )
    return f"{page}\n"


def _picture(figure: Figure, report: Report) -> dict[str, object] | None:
    picture = figure.sort == "file" and _prepared(
        Path(figure.name), _PICTURE_ROOM, figure.where, report
    )
    return {"address": _address(picture), "share": figure.share} if picture else None


def _prepared(
    path: Path, room: Size, where: Location, report: Report, is_stencil: bool = False
) -> Prepared | None:
    try:
        return prepare(path, room, is_stencil=is_stencil)
    except PictureError as error:
        report.error("missing-asset", f"'{path.name}' {error.message}.", where, hint=error.hint)
        return None


def _address(picture: Prepared) -> str:
    media = _MEDIA.get(suffix := picture.suffix.lstrip("."), suffix)
    return f"data:image/{media};base64,{b64encode(picture.content).decode()}"


class _Icons:
    """Numbers the icons as the page uses them, so that each is held once."""

    def __init__(self, icons: dict[str, Icon], report: Report) -> None:
        self._icons, self._report = icons, report
        self._used: dict[str, int] = {}

    def number(self, name: str) -> int:
        return self._used.setdefault(name, len(self._used))

    def pictures(self) -> Iterator[tuple[int, str]]:
        for name, number in self._used.items():
            icon = self._icons[name]
            picture = _prepared(icon.path, _ICON_ROOM, icon.where, self._report, icon.is_stencil)
            if not picture:
                continue
            address = f"url({_address(picture)})"
            if picture.suffix == ".svg" and b"currentColor" in picture.content:
                colour = icon.color or "currentColor"
                yield number, f"background: {colour}; mask: {address} center / contain no-repeat"
            else:
                yield number, f"background: {address} center / contain no-repeat"
