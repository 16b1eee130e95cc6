"""Every finding, with its source lines."""

from starlette.responses import Response

from tablewright.checks.explanations import explanations
from tablewright.studio.showing import Pages
from tablewright.studio.visit import Visit, route

_A_PAGE = 50
_SEVERITIES = ("error", "warning", "note")


def _findings(visit: Visit) -> Response:
    wanted = visit.query.get("severity", "")
    findings = [f for f in visit.edition.findings if wanted in ("", f.severity)]
    findings.sort(key=lambda finding: _SEVERITIES.index(finding.severity))
    pages = Pages(findings, visit.number("page"), _A_PAGE)
    return visit.page("findings.html", pages=pages, wanted=wanted, explanations=explanations())


ROUTES = [route("/findings", _findings)]
