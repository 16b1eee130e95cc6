import errno
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import tablewright
from tablewright.cli import checking
from tablewright.cli.app import COMMANDS, build_app
from tablewright.source.findings import Finding, InputError, Location

ROOT = Path(__file__).resolve().parents[2]


def test_the_version_is_the_projects(run):
    assert run("--version") == (0, f"tablewright {tablewright.__version__}\n", "")


def test_no_arguments_lists_the_commands(run):
    status, out, _ = run()
    assert status == 0
    assert re.findall(r"(?m)^  (\w+) ", out.partition("Commands:")[2]) == list(COMMANDS)


@pytest.mark.parametrize(
    ("words", "advice"),
    [(["chekc"], "'check'"), (["check", "--quik"], "--quick"), (["check", "--format=x"], "sarif")],
)
def test_a_wrong_call_is_status_2_with_advice(run, words, advice):
    status, out, err = run(*words)
    assert (status, out) == (2, "")
    assert advice in err


def test_the_manual_names_every_command_and_option():
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    for name, command in typer.main.get_command(build_app()).commands.items():
        section = manual.partition(f"\n## {name}\n")[2].partition("\n## ")[0]
        assert f"tablewright {name}" in section
        for parameter in command.params:
            spellings = [option for option in parameter.opts if option.startswith("-")]
            assert not spellings or any(option in section for option in spellings), spellings


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (InputError(Finding("yaml", "error", "Torn.", Location(Path("a.yaml")))), 1, "Torn."),
        (PermissionError(errno.EACCES, "Permission denied", ".part", None, "a.pdf"), 1, "'a.pdf'"),
        (OSError(errno.ENOSPC, "No space left on device"), 1, "No space left on device."),
        (MemoryError(), 1, "out of memory"),
        (KeyError("oops"), 1, "Tablewright itself went wrong (KeyError: 'oops')"),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_no_failure_gives_a_traceback(run, monkeypatch, error, status, words):
    def fail(_):
        raise error

    monkeypatch.setattr(checking, "load", fail)
    result = run("check")
    assert (result.status, result.out) == (status, "")
    assert words in result.err
    assert "Traceback" not in result.err


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_quietly(start, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    process = start("explain", stdout=writing, PYTHONUNBUFFERED=unbuffered)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == (b"", 1)


def test_a_console_that_is_not_utf8_still_gets_a_true_mark(start, write_pack):
    write_pack("cards:\n  a: {name: 剣, cuont: 2}\n")
    out, err = start("check", "pack", "--quick", PYTHONIOENCODING="cp437").communicate()
    line, mark = out.decode("cp437").splitlines()[1:3]
    assert (r"\u5263" in line, mark.index("^"), err) == (True, line.index("cuont"), b"")


def test_a_quick_check_of_cards_loads_no_heavy_library(write_pack):
    folder = write_pack("cards:\n  torch: {name: Torch, text: Draw **1**.}\n")
    script = "import sys, tablewright.cli as c; c.main(sys.argv[1:]); print(*sys.modules)"
    out = subprocess.check_output([sys.executable, "-c", script, "check", folder, "--quick"])
    heavy = {"networkx", "typst", "rich", "PIL", "jsonschema", "shapely", "watchfiles", "pypdf"}
    assert b"no problems" in out
    assert not heavy & set(out.decode().split())


def test_the_readme_shows_a_finding_as_it_is(run, tmp_path):
    run("new", "my-game")
    story = tmp_path / "my-game" / "story.yaml"
    story.write_text(story.read_text().replace("goto: bakery", "goto: bakrey"))
    finding = run("check", "my-game", "--quick").out.partition("\n\n")[0]
    assert f"```text\n{finding}\n```" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_public_interface(write_pack):
    pack = tablewright.load(write_pack("state:\n  key: {type: flag}\n"))
    (finding,) = tablewright.check(pack, quick=True)
    assert isinstance(pack, tablewright.Pack)
    assert isinstance(finding, tablewright.Finding)
    assert finding.code == "unused-state"
    assert all(getattr(tablewright, name).__name__ == name for name in dir(tablewright))
    assert not hasattr(tablewright, "load_pack")
    with pytest.raises(tablewright.UsageError, match="no pack"):
        tablewright.load("no-such-pack")
