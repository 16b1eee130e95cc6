"""The shapes that every drawing of a map is made from."""

import pytest

from tablewright.drawing.maps.grid_scene import GridScene
from tablewright.drawing.maps.places_scene import PlacesScene
from tablewright.drawing.maps.table_scene import round_step, table_scene
from tablewright.program.coordinates import Space

TILINGS = [
    "square, diagonal: true",
    *(f"hex, stagger: {one}-{lines}" for one in ("even", "odd") for lines in ("rows", "columns")),
]


@pytest.fixture
def grid(load):
    return lambda tiling: load(f"""
        terrain: {{grass: {{}}}}
        maps:
          fen:
            {{shape: {tiling}, legend: {{g: grass}}, rows: [ggg, g_g, ggg],
             areas: {{camp: "A1:B1"}}, heights: ["200", "0_0", "000"], walls: [between: [B1, C1]],
             portals: {{hole: {{between: [A1, C3]}}, pit: {{from: A1, to: A3}}}}}}
    """).maps["fen"]


def side(points):
    return frozenset((round(point.real, 6), round(point.imag, 6)) for point in points)


def sides(*shapes):
    return {side((s.points[n - 1], point)) for s in shapes for n, point in enumerate(s.points)}


@pytest.mark.parametrize("tiling", TILINGS)
def test_lines_lie_on_the_sides_of_their_spaces(grid, tiling):
    scene = GridScene(grid(tiling), 10, 3 + 4j)
    spaces = {space.id: sides(space) for space in scene.shapes("space")}
    unshared = set()
    for own in spaces.values():
        unshared ^= own
    assert sides(*scene.shapes("rim")) == unshared
    assert sides(*scene.shapes("wall")) == spaces["B1"] & spaces["C1"]
    assert sides(*scene.shapes("border")) == spaces["A1"] ^ spaces["B1"]
    assert sides(*scene.shapes("cliff")) == spaces["A1"] - unshared
    assert {(cliff.id, cliff.height) for cliff in scene.shapes("cliff")} == {("A1", 2)}


def test_a_part_of_a_grid_has_only_its_own_shapes(grid):
    scene = GridScene(grid("square"), part=[Space(1, 0)])
    assert [shape.id for shape in scene.shapes("space", "wall")] == ["B1"]
    assert sides(*scene.shapes("border")) == sides(scene.spot("B1"))


def test_badges_on_one_space_stand_side_by_side(grid):
    fen = grid("square")
    portals = GridScene(fen, 10).portals({"fen": fen}, 1j, 3)
    assert [points for _, _, points in portals] == [[1j, 20 + 21j], [-3 + 1j, 21j]]


def test_places_that_share_a_spot_fan_out_or_pile_up(load):
    coast = load("""
        maps:
          coast:
            shape: places
            places: {kiln: {south: quay}, ruin: {replaces: kiln}, quay: {north: kiln, east: inn},
                     inn: {}}
    """).maps["coast"]
    mat = PlacesScene(coast, 20 + 10j, gap=4, margin=0, radius=1)
    fanned = PlacesScene(coast, 20 + 10j, gap=4, margin=0, radius=1, fan=11)
    assert (mat.extent, fanned.extent) == (44 + 24j, 44 + 35j)
    assert mat.spot("ruin").at == mat.spot("kiln").at
    assert [fanned.name_at(10 + y * 1j) for y in (5, 16, 23, 30)] == ["kiln", "ruin", None, "quay"]
    assert next(fanned.shapes("road")).points == (10 + 21j, 10 + 25j)
    assert [key.id for key in mat.shapes("unanswered")] == ["quay"]


def test_a_table_is_ruled_and_names_its_patches_within_them(load):
    field = load("""
        maps:
          field:
            shape: table
            size: {width: 25, height: 20}
            areas: {well: {circle: {x: 20, y: 15, radius: 2}}}
            obstacles:
              bend:
                polygon: [{x: 0, y: 0}, {x: 9, y: 0}, {x: 9, y: 9}, {x: 8, y: 9}, {x: 8, y: 1},
                          {x: 0, y: 1}]
    """).maps["field"]
    scene = table_scene(field, round_step(field, 3), scale=2, origin=100)
    assert [rule.at for rule in scene.shapes("rule")] == [120, 140, 100 + 20j]
    assert 116 < next(scene.shapes("obstacle")).at.real < 118
    assert (*scene.spot("well").points, scene.spot("well").radius) == pytest.approx((140 + 30j, 4))
    assert scene.name_at(0) == "well"
