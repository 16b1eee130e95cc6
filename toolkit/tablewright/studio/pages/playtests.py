"""The report on the plays that have come back."""

from pathlib import Path

from starlette.responses import Response

from tablewright.api.output import playtests_folder
from tablewright.api.playing import playable_of
from tablewright.api.playtests.reading import read_folder
from tablewright.api.playtests.report import report_on
from tablewright.api.playtests.wording import page_values
from tablewright.studio.request import PageRequest, route


def _report(request: PageRequest) -> Response:
    pack, named = request.pack, request.query.get("folder", "").strip()
    folder = Path(named).expanduser() if named else playtests_folder(request.bench.path)
    report = report_on(pack, read_folder(folder, playable_of(pack))) if folder.exists() else None
    is_empty = not (report and (report["plays"] or report["notes"] or report["skipped"]))
    values = page_values(report) if report else {}
    return request.page("playtests.html", folder=folder, is_empty=is_empty, **values)


ROUTES = [route("/playtests", _report)]
