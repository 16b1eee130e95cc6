"""Measures how often each rogue galaxy of a pack loses to the system's own scripted player.

python tests/systems/rogue_difficulty.py PACK GAMES
"""

import argparse
import json
import tempfile
from pathlib import Path

import tablewright
from tablewright.engine.game import Game
from tablewright.lowering import program_of

AUTOPILOT = """\
format: 1
title: Autopilot
extends: [{base}]
rules:
  autopilot:
    before: play_solo
    do:
      - set: {{you.scripted: true}}
"""


def win_rates(base, games, scratch):
    """The share of games that the player wins, for each solo scenario in the pack's order."""
    (scratch / "pack.yaml").write_text(AUTOPILOT.format(base=json.dumps(base)), "utf-8")
    pack = tablewright.load(scratch)

    def wins(scenario, seed):
        return (
            Game(program_of(pack), scenario, seed=seed, keep_log=False).result.ending == "victory"
        )

    return {
        id_: sum(wins(id_, seed) for seed in range(games)) / games
        for id_, scenario in pack.scenarios.items()
        if scenario.scripted_seats
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pack", help="a bundled pack")
    parser.add_argument("games", type=int, help="against each rogue")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for scenario, rate in win_rates(asked.pack, asked.games, Path(scratch)).items():
            print(f"{scenario}: the player wins {rate:.1%}")


if __name__ == "__main__":
    main()
