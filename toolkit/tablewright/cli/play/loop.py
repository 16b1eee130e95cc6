"""Play at the terminal: bots move, people choose or give commands, and the game is kept."""

import sys
from pathlib import Path

from tablewright.api.game_files import from_file, is_replay
from tablewright.api.types import InputError, UsageError
from tablewright.api.wording import join_words
from tablewright.cli.common import as_typed
from tablewright.cli.failures import report_failure
from tablewright.cli.play.keyboard import Keyboard, matches
from tablewright.cli.play.looking import look_at
from tablewright.cli.play.narrator import Narrator
from tablewright.cli.play.page import Page
from tablewright.cli.play.styled_text import hanging, plain
from tablewright.table.game import GameInPlay
from tablewright.table.session import Session
from tablewright.table.views import options_of

_MOST_BOT_CHOICES = 100_000
_LOG_LINES = 40
_HELP = {
    "3": "Take choice 3. Words from a choice work too, and Enter takes the only one",
    "undo": "Take back the last choice",
    "look NAME": "Read a card, a zone or a space in full. `look 3` reads the card in choice 3",
    "table": "Show the table again",
    "log": "Show what has happened lately",
    "auto": "Let a bot make this choice",
    "save [FILE]": "Save the game",
    "load [FILE]": "Go on with a saved game",
    "quit": "Stop playing",
}


class PlayLoop:
    def __init__(self, session: Session, page: Page, keyboard: Keyboard, save: Path | None) -> None:
        self._session, self._page, self._keyboard = session, page, keyboard
        self._narrator = Narrator(session, page, keyboard)
        #: The file that is kept up to date, and the one that a bare `save` or `load` means.
        self._kept = self._file = save
        self._is_saved = True

    @property
    def _game(self) -> GameInPlay:
        return self._session.now.game

    def resume(self, file: Path) -> None:
        """Go on with the game that has just been loaded from this file."""
        self._is_saved = True
        # A replay is told from its start, and is no file to save in.
        is_save = not is_replay(file)
        self._narrator.retell(from_start=not is_save)
        if is_save:
            self._file = file

    def run(self) -> None:
        """Play until the game or the input ends. A fault in the rules saves nothing further."""
        try:
            while True:
                self._move_bots()
                if self._kept and self._keyboard.is_person:
                    self._game.save(self._kept)
                self._narrator.show()
                if not self._game.pending:
                    if not (self._keyboard.is_person and self._session.can_undo):
                        raise EOFError
                    self._page.say("Type undo to go back, or press Enter to leave.", "dim")
                while not self._obey_next():
                    pass
        except EOFError:
            self._leave()

    def _move_bots(self) -> None:
        for _ in range(_MOST_BOT_CHOICES):
            if not self._session.now.bot_to_move:
                return
            self._session.move_bot()
        self._page.log(self._session.log(-_LOG_LINES))
        self._page.say(f"The bots have made {_MOST_BOT_CHOICES:,} choices, and no end is near.")
        raise EOFError

    def _obey_next(self) -> bool:
        """Whether there is something new to show. EOFError ends play."""
        entry = self._keyboard.next_entry()
        if entry is None:
            raise EOFError
        try:
            return self._obey(entry)
        except (UsageError, InputError, OSError) as error:
            if not (self._keyboard.is_person or isinstance(error, UsageError)):
                raise
            sys.stdout.flush()
            report_failure(error)
            self._keyboard.forget()
            return False

    def _obey(self, entry: str) -> bool:
        word, _, rest = entry.partition(" ")
        match word.lower(), rest.strip():
            case ("quit" | "q" | "exit", ""):
                raise EOFError
            case ("undo" | "u", ""):
                self._session.undo()
                self._is_saved = False
                self._page.say("Undone.", "yellow")
                self._narrator.retell()
                return True
            case ("help" | "h" | "?", ""):
                self._page.write(hanging(*((plain(k, "cyan"), plain(v)) for k, v in _HELP.items())))
            case ("table" | "t", ""):
                view = self._session.view()
                self._page.forget_table()
                self._page.table(view)
                if view["choice"]:
                    self._page.choice(view["choice"], "")
            case ("log", ""):
                self._page.log(self._session.log(-_LOG_LINES))
            case ("look" | "l", name) if not self._is_a_choice(entry):
                self._page.write(*look_at(self._session.view(), name))
            case ("save", name) if not self._is_a_choice(entry):
                self._save(self._named(name, "save"))
            case ("load", name) if not self._is_a_choice(entry):
                file, now = self._named(name, "load"), self._session.now
                self._session.begin(from_file(now.playable, now.options, file))
                self.resume(file)
                return True
            case _:
                self._choose(entry)
                return True
        return False

    def _is_a_choice(self, entry: str) -> bool:
        """'Save the child' may be on offer, and is then no command."""
        labels = (label.casefold() for label in self._game.options())
        return " " in entry and any(label.startswith(entry.casefold()) for label in labels)

    def _choose(self, entry: str) -> None:
        if not self._game.pending:
            raise EOFError
        option = self._option(entry)
        self._page.chosen(self._labels()[option])
        self._session.choose(option)
        self._is_saved = False

    def _labels(self) -> list[str]:
        return [option["label"] for option in options_of(self._session.view())]

    def _option(self, entry: str) -> int:
        labels = self._labels()
        numbers = [str(number) for number in range(1, len(labels) + 1)]
        if entry.lower() == "auto":
            return self._game.suggest()
        if entry.lstrip("#0") in numbers or (not entry and len(labels) == 1):
            return int(entry.lstrip("#") or 1) - 1
        found = [] if entry.lstrip("-#").isdigit() else matches(entry, labels)
        if len(found) == 1:
            return found[0]
        if found:
            could_be = join_words((numbers[index] for index in found[:12]), "or")
            raise UsageError(f"'{entry}' could mean {could_be}.", "Type the number.")
        span = "1" if len(labels) == 1 else f"a number from 1 to {len(labels)}"
        message = f"'{entry[:40]}' is not one of the choices." if entry else "Which choice?"
        raise UsageError(message, f"Type {span}, or help.")

    def _named(self, name: str, verb: str) -> Path:
        if name := name.strip("\"'"):
            try:
                return Path(name.replace("\0", "")).expanduser()
            except RuntimeError:
                return Path(name)
        if self._file is None:
            raise UsageError("Which file?", f"Name it, as in `{verb} game.json`.")
        return self._file

    def _save(self, file: Path) -> None:
        self._game.save(file)
        self._file, self._is_saved = file, True
        self._page.say(f"Saved. Go on with --load {as_typed(file)}", "green")

    def _leave(self) -> None:
        if self._kept:
            self._save(self._kept)
        while self._keyboard.is_person and self._game.pending and not self._is_saved:
            name = self._keyboard.ask("Name a file to save in, or press Enter to just leave: ")
            if not name:
                return
            try:
                self._save(self._named(name, "save"))
            except (UsageError, OSError) as error:
                report_failure(error)
