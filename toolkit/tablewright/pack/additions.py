"""Joins what stands under `add` to a value that is there already. Nothing old is lost."""

from typing import Any

from tablewright.language.ranges import parse_range
from tablewright.program.types import Range
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlList, YamlMap


def add_entry(target: YamlMap, added: YamlMap, key: str, subject: str, report: Report) -> None:
    """Add `added[key]` to `target`, which must be a copy. What it holds is copied, not changed."""
    old, new = target.get(key), added[key]
    if new is None or (isinstance(new, str) and new == old):
        return
    if old is None:
        target.take(key, added)
    elif isinstance(old, YamlList):
        # A branch's last arm may catch all that is left, and would hide whatever came after it.
        is_catch_all = key == "branch" and old and _lacks_condition(old[-1])
        target[key] = _inserted(old, as_entries(added, key), len(old) - bool(is_catch_all))
    elif isinstance(old, YamlMap) and isinstance(new, YamlMap):
        target[key] = joined = old.merged_with(YamlMap(old.where))
        for name in new:
            if name in joined or _make_room(joined, new, name, subject, report):
                add_entry(joined, new, name, subject, report)
    elif isinstance(old, YamlMap):
        message = f"'{key}' holds keys with values, so only those can be added to it."
        hint = "Write `key: value` lines under it, indented."
        report.error("schema", message, added.key_at(key), subject, hint=hint)
    else:
        first = target.key_at(key)
        message = f"'{subject}' has its '{key}' already, in {first.path.name} on line {first.line}."
        hint = "There can be only one. To replace it, write `override: true` in place of `add`."
        report.error("duplicate-id", message, added.key_at(key), subject, hint=hint)


def as_entries(node: YamlMap, key: str) -> YamlList:
    """The list under `key`. A value on its own counts as a list of one."""
    if isinstance(value := node.get(key), YamlList):
        return value
    entries = YamlList(node.key_at(key))
    if value is not None:
        entries.put(value, node.value_at(key))
    return entries


def _lacks_condition(arm: Any) -> bool:
    return isinstance(arm, YamlMap) and arm.get("if") is None


def _inserted(old: YamlList, new: YamlList, index: int) -> YamlList:
    joined, located = YamlList(old.where), old.located()
    for value, where in (*located[:index], *new.located(), *located[index:]):
        joined.put(value, where)
    return joined


def _make_room(table: YamlMap, added: YamlMap, row: str, subject: str, report: Report) -> bool:
    """In a table of ranges, a new row takes its numbers from the rows that had them."""
    taken = parse_range(row)
    spans = {key: span for key in table if (span := parse_range(key))} if taken else {}
    if taken is None or len(spans) < len(table):
        return True
    left = {key: _without(span, taken) for key, span in spans.items()}
    if lost := next((key for key, pieces in left.items() if not pieces), None):
        first = table.key_at(lost)
        message = (
            f"The row {row} would leave nothing of the row {lost}, "
            f"in {first.path.name} on line {first.line}."
        )
        hint = "Take other numbers. To replace the rows, write `override: true` in place of `add`."
        report.error("duplicate-id", message, added.key_at(row), subject, hint=hint)
        return False
    before = table.merged_with(YamlMap(table.where))
    table.clear()
    # A row that is cut in two has its second piece last, so that the others keep their places.
    for piece in (0, 1):
        for key, pieces in left.items():
            if piece < len(pieces):
                table.take(key if pieces[piece] == spans[key] else str(pieces[piece]), before, key)
    return True


def _without(span: Range, taken: Range) -> list[Range]:
    below = Range(span.low, min(span.high, taken.low - 1))
    above = Range(max(span.low, taken.high + 1), span.high)
    return [piece for piece in (below, above) if piece.low <= piece.high]
