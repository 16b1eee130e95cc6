import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tablewright.cli import main

FAILS = "rules: [turn.summon]\nthen:\n  - take: pass\n  - expect: you.gold == 2"
OTHERS = "fine:\n  then: [{asked: 1}]\nmisspelt:\n  then: [{take: sumon}]"
NESTED = """
    format: 1
    title: Tests
    extends: [..]
    cards:
      dummy: {kind: beast}
    tests:
      fine:
        then:
          - expect: dummy.wounds == 0
    """


@pytest.fixture
def folder(game_with, monkeypatch):
    folder = game_with(FAILS, OTHERS, {"tests/pack.yaml": NESTED})
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def command(folder, capsys):
    return lambda *words: (main(["test", *words]), "".join(capsys.readouterr()))


def test_a_failure_shows_its_line_both_sides_and_the_log(command):
    status, out = command()
    assert status == 1
    assert out.startswith(
        "tests.yaml:6: it (turn.summon) failed\n"
        "  expected: you.gold == 2\n"
        "  actual:   you.gold is 1\n"
        "  log:      Round 1: Player 1's turn.\n"
    )
    assert "  hint:     Did you mean 'summon'?\n" in out
    assert out.endswith("Tested Test: 2 tests passed, 2 failed.\n")


def test_only_takes_tests_or_rules(command):
    assert command("--only", "fine") == (0, "Tested Test: 2 tests passed.\n")
    assert command("--only", "turn.summon")[1].endswith("0 tests passed, 1 failed.\n")
    assert command("--only", "turn.summon", "--only", "fine")[1].endswith(
        "2 tests passed, 1 failed.\n"
    )
    status, out = command("--only", "fien")
    assert (status, "Did you mean 'fine'?" in out) == (2, True)


def test_json(command):
    report = json.loads(command("--format", "json")[1])
    assert (report["ok"], report["counts"]) == (False, {"passed": 2, "failed": 2})
    first, _, misspelt, nested = report["tests"]
    assert (first["line"], first["actual"]) == (6, "you.gold is 1")
    assert misspelt["errors"][0]["code"] == "unknown-reference"
    assert (nested["file"], nested["passed"]) == ("tests/pack.yaml", True)


def test_junit_keeps_an_authors_text_as_text(command, folder):
    (folder / "more.yaml").write_text('tests:\n  odd:\n    then: [logged: "<b>&\\e é"]', "utf-8")
    (suite,) = ElementTree.fromstring(command("--format", "junit")[1])
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["5", "2", "1"]
    assert "<b>&\ufffd é" in suite.find("testcase[@name='odd']/failure").text


@pytest.mark.parametrize("form", ["text", "json", "junit"])
def test_a_pack_that_cannot_be_played_fails_in_every_format(command, folder, form):
    (folder / "bad.yaml").write_text("cards:\n  elk: {kind: baest}")
    status, out = command("--format", form)
    assert status == 1
    assert "bad.yaml" in out
    assert "Did you mean 'beast'?" in out


def test_a_pack_without_tests_says_so(command, write_pack):
    status, out = command(str(write_pack(name="empty")))
    assert (status, "no rule tests" in out) == (0, True)


def test_pytest_collects_packs_when_asked(folder):
    def pytest_run(*words):
        command = [sys.executable, "-m", "pytest", "-p", "tablewright.pytest_plugin", *words]
        alone = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        return subprocess.run(command, env=alone, capture_output=True, text=True).stdout

    assert "no tests ran" in pytest_run()
    out = pytest_run("--rule-tests")
    assert "2 failed, 2 passed" in out
    assert "you.gold is 1" in out
