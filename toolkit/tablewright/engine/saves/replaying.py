"""Plays a witness or a route through the journal, so that an author can go on from its end."""

from collections import defaultdict, deque
from dataclasses import replace
from pathlib import Path
from typing import Any

from tablewright.engine import machine
from tablewright.engine.game import Game
from tablewright.engine.saves.document import SavedGame
from tablewright.engine.saves.file import read_other_json, refusal
from tablewright.engine.state import Settings
from tablewright.program import ops
from tablewright.program.model import Program
from tablewright.program.routines import Paragraph

_MAKE_IT_AGAIN = "The pack may have changed since. Run `check` or `route` again."


def replay_file(path: Path, program: Program, settings: Settings) -> SavedGame | None:
    """None if the file holds no such play. Of several, the first is taken."""
    plays = _plays_in(read_other_json(path))
    if not plays:
        return None
    scenario, steps = plays[0]
    if scenario is not None and scenario not in program.scenarios:
        raise refusal(path, f"There is no scenario called '{scenario}'.", _MAKE_IT_AGAIN)
    taken: dict[str, deque[int | None]] = defaultdict(deque)
    for step in steps:
        if step["at"] not in program.paragraphs:
            raise refusal(path, f"There is no paragraph called '{step['at']}'.", _MAKE_IT_AGAIN)
        taken[step["at"]].append(step.get("took"))
    asking = replace(settings, ask_chance=True, ask_encounters=True)
    game, choices = Game(program, scenario, settings=asking), 0
    while game.pending and (turns := taken[at := _asking_paragraph(game)]) and turns[0] is not None:
        if game.pending.seat == 0 and isinstance(program.paragraphs[at].way[0], ops.Meet):
            game.choose(0)  # Which card a deck gives is not recorded.
            continue
        option = _option_for(game, program.paragraphs[at], took := turns.popleft())
        if option is None:
            raise refusal(path, f"This play cannot take way {took} out of '{at}'.", _MAKE_IT_AGAIN)
        game.choose(option)
        choices += 1
    notes = [f"This is the first of the file's {len(plays)} plays."] if len(plays) > 1 else []
    if game.pending and not _asking_paragraph(game):
        notes.append("The file does not say what to do here, so it is your choice.")
    _go_on_with(game, settings)
    return SavedGame(game.state, 0, choices, tuple(notes))


def _plays_in(content: Any) -> list[tuple[str | None, list[dict[str, Any]]]]:
    """Each scenario with its steps, from a finding, a route, or a report that lists either."""
    if isinstance(content, dict):
        content = content.get("findings") or content.get("routes") or [content]
    if not isinstance(content, list):
        return []
    found = [{"witness": content}] if _are_steps(content) else content
    return [
        (None if play.get("scenario") is None else str(play["scenario"]), steps)
        for play in found
        if isinstance(play, dict)
        and _are_steps(steps := play.get("witness") or play.get("steps", []))
    ]


def _are_steps(steps: Any) -> bool:
    if not isinstance(steps, list) or not steps:
        return False
    return all(isinstance(step, dict) and isinstance(step.get("at"), str) for step in steps)


def _asking_paragraph(game: Game) -> str:
    section, _, id_ = game.state.stack[-1].routine.key.partition(".")
    return id_ if section == "journal" else ""


def _option_for(game: Game, paragraph: Paragraph, took: object) -> int | None:
    """The option that leaves by that choice, band or outcome, counted from 1 as written."""
    state, way = game.state, paragraph.way[0]
    assert state.pending is not None
    numbers: list[int | None] = []
    for answer in state.pending.answers:
        match way:
            case ops.Roll(plus=plus, bands=bands) if isinstance(answer, int):
                bonus = state.evaluate(plus, state.stack[-1].names) if plus else 0
                holding = (n for n, (span, _) in enumerate(bands, 1) if span.holds(answer + bonus))
                numbers.append(next(holding, None))
            case ops.Meet(ways=outcomes) if outcomes and answer in outcomes:
                numbers.append(list(outcomes).index(answer) + 1)
            case _:
                numbers.append(answer + 1 if isinstance(answer, int) else None)
    return next((index for index, number in enumerate(numbers) if number == took), None)


def _go_on_with(game: Game, settings: Settings) -> None:
    """Ask the open question again, in case it is one that these settings leave to the game."""
    state = game.state
    state.settings = settings
    if state.checkpoint:
        state.checkpoint.settings = settings
    if state.pending:
        state.withdraw_question()
        machine.run(state)
