"""Why a report may not be a fair judge of its game."""

from collections.abc import Iterator

from tablewright.pack.model import Pack
from tablewright.playtest.bots import RANDOM, STORY
from tablewright.playtest.simulation.cards import unexplained
from tablewright.playtest.simulation.estimates import average, rate
from tablewright.playtest.simulation.figures import is_rivalry
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.model import CardRow
from tablewright.playtest.simulation.tally import Tally
from tablewright.playtest.simulation.wording import in_full, shown
from tablewright.program.measures import SCORE

_FEWEST_GAMES, _MOST_NAMES = 20, 5
#: Bots that win or settle a smaller share of their games than this show little of them.
_HARDLY = 0.05


def cautions(pack: Pack, job: SimulationJob, tally: Tally, cards: list[CardRow]) -> list[str]:
    return [
        *_poor_play(pack, job, tally),
        *(
            f"Nothing announces the choice at {file}:{line}, so bots took it to be secret. "
            "If the next player should know it, add a `say`."
            for file, line in tally.under("unannounced")
        ),
        *_unexplained(unexplained(pack, tally, cards)),
    ]


def _poor_play(pack: Pack, job: SimulationJob, tally: Tally) -> Iterator[str]:
    games, are_rivals = tally["finished"], is_rivalry(tally)
    if STORY in job.bots or games < _FEWEST_GAMES:
        return
    if are_rivals and tally["contested"] < _HARDLY * games:
        yield "Almost every game was a tie, so these games say little about seats or cards."
    elif not are_rivals and tally["defeats"] > (1 - _HARDLY) * games and not job.encounters:
        better = "--bot story" if pack.paragraphs else "--bot search, or a better `score`"
        yield (
            "The bots almost never win. They may play too poorly to judge this game, "
            f"so do not take it to be too hard. Try {better}."
        )
    elif set(job.bots) == {RANDOM}:
        if are_rivals:
            yield (
                "Random bots play too poorly to judge anything that takes skill: they show only "
                "what wins by itself. Try --bot greedy too."
            )
    elif are_rivals and tally["spars"] >= _FEWEST_GAMES:
        lead = average(tally["spar_lead"], tally["spar_squares"], tally["spars"])
        if lead["low"] <= 0:
            wins = in_full(rate(tally["spars_won"], tally["spars"]))
            mend = "values what pays off later" if SCORE in pack.measures else "says who is ahead"
            yield (
                f"The {job.bots[0]} bot did not clearly beat random ones: it won {wins} of "
                f"{tally['spars']:,} extra games. Unless the game is mostly luck, it plays too "
                f"poorly to judge it. Give it a `score` measure that {mend}."
            )


def _unexplained(cards: list[CardRow]) -> Iterator[str]:
    if cards:
        named = [f"{c['name']} ({shown(c['wins']['value'], True)})" for c in cards if c["wins"]]
        more = f" and {len(named) - _MOST_NAMES} more" if named[_MOST_NAMES:] else ""
        yield (
            f"Wins when kept are unusual for {', '.join(named[:_MOST_NAMES])}{more}. That may only "
            "show who gets such a card, since chance does not hand it out. Try it with --set. To "
            "have cards that are earned judged, give them a `tier` measure."
        )
