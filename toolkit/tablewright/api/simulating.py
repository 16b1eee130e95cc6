"""Simulating a pack's games."""

import json
import os
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from tablewright.api.loading import PackOrPath, locate, require_usable
from tablewright.api.options import MOST_CHOICES
from tablewright.api.output import named_folder
from tablewright.api.places import relative_name
from tablewright.engine.faults import RuleFault
from tablewright.engine.game import seating_for
from tablewright.engine.saves import write_save
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.playtest.bots import bot_named
from tablewright.playtest.routes.itinerary import itinerary_of
from tablewright.playtest.simulation.chapters import chapter_rows, loss_rows
from tablewright.playtest.simulation.job import SimulationJob, Version
from tablewright.playtest.simulation.model import BalanceReport, Unfinished
from tablewright.playtest.simulation.page import report_page
from tablewright.playtest.simulation.playing import last_choice
from tablewright.playtest.simulation.summary import summarise
from tablewright.playtest.simulation.tally import Tallies, Trouble
from tablewright.playtest.simulation.workers import Crew, batches, load_version, local_crew
from tablewright.search.story import needs_playing
from tablewright.source.files import write_atomically
from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest
from tablewright.source.work import Progress, cores

PAGE_NAME, DATA_NAME = "simulation.html", "simulation.json"
_MOST_SAVES, _MOST_SIZES = 10, 4
_EVERY_ENCOUNTER = "all"


