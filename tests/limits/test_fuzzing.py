"""Whatever is read gives a result or a finding, and never any other failure."""

import io
import json
import os
import random
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from PIL import Image

from limits.mutations import VALUES, run, spoil_bytes, spoil_text, try_spoilt_pack
from tablewright.api.creating import create_pack
from tablewright.language.signatures import SIGNATURES, SPECIAL_USAGE
from tablewright.pack.loader import load_pack
from tablewright.pack.numbering import check_numbers
from tablewright.press.pictures import PictureError, prepare
from tablewright.source.findings import InputError, Report
from tablewright.source.sheets import read_table
from tablewright.source.yaml_reader import parse_yaml
from tablewright.text.template_compiling import compile_text
from tablewright.text.template_values import FILTERS, TemplateError

# For a longer run, set TABLEWRIGHT_FUZZ to how many times as long.
SEEDS = int(os.environ.get("TABLEWRIGHT_FUZZ", 1))
WORDS = """
coins tide bell low rope item vale vale.B1 vale.lake 'lake'
you players it none true 0 -1 999999999999 []
"""
RULES = """
state:
  coins: {type: number, start: 2, max: 5}
  tide: {type: choice, of: [low, high]}
  bell: {type: parts, parts: 3}
terrain:
  grass: {cost: 2}
maps:
  vale:
    shape: hex
    legend:
      ".": grass
    rows: |
      _..
      ...
    heights: [[0, 1, 2], [0, 0, 0]]
    walls:
      - between: [B1, C1]
    areas:
      lake: B1:C2
    starts: [A2]
    portals:
      cave:
        between: [A2, C1]
        if: coins > 1
kinds:
  item:
    fields:
      cost: {type: number, max: 5}
cards:
  rope:
    kind: item
    cost: 1
effects:
  pay:
    takes:
      amount: number
    says: "pay {{ amount }}"
    do:
      - lose:
          coins: amount
scenarios:
  main:
    map: vale
    start: ford
journal:
  ford:
    paragraphs:
      bank:
        text: Water.
        do:
          - pay:
              amount: 1
          - if: tide == low
            then:
              - mark:
                  bell: 1
        roll:
          die: 6
          plus: count(bell)
          bands:
            1-3: over
            4+: over
      over:
        end: victory
"""


def soup(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=12).map("".join)


@settings(max_examples=200 * SEEDS)
@given(
    soup(
        *"ab1:-?[]{},\"'#|>!%\t\n\\\x85\xa0",
        ": ",
        "- ",
        "\n  ",
        "&a ",
        "*a",
        "<<: ",
        "\n---\n",
        "\\ud800",
    )
)
def test_yaml(text):
    with suppress(InputError):
        assert all(isinstance(one, dict) for one in parse_yaml(text, Path("a.yaml"), Report()))


def test_long_runs_of_blanks_and_dashes_are_read_in_one_pass():
    # Read in quadratic time, this would take minutes.
    text = "a: b\n" + " " * 200_000 + "\n" + "- " * 100_000
    parse_yaml(text, Path("a.yaml"), report := Report())
    assert [finding.where.line for finding in report.findings] == [3]


def test_a_markdown_fence_is_named_and_the_rest_is_read():
    documents = parse_yaml("```yaml\na: b\n```\n", Path("a.yaml"), report := Report())
    assert documents == [{"a": "b"}]
    assert all("Markdown fence" in finding.message for finding in report.findings)


def test_an_emptied_lock_does_not_renumber_in_silence(load):
    (finding,) = check_numbers(load(RULES, {"numbers.lock": ""}))
    assert "numbered afresh" in finding.message


def nested(leaves, *forms):
    def larger(inner):
        return st.builds(str.format, st.sampled_from(forms), inner, inner, inner)

    return st.recursive(st.sampled_from(leaves), larger, max_leaves=9)


