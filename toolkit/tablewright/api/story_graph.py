"""A part of the journal that is small enough to read, as SVG whose paragraphs are links."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from html import escape
from typing import NamedTuple

import networkx as nx
from markupsafe import Markup

from tablewright.drawing.as_dot import as_dot
from tablewright.drawing.diagram import Diagram, DiagramEdge, DiagramNode
from tablewright.drawing.graphviz import GraphvizError, lay_out, picture_of
from tablewright.drawing.journal_diagram import journal_diagram
from tablewright.drawing.journal_svg import merged_edges, side_by_side
from tablewright.drawing.svg import Picture
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding, UsageError

_MOST_PARAGRAPHS = 60
_SMALL_JOURNAL = 30
# In links. Past this Graphviz is slow, and the drawing is a tangle.
_MOST_EDGES = 300
_MOST_ARRIVALS = 12
_MOST_CONVERGING = 3
_NODE = re.compile(r'<g id="[^"]*" class="node">\s*<title>n(\d+)</title>(.*?)</g>', re.DOTALL)
_CLUTTER = re.compile(r'<!--.*?-->|<title>.*?</title>|(?<=<g) id="[^"]*"', re.DOTALL)
_OUTLINE = re.compile(r'<path [^>]*\bd="([^"]+)"')
_VERDICT_SIGNS = {"reachable": "✓", "unreachable": "✕", "undecided": "?"}
_BACKDROP = re.compile(r'<polygon fill="white" stroke="none"[^>]*>')


class StorySheet(NamedTuple):
    """The paragraphs that are drawn together."""

    title: str
    #: None for the whole journal.
    section: str | None
    paragraphs: tuple[str, ...]


class DrawnGraph(NamedTuple):
    markup: Markup
    width: float
    height: float
    digest: str
    links_left_out: int


@lru_cache(maxsize=1)
def sheets_of(pack: Pack) -> list[StorySheet]:
    """A sheet a section, or several for a long one."""
    sheets = []
    for section in pack.sections.values():
        ids = section.paragraphs
        count = -(-len(ids) // _MOST_PARAGRAPHS)
        for n in range(count):
            title = f"{section.title} ({n + 1} of {count})" if count > 1 else section.title
            share = ids[n * len(ids) // count : (n + 1) * len(ids) // count]
            sheets.append(StorySheet(title, section.id, share))
    return sheets


def whole_journal(pack: Pack) -> StorySheet | None:
    is_small = len(pack.paragraphs) <= _SMALL_JOURNAL
    return StorySheet("The whole story", None, tuple(pack.paragraphs)) if is_small else None


def draw_sheet(
    pack: Pack,
    sheet: StorySheet,
    faults: Mapping[str, Sequence[Finding]],
    address_of: Callable[[str], str],
    verdicts: Mapping[str, str],
) -> DrawnGraph | str:
    """`address_of` gives the link for a paragraph. The graph, or why it cannot be drawn."""
    known, shown = _journal(pack)[0], set(sheet.paragraphs)
    links, left_out = _links_of(pack, shown)
    arriving = Counter(link.target for link in links)
    # Graphviz is given names of our own, so that each can be found again in what it draws.
    ids: list[str] = []
    nodes: dict[tuple[str, str], DiagramNode] = {}

    def name(id_: str, coming_from: str = "") -> str:
        node, is_far = known[id_], id_ not in shown and id_ in pack.paragraphs
        # A far paragraph that many lead to is drawn beside each, which spares as many long lines.
        key = id_, coming_from if is_far and arriving[id_] > _MOST_CONVERGING else ""
        if key not in nodes:
            if is_far:
                section = pack.sections[pack.paragraphs[id_].section]
                node = DiagramNode(
                    id_, node.title, "" if key[1] else f"in {section.title}", "elsewhere"
                )
            group = None if sheet.section else node.group
            own_faults = () if is_far else faults.get(id_, ())
            nodes[key] = node._replace(id=f"n{len(ids)}", faults=own_faults, group=group)
            ids.append(id_)
        return nodes[key].id

    for id_ in sheet.paragraphs:
        name(id_)
    edges = [e._replace(source=name(e.source), target=name(e.target, e.source)) for e in links]
    whole = list(nodes.values()), edges
    groups = _joined(*whole) if sheet.section else [whole]
    try:
        picture = _laid_out(tuple(as_dot(Diagram("journal", *group)) for group in groups))
    except UsageError as error:
        return f"{error.message} {error.hint}"
    if not picture:
        return "This part is too tangled to draw."

    def linked(match: re.Match[str]) -> str:
        id_ = ids[int(match[1])]
        if id_ not in pack.paragraphs:
            return match[0]
        to, called = escape(address_of(id_)), escape(id_)
        box = match[2] + _verdict_mark(match[2], verdicts.get(id_))
        return f'<a href="{to}" data-name="{called}" aria-label="{called}">{box}</a>'

    markup = _CLUTTER.sub("", _NODE.sub(linked, _BACKDROP.sub("", picture.markup)))
    digest = sha256(markup.encode()).hexdigest()[:12]
    return DrawnGraph(Markup(markup), picture.width, picture.height, digest, left_out)


def _verdict_mark(box: str, verdict: str | None) -> str:
    """On the box's top right corner."""
    outline = _OUTLINE.search(box)
    if not (verdict and outline):
        return ""
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", outline[1])]
    corner = f"{max(numbers[::2]) - 2:.1f} {min(numbers[1::2]) + 2:.1f}"
    return (
        f'<g class="verdict-mark {verdict}" transform="translate({corner})">'
        f'<circle r="7"/><text>{_VERDICT_SIGNS[verdict]}</text></g>'
    )


