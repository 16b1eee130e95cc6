"""The journal: its sections as graphs, a paragraph, a status, or a play to step through."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from starlette.responses import Response

from tablewright.api.drawing import is_about_a_map
from tablewright.api.searching import folded, matches
from tablewright.api.story_graph import Sheet, draw_sheet, sheets_of, whole_journal
from tablewright.api.tracing import state_uses
from tablewright.drawing.diagram import by_subject
from tablewright.graphs.journal_links import links_from, ways_in
from tablewright.pack.journal_model import Choices, Paragraph
from tablewright.pack.model import Pack
from tablewright.press.book.statuses import story_state
from tablewright.press.book.verses import Verses
from tablewright.press.book.voice import Voice
from tablewright.source.findings import PlayStep
from tablewright.studio.excerpts import finding_key
from tablewright.studio.request import PageRequest, address, route
from tablewright.studio.route_search import FoundRoute, RouteSearch

_MOST_FOUND = 60


class Walk(NamedTuple):
    """A play that is being stepped through."""

    about: str
    way: FoundRoute
    #: From 1.
    number: int

    @property
    def step(self) -> PlayStep:
        return self.way.steps[self.number - 1]


def _story(request: PageRequest) -> Response:
    pack, query = request.pack, request.query
    findings = (
        f for f in request.edition.findings if f.severity != "note" and not is_about_a_map(f)
    )
    faults, walk = by_subject(findings), _walk(request)
    named = query.get("paragraph") or query.get("route", "")
    paragraph = pack.paragraphs.get(walk.step.at if walk else named)
    sheet = _sheet(pack, paragraph.id if paragraph else query.get("near"), "near" in query)
    status = pack.state.get(query.get("status", ""))
    uses = state_uses(pack).get(status.field.id, []) if status else []
    sought = query.get("q", "").strip()
    found = (
        [id_ for id_, words in _words_of(pack).items() if matches(sought, words)] if sought else []
    )
    statuses = _statuses(pack)
    if sought:
        statuses = [i for i, v in pack.state.items() if matches(sought, folded(i + v.field.name))]
    return request.page(
        "story.html",
        sheets=sheets_of(pack),
        sheet=sheet,
        graph=sheet and sheet.paragraphs and draw_sheet(pack, sheet, faults, _address_of),
        faults=faults,
        worst_in=lambda each: min(
            (faults[id_][0].severity for id_ in each.paragraphs if id_ in faults), default=None
        ),
        walk=walk,
        paragraph=paragraph,
        details=paragraph and _details(request, paragraph, is_walking=bool(walk)),
        variable=status,
        uses=uses,
        statuses=statuses,
        sought=sought,
        found=found,
        most_found=_MOST_FOUND,
        lit={*found, *(use.id for use in uses if use.sort == "paragraph")},
        doing=lambda step: _doing(pack, step),
        witness_of=_as_witness,
    )


def _address_of(paragraph: str) -> str:
    return address("/story", paragraph=paragraph)


def _sheet(pack: Pack, paragraph: str | None, is_asked_for: bool) -> Sheet | None:
    """None for the overview of a journal that is too long to draw whole."""
    own = next((sheet for sheet in sheets_of(pack) if paragraph in sheet.paragraphs), None)
    return (own or whole_journal(pack)) if is_asked_for else (whole_journal(pack) or own)


def _walk(request: PageRequest) -> Walk | None:
    about, way = "", FoundRoute()
    if key := request.query.get("witness"):
        for finding in request.edition.findings:
            if finding.witness and finding_key(finding) == key:
                about, way = finding.message, FoundRoute(finding.scenario, finding.witness)
    elif (goal := request.query.get("route", "")) in request.pack.paragraphs:
        about, way = f"How to get to {goal}", _way_to(request, goal)
    if not way.steps or any(step.at not in request.pack.paragraphs for step in way.steps):
        return None
    return Walk(about, way, min(max(request.number("step", 1), 1), len(way.steps)))


def _way_to(request: PageRequest, paragraph: str) -> FoundRoute:
    finder: RouteSearch = request.bench.kept(RouteSearch)
    if not request.edition.is_checking:
        if request.edition.verdicts.get(paragraph) == "unreachable":
            return FoundRoute(obstacle="No play can get here.")
        finder.seek(request.pack, paragraph, request.bench.announce)
    return finder.last_known(paragraph)


def _details(request: PageRequest, paragraph: Paragraph, is_walking: bool) -> dict[str, Any]:
    pack, id_ = request.pack, paragraph.id
    uses = state_uses(pack)
    return {
        "verse": Verses(pack, Voice(pack)).of(id_),
        "unlisted": [choice for choice in _choices(paragraph) if choice.unlisted],
        "way": None if is_walking else _way_to(request, id_),
        "arrivals": [
            other.id
            for other in pack.paragraphs.values()
            if any(link.target == id_ for link in links_from(other))
        ],
        "entrances": list(dict.fromkeys(s for s, link in ways_in(pack) if link.target == id_)),
        "statuses": [
            state
            for state in _statuses(pack)
            if any(use[:2] == ("paragraph", id_) for use in uses.get(state, ()))
        ],
    }


def _choices(paragraph: Paragraph) -> Sequence[Any]:
    return paragraph.way.choices if isinstance(paragraph.way, Choices) else ()


def _doing(pack: Pack, step: PlayStep) -> str:
    from tablewright.api.routing import step_words

    try:
        return step_words(pack, step)
    except IndexError:  # The way has been deleted since the play was found.
        return ""


def _as_witness(way: FoundRoute) -> list[dict[str, object]]:
    return [{"at": step.at, "took": step.took} for step in way.steps]


@lru_cache(maxsize=1)
def _statuses(pack: Pack) -> list[str]:
    return sorted(variable.field.id for variable in story_state(pack))


@lru_cache(maxsize=1)
def _words_of(pack: Pack) -> dict[str, str]:
    def words(paragraph: Paragraph) -> str:
        text = [f"{passage.text} {passage.otherwise}" for passage in paragraph.text]
        choices = [choice.text for choice in _choices(paragraph)]
        return folded(" ".join([paragraph.id, paragraph.title or "", *text, *choices]))

    return {id_: words(paragraph) for id_, paragraph in pack.paragraphs.items()}


ROUTES = [route("/story", _story)]
