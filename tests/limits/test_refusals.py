import re
from pathlib import Path

import pytest

from limits.oversized import CASES, QUICK
from tablewright.cli import main
from tablewright.pack import census
from tablewright.source import limits
from tablewright.source.findings import Report
from tablewright.source.json_reader import load_json
from tablewright.source.sheets.delimited import read_delimited
from tablewright.source.yaml_reader import parse_yaml

MANUAL = Path(__file__).parents[2] / "docs" / "limits.md"


@pytest.mark.parametrize("name", QUICK)
def test_input_past_a_limit_is_refused_by_that_limit(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(CASES[name]()) == 1
    said = "".join(capsys.readouterr())
    assert said.count(" error[") == 1
    assert "limit" in said


@pytest.mark.parametrize(
    ("limit", "body"),
    [
        ("CARDS", "cards:\n  a: {}\n  b:\n    name: B\nencounters:\n    c:\n"),
        (
            "PARAGRAPHS",
            "journal:\n  a:\n    paragraphs:\n      a:\n      b:\n  b:\n    paragraphs:\n     a:\n",
        ),
    ],
)
def test_a_large_pack_is_counted_without_being_parsed(write_pack, monkeypatch, limit, body):
    paths = [write_pack(body + "decks:\n  d:\n") / "pack.yaml"] * 2
    monkeypatch.setattr(census, "_LEAST_BYTES", 0)
    monkeypatch.setattr(limits, limit, 3)
    census.Census().count(paths)
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(limits.LimitError) as refusal:
        census.Census().count(paths)
    assert refusal.value.findings[0].where.line == body.count("\n") + 2


def read_csv(text, path):
    return read_delimited(text.encode(), path, Report())


@pytest.mark.parametrize(
    ("limit", "read", "text"),
    [
        (
            "YAML_VALUES",
            lambda text, path: parse_yaml(text, path, Report()),
            "a: [1, 2, 3, 4, 5, 6]",
        ),
        ("JSON_VALUES", load_json, "[1, 2, 3, 4, 5, 6, 7]"),
        ("JSON_BRACKETS", load_json, "[[[[[[]]]]]]"),
        ("COLUMNS", read_csv, "a,b,c,d,e,f"),
        ("COLUMNS", read_csv, 'sep=,\n"a",b,c,d,e,f,g'),
        ("CELLS", read_csv, "a,b,c\nd,e"),
        ("ROWS", read_csv, "a,b\n\n\n\n\nc,d"),
    ],
)
def test_limits_too_large_to_build_here(monkeypatch, limit, read, text):
    assert read(text, Path("a"))
    monkeypatch.setattr(limits, limit, 5)
    with pytest.raises(limits.LimitError, match="limit of 5 "):
        read(text, Path("a"))


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.isupper()])
def test_the_manual_states_every_limit(name):
    value = getattr(limits, name)
    written = f"{value // limits.MEGABYTE} MB" if value % limits.MEGABYTE == 0 else f"{value:,}"
    assert name == "MEGABYTE" or re.search(
        rf"(?<![\d,]){written}(?!,?\d)", MANUAL.read_text("utf-8")
    )
