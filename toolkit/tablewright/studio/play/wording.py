"""An author's Markdown and icons as HTML. All else in their text is escaped."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from tablewright.pack.model import Pack
from tablewright.press.icons import read_icons
from tablewright.press.markup import Block, Run, to_blocks
from tablewright.press.pictures import PictureError, Prepared, prepare
from tablewright.source.findings import Report

_TAGS = ("strong", "em", "s", "code")
_ICON_ROOM_MM = (10, 10)
_MEDIA_TYPES = {".svg": "image/svg+xml", ".jpg": "image/jpeg"}
_NOTHING = Markup()


class Picture(NamedTuple):
    content: bytes
    media_type: str


class Wording:
    def __init__(self, pack: Pack) -> None:
        self._icons = read_icons(pack, Report())
        self._prepared: dict[str, Prepared | None] = {}

    def prose(self, markdown: str) -> Markup:
        return _NOTHING.join(map(self._block, to_blocks(markdown, self._icons, str)))

    def line(self, markdown: str) -> Markup:
        blocks = to_blocks(" ".join(markdown.split()), self._icons, str)
        return _NOTHING.join(self._runs(block.get("runs", [])) for block in blocks)

    def icon(self, name: str) -> Markup:
        """Nothing, if there is none of that name."""
        prepared = self._prepare(name)
        if prepared is None:
            return _NOTHING
        address = f"/play/icon?name={quote(name, safe='')}"
        if b"currentColor" not in prepared.content:
            return Markup('<img class="icon" src="{}" alt="{}">').format(address, name)
        return Markup(
            '<i class="icon" role="img" aria-label="{}" style="--icon: url({}); color: {}"></i>'
        ).format(name, address, self._icons[name].color or "inherit")

    def picture(self, name: str) -> Picture | None:
        prepared = self._prepare(name)
        if prepared is None:
            return None
        return Picture(prepared.content, _MEDIA_TYPES.get(prepared.suffix, "image/png"))

    def _prepare(self, name: str) -> Prepared | None:
        if name in self._icons and name not in self._prepared:
            self._prepared[name] = None
            with suppress(PictureError):
                self._prepared[name] = prepare(self._icons[name].path, _ICON_ROOM_MM)
        return self._prepared.get(name)

    def _block(self, block: Block) -> Markup:
        if "rule" in block:
            return Markup("<hr>")
        runs = self._runs(block["runs"])
        if "depth" not in block:
            return Markup("<p>{}</p>").format(runs)
        item = Markup('<p class="item" style="--depth: {}" data-marker="{}">{}</p>')
        return item.format(block["depth"], block["marker"], runs)

    def _runs(self, runs: list[Run]) -> Markup:
        return _NOTHING.join(map(self._run, runs))

    def _run(self, run: Run) -> str:
        if isinstance(run, str):
            return run
        if "icon" in run:
            return self.icon(run["icon"]) or run["icon"]
        if "runs" not in run:
            return Markup("<br>")
        tag = run["mark"] if run["mark"] in _TAGS else "span"
        return Markup("<{0}>{1}</{0}>").format(tag, self._runs(run["runs"]))


wording_for = lru_cache(maxsize=1)(Wording)