def _links_of(pack: Pack, shown: set[str]) -> tuple[list[DiagramEdge], int]:
    """The links to draw from and to these paragraphs, and how many more there are."""
    known, links = _journal(pack)
    own = [
        e for e in links if e.source in shown or (e.target in shown and known[e.source].is_label)
    ]
    arrivals = [e for e in links if e.target in shown and e.source in pack.paragraphs]
    arrivals = [edge._replace(label="") for edge in arrivals if edge.source not in shown]
    drawn = (own + arrivals[:_MOST_ARRIVALS])[:_MOST_EDGES]
    return drawn, len(own) + len(arrivals) - len(drawn)


@lru_cache(maxsize=1)
def _journal(pack: Pack) -> tuple[dict[str, DiagramNode], list[DiagramEdge]]:
    diagram = journal_diagram(pack, None, ())
    return {node.id: node for node in diagram.nodes}, list(merged_edges(diagram))


def _joined(
    nodes: list[DiagramNode], edges: list[DiagramEdge]
) -> Iterator[tuple[list[DiagramNode], list[DiagramEdge]]]:
    """Each group that links hold together. Drawn as one, they would stand in a single long row."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(node.id for node in nodes)
    graph.add_edges_from((edge.source, edge.target) for edge in edges)
    for group in nx.connected_components(graph):
        yield [n for n in nodes if n.id in group], [e for e in edges if e.source in group]


@lru_cache(maxsize=64)
def _laid_out(sources: tuple[str, ...]) -> Picture | None:
    """Each graph runs downward, unless it would be far more compact running across."""
    across = [source.replace("{", "{ rankdir=LR", 1) for source in sources]
    try:
        pictures = [picture_of(drawing) for drawing in lay_out([*sources, *across])]
    except GraphvizError:
        return None
    pairs = zip(pictures[: len(sources)], pictures[len(sources) :], strict=True)
    return side_by_side([b if _span(b) < 0.85 * _span(a) else a for a, b in pairs])


def _span(picture: Picture) -> float:
    return max(picture.width, picture.height)
