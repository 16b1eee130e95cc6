"""The Play page. The game is kept here, and a page is only ever sent what its seat can see."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from starlette.responses import Response
from starlette.routing import Route

from tablewright.api.pictures import pictures_of
from tablewright.playtest.bots import BOTS
from tablewright.source.findings import InputError, UsageError
from tablewright.studio.failures import Failure, describe_failure
from tablewright.studio.play.html_text import HtmlText
from tablewright.studio.play.moments import Moment
from tablewright.studio.play.scene import scene_of
from tablewright.studio.play.setting_up import form_for, moment_for
from tablewright.studio.play.sitting import Sitting
from tablewright.studio.request import PageRequest, go_to, route

_ADVISER = "greedy"
_MEDIA_TYPES = {".svg": "image/svg+xml", ".jpg": "image/jpeg"}


def _show(request: PageRequest) -> Response:
    sitting: Sitting = request.bench.kept(Sitting)
    with sitting.lock:
        sitting.follow(request.pack)
        if sitting.now is None or {"new", "paragraph", "scenario"} & request.query.keys():
            return _set_up(request, sitting, request.query, None)
        try:
            scene, fault = scene_of(sitting.now, sitting.viewer), None
        except InputError as error:
            scene, fault = None, describe_failure(error)
        return request.page(
            "play/game.html",
            sitting=sitting,
            moment=sitting.now,
            scene=scene,
            failure=fault or sitting.failure,
            pictures=pictures_of(request.pack),
            markdown=HtmlText(pictures_of(request.pack)),
            bots=BOTS,
        )


def _set_up(
    request: PageRequest, sitting: Sitting, answers: Mapping[str, str], failure: Failure | None
) -> Response:
    return request.page(
        "play/set_up.html",
        400 if failure else 200,
        form=form_for(request.pack, answers),
        answers=answers,
        failure=failure,
        bots=BOTS,
        has_game=sitting.now is not None,
    )


def _start(request: PageRequest) -> Response:
    sitting: Sitting = request.bench.kept(Sitting)
    with sitting.lock:
        before = sitting.now
        try:
            sitting.begin(moment_for(request.pack, request.form))
        except (UsageError, InputError) as error:
            if sitting.now is before and "witness" in request.form:
                raise
            if sitting.now is before:
                return _set_up(request, sitting, request.form, describe_failure(error))
            sitting.failure = describe_failure(error)
    return go_to("/play")


def _move(name: str, act: Callable[[PageRequest, Sitting, Moment], None]) -> Route:
    """A move that was made on an outdated page does nothing but bring the page up to date."""

    def answer(request: PageRequest) -> Response:
        sitting: Sitting = request.bench.kept(Sitting)
        with sitting.lock:
            if sitting.now and request.form.get("stamp") == sitting.stamp:
                try:
                    act(request, sitting, sitting.now)
                except (UsageError, InputError) as error:
                    sitting.failure = describe_failure(error)
        return go_to("/play")

    return route(f"/play/{name}", answer, "POST")


def _choose(request: PageRequest, sitting: Sitting, now: Moment) -> None:
    if sitting.awaited or now.bot_to_move or not now.game.pending:
        return
    is_advised = request.form.get("option") == "auto"
    option = now.game.suggest(_ADVISER) if is_advised else request.number("option", -1)
    if not 0 <= option < len(now.game.options()):
        raise UsageError("That is not one of the choices.")
    sitting.choose(option)


def _reseat(request: PageRequest, sitting: Sitting, now: Moment) -> None:
    seats = range(1, now.game.players + 1)
    bots = {seat: name for seat in seats if (name := request.form.get(f"seat.{seat}"))}
    manner = replace(now.manner, bots=bots, is_open="open" in request.form)
    sitting.reseat(manner)


def _save(request: PageRequest) -> Response:
    sitting: Sitting = request.bench.kept(Sitting)
    if sitting.now is None:
        raise UsageError("There is no game to save.", "Start one on the Play page.")
    headers = {"Content-Disposition": "attachment"}
    return Response(sitting.now.saved(), media_type="application/json", headers=headers)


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
    _move("undo", lambda request, sitting, now: sitting.undo()),
    _move("bots", lambda request, sitting, now: sitting.move_bots()),
    _move("hand-over", lambda request, sitting, now: sitting.hand_over()),
    _move("seats", _reseat),
    route("/play/save", _save),
    route("/play/picture", _picture),
]
