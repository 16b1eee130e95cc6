"""Tells the session to whoever is at the terminal, and wipes the screen between people."""

from tablewright.cli.play.keyboard import Keyboard
from tablewright.cli.play.page import Page
from tablewright.cli.play.table import has_table
from tablewright.table.session import Session

_RECAP_LINES = 8


class Narrator:
    def __init__(self, session: Session, page: Page, keyboard: Keyboard) -> None:
        self._session, self._page, self._keyboard = session, page, keyboard
        #: How much of the log the screen has had, and how much each seat has.
        self._told = 0
        self._told_to = dict.fromkeys(session.now.people, 0)
        self._is_blank = True

    def retell(self, *, from_start: bool = False) -> None:
        """After a jump in time, tell again from the paragraph or the turn in hand."""
        self._page.forget_table()
        log = self._session.now.game.log()
        starts = [index for index, line in enumerate(log) if line.sort in ("story", "turn")]
        start = starts[-1] if starts else 0
        if not (log and log[start].sort == "story" and log[start].paragraph == log[-1].paragraph):
            start = max(start, len(log) - _RECAP_LINES)
        self._told = 0 if from_start else start
        self._told_to = dict.fromkeys(self._session.now.people, self._told)

    def show(self) -> None:
        """The table, what has happened since, and the choice or the ending."""
        session, page = self._session, self._page
        if session.awaited:
            self._hand_over()
        for note in session.notes:
            page.say(note, "yellow")
        view, news = session.view(), session.log(self._told)
        self._told += len(news)
        self._told_to[session.viewer], self._is_blank = self._told, False
        choice, players = view["choice"], view["players"]
        is_story = not has_table(view) or bool(choice and choice["paragraph"])
        if is_story:
            page.forget_table()
        else:
            page.table(view)
        page.log(news)
        if choice is None:
            page.ending(view)
            return
        if not has_table(view):
            page.table(view)
        is_named = choice["seat"] and len(players) > 1
        page.choice(choice, players[choice["seat"] - 1]["name"] if is_named else "")

    def _hand_over(self) -> None:
        session, page = self._session, self._page
        if not self._is_blank:
            page.wipe()
            page.log(session.log(self._told))
        page.say()
        page.say(f"Pass to {session.view()['players'][session.awaited - 1]['name']}.", "bold")
        self._keyboard.forget()
        if self._keyboard.ask("Press Enter when only they can see the screen. ") is None:
            raise EOFError
        page.wipe()
        session.hand_over()
        self._told = self._told_to[session.viewer]
