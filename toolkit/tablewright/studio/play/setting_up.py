"""The form that starts a game: what it offers, and what its answers ask for."""

import base64
import json
from collections.abc import Mapping
from typing import NamedTuple

from tablewright.engine.game import seating_for
from tablewright.pack.displays import displays_of
from tablewright.pack.model import Pack, Scenario
from tablewright.program.types import FLAG, NUMBER, TEXT, Choice, Field, Parts
from tablewright.source import limits
from tablewright.source.findings import UsageError
from tablewright.studio.play.moments import Manner, Moment, dealt, loaded, witnessed

_SEAT, _STATE = "seat.", "state."


class Setting(NamedTuple):
    """A piece of state that a game can be started with."""

    id: str
    name: str
    #: What it may be or, if it is typed in, an example.
    options: tuple[str, ...]
    example: str


class Form(NamedTuple):
    scenario: Scenario
    counts: range
    players: int
    settings: list[Setting]


def form_for(pack: Pack, answers: Mapping[str, str]) -> Form:
    wish = answers.get("scenario")
    wish = wish if wish in pack.scenarios else None
    scenario = pack.scenarios[seating_for(pack, wish, None, needs_scenario=True)[0]]
    counts = range(scenario.players.low, min(scenario.players.high, limits.SEATS) + 1)
    players = next((count for count in counts if str(count) == answers.get("players")), counts[0])
    # What a system keeps off the table is its own bookkeeping.
    shown, own = displays_of(pack).table.shows, pack.definitions["state"]
    fields = [
        field
        for id_, field in pack.rules.state.items()
        if field in shown or (id_ in own and own[id_].where.path.is_relative_to(pack.folder))
    ]
    return Form(scenario, counts, players, [*filter(None, map(_setting, fields))])


def _setting(field: Field) -> Setting | None:
    if field.type == FLAG:
        return Setting(field.id, field.name, ("true", "false"), "")
    if isinstance(field.type, Choice):
        return Setting(field.id, field.name, field.type.options, "")
    if isinstance(field.type, Parts):
        return Setting(field.id, field.name, (), f"parts, as in 1, {field.type.count}")
    if field.type in (NUMBER, TEXT):
        return Setting(field.id, field.name, (), "a number" if field.type == NUMBER else "text")
    return None


def moment_for(pack: Pack, answers: Mapping[str, str]) -> Moment:
    scenario = answers.get("scenario") or None
    if "witness" in answers:
        steps = _steps(answers["witness"])
        return witnessed(pack, scenario, steps[: max(_whole(answers, "step") or len(steps), 1)])
    bots = {
        seat: name for seat in range(1, limits.SEATS + 1) if (name := answers.get(f"{_SEAT}{seat}"))
    }
    manner = Manner(bots, "story" in answers, "open" in answers)
    if "saved" in answers:
        return loaded(pack, manner, _decoded(answers["saved"]))
    state = {
        name.removeprefix(_STATE): value
        for name, value in answers.items()
        if name.startswith(_STATE) and value.strip()
    }
    seating = scenario, _whole(answers, "players"), _whole(answers, "seed")
    return dealt(pack, manner, seating, answers.get("paragraph", "").strip() or None, state)


def _whole(answers: Mapping[str, str], name: str) -> int | None:
    written = answers.get(name, "").strip()
    try:
        return int(written) if written else None
    except ValueError:
        raise UsageError(
            f"The {name} cannot be '{written[:40]}'.", "Give a whole number."
        ) from None


def _decoded(upload: str) -> bytes:
    try:
        return base64.b64decode(upload)
    except ValueError:
        raise UsageError("That file did not arrive whole.", "Choose it again.") from None


def _steps(witness: str) -> list[tuple[str, int | None]]:
    """Each step is written as a record or as a row."""
    try:
        steps = [
            (step["at"], step.get("took")) if isinstance(step, dict) else (step[0], step[1])
            for step in json.loads(witness)
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        steps = []
    if not steps or not all(isinstance(at, str) for at, _ in steps):
        raise UsageError("That is not a play through the story.", "Open the finding again.")
    return steps
