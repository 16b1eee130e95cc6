"""Weighing a card as the spreadsheet now gives it against the card in the pack."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from tablewright.pack.sheets.values import are_options, is_flag
from tablewright.source.sheets.cells import whole_number

_LONGEST_SHOWN = 48


@dataclass(slots=True)
class Merge:
    #: New values by key, with None for one to remove.
    edits: dict[str, Any] = field(default_factory=dict)
    changed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


def merge_card(
    current: Mapping[str, Any],
    before: Mapping[str, Any] | None,
    now: Mapping[str, Any],
    keys: Collection[str],
) -> Merge:
    """Of `keys`, take those whose cells have changed since the import `before` this one."""
    merge = Merge()
    for key in keys:
        mine, old, new = current.get(key), (before or {}).get(key), now.get(key)
        if key.startswith("# "):
            if old != new and (new is None or "art" not in current):
                merge.edits[key] = new
                merge.changed += [f"art (not found): {_shown(new)}"] if new else []
        elif mine == new or (old is None and not new):
            continue
        elif old == new:
            merge.kept.append(f"{key}: {_shown(mine)} (the spreadsheet still has {_shown(new)})")
        else:
            merge.edits[key] = new
            was_mine = " (replaces your edit)" if before is not None and mine != old else ""
            merge.changed.append(f"{key}: {_difference(mine, new)}{was_mine}")
    return merge


def _difference(old: Any, new: Any) -> str:
    """As in `2 -> 3`. Long text is shown from a little before the first difference."""
    if isinstance(old, str) and isinstance(new, str):
        same = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), None)
        same = min(len(old), len(new)) if same is None else same
        if same > _LONGEST_SHOWN // 2 and max(len(old), len(new)) > _LONGEST_SHOWN:
            start = old.rfind(" ", 0, same - 8) + 1 or same - 8
            old, new = f"...{old[start:]}", f"...{new[start:]}"
    return f"{_shown(old)} -> {_shown(new)}"


def _shown(value: Any) -> str:
    if value is None:
        return "nothing"
    text = " ".join((", ".join(map(str, value)) if isinstance(value, list) else str(value)).split())
    return text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 3] + "..."


def widen_field(definition: Mapping[str, Any], values: list[Any]) -> Merge:
    """The least change that lets a field hold these values, with None for a card that has none."""
    merge = Merge()
    cells = list(dict.fromkeys(value for value in values if isinstance(value, str)))
    type_, options = definition.get("type"), definition.get("of")
    accepts = {"number": whole_number, "flag": is_flag}.get(str(type_))
    refused = [cell for cell in cells if accepts and not accepts(cell)]
    if type_ == "choice" and isinstance(options, list):
        refused = [cell for cell in cells if cell not in options]
        if refused and are_options(refused):
            merge.edits["of"] = options + refused
            merge.changed.append(f"may now be {_shown(refused)}")
            refused = []
    if refused:
        merge.edits |= {"type": "text", "of": None, "min": None, "max": None}
        merge.changed.append(f"is now text, to hold '{_shown(refused[0])}'")
    if None in values and not {"optional", "default", "start", "kept"} & definition.keys():
        merge.edits["optional"] = "true"
        merge.changed.append("is now optional")
    return merge
