import json
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright.press.typesetter import sans_folder
from tablewright.text import markup
from tablewright.text.markup import to_blocks

BOX = """
layouts:
  box:
    frames:
      - text: "{{{{ text }}}}"
        width: 30
        height: 12
        font_size: 12
        min_font_size: 7
cards:
  a:
    layout: box
    text: {text}
"""


def blocks(text):
    return to_blocks(text, ["coin"], lambda name: f"{name}.svg")


@pytest.mark.parametrize(
    "text",
    [
        "Pay 3 // or two #cards, <b>not</b> $5 or {{ more }}.",
        '#panic("x") @ref \\q -- "quoted" it\'s [a](b) ![c](d) /* e */',
        "Zażółć gęślą jaźń. Привет. Καλημέρα. Office waffle.",
        "1. Dawn",
        "> 3 power",
    ],
)
def test_text_comes_out_of_the_pdf_as_typed(printed, text):
    pdf = printed(f"cards: {{a: {{name: A, text: {json.dumps(text)}}}}}")
    assert text in pdf.text
    assert pdf.codes == []


def test_markdown_changes_the_face_and_a_name_keeps_its_stars(printed):
    pdf = printed('cards: {a: {name: "*Ash*", text: "plain\\n\\n**loud**\\n\\n*soft*"}}')
    words = pdf.words()
    assert "Condensed-Regular" in words["plain"].font
    assert "Bold" in words["loud"].font
    assert "Italic" in words["soft"].font
    assert "*Ash*" in words


def test_an_icon_stays_with_its_amount_and_other_brackets_stay_as_typed():
    coin = {"icon": "coin.svg"}
    assert blocks("Pay 2 <coin> or <gold> \\<coin>")[0]["runs"] == [
        "Pay ",
        {"mark": "keep", "runs": ["2 ", coin]},
        " or <gold> <coin>",
    ]
    assert blocks("**2** <coin>")[0]["runs"] == [
        {"mark": "keep", "runs": [{"mark": "strong", "runs": ["2"]}, " ", coin]}
    ]


def test_lists_keep_their_numbers_and_line_breaks_are_kept():
    first, second, third = blocks("a\nb\n\n3. c\n   - d")
    assert first["runs"] == ["a", {"break": True}, "b"]
    assert [(b["marker"], b["depth"]) for b in (second, third)] == [("3.", 1), ("•", 2)]


def test_text_shrinks_only_as_it_must_and_warns_at_the_floor(printed):
    short, longer, too_long = (printed(BOX.format(text="word " * n)) for n in (2, 14, 60))
    sizes = [next(iter(pdf.words().values())).size for pdf in (short, longer, too_long)]
    assert sizes[0] == 12 > sizes[1] > sizes[2] == 7
    assert (short.codes, longer.codes) == ([], [])
    (finding,) = too_long.findings
    assert (finding.code, finding.severity, finding.subjects) == (
        "text-overflow",
        "warning",
        ("a",),
    )
    assert finding.where.line == 15


def test_a_wide_word_shrinks_and_is_then_split_and_named(printed):
    assert 7 < printed(BOX.format(text="W" * 11)).words()["W" * 11].size < 12
    pdf = printed(BOX.format(text="W" * 30))
    assert f"the word '{'W' * 30}'" in pdf.findings[0].message
    assert pdf.text.count("W") == 30
    assert "W" * 20 not in pdf.text


def test_only_characters_that_no_font_has_are_named(printed):
    pdf = printed("cards: {a: {name: A, text: 'é → ♥ ★ 🐉\ufe0f'}, b: {name: 🐉}, c: {name: Ω}}")
    (finding,) = pdf.findings
    assert (finding.code, finding.subjects) == ("missing-glyph", ("a", "b"))
    assert finding.message.startswith("No font has '🐉' (U+1F409 dragon), so")


def test_a_packs_font_is_used_by_name_and_a_broken_one_is_reported(printed):
    font = (sans_folder() / "FiraSansCondensed-Regular.ttf").read_bytes()
    for encoding in ("ascii", "utf-16-be"):
        font = font.replace("Fira".encode(encoding), "Vela".encode(encoding))
    pdf = printed(
        """
        fonts:
          own: {files: [own.ttf]}
          broken: {files: [broken.ttf]}
        layouts:
          l: {font: own, frames: [{text: Hello}]}
        cards: {a: {layout: l}}
        """,
        {"own.ttf": font, "broken.ttf": b"no font"},
    )
    assert "Vela" in pdf.words()["Hello"].font
    assert [f.message for f in pdf.findings] == [
        "The font 'broken.ttf' is damaged, or is not a font."
    ]


@settings(max_examples=300, derandomize=True)
@given(st.lists(st.sampled_from(["**", "**b c**", "**3**", "<coin>", "<no>", *" 2é_.[]*!"])))
def test_text_that_skips_the_parser_reads_as_the_parser_would_have_it(pieces):
    text = "".join(pieces)
    with patch.object(markup, "_simple_runs", return_value=[]):
        parsed = markup.blocks_of(text, ["coin"])
    assert markup.blocks_of(text, ["coin"]) == parsed
