"""How `simulate` scales, and how well its bots play.

    python benchmarks/simulation.py [workers] [memory] [bots]

The exit status is 1 if a target is missed. `workers` needs two idle cores.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measuring import TABLEWRIGHT, run

LEAST_SPEED_UP, MOST_GROWTH, LEAST_WINS = 1.8, 1.1, 0.85
CONTESTS = ("empty-throne", "rookfell", "ember-drift")
# So that 100,000 games can be played in minutes.
SHORT_GAME = """\
format: 1
title: A short duel
extends: [empty-throne]
terms: {starting_health: {override: true, is: 3}}
"""


def simulate(*arguments: object) -> tuple[dict, float]:
    """The report, and the peak memory in MB of the largest process."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*TABLEWRIGHT, "simulate", *arguments, "--format", "json", "-o", folder]
        done = run(command, stderr=subprocess.DEVNULL)
    return json.loads(done.output), done.megabytes


def workers(_games: int) -> Iterator[tuple[str, bool]]:
    one, two = (simulate("empty-throne", "--games", 3000, "--jobs", n)[0] for n in (1, 2))
    ratio = one["seconds"] / two["seconds"]
    times = f"{one['seconds']:.1f} s with one worker, {two['seconds']:.1f} s with two"
    yield f"3,000 games: {times}, {ratio:.2f} times as fast", ratio >= LEAST_SPEED_UP


def memory(_games: int) -> Iterator[tuple[str, bool]]:
    with tempfile.TemporaryDirectory() as pack:
        Path(pack, "pack.yaml").write_text(SHORT_GAME)
        few, many = (simulate(pack, "--games", games)[1] for games in (2_000, 100_000))
    yield f"{few:.0f} MB for 2,000 games, {many:.0f} MB for 100,000", many <= few * MOST_GROWTH


def bots(games: int) -> Iterator[tuple[str, bool]]:
    for pack in CONTESTS:
        report, _ = simulate(pack, "--games", games, "--players", 2, "--bot", "search,random")
        [wins] = [row["estimate"] for row in report["wins_by_bot"] if row["id"] == "search"]
        shown = f"{wins['value']:.0%} ({wins['low']:.0%} to {wins['high']:.0%})"
        yield f"{pack}: search wins {shown} of {wins['of']}", wins["value"] >= LEAST_WINS


def main() -> int:
    parts = {part.__name__: part for part in (workers, memory, bots)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"{', '.join(parts)}; default: all")
    parser.add_argument("--games", type=int, default=60, help="for each contest of bots")
    options, missed = parser.parse_args(), False
    for name in options.parts or parts:
        for line, is_met in parts[name](options.games):
            print(line if is_met else f"Missed: {line}", flush=True)
            missed = missed or not is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
