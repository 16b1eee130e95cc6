"""A recorded play is a list of choices by name, so that it outlives a change of menu order."""

import re
from pathlib import Path

import yaml

from tablewright.engine.game import Game
from tablewright.lowering import program_of

PACK = "long-ebb"
ROUTES = Path(__file__).parent / "routes"
PLAYS = Path(__file__).parent / "plays"


def plain(thing):
    """`clout#2` is any Clout, and `marram_bay.101#1` is 101."""
    return re.sub(r"^\w+\.|#\d+$", "", thing)


def name_of(option):
    """An option's id and the things that it is about or, having neither, its label."""
    things = [plain(value) for value in option.values if isinstance(value, str) and value]
    return " ".join(filter(None, [option.id, *things])) or option.label


def names_on_offer(game):
    return [name_of(option) for option in game.options()]


def take(game, name):
    names = names_on_offer(game)
    if name not in names:
        raise LookupError(
            f"Day {game.state.variables['day']}: '{name}' is not among {names}. If the rules or "
            "the cards were meant to change, run: python tests/campaign/record.py"
        )
    game.choose(names.index(name))


def paragraphs_read(game, since=None):
    return [entry.paragraph for entry in game.entries(since) if entry.paragraph]


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def replay(pack, play):
    game = Game(program_of(pack), players=play["players"], seed=play["seed"])
    for day in play["days"].values():
        for name in day:
            take(game, name)
    return game
