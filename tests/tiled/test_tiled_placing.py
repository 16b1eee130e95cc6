"""Where Tiled draws things, and what it draws."""

import json
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from tablewright.api.drawing import draw
from tablewright.api.pictures import pictures_of
from tablewright.api.playing import playable_of
from tablewright.api.serving import picture_response
from tablewright.pack.loader import load_pack
from tablewright.press.checks import check_layouts
from tablewright.press.maps.boards import board_for
from tablewright.press.maps.printing import print_maps
from tablewright.source.findings import Report, UsageError
from tablewright.table.pages import Request, TablePages
from tablewright.table.shared_game import SharedGame
from tiled.tmx import SQUARES, TILES, layer, terrain_of, tmx

HEXES = 'orientation="hexagonal" tilewidth="32" tileheight="37" hexsidelength="19" staggeraxis="y"'
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
PAINTED = '<tileset firstgid="1" name="t" tilewidth="10" tileheight="10"><image source="t.png"/>'
PAINTED += "</tileset>"


def start(x, y, more=""):
    return f'<objectgroup><object type="start" x="{x}" y="{y}" {more}/></objectgroup>'


def chunks(*placed):
    written = (f'<chunk x="{x}" y="{y}" width="2" height="2">{t}</chunk>' for x, y, t in placed)
    return f'<layer><data encoding="csv">{"".join(written)}</data></layer>'


def tile_picture():
    picture = Image.new("RGBA", (10, 10), BLUE)
    picture.paste(RED, (0, 0, 5, 10))
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(("version", "space"), [("1.11.2", "B25"), ("1.10.0", "A26")])
def test_an_odd_hex_is_as_large_as_its_version_of_tiled_drew_it(grid, version, space):
    head = f'{HEXES} tiledversion="{version}"'
    map_ = grid(tmx(layer(",".join("1" * 90)), start(48, 690.5), size=(3, 30), head=head))
    assert list(map_.starts) == [space]


def test_objects_are_measured_from_the_tiles_wherever_those_are_drawn(grid):
    upper = layer("2,0,0,0,0,0", 'offsetx="10"')
    group = f'<group offsetx="13" offsety="10">{layer("1,1,1,1,1,1")}{upper}{start(5, 5)}</group>'
    map_ = grid(tmx(group))
    assert list(map_.starts) == ["A1"]
    assert terrain_of(map_)[0] == ["grass", "deep_water", "grass"]


def test_a_layer_between_cells_is_reported(bring):
    imported = bring(tmx(layer("1,1,1,1,1,1"), layer("2,0,0,0,0,0", 'name="up" offsetx="7"')))
    assert "'up' is drawn half a cell" in imported.findings[0].message


def test_a_tile_object_is_where_its_tileset_moves_it(grid):
    tileset = f'<tileset tilewidth="10" tileheight="10"><tileoffset x="10"/>{TILES}</tileset>'
    map_ = grid(tmx(layer("1,1,1,1,1,1"), start(0, 10, 'gid="1"'), tileset=tileset))
    assert list(map_.starts) == ["B1"]


def test_a_list_of_tags_is_kept(grid):
    tags = '<property name="tags" type="list"><item value="soft"/><item value="green"/></property>'
    tileset = f'<tileset><tile id="0" type="grass"><properties>{tags}</properties></tile></tileset>'
    assert grid(tmx(layer("1,1,1,1,1,1"), tileset=tileset)).palette[1].tags == ("soft", "green")


def test_an_infinite_map_is_trimmed_to_its_tiles(grid):
    ground = chunks((-2, -2, "0,0,0,1"), (0, 0, "2,0,0,0"))
    map_ = grid(tmx(ground, start(5, 5), head=f'{SQUARES} infinite="1"'))
    assert terrain_of(map_) == [["grass", None], [None, "deep_water"]]
    assert list(map_.starts) == ["B2"]


