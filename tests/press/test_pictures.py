import io

import pytest
from PIL import Image

from tablewright import print_pack
from tablewright.press import batches
from tablewright.press.icons import built_in_icons
from tablewright.press.pictures import prepare
from tablewright.press.typesetter import Typesetter

FRAMED = """
layouts:
  framed:
    frames:
      - {image: "{{ art }}", width: 50.8, height: 25.4}
      - text: "{{ name }}"
cards:
  a: {name: Ash, layout: framed, art: art.img}
  b: {like: a, name: Birch}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">{}</svg>'


def picture(size, form="PNG", mode="RGB", color=None, **options):
    saved = io.BytesIO()
    Image.new(mode, size, color).save(saved, form, **options)
    return saved.getvalue()


def stored_pictures(pdf):
    drawn = [form["/Resources"].get("/XObject", {}) for _, form in pdf.cards()]
    unique = {ref.idnum: ref.get_object() for each in drawn for ref in each.values()}
    return [(image["/Width"], image["/Height"]) for image in unique.values()]


def test_large_art_is_stored_once_at_300_dpi_across_batches_and_bytes_repeat(printed, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_FACES", 1)
    files = {"art.img": picture((2400, 1200))}
    pdf = printed(FRAMED, files)
    assert (pdf.text, pdf.codes, stored_pictures(pdf)) == ("Ash Birch", [], [(600, 300)])
    first = pdf.path.read_bytes()
    assert printed(FRAMED, files).path.read_bytes() == first


def test_the_cache_sets_only_an_edited_part_and_never_changes_the_pdf(
    write_pack, monkeypatch, tmp_path
):
    monkeypatch.setattr(batches, "PART_PAINTED", 1)
    layout = (
        'layouts: {l: {frames: [{image: "{{ art }}", width: 9, height: 9}, {text: "{{ name }}"}]}}'
    )
    cards = "cards: {a: {layout: l, art: a.jpg}, b: {layout: l, art: b.jpg, name: %s}}"
    parts, set_batch = [], Typesetter.set_batch
    monkeypatch.setattr(Typesetter, "set_batch", lambda *job: parts.append(1) or set_batch(*job))

    def paint(name, color):
        Image.new("RGB", (400, 400), color).save(folder / name)

    def printed_with(cache, name):
        monkeypatch.setenv("TABLEWRIGHT_CACHE", str(tmp_path / cache))
        parts.clear()
        return print_pack(write_pack(f"{layout}\n{cards % name}")).cards.read_bytes(), len(parts)

    folder = write_pack("")
    paint("a.jpg", "red")
    paint("b.jpg", "blue")
    first, _ = printed_with("kept", "Birch")
    edited, count = printed_with("kept", "Beech")
    assert (edited, count) == (printed_with("empty", "Beech")[0], 1)
    paint("a.jpg", "green")
    repainted, count = printed_with("kept", "Beech")
    assert (repainted, count) == (printed_with("another", "Beech")[0], 1)
    assert len({first, edited, repainted}) == 3
    for kept in (tmp_path / "kept/files").iterdir():
        kept.write_bytes(kept.read_bytes()[:-9])
    assert printed_with("kept", "Beech") == (repainted, 2)


def test_a_photo_from_the_cache_can_take_effects(printed):
    body = FRAMED.replace("{image:", "{opacity: 0.5, image:")
    files = {"art.img": picture((2400, 1200), form="JPEG")}
    first = printed(body, files)
    again = print_pack(first.path.parent.with_name("pack"), bleed=1)
    assert (body != FRAMED, again.findings, again.copies) == (True, (), 2)


def test_small_art_is_reported_once_with_the_size_it_needs(printed):
    (finding,) = printed(FRAMED, {"art.img": picture((128, 64))}).findings
    assert (finding.code, finding.subjects) == ("low-resolution", ("a", "b"))
    assert "64 dots an inch" in finding.message
    assert "600 by 300" in finding.hint


@pytest.mark.parametrize(
    ("form", "mode"),
    [
        ("JPEG", "CMYK"),
        ("JPEG", "L"),
        ("PNG", "I;16"),
        ("PNG", "LA"),
        ("GIF", "P"),
        ("WEBP", "RGB"),
    ],
)
def test_pictures_print_however_they_were_saved(printed, form, mode):
    pdf = printed(FRAMED, {"art.img": picture((600, 300), form, mode)})
    assert (pdf.codes, stored_pictures(pdf)) == ([], [(600, 300)])


def test_a_phones_photo_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    (tmp_path / "a.jpg").write_bytes(picture((40, 20), "JPEG", exif=exif))
    prepared = prepare(tmp_path / "a.jpg", (50, 50))
    assert prepared.pixels == Image.open(io.BytesIO(prepared.content)).size == (20, 40)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no file"),
        (b"", "damaged"),
        (picture((600, 300), "JPEG")[:900], "damaged"),
        (picture((10_000, 9_000), mode="1"), "80 million pixels"),
        (b"<svg", "not a sound SVG"),
        (b"<html/>", "not an SVG"),
        (SVG.format('<image href="../other.png"/>').encode(), "links to another file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_art_that_cannot_be_printed_is_named_and_the_cards_still_print(printed, content, cause):
    pdf = printed(FRAMED, {} if content is None else {"art.img": content})
    (finding,) = pdf.findings
    assert (finding.code, finding.where.line) == ("missing-asset", 10)
    assert cause in finding.message
    assert pdf.text == "Ash Birch"


def test_art_outside_the_pack_is_not_printed(printed, tmp_path):
    (tmp_path / "outside.png").write_bytes(picture((600, 300)))
    pdf = printed(FRAMED.replace("art.img", "../outside.png"))
    assert (pdf.codes, stored_pictures(pdf)) == (["missing-asset"], [])


def test_every_icon_draws_and_a_packs_own_takes_its_colour(printed):
    text = " ".join(f"<{name}>" for name in [*built_in_icons(), "own"])
    pdf = printed(
        f"icons: {{own: {{file: own.svg, color: '#00ff00'}}}}\ncards: {{a: {{text: '{text}'}}}}",
        {"own.svg": SVG.format('<path d="M0 0h2v1z" fill="currentColor"/>')},
    )
    assert pdf.codes == []
    assert "<" not in pdf.text
    assert b"0 1 0 scn" in pdf.cards()[0][1].get_data()
