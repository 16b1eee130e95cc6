import base64
import gzip
import json
import struct
import sys
import zlib
from contextlib import suppress

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tablewright
from tablewright.api.importing import import_file
from tablewright.exchange.spreadsheet import SheetOptions
from tablewright.exchange.tiled.reading import read_map
from tablewright.source.findings import InputError, Report
from tiled.tmx import SQUARES, TILES, layer, meadow, properties, terrain_of, tmx

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Flipped across, flipped every way, and turned as a hex can be.
NUMBERS = [1, 0x80000002, 0xE0000003, 0, 0x10000001, 2]
EXPECTED = [["grass", "deep_water", "rock"], [None, "grass", "deep_water"]]
CSV = ",".join(map(str, NUMBERS))
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
JSON_TILES = [{"id": n, "type": name} for n, name in enumerate(EXPECTED[0])]


def packed(compression, numbers=NUMBERS):
    raw = struct.pack(f"<{len(numbers)}I", *numbers)
    return base64.b64encode(PACKERS[compression](raw)).decode()


def base64_layer(compression, data):
    return f'<layer><data encoding="base64" compression="{compression}">\n {data}\n</data></layer>'


def tmj(tileset=None, **tile_layer):
    return {
        "orientation": "orthogonal",
        "width": 3,
        "height": 2,
        "tilesets": [{"firstgid": 1, **(tileset or {"tiles": JSON_TILES})}],
        "layers": [
            {"type": "group", "layers": [{"type": "tilelayer", "data": NUMBERS, **tile_layer}]}
        ],
    }


@pytest.mark.parametrize(
    "written",
    [
        layer(CSV),
        f"<group><group>{layer(CSV)}</group></group><imagelayer/>",
        "<layer><data>{}</data></layer>".format(
            "\n".join(f'<tile gid="{n}"/>' if n else "<tile/>" for n in NUMBERS)
        ),
        *(base64_layer(name, packed(name)) for name in PACKERS),
    ],
    ids=["csv", "groups", "xml", *PACKERS],
)
def test_every_encoding_of_tmx_gives_the_same_map(grid, written):
    assert terrain_of(grid(tmx(written))) == EXPECTED


@pytest.mark.parametrize("compression", [None, *PACKERS])
def test_every_encoding_of_json_gives_the_same_map(grid, compression):
    keys = {}
    if compression is not None:
        keys = {"encoding": "base64", "compression": compression, "data": packed(compression)}
    assert terrain_of(grid(json.dumps(tmj(**keys)), name="vale.json")) == EXPECTED


def test_json_from_before_tiled_1_2(grid):
    tiles = {str(tile["id"]): {"type": tile["type"]} for tile in JSON_TILES}
    old = tmj({"tiles": tiles, "tileproperties": {"1": {"cost": "4"}}})
    vale = grid(json.dumps(old), name="vale.json")
    assert terrain_of(vale) == EXPECTED
    assert [terrain.cost for terrain in vale.palette[1:] if terrain.id == "deep_water"] == [4]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("land.tsx", f"<tileset>{TILES}</tileset>"),
        ("land.tsj", json.dumps({"type": "tileset", "tiles": JSON_TILES})),
    ],
)
def test_a_tileset_outside_the_map(grid, name, content):
    written = tmx(layer(CSV), tileset=f'<tileset firstgid="1" source="..\\tile sets/{name}"/>')
    assert terrain_of(grid(written, {f"../tile sets/{name}": content})) == EXPECTED


def test_a_missing_tileset_costs_only_its_classes(bring):
    imported = bring(tmx(layer(CSV), tileset='<tileset firstgid="1" source="lost.tsx"/>'))
    assert "'lost.tsx' is not there" in imported.findings[0].message
    assert [change.id for change in imported.outcome.changes[1:]] == ["lost_0", "lost_1", "lost_2"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_another_program_saved_it(grid, encoding):
    opening = '\n<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n'
    text = (opening + tmx(properties(name="Forêt"), layer(CSV))).replace("\n", "\r\n")
    vale = grid(text.encode(encoding), name="La Forêt.TMX")
    assert (vale.id, vale.name, terrain_of(vale)) == ("la_foret", "Forêt", EXPECTED)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (tmx(head='orientation="isometric"'), "is isometric"),
        (tmx(head='orientation="staggered"'), "is staggered isometric"),
        (tmx(head=f'{SQUARES} infinite="1"'), "has no tiles"),
        (f"<tileset>{TILES}</tileset>", "a Tiled tileset, not a map"),
        ('{"name": "package"}', "not a Tiled map"),
        ("", "is empty"),
        (tmx(layer(CSV))[:-6], "stops part-way"),
        (json.dumps(tmj())[:-2], "stops part-way"),
        (tmx(layer("0,0,0,0,0,0")), "has no tiles"),
        (tmx(layer("1,1", 'name="Sea"')), "the layer 'Sea' has only 2"),
        (tmx(base64_layer("zlib", packed("zlib", [1] * 100_000))), "has more"),
        (tmx(base64_layer("zstd", packed("zstd", [1] * 100_000))), "has more"),
        (tmx(base64_layer("zstd", packed("zlib"))), "are damaged"),
        (tmx(base64_layer("lzma", packed(""))), "unknown compression"),
        (tmx(layer(CSV, cost="1,5")), "'cost' must be a whole number"),
        ('<!DOCTYPE map [<!ENTITY a SYSTEM "other.txt">]>' + tmx("&a;"), "entities"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_cannot_be_imported_is_refused_by_its_cause(bring, tmp_path, content, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        bring(content)
    assert refusal.value.findings[0].hint
    assert not (tmp_path / "pack").exists()


ODD = ["", "-1", "0", "1e400", "nan", "9" * 30, "x", "0,0 1", "4294967296", "1e11", "..", "wall"]
BUSY = meadow(
    '<object id="1" type="wall" x="1" y="2" rotation="3"><polygon points="0,0 9,9 0,9"/></object>',
    f'<object id="2" name="a" gid="1" width="9" height="9">{properties(to=1, height=2)}</object>',
    head='orientation="hexagonal" tilewidth="9" tileheight="9" hexsidelength="4" staggeraxis="x"',
).split('"')


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(range(1, len(BUSY), 2)), st.sampled_from(ODD), max_size=3))
def test_any_attributes_give_a_map_or_a_finding(tmp_path, changes):
    path = tmp_path / "odd.tmx"
    path.write_text('"'.join(changes.get(place, piece) for place, piece in enumerate(BUSY)))
    with suppress(InputError):
        assert read_map(path, {}, Report()).definition["rows"]


def test_other_peoples_maps(outside_samples, tmp_path):
    inputs = outside_samples / "inputs"
    expected = yaml.safe_load((inputs / "expected.yaml").read_text(encoding="utf-8"))
    maps = {name: facts for name, facts in expected.items() if name.startswith("maps/")}
    assert len(maps) >= 6
    for number, (name, facts) in enumerate(maps.items()):
        import_file(inputs / name, tmp_path / str(number), SheetOptions())
        pack = tablewright.load(tmp_path / str(number))
        assert not tablewright.check(pack, quick=True)
        rows = terrain_of(pack.maps[(inputs / name).stem])
        assert (len(rows[0]), len(rows)) == (facts["width"], facts["height"])
        assert sum(map(bool, sum(rows, []))) == facts["layers"][0]["non_empty"]  # noqa: RUF017
