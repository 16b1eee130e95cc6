"""Printing and simulating: a form, then progress, then the files."""

import secrets
from collections.abc import Callable
from typing import Any

from starlette.datastructures import QueryParams
from starlette.responses import FileResponse, Response

from tablewright.source.findings import UsageError
from tablewright.studio.apart import Apart
from tablewright.studio.failures import Failure
from tablewright.studio.tasks import Made, Progress, print_files, simulate_games
from tablewright.studio.visit import Visit, go_to, route

# The report has a style and a script of its own, so it is kept apart from the studio's pages.
_REPORT_POLICY = (
    "sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; frame-ancestors 'self'"
)
_POLICIES = {".html": _REPORT_POLICY, ".pdf": "frame-ancestors 'none'"}


class Job:
    def __init__(self, visit: Visit, task: Callable[..., None], options: dict[str, Any]) -> None:
        self.id = secrets.token_hex(4)
        self.form = visit.form
        self.edition = visit.edition.number
        self.progress: Progress | None = None
        self.made: Made | None = None
        self.failure: Failure | None = None
        self.is_running = True
        self._announce = visit.bench.announce
        self._apart = Apart(task, (visit.bench.path, options), self._hear)

    def close(self) -> None:
        self._apart.close()
        self.is_running = False

    def _hear(self, news: Progress | Made | Failure) -> None:
        if isinstance(news, Progress):
            self.progress = news
        elif isinstance(news, Made):
            self.made, self.is_running = news, False
        else:
            self.failure, self.is_running = news, False
        self._announce()


class Jobs(dict[str, Job]):
    """The latest job of each page."""

    def close(self) -> None:
        for job in self.values():
            job.close()


def _page(visit: Visit) -> Response:
    from tablewright.playtest.bots import BOTS

    job = visit.bench.kept(Jobs).get(visit.path)
    last = dict(job.form if job else QueryParams()) | dict(visit.query)
    return visit.page(f"{visit.path[1:]}.html", job=job, last=last, bots=BOTS, good=visit.pack)


def _start(visit: Visit, task: Callable[..., None], **options: Any) -> Response:
    jobs: Jobs = visit.bench.kept(Jobs)
    if visit.path in jobs:
        jobs[visit.path].close()
    if "stop" not in visit.form:
        jobs[visit.path] = Job(visit, task, options)
    return go_to(visit.path)


def _print(visit: Visit) -> Response:
    form = visit.form
    backs, _, flip = form.get("backs", "none").partition(" ")
    try:
        bleed = float(form.get("bleed") or 0)
    except ValueError:
        raise UsageError("The bleed must be a number of millimetres.") from None
    return _start(
        visit,
        print_files,
        paper=form.get("paper", "a4"),
        backs=backs,
        flip=flip or "long",
        bleed=bleed,
        low_ink="low_ink" in form,
        booklet="booklet" in form,
        only=form.get("only", "").strip() or None,
    )


def _simulate(visit: Visit) -> Response:
    return _start(
        visit,
        simulate_games,
        games=visit.number("games"),
        scenario=visit.form.get("scenario") or None,
        players=visit.number("players") or None,
        seed=visit.number("seed"),
        bots=[visit.form.get("bot", "random")],
    )


def _file(visit: Visit) -> Response:
    """Only what a job has just made is served."""
    wanted = visit.path_params["job"], visit.path_params["name"]
    for job in list(visit.bench.kept(Jobs).values()):
        for path in job.made.files if job.made else ():
            if (job.id, path.name) == wanted and path.is_file():
                policy = _POLICIES.get(path.suffix, "sandbox")
                return FileResponse(path, headers={"Content-Security-Policy": policy})
    return visit.page("failure.html", 404, failure=Failure("That file is gone.", "Make it again."))


ROUTES = [
    route("/print", _page),
    route("/print", _print, "POST"),
    route("/simulate", _page),
    route("/simulate", _simulate, "POST"),
    route("/made/{job}/{name}", _file),
]
