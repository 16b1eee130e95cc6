"""A group's way through the book, with their statuses, on the same engine as any game."""

import json
from collections import deque
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from tablewright.engine import machine
from tablewright.engine.fields import change_variable
from tablewright.engine.game import Game
from tablewright.engine.saves.document import SavedGame, read_save_text, save_as_text
from tablewright.engine.stack import enter
from tablewright.engine.state import LogEntry, Settings, State
from tablewright.program.companion import KEY, VALUE, WATCHING, Companion, Line, Link, Role, slot
from tablewright.program.reaching import reached_from
from tablewright.source.findings import UsageError
from tablewright.text.markup import blocks_of

_SETTINGS = Settings(ask_chance=True)
_MOST_UNDONE = 500


class Reading:
    """A step that raises leaves it as it was."""

    def __init__(self, companion: Companion) -> None:
        self.companion = companion
        self._game, self._earlier = self._fresh(), deque[Game](maxlen=_MOST_UNDONE)
        #: Whether a new edition has made it go back, or leave something out.
        self.is_adapted = False
        #: The verses that the last step came to.
        self.just_read: tuple[str, ...] = ()

    def _fresh(self) -> Game:
        return Game(self.companion.program, opening=(), settings=_SETTINGS)

    @property
    def statuses(self) -> Mapping[str, Any]:
        return self._game.state.variables

    @property
    def watched(self) -> Collection[str]:
        """The `when` entries that have been read."""
        return self._game.state.watched

    @property
    def ending(self) -> str | None:
        return self._game.result.ending if self._game.result else None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def lines(self) -> list[Line]:
        """What there has been to read since the last way on was taken."""
        return [self._line(entry.text, "kept") for entry in self._game.entries()]

    def verses(self, since: LogEntry | None = None) -> dict[str, Line]:
        """The headings among those lines, by paragraph."""
        keys = (entry.text for entry in self._game.entries(since))
        lines = ((key[len(KEY) :].partition(" ")[0], self._line(key, "kept")) for key in keys)
        return {id_: line for id_, line in lines if line.role == "heading"}

    def question(self) -> Line | None:
        return self._line(self._game.prompt(), "way") if self._game.pending else None

    def options(self) -> list[Line]:
        return [self._line(option.label, "option") for option in self._game.options()]

    def _line(self, text: str, role: Role) -> Line:
        """The engine has words of its own for a roll, and for a `logged` number."""
        if text.startswith(KEY):
            key, *values = text.split(VALUE)
            line = self.companion.lines.get(key, Line(role, ()))
            slots = str.maketrans({slot(n): one.replace("_", " ") for n, one in enumerate(values)})
            return line._replace(text=_filled(line.text, slots)) if values else line
        return Line(role, blocks_of(text))

    def allows(self, verse: str) -> bool:
        """Whether some way leads to it that the statuses do not shut."""
        open_links = {
            id_: [link.target for link in links if self._is_open(link)]
            for id_, links in self.companion.links.items()
        }
        return verse in reached_from([""], open_links)

    def _is_open(self, link: Link) -> bool:
        state = self._game.state
        if link.gate and not state.evaluate(link.gate):
            return False
        return state.runtime.payable[link.cost](state, {"you": state.players[0], "this": ""})

    def turn_to(self, verse: str) -> None:
        """It answers a puzzle, or else is read before whatever was being read goes on."""
        targets = [option.target for option in self.options()]
        if verse in targets:
            self.choose(targets.index(verse))
            return
        if not self.allows(verse):
            raise UsageError(self.companion.program.phrase("companion_shut"))
        with self._step() as state:
            if state.pending:
                self._withdraw_question(state)
            else:
                state.log = state.result = None
            enter(state, verse, state.players[0], "")

    def choose(self, option: int, marks: Mapping[str, Any] | None = None) -> None:
        question = self.question()
        with self._step() as state:
            assert state.pending
            assert question
            self._set(state, marks or {})
            state.answer, state.pending = state.pending.answers[option], None
            if question.role == "way":
                state.log = None

    def mark(self, marks: Mapping[str, Any], watched: Collection[str]) -> None:
        """Correct statuses by hand. What they bring on is read, and the choices follow them."""
        with self._step() as state:
            self._set(state, marks)
            state.watched, state.result = tuple(watched), None
            if state.pending:
                self._withdraw_question(state)
            else:
                state.log = None
            enter(state, WATCHING, state.players[0], "")

    def close(self) -> None:
        with self._step() as state:
            state.stack.clear()
            state.pending = state.log = state.result = None

    def begin_again(self) -> None:
        self._earlier.append(self._game)
        self._game = self._fresh()

    def undo(self) -> None:
        if self._earlier:
            self._game = self._earlier.pop()

    def _withdraw_question(self, state: State) -> None:
        question, frame = self.question(), state.stack[-1]
        state.withdraw_question()
        if question and question.again:
            frame.next = frame.routine.starts[question.again]

    def _set(self, state: State, marks: Mapping[str, Any]) -> None:
        # Twice, since one number may be the limit of another.
        for id_, value in (*marks.items(), *marks.items()):
            change_variable(state, id_, "set", value)
        if any(state.variables[id_] != value for id_, value in marks.items()):
            id_ = next(id_ for id_, value in marks.items() if state.variables[id_] != value)
            name = self.companion.statuses[id_].name
            raise UsageError(state.program.phrase("companion_cannot_be", name=name))

    @contextmanager
    def _step(self) -> Iterator[State]:
        game = self._game.clone()
        yield game.state
        machine.run(game.state)
        if not game.pending:
            game.state.checkpoint = None
        self._earlier.append(self._game)
        self._game, self.is_adapted = game, False
        self.just_read = tuple(self.verses(since=self._earlier[-1].state.log))

    def kept(self) -> str:
        save = save_as_text(SavedGame(self._game.state, 0, 0))
        return json.dumps({"shape": self.companion.shape, "save": save})

    def load(self, text: str) -> None:
        """Like `resume`, but it can be undone."""
        earlier = [*self._earlier, self._game]
        self.resume(text)
        self._earlier.extend(earlier)

    def resume(self, text: str) -> None:
        """Go on from what `kept` gave, in any language. InputError if this edition cannot."""
        try:
            kept = json.loads(text)
            shape, save = kept["shape"], str(kept["save"])
        except (ValueError, LookupError, TypeError, RecursionError):
            shape, save = "", ""
        saved = read_save_text(save, self.companion.program, _SETTINGS)
        self._game, self.is_adapted = Game.from_state(saved.state), bool(saved.notes)
        self._earlier.clear()
        if shape != self.companion.shape:
            self._forget_other_verses(saved.state)

    def _forget_other_verses(self, state: State) -> None:
        """Their keys may now be those of lines that the statuses forbid."""
        current = state.stack[-1].routine.key.removeprefix("journal.") if state.stack else ""
        entries, state.log = self._game.entries(), None
        own = [entry for entry in entries if entry.text.startswith(f"{KEY}{current} ")]
        headings = (n for n, entry in enumerate(own) if entry.text.endswith(" 0"))
        for entry in own[max(headings, default=0) :]:
            state.log = entry._replace(previous=state.log)


def _filled(part: Any, slots: Mapping[int, str]) -> Any:
    if isinstance(part, dict):
        return {key: _filled(item, slots) for key, item in part.items()}
    if isinstance(part, list):
        return [_filled(item, slots) for item in part]
    return part.translate(slots) if isinstance(part, str) else part
