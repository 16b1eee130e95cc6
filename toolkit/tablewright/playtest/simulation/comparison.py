"""How one version differs from another that was played on the same seeds."""

from tablewright.pack.model import Pack
from tablewright.playtest.simulation.cards import cards_by_kind
from tablewright.playtest.simulation.estimates import CHANGES, clears, difference, rate
from tablewright.playtest.simulation.figures import (
    figures_in,
    length_unit,
    mean_of,
    rivals,
    row_of,
)
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.model import Comparison, MeasuredChange
from tablewright.playtest.simulation.tally import Tallies, Tally

# Fewer pairs than this can all differ alike by chance, and then show no spread at all.
_FEWEST_PAIRS = 20


def compare(pack: Pack, baseline: Pack, job: SimulationJob, tallies: Tallies) -> Comparison:
    changes = ", ".join(f"{path}={value}" for path, value in job.version.changes.items())
    is_same = pack.folder == baseline.folder
    are_namesakes = pack.folder.name == baseline.folder.name
    old, new = ("/".join(p.folder.parts[-2 if are_namesakes else -1 :]) for p in (baseline, pack))
    return Comparison(
        before="the pack as written" if is_same else old,
        after=changes if is_same else " with ".join(filter(None, (new, changes))),
        pairs=tallies.differences["samples", "seat", 1],
        baseline_finished=tallies.baseline["finished"],
        changes=_paired(pack, job, tallies) + _of_cards(pack, job, tallies),
    )


def _paired(pack: Pack, job: SimulationJob, tallies: Tallies) -> list[MeasuredChange]:
    gaps = tallies.differences
    lengths = [f for f in figures_in(gaps, "length") if f[1] == length_unit(tallies.own)]
    wins = [figure for figures, _ in rivals(tallies.own) for figure in figures]
    figures = (
        [figure for figure in wins if gaps["samples", *figure]]
        + lengths
        + figures_in(gaps, "measure")
    )
    changes = []
    for figure in figures:
        after, surely = (
            row_of(figure, tallies.own, pack, job),
            mean_of(figure, gaps, job, 2 * len(figures) / CHANGES),
        )
        changes.append(
            MeasuredChange(
                name=after["name"] + (" wins" if figure in wins else ""),
                is_rate=after["is_rate"],
                before=row_of(figure, tallies.baseline, pack, job)["estimate"],
                after=after["estimate"],
                difference=mean_of(figure, gaps, job),
                is_clear=surely["of"] >= _FEWEST_PAIRS and clears(surely),
            )
        )
    return changes


def _of_cards(pack: Pack, job: SimulationJob, tallies: Tallies) -> list[MeasuredChange]:
    """For the cards and encounters that were changed by name, and any that clearly differ."""
    named = {path.split(".")[1] for path in job.version.changes}
    after, before = _rates(pack, tallies.own), _rates(pack, tallies.baseline)
    changes = []
    for key in (key for key in after if key in before):
        # A card that was named is a question asked beforehand, not one of many that were sifted.
        sifted = sum(id_ in named for id_, _ in after) if key[0] in named else len(after)
        claims = 4 * sifted / CHANGES
        is_clear = clears(difference(rate(*after[key], claims), rate(*before[key], claims)))
        if is_clear or key[0] in named:
            new, old = rate(*after[key]), rate(*before[key])
            changes.append(
                MeasuredChange(
                    name=pack.cards[key[0]].name + key[1],
                    is_rate=True,
                    before=old,
                    after=new,
                    difference=difference(new, old),
                    is_clear=is_clear,
                )
            )
    return changes


def _rates(pack: Pack, tally: Tally) -> dict[tuple[str, str], tuple[int, int]]:
    """Hits and tries, by card and by what is said of it."""
    rates = {}
    for card in (card for cards in cards_by_kind(pack, tally) for card in cards):
        rates[card.id, " is played"] = tally["used", card.id], tally["seen", card.id]
        rates[card.id, "'s holder wins"] = tally["won", card.id], tally["had", card.id]
    for (id_, _party, outcome), count in tally.under("encounter").items():
        won, met = rates.get((id_, " is won"), (0, 0))
        rates[id_, " is won"] = won + count * (outcome == "won"), met + count
    return {key: counts for key, counts in rates.items() if counts[1] and key[0] in pack.cards}
