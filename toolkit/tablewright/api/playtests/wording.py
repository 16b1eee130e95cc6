"""The report in words: as lines for a terminal, and as a page."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tablewright.api.playtests.report import Count, NoteEntry, Place, PlayEntry, PlaytestReport
from tablewright.source.pages import page_templates
from tablewright.source.spelling import counted, join_words

_MOST_LISTED = 10
_ENDINGS = {"victory": "won", "defeat": "lost", "neutral": "ended", None: "not finished"}
_COUNTS = {"stopped": "Where people stopped", "lost": "Where they lost", "undid": "What they undid"}


def duration(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{seconds} s" if seconds < 90 else f"{hours} h {minutes} min".removeprefix("0 h ")


def place_name(place: Place) -> str:
    name = {"end": "the end", "card": f"the card {place['id']}"}.get(place["sort"], place["id"])
    return f"{name}, after {place['after']}" if place["after"] else name


def place_line(place: Place) -> str:
    if place["file"] is None:
        return "" if place["sort"] == "end" else "no longer in the pack"
    return f"{place['file']}:{place['line']}"


def how_often(count: Count) -> str:
    plays = counted(count["plays"], "play")
    return plays if count["times"] == count["plays"] else f"{count['times']:,} times in {plays}"


def how_it_ended(play: PlayEntry) -> str:
    return _ENDINGS.get(play["ending"], str(play["ending"]))


def who_wrote(note: NoteEntry) -> str:
    seat = f"seat {note['seat']}" if note["seat"] else "an onlooker"
    return f"{note['file']}, {seat}, after {duration(note['seconds'])}"


def summary(report: PlaytestReport) -> Iterator[str]:
    plays = report["plays"]
    endings = [f"{n:,} {words}" for words, n in Counter(map(how_it_ended, plays)).most_common()]
    yield f"{counted(len(plays), 'play')}{': ' if plays else ''}{join_words(endings)}."
    if plays:
        yield f"They took {duration(sum(play['seconds'] for play in plays))} in all."
    if report["seconds"] is not None:
        yield f"A finished one took {duration(report['seconds'])}, by the median."
    read = sum(count["place"]["file"] is not None for count in report["read"])
    if total := read + len(report["never_read"]):
        yield f"{read:,} of {counted(total, 'paragraph')} {'was' if read == 1 else 'were'} read."
    if earlier := sum(not play["has_same_rules"] for play in plays):
        yield f"{counted(earlier, 'play')} had other rules, or another release of Tablewright."
    if report["bots_only"]:
        yield f"Left out, but for any notes: {counted(report['bots_only'], 'play')} by bots alone."


def report_lines(report: PlaytestReport) -> Iterator[str]:
    """Every line of a note is marked as one, so that none can pass for ours."""
    yield report["title"]
    yield " ".join(summary(report))
    for note in report["notes"]:
        place, moment = note["place"], "a moment at " if note["is_on_moment"] else ""
        yield ""
        yield f"Note {note['id']} on {moment}{_placed(place)}"
        yield from (f"  {place['line']} | {line}" for line in note["source"][:1])
        yield from (f"  > {line}" for line in note["text"].split("\n"))
        yield f"  from {who_wrote(note)}"
    for key in ("stopped", "lost", "undid"):
        counts = [f"{_placed(count['place'])}: {how_often(count)}" for count in report[key]]
        yield from _listed(_COUNTS[key], counts)
    waits = [f"{_placed(w['place'])}: {duration(w['seconds'])}" for w in report["slowest"]]
    yield from _listed("The slowest choices", waits)
    if report["plays"]:
        yield from _listed("Never read", [*map(_placed, report["never_read"])])
        yield from _listed("Never seen", [*map(_placed, report["never_seen"])])
    plays = [
        f"{play['id']} {play['file']}: {play['scenario']}, {how_it_ended(play)}, "
        f"{counted(play['choices'], 'choice')} in {duration(play['seconds'])}"
        for play in report["plays"]
    ]
    yield from _listed("Plays", plays)


def page_values(report: PlaytestReport) -> dict[str, Any]:
    """For `playtests/body.html`."""
    words = (duration, place_name, place_line, how_often, how_it_ended, who_wrote, summary)
    return {"report": report, "counts": _COUNTS, **{one.__name__: one for one in words}}


def report_page(report: PlaytestReport) -> str:
    return page_templates(".").get_template("playtests/report.html").render(page_values(report))


def _placed(place: Place) -> str:
    return f"{place_name(place)} ({place_line(place)})".removesuffix(" ()")


def _listed(heading: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield from ("", heading, *(f"  {line}" for line in lines[:_MOST_LISTED]))
    if more := len(lines[_MOST_LISTED:]):
        yield f"  and {more:,} more, which `--format html` lists"
