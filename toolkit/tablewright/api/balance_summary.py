"""A balance report's summary, as lines of text."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from tablewright.api.wording import counted, join_words
from tablewright.playtest.simulation import model
from tablewright.playtest.simulation.wording import (
    astray,
    blind_spot,
    fairest,
    in_full,
    interval,
    loss_name,
    shown,
    unpaired,
)

_MOST_ROWS, _MOST_HIGHLIGHTS, _MOST_NAMES = 6, 12, 5
_BAR_CELLS = 20


def balance_lines(report: model.BalanceReport, command_for: Callable[[str], str]) -> Iterator[str]:
    """`command_for` gives the command that loads one of the report's saves."""
    name = ": ".join(dict.fromkeys((report["title"], report["scenario"])))
    yield f"{name}, for {counted(report['players'], 'player')}"
    yield (
        f"{'Stopped after' if report['interrupted'] else 'Played'} "
        f"{counted(report['games'], 'game')} with {join_words(report['bots'])} bots "
        f"in {report['seconds']:.1f} s. Ranges are 95% confidence intervals."
    )
    if 0 < report["finished"] < report["games"]:
        yield f"Wins, endings and averages are of the {report['finished']:,} that finished."
    if report["finished"]:
        yield from _results(report)
    yield from _chapters(report)
    if report["comparison"]:
        yield from _comparison(report["comparison"], unpaired(report))
    yield from _section("Never came up", _unused(report))
    highlights = report["highlights"] or ["Nothing stands out from chance in this many games."]
    lines = [*_first(highlights, _MOST_HIGHLIGHTS), blind_spot(report)]
    yield from _section("Highlights", filter(None, lines))
    if sweep := report["sweep"]:
        title = f"{sweep['title']}, for each {sweep['path']}"
        yield from _section(title, [*_sweep(sweep), fairest(sweep)])
    yield from _section("Read with care", _first(report["cautions"], _MOST_ROWS))
    for trouble in report["unfinished"][:_MOST_ROWS]:
        title = f"{counted(trouble['games'], 'game')} did not finish"
        yield from _section(title, _unfinished(trouble, command_for, bool(report["changes"])))
    yield ""


def _results(report: model.BalanceReport) -> Iterator[str]:
    length = report["length"]
    measures = [
        model.BalanceRow(
            id="", name=length["unit"].capitalize(), is_rate=False, estimate=length["average"]
        )
    ]
    encounters = sorted(report["encounters"], key=lambda row: row["won"]["high"])
    hardest = [
        model.BalanceRow(
            id="", name=f"{row['name']}, party of {row['party']}", is_rate=True, estimate=row["won"]
        )
        for row in encounters
    ]
    for title, rows in (
        ("Wins", report["teams"] or report["seats"]),
        ("Wins by turn order", report["turn_order"]),
        ("Wins by bot", report["wins_by_bot"]),
        ("Got through", report["scenarios"]),
        ("Endings", report["endings"]),
        ("Encounters won, hardest first", hardest),
        ("On average", measures + report["measures"]),
    ):
        yield from _section(title, _first(_table(rows), _MOST_ROWS))


def _chapters(report: model.BalanceReport) -> Iterator[str]:
    for players in dict.fromkeys(row["players"] for row in report["chapters"]):
        lines = [_chapter(row) for row in report["chapters"] if row["players"] == players]
        party = counted(players, "player")
        yield from _section(f"By chapter, for {party}", lines)
        losses = [
            model.BalanceRow(id="", name=loss_name(row), is_rate=True, estimate=row["share"])
            for row in report["losses"]
            if row["players"] == players
        ]
        yield from _section(
            f"Where games are lost, for {party}", _first(_table(losses), _MOST_ROWS)
        )
    if report["chapters"]:
        yield from ("", astray(report))


