import json
from pathlib import Path
from textwrap import dedent, indent

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tablewright.press.checks import check_fit, check_layouts
from tablewright.press.frame_reader import MOST_NESTED
from tablewright.source.findings import InputError

UNIT = """
kinds:
  unit:
    layout: unit
    fields:
      cost: {type: number}
      suit: {type: text}
      bonus: {type: number, optional: true}
cards:
  a: {kind: unit, name: Ash, cost: 3, suit: moss, tags: [wet, old]}
layouts:
  unit:
"""


def unit(layout, others=""):
    return UNIT + indent(dedent(layout), "    ") + "\n" + indent(dedent(others), "  ")


def test_frames_sit_where_they_are_put(printed):
    words = printed(
        unit("""
        frames:
          - {text: near, left: 10, top: 20}
          - {text: far, right: 3.5, bottom: 8.9, width: 20, height: 1cm}
          - left: 50%
            top: 40
            padding: 2
            gap: 5
            column:
              - {text: one, height: 10}
              - row:
                  - {width: 6}
                  - {text: two}
        """)
    ).words()
    baseline = 0.84 * 9 * 25.4 / 72
    places = {"near": (10, 20), "far": (40, 70), "one": (33.75, 42), "two": (39.75, 57)}
    for text, place in places.items():
        assert (words[text].x, words[text].y - baseline) == pytest.approx(place, abs=0.05)


def test_conditions_repeats_and_tables(printed):
    pdf = printed(
        unit("""
        frames:
          - column:
              - {text: dear, if: cost > 2}
              - {text: cheap, if: cost <= 2}
              - {text: lucky, if: bonus > 0}
              - repeat: cost
                frames: [{text: "pip{{ item }}"}]
              - repeat: tags
                as: tag
                frames: [{text: "{{ loop.index }}={{ tag }}"}]
              - table: [[Cost, "{{ cost }}"], [Suit, "{{ suit }}"]]
        """)
    )
    assert pdf.text == "dear pip1 pip2 pip3 1=wet 2=old Cost 3 Suit moss"


def test_a_table_may_have_a_bold_header_and_stripes(printed):
    def page(keys):
        pdf = printed(unit(f"frames: [{{table: [[a, b], [c, d]], {keys}}}]"))
        return pdf.cards()[0][1].get_data()

    plain = page("header: false")
    assert b"0 1 0 scn" not in plain
    assert b"0 1 0 scn" in page('stripe: "#00ff00"')
    assert b"/f1" not in plain
    assert b"/f1" in page("header: true")


def test_a_field_chooses_a_colour(printed):
    pdf = printed(unit('colors: {moss: "#00ff00"}\nfill: "{{ suit }}"'))
    assert b"0 1 0 scn" in pdf.cards()[0][1].get_data()


def test_extending_changes_frames_by_id_at_any_depth_and_adds_the_rest(printed):
    base = """
    base:
      size: mini
      frames:
        - column:
            - {id: title, text: old, font_size: 14}
            - {id: gone, text: gone}
            - {text: kept}
    """
    layout = """
    extends: base
    frames:
      - {id: title, text: "{{ name }}"}
      - {id: gone, if: false}
      - {text: added, top: 40}
    """
    pdf = printed(unit(layout, base))
    assert pdf.text == "Ash kept added"
    assert pdf.words()["Ash"].size == 14
    assert pdf.cards()[0][0][2:] == pytest.approx((44.45, 63.5), abs=0.01)


def test_the_built_in_layout_can_be_extended_to_another_size(printed):
    pdf = printed(unit("extends: standard\nsize: mini"))
    assert pdf.codes == []
    assert "Suit moss" in pdf.text


