"""The Play page. The game is kept here, and a page is only ever sent what its seat can see."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from starlette.responses import Response
from starlette.routing import Route

from tablewright.playtest.bots import BOTS
from tablewright.source.findings import InputError, UsageError
from tablewright.studio.failures import Failure, describe_failure
from tablewright.studio.play.moments import Moment
from tablewright.studio.play.pictures import pictures_of
from tablewright.studio.play.scene import scene_of
from tablewright.studio.play.setting_up import form_for, moment_for
from tablewright.studio.play.sitting import Sitting
from tablewright.studio.play.wording import Wording
from tablewright.studio.visit import Visit, go_to, route

_ADVISER = "greedy"
_MEDIA_TYPES = {".svg": "image/svg+xml", ".jpg": "image/jpeg"}


def _show(visit: Visit) -> Response:
    sitting: Sitting = visit.bench.kept(Sitting)
    with sitting.lock:
        sitting.follow(visit.pack)
        if sitting.now is None or {"new", "paragraph", "scenario"} & visit.query.keys():
            return _set_up(visit, sitting, visit.query, None)
        try:
            scene, fault = scene_of(sitting.now, sitting.viewer), None
        except InputError as error:
            scene, fault = None, describe_failure(error)
        return visit.page(
            "play/game.html",
            sitting=sitting,
            moment=sitting.now,
            scene=scene,
            failure=fault or sitting.failure,
            pictures=pictures_of(visit.pack),
            say=Wording(pictures_of(visit.pack)),
            bots=BOTS,
        )


def _set_up(
    visit: Visit, sitting: Sitting, answers: Mapping[str, str], failure: Failure | None
) -> Response:
    return visit.page(
        "play/set_up.html",
        400 if failure else 200,
        form=form_for(visit.pack, answers),
        answers=answers,
        failure=failure,
        bots=BOTS,
        has_game=sitting.now is not None,
    )


def _start(visit: Visit) -> Response:
    sitting: Sitting = visit.bench.kept(Sitting)
    with sitting.lock:
        before = sitting.now
        try:
            sitting.begin(moment_for(visit.pack, visit.form))
        except (UsageError, InputError) as error:
            if sitting.now is before and "witness" in visit.form:
                raise
            if sitting.now is before:
                return _set_up(visit, sitting, visit.form, describe_failure(error))
            sitting.failure = describe_failure(error)
    return go_to("/play")


def _move(name: str, act: Callable[[Visit, Sitting, Moment], None]) -> Route:
    """A move that was made on an outdated page does nothing but bring the page up to date."""

    def answer(visit: Visit) -> Response:
        sitting: Sitting = visit.bench.kept(Sitting)
        with sitting.lock:
            if sitting.now and visit.form.get("stamp") == sitting.stamp:
                try:
                    act(visit, sitting, sitting.now)
                except (UsageError, InputError) as error:
                    sitting.failure = describe_failure(error)
        return go_to("/play")

    return route(f"/play/{name}", answer, "POST")


def _choose(visit: Visit, sitting: Sitting, now: Moment) -> None:
    if sitting.awaited or now.bot_to_move or not now.game.pending:
        return
    is_advised = visit.form.get("option") == "auto"
    option = now.game.suggest(_ADVISER) if is_advised else visit.number("option", -1)
    if not 0 <= option < len(now.game.options()):
        raise UsageError("That is not one of the choices.")
    sitting.choose(option)


def _reseat(visit: Visit, sitting: Sitting, now: Moment) -> None:
    seats = range(1, now.game.players + 1)
    bots = {seat: name for seat in seats if (name := visit.form.get(f"seat.{seat}"))}
    manner = replace(now.manner, bots=bots, is_open="open" in visit.form)
    sitting.reseat(manner)


def _save(visit: Visit) -> Response:
    sitting: Sitting = visit.bench.kept(Sitting)
    if sitting.now is None:
        raise UsageError("There is no game to save.", "Start one on the Play page.")
    headers = {"Content-Disposition": "attachment"}
    return Response(sitting.now.saved(), media_type="application/json", headers=headers)


def _picture(visit: Visit) -> Response:
    pictures, query = pictures_of(visit.pack), visit.query
    picture = pictures.icon(query.get("icon", "")) or pictures.portrait(query.get("card", ""))
    if picture is None:
        return Response(status_code=404)
    headers = {"Content-Security-Policy": "default-src 'none'; img-src data:; sandbox"}
    media_type = _MEDIA_TYPES.get(picture.suffix, "image/png")
    return Response(picture.content, media_type=media_type, headers=headers)


ROUTES = [
    route("/play", _show),
    route("/play/new", lambda visit: go_to("/play", **{**visit.query, "new": 1})),
    route("/play/start", _start, "POST"),
    _move("choose", _choose),
    _move("undo", lambda visit, sitting, now: sitting.undo()),
    _move("bots", lambda visit, sitting, now: sitting.move_bots()),
    _move("hand-over", lambda visit, sitting, now: sitting.hand_over()),
    _move("seats", _reseat),
    route("/play/save", _save),
    route("/play/picture", _picture),
]