def test_an_infinite_map_and_a_list_in_json(grid):
    tags = {"name": "tags", "type": "list", "value": [{"type": "string", "value": "soft"}]}
    chunk = {"x": 16, "y": -16, "width": 2, "height": 1, "data": [1, 1]}
    layers = [{"type": "tilelayer", "chunks": [chunk], "properties": [tags]}]
    written = {"orientation": "orthogonal", "infinite": True, "layers": layers}
    map_ = grid(json.dumps(written), name="vale.tmj")
    assert (map_.width, map_.palette[1].tags) == (2, ("soft",))


def test_trimmed_hexes_keep_their_neighbours(grid):
    ground = chunks((0, 1, "1,1,1,1"))
    map_ = grid(tmx(ground, start(32, 46), head=f'{HEXES} staggerindex="odd" infinite="1"'))
    assert (map_.tiling.stagger, list(map_.starts)) == ("odd-rows", ["A1"])


def test_empty_margins_keep_the_names_of_spaces_and_do_not_print(grid, tmp_path):
    cells = ["1" if 5 <= n % 20 < 10 and 7 <= n // 20 < 12 else "0" for n in range(400)]
    assert grid(tmx(layer(",".join(cells)), size=(20, 20))).find("F8")
    pack = load_pack(tmp_path / "pack")
    assert board_for(pack, pack.maps["vale"], False).size == pytest.approx((131, 131))


def test_a_map_prints_and_shows_with_its_art(grid, tmp_path):
    grid(tmx(layer(f"0,1,{1 + 2**31},0,0,0"), tileset=PAINTED), {"t.png": tile_picture()})
    with Image.open(file := tmp_path / "pack/art/tiled/vale.png") as art:
        assert art.size == (20, 10)
        assert [art.getpixel((x, 5)) for x in (2, 7, 12, 17)] == [RED, BLUE, BLUE, RED]
    pack = load_pack(tmp_path / "pack")
    assert "<image" in draw(pack, "vale")
    for low_ink in (False, True):
        print_maps(pack, tmp_path, "a4", Report(), low_ink=low_ink)
        assert bool(PdfReader(tmp_path / "maps.pdf").pages[0].images) != low_ink
    file.write_bytes(b"damaged")
    assert [finding.code for finding in check_layouts(pack)] == ["missing-asset"]


def test_the_play_page_shows_a_maps_art(grid, tmp_path):
    grid(tmx(layer("1,1,1,0,0,0"), tileset=PAINTED), {"t.png": tile_picture()})
    (tmp_path / "pack/play.yaml").write_text(
        "scenarios: {main: {map: vale, do: [{choose: one, from: [1, 2]}, {end: neutral}]}}"
    )
    pictures = pictures_of(pack := load_pack(tmp_path / "pack"))
    table = TablePages(SharedGame(), playable_of(pack), pictures)
    page = table.answer(Request("start", {"open": "on"})).html()
    assert '<image href="play/picture?map=vale" x="-0.5" y="-0.5" width="3.0" height="1.0"' in page
    with Image.open(BytesIO(picture_response(pictures, {"map": "vale"}).body)) as art:
        assert art.getpixel((0, 0)) == RED
    assert picture_response(pictures, {"map": "other"}).status_code == 404


def test_new_art_replaces_a_picture_only_when_asked(bring, tmp_path):
    (file := tmp_path / "pack/art/tiled/vale.png").parent.mkdir(parents=True)
    file.write_bytes(b"mine")
    painted = tmx(layer("1,1,1,1,1,1"), tileset=PAINTED), {"t.png": tile_picture()}
    with pytest.raises(UsageError, match="another picture"):
        bring(*painted)
    bring(*painted, replace=True)
    assert bring(*painted).outcome.changes == []
    file.write_bytes(b"retouched")
    assert "left as it is" in bring(*painted).findings[0].message
    assert file.read_bytes() == b"retouched"


def test_a_map_whose_tile_pictures_are_lost_says_so(bring):
    imported = bring(tmx(layer("1,1,1,1,1,1"), tileset=PAINTED))
    assert "comes without its art" in imported.findings[0].message
