"""Prints the rulebook and the scenarios' sheets, or checks that they would print."""

from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.pack.rulebook import declared, passages_of
from tablewright.press.book.figures import line_with
from tablewright.press.book.rulebook import compose_rulebook
from tablewright.press.book.voice import Voice
from tablewright.press.print_findings import missing_glyphs
from tablewright.press.scratch_dir import ScratchDir, scratch_dir
from tablewright.press.sheets import PAPERS
from tablewright.source.findings import Location, Report


def print_rulebook(
    pack: Pack, folder: Path, paper: str, report: Report, *, booklet: bool, low_ink: bool
) -> dict[Path, int]:
    """Gives the number of pages in the file written, if there is anything to print."""
    from tablewright.press.book.booklet import write_book
    from tablewright.press.book.typeset import BookTypesetter

    voice = Voice(pack, report, live=True)
    if not (rulebook := compose_rulebook(pack, voice, report)):
        return {}
    with scratch_dir(pack, report) as scratch:
        _report_glyphs(pack, repr(rulebook), scratch, report)
        typesetter, path = BookTypesetter(pack, scratch, voice, low_ink), folder / "rulebook.pdf"
        pages = write_book(
            lambda to, size: typesetter.write_rulebook(rulebook, to, size),
            path,
            PAPERS[paper],
            scratch.folder if booklet else None,
        )
    return {path: pages}


def check_rulebook(pack: Pack, report: Report, *, quick: bool) -> None:
    """What leads nowhere and, unless `quick`, pictures and characters that cannot be drawn."""
    voice = Voice(pack, report, live=True)
    if (rulebook := compose_rulebook(pack, voice, report)) and not quick:
        from tablewright.press.book.typeset import check_pictures

        with scratch_dir(pack, report) as scratch:
            _report_glyphs(pack, repr(rulebook), scratch, report)
            check_pictures(pack, scratch, voice)


def print_scenarios(
    pack: Pack, folder: Path, paper: str, report: Report, *, low_ink: bool
) -> dict[Path, int]:
    from tablewright.press.book.scenario_sheets import compose_scenario
    from tablewright.press.book.typeset import BookTypesetter

    voice, path = Voice(pack, report, live=True), folder / "scenarios.pdf"
    sheets = [compose_scenario(pack, scenario, voice) for scenario in pack.scenarios.values()]
    report.add(*voice.phrases.report.findings)
    with scratch_dir(pack, report) as scratch:
        for scenario, sheet in zip(pack.scenarios.values(), sheets, strict=True):
            if missing := scratch.missing(c for c in set(repr(sheet)) if not c.isascii()):
                place = f"on the sheet for '{scenario.id}'"
                report.add(missing_glyphs(missing, place, scenario.where, (scenario.id,)))
        typesetter = BookTypesetter(pack, scratch, voice, low_ink)
        return {
            path: typesetter.write_scenarios(voice.title(pack.title), sheets, path, PAPERS[paper])
        }


def _report_glyphs(pack: Pack, words: str, scratch: ScratchDir, report: Report) -> None:
    if missing := scratch.missing(c for c in set(words) if not c.isascii()):
        holders = (each for each in passages_of(pack, report) if missing[0] in each.text)
        passage = next(holders, None) or declared(pack, "rulebook")
        where = line_with(passage.where, missing[0]) if passage else Location(pack.folder)
        report.add(missing_glyphs(missing, "in the rulebook", where, ()))
