"""Making maps in the studio."""

import random

import pytest

from tablewright.api.checking import check
from tablewright.api.loading import load
from tablewright.program.maps import DIRECTIONS

pytestmark = pytest.mark.usefixtures("unchecked")

PAINTED = """\
maps:
  fen:
    name: Fen
    shape: square
    legend:
      ".": grass
      b: bog
    rows: |
      .bb._
      .bb..
      .....
    heights: |
      0000_
      00000
      00220
    starts: [A1]
    areas:
      north_bank: ["A1:B2", D2]
    portals:
      portal:
        between: [A3, E3]
"""

COAST = """\
maps:
  coast:
    shape: places
    starts: [quay]
    places:
      quay: {name: Quay, north: kiln}
      kiln: {name: Kiln, south: quay}
      ruin: {name: Ruin, replaces: kiln, south: quay}
      mill: {name: Mill}
"""


def test_a_grid_is_painted_as_a_person_would_type_it(write_pack, author):
    folder = write_pack()
    designer = author(folder, map="fen")
    assert "New map" in designer.see("/maps")
    designer.do("/maps/new", name="Fen", shape="square")
    designer.do("/maps/terrain", name="Bog")
    for tool, answers in [
        ("portal", {"spaces": "a3 e3"}),
        ("size", {"width": 4, "height": 3}),
        ("area", {"spaces": "A1:B2 D2 D3", "name": "North Bank"}),
        ("area", {"spaces": "D3", "name": "north_bank"}),
        ("start", {"spaces": "A2 A3"}),
        ("start", {"spaces": "A3 A2"}),
        ("height", {"spaces": "C3:D3", "level": 2}),
        ("size", {"width": 5, "height": 3}),
        ("terrain bog", {"spaces": "B1:C2"}),
        ("terrain", {"spaces": "E1"}),
    ]:
        designer.do("/maps/paint", tool=tool, **answers)
    assert "not on this map" in designer.refused("/maps/paint", tool="start", spaces="Z9")
    assert (folder / "maps.yaml").read_text() == PAINTED
    assert not load(folder).findings
    assert "13 spaces of Fen" in designer.see("/maps", space="A1")
    designer.do("/maps/new", name="Mire", shape="copy fen")
    copy = PAINTED.replace("fen", "mire").replace("Fen", "Mire").removeprefix("maps:")
    assert (folder / "maps.yaml").read_text() == PAINTED + copy
    designer.do("/maps/new", name="Moor", shape="square")
    assert "Every other map has the area north_bank." in designer.see("/maps", map="moor")


def test_rows_that_are_lists_and_tables_keep_their_form(write_pack, author):
    grid = "maps:\n  fen:\n    shape: hex\n    rows:\n      - [mud, mud]  # shore\n"
    folder = write_pack("terrain: {mud: {}, sand: {}}", {"maps.yaml": grid})
    designer = author(folder)
    designer.do("/maps/paint", map="fen", tool="terrain sand", spaces="B1")
    assert (folder / "maps.yaml").read_text() == grid.replace("mud]", "sand]")
    designer.do("/maps/new", name="Field", shape="table")
    designer.do("/maps/paint", map="field", tool="start", name="West", spaces="0 0 12 60")
    designer.do("/maps/paint", map="field", tool="portal", spaces="west fen.A1")
    assert "between west and fen.A1" in designer.see("/maps", map="field")
    assert not load(folder).findings


def test_both_ends_of_every_road_stay_in_step(write_pack, author):
    folder = write_pack(files={"map.yaml": COAST})
    designer, chance = author(folder, map="coast"), random.Random(1)
    designer.do("/maps/place", place="quay", direction="east", name="Salt Pans")
    designer.do("/maps/place", place="salt_pans", direction="later", name="Flood")
    assert load(folder).maps["coast"].places["flood"].replaces == "salt_pans"
    assert "no-roads" not in [finding.code for finding in check(folder, quick=True)]
    designer.edit({"op": "remove", "path": ["maps", "coast", "places", "flood"]})
    designer.do("/maps/road", place="ruin", direction="south", to="")
    assert "quay: {name: Quay, north: kiln, east: salt_pans}" in (folder / "map.yaml").read_text()
    assert "already" in designer.refused("/maps/move", place="mill", to="quay", direction="east")
    assert "Kiln</option>" in designer.see("/maps", space="quay")
    for _ in range(12):
        place, to = chance.sample(["quay", chance.choice(["kiln", "ruin"]), "mill", "salt_pans"], 2)
        direction = chance.choice([*DIRECTIONS])
        designer.do("/maps/road", place=place, to=chance.choice([to, to, ""]), direction=direction)
        places = designer.studio.bench.edition.pack.maps["coast"].places
        assert all(key.answered for each in places.values() for key in each.keys)


def test_maps_are_drawn_by_pointer_and_by_keyboard(write_pack, serve, page, expect):
    terrain = "terrain: {grass: {}, bog: {cost: 3}}"
    folder = write_pack(terrain, {"fen.yaml": PAINTED, "coast.yaml": COAST})
    page.goto(serve(folder).url + "/maps?map=fen&space=A1&movement=1")
    page.get_by_role("radio", name="Bog").press("Space")
    page.locator("[data-target=D1]").drag_to(page.locator("[data-target=D3]"))
    expect(page.locator("#edit-note")).to_contain_text("Paint the map")
    page.get_by_role("group", name="Arrow keys").press("ArrowDown")
    page.keyboard.press("Space")
    expect(page.get_by_label("It reaches")).to_have_text("Nowhere")
    assert ".bbb_\n      bbbb.\n      ...b.\n" in (folder / "fen.yaml").read_text()

    page.locator("#index").get_by_role("link", name="Coast").click()
    quay = page.locator("[data-target=quay]")
    page.locator("[data-target=mill]").drag_to(quay, target_position={"x": 8, "y": 40})
    expect(page.locator("#edit-note")).to_contain_text("Move the place")
    assert "mill: {name: Mill, east: quay}" in (folder / "coast.yaml").read_text()
