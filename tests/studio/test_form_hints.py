"""Hints speak of the studio's forms, and a finding that is meant can be excused there."""

import pytest

from tablewright.api.checking import check
from tablewright.api.explanations import explanations
from tablewright.api.form_hints import excuse_path, form_hint
from tablewright.api.loading import load

EXCUSED = ["unreachable-paragraph", "one-way-trap", "no-roads"]


def found_in(folder, code):
    return [finding for finding in check(folder, quick=True) if finding.code == code]


@pytest.mark.parametrize(
    "code", [*EXCUSED, "no-exit", "recursive-visit", "one-sided-link", "places-overlap"]
)
def test_a_hint_names_no_key(code, write_pack):
    finding, *_ = found_in(write_pack(explanations()[code].example), code)
    assert "`" in finding.hint
    assert "`" not in form_hint(finding)


@pytest.mark.parametrize("code", EXCUSED)
def test_a_reason_silences_what_is_meant(code, write_pack, unchecked, author):
    folder = write_pack(explanations()[code].example)
    path = excuse_path(load(folder), found_in(folder, code)[0])
    author(folder).edit({"op": "set", "path": path, "value": "for the sequel"})
    assert not found_in(folder, code)
    assert not load(folder).blockers