@pytest.mark.parametrize(
    ("layout", "code", "words"),
    [
        ('frames: [{text: "{{ cots }}"}]', "bad-expression", "Did you mean 'cost'?"),
        ("frames: [{text: a, if: cost = 2}]", "bad-expression", "Compare with =="),
        ("frames: [{icon: swrod}]", "unknown-reference", "Did you mean 'sword'?"),
        ("frames: [{image: no.png}]", "missing-asset", "no.png"),
        ('frames: [{image: "{{ suit }}.png"}]', "missing-asset", "moss.png"),
        ("frames: [{fill: gren}]", "schema", "Did you mean 'green'?"),
        ("frames: [{text: a, font: Arial}]", "schema", "sans, serif or mono"),
        ("frames: [{text: a, width: wide}]", "schema", "not a length"),
        ("frames: [{text: a, icon: sword}]", "schema", "only one"),
        ("frames: [{row: [{text: a, left: 2}]}]", "schema", "places its own frames"),
        ("frames: [{repeat: cost}]", "schema", "nothing to draw"),
        ("size: pokr", "schema", "Did you mean 'poker'?"),
        ("size: [0, 50]", "schema", "from 5 to 2000"),
        ("extends: unit", "schema", "unit > unit"),
        ("extends: standrd", "unknown-reference", "Did you mean 'standard'?"),
        ("frames: " + "[{row: " * 13 + "[]" + "}]" * 13, "limit", "12 deep"),
    ],
)
def test_a_faulty_layout_gets_one_finding_at_its_line(load, layout, code, words):
    (finding,) = check_layouts(load(unit(layout)))
    assert (finding.code, finding.where.line) == (code, 15)
    assert words in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ('fill: "{{ suit }}"', "'moss' is not a colour"),
        ("frames: [{repeat: cost * 100000000, frames: [{icon: sun}]}]", "limit of 2,000 frames"),
    ],
)
def test_a_layout_that_fails_one_card_names_it_and_prints_nothing(printed, tmp_path, layout, words):
    with pytest.raises(InputError, match=words) as raised:
        printed(unit(layout))
    assert raised.value.findings[0].subjects == ("a",)
    assert not (tmp_path / "out").exists()


def test_a_row_too_narrow_for_its_frames_is_reported(load):
    layout = "frames: [{width: 20, row: [{repeat: cost, frames: [{icon: sun, width: 9.9}]}]}]"
    (finding,) = check_fit(load(unit(layout)))
    assert "10 mm more than its width" in finding.message


def test_the_deepest_nesting_allowed_prints(printed):
    depth = MOST_NESTED - 1
    frames = "[{rotate: 90, row: " * depth + '[{text: "a\\n- **b** 2 <sun>"}]' + "}]" * depth
    assert "b" in printed(unit(f"frames: {frames}")).text


LOOKS = st.fixed_dictionaries(
    {},
    optional={
        "width": st.sampled_from([0, 5, 200, "50%", "auto"]),
        "height": st.sampled_from([0, 5, 200, "50%", "auto"]),
        "grow": st.sampled_from([0, 1]),
        "padding": st.sampled_from([40, [1, 2], [1, 2, 3]]),
        "rotate": st.sampled_from([30, 90, 180, -90]),
        "shape": st.sampled_from(["circle", "line", "star"]),
        "fill": st.sampled_from(["red", ["red", "blue"], "{{ bonus }}"]),
        "align": st.sampled_from(["center", "justify"]),
    },
)
LEAVES = st.sampled_from(
    [
        {},
        {"text": "a <sun>\n- b"},
        {"text": ""},
        {"icon": "sun"},
        {"emblem": "a"},
        {"table": "tags"},
    ]
)
FRAMES = st.recursive(
    st.builds(dict.__or__, LEAVES, LOOKS),
    lambda inner: st.builds(
        lambda key, frames, looks: {key: frames} | looks,
        st.sampled_from(["row", "column", "group"]),
        st.lists(inner, max_size=3),
        LOOKS,
    ),
    max_leaves=6,
)


@settings(max_examples=15, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(st.lists(FRAMES, min_size=8, max_size=8))
def test_any_sound_layout_prints(printed, frames):
    pdf = printed(unit(f"frames: {json.dumps(frames)}"))
    assert set(pdf.codes) <= {"text-overflow"}


def test_the_manuals_first_example_prints_cleanly(printed):
    manual = (Path(__file__).parents[2] / "docs" / "layouts.md").read_text(encoding="utf-8")
    pdf = printed(manual.split("```yaml\n")[1].split("```")[0])
    assert (pdf.codes, pdf.text) == ([], "Spark Deal 2 to a foe.")
