"""Gathers a pack's rulebook from its Markdown, with the game's own cards and values in it."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from tablewright.pack.model import Pack
from tablewright.pack.rulebook import Written, passages_of
from tablewright.press.book.compose import compose_imprint
from tablewright.press.book.figures import line_with
from tablewright.press.book.live_values import LiveValues
from tablewright.press.book.model import Rulebook
from tablewright.press.book.voice import Voice, draft
from tablewright.source.findings import Location, Report
from tablewright.text.markup import CITATION, ICON, Block, Run, plain_runs
from tablewright.text.template_values import TemplateError

_WEB_ADDRESS = re.compile(r"(?:https?://|mailto:).{1,2000}")
_AS_TYPED = re.compile(r"`[^`]*`|\\.")


def compose_rulebook(pack: Pack, voice: Voice, report: Report) -> Rulebook | None:
    """None if it has no words. What leads nowhere is reported, and highlighted in print."""
    values, placed = LiveValues(pack), list[tuple[Block, Location]]()
    for written in passages_of(pack, report):
        passage = Written(*pack.translated_passages.get(written.text, written))
        placed += ((block, passage.where) for block in _read(passage, values, voice, report))
    if not placed:
        return None
    _resolve_links(placed, report)
    blocks, title = [block for block, _ in placed], voice.title(pack.title)
    subtitle = voice.phrases("rulebook_subtitle")
    if blocks[0].get("heading") == 1 and sum(b.get("heading") == 1 for b in blocks) == 1:
        # The one heading over all the rest belongs on the cover.
        own = _words(blocks[0]["runs"])
        subtitle, blocks[0] = subtitle if own == title else own, blocks[0] | {"heading": 0}
    levels = sorted({block["heading"] for block in blocks if block.get("heading")})
    for block in blocks:
        if block.get("heading"):
            block["heading"] = levels.index(block["heading"]) + 1
    imprint = compose_imprint(pack, voice)
    return Rulebook(title, subtitle, voice.phrases("book_contents"), imprint, blocks)


def _read(passage: Written, values: LiveValues, voice: Voice, report: Report) -> list[Block]:
    try:
        text = values.filled_in(passage.text)
    except TemplateError as error:
        name = re.search(r"'(\w+)'", error.message)
        where = _in_template(passage, name[1]) if name else passage.where
        code = "unknown-reference" if error.message.startswith("There is no") else "bad-expression"
        report.error(code, error.message, where, hint=error.hint)
        return [{"runs": draft([passage.text])}]
    meant = _AS_TYPED.sub("", text)
    for cited in CITATION.findall(meant):
        if not voice.cited(cited):
            report.unknown("paragraph", cited, voice.numbers, line_with(passage.where, cited))
    for icon in ICON.findall(meant):
        if icon not in voice.icons:
            report.unknown("icon", icon, voice.icons, line_with(passage.where, f"<{icon}>"))
    return voice.document(text, passage.where)


def _in_template(passage: Written, name: str) -> Location:
    """The name may stand in the prose too, so the tag that holds it is looked for first."""
    tags = re.findall(r"\{[{%].*?[%}]\}", passage.text)
    tag = next((tag for tag in tags if re.search(rf"\b{name}\b", tag)), None)
    return line_with(passage.where, tag) if tag else passage.where


def _resolve_links(placed: Sequence[tuple[Block, Location]], report: Report) -> None:
    """A link to a heading becomes a `see`, which prints the page, and one to a site a `web`."""
    headings: dict[str, int] = {}
    for number, (block, _) in enumerate(placed):
        if "heading" in block:
            headings.setdefault(_slug(_words(block["runs"])), number)
            block["id"] = number
    for block, where in placed:
        cells = [cell for row in block.get("rows", ()) for cell in row]
        for link in _links([*block.get("runs", ()), *(run for cell in cells for run in cell)]):
            address = unquote(link["to"])
            if _WEB_ADDRESS.fullmatch(link["to"]):
                link["mark"] = "web"
                # On paper, a link's words lead nowhere.
                shown = re.sub(r"^(https?://|mailto:)|/$", "", address)
                link |= {} if shown in _words(link["runs"]) else {"shown": shown}
            elif address.startswith("#") and _slug(address) in headings:
                link |= {"mark": "see", "to": headings[_slug(address)]}
            else:
                link["mark"] = "draft"
                known = [f"#{slug}" for slug in headings]
                report.unknown("heading", address, known, line_with(where, address))


def _links(runs: Sequence[Run]) -> Iterator[Block]:
    for run in runs:
        if isinstance(run, dict) and "runs" in run:
            yield from [run] if run["mark"] == "address" else _links(run["runs"])


def _words(runs: list[Run]) -> str:
    return "".join(text for text, _ in plain_runs(runs))


def _slug(heading: str) -> str:
    """As Markdown editors make it."""
    return "-".join(re.sub(r"[^\w\s-]", "", heading.casefold()).replace("-", " ").split())
