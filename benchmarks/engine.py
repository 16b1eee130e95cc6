"""Decisions a second in random play, and the time of a clone, for every bundled game.

    pip install pyminion==0.4.0 open_spiel
    python benchmarks/engine.py [PACK...]

Times are CPU time. The peers run in the same process: games written directly in Python, and
`copy.deepcopy` of the same state's data. The exit status is 1 if a target is missed.
"""

import argparse
import copy
import random
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from peer_games import peer_games

import tablewright
from tablewright.engine.game import Game
from tablewright.lowering import program_of
from tablewright.pack.bundled import bundled_packs

LEAST_DECISIONS, MOST_CLONE_MICROSECONDS = 5_000, 100
HIGHER_TARGETS = {"empty-throne": 25_000, "ember-drift": 25_000, "rookfell": 10_000}
MOST_DECISIONS_A_GAME = 5_000
POSITIONS = 9


class Figures(NamedTuple):
    games: int
    decisions_a_second: float
    clone_microseconds: float
    deepcopy_microseconds: float


def play(pack: tablewright.Pack, seed: int, most: int = MOST_DECISIONS_A_GAME) -> tuple[Game, int]:
    """A random game, set-up included, with the number of decisions made."""
    game, chance, made = Game(program_of(pack), seed=seed, keep_log=False), random.Random(seed), 0
    while made < most and (pending := game.pending):
        game.choose(chance.randrange(pending.count))
        made += 1
    return game, made


def microseconds(work: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times * 1e6


def deep_copier(game: Game) -> Callable[[], object]:
    state = game.state
    data = (state.rows, state.contents, state.variables, [frame.names for frame in state.stack])
    return lambda: copy.deepcopy(data)


def timed(play_one: Callable[[int], int], seconds: float) -> tuple[int, float]:
    """How many games were played, and the decisions a second."""
    games, decisions, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < seconds or not games:
        decisions += play_one(games)
        games += 1
    return games, decisions / spent


def measure(pack: tablewright.Pack, seconds: float) -> Figures:
    # These games also compile the rules, which is done once for a pack.
    halfway = [play(pack, seed, play(pack, seed)[1] // 2)[0] for seed in range(POSITIONS)]
    return Figures(
        *timed(lambda seed: play(pack, POSITIONS + seed)[1], seconds),
        median(microseconds(game.clone, 1_000) for game in halfway),
        median(microseconds(deep_copier(game), 5) for game in halfway),
    )


def bundled_games() -> dict[str, tablewright.Pack]:
    """The packs with something to play, leaving out the bare systems."""
    names = [name for name, folder in bundled_packs().items() if folder.parent.name == "packs"]
    return {name: pack for name in names if (pack := tablewright.load(name)).scenarios}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("packs", nargs="*", metavar="PACK", help="default: every bundled game")
    parser.add_argument("--seconds", type=float, default=8, help="of play, for each game")
    options = parser.parse_args()
    packs = {name: tablewright.load(name) for name in options.packs} or bundled_games()
    print("| Game | Games | Decisions a second | Against pyminion | Clone | deepcopy | Ratio |")
    print("|---|---|---|---|---|---|---|")
    peers = {name: timed(game, options.seconds) for name, game in peer_games().items()}
    yardstick = peers["pyminion"][1]
    for name, (games, rate) in peers.items():
        print(f"| {name} | {games:,} | {rate:,.0f} | {rate / yardstick:.2f} | | | |", flush=True)
    missed = []
    for name, pack in packs.items():
        if pack.blockers:
            missed.append(f"{name} has errors, and cannot be played")
            continue
        games, rate, clone, deep = measure(pack, options.seconds)
        times = f"{clone:,.0f} µs | {deep:,.0f} µs | {deep / clone:,.0f}"
        print(
            f"| {name} | {games:,} | {rate:,.0f} | {rate / yardstick:.2f} | {times} |", flush=True
        )
        if rate < (least := HIGHER_TARGETS.get(name, LEAST_DECISIONS)):
            missed.append(f"{name} makes under {least:,} decisions a second")
        if clone > MOST_CLONE_MICROSECONDS:
            missed.append(f"{name} takes over {MOST_CLONE_MICROSECONDS} µs to clone")
    for miss in missed:
        print(f"Missed: {miss}.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
