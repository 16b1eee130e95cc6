"""The figures that every finished game has: who won, how long it took, and its measures."""

from tablewright.language.types import FLAG
from tablewright.pack.model import Pack
from tablewright.playtest.simulation.estimates import Estimate, average, rate
from tablewright.playtest.simulation.job import Job
from tablewright.playtest.simulation.model import Row
from tablewright.playtest.simulation.tally import Figure, Tally


def figures_in(tally: Tally, sort: str) -> list[Figure]:
    return [(name, subject) for name, subject in tally.under("samples") if name == sort]


def length_unit(tally: Tally) -> str:
    units = ("turns", "paragraphs")
    return next((unit for unit in units if tally["sum", "length", unit]), "choices")


def mean_of(figure: Figure, tally: Tally, job: Job, claims: int = 1) -> Estimate:
    total, squares, samples = (tally[what, *figure] for what in ("sum", "squares", "samples"))
    return average(total, squares, samples, claims, _scale(figure, job))


def row_of(figure: Figure, tally: Tally, pack: Pack, job: Job) -> Row:
    sort, subject = figure
    is_rate = sort == "seat" or (sort == "measure" and pack.measures[subject].value.type == FLAG)
    if is_rate:
        estimate = rate(tally["sum", *figure] / _scale(figure, job), tally["samples", *figure])
    else:
        estimate = mean_of(figure, tally, job)
    return Row(id=str(subject), name=_name(figure, pack), is_rate=is_rate, estimate=estimate)


def _scale(figure: Figure, job: Job) -> int:
    return job.players if figure[0] == "measure" else 1


def _name(figure: Figure, pack: Pack) -> str:
    sort, subject = figure
    if sort == "measure":
        return pack.measures[subject].name
    return f"Length in {subject}" if sort == "length" else f"Player {subject}"
