"""A report's figures and highlights in words."""

from collections.abc import Iterator

from tablewright.playtest.simulation import model
from tablewright.playtest.simulation.cards import MARGIN
from tablewright.playtest.simulation.estimates import Estimate, clears

_GETTING = {
    "picked": "picking it",
    "dealt": "being dealt it",
    "drawn": "drawing it",
    "earned": "earning it",
    "turned": "turning it up",
}


def shown(number: float, is_rate: bool, *, signed: bool = False) -> str:
    """A change in a rate is in points, so it has no per cent sign."""
    is_zero = not (round(100 * number) if is_rate else round(number, 1))
    sign = "+" if signed and not is_zero else ""
    if is_rate and not signed and 0 < number < 1 and round(100 * number) in (0, 100):
        return ">99%" if round(number) else "<1%"
    if not (is_rate or signed) and number > 0 and is_zero:
        return "<0.1"
    if is_rate:
        return f"{round(100 * number) + 0:{sign}d}{'' if signed else '%'}"
    return f"{round(number, 1) + 0.0:{sign},.1f}"


def interval(estimate: Estimate, is_rate: bool, *, signed: bool = False) -> str:
    low, high = (shown(n, is_rate, signed=signed) for n in (estimate["low"], estimate["high"]))
    return f"{low} to {high}"


def in_full(estimate: Estimate, is_rate: bool = True, *, signed: bool = False) -> str:
    """'54% (51% to 57%)', or '+4 points (+1 to +7)'."""
    value = shown(estimate["value"], is_rate, signed=signed)
    unit = (" point" if value[1:] == "1" else " points") if is_rate and signed else ""
    return f"{value}{unit} ({interval(estimate, is_rate, signed=signed)})"


def seat_highlight(seat: model.BalanceRow, share: float) -> str:
    way = "more" if seat["estimate"]["value"] > share else "less"
    even = shown(share, True)
    return f"{seat['name']} wins {way} than an even {even}: {in_full(seat['estimate'])}."


def card_highlights(cards: list[model.CardRow]) -> Iterator[str]:
    """In the order of the table."""
    for card in cards:
        name, kind = card["name"], card["kind"].lower()
        kind += "" if card["tier"] is None else f" of tier {card['tier']}"
        if card["verdict"] == "dead" and card["played"]:
            played = in_full(card["played"])
            yield f"{name} is dead: it is played in {played} of the games that it turns up in."
        elif card["verdict"] and card["way"] and card["effect"]:
            effect = in_full(card["effect"], signed=True)
            yield (
                f"{name} is {card['verdict']}: {_GETTING[card['way']]} changes the chance of "
                f"winning by {effect}, beside the usual {kind}."
            )


def encounter_highlight(row: model.EncounterRow) -> str:
    return f"{row['name']} is hardly ever won by a party of {row['party']}: {in_full(row['won'])}."


def blind_spot(report: model.BalanceReport) -> str:
    """So that a short run's silence is not taken for balance."""
    typical, rarest = report["least_effect"], report["least_rare_effect"]
    parts = []
    if typical == 1:
        parts.append("These are too few games to call most cards strong or weak.")
    elif typical and rarest:
        parts.append(
            f"With this many games, a typical card that adds or costs {round(100 * typical)} "
            "points of win rate is flagged nine times in ten. Less than that may be missed."
        )
        if rarest == 1:
            parts.append("The rarest card came up too seldom to judge.")
        elif rarest > typical:
            parts.append(f"For the rarest card, it takes {round(100 * rarest)}.")
    if any(0 < seat["estimate"]["value"] < 1 for seat in report["seats"]):
        parts.extend(_unjudged(report["cards"]))
    return " ".join(parts)


def _unjudged(cards: list[model.CardRow]) -> Iterator[str]:
    names = [card["name"] for card in cards if not card["effect"]]
    if not names:
        return
    if len(names) == len(cards):
        yield "No card is judged, since chance did not settle who got any."
    elif names[1:]:
        yield f"{len(names):,} cards are not judged, since chance did not settle who got them."
    else:
        yield f"{names[0]} is not judged, since chance did not settle who got it."
    yield (
        "Such a card is never called strong or weak, whatever it is worth. To see how it moves "
        "the wins, try one of its numbers with --sweep, as in cards.wolf.cost=1..5."
    )


def fairest(sweep: model.Sweep) -> str:
    values, measured = sweep["fairest"], [p for p in sweep["points"] if p["estimate"]]
    if sweep["measure"] == "wins":
        return "Nobody wins against anyone here, so no value is fairest. Choose how hard it is."
    if len(measured) < 2 or len(values) == len(measured):
        return "These games cannot tell which value is fairest. Play more, or try a wider range."
    if values[1:]:
        return (
            f"The fairest value is {', '.join(values[:-1])} or {values[-1]}. "
            "These games cannot tell which: play more to narrow it down."
        )
    estimate = next(p["estimate"] for p in measured if p["value"] == values[0])
    is_uneven = estimate is not None and clears(estimate, MARGIN)
    doubt = " Even that is not fair: try other values." if is_uneven else ""
    return f"The fairest value is {values[0]}.{doubt}"


def astray(report: model.BalanceReport) -> str:
    """So that the bot's own failures are not taken for the campaign's difficulty."""
    games = sum(round(row["astray"]["value"] * row["astray"]["of"]) for row in report["chapters"])
    if not games:
        return "No game was lost because the bot went astray, but people may well play better."
    return (
        f"In {games:,} of these games the bot found no winning route, lost its way or gave up. "
        "They count as not won, but show the bot's limits, and not how hard the story is."
    )


def loss_name(row: model.LossRow) -> str:
    where = f"{row['chapter']}, {row['place']}" if row["place"] else row["chapter"]
    return f"{where}. {row['cause']}{' (bot astray)' if row['is_astray'] else ''}"


def unpaired(report: model.BalanceReport) -> str:
    """Why a change may not be the gap between the figures beside it."""
    comparison = report["comparison"]
    if comparison is None or comparison["pairs"] == report["games"]:
        return ""
    return (
        f"Of {report['games']:,} games, {comparison['baseline_finished']:,} finished before and "
        f"{report['finished']:,} after. Changes in wins, length and measures are of the "
        f"{comparison['pairs']:,} that finished both times."
    )


def change_highlight(change: model.MeasuredChange) -> str:
    is_rate = change["is_rate"]
    before, after = (shown(e["value"], is_rate) for e in (change["before"], change["after"]))
    gap = in_full(change["difference"], is_rate, signed=True)
    return f"{change['name']}: {before} before and {after} after, {gap}."
