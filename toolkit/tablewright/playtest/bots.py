"""Players that are programs. A bot is given what its seat can see, and nothing else."""

from collections.abc import Callable, Mapping
from hashlib import blake2b
from typing import NamedTuple, Protocol

from tablewright.engine.view import View
from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest


class Decision(NamedTuple):
    #: How many options there are.
    options: int
    #: The bot's only source of chance. See `luck_for`.
    luck: int
    #: Made on request, since a bot that does not look should not pay for it.
    view: Callable[[], View]


class Bot(Protocol):
    def choose(self, decision: Decision) -> int:
        """The option to take, counted from 0."""


class RandomBot:
    def choose(self, decision: Decision) -> int:
        return decision.luck % decision.options


BOTS: Mapping[str, Bot] = {"random": RandomBot()}


def bot_named(name: str) -> Bot:
    if name not in BOTS:
        raise UsageError(f"There is no bot called '{name}'.", suggest(name, BOTS))
    return BOTS[name]


def luck_for(seed: int, choices_made: int) -> int:
    """Follows from the game so far, so a bot plays the same after an undo or a load."""
    return int.from_bytes(blake2b(b"%d %d" % (seed, choices_made), digest_size=8).digest())
