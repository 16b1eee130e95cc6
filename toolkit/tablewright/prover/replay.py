"""Plays a trail on the engine, which has the last word on whether a fault is real.

The journal is played choice by choice. What the rules would have to bring about between two
readings is taken for granted: the paragraph is simply read, and a player is given the numbers
that the next step needs.
"""

from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

from tablewright.engine import machine
from tablewright.engine.faults import RuleError, RuleFault
from tablewright.engine.fields import change_variable
from tablewright.engine.game import Game
from tablewright.engine.stack import begin_scenario, call_with, push
from tablewright.engine.state import Observer, Settings, State
from tablewright.program import ops, types
from tablewright.prover.assumptions import Tests, answers_for, grant
from tablewright.prover.model import Answer, Edge, Trail
from tablewright.prover.modelling.building import StoryModel
from tablewright.source.findings import Location, Play

_MOST_QUESTIONS, _MOST_BEYOND = 500, 100


class _ArrivedError(Exception):
    """Stops the engine as it enters a play's last paragraph."""


class Replay(Observer):
    def __init__(self, story: StoryModel, trail: Trail, *, to_play_on: bool = False) -> None:
        """With `to_play_on`, the game runs on to its next question, and keeps its log."""
        self._story, self._to_play_on = story, to_play_on
        program, entries, edges = story.program, story.model.entries, trail.edges()
        self._expected = deque(entries[edge.target] for edge in edges if edge.target in entries)
        self._stands = trail.point in entries
        self._stops = trail.point in entries and not to_play_on
        self._ways: dict[str, deque[Edge]] = {}
        self._tests: deque[Tests] = deque()
        self._answers: deque[bool] = deque()
        for edge in edges:
            if edge.cue and edge.cue[0] == "if" and self._tests:
                self._tests[-1].append(edge.cue[1:])
            if edge.target in entries:
                self._tests.append([])
            if at := edge.took[0] if edge.took else edge.stuck:
                self._ways.setdefault(at, deque()).append(edge)
        self._has_turns = any(effect.checkpoint for effect in program.effects.values())
        #: The numbers that players were given, in words.
        self.granted: list[str] = []
        self.choices = self._beyond = 0
        #: The option taken each time, or None once anything has been taken for granted.
        self._taken: list[int] | None = []
        assert edges[0].cue is not None
        self._scenario = [e.cue[1] for e in edges if e.cue and e.cue[0] in ("start", "next")][-1]
        settings = Settings(
            to_play_on, ask_chance=True, ask_encounters=True, observer=self, tell_changes=to_play_on
        )
        self._opening = edges[0].cue[1]
        self.game = Game(program, edges[0].cue[1], opening=(), settings=settings)
        self.state: State = self.game.state
        self.state.result = None
        with suppress(_ArrivedError, RuleFault, RuleError):
            begin_scenario(self.state)
            machine.run(self.state)
            step = story.model.opening()
            for edge in edges:
                self._follow(step := step.then(edge), edge)
            self._answer_until(
                lambda: self.has_arrived and (self._stands or self._is_story_question())
            )

    @property
    def has_arrived(self) -> bool:
        return not self._expected

    @property
    def play(self) -> Play | None:
        """The same game, if nothing had to be taken for granted."""
        if self._taken is None or self.granted or not self.has_arrived:
            return None
        players = self.state.program.scenarios[self._opening].players.low
        return Play(self._opening, players, 0, True, tuple(self._taken))

    def entered(self, paragraph: str) -> None:
        if self._expected and self._expected[0] == paragraph:
            self._expected.popleft()
            if self._stops and not self._expected:
                raise _ArrivedError
            written, ways = self.state.program.paragraphs[paragraph], self._ways.get(paragraph)
            edge = ways.popleft() if ways else None
            way = None if edge is None else edge.took[1] if edge.took else 0
            self._answers = deque(
                answers_for(self.state, written, way, self._tests.popleft()).values()
            )
            if edge and way is not None and edge.assumes is not None:
                self.granted += grant(self.state, written, way)
        elif not self._expected and not self._to_play_on:
            # A lost game may go round for ever without asking anything.
            self._beyond += 1
            if self._beyond > _MOST_BEYOND:
                raise _ArrivedError

    def is_stuck_at(self, paragraph: str) -> bool:
        result = self.state.result
        is_stuck = result is not None and result.ending == "stuck"
        return self.has_arrived and is_stuck and self.state.paragraph == paragraph

    def agrees(self, trail: Trail, about: Collection[int]) -> bool:
        """Whether the game goes on, with these variables as the trail leaves them."""
        story, state = self._story, self.state
        for index in story.tested.intersection(about):
            key, value = story.model.variables[index].key, trail.values[index]
            if key[0] == "box" and (key[2] in state.variables[key[1]]) != value:
                return False
            if key[0] == "state" and key[1] not in story.loosened:
                real, words = state.variables[key[1]], story.translator.variables.words
                if (words.get(real) if isinstance(real, str) else real) != value:
                    return False
            if key[0] == "named" and not value and self._has_happened(key):
                return False
        is_over = state.result is not None or state.scenario != self._scenario
        return self.has_arrived and not is_over

    def _has_happened(self, token: tuple[Any, ...]) -> bool:
        """Whether a card lies in a zone that it can come to only after this."""
        store, card = self._story.flow.store, token[1]
        for copy in range(1, self.state.program.cards[card].copies + 1):
            zone = self.state.rows[f"{card}#{copy}"].get("@zone", "").partition("/")[0]
            if token in store.stored.get(f"/{zone}", {}).get(card, ()):
                return True
        return False

    def _follow(self, trail: Trail, edge: Edge) -> None:
        if edge.answer:
            self._answer(edge, edge.answer)
        elif edge.cue and edge.cue[0] in ("read", "run", "set"):
            # Within a reading, the engine does for itself whatever the rules do.
            if edge.source in self._story.model.chance:
                return
            self._answer_until(self._is_at_rest)
            self._bring_about(trail, edge, edge.cue)

    def _bring_about(self, trail: Trail, edge: Edge, cue: tuple[Any, ...]) -> None:
        state = self.state
        if state.pending is None:
            return
        # The question that was open is put again afterwards.
        state.withdraw_question()
        self._taken = None
        you = state.stack[-1].names["you"]
        if cue[0] == "read":
            push(state, f"journal.{cue[1]}", {"you": you, "this": ""}, False)
        elif cue[0] == "run":
            self._run(cue[1], f"{cue[2]}#1", you)
        for index, _ in edge.updates:
            self._impose(self._story.model.variables[index].key, trail.values[index])
        machine.run(state)

    def _run(self, script: str, card: str, you: str) -> None:
        """By way of the effect that usually runs it, if that can be, so that it tidies up."""
        state, effect = self.state, self._story.flow.runners.get(script)
        if effect and effect.needs and card in state.rows:
            name, taken = next(iter(effect.takes.items()))
            fits = isinstance(taken.type, types.Thing) and self._story.flow.store.is_a(
                card.partition("#")[0], taken.type
            )
            if fits and state.evaluate(effect.needs, {"you": you, "this": card, name: card}):
                call_with(state, state.stack[-1], effect.id, card)
                return
        push(state, script, {"you": you, "this": card}, False)

    def _impose(self, key: tuple[Any, ...], value: int) -> None:
        if key[0] == "box":
            change_variable(self.state, key[1], "mark" if value else "unmark", (key[2],))
        elif key[0] == "state":
            type_ = self.state.program.state[key[1]].type
            words = dict(enumerate(self._story.translator.variables.words))
            real = bool(value) if type_ == types.FLAG else words.get(value, "?")
            change_variable(self.state, key[1], "set", value if type_ == types.NUMBER else real)

    def _answer(self, edge: Edge, answer: Answer) -> None:
        state = self.state

        def is_asked() -> bool:
            frame = state.stack[-1]
            if frame.routine.places[frame.next - 1] != answer.asked:
                return False
            assert state.pending is not None
            is_draw = "#" in str(state.pending.answers[0])
            return is_draw == ("#" in str(answer.value))

        def is_past() -> bool:
            # The engine puts no question that has one answer, so may be at a later draw already.
            is_later = self._asking_way() not in (None, answer.asked) or self._is_story_question()
            return self._is_at_rest() or (is_later and not self._is_foreign())

        self._answer_until(lambda: is_asked() or is_past())
        if state.pending and is_asked():
            value = self._face(answer.value) if isinstance(answer.value, range) else answer.value
            is_outcome = edge.assumes and isinstance(value, str)
            if value in state.pending.answers or is_outcome or (self._to_play_on and edge.assumes):
                self._give(value)

    def _face(self, totals: range) -> int:
        state = self.state
        way = self.state.program.paragraphs[state.paragraph].way[0]
        assert isinstance(way, ops.Roll)
        plus = state.evaluate(way.plus, state.stack[-1].names) if way.plus else 0
        return max(way.totals[0], min(totals.start - plus, way.totals[-1]))

    def _give(self, value: Any) -> None:
        answers = self.state.pending.answers if self.state.pending else ()
        if self._taken is not None and value in answers:
            self._taken.append(answers.index(value))
        else:
            self._taken = None
        self.state.answer, self.state.pending = value, None
        self.choices += 1
        machine.run(self.state)

    def _answer_until(self, is_done: Callable[[], bool]) -> None:
        """Take the plainest answer to each question that the trail does not speak of."""
        for _ in range(_MOST_QUESTIONS):
            if self.state.pending is None or is_done() or self._is_at_rest():
                return
            answers = self.state.pending.answers
            if self._answers and answers[0] is True:
                self._give(self._answers.popleft())
            else:
                self._give(None if None in answers else answers[0])

    def _asking_way(self) -> Location | None:
        """Where the paragraph is written whose way on is asking, if one is."""
        frame = self.state.stack[-1]
        paragraph = self.state.program.paragraphs.get(frame.routine.key.removeprefix("journal."))
        is_own = paragraph and frame.routine.places[frame.next - 1] == paragraph.where
        return paragraph.where if paragraph and is_own else None

    def _is_story_question(self) -> bool:
        pending = self.state.pending
        return bool(pending and self._asking_way() and "#" not in str(pending.answers[0]))

    def _is_foreign(self) -> bool:
        """Whether the open paragraph is one that the rules read, and the trail does not."""
        return self.state.paragraph not in self._ways

    def _is_at_rest(self) -> bool:
        """Whether the game is set up, and no paragraph or card is part way through."""
        keys = [frame.routine.key.partition(".") for frame in self.state.stack]
        if any(section in ("journal", "cards") for section, _, _ in keys):
            return False
        effects = self.state.program.effects
        return not self._has_turns or any(
            section == "effects" and effects[id_].checkpoint for section, _, id_ in keys
        )
