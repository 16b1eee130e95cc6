"""One value of a pack tried at several settings, and which of them is fairest."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tablewright.pack.model import Pack
from tablewright.playtest.simulation.cards import judgements
from tablewright.playtest.simulation.estimates import Estimate, around, difference, less, rate
from tablewright.playtest.simulation.figures import rivals, row_of
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.model import Sweep, SweepPoint
from tablewright.playtest.simulation.tally import Tallies
from tablewright.source.findings import UsageError

_MOST_VALUES = 20
_RANGE = re.compile(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})")
_EXAMPLE = "Write it as cards.wolf.cost=1..5, or as cards.wolf.cost=1,2,4."


class Run(NamedTuple):
    pack: Pack
    job: SimulationJob
    tallies: Tallies


class _Reading(NamedTuple):
    """How far one setting is from fair: as it is shown, and surely among all the settings."""

    estimate: Estimate
    surely: Estimate
    about: str = ""


def read_sweep(text: str) -> tuple[str, list[str]]:
    """A path, and the values to give it."""
    path, _, written = (part.strip() for part in text.partition("="))
    values = list(dict.fromkeys(filter(None, map(str.strip, written.split(",")))))
    if ends := _RANGE.fullmatch(written):
        low, high = sorted(map(int, ends.groups()))
        values = [str(value) for value in range(low, high + 1)[: _MOST_VALUES + 1]]
    if not 2 <= len(values) <= _MOST_VALUES:
        raise UsageError(f"--sweep needs a path, and from 2 to {_MOST_VALUES} values.", _EXAMPLE)
    return path, values


def sweep_of(path: str, runs: Mapping[str, Run]) -> Sweep:
    """A card is fair if it has no effect, and a rule if it favours no seat."""
    section, id_ = path.split(".")[:2]
    claims = len(runs) - 1
    effects = {value: _effect(run, id_, claims) for value, run in runs.items()}
    if section == "cards" and any(effects.values()):
        name = next(iter(runs.values())).pack.cards[id_].name
        measure, title, readings = "effect", f"{name}'s effect on winning", effects
    elif any(run.tallies.own["contested"] for run in runs.values()):
        measure, title = "lead", "The best seat's lead over an even share of wins"
        readings = {value: _lead(run, claims) for value, run in runs.items()}
    else:
        measure, title = "wins", "Games won"
        readings = {value: _wins(run) for value, run in runs.items()}
    gaps = {v: _size(one.surely) for v, one in readings.items() if one and measure != "wins"}
    return Sweep(
        path=path,
        measure=measure,
        title=title,
        points=[
            SweepPoint(
                value=value,
                games=runs[value].tallies.own["games"],
                finished=runs[value].tallies.own["finished"],
                estimate=reading.estimate if reading else None,
                about=reading.about if reading else "",
            )
            for value, reading in readings.items()
        ],
        fairest=[
            value
            for value, gap in gaps.items()
            if all(difference(gap, other)["low"] <= 0 for other in gaps.values())
        ],
    )


def _size(estimate: Estimate) -> Estimate:
    if estimate["value"] >= 0:
        return estimate
    low, value, high = -estimate["high"], -estimate["value"], -estimate["low"]
    return Estimate(value=value, low=low, high=high, of=estimate["of"])


def _effect(run: Run, card: str, claims: float) -> _Reading | None:
    found = judgements(*run).get(card)
    return _Reading(around(*found.effect), around(*found.effect, claims)) if found else None


def _lead(run: Run, claims: float) -> _Reading | None:
    tally = run.tallies.own
    sides = [(figure, even) for figures, even in rivals(tally) for figure in figures]
    if not sides:
        return None

    def leads(claims: float) -> list[Estimate]:
        return [less(rate(tally["sum", *f], tally["finished"], claims), even) for f, even in sides]

    def best(estimates: list[Estimate]) -> Estimate:
        value, low, high = (max(e[key] for e in estimates) for key in ("value", "low", "high"))
        return Estimate(value=value, low=max(low, 0), high=high, of=tally["finished"])

    figure, _ = max(sides, key=lambda side: tally["sum", *side[0]] / tally["finished"] - side[1])
    name = row_of(figure, tally, run.pack, run.job)["name"]
    return _Reading(best(leads(len(sides))), best(leads(claims * len(sides))), name)


def _wins(run: Run) -> _Reading | None:
    tally = run.tallies.own
    wins = rate(tally["sum", "seat", 1], tally["finished"])
    return _Reading(wins, wins) if tally["finished"] else None
