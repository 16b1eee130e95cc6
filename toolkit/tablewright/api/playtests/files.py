"""The report as a file's text, and writing that without harm to what players sent."""

import json
from pathlib import Path
from typing import Literal

from tablewright.api.playtests.report import PlaytestReport
from tablewright.api.playtests.wording import report_page
from tablewright.source.files import write_atomically
from tablewright.source.findings import UsageError

_OPENINGS = (b'{\n  "title": ', b"<!doctype html>\n<!-- A playtest report")


def report_text(report: PlaytestReport, form: Literal["json", "html"]) -> str:
    return json.dumps(report, indent=2) if form == "json" else report_page(report)


def write_report(path: Path, text: str) -> None:
    if path.exists():
        with path.open("rb") as file:
            opening = file.read(100)
        if opening and not opening.startswith(_OPENINGS):
            message = f"'{path}' is not a report, so it will not be written over."
            raise UsageError(message, "Choose another name.")
    write_atomically(path, text.encode(errors="replace") + b"\n")
