"""What one loading of a pack hands to the next, so that only what has changed is read again."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tablewright.language.scope import Context
from tablewright.pack.journal_model import Goto
from tablewright.pack.targets import Targets
from tablewright.source.files import read_bytes
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.source.yaml_reader import read_yaml, yaml_in

Result = TypeVar("Result")


class Forgetful:
    """For a pack that is loaded once: it only does the work."""

    def begin(self) -> None:
        """Called before each loading."""

    def forget(self) -> None:
        """Called when the nodes that it has handed out may have been changed."""

    def documents(self, path: Path, report: Report) -> list[YamlMap]:
        return read_yaml(path, report)

    def result(
        self, name: Hashable, inputs: object, work: Callable[[], Result], *reports: Report
    ) -> Result:
        """What `work` gives. It may depend only on `inputs`, and may tell `reports` of faults."""
        return work()

    def reading(
        self,
        name: Hashable,
        inputs: object,
        work: Callable[[], Result],
        context: Context,
        targets: Targets,
    ) -> Result:
        """As `result`, for work that notes in `context` and `targets` what it has met."""
        return work()


class Memo(Forgetful):
    """Nothing faulty is kept, so every finding is found afresh. It is for one thread at a time.

    Inputs and results are kept as they are, not copied, so neither may be changed afterwards.
    """

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[object, Any]] = {}
        self._now: dict[Hashable, tuple[object, Any]] = {}

    def begin(self) -> None:
        self._last, self._now = self._now, {}

    def forget(self) -> None:
        self._last, self._now = {}, {}

    def documents(self, path: Path, report: Report) -> list[YamlMap]:
        try:
            content = read_bytes(path)
        except OSError:
            return read_yaml(path, report)
        return self.result(path, content, lambda: yaml_in(content, path, report), report)

    def result(
        self, name: Hashable, inputs: object, work: Callable[[], Result], *reports: Report
    ) -> Result:
        told = [report.times_told for report in reports]
        if name in self._last and _is_same(self._last[name][0], inputs):
            self._now[name] = self._last[name]
            kept: Result = self._last[name][1]
            return kept
        result = work()
        # While a name is unread, a fault may go untold.
        if told == [report.times_told for report in reports if not report.unread_names]:
            self._now[name] = inputs, result
        return result

    def reading(
        self,
        name: Hashable,
        inputs: object,
        work: Callable[[], Result],
        context: Context,
        targets: Targets,
    ) -> Result:
        def noted() -> tuple[Result, _Notes]:
            earlier = _Notes(set(), set(), {}, {}, [], []).exchange(context, targets)
            return work(), earlier.exchange(context, targets)

        result, notes = self.result(name, inputs, noted, context.report, targets.drafts)
        notes.add_to(context, targets)
        return result


class _Notes(NamedTuple):
    """All that reading a definition leaves behind it."""

    tested: set[str]
    changed: set[str]
    menus_offered: dict[str, Location]
    menus_joined: dict[str, Location]
    spaces_named: list[tuple[str, str, Location, str]]
    named: list[Goto]

    def exchange(self, context: Context, targets: Targets) -> "_Notes":
        """Put these in place, and give those that were."""
        homes = [(targets if name == "named" else context, name) for name in self._fields]
        earlier = _Notes(*(getattr(*home) for home in homes))
        for home, notes in zip(homes, self, strict=True):
            setattr(*home, notes)
        return earlier

    def add_to(self, context: Context, targets: Targets) -> None:
        context.tested |= self.tested
        context.changed |= self.changed
        for menu, where in self.menus_offered.items():
            context.menus_offered.setdefault(menu, where)
        for menu, where in self.menus_joined.items():
            context.menus_joined.setdefault(menu, where)
        context.spaces_named += self.spaces_named
        targets.named += self.named


_NODES = (YamlMap, YamlList)
_HOLDERS = frozenset({*_NODES, dict, list, tuple})


def _is_same(one: Any, other: Any) -> bool:
    """In order and in every position too. Most nodes are shared, which settles it at once."""
    sort = type(one)
    if sort is not type(other) or sort not in _HOLDERS:
        return sort is type(other) and one == other
    if len(one) != len(other):
        return False
    if sort in _NODES and (one.where != other.where or one.spots != other.spots):
        return False
    if sort is YamlMap and one.notes != other.notes:
        return False
    if sort in (YamlMap, dict):
        if [*one] != [*other]:
            return False
        one, other = one.values(), other.values()
    return all(a is b or _is_same(a, b) for a, b in zip(one, other, strict=True))
