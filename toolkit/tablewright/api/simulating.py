"""Simulating a pack's games."""

import json
import math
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
from tablewright.playtest.bots import RANDOM, bot_named
from tablewright.playtest.routes.itinerary import itinerary_of
from tablewright.playtest.simulation.cards import games_to_see, judgements
from tablewright.playtest.simulation.chapters import chapter_rows, loss_rows
from tablewright.playtest.simulation.job import SimulationJob, Version
from tablewright.playtest.simulation.model import BalanceReport, Unfinished
from tablewright.playtest.simulation.page import report_page
from tablewright.playtest.simulation.playing import last_choice
from tablewright.playtest.simulation.scouting import scouted
from tablewright.playtest.simulation.summary import summarise
from tablewright.playtest.simulation.sweep import Run, read_sweep, sweep_of
from tablewright.playtest.simulation.tally import Tallies, Trouble
from tablewright.playtest.simulation.workers import Crew, batches, load_version, local_crew
from tablewright.search.story import needs_playing
from tablewright.source.files import write_atomically
from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest
from tablewright.source.work import Progress, cores, unwatched

PAGE_NAME, DATA_NAME = "simulation.html", "simulation.json"
_MOST_SAVES, _MOST_SIZES = 10, 4
_EVERY_ENCOUNTER = "all"
#: By default it plays the fewest, and random bots go on until a card worth this much would show.
_FEWEST_GAMES, _MOST_GAMES, _WORTH_SEEING = 1_000, 10_000, 0.095
#: That is a typical card or, if it takes no more than this many choices in all, the rarest.
_CHOICES_TO_SPARE = 250_000


class _Schedule:
    """Has each of several runs played, and tells how far they have got together."""

    def __init__(self, jobs: int | None, cluster: str | None, progress: Progress | None) -> None:
        self._jobs, self._cluster, self._progress = jobs, cluster, progress or unwatched
        self._done = self.total = 0

    def play(self, run: Run, games: int, baseline: Pack | None = None) -> None:
        """Until the run has so many games."""
        numbers = range(run.tallies.own["games"], games)
        if not numbers:
            return
        workers = min(self._jobs or cores(), len(numbers))
        with _crew(run.job, (run.pack, baseline), workers, self._cluster) as working:
            for batch in batches(working, numbers):
                run.tallies.merge(batch)
                self._done += batch.own["games"]
                self._progress(self._done, self.total)


def simulate(
    pack: PackOrPath,
    games: int | None = None,
    output: str | os.PathLike[str] | None = None,
    *,
    scenario: str | None = None,
    players: int | None = None,
    seed: int = 0,
    bots: Sequence[str] = ("random",),
    changes: Mapping[str, object] | None = None,
    sweep: str | None = None,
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
    count = games or _FEWEST_GAMES
    swept, swept_runs = _sweep_runs(sweep, job, count) if sweep is not None else ("", {})
    main = Run(own, job := scouted(own, job, count), Tallies())
    # Other sizes of party are played only for their chapters, so need no baseline.
    larger = [
        Run(own, replace(job, players=size, baseline=None, teams=()), Tallies())
        for size in (_party_sizes(own, job)[1:] if players is None else ())
    ]
    others, schedule = [*larger, *swept_runs.values()], _Schedule(jobs, cluster, progress)
    schedule.total, interrupted = count * (1 + len(others)), False
    try:
        schedule.play(main, count, baseline)
        if games is None and set(bots) == {RANDOM}:
            enough = _enough_games(main)
            schedule.total += enough - count
            schedule.play(main, enough, baseline)
        for run in others:
            schedule.play(run, count)
    except KeyboardInterrupt:
        interrupted = True
    except BrokenExecutor:
        hint = "It may have run out of memory: try fewer --jobs."
        raise UsageError("A worker process was stopped from outside.", hint) from None
    tallies, parties = main.tallies, {run.job.players: run.tallies.own for run in (main, *larger)}
    report = summarise(own, baseline, job, tallies)
    report["sweep"] = sweep_of(swept, swept_runs) if swept_runs else None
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


def _enough_games(run: Run) -> int:
    """Settled once, by how precise the effects are. Playing until one shows would favour luck."""
    typical, rarest = games_to_see(_WORTH_SEEING, judgements(*run), _FEWEST_GAMES)
    spare = _FEWEST_GAMES * _CHOICES_TO_SPARE / max(run.tallies.own["decisions"], 1)
    hundreds = math.ceil(max(typical, min(rarest, spare)) / 100)
    return min(max(100 * hundreds, _FEWEST_GAMES), _MOST_GAMES)


def _sweep_runs(sweep: str, job: SimulationJob, games: int) -> tuple[str, dict[str, Run]]:
    """Its path, and a run for each value. All are loaded first, so a wrong one wastes no games."""
    (path, values), runs = read_sweep(sweep), {}
    for value in values:
        version = Version(job.version.path, {**job.version.changes, path: value})
        pack = _usable(version, "--sweep")
        seating_for(program_of(pack), job.scenario, job.players, needs_scenario=True)
        one = scouted(pack, replace(job, version=version, baseline=None), games)
        runs[value] = Run(pack, one, Tallies())
    return path, runs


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


def _check_options(games: int | None, bots: Sequence[str], choices: int, jobs: int | None) -> None:
    for name, number in (("games", games), ("max-choices", choices), ("jobs", jobs)):
        if number is not None and number < 1:
            raise UsageError(f"--{name} must be 1 or more.")
    for name in bots or ("",):
        bot_named(name)


def _usable(version: Version, option: str = "--set") -> Pack:
    pack = load_version(version)
    if version.changes and pack.blockers and not load_version(Version(version.path)).blockers:
        fault = pack.blockers[0]
        raise UsageError(f"{option} cannot be followed. {fault.message}", fault.hint)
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
