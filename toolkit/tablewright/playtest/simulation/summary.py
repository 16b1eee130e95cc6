"""Turns tallies into a balance report."""

from collections import Counter
from collections.abc import Iterator

from tablewright.pack.model import Pack
from tablewright.playtest.simulation import model, wording
from tablewright.playtest.simulation.cards import (
    card_rows,
    cards_by_kind,
    judgements,
    least_effects,
    total,
)
from tablewright.playtest.simulation.cautions import cautions
from tablewright.playtest.simulation.comparison import compare
from tablewright.playtest.simulation.estimates import (
    HOPELESS,
    SEATS,
    SURE_MARGIN,
    Estimate,
    clears,
    less,
    rate,
)
from tablewright.playtest.simulation.figures import (
    campaign_from,
    contestants,
    ending_name,
    figures_in,
    length_unit,
    mean_of,
    rivals,
    row_of,
)
from tablewright.playtest.simulation.job import SimulationJob
from tablewright.playtest.simulation.tally import Tallies, Tally

_MOST_BARS = 24
#: An encounter that is surely won less often than this is a highlight.
_HOPELESS_BELOW = 0.1


def summarise(
    pack: Pack, baseline: Pack | None, job: SimulationJob, tallies: Tallies
) -> model.BalanceReport:
    """The caller adds the time taken, the chapters, the sweep and the unfinished games."""
    tally = tallies.own
    seats, teams, places = (
        [row_of(figure, tally, pack, job) for figure in contestants(tally, sort)]
        for sort in ("seat", "team", "place")
    )
    cards, encounters = card_rows(pack, job, tallies), _encounters(pack, tally)
    typical, rarest = least_effects(judgements(pack, job, tallies)) or (None, None)
    comparison = compare(pack, baseline, job, tallies) if baseline else None
    changes = comparison["changes"] if comparison else []
    return model.BalanceReport(
        title=pack.title,
        scenario=_subject(pack, job),
        players=job.players,
        bots=list(job.bots),
        seed=job.seed,
        changes=dict(job.version.changes),
        games=tally["games"],
        finished=tally["finished"],
        decisions=tally["decisions"] + tallies.baseline["decisions"],
        seconds=0.0,
        interrupted=False,
        highlights=[
            *(wording.change_highlight(change) for change in changes if change["is_clear"]),
            *wording.card_highlights(cards),
            *map(wording.encounter_highlight, _hopeless(encounters)),
            *_seat_highlights(pack, job, tally),
        ],
        cautions=cautions(pack, job, tally, cards),
        least_effect=typical,
        least_rare_effect=rarest,
        unfinished=[],
        seats=seats,
        teams=teams,
        turn_order=places,
        wins_by_bot=[
            _share(bot, bot, tally["bot_won", bot], played)
            for (bot,), played in tally.under("bot_played").items()
            if len(set(job.bots)) > 1
        ],
        length=_length(tally, job),
        endings=[] if job.encounters else _endings(pack, tally),
        scenarios=_scenarios(pack, job, tally),
        chapters=[],
        losses=[],
        measures=[row_of(figure, tally, pack, job) for figure in figures_in(tally, "measure")],
        cards=cards,
        encounters=encounters,
        paragraphs=[
            _share(id_, id_, tally["paragraph", id_], tally["games"])
            for id_ in pack.paragraphs
            if not job.encounters
        ],
        unused=_unused(pack, job, tally),
        comparison=comparison,
        sweep=None,
    )


def _subject(pack: Pack, job: SimulationJob) -> str:
    if len(job.encounters) > 1:
        return "Each encounter alone"
    if job.encounters:
        return pack.cards[job.encounters[0]].name
    return pack.scenarios[job.scenario].title


def _share(id_: str, name: str, hits: int, tries: int) -> model.BalanceRow:
    return model.BalanceRow(id=id_, name=name, is_rate=True, estimate=rate(hits, tries))


def _seat_highlights(pack: Pack, job: SimulationJob, tally: Tally) -> Iterator[str]:
    lots = rivals(tally)
    claims = sum(len(figures) for figures, _ in lots) / SEATS
    for figures, even in lots:
        for figure in figures:
            lead = less(rate(tally["sum", *figure], tally["finished"], claims), even)
            # Of two seats, the loser's story is the winner's.
            if clears(lead, SURE_MARGIN) and (figures[2:] or lead["value"] > 0):
                yield wording.seat_highlight(row_of(figure, tally, pack, job), even)


def _length(tally: Tally, job: SimulationJob) -> model.Length:
    unit = length_unit(tally)
    games = {length: n for (of, length), n in tally.under("length").items() if of == unit}
    shortest, longest = min(games, default=0), max(games, default=-1)
    step = (longest - shortest) // _MOST_BARS + 1 if games else 1
    bars: Counter[int] = Counter()
    for length, count in games.items():
        bars[length - (length - shortest) % step] += count
    return model.Length(
        unit=unit,
        average=mean_of(("length", unit), tally, job),
        bars=[
            model.Bar(low=low, high=low + step - 1, games=bars[low])
            for low in range(shortest, longest + 1, step)
        ],
    )


def _endings(pack: Pack, tally: Tally) -> list[model.BalanceRow]:
    counts = sorted(tally.under("ending").items(), key=lambda entry: -entry[1])
    return [
        _share(key[1], ending_name(pack, *key), games, tally["finished"]) for key, games in counts
    ]


def _scenarios(pack: Pack, job: SimulationJob, tally: Tally) -> list[model.BalanceRow]:
    """How many games get through each scenario of a campaign."""
    chain = campaign_from(pack, job.scenario)
    return [
        _share(id_, pack.scenarios[id_].title, tally["cleared", id_], tally["games"])
        for id_ in chain
        if chain[1:] and not job.encounters
    ]


def _encounters(pack: Pack, tally: Tally) -> list[model.EncounterRow]:
    meetings: Counter[tuple[str, int]] = Counter()
    for (id_, party, _outcome), count in tally.under("encounter").items():
        meetings[id_, party] += count
    order = {id_: place for place, id_ in enumerate(pack.cards)}
    return [
        model.EncounterRow(
            id=id_,
            name=pack.cards[id_].name,
            party=party,
            won=rate(tally["encounter", id_, party, "won"], met),
            escaped=rate(tally["encounter", id_, party, "escaped"], met),
        )
        for (id_, party), met in sorted(meetings.items(), key=lambda entry: order[entry[0][0]])
    ]


def _hopeless(encounters: list[model.EncounterRow]) -> list[model.EncounterRow]:
    def best_case(won: Estimate) -> float:
        return rate(won["value"] * won["of"], won["of"], len(encounters) / HOPELESS)["high"]

    return [row for row in encounters if best_case(row["won"]) < _HOPELESS_BELOW]


def _unused(pack: Pack, job: SimulationJob, tally: Tally) -> model.Unused:
    kinds = [] if job.encounters else cards_by_kind(pack, tally)
    met = {id_ for id_, *_ in tally.under("encounter")}
    return model.Unused(
        cards_never_seen={
            c.id: c.name for cards in kinds for c in cards if not tally["seen", c.id]
        },
        cards_never_played={
            card.id: card.name
            for cards in kinds
            if total(tally, "used", cards)
            for card in cards
            if tally["seen", card.id] and not tally["used", card.id]
        },
        encounters={
            card.id: card.name
            for card in pack.cards.values()
            if card.role == "encounter" and card.id not in met and not job.encounters
        },
        paragraphs={
            id_: id_ for id_ in pack.paragraphs if not (tally["paragraph", id_] or job.encounters)
        },
    )
