"""What print, export and simulate share: a pack fit to be written out, and where that goes."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from tablewright.api.loading import PackOrPath, load_sheet, locate, require_usable
from tablewright.api.translating import in_language
from tablewright.pack.model import Pack
from tablewright.pack.translation.languages import checked_code
from tablewright.press.checks import check_layouts
from tablewright.source.files import data_folder, is_inside, require_no_way_out
from tablewright.source.findings import Finding, InputError, Report, UsageError


@dataclass(frozen=True, slots=True)
class Source:
    """A pack that is sound enough to print or export, and where its output belongs."""

    pack: Pack
    report: Report
    #: A spreadsheet on its own is a draft, often sent without the art that it names.
    is_draft: bool
    build: Path
    records: Path

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(
            replace(f, severity="warning") if self.is_draft and f.severity == "error" else f
            for f in self.report.findings
        )

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]


def open_source(
    given: PackOrPath,
    lang: str | None = None,
    *,
    as_written: bool = False,
    sheet: str | None = None,
) -> Source:
    """The one place where a pack is loaded to be printed or exported."""
    path = given.folder if isinstance(given, Pack) else locate(given)
    pack = given if isinstance(given, Pack) else load_sheet(path, sheet)
    pack = pack if as_written else in_language(pack, lang)
    require_usable(pack)
    report = Report()
    report.add(*check_layouts(pack))
    if errors := [
        f for f in report.findings if f.severity == "error" and f.code != "missing-asset"
    ]:
        raise InputError(*errors)
    # A spreadsheet's guesses and oddities show on its cards; a story's faults do not.
    report.add(*(finding for finding in pack.findings if finding.severity != "error"))
    # Each language has folders of its own, so that it replaces nothing of another's.
    build, apart = build_folder(path), checked_code(lang) if lang and not as_written else ""
    if path.is_file():
        records = build_folder(pack.folder).with_name("records") / path.stem
        return Source(pack, report, True, build / apart, records / apart)
    if is_inside(path, [data_folder("content").resolve()]):
        return Source(pack, report, False, build / apart, Path("records", path.name, apart))
    return Source(pack, report, False, build / apart, build.with_name("records") / apart)


def output_folder(output: str | os.PathLike[str] | None, default: Path, home: Path) -> Path:
    """The folder that was named or, unless a link leads out of the pack at `home`, the default."""
    return named_folder(require_no_way_out(default, home) if output is None else output)


def named_folder(output: str | os.PathLike[str]) -> Path:
    folder = Path(output)
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"'{folder}' is a file.", "Name a folder, and the files are put in it.")
    return folder


def build_folder(located: Path) -> Path:
    """`build/` in the author's pack. A bundled pack or a spreadsheet uses the current folder."""
    if located.is_file() or is_inside(located, [data_folder("content").resolve()]):
        return Path("build")
    is_below = located.is_relative_to(Path.cwd())
    return (Path(os.path.relpath(located)) if is_below else located) / "build"


def playtests_folder(located: Path) -> Path:
    """Beside `build/`. For a bundled pack, one of its own within that."""
    folder = build_folder(located).with_name("playtests")
    is_own = located.is_dir() and not is_inside(located, [data_folder("content").resolve()])
    return folder if is_own else folder / located.stem


def report_folder(located: Path) -> Path:
    """As `build_folder`, for a command that is about to write there."""
    return require_no_way_out(build_folder(located), located)
