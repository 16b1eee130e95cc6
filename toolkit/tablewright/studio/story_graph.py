"""A part of the journal that is small enough to read, as SVG whose paragraphs are links."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from tablewright.graphs.drawing.as_dot import as_dot
from tablewright.graphs.drawing.diagram import Diagram, Edge, Node
from tablewright.graphs.drawing.graphviz import GraphvizError, lay_out
from tablewright.graphs.drawing.journal_diagram import journal_diagram
from tablewright.graphs.drawing.journal_svg import merged_edges
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding
from tablewright.studio.visit import address

_MOST_PARAGRAPHS = 60
_SMALL_JOURNAL = 30
# In links. Past this Graphviz is slow, and the drawing is a tangle.
_MOST_EDGES = 300
_MOST_ARRIVALS = 12
# Paragraphs that no link joins would otherwise stand in one long row.
_PACKING = "pack=24; packmode=array_it;"
_DRAWING = re.compile(r'<svg[^>]*viewBox="\S+ \S+ (\S+) ([^"]+)"[^>]*>(.*)</svg>', re.DOTALL)
_NODE = re.compile(r'<g id="[^"]*" class="node">\s*<title>n(\d+)</title>(.*?)</g>', re.DOTALL)
_CLUTTER = re.compile(r'<!--.*?-->|<title>.*?</title>|(?<=<g) id="[^"]*"', re.DOTALL)
_BACKDROP = re.compile(r'<polygon fill="white" stroke="none"[^>]*>')


class Sheet(NamedTuple):
    """The paragraphs that are drawn together."""

    title: str
    #: None for the whole journal.
    section: str | None
    paragraphs: tuple[str, ...]


class Graph(NamedTuple):
    markup: Markup
    width: float
    height: float
    digest: str
    links_left_out: int


@lru_cache(maxsize=1)
def sheets_of(pack: Pack) -> list[Sheet]:
    """A sheet a section, or several for a long one."""
    sheets = []
    for section in pack.sections.values():
        ids = section.paragraphs
        count = -(-len(ids) // _MOST_PARAGRAPHS)
        for n in range(count):
            title = f"{section.title} ({n + 1} of {count})" if count > 1 else section.title
            share = ids[n * len(ids) // count : (n + 1) * len(ids) // count]
            sheets.append(Sheet(title, section.id, share))
    return sheets


def whole_journal(pack: Pack) -> Sheet | None:
    is_small = len(pack.paragraphs) <= _SMALL_JOURNAL
    return Sheet("The whole story", None, tuple(pack.paragraphs)) if is_small else None


def draw_sheet(pack: Pack, sheet: Sheet, faults: Mapping[str, Sequence[Finding]]) -> Graph | None:
    """None if Graphviz cannot lay it out."""
    known, links = _journal(pack)
    shown = set(sheet.paragraphs)
    own = [
        edge
        for edge in links
        if edge.source in shown or (edge.target in shown and known[edge.source].is_label)
    ]
    arrivals = [e for e in links if e.target in shown and e.source in pack.paragraphs]
    arrivals = [edge._replace(label="") for edge in arrivals if edge.source not in shown]
    edges = (own + arrivals[:_MOST_ARRIVALS])[:_MOST_EDGES]
    ends = (end for edge in edges for end in (edge.source, edge.target))
    ids = list(dict.fromkeys([*sheet.paragraphs, *ends]))
    # Graphviz is given names of our own, so that each can be found again in what it draws.
    names = {id_: f"n{number}" for number, id_ in enumerate(ids)}

    def nodes() -> Iterator[Node]:
        for id_ in ids:
            node = known[id_]._replace(id=names[id_], faults=faults.get(id_, ()))
            if id_ not in shown and not node.is_label:
                section = pack.sections[pack.paragraphs[id_].section]
                node = Node(node.id, node.title, f"in {section.title}", "elsewhere")
            yield node._replace(group=None) if sheet.section else node

    renamed = [e._replace(source=names[e.source], target=names[e.target]) for e in edges]
    source = as_dot(Diagram("journal", list(nodes()), renamed))
    parts = _laid_out(source.replace("{", "{" + _PACKING, 1) if sheet.section else source)
    if not parts:
        return None

    def linked(match: re.Match[str]) -> str:
        id_ = ids[int(match[1])]
        if id_ not in pack.paragraphs:
            return match[0]
        to, name = escape(address("/story", paragraph=id_)), escape(id_)
        return f'<a href="{to}" data-name="{name}" aria-label="{name}">{match[2]}</a>'

    markup = _CLUTTER.sub("", _NODE.sub(linked, _BACKDROP.sub("", parts[3], count=1)))
    digest = sha256(markup.encode()).hexdigest()[:12]
    left_out = len(own) + len(arrivals) - len(edges)
    return Graph(Markup(markup), float(parts[1]), float(parts[2]), digest, left_out)


@lru_cache(maxsize=1)
def _journal(pack: Pack) -> tuple[dict[str, Node], list[Edge]]:
    diagram = journal_diagram(pack, None, ())
    return {node.id: node for node in diagram.nodes}, list(merged_edges(diagram))


@lru_cache(maxsize=64)
def _laid_out(source: str) -> re.Match[str] | None:
    try:
        return _DRAWING.search(lay_out([source])[0])
    except GraphvizError:
        return None
