"""The game that the answers to the set-up form ask for."""

import re
from collections.abc import Mapping

from tablewright.source.findings import UsageError
from tablewright.table.game import scenario_of
from tablewright.table.playable import Playable
from tablewright.table.snapshots import SeatOptions, Snapshot, deal, from_save

_SEAT = re.compile(r"seat\.([1-9][0-9]{0,2})")


def snapshot_for(playable: Playable, answers: Mapping[str, str]) -> Snapshot:
    """`saved` is the text of a save. Nothing here lets a player start elsewhere, or pick dice."""
    options = SeatOptions(bots_in(answers), is_open="open" in answers)
    if "saved" in answers:
        return from_save(playable, options, answers["saved"])
    try:
        players, seed = whole_in(answers, "players"), whole_in(answers, "seed")
    except UsageError:
        raise UsageError(playable.program.phrase("table_not_whole")) from None
    return deal(playable, options, answers.get("scenario") or None, players, seed)


def answers_for(snapshot: Snapshot) -> dict[str, str]:
    """Those that would seat a new game as this one is."""
    options = snapshot.options
    answers = {"scenario": scenario_of(snapshot.game), "players": str(len(snapshot.seats))}
    answers |= {f"seat.{seat}": bot for seat, bot in options.bots.items()}
    return answers | ({"open": "on"} if options.is_open else {})


def bots_in(answers: Mapping[str, str]) -> dict[int, str]:
    seats = ((_SEAT.fullmatch(name), bot) for name, bot in answers.items())
    return {int(seat[1]): bot for seat, bot in seats if seat and bot}


def whole_in(answers: Mapping[str, str], name: str) -> int | None:
    written = answers.get(name, "").strip()
    try:
        return int(written) if written else None
    except ValueError:
        raise UsageError(
            f"The {name} cannot be '{written[:40]}'.", "Give a whole number."
        ) from None
