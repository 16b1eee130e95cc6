"""Plays a witness or a route through the journal, so that an author can go on from its end."""

from collections import defaultdict, deque
from dataclasses import replace
from pathlib import Path
from typing import Any

from tablewright.engine import machine
from tablewright.engine.chance import MASK
from tablewright.engine.game import Game, IllegalChoice
from tablewright.engine.saves.document import SavedGame
from tablewright.engine.saves.file import read_other_json, refusal
from tablewright.engine.state import Settings
from tablewright.program import ops
from tablewright.program.model import Program
from tablewright.program.routines import Paragraph
from tablewright.source.findings import Play, UsageError

_MAKE_IT_AGAIN = "The pack may have changed since. Run `check` or `route` again."


def replay_file(path: Path, program: Program, settings: Settings) -> SavedGame | None:
    """None if the file holds no such play. Of several, the first is taken."""
    plays = _plays_in(read_other_json(path))
    if not plays:
        return None
    first, asking = plays[0], replace(settings, ask_chance=True, ask_encounters=True)
    notes = [f"This is the first of the file's {len(plays)} plays."] if len(plays) > 1 else []
    if first.get("play"):
        play = _checked(path, first["play"])
        game, seed, choices = _replayed(path, program, play, settings), play.seed, len(play.choices)
    else:
        (game, choices), seed = _stepped(path, program, first, asking), 0
        if game.pending and not _asking_paragraph(game):
            notes.append("The file does not say what to do here, so it is your choice.")
    _go_on_with(game, settings)
    return SavedGame(game.state, seed & MASK, choices, tuple(notes))


def _checked(path: Path, written: Any) -> Play:
    match written:
        case {
            "scenario": str(scenario),
            "players": int(players),
            "seed": int(seed),
            "story": bool(story),
            "choices": list(choices),
        }:
            return Play(scenario, players, seed, story, tuple(choices))
    message = "A `play` needs its `scenario`, `players`, `seed`, `story` and `choices`."
    raise refusal(path, message, "Run `check` or `route` again, and leave its JSON as it is.")


def _replayed(path: Path, program: Program, play: Play, settings: Settings) -> Game:
    asking = replace(settings, ask_chance=play.story, ask_encounters=play.story)
    try:
        game = Game(program, play.scenario, play.players, play.seed, settings=asking)
    except UsageError as error:
        raise refusal(path, error.message, _MAKE_IT_AGAIN) from None
    for number, choice in enumerate(play.choices, 1):
        try:
            game.choose(choice)
        except IllegalChoice:
            message = f"Choice {number} of this play is not on offer."
            raise refusal(path, message, _MAKE_IT_AGAIN) from None
    return game


def _stepped(
    path: Path, program: Program, written: dict[str, Any], asking: Settings
) -> tuple[Game, int]:
    """For a file that has only the paragraphs. Gives the number of choices made, too."""
    scenario = None if written.get("scenario") is None else str(written["scenario"])
    steps = _steps_in(written)
    if scenario is not None and scenario not in program.scenarios:
        raise refusal(path, f"There is no scenario called '{scenario}'.", _MAKE_IT_AGAIN)
    taken: dict[str, deque[int | None]] = defaultdict(deque)
    for step in steps:
        if step["at"] not in program.paragraphs:
            raise refusal(path, f"There is no paragraph called '{step['at']}'.", _MAKE_IT_AGAIN)
        taken[step["at"]].append(step.get("took"))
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
    return game, choices


def _plays_in(content: Any) -> list[dict[str, Any]]:
    """From a finding, a route, a report that lists either, or a bare play or list of steps."""
    if isinstance(content, dict):
        one = {"play": content} if {"choices", "seed", "story"} <= content.keys() else content
        content = content.get("findings") or content.get("routes") or [one]
    if not isinstance(content, list):
        return []
    found = [{"witness": content}] if _are_steps(content) else content
    entries = (one for one in found if isinstance(one, dict))
    return [one for one in entries if one.get("play") or _are_steps(_steps_in(one))]


def _steps_in(written: dict[str, Any]) -> Any:
    return written.get("witness") or written.get("steps", [])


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
