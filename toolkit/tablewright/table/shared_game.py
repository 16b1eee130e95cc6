"""One game in progress, which every page that shows it shares."""

import secrets
import time
from threading import Lock

from tablewright.source.findings import InputError, UsageError
from tablewright.table.recorder import Recorder
from tablewright.table.session import Session
from tablewright.table.snapshots import Snapshot

# After this, the page is drawn and asks for more, so that a slow bot is seen to be at work.
_BOT_SECONDS = 0.4


class SharedGame:
    """Hold `lock` while using it."""

    def __init__(self, recorder: Recorder | None = None) -> None:
        #: With one, players can leave notes.
        self.recorder = recorder
        self.lock = Lock()
        self.session: Session | None = None
        self._id = secrets.token_hex(4)
        self._failures: dict[str, UsageError | InputError] = {}

    @property
    def stamp(self) -> str:
        """It changes with the game, so that a click on an outdated page does nothing."""
        return f"{self._id}{self.session.revision if self.session else 0}"

    @property
    def failure(self) -> UsageError | InputError | None:
        """Why the last thing asked for was not done. It lasts until the game changes."""
        return self._failures.get(self.stamp)

    def fail(self, error: UsageError | InputError) -> None:
        self._failures = {self.stamp: error}

    def begin(self, start: Snapshot) -> None:
        if self.session:
            self.session.begin(start)
        else:
            self.session = Session(start, self.recorder)
        if start.people:
            move_bots(self.session)


def move_bots(session: Session) -> None:
    """With nobody to wait for they make one choice, to be watched."""
    is_watched, deadline = not session.now.people, time.monotonic() + _BOT_SECONDS
    while session.now.bot_to_move:
        session.move_bot(is_watched=is_watched)
        if is_watched or time.monotonic() > deadline:
            break
