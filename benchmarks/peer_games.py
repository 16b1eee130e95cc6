"""Other people's game engines. Each function plays one game from a seed, and counts decisions."""

import logging
import random
from collections.abc import Callable
from functools import partial


def peer_games() -> dict[str, Callable[[int], int]]:
    spiels = ("python_block_dominoes", "python_tic_tac_toe")
    return {"pyminion": dominion} | {
        f"OpenSpiel {name}": partial(open_spiel_game, name) for name in spiels
    }


def dominion(seed: int) -> int:
    """Two of its own bots. A decision is a card played or bought, or the end of a turn."""
    from pyminion.bots.examples import BigMoneySmithy
    from pyminion.expansions.base import base_set, smithy
    from pyminion.game import Game

    class Counting(BigMoneySmithy):
        decisions = 0

        def play(self, *arguments, **options):
            self.decisions += 1
            return super().play(*arguments, **options)

        def exact_play(self, *arguments, **options):
            self.decisions += 1
            return super().exact_play(*arguments, **options)

        def buy(self, *arguments, **options):
            self.decisions += 1
            return super().buy(*arguments, **options)

    logging.disable(logging.INFO)
    random.seed(seed)
    bots = [Counting(), Counting()]
    Game(bots, [base_set], kingdom_cards=[smithy], log_stdout=False).play()
    return sum(bot.decisions + bot.turns for bot in bots)


def open_spiel_game(name: str, seed: int) -> int:
    import open_spiel.python.games  # noqa: F401 (it registers them)
    import pyspiel

    luck, state, made = random.Random(seed), pyspiel.load_game(name).new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(luck.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(luck.choice(state.legal_actions()))
            made += 1
    return made
