"""Plays for `against_release.py`, under whichever Tablewright is first on the path.

It reads one JSON request a line, and writes one JSON answer a line.
"""

import hashlib
import json
import random
import sys
import time
from functools import cache
from pathlib import Path

import tablewright
from tablewright.engine.game import Game

try:
    from tablewright.lowering import program_of
except ImportError:  # 1.0.0 plays a pack as it is.
    program_of = None

MOST_CHOICES, MOST_SEATS = 3_000, 4
load = cache(tablewright.load)


def playable(name: str) -> object:
    return program_of(load(name)) if program_of else load(name)


def seating(name: str, seed: int) -> tuple[str, int]:
    """Each scenario and number of players in turn."""
    ways = [
        (id_, players)
        for id_, scenario in load(name).scenarios.items()
        for players in range(scenario.players.low, min(scenario.players.high, MOST_SEATS) + 1)
    ]
    return ways[seed % len(ways)]


def speed(name: str, seeds: list[int]) -> tuple[int, float]:
    """Decisions and CPU seconds in the first scenario, set-up included and with no log."""
    rules, made, start = playable(name), 0, time.process_time()
    for seed in seeds:
        game, chance = Game(rules, seed=seed, keep_log=False), random.Random(seed)
        for _ in range(MOST_CHOICES):
            if not (pending := game.pending):
                break
            game.choose(chance.randrange(pending.count))
            made += 1
    return made, time.process_time() - start


def course(name: str, seed: int) -> str:
    """A digest of every question in a random game, and of how it ends."""
    game = Game(playable(name), *seating(name, seed), seed, keep_log=False)
    chance, digest, state = random.Random(seed), hashlib.sha256(), game.state
    for _ in range(MOST_CHOICES):
        if not state.pending:
            break
        digest.update(repr(state.pending[:2]).encode())
        game.choose(chance.randrange(len(state.pending.answers)))
    table = [state.result, state.rows, state.contents, state.variables, state.random]
    digest.update(json.dumps(table, sort_keys=True).encode())
    return digest.hexdigest()


def save_games(name: str, seeds: list[int], folder: str) -> list[str]:
    """One save for each point in the rules at which these random games wait."""
    files: dict[object, str] = {}
    for seed in seeds:
        scenario, players = seating(name, seed)
        game = tablewright.Game.start(load(name), scenario, players=players, seed=seed)
        chance = random.Random(seed)
        for _ in range(MOST_CHOICES):
            if not game.pending:
                break
            point = tuple((frame.routine.key, frame.next) for frame in game._engine.state.stack)
            if point not in files:
                files[point] = str(Path(folder, f"{name}-{len(files)}.json"))
                game.save(files[point])
            game.choose(chance.randrange(len(game.options())))
    return list(files.values())


def go_on(name: str, file: str) -> list[object]:
    """What a save offers, and what is said over the next choices."""
    game, chance = tablewright.Game.load(load(name), file), random.Random(0)
    opening = [game.notes, game.options()]
    for _ in range(20):
        if game.pending:
            game.choose(chance.randrange(len(game.options())))
    return [*opening, game.log(), game.options()]


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (speed, course, save_games, go_on)}
    for line in sys.stdin:
        job, *arguments = json.loads(line)
        print(json.dumps(jobs[job](*arguments)), flush=True)
