"""A game that starts at any paragraph or with other state, for trying a branch."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablewright.engine import machine
from tablewright.engine.fields import change_variable
from tablewright.engine.game import Game
from tablewright.engine.stack import begin_scenario, enter
from tablewright.engine.state import Settings, State
from tablewright.program.model import Program
from tablewright.program.types import FLAG, NUMBER, TEXT, Choice, Field, Parts, describe
from tablewright.source.findings import UsageError
from tablewright.source.scalars import read_flag
from tablewright.source.spelling import join_words, suggest

_MOST_SET_UP_CHOICES = 1_000


def start_trial(
    program: Program,
    seating: tuple[str | None, int | None, int],
    settings: Settings,
    paragraph: str | None,
    values: Mapping[str, object],
) -> Game:
    """`seating` is the scenario, the number of players and the seed."""
    game = Game(program, *seating, opening=(), settings=settings)
    scenario = program.scenarios.get(game.state.scenario)
    target = find_paragraph(program, paragraph) if paragraph is not None else None
    if scenario and target and scenario.start is None:
        under_way = Game(program, *seating, settings=replace(settings, ask_chance=False))
        if _reach_first_turn(under_way):
            return _interrupted(under_way, settings, target, values)
    if scenario and scenario.start is not None:
        target = target or scenario.start
        game.run(scenario.do)
        for _ in range(_MOST_SET_UP_CHOICES):
            if game.pending:
                _take_default(game)
    state = game.state
    state.stack.clear()
    state.pending = state.result = state.checkpoint = None
    for name, value in values.items():
        _set(state, name, value)
    if scenario:
        begin_scenario(state)
    elif target is None:
        raise UsageError(f"{program.title} has no scenario.", "Name a paragraph to start from.")
    if target:
        for frame in state.stack:
            # All that is left of the scenario is to end the game if the story comes back.
            frame.next = len(frame.routine.places) - 1
        enter(state, target, state.players[0], "")
    machine.run(state)
    return game


def _take_default(game: Game) -> None:
    """Decline if that is offered, as a menu of settings may never end otherwise."""
    answers = game.state.pending.answers if game.state.pending else ()
    game.choose(answers.index(None) if None in answers else 0)


def _reach_first_turn(game: Game) -> bool:
    """Play through the set-up of a game whose rules lead into its story."""
    state = game.state
    for _ in range(_MOST_SET_UP_CHOICES):
        if state.pending is None:
            break
        is_reading = any(frame.routine.key.startswith("journal.") for frame in state.stack)
        if state.checkpoint and not is_reading:
            return True
        _take_default(game)
    return False


def _interrupted(game: Game, settings: Settings, target: str, values: Mapping[str, object]) -> Game:
    """Read the paragraph now. The open choice is asked again when it comes back."""
    state = game.state
    assert state.pending is not None
    reader = state.players[max(state.pending.seat, 1) - 1]
    state.withdraw_question()
    state.settings, state.log = settings, None
    for name, value in values.items():
        _set(state, name, value)
    enter(state, target, reader, "")
    machine.run(state)
    return game


def find_paragraph(program: Program, name: str) -> str:
    if name in program.paragraphs:
        return name
    if start := program.sections.get(name):
        return start
    found = [id_ for id_ in program.paragraphs if id_.partition(".")[2] == name]
    if len(found) > 1:
        hint = f"Say which: {join_words(found[:8], 'or')}."
        raise UsageError(f"Several sections have a paragraph called '{name}'.", hint)
    if not found:
        known = (
            program.paragraphs if "." in name else [i.partition(".")[2] for i in program.paragraphs]
        )
        raise UsageError(f"There is no paragraph called '{name}'.", suggest(name, known))
    return found[0]


def _set(state: State, name: str, given: object) -> None:
    fields = state.program.state
    if name not in fields:
        raise UsageError(f"There is no state called '{name}'.", suggest(name, fields))
    text = ",".join(map(str, given)) if isinstance(given, list | tuple) else str(given).strip()
    value = _read(fields[name], text)
    change_variable(state, name, "set", value)
    if (bound := state.variables[name]) != value:
        hint = f"Its {'max' if value > bound else 'min'} is {bound}."
        raise UsageError(f"'{name}' cannot be {text}.", hint)


def _read(field: Field, text: str) -> Any:
    type_, hint = field.type, "Only numbers, flags, choices, parts and text can be set."
    if type_ == TEXT or (isinstance(type_, Choice) and text in type_.options):
        return text
    if type_ == FLAG and (flag := read_flag(text)) is not None:
        return flag
    if type_ == NUMBER and (number := _whole(text)) is not None:
        return number
    if isinstance(type_, Parts):
        parts = {_whole(word) or 0 for word in text.strip("[]").replace(",", " ").split()}
        if all(1 <= part <= type_.count for part in parts):
            return tuple(sorted(parts))
        hint = f"List the parts that are marked, from 1 to {type_.count}, with commas between."
    elif isinstance(type_, Choice) or type_ in (FLAG, NUMBER):
        hint = f"It is {describe(type_)}."
    raise UsageError(f"'{field.id}' cannot be '{text}'.", hint)


def _whole(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None
