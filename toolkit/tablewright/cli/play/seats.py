"""Who sits where, and what each of them has been shown."""

from collections.abc import Mapping, Sequence

from tablewright.api.playing import Game, LogLine
from tablewright.cli.play.cards import is_counted
from tablewright.cli.play.keyboard import Keyboard
from tablewright.cli.play.page import Page
from tablewright.cli.play.table import has_table
from tablewright.engine.view.model import View
from tablewright.playtest.bots import bot_named
from tablewright.source.findings import UsageError

_RECAP_LINES = 8


def seat_bots(wishes: Sequence[str], players: int) -> dict[int, str]:
    """Each wish is `SEATS`, `SEATS=BOT`, or `BOT` for every seat but the first."""
    bots: dict[int, str] = {}
    numbers = {str(seat): seat for seat in range(1, players + 1)}
    for wish in wishes:
        seats, is_named, name = (part.strip() for part in wish.partition("="))
        if not is_named and seats.isidentifier() and seats != "all":
            seats, name = ",".join(list(numbers)[1:] or numbers), seats
        bot_named(name or "random")
        for seat in numbers if seats == "all" else seats.replace(",", " ").split() or [""]:
            if seat not in numbers:
                hint = f"This game's seats run from 1 to {players}. `--players` sets how many."
                raise UsageError(f"There is no seat '{seat}' for a bot.", hint)
            bots[numbers[seat]] = name or "random"
    return bots


class Seats:
    """Shows the game to one person at a time, and hides their secrets from the next."""

    def __init__(
        self, page: Page, keyboard: Keyboard, people: Sequence[int], *, is_open: bool
    ) -> None:
        self._page, self._keyboard = page, keyboard
        #: The seat whose view is on the screen. With no people, an onlooker's.
        self.viewer = people[0] if len(people) == 1 else 0
        self._is_private = len(people) > 1 and keyboard.is_person and not is_open
        self._shows_secrets = False
        #: How much of the log the screen has had, and how much each seat has.
        self._told = 0
        self._read = dict.fromkeys(people, 0)

    def recap(self, game: Game) -> None:
        """After a jump in time, tell again from the paragraph or the turn in hand."""
        self._page.forget_table()
        log = game.log(self.viewer)
        starts = [index for index, line in enumerate(log) if line.sort in ("story", "turn")]
        start = starts[-1] if starts else 0
        if not (log and log[start].sort == "story" and log[start].paragraph == log[-1].paragraph):
            start = max(start, len(log) - _RECAP_LINES)
        self._told, self._read = start, dict.fromkeys(self._read, start)

    def show(self, game: Game) -> View:
        """The table, what has happened since, and the choice or the ending."""
        pending, previous = game.pending, self.viewer
        if pending and pending.seat:
            self.viewer = pending.seat
        elif not pending and len(self._read) > 1:
            self.viewer = 0
        view = game.view(self.viewer)
        if self._is_private and self.viewer:
            self._keep_secrets(game, view, previous)
        news, choice = self._news(game), view["choice"]
        is_story = not has_table(view) or bool(choice and choice["paragraph"])
        if is_story:
            self._page.forget_table()
        else:
            self._page.table(view)
        self._page.log(news)
        if choice is None:
            self._page.ending(view)
            return view
        if not has_table(view):
            self._page.table(view)
        is_named = choice["seat"] and game.players > 1
        self._page.choice(choice, view["players"][self.viewer - 1]["name"] if is_named else "")
        return view

    def _news(self, game: Game) -> list[LogLine]:
        news = game.log(self.viewer, self._told)
        self._told += len(news)
        if self.viewer in self._read:
            self._read[self.viewer] = self._told
        return news

    def _keep_secrets(self, game: Game, view: View, previous: int) -> None:
        unread = self._read[self.viewer]
        has_secrets = _has_secrets(view, game.view(0))
        has_secrets = has_secrets or game.log(self.viewer, unread) != game.log(0, unread)
        if self.viewer != previous and (has_secrets or self._shows_secrets):
            if previous:
                self._page.wipe()
                self._page.log(game.log(0, self._told))
            self._page.say()
            self._page.say(f"Pass to {view['players'][self.viewer - 1]['name']}.", "bold")
            self._keyboard.forget()
            if self._keyboard.ask("Press Enter when only they can see the screen. ") is None:
                raise EOFError
            self._page.wipe()
            self._told, self._shows_secrets = unread, False
        self._shows_secrets = self._shows_secrets or has_secrets

    def note_secrets(self) -> None:
        """The viewer has asked to see more, which may be for their eyes only."""
        self._shows_secrets = True


def _has_secrets(own: View, public: View) -> bool:
    def drawn(view: View) -> Mapping[str, object]:
        zones = [*view["zones"], *(zone for p in view["players"] for zone in p["zones"])]
        return {
            **view,
            "seat": 0,
            "choice": None,
            "zones": [zone for zone in zones if not is_counted(zone)],
            "players": [player["face"] for player in view["players"]],
        }

    return bool(own["choice"] and own["choice"]["secret"]) or drawn(own) != drawn(public)
