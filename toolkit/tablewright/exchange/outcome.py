"""What an import did, or would do."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class ImportChange:
    #: `kept` is an author's own edit that stands; `stale` is what only pruning would remove.
    action: Literal["added", "changed", "removed", "kept", "stale"]
    #: What it is, such as `card`, and its id.
    noun: str
    id: str
    details: tuple[str, ...] = ()


@dataclass(slots=True)
class ImportOutcome:
    #: What was read, in a line.
    summary: str
    changes: list[ImportChange] = field(default_factory=list)
    #: The title for a new pack, if the file gives one.
    title: str = ""
