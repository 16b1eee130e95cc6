"""Shares a job's games out among processes, here or on a cluster."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.playtest.bots import RANDOM, STORY
from tablewright.playtest.simulation.job import SimulationJob, Version
from tablewright.playtest.simulation.playing import play_game
from tablewright.playtest.simulation.tally import Tallies

_LARGEST_BATCH = 2_000
#: Windows can wait on no more processes.
_MOST_WORKERS = 61
#: The games after which a bot also plays against random ones, to see whether it is any better.
_SPARS = range(0, 1_000, 5)


class Batch(NamedTuple):
    tallies: Tallies
    seconds: float


class Crew(NamedTuple):
    """Somewhere to have games played."""

    executor: Executor
    play: Callable[[range], Batch]
    size: Callable[[], int]
    #: How long a batch should take: long enough to be worth sending.
    batch_seconds: float


class _AtOnce(Executor):
    """One worker needs no process of its own."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(fn(*args, **kwargs))
        return done


def load_version(version: Version) -> Pack:
    return load_pack(version.path, version.changes)


def play_batch(job: SimulationJob, pack: Pack, baseline: Pack | None, games: range) -> Batch:
    tallies, began = Tallies(), time.monotonic()
    for number in games:
        own = tallies.own.add_game(play_game(pack, job, number), job, number)
        if baseline:
            other = tallies.baseline.add_game(play_game(baseline, job, number), job, number)
            tallies.differences.add_figures({f: own[f] - other[f] for f in own if f in other})
        if job.has_trials:
            tallies.trials.add_game(play_game(pack, job, number, is_trial=True), job, number)
        if number in _SPARS and (spar := _against_random(job)):
            turn = _SPARS.index(number)
            tallies.own.add_spar(play_game(pack, spar, turn), spar, turn)
    return Batch(tallies, time.monotonic() - began)


def _against_random(job: SimulationJob) -> SimulationJob | None:
    bot, *others = dict.fromkeys(job.bots)
    if others or bot in (RANDOM, STORY) or job.encounters or len(job.teams) < 2:
        return None
    return replace(job, bots=(bot, *[RANDOM] * (len(job.teams) - 1)))


def batches(crew: Crew, numbers: range) -> Iterator[Tallies]:
    """Only a few batches are out at a time, so memory does not grow with the number of games."""
    running: set[Future[Batch]] = set()
    sent, games, size = numbers.start, numbers.stop, 1
    try:
        while sent < games or running:
            workers = max(crew.size(), 1)
            while sent < games and len(running) < 2 * workers:
                share = min(size, max((games - sent) // (2 * workers), 1))
                running.add(crew.executor.submit(crew.play, range(sent, sent + share)))
                sent += share
            done, running = wait(running, timeout=1, return_when=FIRST_COMPLETED)
            for future in done:
                tallies, seconds = future.result()
                a_second = tallies.own["games"] / max(seconds, 1e-4)
                size = max(min(int(a_second * crew.batch_seconds), 4 * size, _LARGEST_BATCH), 1)
                yield tallies
    finally:
        for future in running:
            future.cancel()


@contextmanager
def local_crew(job: SimulationJob, packs: tuple[Pack, Pack | None], workers: int) -> Iterator[Crew]:
    workers = min(workers, _MOST_WORKERS)
    if workers == 1:
        yield Crew(_AtOnce(), partial(play_batch, job, *packs), lambda: 1, 0.1)
        return
    # A fork keeps the loaded packs, but is safe only on Linux, and with no other thread.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, context, _take_up, (job, packs if can_fork else None))
    try:
        yield Crew(pool, _play_here, lambda: workers, 0.25)
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            # A fork keeps its parent's signal handlers, which may catch anything gentler.
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


_taken_up: list[tuple[SimulationJob, Pack, Pack | None]] = []


def _take_up(job: SimulationJob, packs: tuple[Pack, Pack | None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if packs is None:
        packs = load_version(job.version), load_version(job.baseline) if job.baseline else None
    _taken_up.append((job, *packs))
    gc.freeze()
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A worker whose command is killed outright would otherwise wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_here(games: range) -> Batch:
    return play_batch(*_taken_up[0], games)
