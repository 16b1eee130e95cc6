import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tablewright.exchange.tiled.features import _blocks
from tablewright.program.coordinates import Space
from tiled.tmx import area, layer, meadow, properties, terrain_of, tmx

GRASS = layer("1,1,1,1,1,1")


def by_id(grid):
    return {terrain.id: terrain for terrain in grid.palette if terrain}


def test_properties_give_a_terrain_its_keys(grid):
    extra = properties(terrain="bog", color="#ff336699", tags="wet, Low Ground", name="The Bog")
    tileset = f'<tileset firstgid="9"><tile id="0" type="scenery">{extra}</tile></tileset>'
    terrain = by_id(grid(tmx(tileset, layer("1,2,3,9,0,0"))))
    assert (terrain["deep_water"].cost, terrain["rock"].blocks) == (2, True)
    bog = terrain["bog"]
    assert (bog.name, bog.color, bog.tags) == ("The Bog", "#336699", ("wet", "low_ground"))


def test_the_top_tile_that_says_what_it_is_decides(grid):
    stack = [layer("1,1,7,7,0,0"), layer("8,2,8,0,8,0"), layer("0,0,0,9,0,9", 'visible="0"')]
    assert terrain_of(grid(tmx(*stack, layer("3,3,3,3,3,3", ignore="true")))) == [
        ["grass", "deep_water", "land_7"],
        ["land_6", "land_7", "land_8"],
    ]


def test_a_layer_can_speak_for_its_tiles(grid):
    walls = layer("1,8,0,0,0,0", 'name="Hedge" visible="0"')
    vale = grid(tmx(GRASS, f"<group>{properties(collides='true')}{walls}</group>"))
    assert terrain_of(vale)[0] == ["hedge", "hedge", "grass"]
    assert by_id(vale)["hedge"].blocks


def test_namesakes_that_disagree_stay_apart(grid):
    tiles = "".join(
        f'<tile id="{n}" type="ford">{properties(cost=cost)}</tile>' for n, cost in enumerate("232")
    )
    vale = grid(tmx(layer("1,2,3,0,0,0"), tileset=f'<tileset firstgid="1">{tiles}</tileset>'))
    assert terrain_of(vale)[0] == ["ford", "ford_2", "ford"]
    assert by_id(vale)["ford_2"].cost == 3


@pytest.mark.parametrize(
    "painted",
    [
        '<terraintypes><terrain name="Sand"/><terrain name="Moss"/></terraintypes>'
        '<tile id="0" terrain="0,0,0,1"/><tile id="1" terrain="1,1,,0"/>',
        '<wangsets><wangset><wangcolor name="Sand"/><wangcolor name="Moss"/>'
        '<wangtile tileid="0" wangid="0,1,0,1,0,1,0,2"/>'
        '<wangtile tileid="1" wangid="0,2,0,2,0,0,0,1"/></wangset></wangsets>',
    ],
    ids=["old", "new"],
)
def test_terrain_sets_name_their_tiles(grid, painted):
    vale = grid(tmx(layer("1,2,3,0,0,0"), tileset=f'<tileset firstgid="1">{painted}</tileset>'))
    assert terrain_of(vale)[0] == ["sand", "moss", "tile_2"]


def test_a_tile_with_no_name_has_the_colour_of_its_picture(grid):
    sheet, saved = Image.new("RGB", (23, 12), "white"), io.BytesIO()
    sheet.paste("#204060", (12, 1, 22, 11))
    sheet.save(saved, "PNG")
    sizes = 'tilewidth="10" tileheight="10" margin="1" spacing="1"'
    tileset = f'<tileset firstgid="1" {sizes}><image source="a.png"/></tileset>'
    vale = grid(tmx(layer("2,2,2,2,2,2"), tileset=tileset), {"a.png": saved.getvalue()})
    assert by_id(vale)["tile_1"].color == "#204060"


def test_more_terrains_than_there_are_keys(grid):
    vale = grid(tmx(layer(",".join(map(str, range(4, 404)))), size=(20, 20)))
    assert terrain_of(vale)[19][19] == "land_402"
    assert len(by_id(vale)) == 400


@pytest.mark.parametrize("top", [3, -12])
def test_heights(grid, top):
    hill = f'<object x="20" y="10" width="10" height="10">{properties(height=top)}</object>'
    vale = grid(tmx(GRASS, layer("0,9,0,0,9,9", height=1), f"<objectgroup>{hill}</objectgroup>"))
    assert [list(row) for row in vale.heights] == [[0, 1, 0], [0, 1, top]]
    assert set(by_id(vale)) == {"grass"}


