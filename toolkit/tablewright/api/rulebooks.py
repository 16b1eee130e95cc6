"""The rulebook, for those who play on a screen."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.pack.model import Pack
from tablewright.pack.rulebook import declared
from tablewright.source.findings import Report


def rulebook_pdf(pack: Pack, report: Report) -> bytes | None:
    """None if there is none, or it has errors. Those are only warnings here: a draft can play."""
    if not declared(pack, "rulebook"):
        return None
    from tablewright.press.book.documents import print_rulebook

    own = Report()
    with TemporaryDirectory() as folder:
        files = print_rulebook(pack, Path(folder), "a4", own, booklet=False, low_ink=False)
        errors = [finding for finding in own.findings if finding.severity == "error"]
        for error in errors:
            message = f"{error.message} So players are not given the rulebook."
            report.add(replace(error, severity="warning", message=message))
        return next((path.read_bytes() for path in files if not errors), None)
