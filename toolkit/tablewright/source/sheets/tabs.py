"""Says which of a workbook's sheets a finding is about, since its cell does not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tablewright.source.findings import Finding, InputError, Report, UsageError


@contextmanager
def findings_of_tab(tab: str | None, report: Report) -> Iterator[Report]:
    """A report whose findings go on to `report` under the sheet's name, if one is given."""
    if tab is None:
        yield report
        return

    def named(finding: Finding) -> Finding:
        return replace(finding, message=f"In the sheet '{tab}': {finding.message}")

    own = Report()
    try:
        yield own
    except InputError as error:
        error.findings = tuple(map(named, error.findings))
        raise
    except UsageError as error:
        raise UsageError(f"In the sheet '{tab}': {error.message}", error.hint) from None
    finally:
        report.add(*map(named, own.findings))
