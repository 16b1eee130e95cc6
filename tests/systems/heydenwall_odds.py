"""Plays small Heydenwall fights to their end, to show what each advantage is worth.

python tests/systems/heydenwall_odds.py GAMES
"""

import sys
from collections import Counter
from pathlib import Path

from tablewright.engine.game import Game
from tablewright.lowering import program_of
from tablewright.pack.loader import load_pack

FIGHTS = Path(__file__).parent / "heydenwall_fights"


def share_won(pack, fight, games):
    """The share of seeded games that the reds win. Nobody gives orders: strategies decide."""
    winners = Counter()
    for seed in range(games):
        game = Game(program_of(pack), fight, 2, seed, keep_log=False)
        while game.pending:
            game.choose(game.pending.count - 1)
        winners[game.result.winners] += 1
    assert set(winners) <= {(1,), (2,)}, f"{fight} was not fought out: {winners}"
    return winners[1,] / games


if __name__ == "__main__":
    loaded = load_pack(FIGHTS)
    for id_, scenario in loaded.scenarios.items():
        print(f"{share_won(loaded, id_, int(sys.argv[1])):6.1%}  {scenario.title}")
