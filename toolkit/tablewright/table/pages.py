"""The table's pages: a request is acted on, and answered with only what its viewer can see."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import jinja2
from jinja2.runtime import Macro

from tablewright.source import limits
from tablewright.source.findings import InputError, UsageError
from tablewright.source.pages import page_templates
from tablewright.table.notes import Subjects, subjects_in
from tablewright.table.play_maps import share_of
from tablewright.table.playable import Pictures, Playable
from tablewright.table.scene import scene_of
from tablewright.table.session import Session
from tablewright.table.set_up import set_up_for
from tablewright.table.setting_up import answers_for, bots_in, snapshot_for
from tablewright.table.shared_game import SharedGame, move_bots
from tablewright.table.snapshots import BOT_NAMES, Snapshot
from tablewright.table.views import ending_in_words, partners_in_words
from tablewright.text.markup import blocks_of, runs_of

_ADVISER = "greedy"
_MOST_DRAWINGS_KEPT, _MOST_CHARACTERS_KEPT = 20_000, 10_000_000

#: Gives what a macro draws for a value. A third argument is a key that holds all it depends on.
Drawing = Callable[..., str]


class Request(NamedTuple):
    #: What follows `/play/` in the address: `start`, one of `MOVES`, or nothing, to look.
    action: str = ""
    #: Those of the form, or of the query.
    fields: Mapping[str, str] = {}
    #: Whose own screen asks, with 0 for an onlooker's. None is a screen that is handed round.
    #: Screens of one's own need a game that `is_open`, with no hand-over, and `is_apart`.
    seat: int | None = None


class Page(NamedTuple):
    template: str
    values: Mapping[str, Any]
    #: Whether it is the set-up form again, since its answers could not be followed.
    is_refusal: bool = False

    def html(self, *folders: str, **values: Any) -> str:
        """Templates in `folders`, such as another `base.html`, come before the table's own.

        One of those can extend `table/base.html`.
        """
        return templates(*folders).get_template(self.template).render({**self.values, **values})


class TablePages(NamedTuple):
    """Hold the lock of `shared` while using it."""

    shared: SharedGame
    playable: Playable
    pictures: Pictures
    #: The game that the answers to the set-up form ask for.
    opener: Callable[[Playable, Mapping[str, str]], Snapshot] = snapshot_for

    def answer(self, request: Request) -> Page:
        return self.act(request) or self.look(request)

    def act(self, request: Request) -> Page | None:
        """It gives a page only for a game that could not be set up.

        A move that was made on an outdated page, or is not the viewer's to make, does nothing.
        """
        shared, (action, fields, seat) = self.shared, request
        if action == "start" and seat is None:
            return self._start(fields)
        session = shared.session
        if session and fields.get("stamp") == shared.stamp and _is_allowed(request, session):
            try:
                MOVES[action](session, fields)
            except (UsageError, InputError) as error:
                shared.fail(error)
        return None

    def look(self, request: Request) -> Page:
        session, seat = self.shared.session, request.seat
        if session:
            session.follow(self.playable)
        is_new = not request.action and {"new", "paragraph", "scenario"} & set(request.fields)
        if seat is None and (is_new or not session):
            # A form that is being filled in has all its answers already.
            is_fresh = "players" not in request.fields
            seating = answers_for(session.now) if session and is_fresh else {}
            return self._set_up({**seating, **request.fields}, None)
        if session is None:
            raise UsageError("This game has not begun.")
        session = session if seat is None else session.seen_from(seat)
        # A fault may name what the seat that met it holds.
        failure = self.shared.failure if seat in (None, session.now.seat_to_move) else None
        try:
            scene = scene_of(session)
        except InputError as error:
            scene, failure = None, error
        subjects = subjects_in(scene) if scene and self.shared.recorder else Subjects({}, {})
        session.recorder.saw(subjects.cards)
        values = {
            "subjects": subjects,
            "session": session,
            "stamp": self.shared.stamp,
            "scene": scene,
            "failure": failure,
            "misfit": session.misfit,
            "is_shared": seat is None,
        }
        return Page("play/game.html", self._values() | values)

    def _start(self, answers: Mapping[str, str]) -> Page | None:
        before = self.shared.stamp
        try:
            self.shared.begin(self.opener(self.playable, answers))
        except (UsageError, InputError) as error:
            if self.shared.stamp == before:
                return self._set_up(answers, error)
            self.shared.fail(error)
        return None

    def _set_up(self, answers: Mapping[str, str], failure: Exception | None) -> Page:
        form = set_up_for(self.playable.program, answers.get("scenario"), answers.get("players"))
        values = {
            "form": form,
            "answers": answers,
            "failure": failure,
            "has_game": self.shared.session is not None,
        }
        return Page("play/set_up.html", self._values() | values, failure is not None)

    def _values(self) -> dict[str, Any]:
        return {
            "playable": self.playable,
            "pictures": self.pictures,
            "title": self.playable.program.title,
            "language": self.playable.language,
            "say": self.playable.program.phrase,
            "bots": BOT_NAMES,
            "recorder": self.shared.recorder,
            "save_name": "game.json",
            # Only an author is shown ids, files and ways to try things out.
            "is_author": False,
        }


def _is_allowed(request: Request, session: Session) -> bool:
    """A screen of one's own makes its seat's choices, and no more."""
    if request.seat is None:
        return request.action in MOVES
    is_asked = request.seat > 0 and request.seat == session.now.seat_to_move
    return request.action == "choose" and is_asked and not session.awaited


def _choose(session: Session, fields: Mapping[str, str]) -> None:
    if session.can_choose:
        written = fields.get("option", "")
        number = int(written) if written.isdecimal() and len(written) < 10 else -1
        session.choose(session.now.game.suggest(_ADVISER) if written == "auto" else number)
        move_bots(session)


def _reseat(session: Session, fields: Mapping[str, str]) -> None:
    session.reseat(replace(session.now.options, bots=bots_in(fields), is_open="open" in fields))


MOVES: Mapping[str, Callable[[Session, Mapping[str, str]], None]] = {
    "choose": _choose,
    "undo": lambda session, fields: session.undo(),
    "bots": lambda session, fields: move_bots(session),
    "hand-over": lambda session, fields: session.hand_over(),
    "seats": _reseat,
}


@cache
def templates(*folders: str) -> jinja2.Environment:
    environment = page_templates(*folders, "table", ".")
    environment.auto_reload = False
    environment.filters.update(headed=_headed)
    environment.globals.update(
        blocks_of=blocks_of,
        drawn=lambda macro, value, key=None: macro(value),
        limits=limits,
        share_of=share_of,
        runs_of=runs_of,
        ending_in_words=ending_in_words,
        partners_in_words=partners_in_words,
    )
    return environment


def drawing_once() -> Drawing:
    """A `drawn` for a table whose pictures never change. Most of a page is as on the last."""
    kept: dict[Hashable, str] = {}
    characters = 0

    def drawn(macro: Macro, value: Any, key: Hashable = None) -> str:
        nonlocal characters
        key = macro.name, value if key is None else key
        if (html := kept.get(key)) is None:
            if len(kept) >= _MOST_DRAWINGS_KEPT or characters >= _MOST_CHARACTERS_KEPT:
                kept.clear()
                characters = 0
            html = kept[key] = macro(value)
            characters += len(html)
        return html

    return drawn


def _headed(name: str) -> str:
    return name[:1].upper() + name[1:]
