"""Findings for programs to read: JSON, GitHub's annotations and SARIF."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote_from_bytes

from tablewright.api.places import cell_name, relative_name
from tablewright.source.findings import Finding

_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
_GITHUB_DATA = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_GITHUB_PROPERTY = _GITHUB_DATA | {ord(":"): "%3A", ord(","): "%2C"}
# In SARIF's text, square brackets make a link and braces make a placeholder.
_SARIF_TEXT = str.maketrans({"[": r"\[", "]": r"\]", "{": "{{", "}": "}}"})


def as_json(
    findings: Sequence[Finding],
    folder: Path,
    counts: Mapping[str, int],
    ok: bool,
    played: Mapping[str, Any] | None = None,
) -> str:
    entries = [
        {
            "code": finding.code,
            "severity": finding.severity,
            "subjects": finding.subjects,
            "file": relative_name(finding.where.path, folder),
            "line": finding.where.line,
            "column": finding.where.column,
            "message": finding.message,
            "hint": finding.hint,
            "scenario": finding.scenario,
            "witness": finding.witness and [step._asdict() for step in finding.witness],
            "play": finding.play and finding.play._asdict(),
        }
        for finding in findings
    ]
    return json.dumps({"ok": ok, "counts": counts, "played": played, "findings": entries}, indent=2)


def as_github(finding: Finding, repository: Path) -> str:
    """A workflow command, which GitHub shows beside the line in a pull request."""
    where = finding.where
    file = relative_name(where.path, repository).translate(_GITHUB_PROPERTY)
    return (
        f"::{_GITHUB_LEVELS[finding.severity]} file={file},line={where.line},col={where.column},"
        f"endColumn={where.column + max(where.width, 1) - 1},title={finding.code}"
        f"::{_whole_message(finding).translate(_GITHUB_DATA)}"
    )


def as_sarif(findings: Sequence[Finding], repository: Path, version: str) -> str:
    """A SARIF 2.1.0 log, for code scanning services and editors."""
    codes = sorted({finding.code for finding in findings})
    driver = {"name": "Tablewright", "version": version, "rules": [_rule(code) for code in codes]}
    run = {
        "tool": {"driver": driver},
        "originalUriBaseIds": {"SRCROOT": {"uri": repository.as_uri().removesuffix("/") + "/"}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(f, codes.index(f.code), repository) for f in findings],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(code: str) -> dict[str, Any]:
    from tablewright.api.explanations import explanations

    explanation = explanations()[code]
    return {
        "id": code,
        "shortDescription": {"text": explanation.summary.translate(_SARIF_TEXT)},
        "fullDescription": {"text": explanation.meaning.translate(_SARIF_TEXT)},
        "help": {"text": explanation.fix.translate(_SARIF_TEXT)},
    }


def _result(finding: Finding, rule: int, repository: Path) -> dict[str, Any]:
    where = finding.where
    file = {"uri": where.path.absolute().as_uri()}
    if where.path.is_relative_to(repository):
        name = os.fsencode(relative_name(where.path, repository))
        file = {"uri": quote_from_bytes(name), "uriBaseId": "SRCROOT"}
    region = {
        "startLine": where.line,
        "startColumn": where.column,
        "endColumn": where.column + max(where.width, 1),
    }
    return {
        "ruleId": finding.code,
        "ruleIndex": rule,
        "level": finding.severity,
        "message": {"text": _whole_message(finding).translate(_SARIF_TEXT)},
        "locations": [{"physicalLocation": {"artifactLocation": file, "region": region}}],
        "properties": {"subjects": finding.subjects},
    }


def _whole_message(finding: Finding) -> str:
    cell = cell_name(finding.where)
    message = f"Cell {cell}: {finding.message}" if cell else finding.message
    return f"{message}\n{finding.hint}" if finding.hint else message
