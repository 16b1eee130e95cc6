"""An author's words as styled text, which a terminal shows and never obeys."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tablewright.api.wording import Run, blocks_of, runs_of
from tablewright.cli.terminal import visible

OFFER_STYLE = "bold #000000 on #ffff5f"
_MARKS = {"strong": "bold", "em": "italic", "s": "strike"}
# Middle tones, which show on light and dark terminals alike, and under white letters.
_SEAT_COLOURS = ("#2f7fe0", "#e0483c", "#2e9440", "#b055d0", "#10949c", "#c47510")


def seat_colour(seat: int) -> str:
    return _SEAT_COLOURS[(seat - 1) % len(_SEAT_COLOURS)] if seat else "default"


def piece_style(seat: int) -> str:
    return f"bold #ffffff on {seat_colour(seat) if seat else '#444444'}"


def plain(text: str, style: str = "") -> Text:
    """Its style does not spread to what is added after it."""
    return Text.assemble((visible(text), style))


def marked(markdown: str, style: str = "", between: str = "\n") -> Text:
    """Markdown, with `between` parting its paragraphs. An icon stays as its `<name>`."""
    text, was_item = Text(style=style), False
    for index, block in enumerate(blocks_of(markdown)):
        depth = block.get("depth", 0)
        text.append("" if not index else "\n" if depth and was_item else between)
        if depth:
            text.append(f"{'  ' * (depth - 1)}{block['marker'] or ' '} ")
        _add_runs(text, block.get("runs", ["* * *"]), "")
        was_item = bool(depth)
    return text


def one_line(markdown: str, style: str = "") -> Text:
    _add_runs(text := Text(style=style), runs_of(markdown), "")
    return text


def _add_runs(text: Text, runs: list[Run], style: str) -> None:
    for run in runs:
        if isinstance(run, str):
            text.append(visible(run), style)
        elif "runs" in run:
            _add_runs(text, run["runs"], f"{style} {_MARKS.get(run['mark'], '')}".strip())
        else:
            text.append("\n")


@dataclass(frozen=True)
class Indented:
    """A line that, where it wraps, goes on further in."""

    text: Text

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, self.text)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        first, *rest = self.text.wrap(console, options.max_width, overflow="fold")
        yield first
        if rest:
            start = len(self.text) - len(self.text.plain[len(first) :].lstrip())
            yield Padding(self.text[start:], (0, 0, 0, 4))


def hanging(*rows: tuple[RenderableType, RenderableType]) -> Table:
    """Labels, each with a body that wraps clear of them."""
    table = Table.grid(padding=(0, 1, 0, 0))
    table.add_column(overflow="fold", max_width=24)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table
