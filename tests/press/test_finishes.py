"""Bleed, low ink, previews, fonts and the short cuts in fitting, judged by what is drawn."""

import io
import json
import random

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageStat

from tablewright.api.previewing import Previews
from tablewright.press import batches
from tablewright.press.batches import RenderOptions
from tablewright.press.checks import check_fit
from tablewright.press.run import press_run
from tablewright.press.system_fonts import _rank
from tablewright.press.typesetter import Typesetter, sans_folder

DARK = """
layouts:
  dark:
    size: [50.8, 50.8]
    fill: navy
    color: white
    frames:
      - {image: art.png, left: 0, top: 0, right: 0, height: 25.4}
      - {text: "{{ text }}", fill: red, left: 0, right: 0, bottom: 0, height: 12.7, font_size: 20}
cards:
  a: {layout: dark, text: Ash <sword>}
"""


@pytest.fixture
def dark(load):
    art = io.BytesIO()
    Image.linear_gradient("L").resize((600, 300)).save(art, "PNG")
    return load(DARK, {"art.png": art.getvalue()})


def drawn(pack, **finish):
    with press_run(pack, RenderOptions("png", dpi=100, **finish)) as run:
        run.add(run.compose(pack.cards["a"], "dark"))
        run.typeset(lambda *_: None)
        with Image.open(run.batches.pages()[0]) as image:
            return image.convert("RGB")


def test_bleed_carries_fills_and_pictures_out_and_leaves_the_card_as_it_was(dark):
    plain, bled = drawn(dark), drawn(dark, bleed=2.54)
    assert max(ImageStat.Stat(ImageChops.difference(plain, bled.crop((10, 10, 210, 210)))).mean) < 1
    for y in (50, 125, 195):
        assert bled.getpixel((218, y + 10)) == pytest.approx(plain.getpixel((195, y)), abs=3)
    assert bled.getpixel((1, 1)) == pytest.approx(plain.getpixel((8, 8)), abs=6)


def test_low_ink_takes_a_fraction_of_the_ink_and_keeps_pale_words_legible(dark):
    full, draft = (ImageChops.invert(drawn(dark, low_ink=on).convert("L")) for on in (False, True))
    assert ImageStat.Stat(draft).mean[0] < ImageStat.Stat(full).mean[0] / 6
    word, icon = (2, 153, 35, 180), (45, 153, 75, 180)
    assert all(draft.crop(box).getextrema()[1] > 200 for box in (word, icon))


def test_a_preview_has_the_face_its_measures_and_a_key_to_what_is_drawn(dark, load):
    def preview(pack, previews, back=False):
        return previews.draw(pack, [pack.cards["a"]], back)["a"]

    previews = Previews()
    shown = preview(dark, previews)
    svg = previews.svg(shown.key).decode()
    assert svg.startswith("<svg")
    assert 'viewBox="0 0 161.00' in svg  # 50.8 mm and two bleeds of 3, in points
    assert "data:image/png" in svg
    assert (shown.size, shown.overflows) == ((50.8, 50.8), False)
    assert (shown.cut[2], shown.safe[0]) == ((50.8, 50.8), (3, 3))
    assert preview(dark, Previews()).key == shown.key
    assert preview(dark, previews, back=True).key != shown.key
    assert preview(load(DARK.replace("Ash", "Ash " * 200)), previews).overflows


def wordy(count):
    chance = random.Random(3)
    words = ["a", "WWW", "mmmmmm", "**Bold**", "*slant*", "2 <coin>", "it,", "(so)", "\n", "ill"]
    cards = {
        f"c{n}": {"layout": "box", "text": " ".join(chance.choices(words, k=chance.randint(1, 60)))}
        for n in range(count)
    }
    layout = 'layouts: {box: {frames: [{text: "{{ text }}", width: 40, height: 22}]}}'
    return f"{layout}\ncards: {json.dumps(cards)}"


def test_text_that_is_not_measured_is_set_just_as_if_it_were(printed, monkeypatch):
    quick = printed(wordy(80))
    content = quick.path.read_bytes()
    monkeypatch.setattr("tablewright.press.text_widths.most_ems", lambda *_: {})
    measured = printed(wordy(80))
    assert (measured.path.read_bytes(), measured.findings) == (content, quick.findings)
    assert "text-overflow" in quick.codes


