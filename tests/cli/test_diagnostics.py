import io
import os
from pathlib import Path

import pytest

from tablewright.cli import common
from tablewright.cli.diagnostics import write_findings
from tablewright.cli.terminal import Screen
from tablewright.source.findings import Finding, Location


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def _ordinary_terminal(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)


def shown(where, message="Wrong.", hint=None, stream=None):
    stream = stream or io.StringIO()
    finding = Finding("schema", "error", message, where, (), hint)
    write_findings([finding], where.path.parent, Screen(stream))
    return stream.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_line_is_quoted_however_the_file_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "cards.yaml"
    path.write_bytes(f"cards:{line_end}  épée: {{cots: 1}}{line_end}".encode(encoding))
    assert shown(Location(path, 2, 10, 4), hint="Did you mean 'cost'?") == (
        "cards.yaml:2:10: error[schema]: Wrong.\n"
        "    2 |   épée: {cots: 1}\n"
        "      |          ^^^^\n"
        "  hint: Did you mean 'cost'?\n\n"
    )


@pytest.mark.parametrize(("column", "cell"), [(3, "C7"), (26, "Z7"), (27, "AA7"), (703, "AAA7")])
def test_a_spreadsheets_cell_is_named(tmp_path, column, cell):
    text = shown(Location(tmp_path / "Cards.XLSX", 7, column))
    assert text == f"Cards.XLSX, cell {cell}: error[schema]: Wrong.\n\n"


def test_colour_is_only_for_a_terminal_that_wants_it(tmp_path, monkeypatch):
    where = Location(tmp_path / "cards.yaml")
    assert "\x1b[31m" in shown(where, stream=Terminal())
    assert "\x1b" not in shown(where)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in shown(where, stream=Terminal())


def test_a_terminal_gets_long_messages_broken_between_words(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(Screen, "width", 50)
    text = shown(Location(tmp_path / "a.yaml"), "wordy " * 30, "hinty " * 30, Terminal())
    assert max(map(len, text.splitlines())) < 50
    assert (text.count("wordy"), text.count("hinty")) == (30, 30)


def test_an_authors_text_cannot_act_on_the_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    path = tmp_path / "cards.yaml"
    path.write_text("a: \x1b[2J [bold]b[/bold] " + "padding " * 5)
    text = shown(Location(path), "'\x1b]0;x\x07' [red]", "one\n::error::two", Terminal())
    assert all(line.isprintable() for line in text.split("\n"))
    for kept in (r"'\x1b]0;x\x07' [red]", r"\x1b[2J [bold]b[/bold]", r"one\n::error::two"):
        assert kept in text


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_file_outside_the_pack_is_not_quoted_through_a_link(tmp_path):
    (tmp_path / "diary.yaml").write_text("private: words")
    link = tmp_path / "pack" / "cards.yaml"
    link.parent.mkdir()
    link.symlink_to(Path("..", "diary.yaml"))
    assert shown(Location(link)) == "pack/cards.yaml:1:1: error[schema]: Wrong.\n\n"


def progress_shown(monkeypatch, stream, seconds_a_step):
    clock = [0.0]
    monkeypatch.setattr(common.time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(common.sys, "stderr", stream)
    with common.progress("Drawing") as report:
        for done in range(1, 5):
            clock[0] += seconds_a_step
            report(done, 4)
    return stream.getvalue()


def test_short_work_shows_no_progress(monkeypatch):
    assert progress_shown(monkeypatch, Terminal(), 0.1) == ""


def test_long_work_shows_a_bar_and_wipes_it(monkeypatch):
    text = progress_shown(monkeypatch, Terminal(), 1)
    assert "\rDrawing [############------------] 2 of 4" in text
    assert text.endswith(" \r")


def test_a_log_gets_progress_now_and_then(monkeypatch):
    assert progress_shown(monkeypatch, io.StringIO(), 6) == "Drawing: 2 of 4\n"
