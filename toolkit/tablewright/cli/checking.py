"""`tablewright check`."""

import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from tablewright import UsageError, __version__
from tablewright.api.checking import check, count_contents, count_played, left_loose, passes
from tablewright.api.editor import refresh_editor
from tablewright.api.finding_formats import as_github, as_json, as_sarif
from tablewright.api.loading import load, load_sheet, locate
from tablewright.api.types import Finding, Pack
from tablewright.api.watching import watch
from tablewright.api.wording import counted, join_words
from tablewright.cli.common import describe_contents, progress, say, say_aside
from tablewright.cli.diagnostics import COLOURS, write_findings
from tablewright.cli.failures import FAILED, report_failure
from tablewright.cli.options import REPORT_FORMAT, BudgetOption, PackArgument, SheetOption
from tablewright.cli.terminal import Screen

Format = Literal["text", "json", "github", "sarif"]
_UNPROVED = (
    " It is too long to prove unasked, so soft-locks were left to play, and a branch or band that "
    "can never be taken may be missed. To prove it too, add --budget 50000000."
)


def check_command(
    pack: PackArgument = ".",
    form: Annotated[Format, REPORT_FORMAT] = "text",
    quick: Annotated[
        bool, typer.Option("--quick", help="Skip the story's proof, and fitting text to the cards.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    watching: Annotated[
        bool, typer.Option("--watch", help="Check again at every save, until Ctrl-C.")
    ] = False,
    budget: BudgetOption = None,
    sheet: SheetOption = None,
) -> None:
    """Find what is wrong with a pack, and say how to mend it."""
    check_once = partial(_check_once, form=form, quick=quick, strict=strict, budget=budget)
    if watching and sheet:
        hint = "To watch that sheet, name it under `sheets` in a pack."
        raise UsageError("--watch cannot be used with --sheet.", hint)
    if watching:
        _keep_checking(locate(pack), check_once, clear=form == "text")
    elif not check_once(load_sheet(locate(pack), sheet) if sheet else load(pack)):
        raise typer.Exit(FAILED)


def _check_once(pack: Pack, form: Format, quick: bool, strict: bool, budget: int | None) -> bool:
    refresh_editor(pack)
    with progress("Playing the story") as report:
        played = None if quick else count_played(pack, budget, report)
    with progress("Fitting text") as report:
        findings = check(pack, quick=quick, budget=budget, progress=report)
    ok = passes(findings, strict)
    match form:
        case "text":
            _write_text(pack, findings, ok, "" if quick else _how_far(pack, budget, played))
        case "json":
            typer.echo(as_json(findings, pack.folder, count_contents(pack), ok, played))
        case "github":
            for finding in findings:
                say(as_github(finding, _repository()))
            say(f"Found {_tally(findings)}.")
        case "sarif":
            typer.echo(as_sarif(findings, _repository(), __version__))
    return ok


def _keep_checking(path: Path, check_once: Callable[[Pack], bool], clear: bool) -> None:
    for pack in watch(path):
        if clear:
            Screen(sys.stdout).clear()
        if isinstance(pack, Pack):
            check_once(pack)
        else:
            report_failure(pack)
        say_aside(f"Checked at {time.strftime('%H:%M:%S')}. Watching for changes; Ctrl-C stops.")


def _repository() -> Path:
    """The folder from which CI services expect files to be named."""
    return Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()


def _how_far(pack: Pack, budget: int | None, played: dict[str, Any] | None) -> str:
    """What a clean result rests on."""
    if played is None:
        loose = join_words(left_loose(pack, budget))
        return loose and f"The rules change {loose}, so the story's proof allowed for any value."
    shares = ((name, share) for name, share in played.items() if isinstance(share, dict))
    parts = (f"{name} {one['played']:,} of {one['of']:,}" for name, one in shares if one["of"])
    exactly = f" All {played['states']:,} states were visited." if played["states"] else ""
    return f"Played: {', '.join(parts)}.{exactly}{'' if played['proved'] else _UNPROVED}"


def _write_text(pack: Pack, findings: Sequence[Finding], ok: bool, how_far: str) -> None:
    screen = Screen(sys.stdout)
    write_findings(findings, pack.folder, screen)
    present = {finding.severity for finding in findings}
    colour = next((COLOURS[worst] for worst in ("error", "warning") if worst in present), "green")
    # What is faulty is left out of the pack, so its counts would puzzle the author.
    contents = "" if pack.blockers else describe_contents(count_contents(pack))
    title = screen.paint(f"{pack.title or 'the pack'}{f' ({contents})' if contents else ''}")
    tally = screen.paint(_tally(findings), colour, bold=True)
    if how_far:
        screen.write(screen.paint(how_far))
    screen.write(f"Checked {title}: {tally}.")
    if not ok and "error" not in present:
        screen.write("With --strict, a warning fails the check.")
    if faults := [finding for finding in findings if finding.severity != "note"]:
        screen.write(f"To learn more about a finding: tablewright explain {faults[0].code}")


def _tally(findings: Sequence[Finding]) -> str:
    numbers = Counter(finding.severity for finding in findings)
    parts = [counted(numbers[s], s) for s in ("error", "warning", "note") if numbers[s]]
    if numbers["error"] or numbers["warning"]:
        return join_words(parts)
    return ", ".join(["no problems", *parts])