def simulate(
    pack: PackOrPath,
    games: int,
    output: str | os.PathLike[str] | None = None,
    *,
    scenario: str | None = None,
    players: int | None = None,
    seed: int = 0,
    bots: Sequence[str] = ("random",),
    changes: Mapping[str, object] | None = None,
    against: str | os.PathLike[str] | None = None,
    encounter: str | None = None,
    max_choices: int = MOST_CHOICES,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> BalanceReport:
    """Have bots play, and give the balance report. The options are those of the command.

    With `output`, that folder gets the report as HTML and JSON, and saves of unfinished games.
    After Ctrl-C the report covers the games played so far, and says that it was `interrupted`.
    """
    began, bots = time.monotonic(), (bots,) if isinstance(bots, str) else tuple(bots)
    _check_options(games, bots, max_choices, jobs)
    folder = None if output is None else named_folder(output)
    path = pack.folder if isinstance(pack, Pack) else locate(pack)
    version = Version(path, {key: str(value) for key, value in (changes or {}).items()})
    other = Version(locate(against)) if against else Version(path) if changes else None
    baseline, own = _usable(other) if other else None, _usable(version)
    if baseline and baseline.folder == own.folder and not changes:
        raise UsageError("--against names the same pack.", "Name another version, or use --set.")
    seating = seating_for(program_of(own), scenario, players, needs_scenario=True)
    for loaded in filter(None, (own, baseline)):
        seating_for(program_of(loaded), *seating, needs_scenario=True)
    encounters = _encounters(encounter, own, baseline)
    job = SimulationJob(version, other, *seating, seed, bots, encounters, max_choices)
    sizes = _party_sizes(own, job) if players is None else [job.players]
    by_size, interrupted = {size: Tallies() for size in sizes}, False
    try:
        for done, (size, tallies) in enumerate(by_size.items()):
            # Other sizes of party are played only for their chapters, so need no baseline.
            one = job if size == job.players else replace(job, players=size, baseline=None)
            packs = own, baseline if one is job else None
            with _crew(one, packs, min(jobs or cores(), games), cluster) as working:
                for batch in batches(working, games):
                    tallies.merge(batch)
                    if progress:
                        progress(done * games + tallies.own["games"], len(sizes) * games)
    except KeyboardInterrupt:
        interrupted = True
    except BrokenExecutor:
        hint = "It may have run out of memory: try fewer --jobs."
        raise UsageError("A worker process was stopped from outside.", hint) from None
    tallies, parties = by_size[job.players], {size: one.own for size, one in by_size.items()}
    report = summarise(own, baseline, job, tallies)
    report["chapters"] = chapter_rows(own, job.scenario, parties)
    report["losses"] = loss_rows(own, parties)
    report["seconds"], report["interrupted"] = round(time.monotonic() - began, 3), interrupted
    troubles = sorted(tallies.own.troubles.values(), key=lambda one: (-one.games, one.game))
    report["unfinished"] = [
        _unfinished(own, job, trouble, folder if rank < _MOST_SAVES else None)
        for rank, trouble in enumerate(troubles)
    ]
    if folder:
        write_atomically(folder / DATA_NAME, as_json(report) + "\n")
        write_atomically(folder / PAGE_NAME, report_page(report))
    return report


def as_json(report: BalanceReport) -> str:
    return json.dumps(report, indent=2, ensure_ascii=False)


def _party_sizes(pack: Pack, job: SimulationJob) -> list[int]:
    """How hard a story is depends on how many play, so the `story` bot tries each number."""
    most = pack.scenarios[job.scenario].players.high if job.follows_story else job.players
    is_story = needs_playing(program_of(pack))
    return list(range(job.players, most + 1))[: _MOST_SIZES if is_story else 1]


def _crew(
    job: SimulationJob, packs: tuple[Pack, Pack | None], workers: int, cluster: str | None
) -> AbstractContextManager[Crew]:
    if cluster is not None:
        from tablewright.playtest.simulation.cluster import cluster_crew

        return cluster_crew(job, packs, cluster)
    for pack in filter(None, packs if job.follows_story else ()):
        itinerary_of(program_of(pack))  # Found once, for workers to inherit.
    return local_crew(job, packs, workers)


def _check_options(games: int, bots: Sequence[str], choices: int, jobs: int | None) -> None:
    for name, number in (("games", games), ("max-choices", choices), ("jobs", jobs)):
        if number is not None and number < 1:
            raise UsageError(f"--{name} must be 1 or more.")
    for name in bots or ("",):
        bot_named(name)


def _usable(version: Version) -> Pack:
    pack = load_version(version)
    if version.changes and pack.blockers and not load_version(Version(version.path)).blockers:
        fault = pack.blockers[0]
        raise UsageError(f"--set cannot be followed. {fault.message}", fault.hint)
    require_usable(pack)
    return pack


def _encounters(id_: str | None, pack: Pack, baseline: Pack | None) -> tuple[str, ...]:
    """Those that `--encounter` names. Both versions must have them."""
    if id_ is None:
        return ()
    named: list[str] | None = None
    for version in filter(None, (pack, baseline)):
        known = [card.id for card in version.cards.values() if card.role == "encounter"]
        if not known:
            raise UsageError(f"{version.title} has no encounters.")
        if id_ not in (*known, _EVERY_ENCOUNTER):
            message = f"{version.title} has no encounter called '{id_}'."
            raise UsageError(message, suggest(id_, known))
        here = [id_] if id_ in known else known
        named = [one for one in here if named is None or one in named]
    if not named:
        raise UsageError("The two versions have no encounter in common.")
    return tuple(named)


def _unfinished(
    pack: Pack, job: SimulationJob, trouble: Trouble, folder: Path | None
) -> Unfinished:
    finding, name, option = trouble.finding, None, None
    # An encounter on its own is no game that `play` could go on with.
    if folder and trouble.choices and not job.encounters:
        try:
            saved, taken = last_choice(pack, job, trouble.game, trouble.choices)
        except RuleFault:
            pass  # A line of the log faults even earlier. The seed still names the game.
        else:
            name, option = f"unfinished-{trouble.game + 1}.json", taken + 1
            write_save(folder / name, saved)
    return Unfinished(
        code=finding.code,
        message=finding.message,
        hint=finding.hint or "",
        file=relative_name(finding.where.path, pack.folder),
        line=finding.where.line,
        games=trouble.games,
        seed=job.seed_of(trouble.game),
        save=name,
        option=option,
    )
