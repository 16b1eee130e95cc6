import io
import json
import math
import random
import re
from pathlib import Path

import pytest
from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from tablewright.api.previewing import Previews
from tablewright.api.printing import print_pack
from tablewright.press import pictures
from tablewright.press.checks import check_fit, check_layouts
from tablewright.press.typesetter import sans_folder
from tablewright.source import limits
from tablewright.text.markup import runs_of

SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path id="sword" d="M1 1h7v7z"/></svg>"""


def card(frames, more="", fields=""):
    return f"layouts: {{l: {{frames: [{frames}]}}}}\ncards: {{a: {{layout: l, {fields}}}}}\n{more}"


@pytest.fixture(scope="module")
def font():
    """A few letters of the sans-serif under another name, with no bold and no small capitals."""
    face = TTFont(sans_folder() / "FiraSansCondensed-Regular.ttf")
    cutter = subset.Subsetter(subset.Options(drop_tables=["GSUB", "GPOS"]))
    cutter.populate(text="Ash")
    cutter.subset(face)
    for name in face["name"].names:
        name.string = "Regular" if name.nameID == 2 else "Plain"

    def saved(flavor=None):
        face.flavor = flavor
        face.save(file := io.BytesIO())
        return file.getvalue()

    return saved


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_prints_unless_it_is_damaged_or_swells(printed, font, flavor, monkeypatch):
    pack = card("{text: Ash, font: own}", "fonts: {own: {files: [own.font]}}")
    pdf = printed(pack, {"own.font": font(flavor)})
    assert (pdf.codes, pdf.words()["Ash"].font[-5:]) == ([], "Plain")
    assert printed(pack, {"own.font": font(flavor)[:200]}).codes == ["missing-asset"]
    from tablewright.press.font_files import unpacked

    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    assert unpacked(pdf.path, font(flavor)) == b""


def test_a_style_that_a_font_lacks_is_a_warning(load, font):
    frames = """{text: "**A** *s* [h]{small_caps}", font: own}, {text: Ash, font: own},
        {text: "***Ash***", small_caps: true}, {text: "[Ash]{smallcaps} [T]{G}"},
        {text: Ash, font: mono, small_caps: true}"""
    found = check_fit(load(card(frames, "fonts: {own: {files: [a.ttf]}}"), {"a.ttf": font()}))
    assert {finding.code for finding in found} == {"style-ignored"}
    assert [finding.message.partition(",")[0] for finding in found] == [
        "The font 'own' has no bold",
        "The font 'own' has no italic",
        "The font 'own' has no small capitals",
        "'{smallcaps}' is no style",
        "The font 'mono' has no small capitals",
    ]


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("opacity: 50", "schema", "such as 50%"),
        ("fill: [red, blue], gradient: round", "schema", "Write radial"),
        ("radius: [1, 2]", "schema", "top left, top right"),
        ("stroke: red, dash: doted", "schema", "'dotted'"),
        ("stroke: red, dash: [0, 0]", "schema", "as in [2, 1]"),
        ("offset: 3", "schema", "as in [1, -0.5]"),
        ("image: a.svg, focus: face", "schema", "as in [30, 20]"),
        ("image: a.svg, flip: sideways", "schema", "horizontal"),
        ("image: a.svg, mask: b.svg", "missing-asset", "no file 'b.svg'"),
        ("text: a, mask: a.svg", "schema", "has `image`"),
        ("fill: red, dash: dotted", "style-ignored", "Add `stroke`"),
        ("fill: red, gradient: 90", "style-ignored", "List them"),
        ("shape: star, radius: 2", "style-ignored", "only a rectangle"),
        ("text: a, shadow_blur: 1", "style-ignored", "Add `shadow`"),
        ("image: a.svg, fit: contain, focus: top", "style-ignored", "crops nothing"),
    ],
)
def test_a_bad_value_is_explained_with_a_fix(load, keys, code, words):
    pack = load(card(f"{{{keys}}}"), {"a.svg": SQUARE})
    (finding,) = (*pack.findings, *check_layouts(pack))
    assert (finding.code, finding.where.line) == (code, 3)
    assert words in f"{finding.message} {finding.hint}"


def test_an_element_that_an_svg_lacks_is_named(load):
    (finding,) = check_fit(load(card("{image: 'a.svg#swrod'}"), {"a.svg": SQUARE}))
    assert "no element with the id 'swrod'" in finding.message
    assert "'sword'" in finding.hint


def test_raised_and_lowered_text_is_smaller_and_a_screen_shows_only_the_words(printed):
    text = "one [two]{sup} [three]{sub}"
    one, two, three = printed(card(f"{{text: '{text}'}}")).words().values()
    assert two.y < one.y - 0.8 < one.y + 0.3 < three.y
    assert two.size == three.size == pytest.approx(one.size * 0.65)
    assert "".join(runs_of(f"{text} [T]{{G}}")) == "one two three [T]{G}"


@pytest.mark.parametrize("sign", [1, -1])
def test_curved_letters_lie_on_a_circle(printed, sign):
    frame = f"{{text: A B C D E F G H, font_size: 20, width: 50, height: 50, curve: {180 * sign}}}"
    letters = printed(card(frame)).words()
    first, middle, last = (letters[letter] for letter in "ADH")
    assert first.x < middle.x < last.x
    assert sign * (first.y - middle.y) > 2
    baseline = 25 - 20 * 25.4 / 72 * (0.84 if sign > 0 else 0.16)
    for letter in letters.values():
        assert math.dist((letter.x, letter.y), (31.75, 44.45)) == pytest.approx(baseline, abs=0.2)


def test_curved_or_clipped_text_that_does_not_fit_is_reported_once(load):
    words = "word " * 90
    star = f"{{width: 20, shape: star, clip: true, group: [{{text: {words}}}]}}"
    found = check_fit(load(card(f"{{text: {words}, curve: 40}}, {star}")))
    assert [finding.code for finding in found] == ["text-overflow"] * 2


NUMBERED = """
version: 1.10
layouts:
  l: {frames: [{text: "[{{ number | padded(3) }}/{{ total }} {{ edition }} {{ this.number }}]"}]}