@settings(max_examples=150 * SEEDS)
@given(
    nested(
        [
            "n",
            "text",
            "items",
            "table",
            "blank",
            "0",
            "-1",
            "1e308",
            "999999999999",
            "'a'",
            "[]",
            "none",
        ],
        *(
            "{} + {}",
            "{} * {}",
            "{} % {}",
            "{} // {}",
            "({})[{}]",
            "({})[{}:{}]",
            "({})[::-1]",
            "{} < {}",
        ),
        *("{} in {}", "({} ~ {})", "[{}, {}]", "{{ {}: {} }}", "({}).a", "-({})", "range({}, {})"),
        *(f"({{}}) | {name}{given}" for name in FILTERS for given in ("", "({})", "({}, {})")),
    ),
    st.sampled_from(["{{ X }}", "{% for a in X %}{{ a }}{% endfor %}", "{% set a, b = X %}"]),
)
def test_templates(expression, frame):
    values = {"n": 3, "text": "ab", "items": [1, "a"], "table": {"a": 1}, "blank": None}
    with suppress(TemplateError):
        assert isinstance(compile_text(frame.replace("X", expression), values)[1](values), str)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzzing")


def play_with(folder, rules):
    (folder / "pack.yaml").write_text(f"format: 1\ntitle: A\n{rules}", encoding="utf-8")
    if not load_pack(folder).blockers:
        assert run("play", folder, "--seed", 1) in (0, 1, 2)


@settings(max_examples=25 * SEEDS)
@given(
    nested(
        WORDS.split(),
        *(
            "{} + {}",
            "{} * {}",
            "{} / {}",
            "{} - {}",
            "{} == {}",
            "{} in {}",
            "not {}",
            "{} and {}",
        ),
        *(
            "({} where {})",
            "[{}, {}]",
            "({})[{}]",
            "({}).cost",
            "({} if {} else {})",
            "({}",
            "{} {}",
        ),
        *(
            f"{name}({', '.join(['{}'] * count)})"
            for name in [*SIGNATURES, *SPECIAL_USAGE]
            for count in (1, 2, 3)
        ),
    ),
    st.sampled_from(["{}", "({}) == ({})", "any({})"]),
)
def test_expressions(folder, expression, frame):
    play_with(
        folder, RULES.replace("tide == low", json.dumps(frame.format(expression, expression)))
    )


@pytest.mark.parametrize("seed", range(2 * SEEDS))
def test_steps_ranges_and_maps(folder, seed):
    chance = random.Random(seed)
    for _ in range(15):
        play_with(folder, spoil_text(RULES, chance))


def test_a_map_with_terrain_that_nothing_defines_can_be_played(write_pack):
    assert run("play", write_pack(RULES.replace("_..", "_?."))) == 0


def test_the_unspoilt_rules_are_sound(load):
    assert not load(RULES).findings


def test_a_whole_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    create_pack(tmp_path / "game")
    for seed in range(5 * SEEDS):
        try_spoilt_pack(tmp_path / "game", seed)


def test_workbooks(tmp_path):
    book, saved, chance = Workbook(), io.BytesIO(), random.Random(1)
    for row in (["Name", "Cost"], ["Rope", 1], ["Torch", "=1+1"], [True, 0.5]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(saved)
    sound, path = ZipFile(saved), tmp_path / "a.xlsx"
    parts = [name for name in sound.namelist() if "theme" not in name and "docProps" not in name]
    for _ in range(40 * SEEDS):
        spoilt = chance.choice([*parts, None, *["xl/worksheets/sheet1.xml"] * 4])
        with ZipFile(path, "w") as archive:
            for name in parts:
                pieces = sound.read(name).decode().split('"')
                if name == spoilt:
                    odd = [
                        *VALUES[:8],
                        "A0",
                        "B3:A1",
                        "A1:A99999999",
                        "ZZZZZZZZ1",
                        "s",
                        "d",
                        "e",
                        "b",
                    ]
                    pieces[chance.randrange(1, len(pieces), 2)] = chance.choice(odd)
                archive.writestr(name, '"'.join(pieces))
        if spoilt is None:
            path.write_bytes(spoil_bytes(path.read_bytes(), chance))
        with suppress(InputError):
            assert read_table(path, Report()).columns


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_pictures(tmp_path, kind):
    saved, chance, path = io.BytesIO(), random.Random(kind), tmp_path / "a"
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.linear_gradient("L").resize((12, 8)).convert("RGB").save(saved, kind, exif=exif)
    for _ in range(30 * SEEDS):
        path.write_bytes(spoil_bytes(saved.getvalue(), chance))
        with suppress(PictureError):
            assert prepare(path, (1, 1)).content
