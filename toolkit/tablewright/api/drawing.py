"""Drawing a pack's journal or one of its maps."""

from collections.abc import Iterable
from typing import Literal

from tablewright.drawing.as_dot import as_dot
from tablewright.drawing.as_json import as_json
from tablewright.drawing.as_mermaid import as_mermaid
from tablewright.drawing.graphviz import GraphvizError
from tablewright.drawing.journal_diagram import journal_diagram
from tablewright.drawing.journal_svg import journal_svg
from tablewright.drawing.map_diagram import map_diagram
from tablewright.drawing.maps.map_svg import map_svg
from tablewright.graphs.travel import portals_touching
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding, UsageError
from tablewright.source.spelling import suggest

Format = Literal["svg", "dot", "mermaid", "json"]

_JOURNAL = "journal"
_WRITERS = {"dot": as_dot, "mermaid": as_mermaid, "json": as_json}
# A section and a map may share an id, so a subject alone does not say which a finding is about.
_MAP_CODES = {
    "broken-portal",
    "closed-portal",
    "closed-place",
    "unreachable-space",
    "one-way-trap",
    "split-starts",
    "one-sided-link",
    "no-roads",
    "places-overlap",
}


def drawable(pack: Pack) -> list[str]:
    """`journal`, if the pack has one, and its maps. The first is what is drawn by default."""
    return [*([_JOURNAL] if pack.paragraphs else []), *pack.maps]


def draw(
    pack: Pack, of: str | None = None, format: Format = "svg", findings: Iterable[Finding] = ()
) -> str:
    """Draw `journal`, a map, or one section as `journal.SECTION`, with these findings marked."""
    of = _choose(pack, of)
    faults = faults_in(pack, of, findings)
    if _is_map(pack, of):
        if format == "svg":
            return map_svg(pack.maps[of], pack, faults)
        return _WRITERS[format](map_diagram(pack.maps[of], pack.maps, faults))
    diagram = journal_diagram(pack, _section(of), faults)
    if format != "svg":
        return _WRITERS[format](diagram)
    try:
        return journal_svg(diagram, faults)
    except GraphvizError as error:
        hint = "Try one section at a time, with --of journal.SECTION, or another --format."
        raise UsageError(f"Graphviz could not lay this journal out. {error}", hint) from error


def faults_in(pack: Pack, of: str | None, findings: Iterable[Finding]) -> list[Finding]:
    """The errors and warnings that this drawing marks."""
    of = _choose(pack, of)
    if _is_map(pack, of):
        return faults_on_map(pack, of, findings)
    section = _section(of)
    shown = set(pack.sections[section].paragraphs if section else pack.paragraphs)
    faults = (finding for finding in findings if finding.severity != "note")
    return [f for f in faults if f.code not in _MAP_CODES and not shown.isdisjoint(f.subjects)]


def faults_on_map(pack: Pack, id_: str, findings: Iterable[Finding]) -> list[Finding]:
    portals = {subject for subject, _ in portals_touching(pack.maps[id_], pack.maps)}
    return [
        fault
        for fault in findings
        if fault.severity != "note"
        and (fault.code in _MAP_CODES or pack.paragraphs.keys().isdisjoint(fault.subjects))
        and any(s in portals or s.partition(".")[0] == id_ for s in fault.subjects)
    ]


def is_about_a_map(finding: Finding) -> bool:
    return finding.code in _MAP_CODES


def _choose(pack: Pack, of: str | None) -> str:
    wholes = drawable(pack)
    if not wholes:
        raise UsageError(
            "This pack has no journal and no maps to draw.",
            "Add a `journal` or `maps` to it. To see its cards, use `tablewright print`.",
        )
    sections = [f"{_JOURNAL}.{id_}" for id_, section in pack.sections.items() if section.paragraphs]
    wanted = of or wholes[0]
    for name in (wanted, f"{_JOURNAL}.{wanted}"):
        if name in wholes or name in sections:
            return name
    hint = suggest(wanted, wholes + sections) or suggest(wanted, wholes)
    what = "journal" if of == _JOURNAL else f"map or section called '{of}'"
    raise UsageError(f"This pack has no {what}.", hint)


def _is_map(pack: Pack, of: str) -> bool:
    return of in pack.maps and not (of == _JOURNAL and pack.paragraphs)


def _section(of: str) -> str | None:
    return of.partition(".")[2] or None