cards:
  a: {layout: l, count: 2}
  unprinted: {layout: l, count: 0}
  b: {layout: l}
"""


def test_a_card_keeps_its_number_whatever_is_printed(printed):
    assert printed(NUMBERED, only="b").text == "[002/2 1.10 2]"


def test_a_token_that_prints_no_number_is_not_counted(printed):
    pack = NUMBERED.replace("cards:", "  plain: {frames: []}\ncards:\n  token: {layout: plain}")
    assert printed(pack, only="b").text == "[002/2 1.10 2]"


def test_a_new_edition_reprints_only_the_cards_whose_own_words_change(write_pack):
    def since(pack):
        printout = print_pack(write_pack(pack), since="first")
        return printout.copies, [pull.id for pull in printout.pulls]

    print_pack(write_pack(NUMBERED), record="first")
    assert since(NUMBERED.replace("1.10", "2") + "  c: {layout: l}") == (1, [])
    # The card that now has the number 2 looks as the old one did, so there is one more in all.
    assert since(NUMBERED.replace("count: 0", "count: 1")) == (1, [])
    assert since(NUMBERED.replace("{{ edition }}", "v{{ edition }}")) == (3, ["a", "b"])


def test_a_packs_own_fields_win_over_new_names_on_every_card(printed):
    fields = "{number: {type: number}, edition: {type: text}, nudge: {type: text}}"
    own = "  c: {kind: k, layout: l, number: 70, edition: Gold, nudge: Push}\n"
    pdf = printed(f"{NUMBERED}{own}kinds: {{k: {{fields: {fields}}}}}", only="b,c")
    assert pdf.text == "[/3 2] [070/3 Gold 3]"


def test_a_card_nudges_only_its_own_frame(printed):
    pdf = printed("""
        layouts: {l: {frames: [{column: [{id: title, text: "{{ name }}"}]}]}}
        cards:
          a: {layout: l, nudge: {title: {offset: [2, 3]}}}
          b: {layout: l}
    """)
    moved, still = pdf.words(0)["A"], pdf.words(1)["B"]
    assert (moved.x - still.x, moved.y - still.y) == pytest.approx((2, 3), abs=0.01)


def test_a_faulty_nudge_is_reported_on_its_card(load):
    pack = load("cards: {a: {nudge: {nmae: {bold: true}, flavor: {font_size: big}}}}")
    misspelt, bad = check_layouts(pack)
    assert (misspelt.hint, misspelt.subjects) == ("Did you mean 'name'?", ("a",))
    assert (bad.message, bad.subjects) == ("'big' is not a number.", ("a",))


def test_a_keyword_is_bold_and_its_reminder_ends_its_line_once(printed):
    keywords = "keywords: {armor: {reminder: 'Stop {{ n }}.'}, rest: {reminder: Nap.}}"
    frames = "{text: '{{ text }}'}, {text: '{{ name }}', top: 40}"
    text = 'name: Rest, text: "Armor 2 for the rest.\\nRest, then Rest. Restless."'
    pdf = printed(card(frames, keywords, text))
    expected = "Armor 2 for the rest. (Stop 2.) Rest, then Rest. Restless. (Nap.) Rest"
    assert pdf.text.replace(" ", "") == expected.replace(" ", "")
    assert "Bold" in pdf.words()["Armor 2"].font
    quiet = printed(card("{text: '{{ text }}', reminders: false}", keywords, "text: Armor 2"))
    assert quiet.text == "Armor 2"


def test_the_studio_shows_a_blank_back_where_one_prints(load):
    pack, previews = load("cards: {a: {}}"), Previews()
    svg = previews.svg(previews.draw(pack, [pack.cards["a"]], back=True)["a"].key)
    assert set(re.findall(rb'fill="(#\w+)"', svg)) == {b"#ffffff"}


def painting(color):
    Image.new("RGB", (2000, 1500), color).save(saved := io.BytesIO(), "JPEG")
    return saved.getvalue()


def test_a_painting_is_reduced_once_and_progress_follows_the_work(load, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEWRIGHT_CACHE", str(tmp_path / "cache"))
    reduced, reduce = [], pictures._prepare_raster
    monkeypatch.setattr(pictures, "_prepare_raster", lambda *a: reduced.append(1) or reduce(*a))
    cards = "cards:\n" + "".join(f"  c{n}: {{art: {n}.jpg}}\n" for n in range(6))
    pack = load(cards, {f"{n}.jpg": painting((40 * n, 0, 0)) for n in range(6)})

    def printing():
        reduced.clear()
        told = []
        pdf = print_pack(pack, progress=lambda done, _: told.append((len(reduced), done))).cards
        assert told == sorted(told)
        return pdf.read_bytes(), dict(reversed(told))

    first, progress = printing()
    assert progress[3] == 3
    assert (printing()[0], reduced) == (first, [])
    for kept in (tmp_path / "cache" / "files").iterdir():
        kept.write_bytes(kept.read_bytes()[:-9])
    assert (printing()[0], len(reduced)) == (first, 6)
    (pack.folder / "0.jpg").write_bytes(painting("white"))
    assert printing()[0] != first


def test_every_example_in_the_manual_prints_cleanly(printed, font):
    manual = (Path(__file__).parents[2] / "docs" / "layouts.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    named = re.findall(r"[\w/-]+\.(?:svg|ttf|woff2)", "".join(examples))
    files = {name: SQUARE if name.endswith("svg") else font() for name in named}
    files["icons/game-icons/lorc/broadsword.svg"] = SQUARE
    (manifest,) = (example for example in examples if example.startswith("version"))
    files |= {f"{n}.yaml": text for n, text in enumerate(examples) if text is not manifest}
    pdf = printed(manifest, files)
    assert pdf.findings == ()
    assert "(Prevent 2 damage.)" in pdf.text
    assert "Squire 002/2 · 1.2" in pdf.text


ANY_FRAME = {
    "width": [0, 0.1, 30, 200],
    "height": [0, 30, "auto"],
    "rotate": [30, 90],
    "shape": ["circle", "line", "star"],
    "radius": [99, [9, 0, 2, 0]],
    "fill": ["red", "#0008", ["red", "#0000"], ""],
    "gradient": [33, "radial"],
    "stroke": ["red"],
    "stroke_width": [0, 1],
    "dash": ["dotted", [0, 1, 2], 3],
    "shadow": ["black", "#0000"],
    "shadow_blur": [0.01, 1],
    "opacity": [0, 0.5],
    "outline": ["red"],
    "offset": [[-3, 3]],
    "small_caps": [True],
}
CONTENTS = [
    {},
    {"text": "a 2 <sun>\n- [b]{red}\n---"},
    {"text": "*[a]{sup}* 2 <sun>\n\n-", "curve": 360},
    {"text": "---\n---", "curve": -1},
    {"image": "a.svg", "mask": "a.svg", "tint": "red", "focus": "top"},
    {"image": "a.svg#sword", "flip": "both"},
    {"icon": "sun"},
    {"emblem": "a"},
    {"table": [["a", "b"], ["c"]], "row_rule": "red", "column_rule": "red"},
    {"group": [{"text": "a"}], "clip": True},
    {"group": [], "clip": True},
]


def test_any_mixture_of_styles_prints(printed):
    chance = random.Random(1)
    frames = [
        content | {k: chance.choice(v) for k, v in ANY_FRAME.items() if chance.random() < 0.4}
        for content in CONTENTS
    ]
    pdf = printed(card(json.dumps(frames)[1:-1]), {"a.svg": SQUARE}, bleed=3)
    assert set(pdf.codes) <= {"text-overflow", "style-ignored"}
