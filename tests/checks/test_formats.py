import json

from tablewright.api.finding_formats import as_github, as_sarif
from tablewright.api.places import in_order
from tablewright.source.findings import Finding, Location


def test_findings_are_sorted_by_file_line_and_code(tmp_path):
    order = [("a.yaml", 2, "yaml"), ("a.yaml", 10, "limit"), ("a.yaml", 10, "schema")]
    order += [("a/z.yaml", 1, "yaml"), ("b.yaml", 1, "limit")]
    findings = [Finding(c, "error", "", Location(tmp_path / f, line)) for f, line, c in order]
    assert in_order(reversed(findings), tmp_path) == findings


def test_an_authors_text_cannot_start_a_github_command(tmp_path):
    where = Location(tmp_path / "a,b::c.yaml", 3, 5, 2)
    finding = Finding("guess", "note", "100%\r\n::stop-commands::x", where, (), "Try.")
    assert as_github(finding, tmp_path) == (
        "::notice file=a%2Cb%3A%3Ac.yaml,line=3,col=5,endColumn=6,title=guess"
        "::100%25%0D%0A::stop-commands::x%0ATry."
    )


def test_sarif_links_results_to_rules_and_keeps_text_as_text(tmp_path):
    repository = tmp_path / "repository"
    findings = [
        Finding("yaml", "error", "[a](b) {0}", Location(repository / "my é.yaml", 3, 5, 2)),
        Finding("sheet", "warning", "Odd.", Location(tmp_path / "far.csv", 7, 2)),
    ]
    log = json.loads(as_sarif(findings, repository, "1.2"))
    (run,) = log["runs"]
    near, far = run["results"]
    rules = run["tool"]["driver"]["rules"]
    assert log["version"] == "2.1.0"
    assert [rules[result["ruleIndex"]]["id"] for result in (near, far)] == ["yaml", "sheet"]
    assert near["message"]["text"] == r"\[a\](b) {{0}}"
    assert near["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20%C3%A9.yaml", "uriBaseId": "SRCROOT"},
        "region": {"startLine": 3, "startColumn": 5, "endColumn": 7},
    }
    assert (far["level"], far["message"]["text"]) == ("warning", "Cell B7: Odd.")
    assert far["locations"][0]["physicalLocation"]["artifactLocation"] == {
        "uri": (tmp_path / "far.csv").as_uri()
    }
