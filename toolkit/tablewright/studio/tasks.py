"""The work that is done apart from the pages."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tablewright.api.checking import check
from tablewright.api.loading import load
from tablewright.api.output import report_folder
from tablewright.api.types import Finding
from tablewright.api.wording import counted

Tell = Callable[[object], None]

_PROGRESS_SECONDS = 0.3


class Checked(NamedTuple):
    findings: tuple[Finding, ...]
    is_whole: bool
    verdicts: Mapping[str, str]


class WorkDone(NamedTuple):
    done: int
    total: int


class FilesMade(NamedTuple):
    #: Each file, with a few words on what it holds.
    files: dict[Path, str]
    findings: tuple[Finding, ...] = ()
    #: What to do with them.
    advice: str = ""


def check_in_stages(tell: Tell, path: Path) -> None:
    pack = load(path)
    tell(Checked(tuple(check(pack, quick=True)), False, {}))
    findings, by_paragraph = tuple(check(pack)), {}
    if pack.paragraphs:
        from tablewright.api.routing import verdicts

        by_paragraph = verdicts(pack).paragraphs
    tell(Checked(findings, True, by_paragraph))


def print_files(tell: Tell, path: Path, options: dict[str, Any]) -> None:
    from tablewright.api.printing import describe_file, print_pack

    # A part goes in a folder of its own, so that it never replaces the whole.
    output = report_folder(path) / "selection" if options["only"] else None
    printout = print_pack(path, output, progress=_teller(tell), **options)
    files = {f.resolve(): describe_file(printout, f, options["paper"]) for f in printout.files}
    tell(FilesMade(files, printout.findings))


def export_files(tell: Tell, path: Path, options: dict[str, Any]) -> None:
    from tablewright.api.sharing import share

    files, findings, advice = share(path, options["to"], _teller(tell))
    tell(FilesMade({file.resolve(): holds for file, holds in files.items()}, findings, advice))


def simulate_games(tell: Tell, path: Path, options: dict[str, Any], stop: Path) -> None:
    """Once the file `stop` exists, it reports on the games so far."""
    from tablewright.api.simulating import DATA_NAME, PAGE_NAME, simulate

    def progress(done: int, total: int) -> None:
        if stop.exists():
            raise KeyboardInterrupt
        teller(done, total)

    folder, teller = report_folder(path).resolve(), _teller(tell)
    report = simulate(path, output=folder, progress=progress, **options)
    files = {
        folder / PAGE_NAME: f"the report on {counted(report['games'], 'game')}",
        folder / DATA_NAME: "its figures, for other programs",
    }
    saves = (trouble["save"] for trouble in report["unfinished"])
    tell(FilesMade(files | {folder / name: "a game that did not finish" for name in saves if name}))


def _teller(tell: Tell) -> Callable[[int, int], None]:
    due = 0.0

    def report(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            tell(WorkDone(done, total))
            due = time.monotonic() + _PROGRESS_SECONDS

    return report
