"""Puts a choice to a seat, to chance, or to the rules that play a scripted seat.

Asking changes nothing else, so a loaded game can simply ask again. The outcome is left in
`state.answer`, where None is the answer that declines.
"""

from typing import Any

from tablewright.engine.chance import below, outcome
from tablewright.engine.faults import RuleError
from tablewright.engine.state import Move, Names, Option, Pending, State
from tablewright.engine.visibility import Reader, sees
from tablewright.program import ops
from tablewright.program.routines import Action
from tablewright.program.secrets import hangs_on_hidden_cards, reads_hidden_cards
from tablewright.program.speech import Question
from tablewright.program.tree import Expression

# A NamedTuple's own way of being made takes twice as long.
_new = tuple.__new__


class _Bluff(tuple[Any]):
    """Known by its type, since a real choice may have the same one answer."""


class Asking:
    """A choice among plain values or things. Subclasses word other kinds of choice."""

    #: The phrase and the id by which the answer None is offered.
    declining = "play_none", "pass"
    sealed: ops.Choose | None = None

    def __init__(self, question: Question, prefer: Expression | None = None) -> None:
        self.question, self._prefer = question, prefer
        #: Whether `score` tells one answer from another.
        self.has_scores = prefer is not None

    def __eq__(self, other: object) -> bool:
        """A routine is compiled once to be called and once to be resumed, each with its askers."""
        return isinstance(other, Asking) and other.question is self.question

    def __hash__(self) -> int:
        return id(self.question)

    def ask(self, state: State, names: Names, player: str, answers: tuple[Any, ...]) -> bool:
        """Whether play must wait for the answer."""
        row = state.rows[player]
        if "@seat" not in row:
            raise RuleError("There is nobody to make this choice.", "Name a player under `by`.")
        if not row.get("@scripted"):
            state.pending = _new(Pending, (row["@seat"], answers, self))
            return True
        if self.has_scores:
            state.answer = max(answers, key=lambda a: a is not None and self.score(state, names, a))
        else:
            state.answer = answers[0]
        return False

    def ask_chance(self, state: State, answers: tuple[Any, ...]) -> bool:
        if state.settings.ask_chance and not state.dice and len(answers) > 1:
            state.pending = Pending(0, tuple(dict.fromkeys(answers)), self)
            return True
        state.answer = (
            outcome(state, answers) if state.dice else answers[below(state, len(answers))]
        )
        if observer := state.settings.observer:
            observer.drew(state, answers)
        return False

    def stop_at(self, state: State, player: str, answer: Any) -> bool:
        """Whether play must wait for a player who has only this answer: a bluff."""
        seat = state.rows[player].get("@seat", 0)
        if seat not in state.settings.bluffing or not _holds_secrets(state, seat):
            return False
        state.pending = Pending(seat, _Bluff([answer]), self)
        return True

    def chosen(self, names: Names) -> tuple[Any, ...]:
        """The answers so far, where several are chosen."""
        return ()

    def score(self, state: State, names: Names, answer: Any) -> int:
        return state.evaluate(self._prefer, names)(answer) if self._prefer else 0

    def prompt(self, state: State, names: Names, seat: int) -> str:
        question, reader = self.question, Reader(state, seat)
        if question.ask:
            return reader.render(question.ask, names)
        if question.names_card and names["this"]:
            return f"{reader.shown(names['this'])}. {question.prompt()}"
        return question.prompt()

    def describe(self, state: State, names: Names, seat: int, answer: Any) -> Option:
        if answer is None:
            return Option(state.program.phrase(self.declining[0]), self.declining[1])
        return self.option(state, names, seat, answer)

    def option(self, state: State, names: Names, seat: int, answer: Any) -> Option:
        reader, text = Reader(state, seat), self.question.text
        label = reader.render(text, names | {"it": answer}) if text else _label(reader, answer)
        return Option(label, None, _visible(state, seat, (answer,)))


class Choosing(Asking):
    def __init__(self, op: ops.Choose) -> None:
        super().__init__(op.question, op.prefer)
        self.sealed, self._candidates = op if op.seal else None, op.candidates

    def bluff(self, state: State, player: str, only: Any) -> bool:
        """Whether play must wait, since to go on would tell that nothing else could be chosen."""
        if isinstance(only, str) and only in state.rows and not sees(state, 0, only):
            would_tell = len(state.contents[state.rows[only]["@zone"]]) > 1
            would_tell &= sees(state, state.rows[player].get("@seat", 0), only)
        else:
            would_tell = reads_hidden_cards(state.program, [self._candidates])
        return would_tell and self.stop_at(state, player, only)


