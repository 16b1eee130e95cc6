"""An author's Markdown and icons as HTML. All else in their text is escaped."""

import re
from urllib.parse import quote

from markupsafe import Markup

from tablewright.api.pictures import Pictures
from tablewright.api.wording import Block, Run, blocks_of, runs_of

_TAGS = ("strong", "em", "s", "code")
_ICON = re.compile(r"<([\w-]+)>")
_NOTHING = Markup()
_PICTURE = Markup('<img class="icon" src="{address}" alt="{name}" title="{name}">')
_STENCIL = Markup(
    '<i class="icon" role="img" title="{name}" style="--icon: url({address}); color: {color}"></i>'
)


class HtmlText:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures, self._icons = pictures, pictures.icons

    def prose(self, markdown: str) -> Markup:
        return _NOTHING.join(map(self._block, blocks_of(markdown, self._icons)))

    def line(self, markdown: str) -> Markup:
        return self._runs(runs_of(markdown, self._icons))

    def plain(self, markdown: str) -> str:
        """With each icon as its name."""
        named = _ICON.sub(lambda icon: icon[1] if icon[1] in self._icons else icon[0], markdown)
        return self.line(named).striptags()

    def icon(self, name: str) -> Markup:
        """Nothing, if there is none of that name."""
        picture = self._pictures.icon(name)
        if picture is None:
            return _NOTHING
        return (_STENCIL if b"currentColor" in picture.content else _PICTURE).format(
            name=name,
            address=f"/play/picture?icon={quote(name, safe='')}",
            color=self._icons[name].color or "inherit",
        )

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
