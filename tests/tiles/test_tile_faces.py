"""Tiles as they print, and as the terminal draws them."""

import io
from cmath import rect
from math import radians

import pytest
from PIL import Image

from tablewright.cli import main
from tablewright.drawing.terrain_colours import colours_for


@pytest.mark.parametrize(("card", "first"), [("cove", -90), ("reef", -60)])
def test_each_printed_edge_is_its_terrain_from_end_to_end(tile_pack, tmp_path, card, first):
    pack = tile_pack()
    options = ["--to", "png", "--only", card, "--dpi", "254", "-o", str(tmp_path / "out")]
    assert main(["export", str(pack.folder), *options]) == 0
    picture = Image.open(tmp_path / "out" / f"{card}.png").convert("RGB")
    assert picture.width == 450
    colours = {t.id: colour for t, colour in colours_for(pack.terrain.values()).items()}
    edges = pack.cards[card].tile.edges
    for side, terrain in enumerate(edges):
        outward = rect(1, radians(first + 360 * side / len(edges)))
        for along in (-0.85, 0, 0.85):
            point = outward * complex(221, along * (225 if len(edges) == 4 else 130))
            at = (round(picture.width / 2 + point.real), round(picture.height / 2 + point.imag))
            assert f"#{bytes(picture.getpixel(at)).hex()}" == colours[terrain], (side, along)


def test_the_terminal_draws_the_board_and_numbers_its_cells(tile_pack, capsys, monkeypatch):
    pack = tile_pack("""
        - {lay: strait, in: valley}
        - {move: pup, to: you.camp}
        - {claim: first(regions(strait)), with: pup}
        - {lay: deep, in: valley}
    """)
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    main(["play", str(pack.folder)])
    board = capsys.readouterr().out.partition("Valley\n")[2].partition("l lake")[0]
    assert board.splitlines() == [
        "       0",
        "",
        " -1   #1",
        "",
        "    ┌─l1l─┐",
        "  0 ww' www",
        "    └─lll─┘",
        "",
        "  1   #2",
        "",
    ]
