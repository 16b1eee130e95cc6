"""The Play page. The game is kept here, and a page is only ever sent what its seat can see."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from starlette.responses import Response
from starlette.routing import Route

from tablewright.api.failures import Failure, describe_failure
from tablewright.api.pictures import pictures_of
from tablewright.api.session import Session
from tablewright.api.set_up import set_up_for
from tablewright.api.snapshots import BOT_NAMES
from tablewright.api.types import InputError, UsageError
from tablewright.api.views import ending_in_words, partners_in_words
from tablewright.studio.play.scene import scene_of
from tablewright.studio.play.setting_up import bots_in, snapshot_for
from tablewright.studio.play.shared_game import SharedGame, move_bots
from tablewright.studio.request import PageRequest, go_to, route

_ADVISER = "greedy"
_MEDIA_TYPES = {".svg": "image/svg+xml", ".jpg": "image/jpeg"}


def _show(request: PageRequest) -> Response:
    shared: SharedGame = request.bench.kept(SharedGame)
    with shared.lock:
        if session := shared.session:
            session.follow(request.pack)
        if session is None or {"new", "paragraph", "scenario"} & request.query.keys():
            return _set_up(request, request.query, None)
        try:
            scene, fault = scene_of(session), None
        except InputError as error:
            scene, fault = None, describe_failure(error)
        return request.page(
            "play/game.html",
            session=session,
            stamp=shared.stamp,
            scene=scene,
            failure=fault or shared.failure,
            misfit=session.misfit and describe_failure(session.misfit),
            pictures=pictures_of(request.pack),
            ending_in_words=ending_in_words,
            partners_in_words=partners_in_words,
            bots=BOT_NAMES,
        )


def _set_up(request: PageRequest, answers: Mapping[str, str], failure: Failure | None) -> Response:
    return request.page(
        "play/set_up.html",
        400 if failure else 200,
        form=set_up_for(request.pack, answers.get("scenario"), answers.get("players")),
        answers=answers,
        failure=failure,
        bots=BOT_NAMES,
        has_game=request.bench.kept(SharedGame).session is not None,
    )


def _start(request: PageRequest) -> Response:
    shared: SharedGame = request.bench.kept(SharedGame)
    with shared.lock:
        before = shared.stamp
        try:
            shared.begin(snapshot_for(request.pack, request.form))
        except (UsageError, InputError) as error:
            if shared.stamp != before:
                shared.fail(error)
            elif "witness" in request.form or "play" in request.form:
                raise
            else:
                return _set_up(request, request.form, describe_failure(error))
    return go_to("/play")


def _move(name: str, act: Callable[[PageRequest, Session], None]) -> Route:
    """A move that was made on an outdated page does nothing but bring the page up to date."""

    def answer(request: PageRequest) -> Response:
        shared: SharedGame = request.bench.kept(SharedGame)
        with shared.lock:
            if shared.session and request.form.get("stamp") == shared.stamp:
                try:
                    act(request, shared.session)
                except (UsageError, InputError) as error:
                    shared.fail(error)
        return go_to("/play")

    return route(f"/play/{name}", answer, "POST")


def _choose(request: PageRequest, session: Session) -> None:
    if session.can_choose:
        is_advised, game = request.form.get("option") == "auto", session.now.game
        session.choose(game.suggest(_ADVISER) if is_advised else request.number("option", -1))
        move_bots(session)


def _reseat(request: PageRequest, session: Session) -> None:
    form = request.form
    session.reseat(replace(session.now.options, bots=bots_in(form), is_open="open" in form))


def _save(request: PageRequest) -> Response:
    session: Session | None = request.bench.kept(SharedGame).session
    if session is None:
        raise UsageError("There is no game to save.", "Start one on the Play page.")
    headers = {"Content-Disposition": "attachment"}
    return Response(session.now.saved(), media_type="application/json", headers=headers)


def _picture(request: PageRequest) -> Response:
    pictures, query = pictures_of(request.pack), request.query
    picture = pictures.icon(query.get("icon", "")) or pictures.portrait(query.get("card", ""))
    if picture is None:
        return Response(status_code=404)
    headers = {"Content-Security-Policy": "default-src 'none'; img-src data:; sandbox"}
    media_type = _MEDIA_TYPES.get(picture.suffix, "image/png")
    return Response(picture.content, media_type=media_type, headers=headers)


ROUTES = [
    route("/play", _show),
    route("/play/new", lambda request: go_to("/play", **{**request.query, "new": 1})),
    route("/play/start", _start, "POST"),
    _move("choose", _choose),
    _move("undo", lambda request, session: session.undo()),
    _move("bots", lambda request, session: move_bots(session)),
    _move("hand-over", lambda request, session: session.hand_over()),
    _move("seats", _reseat),
    route("/play/save", _save),
    route("/play/picture", _picture),
]
