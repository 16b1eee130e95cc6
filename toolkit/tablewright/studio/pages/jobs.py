"""Printing, sharing and simulating: a form, then progress, then the files."""

import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.datastructures import QueryParams
from starlette.responses import FileResponse, Response

from tablewright.api.failures import Failure
from tablewright.api.types import UsageError
from tablewright.studio.request import PageRequest, go_to, route
from tablewright.studio.tasks import FilesMade, WorkDone, export_files, print_files, simulate_games
from tablewright.studio.worker import Worker
from tablewright.table.snapshots import BOT_NAMES

# The report has a style and a script of its own, so it is kept apart from the studio's pages.
_REPORT_POLICY = (
    "sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; frame-ancestors 'self'"
)
_POLICIES = {".html": _REPORT_POLICY, ".pdf": "frame-ancestors 'none'"}


class BackgroundJob:
    def __init__(
        self, request: PageRequest, task: Callable[..., None], options: dict[str, Any]
    ) -> None:
        self.id = secrets.token_hex(4)
        self.form = request.form
        self.edition = request.edition.number
        self.progress: WorkDone | None = None
        self.made: FilesMade | None = None
        self.failure: Failure | None = None
        self.is_running = True
        self._announce = request.bench.announce
        # A file, since Windows cannot send another process a Ctrl-C.
        self._stop = Path(tempfile.gettempdir(), f"tablewright-stop-{secrets.token_hex(16)}")
        self._can_wind_up = task is simulate_games
        stop = (self._stop,) if self._can_wind_up else ()
        self._worker = Worker(task, (request.bench.path, options, *stop), self._hear)

    def stop(self) -> None:
        """A simulation reports on its games so far, unless it has none or is stopped again."""
        if self.is_running and self._can_wind_up and self.progress and not self._stop.exists():
            self._stop.touch()
        else:
            self.close()

    def close(self) -> None:
        self._worker.close()
        self._stop.unlink(missing_ok=True)
        self.is_running = False

    def _hear(self, news: WorkDone | FilesMade | Failure) -> None:
        if isinstance(news, WorkDone):
            self.progress = news
        elif isinstance(news, FilesMade):
            self.made, self.is_running = news, False
        else:
            self.failure, self.is_running = news, False
        self._announce()


class Jobs(dict[str, BackgroundJob]):
    """The latest job of each page."""

    def close(self) -> None:
        for job in self.values():
            job.close()


def _page(request: PageRequest) -> Response:
    job = request.bench.kept(Jobs).get(request.path)
    last = dict(job.form if job else QueryParams()) | dict(request.query)
    return request.page(
        f"{request.path[1:]}.html", job=job, last=last, bots=BOT_NAMES, good=request.pack
    )


def _start(request: PageRequest, task: Callable[..., None], **options: Any) -> Response:
    jobs: Jobs = request.bench.kept(Jobs)
    job = jobs.get(request.path)
    if job and "stop" in request.form:
        job.stop()
    elif job:
        job.close()
    if "stop" not in request.form:
        jobs[request.path] = BackgroundJob(request, task, options)
    return go_to(request.path)


def _print(request: PageRequest) -> Response:
    form = request.form
    backs, _, flip = form.get("backs", "none").partition(" ")
    try:
        bleed = float(form.get("bleed") or 0)
    except ValueError:
        raise UsageError("The bleed must be a number of millimetres.") from None
    return _start(
        request,
        print_files,
        paper=form.get("paper", "a4"),
        backs=backs,
        flip=flip or "long",
        bleed=bleed,
        low_ink="low_ink" in form,
        booklet="booklet" in form,
        only=form.get("only", "").strip() or None,
    )


def _share(request: PageRequest) -> Response:
    return _start(request, export_files, to=request.form.get("to", "web"))


def _simulate(request: PageRequest) -> Response:
    return _start(
        request,
        simulate_games,
        games=request.number("games") if request.form.get("games") else None,
        scenario=request.form.get("scenario") or None,
        players=request.number("players") or None,
        seed=request.number("seed"),
        bots=[request.form.get("bot", "random")],
        sweep=request.form.get("sweep", "").strip() or None,
    )


def _file(request: PageRequest) -> Response:
    """Only what a job has just made is served."""
    wanted = request.path_params["job"], request.path_params["name"]
    for job in list(request.bench.kept(Jobs).values()):
        for path in job.made.files if job.made else ():
            if (job.id, path.name) == wanted and path.is_file():
                policy = _POLICIES.get(path.suffix, "sandbox")
                return FileResponse(path, headers={"Content-Security-Policy": policy})
    return request.page(
        "failure.html", 404, failure=Failure("That file is gone.", "Make it again.")
    )


ROUTES = [
    route("/print", _page),
    route("/print", _print, "POST"),
    route("/share", _page),
    route("/share", _share, "POST"),
    route("/simulate", _page),
    route("/simulate", _simulate, "POST"),
    route("/made/{job}/{name}", _file),
]
