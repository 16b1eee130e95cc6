"""Any of the pack's YAML as text, with its findings."""

from starlette.responses import Response

from tablewright.api.types import Finding
from tablewright.studio.request import PageRequest, route


def _files(request: PageRequest) -> Response:
    editor = request.editor
    stamp = editor.stamp()
    names = editor.file_names(stamp)
    name = request.query.get("file", "").strip() or next(iter(names), "pack.yaml")
    if not name.lower().endswith((".yaml", ".yml")):
        name += ".yaml"
    faults: dict[str, list[Finding]] = {each: [] for each in (*names, name)}
    for finding in request.edition.findings:
        if finding.where.path.is_relative_to(editor.folder):
            faults.get(finding.where.path.relative_to(editor.folder).as_posix(), []).append(finding)
    text = editor.text(stamp, name)
    return request.page("files.html", name=name, text=text, stamp=stamp, faults=faults)


ROUTES = [route("/files", _files)]