@pytest.mark.parametrize(
    ("shape", "spaces"),
    [
        ('x="10" y="10" width="20" height="20">', "B2 B3 C2 C3"),
        ('x="31" y="12" width="2" height="2">', "D2"),
        ('x="49" y="1"><point/>', "E1"),
        ('x="30" y="-50" width="900" height="60">', "D1 E1"),
        ('x="20" y="0" width="30" height="10" rotation="90">', "B1 B2 B3"),
        ('x="1" y="1" width="28" height="28"><ellipse/>', "A2 B1 B2 B3 C2"),
        ('x="0" y="0"><polygon points="0,0 22,0 0,22"/>', "A1 A2 B1"),
        ('x="5" y="5"><polyline points="0,0 20,0 20,10"/>', "A1 B1 C1 C2"),
        ('gid="2147483656" x="10" y="30" width="10" height="10">', "B3"),
    ],
)
def test_an_object_covers_the_spaces_under_it(grid, shape, spaces):
    assert area(grid(meadow(f'<object name="Old Mill" {shape}</object>')), "old_mill") == spaces


@pytest.mark.parametrize(
    ("axis", "index", "stagger", "spaces"),
    [
        ("y", "odd", "even-rows", "A2 B3"),
        ("y", "even", "odd-rows", "B2 B3"),
        ("x", "odd", "even-columns", "B1 C2"),
        ("x", "even", "odd-columns", "B2 C2"),
    ],
)
def test_each_way_to_stagger_hexes(grid, axis, index, stagger, spaces):
    head = 'orientation="hexagonal" tilewidth="20" tileheight="20" hexsidelength="10" '
    places = [(24, 25), (36, 40)] if axis == "y" else [(25, 24), (40, 36)]
    objects = (f'<object name="a" x="{x}" y="{y}"/>' for x, y in places)
    vale = grid(meadow(*objects, head=f'{head} staggeraxis="{axis}" staggerindex="{index}"'))
    assert (vale.tiling.stagger, area(vale, "a")) == (stagger, spaces)


def test_starts_by_class_or_by_name(grid):
    starts = '<object class="Start" name="Red" x="1" y="1"/><object name="start" x="21" y="1"/>'
    assert list(grid(meadow(starts, attributes='offsety="10"')).starts) == ["A2", "C2"]


def test_a_template_gives_what_its_object_leaves_out(grid):
    template = (
        '<template><tileset firstgid="5" source="things.tsx"/>'
        '<object gid="5" name="Camp" width="20" height="10"/></template>'
    )
    tileset = '<tileset objectalignment="topleft"><tile id="0" type="start"/></tileset>'
    objects = [
        '<object template="kit/camp.tx" x="10" y="10"/>',
        '<object template="kit/camp.tx" type="shelter" x="0" y="40" width="10"/>',
    ]
    vale = grid(meadow(*objects), {"kit/camp.tx": template, "kit/things.tsx": tileset})
    assert (list(vale.starts), area(vale, "camp")) == (["B2", "C2"], "A5")


def test_portals(grid):
    def portal(id_, name, x, y, **values):
        where = f'id="{id_}" name="{name}" x="{x}" y="{y}"'
        return f'<object type="portal" {where}>{properties(**values)}</object>'

    vale = grid(
        meadow(
            portal(1, "Caves", 5, 5),
            portal(2, "Caves", 45, 5, if_="1 > 2"),
            portal(3, "Chute", 5, 15, to=4),
            portal(4, "Pit", 45, 15),
            portal(5, "Stairs", 5, 25, to="Landing"),
            portal(6, "Landing", 45, 25, to=5),
            portal(7, "Chute", 5, 35, to="vale.E5"),
        )
    )
    assert {
        id_: ([end.name for end in way.entrances], [end.name for end in way.exits])
        for id_, way in vale.portals.items()
    } == {
        "caves": (["A1", "E1"], ["A1", "E1"]),
        "chute": (["A2"], ["E2"]),
        "stairs": (["A3", "E3"], ["A3", "E3"]),
        "chute_7": (["A4"], ["E5"]),
    }
    assert vale.portals["caves"].condition


def test_a_wall_parts_the_spaces_on_either_side(grid):
    vale = grid(
        meadow('<object type="wall" x="21" y="0"><polyline points="0,0 0,20 9,20"/></object>')
    )
    walls = {(one.name, other.name) for one, other in vale.walls if one < other}
    assert walls == {("B1", "C1"), ("B2", "C2"), ("C2", "C3")}


def test_objects_that_are_left_out_are_told_of(bring):
    imported = bring(meadow('<object x="1" y="1"/>', '<object name="Far" x="900" y="1"/>'))
    assert [finding.message for finding in imported.findings] == [
        "1 object with neither a name nor a class was left out.",
        "The object 'Far' is on no tile, and was left out.",
    ]


@given(st.sets(st.builds(Space, st.integers(0, 4), st.integers(0, 4))))
def test_an_areas_ranges_hold_each_of_its_spaces_once(spaces):
    blocks = _blocks(spaces)
    for space in (Space(column, row) for column in range(5) for row in range(5)):
        assert sum(block.holds(space) for block in blocks) == (space in spaces)
