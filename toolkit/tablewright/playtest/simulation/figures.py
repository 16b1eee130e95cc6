"""The figures that every finished game has: who won, how long it took, and its measures."""

from tablewright.pack.model import Pack
from tablewright.playtest.simulation.estimates import Estimate, average, rate
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.model import BalanceRow
from tablewright.playtest.simulation.tally import Figure, Tally
from tablewright.program.types import FLAG
from tablewright.source.spelling import join_words, label_of

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def figures_in(tally: Tally, sort: str) -> list[Figure]:
    return [(name, subject) for name, subject in tally.under("samples") if name == sort]


def is_rivalry(tally: Tally) -> bool:
    """Whether the players played against each other, and not as one."""
    return bool(tally["contested"] or tally["tied"])


def contestants(tally: Tally, sort: str) -> list[Figure]:
    """Each `seat`, `team` or `place` in the order of play, unless that tells nothing new."""
    if sort == "place" and not (tally["started_elsewhere"] and tally["contested"]):
        return []
    figures = figures_in(tally, sort)
    return figures if is_rivalry(tally) else figures[: sort == "seat"]


def rivals(tally: Tally) -> list[tuple[list[Figure], float]]:
    """The teams or else the seats, and the places in turn order, each lot with its even share."""
    lots = contestants(tally, "team") or contestants(tally, "seat"), contestants(tally, "place")
    return [
        (figures, sum(tally["sum", *one] for one in figures) / len(figures) / tally["finished"])
        for figures in lots
        if figures
    ]


def length_unit(tally: Tally) -> str:
    units = ("turns", "paragraphs")
    return next((unit for unit in units if tally["sum", "length", unit]), "choices")


def mean_of(figure: Figure, tally: Tally, job: SimulationJob, claims: float = 1) -> Estimate:
    total, squares, samples = (tally[what, *figure] for what in ("sum", "squares", "samples"))
    return average(total, squares, samples, claims, _scale(figure, job))


def row_of(figure: Figure, tally: Tally, pack: Pack, job: SimulationJob) -> BalanceRow:
    sort, subject = figure
    is_rate = pack.measures[subject].value.type == FLAG if sort == "measure" else sort != "length"
    if is_rate:
        estimate = rate(tally["sum", *figure] / _scale(figure, job), tally["samples", *figure])
    else:
        estimate = mean_of(figure, tally, job)
    are_as_one = sort == "seat" and job.players > 1 and not is_rivalry(tally)
    name = "The team" if are_as_one else _name(figure, pack, job)
    id_ = "+".join(map(str, subject)) if sort == "team" else str(subject)
    return BalanceRow(id=id_, name=name, is_rate=is_rate, estimate=estimate)


def _scale(figure: Figure, job: SimulationJob) -> int:
    return job.players if figure[0] == "measure" else 1


def _name(figure: Figure, pack: Pack, job: SimulationJob) -> str:
    sort, subject = figure
    if sort == "measure":
        return pack.measures[subject].name
    if sort == "place":
        place = _PLACES[subject - 1] if subject <= len(_PLACES) else f"in place {subject}"
        return f"{'The team that' if job.has_teams else 'Whoever'} goes {place}"
    if sort == "team":
        teams = pack.scenarios[job.scenario].teams
        if name := next((team.name for team in teams if subject[0] in team.seats), ""):
            return f"{name} ({'seats' if subject[1:] else 'seat'} {join_words(map(str, subject))})"
        *others, last = map(str, subject)
        return f"The team of {', '.join(others)} and {last}" if others else f"Player {last}"
    return f"Length in {subject}" if sort == "length" else f"Player {subject}"


def campaign_from(pack: Pack, first: str) -> list[str]:
    chain = [first]
    while (following := pack.scenarios[chain[-1]].next) and following not in chain:
        chain.append(following)
    return chain


def ending_name(pack: Pack, ending: str, key: str) -> str:
    """`key` is that of the routine that ended the game."""
    section, _, id_ = key.partition(".")
    if section == "journal":
        return f"{ending.capitalize()} at {id_}"
    owner = id_.partition(".")[0]
    is_card = section == "cards" and owner in pack.cards
    cause = pack.cards[owner].name if is_card else label_of(owner).lower()
    return f"{ending.capitalize()}: {cause}" if cause else ending.capitalize()
