"""The work that is done apart from the pages."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from tablewright.api.checking import check
from tablewright.api.loading import load
from tablewright.source.findings import Finding

Tell = Callable[[object], None]


class Checked(NamedTuple):
    findings: tuple[Finding, ...]
    is_whole: bool
    verdicts: Mapping[str, str]


def check_in_stages(tell: Tell, path: Path) -> None:
    pack = load(path)
    tell(Checked(tuple(check(pack, quick=True)), False, {}))
    tell(Checked(tuple(check(pack)), True, {}))
