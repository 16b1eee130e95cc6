"""What paragraphs do besides their steps: showing text, asking the reader, dice and encounters."""

from typing import Any

from tablewright.engine import chance
from tablewright.engine.asking import Asking
from tablewright.engine.log import log_text
from tablewright.engine.stack import RESULT, call_with, push
from tablewright.engine.state import Frame, Names, Option, State
from tablewright.program import ops
from tablewright.program.routines import Paragraph
from tablewright.program.speech import Question
from tablewright.program.tree import Expression
from tablewright.program.types import OUTCOME


def arrive(state: State, paragraph: str) -> None:
    state.mark_checkpoint()
    state.paragraph = paragraph
    if observer := state.settings.observer:
        # An observer may stop play here, and then let it go on.
        state.stack[-1].next = 1
        observer.entered(paragraph)


def show(state: State, paragraph: Paragraph, names: Names) -> None:
    def say(shown: Expression) -> str:
        value = state.evaluate(shown, names)
        if isinstance(value, bool):
            return state.program.phrase("play_yes" if value else "play_no").lower()
        return str(value).replace("_", " ")

    parts = (
        part.text if not part.condition or state.evaluate(part.condition, names) else part.otherwise
        for part in (written.filled(say) for written in paragraph.text)
    )
    log_text(state, "story", "\n\n".join(filter(None, map(str.strip, parts))))


class _Prompted(Asking):
    def __init__(self, phrase: str) -> None:
        super().__init__(Question())
        self._phrase = phrase

    def prompt(self, state: State, names: Names, seat: int) -> str:
        return state.program.phrase(self._phrase)


DRAWING = _Prompted("play_card")


class YesOrNo(_Prompted):
    def prompt(self, state: State, names: Names, seat: int) -> str:
        program = state.program
        return program.phrase("play_holds", question=program.glossary.said(self._phrase))

    def option(self, state: State, names: Names, seat: int, answer: bool) -> Option:
        word = "yes" if answer else "no"
        return Option(state.program.phrase(f"play_{word}"), word, (answer,))


class StoryChoosing(Asking):
    def __init__(self, op: ops.Decide) -> None:
        super().__init__(op.question)
        self._options = op.options

    def option(self, state: State, names: Names, seat: int, answer: int) -> Option:
        """Its value is its number among all of the paragraph's choices, as written."""
        option = self._options[answer]
        cost = f" ({option.cost_words()})" if option.cost else ""
        return Option(option.words() + cost, option.id, (answer + 1,))

    def log_choice(self, state: State) -> None:
        if state.answer is not None:
            log_text(state, "choice", self._options[state.answer].words())


class Rolling(_Prompted):
    def __init__(self, op: ops.Roll) -> None:
        super().__init__("play_die" if op.dice == 1 else "play_dice")
        self._op = op

    def throw(self, state: State) -> bool:
        """Whether play must wait for real dice."""
        op = self._op
        if state.settings.ask_chance and not state.dice:
            return self.ask_chance(state, tuple(op.totals))
        faces = range(1, op.sides + 1)
        state.answer = sum([chance.outcome(state, faces) for _ in range(op.dice)])
        return False

    def total(self, state: State, bonus: int) -> int:
        rolled: int = state.answer
        if state.settings.keep_log:
            phrase = "play_rolled_plus" if bonus else "play_rolled"
            values: dict[str, Any] = {"number": rolled, "bonus": f"{bonus:+}"}
            log_text(state, "event", state.program.phrase(phrase, total=rolled + bonus, **values))
        return rolled + bonus


def _hand_on(state: State, met: str, you: str) -> str:
    """Who goes on after an encounter. They take over the paragraphs that `you` was reading."""
    by = state.program.kinds[state.rows[met].get("@kind", "card")].outcome_by
    successor: str = (by and state.evaluate(by, {"you": you, "this": met})) or you
    for frame in state.stack:
        if frame.routine.key.startswith("journal.") and frame.names["you"] == you:
            frame.names["you"] = successor
    return successor


class Meeting(Asking):
    """Plays out the encounter whose card is among the frame's names, under `card`."""

    def __init__(self, op: ops.Meet, card: str, outcome: str) -> None:
        super().__init__(Question())
        self._card, self._outcome = card, outcome
        self._possible = tuple(op.ways or OUTCOME.options)

    def begin(self, state: State, frame: Frame) -> bool:
        """Start its kind's effect, or ask how it ends. Whether play must wait for either."""
        names = frame.names
        met, you = names[self._card], names["you"]
        effect = state.program.kinds[state.rows[met].get("@kind", "card")].resolved_by
        names.pop(RESULT, None)
        if observer := state.settings.observer:
            observer.facing(state, met, you)
        if effect is None or state.settings.ask_encounters:
            return self.ask(state, names, you, self._possible)
        call_with(state, frame, effect, met)
        return True

    def conclude(self, state: State, frame: Frame) -> bool:
        """Whether the card has steps for the outcome, which are then started."""
        names = frame.names
        outcome = names[self._outcome] = names.pop(RESULT) if RESULT in names else state.answer
        row = state.rows[names[self._card]]
        if observer := state.settings.observer:
            observer.met(names[self._card], outcome)
        you = _hand_on(state, names[self._card], names["you"])
        if script := row.get(f"@{outcome}") or row.get(outcome):
            push(state, script[0], {"you": you, "this": script[1]}, frame.holding)
        return bool(script)

    def prompt(self, state: State, names: Names, seat: int) -> str:
        name = state.rows[names[self._card]].get("@name")
        return state.program.phrase("play_outcome", card=name or "")

    def option(self, state: State, names: Names, seat: int, answer: str) -> Option:
        return Option(state.program.phrase(f"play_{answer}"), answer, (answer,))
