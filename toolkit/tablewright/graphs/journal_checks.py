"""Faults in a journal that its links show."""

from collections.abc import Iterator

import networkx as nx

from tablewright.graphs.groups import groups_by_cause, reached_from, some_of, strong_components
from tablewright.graphs.journal_links import links_from, readings_from, ways_in
from tablewright.pack.journal_model import Choices, End, Paragraph, links_of
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding
from tablewright.source.spelling import counted

_EXIT_HINT = "Add `goto` or `choices`. If the story stops here, add `end`, as in `end: victory`."
_CHOICE_HINT = "Add `goto` with the paragraph that it leads to, or `end`."
_INHERITED_HINT = (
    "This is in a pack that yours extends. A paragraph that you write again replaces the old one, "
    "with all its choices: see whether yours has dropped the one that led here."
)


def missing_exits(pack: Pack) -> Iterator[Finding]:
    for paragraph in pack.paragraphs.values():
        if "no-exit" in paragraph.allow:
            continue
        way, subjects = paragraph.way, (paragraph.id,)
        if isinstance(way, Choices) and way.choices:
            for number, choice in enumerate(way.choices, 1):
                if choice.then is None:
                    message = f"Choice {number} of '{paragraph.id}' leads nowhere."
                    yield Finding("no-exit", "error", message, choice.where, subjects, _CHOICE_HINT)
        elif not isinstance(way, End) and not links_of(way):
            message = f"The paragraph '{paragraph.id}' has no way on."
            yield Finding("no-exit", "error", message, paragraph.where, subjects, _EXIT_HINT)


def unreachable_paragraphs(pack: Pack) -> Iterator[Finding]:
    entries = [link.target for _, link in ways_in(pack)]
    if entries and not any(entries):
        return  # The only ways in are misspelt, which is the one thing to mend.
    graph = link_graph(pack)
    reached = reached_from(graph, (id_ for id_ in entries if id_ and id_ in graph))
    lost = [
        id_
        for id_, paragraph in pack.paragraphs.items()
        if id_ not in reached and "unreachable-paragraph" not in paragraph.allow
    ]
    for group in groups_by_cause(graph, lost):
        cause, *rest = group
        if graph.in_degree(cause):
            message = f"No link from a paragraph that play can reach leads to '{cause}'."
        else:
            message = f"No link leads to '{cause}'."
        if rest:
            others = counted(len(rest), "paragraph is", "paragraphs are")
            names = some_of(rest, quote="'")
            message += f" {others} cut off with it: {names}."
        where = pack.paragraphs[cause].where
        if entries and not where.path.is_relative_to(pack.folder):
            hint = _INHERITED_HINT
        elif entries:
            hint = f"Lead to it from another paragraph, as in `goto: {cause}`, or remove it."
        else:
            hint = "Nothing starts the story. Give a scenario a `start`."
        yield Finding("unreachable-paragraph", "error", message, where, tuple(group), hint)


def recursive_visits(pack: Pack) -> Iterator[Finding]:
    readings = [
        (paragraph, link)
        for paragraph in pack.paragraphs.values()
        for link in readings_from(paragraph)
        if link.target in pack.paragraphs and "recursive-visit" not in paragraph.allow
    ]
    if not readings:
        return
    graph = link_graph(pack)
    component_of = strong_components(graph)
    told = set()
    for paragraph, link in readings:
        component = component_of[paragraph.id]
        if link.target and component_of[link.target] == component and component not in told:
            told.add(component)
            path = nx.shortest_path(graph, link.target, paragraph.id)
            hint = "Finish what is read with `end: back`, or use `goto` if it should not return."
            subjects = (paragraph.id, *path[:-1])
            message = _recursion_message(paragraph, path)
            yield Finding("recursive-visit", "error", message, link.where, subjects, hint)


def _recursion_message(reader: Paragraph, path: list[str]) -> str:
    if len(path) == 1:
        return f"'{reader.id}' reads itself, so the reading might never finish."
    through = " by way of " + some_of(path[1:-1], quote="'") if len(path) > 2 else ""
    return f"'{reader.id}' reads '{path[0]}', which leads here again{through} before handing back."


def link_graph(pack: Pack) -> "nx.DiGraph[str]":
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(pack.paragraphs)
    graph.add_edges_from(
        (id_, link.target)
        for id_, paragraph in pack.paragraphs.items()
        for link in links_from(paragraph)
        if link.target and link.target in pack.paragraphs
    )
    return graph
