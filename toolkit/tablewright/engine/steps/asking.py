"""Puts a choice to a seat, to chance, or to the rules that play a scripted seat.

An instruction that asks changes nothing else, so a loaded game can simply run it again. The
instruction after it finds the outcome in `state.answer`. None is the answer that declines.
"""

from collections.abc import Callable
from typing import Any

from tablewright.engine.chance import outcome
from tablewright.engine.faults import Halt
from tablewright.engine.state import Frame, Names, Option, Pending, State
from tablewright.engine.steps.assembler import Assembler
from tablewright.engine.visibility import Reader, sees
from tablewright.language.step_tree import Question

Score = Callable[[State, Names, Any], int]


class Asking:
    """A choice among plain values or things. Subclasses word other kinds of choice."""

    def __init__(self, lay: Assembler, question: Question, prompt: str | None = None) -> None:
        self.question = question
        self.player = lay.player(question.by)
        self.score: Score | None = None
        #: How the answer None is offered.
        self.declining = Option(lay.say("play_none"), "pass")
        self.say = lay.say
        self._prompt = lay.say("play_choose") if prompt is None else prompt

    def ask(self, state: State, frame: Frame, answers: tuple[Any, ...]) -> None:
        if self.question.by_chance:
            if state.settings.ask_chance and not state.dice and len(answers) > 1:
                state.pending = Pending(0, tuple(dict.fromkeys(answers)), self)
            else:
                state.answer = outcome(state, answers)
            return
        row = state.rows[self.player(state, frame.names)]
        if "@seat" not in row:
            raise Halt("There is nobody to make this choice.", "Name a player under `by`.")
        if not row.get("@scripted"):
            state.pending = Pending(row["@seat"], answers, self)
        elif (score := self.score) is None:
            state.answer = answers[0]
        else:
            names = frame.names
            state.answer = max(answers, key=lambda a: 0 if a is None else score(state, names, a))

    def prompt(self, state: State, frame: Frame, seat: int) -> str:
        ask = self.question.ask
        return Reader(state, seat).render(ask, frame.names) if ask else self._prompt

    def describe(self, state: State, frame: Frame, seat: int, answer: Any) -> Option:
        return self.declining if answer is None else self.option(state, frame, seat, answer)

    def option(self, state: State, frame: Frame, seat: int, answer: Any) -> Option:
        reader, text = Reader(state, seat), self.question.text
        label = (
            reader.render(text, frame.names | {"it": answer}) if text else _label(reader, answer)
        )
        return Option(label, None, visible(state, seat, (answer,)))


def _label(reader: Reader, answer: Any) -> str:
    """A space comes with its terrain, and a card with its owner if the choice spans owners."""
    state, name = reader.state, reader.name_of(answer)
    answers = state.pending.answers if state.pending else ()
    rows = [
        state.rows[one] for one in (answer, *answers) if isinstance(one, str) and one in state.rows
    ]
    if not isinstance(answer, str) or answer not in state.rows:
        return name
    if terrain := rows[0].get("@terrain"):
        defined = state.program.pack.terrain.get(terrain)
        return f"{name} ({defined.name if defined else terrain})"
    owner = rows[0].get("@owner", answer)
    if owner != answer and any(row.get("@owner") != owner for row in rows):
        return f"{name} ({reader.name_of(owner)})"
    return name


def visible(state: State, seat: int, values: tuple[Any, ...]) -> tuple[Any, ...]:
    """The values, with none in place of each card that this seat cannot see."""
    return tuple(
        ""
        if isinstance(value, str) and value in state.rows and not sees(state, seat, value)
        else value
        for value in values
    )
