"""Arranging a layout's frames in the studio."""

import re
from urllib.request import urlopen

import pytest

from tablewright.api.layout_inspection import LayoutInspection
from tablewright.api.loading import load
from tablewright.studio.server import Studio

pytestmark = pytest.mark.usefixtures("unchecked")

CARDS = f"""\
cards:
  lamp: {{name: Lamp, text: It burns., layout: plain}}
  rope: {{name: Rope, text: {"It is long. " * 60}, layout: plain}}
  tome: {{name: Tome, text: {"It is longer. " * 400}, layout: plain}}
"""

LAYOUT = """\
layouts:
  plain:
    size: [60, 90]
    frames:
      - {id: badge, fill: gold, width: 10, height: 10%, bottom: 5}  # centred
      - id: body
        left: 5
        top: 5
        right: 5
        height: 50
        padding: 2
        column:
          - text: "{{ name }}"
            height: 8
          - text: "{{ text }}"
"""


def boxes(folder, layout="plain"):
    placed = LayoutInspection(load(folder), layout).placed
    return {path: [round(length, 1) for length in one.box] for path, one in placed.items()}


def test_a_frame_lands_where_it_is_put_and_keeps_its_ties(write_pack, author):
    folder = write_pack(CARDS, {"layouts.yaml": LAYOUT})
    designer = author(folder, layout="plain")
    designer.do("/layouts/place", frame="0", moved="-5 -9 -3 0")
    designer.do("/layouts/place", frame="1", moved="1 2 1 2")
    designer.do("/layouts/order", frame="1.0", to="1.1")
    designer.do("/layouts/key", frame="1", key="padding", value="[1, 2]")
    assert "colour" in designer.refused("/layouts/key", frame="1", key="fill", value="gould")
    assert "nmae" in designer.refused("/layouts/key", frame="1.0", key="text", value="{{ nmae }}")
    text = (folder / "layouts.yaml").read_text()
    assert "{id: badge, fill: gold, width: 12, height: 20%, bottom: 5, left: 20}  # centred" in text
    assert "left: 6\n        top: 7\n        right: 4\n        height: 50\n" in text
    assert text.endswith('"{{ text }}"\n          - text: "{{ name }}"\n            height: 8\n')
    found = boxes(folder)
    assert (found[0,], found[1,], found[1, 0][:2]) == ([20, 67, 12, 18], [6, 7, 50, 50], [8, 8])

    assert "1 of 3: does not fit" in designer.see("/layouts", ranked=1)
    assert "2 of 3: shrinks to fit" in designer.see("/layouts", ranked=1, card="rope", frame="1")


def test_an_inherited_frame_is_changed_by_its_id(write_pack, author):
    folder = write_pack("cards: {lamp: {}}", {"layouts.yaml": LAYOUT})
    designer = author(folder, layout="night")
    designer.do("/layouts/new", name="Night", extends="plain")
    designer.do("/layouts/use", use="layout card")
    designer.do("/layouts/place", frame="1", moved="0 0 0 5")
    designer.do("/layouts/frame", type="icon")
    designer.do("/layouts/frame", type="text flavor")
    assert '- text: "{{ flavor }}"\n' in (folder / "layouts.yaml").read_text()
    assert "extends" in designer.refused("/layouts/key", frame="1.0", key="bold", value="true")
    assert "extends" in designer.refused("/layouts/order", frame="1", to="2")
    text, pack = (folder / "layouts.yaml").read_text(), load(folder)
    assert text.startswith(LAYOUT)
    assert "      - id: body\n        height: 55\n      - icon: star\n" in text
    assert (pack.cards["lamp"].layout, pack.findings) == ("night", ())


def test_a_studio_that_only_shows_has_no_editors(write_pack):
    story = "journal: {road: {paragraphs: {gate: {end: victory}}}}\n"
    folder = write_pack(story + "maps: {coast: {shape: places, places: {quay: {}}}}")
    with Studio(folder, port=0, read_only=True) as studio:
        for page in ("story?paragraph=road.gate&rule=do", "maps?space=quay"):
            with urlopen(f"{studio.url}/{page}") as answer:
                assert not re.search("data-gesture|data-path|/layouts", answer.read().decode())


def test_frames_are_dragged_with_snapping_and_by_keyboard(write_pack, serve, page, expect):
    folder = write_pack("cards: {lamp: {layout: plain}}", {"layouts.yaml": LAYOUT})
    page.goto(serve(folder).url + "/layouts")
    box = page.locator("#frame-0").bounding_box()
    x, y, millimetre = box["x"] + 9, box["y"] + 9, box["width"] / 10
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 19.7 * millimetre, y, steps=2)
    page.mouse.up()
    expect(page.get_by_label("Left", exact=True)).to_have_value("5")
    page.locator("#frames").press("Shift+ArrowRight")
    expect(page.get_by_label("Width", exact=True)).to_have_value("10.5")
    page.get_by_label("Fill", exact=True).fill("teal")
    page.keyboard.press("Enter")
    expect(page.locator("#edit-note")).to_contain_text("Set fill")
    written = "fill: teal, width: 10.5, height: 10%, bottom: 5, left: 5}"
    assert written in (folder / "layouts.yaml").read_text()


def test_each_named_colour_has_a_box_of_its_own(write_pack, author):
    base = "  base:\n    colors: {ink: navy, paper: cream}\n    fill: paper\n    frames: []\n"
    folder = write_pack(files={"layouts.yaml": f"layouts:\n{base}  mine: {{extends: base}}\n"})
    designer = author(folder)
    assert "The colour paper" in designer.see("/layouts", layout="mine")
    designer.do("/layouts/key", layout="mine", key="colors.ink", value="red")
    designer.do("/layouts/key", layout="base", key="colors.ink", value="gold")
    assert designer.refused("/layouts/key", layout="base", key="colors.ink", value="no such")
    written = (folder / "layouts.yaml").read_text()
    assert base.replace("navy", "gold") in written
    assert "colors: {ink: red}" in written
    assert 'value="cream"' in designer.see("/layouts", layout="mine")
