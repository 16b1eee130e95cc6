"""Writes the table, the log, the choices and the ending to standard output."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.segment import Segments
from rich.text import Text

from tablewright.cli.play.styled_text import hanging, marked, one_line, plain, seat_colour
from tablewright.cli.play.table import draw_table, has_table, status
from tablewright.cli.terminal import Screen
from tablewright.table.playable import Playable
from tablewright.table.session import ShownLine
from tablewright.table.views import ChoiceView, View, ending_in_words

_PIPE_WIDTH, _WIDEST_PROSE = 100, 88
_MOST_IN_ONE_COLUMN = 8
_LOG_STYLES = {"turn": "bold", "change": "yellow", "choice": "cyan"}


class Page:
    def __init__(self, playable: Playable, bots: Mapping[int, str]) -> None:
        self._playable, self._bots = playable, bots
        self._last_table = self._just_chosen = ""
        self.is_live = Screen(sys.stdout).is_live
        self._console = Console(
            force_terminal=self.is_live,
            width=None if self.is_live else _PIPE_WIDTH,
            markup=False,
            emoji=False,
            highlight=False,
        )

    def write(self, *parts: RenderableType) -> None:
        sys.stdout.write(self._drawn(*parts))

    def _drawn(self, *parts: RenderableType) -> str:
        options = self._console.options.update(overflow="fold")
        lines = self._console.render_lines(Group(*parts), options, pad=False, new_lines=True)
        with self._console.capture() as captured:
            self._console.print(Segments(s for line in lines for s in line), crop=False)
        return "".join(f"{line.rstrip()}\n" for line in captured.get().splitlines())

    def say(self, text: str | Text = "", style: str = "") -> None:
        """Prose, which a terminal gets at a width that reads well, and a pipe gets unwrapped."""
        text = plain(text, style) if isinstance(text, str) else text
        if self.is_live:
            self.write(*text.wrap(self._console, min(self._console.width, _WIDEST_PROSE)))
        else:
            sys.stdout.write(f"{text.plain}\n")

    def wipe(self) -> None:
        """Clear the screen, and what has scrolled off it."""
        self.forget_table()
        if self.is_live:
            sys.stdout.write("\x1b[H\x1b[2J\x1b[3J")

    def forget_table(self) -> None:
        self._last_table = ""

    def table(self, view: View) -> None:
        """It is not drawn again unchanged, unless it has been forgotten."""
        if has_table(view):
            drawn = self._drawn(
                "", *draw_table(self._playable, view, self._bots, self._console.width)
            )
            sys.stdout.write("" if drawn == self._last_table else drawn)
            self._last_table = drawn
        elif line := status(view):
            line.stylize("dim")
            self.write("", line)

    def log(self, lines: Iterable[ShownLine]) -> None:
        previous = "story"
        for line in lines:
            if line.sort == "choice" and self._just_chosen.startswith(line.text):
                self._just_chosen = ""
                continue
            if line.sort == "story" or previous == "story":
                self.say()
            if line.sort == "story":
                # With its id, by which an author finds it.
                self.say(plain(line.title, "bold") + " " + plain(f"({line.paragraph})", "dim"))
                self.say(marked(line.text, between="\n\n"))
            else:
                text = f"> {line.text}" if line.sort == "choice" else line.text
                self.say(marked(text, _LOG_STYLES.get(line.sort, "")))
            previous = line.sort

    def choice(self, choice: ChoiceView, asked: str) -> None:
        """`asked` is the name of whoever chooses, or empty if that goes without saying."""
        name = f"{asked}: " if asked and not choice["prompt"].startswith(asked) else ""
        self.say()
        colour = seat_colour(choice["seat"])
        if choice["context"]:
            self.say(one_line(choice["context"], "dim"))
        if picks := ", ".join(option["label"] for option in choice["chosen"]):
            self.say(one_line(f"Chosen so far: {picks}", "dim"))
        self.say(plain(name, f"bold {colour}") + one_line(choice["prompt"], "bold"))
        labels = [one_line(option["label"]) for option in choice["options"]]
        digits = len(str(len(labels))) + 2
        rows = [(plain(f"{n:>{digits}}.", "cyan"), label) for n, label in enumerate(labels, 1)]
        lines = [Text(" ").join(row) for row in rows]
        if not self.is_live:
            self.say(Text("\n").join(lines))
        elif self._fit_columns(lines):
            self.write(Columns(lines, column_first=True))
        else:
            self.write(hanging(*rows))

    def _fit_columns(self, lines: Sequence[Text]) -> bool:
        widest = max(line.cell_len for line in lines)
        return len(lines) > _MOST_IN_ONE_COLUMN and 2 * widest < self._console.width

    def chosen(self, label: str) -> None:
        """Confirm a choice at once. The log will not tell it again."""
        self._just_chosen = label
        self.say(one_line(label, "cyan"))

    def ending(self, view: View) -> None:
        why = view["result"]["why"] if view["result"] else []
        self.say()
        for line in why:
            self.say(line, "yellow")
        if not why:
            self.say(ending_in_words(self._playable, view), "bold")
