"""The game that an author's answers to the set-up form ask for. They may start it anywhere."""

import base64
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablewright.api.game_files import from_bytes, from_play, from_witness
from tablewright.api.playing import playable_of
from tablewright.api.playtests.reading import opened_at, read_folder
from tablewright.api.types import Pack, PlayStep, UsageError
from tablewright.table.setting_up import bots_in, whole_in
from tablewright.table.snapshots import SeatOptions, Snapshot, deal

_STATE = "state."
_NO_PLAY = "That is not a play through the story.", "Open the finding again."


def trial_for(pack: Pack, answers: Mapping[str, str]) -> Snapshot:
    scenario = answers.get("scenario") or None
    if "play" in answers:
        return from_play(pack, _parsed(answers["play"]))
    if "playtest" in answers:
        received = read_folder(Path(answers.get("folder", "")), playable_of(pack))
        return opened_at(received, playable_of(pack), answers["playtest"])
    if "witness" in answers:
        steps = _steps(answers["witness"])
        return from_witness(
            pack, scenario, steps[: max(whole_in(answers, "step") or len(steps), 1)]
        )
    options = SeatOptions(bots_in(answers), "story" in answers, "open" in answers)
    if "saved" in answers:
        return from_bytes(playable_of(pack), options, _decoded(answers["saved"]))
    state = {
        name.removeprefix(_STATE): value
        for name, value in answers.items()
        if name.startswith(_STATE) and value.strip()
    }
    players, seed = whole_in(answers, "players"), whole_in(answers, "seed")
    paragraph = answers.get("paragraph", "").strip() or None
    return deal(playable_of(pack), options, scenario, players, seed, paragraph, state)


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