def test_the_cache_changes_no_result_and_spares_the_typesetter(
    printed, load, tmp_path, monkeypatch
):
    monkeypatch.setenv("TABLEWRIGHT_CACHE", str(tmp_path / "cache"))
    cold = printed(wordy(20))
    content = cold.path.read_bytes()
    assert printed(wordy(20)).path.read_bytes() == content
    (tmp_path / "cache" / "fits.sqlite").write_bytes(b"damaged" * 99)
    assert printed(wordy(20)).path.read_bytes() == content
    sizes, set_batch = [], Typesetter.set_batch

    def counting(self, batch, *rest):
        sizes.append(len(json.loads(batch.read_text())["faces"]))
        return set_batch(self, batch, *rest)

    monkeypatch.setattr(Typesetter, "set_batch", counting)
    assert check_fit(load(wordy(20))) == list(cold.findings)
    check_fit(load(wordy(21)))
    assert sizes == [1]


def test_a_photo_goes_into_the_pdf_as_it_is_and_once(printed, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_FACES", 1)
    photo = io.BytesIO()
    Image.radial_gradient("L").resize((600, 300)).save(photo, "JPEG")
    pdf = printed(DARK + "  b: {like: a, text: Birch}", {"art.png": photo.getvalue()})
    assert pdf.path.read_bytes().count(photo.getvalue()) == 1
    assert {image.image.size for image in pdf.pages[0].images} == {(600, 300)}


def test_the_computers_fonts_supply_only_what_the_others_lack(printed, tmp_path, monkeypatch):
    # The sans-serif has characters that the others lack. A renamed copy is the computer's font.
    font = (sans_folder() / "FiraSansCondensed-Regular.ttf").read_bytes()
    (tmp_path / "fonts").mkdir()
    for codec in ("ascii", "utf-16-be"):
        font = font.replace("Fira".encode(codec), "Mira".encode(codec))
    (tmp_path / "fonts" / "mira.ttf").write_bytes(font)
    monkeypatch.setattr(
        "tablewright.press.scratch_dir.BUILT_IN_FONTS",
        {"sans": "Libertinus Serif", "serif": "Libertinus Serif"},
    )
    pack = "layouts: {l: {frames: [{text: Ash}, {text: Ӻ, top: 9}]}}\ncards: {a: {layout: l}}"
    assert printed(pack).codes == ["missing-glyph"]
    monkeypatch.setenv("TABLEWRIGHT_FONTS", str(tmp_path / "fonts"))
    pdf = printed(pack)
    assert pdf.codes == []
    assert ["Mira" in word.font for word in pdf.words().values()] == [False, True]


def test_an_emoji_is_found_in_a_font_with_no_outlines(printed, tmp_path, monkeypatch):
    names = [".notdef", "key", "grin"]
    font = FontBuilder(1000)
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord("🔑"): "key", ord("😀"): "grin"})
    font.setupGlyf({name: TTGlyphPen(None).glyph() for name in names})
    font.setupHorizontalMetrics(dict.fromkeys(names, (1245, 0)))
    font.setupHorizontalHeader()
    font.setupNameTable({"familyName": "Plain Color Emoji", "styleName": "Regular", "psName": "E"})
    font.setupOS2()
    font.setupPost()
    (tmp_path / "fonts").mkdir()
    font.save(tmp_path / "fonts" / "emoji.ttf")
    monkeypatch.setenv("TABLEWRIGHT_FONTS", str(tmp_path / "fonts"))
    assert printed("cards: {a: {text: Gain 1 🔑.}}").codes == []


@pytest.mark.parametrize(("language", "region"), [("ja", "JP"), ("zh-TW", "TC"), ("zh", "SC")])
def test_each_language_gets_its_own_forms_of_shared_characters(language, region):
    families = [
        f"Noto {style} CJK {r}"
        for style in ("Serif", "Sans Mono", "Sans")
        for r in ("HK", "JP", "SC", "TC")
    ]
    assert min(families, key=lambda family: _rank(family, language)) == f"Noto Sans CJK {region}"


def test_right_to_left_text_starts_at_the_right(printed):
    pdf = printed(
        'layouts: {l: {frames: [{text: "אש"}, {text: Ash, top: 9}]}}\ncards: {a: {layout: l}}'
    )
    assert [word.x > 50 for word in pdf.words().values()] == [True, False]
