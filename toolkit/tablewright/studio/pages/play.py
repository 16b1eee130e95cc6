"""The Play page: the table, with what only an author is shown."""

from functools import partial

from starlette.responses import Response

from tablewright.api.kept_games import keep_game, kept_game
from tablewright.api.pictures import pictures_of
from tablewright.api.playing import playable_of
from tablewright.api.serving import picture_response
from tablewright.api.trial_settings import settings_of
from tablewright.api.types import InputError, UsageError
from tablewright.studio.request import PageRequest, go_to, route
from tablewright.studio.trials import trial_for
from tablewright.table.pages import MOVES, Page, Request, TablePages
from tablewright.table.session import Session
from tablewright.table.shared_game import SharedGame


def _table(request: PageRequest) -> TablePages:
    pack, shared = request.pack, request.bench.kept(SharedGame)
    return TablePages(
        shared, playable_of(pack), pictures_of(pack), lambda _, answers: trial_for(pack, answers)
    )


def _show(request: PageRequest) -> Response:
    table = _table(request)
    with table.shared.lock:
        misfit = None if table.shared.session else _resume(request, table)
        page = table.look(Request(fields=request.query))
        return _drawn(request, page._replace(values={"misfit": misfit, **page.values}))


def _resume(request: PageRequest, table: TablePages) -> InputError | None:
    """Take up the game that was in progress when the studio last stopped, or say why not."""
    try:
        if game := kept_game(request.bench.path, table.playable):
            table.shared.session = Session(game)
    except InputError as error:
        return error
    return None


def _act(action: str, request: PageRequest) -> Response:
    table = _table(request)
    with table.shared.lock:
        refusal = table.act(Request(action, request.form))
        if table.shared.session:
            keep_game(request.bench.path, table.shared.session.now)
    if refusal and {"witness", "play", "playtest"} & set(request.form):
        # These come from other pages, so there is no form to fill in again.
        raise refusal.values["failure"]
    return _drawn(request, refusal) if refusal else go_to("/play")


def _drawn(request: PageRequest, page: Page) -> Response:
    own = {
        "is_author": True,
        "settings": partial(settings_of, request.pack),
        "save_name": f"{request.bench.path.name}-game.json",
    }
    return request.page(page.template, 400 if page.is_refusal else 200, **{**page.values, **own})


def _save(request: PageRequest) -> Response:
    session: Session | None = request.bench.kept(SharedGame).session
    if session is None:
        raise UsageError("There is no game to save.", "Start one on the Play page.")
    headers = {"Content-Disposition": "attachment"}
    return Response(session.now.saved(), media_type="application/json", headers=headers)


def _picture(request: PageRequest) -> Response:
    return picture_response(pictures_of(request.pack), request.query)


ROUTES = [
    route("/play", _show),
    route("/play/new", lambda request: go_to("/play", **{**request.query, "new": 1})),
    *(route(f"/play/{name}", partial(_act, name), "POST") for name in ("start", *MOVES)),
    route("/play/save", _save),
    route("/play/picture", _picture),
]
