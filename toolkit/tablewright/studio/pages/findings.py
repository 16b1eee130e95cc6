"""Every finding, with its source lines."""

from starlette.responses import Response

from tablewright.api.explanations import explanations
from tablewright.studio.excerpts import Pages
from tablewright.studio.request import PageRequest, route

_A_PAGE = 50
_SEVERITIES = ("error", "warning", "note")


def _findings(request: PageRequest) -> Response:
    wanted = request.query.get("severity", "")
    findings = [f for f in request.edition.findings if wanted in ("", f.severity)]
    findings.sort(key=lambda finding: _SEVERITIES.index(finding.severity))
    pages = Pages(findings, request.number("page"), _A_PAGE)
    return request.page("findings.html", pages=pages, wanted=wanted, explanations=explanations())


ROUTES = [route("/findings", _findings)]
