"""What a drawing shows, whatever its format."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tablewright.drawing.style import FAULT_COLOURS, INK, PAPER, RULE, START
from tablewright.source.findings import Finding

# What is `elsewhere` belongs to another map or section than the one being drawn.
Role = Literal[
    "plain", "start", "blocked", "victory", "defeat", "neutral", "unwritten", "elsewhere"
]
Stroke = Literal["plain", "conditional", "reading", "portal", "broken"]

#: A line colour and a fill for each role.
ROLE_COLOURS: dict[Role, tuple[str, str]] = {
    "plain": ("#8a93a1", PAPER),
    "start": (START, "#dff3e6"),
    "blocked": (INK, "#a5abb5"),
    "victory": (START, "#dff3e6"),
    "defeat": (INK, "#d9dce1"),
    "neutral": ("#1c5fa8", "#e1edfa"),
    "unwritten": (FAULT_COLOURS["error"][0], PAPER),
    "elsewhere": (RULE, PAPER),
}


class DiagramNode(NamedTuple):
    id: str
    title: str
    #: A few words to show under the title.
    note: str = ""
    role: Role = "plain"
    #: Errors first.
    faults: Sequence[Finding] = ()
    #: The title of the box that it is drawn in, with the box's id first.
    group: tuple[str, str] | None = None
    #: Across and down, in spaces.
    position: tuple[float, float] | None = None
    ending: str | None = None
    #: True for what is drawn but is no part of the pack, such as the word "start".
    is_label: bool = False

    @property
    def colours(self) -> tuple[str, str]:
        return FAULT_COLOURS[self.faults[0].severity] if self.faults else ROLE_COLOURS[self.role]

    @property
    def fault_codes(self) -> list[str]:
        return list(dict.fromkeys(fault.code for fault in self.faults))


class DiagramEdge(NamedTuple):
    source: str
    target: str
    label: str = ""
    stroke: Stroke = "plain"
    both_ways: bool = False


@dataclass(frozen=True, slots=True)
class Diagram:
    """A large map has millions of nodes and edges, so each may be read only once, nodes first."""

    title: str
    nodes: Iterable[DiagramNode]
    edges: Iterable[DiagramEdge]
    #: Whether the nodes have positions of their own, to be kept.
    placed: bool = False


def by_subject(findings: Iterable[Finding]) -> dict[str, tuple[Finding, ...]]:
    """The errors and then the warnings about each subject."""
    faults: dict[str, tuple[Finding, ...]] = {}
    for finding in sorted(findings, key=lambda finding: finding.severity):
        alone = (finding,)
        for subject in finding.subjects:
            faults[subject] = faults.get(subject, ()) + alone
    return faults


def by_group(nodes: Iterable[DiagramNode]) -> dict[tuple[str, str] | None, list[DiagramNode]]:
    groups: dict[tuple[str, str] | None, list[DiagramNode]] = {}
    for node in nodes:
        groups.setdefault(node.group, []).append(node)
    return groups
