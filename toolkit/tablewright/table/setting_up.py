"""The game that the answers to the set-up form ask for."""

import base64
import json
import re
from collections.abc import Mapping
from typing import Any

from tablewright.api.snapshots import (
    SeatOptions,
    Snapshot,
    deal,
    from_bytes,
    from_play,
    from_witness,
)
from tablewright.api.types import Pack, PlayStep, UsageError

_SEAT = re.compile(r"seat\.([1-9][0-9]{0,2})")
_STATE = "state."
_NO_PLAY = "That is not a play through the story.", "Open the finding again."


def snapshot_for(pack: Pack, answers: Mapping[str, str]) -> Snapshot:
    scenario = answers.get("scenario") or None
    if "play" in answers:
        return from_play(pack, _parsed(answers["play"]))
    if "witness" in answers:
        steps = _steps(answers["witness"])
        return from_witness(pack, scenario, steps[: max(_whole(answers, "step") or len(steps), 1)])
    options = SeatOptions(bots_in(answers), "story" in answers, "open" in answers)
    if "saved" in answers:
        return from_bytes(pack, options, _decoded(answers["saved"]))
    state = {
        name.removeprefix(_STATE): value
        for name, value in answers.items()
        if name.startswith(_STATE) and value.strip()
    }
    players, seed = _whole(answers, "players"), _whole(answers, "seed")
    paragraph = answers.get("paragraph", "").strip() or None
    return deal(pack, options, scenario, players, seed, paragraph, state)


def bots_in(answers: Mapping[str, str]) -> dict[int, str]:
    seats = ((_SEAT.fullmatch(name), bot) for name, bot in answers.items())
    return {int(seat[1]): bot for seat, bot in seats if seat and bot}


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


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise UsageError(*_NO_PLAY) from None


def _steps(witness: str) -> list[PlayStep]:
    try:
        steps = [PlayStep(*row) for row in _parsed(witness)]
    except TypeError:
        steps = []
    if not steps or not all(isinstance(step.at, str) for step in steps):
        raise UsageError(*_NO_PLAY)
    return steps
