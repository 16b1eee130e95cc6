"""A journal as a diagram."""

import re
from collections.abc import Iterator, Sequence

from tablewright.drawing.diagram import Diagram, DiagramEdge, DiagramNode, Role, Stroke, by_subject
from tablewright.graphs.journal_links import ways_in
from tablewright.pack import journal_model
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding

_EMPHASIS = re.compile(r"(\*{1,2})(?=\S)([^*]{1,200})(?<=\S)\1")
_Link = tuple[journal_model.Goto, str, Stroke]


def journal_diagram(pack: Pack, section: str | None, findings: Sequence[Finding]) -> Diagram:
    """The whole journal, or one section with the paragraphs that it leads to."""
    faults = by_subject(findings)
    shown = [p for p in pack.paragraphs.values() if section in (None, p.section)]
    nodes = {p.id: _node(pack, p, faults.get(p.id, ())) for p in shown}
    edges = []
    for label, link in dict.fromkeys((label, link.target) for label, link in ways_in(pack)):
        if link and link in nodes:
            group = nodes[link].group
            entry = DiagramNode(
                f"{label} -> {link}", label, role="start", group=group, is_label=True
            )
            nodes[entry.id] = entry
            edges.append(DiagramEdge(entry.id, link))
    for paragraph in shown:
        for goto, label, stroke in _links(paragraph):
            target = goto.target or f"{goto.written} (from {paragraph.section})"
            if target not in nodes and goto.target:
                nodes[target] = DiagramNode(target, target, role="elsewhere")
            elif target not in nodes:
                group = nodes[paragraph.id].group
                nodes[target] = DiagramNode(
                    target, goto.written, "not written", "unwritten", group=group, is_label=True
                )
            edges.append(
                DiagramEdge(paragraph.id, target, label, stroke if goto.target else "broken")
            )
        for ending, edge in _choices_that_end(paragraph, nodes[paragraph.id]):
            nodes[ending.id] = ending
            edges.append(edge)
    title = f"{pack.title}: {pack.sections[section].title}" if section else pack.title
    return Diagram(title, list(nodes.values()), edges)


def _node(pack: Pack, paragraph: journal_model.Paragraph, faults: Sequence[Finding]) -> DiagramNode:
    way = paragraph.way
    ending = way.ending if isinstance(way, journal_model.End) else None
    role: Role = "plain" if ending is None or ending == "back" else ending
    return DiagramNode(
        id=paragraph.id,
        title=paragraph.title or paragraph.id.removeprefix(f"{paragraph.section}."),
        note=_unmarked(paragraph.text[0].text) if paragraph.text else "",
        role=role,
        faults=faults,
        group=(paragraph.section, pack.sections[paragraph.section].title),
        ending=ending,
    )


def _links(paragraph: journal_model.Paragraph) -> Iterator[_Link]:
    yield from ((link, "read", "reading") for link in paragraph.reads)
    match way := paragraph.way:
        case journal_model.Goto():
            yield way, "", "plain"
        case journal_model.Choices(choices):
            yield from (
                (c.then, *_offer(c)) for c in choices if isinstance(c.then, journal_model.Goto)
            )
        case journal_model.Branch(arms):
            for arm in arms:
                if arm.condition:
                    yield arm.then, f"if {arm.condition.text}", "conditional"
                else:
                    yield arm.then, "otherwise" if len(arms) > 1 else "", "plain"
        case journal_model.Roll():
            yield from ((link, f"roll {band}", "plain") for band, link in way.bands)
        case journal_model.Encounter():
            yield from ((link, outcome, "plain") for outcome, link in way.outcomes.items())
        case journal_model.Visit(read, then):
            yield read, "visit", "reading"
            yield then, "then", "plain"


def _choices_that_end(
    paragraph: journal_model.Paragraph, node: DiagramNode
) -> Iterator[tuple[DiagramNode, DiagramEdge]]:
    for choice in paragraph.way.choices if isinstance(paragraph.way, journal_model.Choices) else ():
        if isinstance(choice.then, journal_model.End):
            ending = choice.then.ending
            role: Role = "plain" if ending == "back" else ending
            end = DiagramNode(
                f"{node.id} -> {ending}", ending, role=role, group=node.group, is_label=True
            )
            yield end, DiagramEdge(node.id, end.id, *_offer(choice))


def _offer(choice: journal_model.StoryChoice) -> tuple[str, Stroke]:
    text = _unmarked(choice.text)
    if choice.condition:
        return f"{text}\nif {choice.condition.text}", "conditional"
    return text, "conditional" if choice.cost else "plain"


def _unmarked(markdown: str) -> str:
    return " ".join(_EMPHASIS.sub(r"\2", markdown[:400]).split())
