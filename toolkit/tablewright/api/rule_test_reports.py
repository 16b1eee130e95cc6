"""Outcomes as lines for a person, as JSON, and as JUnit XML."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from tablewright.playtest.rule_tests.outcome import Outcome

FileNamer = Callable[[Path], str]

_LOG_LINES_SHOWN = 30
_MARGIN = len("  expected: ")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def heading(outcome: Outcome, name_of: FileNamer) -> str:
    rules = f" ({', '.join(outcome.rules)})" if outcome.rules else ""
    return f"{name_of(outcome.where.path)}:{outcome.where.line}: {outcome.id}{rules} failed"


def details(outcome: Outcome, name_of: FileNamer) -> Iterator[str]:
    """What to show under a failure's heading."""
    if outcome.mismatch:
        yield from _labelled("expected", [outcome.mismatch.expected])
        yield from _labelled("actual", outcome.mismatch.actual)
    for error in outcome.errors:
        place = f"{name_of(error.where.path)}:{error.where.line}"
        yield from _labelled("error", [f"{place}: {error.message}"])
        yield from _labelled("hint", [error.hint] if error.hint else [])
    earlier = len(outcome.log) - _LOG_LINES_SHOWN
    left_out = [f"(the last {_LOG_LINES_SHOWN} of {len(outcome.log):,} lines)"] * (earlier > 0)
    yield from _labelled("log", [*left_out, *outcome.log[-_LOG_LINES_SHOWN:]])


def _labelled(label: str, texts: Sequence[str]) -> Iterator[str]:
    lines = (line for text in texts for line in text.split("\n") if line.strip())
    for index, line in enumerate(lines):
        yield (f"  {label}:" if index == 0 else "").ljust(_MARGIN) + line


def as_json(outcomes: Sequence[Outcome], name_of: FileNamer) -> str:
    passed = sum(outcome.passed for outcome in outcomes)
    entries = [
        {
            "id": outcome.id,
            "rules": outcome.rules,
            "passed": outcome.passed,
            "file": name_of(outcome.where.path),
            "line": outcome.where.line,
            "expected": outcome.mismatch and outcome.mismatch.expected,
            "actual": outcome.mismatch and "\n".join(outcome.mismatch.actual),
            "errors": [
                {
                    "code": error.code,
                    "file": name_of(error.where.path),
                    "line": error.where.line,
                    "message": error.message,
                    "hint": error.hint,
                }
                for error in outcome.errors
            ],
            "log": outcome.log,
        }
        for outcome in outcomes
    ]
    counts = {"passed": passed, "failed": len(outcomes) - passed}
    return json.dumps({"ok": not counts["failed"], "counts": counts, "tests": entries}, indent=2)


def as_junit(outcomes: Sequence[Outcome], title: str, name_of: FileNamer) -> str:
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root,
        "testsuite",
        name=title,
        tests=str(len(outcomes)),
        failures=str(sum(outcome.mismatch is not None for outcome in outcomes)),
        errors=str(sum(bool(outcome.errors) for outcome in outcomes)),
        time=f"{sum(outcome.seconds for outcome in outcomes):.3f}",
    )
    suite.extend(_test_case(outcome, name_of) for outcome in outcomes)
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    # XML has no way to hold these, not even as references.
    text = _NOT_XML.sub("\ufffd", text).encode("ascii", "xmlcharrefreplace").decode()
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}'


def _test_case(outcome: Outcome, name_of: FileNamer) -> ElementTree.Element:
    file = name_of(outcome.where.path)
    case = ElementTree.Element(
        "testcase",
        name=outcome.id,
        classname=file.rpartition(".")[0].replace("/", "."),
        file=file,
        line=str(outcome.where.line),
        time=f"{outcome.seconds:.3f}",
    )
    if outcome.mismatch:
        fault = ElementTree.SubElement(case, "failure")
        fault.set("message", f"Expected: {outcome.mismatch.expected}")
    elif outcome.errors:
        fault = ElementTree.SubElement(case, "error", message=outcome.errors[0].message)
    else:
        return case
    fault.text = "\n".join([heading(outcome, name_of), *details(outcome, name_of)])
    return case
