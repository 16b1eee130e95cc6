"""Players that are programs. A bot is given guesses at the game, and never the game itself."""

from collections.abc import Callable, Mapping
from hashlib import blake2b

from tablewright.engine.state import State
from tablewright.playtest.bots.greedy import choose_greedily
from tablewright.playtest.bots.guessing import Guess
from tablewright.playtest.bots.search import choose_by_search
from tablewright.source.findings import UsageError
from tablewright.source.spelling import suggest

#: Picks an option, from guesses and from its only source of chance.
Bot = Callable[[Guess, int], int]

RANDOM, STORY = "random", "story"


def _follow_the_story(guess: Guess, luck: int) -> int:
    # Imported here, since it brings the whole search, which a web build goes without.
    from tablewright.playtest.bots.story import StoryBot

    return StoryBot()(guess, luck)


#: `random` has no need to look.
BOTS: Mapping[str, Bot | None] = {
    RANDOM: None,
    "greedy": choose_greedily,
    "search": choose_by_search,
    STORY: _follow_the_story,
}


def bot_named(name: str) -> Bot | None:
    if name not in BOTS:
        raise UsageError(f"There is no bot called '{name}'.", suggest(name, BOTS))
    return BOTS[name]


def choice_of(bot: Bot | None, state: State, luck: int, guess: Guess | None = None) -> int:
    """The option that a bot takes, counted from 0."""
    assert state.pending is not None
    seat, answers, _ = state.pending
    if bot is None or seat == 0 or len(answers) == 1:
        return luck % len(answers)
    return bot(guess or Guess(state), luck)


def luck_for(seed: int, choices_made: int) -> int:
    """Follows from the game so far, so a bot plays the same after an undo or a load."""
    return int.from_bytes(blake2b(b"%d %d" % (seed, choices_made), digest_size=8).digest())
