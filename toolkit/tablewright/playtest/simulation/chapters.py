"""How the `story` bot's games go, a chapter at a time, and where its parties are lost."""

from collections.abc import Mapping

from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.playtest.simulation import model
from tablewright.playtest.simulation.estimates import Estimate, average, rate
from tablewright.playtest.simulation.figures import campaign_from, ending_name
from tablewright.playtest.simulation.tally import Tally
from tablewright.program.measures import DEATHS


def chapter_rows(pack: Pack, first: str, tallies: Mapping[int, Tally]) -> list[model.ChapterRow]:
    """`tallies` are by the number of players."""
    return [
        _chapter_row(pack, id_, players, tally)
        for players, tally in tallies.items()
        for id_ in campaign_from(pack, first)
        if tally["samples", "turns", id_]
    ]


def _chapter_row(pack: Pack, id_: str, players: int, tally: Tally) -> model.ChapterRow:
    def mean(sort: str, scale: int = 1) -> Estimate:
        total, squares = tally["sum", sort, id_], tally["squares", sort, id_]
        estimate = average(total, squares, begun, scale=scale)
        estimate["low"] = max(estimate["low"], 0)
        # Of games that are all alike, Student's interval would claim to be sure.
        if squares * begun == total * total:
            doubt = rate(0, begun)["high"]
            estimate["low"] = round(max(estimate["value"] - doubt, 0), 4)
            estimate["high"] = round(estimate["value"] + doubt, 4)
        return estimate

    begun, won = tally["samples", "turns", id_], tally["cleared", id_]
    return model.ChapterRow(
        id=id_,
        name=pack.scenarios[id_].title,
        players=players,
        won=rate(won, begun),
        through=rate(won, tally["games"]),
        astray=rate(tally["astray", id_], begun),
        turns=mean("turns") if tally["sum", "turns", id_] else None,
        deaths=mean("deaths", players) if DEATHS in program_of(pack).measures else None,
    )


def loss_rows(pack: Pack, tallies: Mapping[int, Tally]) -> list[model.LossRow]:
    rows = [
        model.LossRow(
            scenario=id_,
            chapter=pack.scenarios[id_].title,
            players=players,
            place=place,
            cause=ending_name(pack, ending, key),
            is_astray=is_astray,
            share=rate(games, tally["games"]),
        )
        for players, tally in tallies.items()
        for (id_, place, ending, key, is_astray), games in tally.under("lost").items()
    ]
    return sorted(rows, key=lambda row: -row["share"]["value"])
