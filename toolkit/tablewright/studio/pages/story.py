"""The journal: its sections as graphs, a paragraph, a status, or a play to step through."""

from functools import partial
from typing import Any, NamedTuple

from starlette.responses import Response

from tablewright.api.checking import faults_by_subject
from tablewright.api.drawing import is_about_a_map
from tablewright.api.editing import Edit
from tablewright.api.paragraphs import details_of, statuses_of
from tablewright.api.plans import written_at
from tablewright.api.rule_builder import RuleBuilder
from tablewright.api.searching import find_paragraphs, find_state
from tablewright.api.step_outline import outline
from tablewright.api.story_editing import ENDINGS, GESTURES, WAY_KEYS, link_target, paragraph_path
from tablewright.api.story_graph import StorySheet, draw_sheet, sheets_of, whole_journal
from tablewright.api.story_rules import Setting, rule_words
from tablewright.api.story_state import Shown, state_on_entering
from tablewright.api.story_vocabulary import numbers
from tablewright.api.subjects import faults_in
from tablewright.api.tracing import state_uses
from tablewright.api.types import Finding, Pack, PlayStep
from tablewright.studio.excerpts import finding_key
from tablewright.studio.gestures import gesture_routes
from tablewright.studio.lagging import Lagging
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

    def state(self, pack: Pack) -> list[Shown] | None:
        read = [step.at for step in self.way.steps[: self.number]]
        return state_on_entering(pack, self.way.replay, read) if self.way.replay else None


def _story(request: PageRequest) -> Response:
    pack, query = request.pack, request.query
    faults = faults_by_subject(f for f in request.edition.findings if not is_about_a_map(f))
    on_state = faults_in(pack, request.edition.findings, "state")
    faults |= {id_: tuple(on_state.get(id_, ())) for id_ in pack.state if id_ in faults}
    walk = _walk(request)
    named = query.get("paragraph") or query.get("route", "")
    paragraph = pack.paragraphs.get(walk.step.at if walk else named)
    sheet = _sheet(pack, paragraph.id if paragraph else query.get("near"), "near" in query)
    status = pack.state.get(query.get("status", ""))
    uses = state_uses(pack).get(status.field.id, []) if status else []
    sought = query.get("q", "").strip()
    found = find_paragraphs(pack, sought) if sought else []
    graph = None
    if sheet and sheet.paragraphs:
        # A box shows its first words, so even a change of text may need Graphviz again.
        draw = partial(draw_sheet, pack, sheet, faults, _address_of, request.edition.verdicts)
        graph = request.bench.kept(Lagging).part(sheet, pack, draw, request.bench.announce)
    return request.page(
        "story.html",
        sheets=sheets_of(pack),
        sheet=sheet,
        graph=graph,
        faults=faults,
        worst_in=lambda each: min(
            (faults[id_][0].severity for id_ in each.paragraphs if id_ in faults), default=None
        ),
        walk=walk,
        paragraph=paragraph,
        details=paragraph and details_of(pack, paragraph.id),
        way_here=_way_to(request, paragraph.id) if paragraph and not walk else None,
        variable=status,
        uses=uses,
        statuses=find_state(pack, sought) if sought else statuses_of(pack),
        sought=sought,
        found=found,
        most_found=_MOST_FOUND,
        lit={*found, *(use.id for use in uses if use.sort == "paragraph")},
        verse=lambda id_: _verse(pack, id_),
        doing=lambda step: _doing(pack, step),
        **(_writing(request, paragraph.id) if paragraph and request.bench.editor else {}),
    )


def _written(request: PageRequest, paragraph: str) -> tuple[Pack, str]:
    """The latest version that has it, so that a wrong value is mended where it was typed."""
    pack, stamp = request.editable
    return (pack, stamp) if paragraph in pack.paragraphs else (request.pack, request.edition.stamp)


def _writing(request: PageRequest, paragraph: str) -> dict[str, Any]:
    (pack, stamp), section = _written(request, paragraph), paragraph.partition(".")[0]
    path = paragraph_path(pack, paragraph)

    builder = RuleBuilder.in_paragraph(pack, request.query) if "rule" in request.query else None
    return {
        "stamp": stamp,
        "path": list(path),
        "node": written_at(pack, path) or {},
        "outline": lambda at, steps: outline(
            pack, (*path, *at), steps, Setting(section), Edit("remove", (*path, *at))
        ),
        "words_of": lambda sort, rule: rule_words(pack, sort, rule, Setting(section)),
        "page_query": {"paragraph": paragraph},
        "target_of": lambda written: written and link_target(pack, written, section),
        "numbers": partial(numbers, pack),
        "endings": ENDINGS,
        "way_keys": WAY_KEYS,
        "builder": builder,
    }


def _address_of(paragraph: str) -> str:
    return address("/story", paragraph=paragraph)


def _sheet(pack: Pack, paragraph: str | None, is_asked_for: bool) -> StorySheet | None:
    """None for the overview of a journal that is too long to draw whole."""
    own = next((sheet for sheet in sheets_of(pack) if paragraph in sheet.paragraphs), None)
    return (own or whole_journal(pack)) if is_asked_for else (whole_journal(pack) or own)


def _walk(request: PageRequest) -> Walk | None:
    about, way = "", FoundRoute()
    if key := request.query.get("witness"):
        for finding in request.edition.findings:
            if (finding.witness or finding.play) and finding_key(finding) == key:
                about, way = finding.message, _shown_by(request.pack, finding)
                way = way._replace(is_outdated=finding in request.edition.unconfirmed)
    elif (goal := request.query.get("route", "")) in request.pack.paragraphs:
        about, way = f"How to get to {goal}", _way_to(request, goal)
    if not way.steps or any(step.at not in request.pack.paragraphs for step in way.steps):
        return None
    about += " (From before the last change.)" if way.is_outdated else ""
    return Walk(about, way, min(max(request.number("step", 1), 1), len(way.steps)))


def _shown_by(pack: Pack, finding: Finding) -> FoundRoute:
    from tablewright.api.routing import Route

    scenario = finding.play.scenario if finding.play else finding.scenario
    witness = Route(scenario or "", finding.witness or (), finding.play)
    try:
        return FoundRoute.of(pack, witness)
    except (ValueError, LookupError):  # The files have changed since the play was found.
        return FoundRoute.of(pack, witness._replace(play=None))


def _way_to(request: PageRequest, paragraph: str) -> FoundRoute:
    finder: RouteSearch = request.bench.kept(RouteSearch)
    if not request.edition.is_checking:
        if request.edition.verdicts.get(paragraph) == "unreachable":
            return FoundRoute(obstacle="No play can get here.")
        # A request that began before a save has the older edition.
        saved = request.bench.edition.latest is request.pack
        finder.seek(request.pack, paragraph, request.bench.announce, saved)
    return finder.last_known(request.pack, paragraph)


def _verse(pack: Pack, paragraph: str) -> str:
    from tablewright.api.routing import verse_words

    return verse_words(pack, paragraph) if paragraph in pack.paragraphs else paragraph


def _doing(pack: Pack, step: PlayStep) -> str:
    from tablewright.api.routing import step_words

    try:
        return step_words(pack, step)
    except LookupError:  # The way has been deleted since the play was found.
        return ""


def _subject(request: PageRequest) -> Pack:
    return _written(request, request.form.get("paragraph", ""))[0]


_GESTURES = {
    **GESTURES,
    "rule": lambda pack, answers: RuleBuilder.in_paragraph(pack, answers).plan(),
}
ROUTES = [route("/story", _story), *gesture_routes("/story", _GESTURES, _subject)]
