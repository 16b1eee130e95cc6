"""Lets pytest collect the rule tests of packs.

pytest imports this in every project where Tablewright is installed, so the rest of the toolkit is
imported only once a pack is to be collected.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from collections.abc import Callable

    from tablewright.playtest.rule_tests.outcome import Outcome
    from tablewright.source.findings import Location

_HELP = "Collect the rule tests of every Tablewright pack."


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("tablewright").addoption("--rule-tests", action="store_true", help=_HELP)
    parser.addini("rule_tests", _HELP, type="bool", default=False)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    config = parent.config
    wanted = config.getoption("rule_tests") or config.getini("rule_tests")
    if wanted and file_path.name.lower() in ("pack.yaml", "pack.yml"):
        return PackFile.from_parent(parent, path=file_path)
    return None


class PackFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from tablewright.api.testing import failure_to_load
        from tablewright.pack.loader import load_pack
        from tablewright.playtest.rule_tests.runner import run_test

        pack = load_pack(self.path.parent)
        if broken := failure_to_load(pack):
            yield RuleItem.from_parent(self, name=broken.id, where=broken.where, run=lambda: broken)
            return
        for test in pack.tests.values():
            run = partial(run_test, pack, test)
            item = RuleItem.from_parent(self, name=test.id, where=test.where, run=run)
            item.extra_keyword_matches.update(test.rules)
            yield item


class RuleItem(pytest.Item):
    def __init__(self, *, where: "Location", run: "Callable[[], Outcome]", **rest: Any) -> None:
        super().__init__(**rest)
        self._where, self._run = where, run

    def runtest(self) -> None:
        from tablewright.api.places import shown_name
        from tablewright.api.rule_test_reports import details, heading

        outcome = self._run()
        if not outcome.passed:
            name_of = partial(shown_name, folder=self.config.rootpath)
            lines = [heading(outcome, name_of), *details(outcome, name_of)]
            pytest.fail("\n".join(lines), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self._where.path, self._where.line - 1, self.name