class Skippable(Asking):
    """A question that is not put when it has no option, unless that would give a hand away."""

    def __init__(self, op: ops.Offer | ops.Decide) -> None:
        super().__init__(op.question)
        self._skippable, self.has_scores = op, True

    def bluff(self, state: State, player: str) -> bool:
        """Whether play must wait for a player who can only decline."""
        would_tell = hangs_on_hidden_cards(state.program, self._skippable)
        return would_tell and self.stop_at(state, player, None)


def is_bluff(state: State) -> bool:
    return state.pending is not None and type(state.pending.answers) is _Bluff


def _holds_secrets(state: State, seat: int) -> bool:
    held = (thing for things in state.contents.values() for thing in things)
    return any(sees(state, seat, thing) and not sees(state, 0, thing) for thing in held)


class Deciding(Skippable):
    declining = "play_no", "no"

    def __init__(self, op: ops.Decide) -> None:
        super().__init__(op)
        self._op = op

    def score(self, state: State, names: Names, answer: int) -> int:
        prefer = self._op.options[answer].prefer
        return state.evaluate(prefer, names) if prefer else 0

    def option(self, state: State, names: Names, seat: int, answer: int) -> Option:
        option = self._op.options[answer]
        label = Reader(state, seat).render(option.text, names) if option.text else option.words()
        return Option(label, "yes" if self._op.optional else option.id)


class Offering(Skippable):
    def __init__(self, op: ops.Offer) -> None:
        super().__init__(op)
        self._pass_label = op.pass_label
        self._channels = [f"menu:{menu}" for menu in op.menus]
        self._declining = () if op.pass_label is None else (None,)

    def offer(self, state: State, names: Names, player: str) -> bool:
        rows, live, actions = state.rows, state.live, state.runtime.actions
        moves: list[Move] = []
        for channel in self._channels:
            for key, card in live.get(channel, ()):
                if not card or (rows[card].get("@owner") or player) == player:
                    actions[key](state, player, card, moves)
        if moves:
            return self.ask(state, names, player, (*moves, *self._declining))
        state.answer = None
        return self.bluff(state, player) if state.settings.bluffing else False

    def score(self, state: State, names: Names, answer: Move) -> int:
        action, by = _action(state, answer), self.question.by
        if action.prefer is None:
            return 0
        player = state.evaluate(by, names) if by else names["you"]
        return state.evaluate(action.prefer, _names_for(action, player, answer))  # type: ignore[no-any-return]

    def describe(self, state: State, names: Names, seat: int, answer: Move | None) -> Option:
        if answer is None:
            return Option(self._pass_label or state.program.phrase("play_done"), "pass")
        (_, card, targets), action, reader = answer, _action(state, answer), Reader(state, seat)
        if action.text:
            label = reader.render(action.text, _names_for(action, f"@{seat}", answer))
        else:
            label = f"{reader.name_of(card)}: {action.words()}" if card else action.name()
            label += f" ({reader.name_of(targets)})" if targets else ""
        return Option(
            label, action.id, _visible(state, seat, (card, *targets) if card else targets)
        )


def take_action(state: State, player: str, move: Move, holding: bool) -> object:
    """Gives PARKED if it has not finished."""
    key, card, targets = move
    if state.settings.observer:
        state.settings.observer.acted(state, _names_for(_action(state, move), player, move))
    return state.runtime.takers[key](state, holding, player, card, *targets)


def _action(state: State, move: Move) -> Action:
    action = state.program.abilities[move[0]]
    assert isinstance(action, Action)
    return action


def _names_for(action: Action, player: str, move: Move) -> Names:
    return {"you": player, "this": move[1], **dict(zip(action.targets, move[2], strict=True))}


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
        defined = state.program.terrain.get(terrain)
        return f"{name} ({defined.name if defined else terrain})"
    owner = rows[0].get("@owner", answer)
    if owner != answer and any(row.get("@owner") != owner for row in rows):
        return f"{name} ({reader.name_of(owner)})"
    return name


def _visible(state: State, seat: int, values: tuple[Any, ...]) -> tuple[Any, ...]:
    """The values, with none in place of each card that this seat cannot see."""
    return tuple(
        ""
        if isinstance(value, str) and value in state.rows and not sees(state, seat, value)
        else value
        for value in values
    )