def _chapter(row: model.ChapterRow) -> str:
    parts = [f"won {in_full(row['won'])} of {row['won']['of']:,} begun"]
    for name, estimate in (("turns", row["turns"]), ("deaths", row["deaths"])):
        parts += [f"{name} {in_full(estimate, False)}"] if estimate else []
    if row["astray"]["value"]:
        parts.append(f"bot astray {in_full(row['astray'])}")
    return f"{row['name']}: {', '.join(parts)}"


def _table(rows: list[model.BalanceRow]) -> list[str]:
    width = max((len(row["name"]) for row in rows[:_MOST_ROWS]), default=0)
    lines = []
    for row in rows:
        estimate, is_rate = row["estimate"], row["is_rate"]
        bar = "#" * round(_BAR_CELLS * estimate["value"]) if is_rate else ""
        figures = (
            f"{shown(estimate['value'], is_rate):>5}  {f'({interval(estimate, is_rate)})':<14}"
        )
        lines.append(f"{row['name']:<{width}}  {figures} {bar}".rstrip())
    return lines


def _sweep(sweep: model.Sweep) -> Iterator[str]:
    """A bar for each value, to the left or the right of a line at zero."""
    sizes = [point["estimate"]["value"] for point in sweep["points"] if point["estimate"]]
    cell = max([*map(abs, sizes), 0.1]) / (_BAR_CELLS // 2)
    left = round(-min([*sizes, 0]) / cell)
    width = max(len(point["value"]) for point in sweep["points"])
    for point in sweep["points"]:
        said = "not measured" if point["games"] else "not played"
        if estimate := point["estimate"]:
            cells = round(estimate["value"] / cell)
            figure = in_full(estimate, signed=sweep["measure"] != "wins")
            said = f"{figure:<26} {'#' * -cells:>{left}}|{'#' * cells} {point['about']}".rstrip()
        if lost := point["games"] - point["finished"]:
            said += f" ({counted(lost, 'game')} did not finish)"
        yield f"{point['value']:>{width}}  {said}"


def _comparison(comparison: model.Comparison, note: str) -> Iterator[str]:
    lines = list(map(_change, comparison["changes"]))
    title = f"From {comparison['before']} to {comparison['after']}"
    return _section(title, filter(None, [*_first(lines, _MOST_HIGHLIGHTS), note]))


def _change(change: model.MeasuredChange) -> str:
    is_rate, gap = change["is_rate"], change["difference"]
    before, after = (shown(e["value"], is_rate) for e in (change["before"], change["after"]))
    if gap["low"] == gap["high"] == 0:
        return f"{change['name']}: {after}, unchanged"
    doubt = "" if change["is_clear"] else ", which may be chance"
    return f"{change['name']}: {before} -> {after}, {in_full(gap, is_rate, signed=True)}{doubt}"


def _unused(report: model.BalanceReport) -> Iterator[str]:
    unused = report["unused"]
    lists: Mapping[str, Mapping[str, str]] = {
        "Cards never seen": unused["cards_never_seen"],
        "Cards never played": unused["cards_never_played"],
        "Encounters": unused["encounters"],
        f"Paragraphs, of {len(report['paragraphs']):,}": unused["paragraphs"],
    }
    for title, names in lists.items():
        if names:
            yield f"{title}: {join_words(_first(list(names.values()), _MOST_NAMES, ''))}"


def _unfinished(
    trouble: model.Unfinished, command_for: Callable[[str], str], is_changed: bool
) -> list[str]:
    if trouble["save"]:
        command = command_for(trouble["save"])
        first = "make the same changes in your files, and " if is_changed else ""
        way = [f"To see it, {first}take option {trouble['option']} after:", f"  {command}"]
    else:
        way = [f"The first such game had seed {trouble['seed']}."]
    return [f"{trouble['file']}:{trouble['line']}: {trouble['message']}", trouble["hint"], *way]


def _first(lines: list[str], most: int, joiner: str = "and ") -> list[str]:
    return lines if len(lines) <= most else [*lines[:most], f"{joiner}{len(lines) - most:,} more"]


def _section(title: str, lines: Iterable[str]) -> Iterator[str]:
    if indented := [f"  {line}" for line in lines]:
        yield from ("", title, *indented)
