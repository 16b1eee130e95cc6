from itertools import product
from math import dist

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablewright.drawing.maps.grid_scene import centre_of
from tablewright.program.coordinates import Block, Space, Tiling, parse_block, parse_space

STAGGERS = ["even-rows", "odd-rows", "even-columns", "odd-columns"]
TILINGS = [Tiling(), Tiling(diagonal=True), *(Tiling(stagger=name) for name in STAGGERS)]
BOARD = [Space(*position) for position in product(range(7), repeat=2)]


@pytest.mark.parametrize(
    ("name", "space"), [("A1", (0, 0)), ("B3", (1, 2)), ("Z9", (25, 8)), ("AA10", (26, 9))]
)
def test_spaces_are_named_as_in_a_spreadsheet(name, space):
    assert Space(*space).name == name
    assert parse_space(name.lower()) == space


@given(st.integers(0, 10**6), st.integers(0, 10**6))
def test_every_name_reads_back(column, row):
    assert parse_space(Space(column, row).name) == (column, row)


@pytest.mark.parametrize("text", ["A1:C2", "C2:A1", "A2:C1", "a1 : c2", "A1-C2"])
def test_a_range_is_any_two_opposite_corners(text):
    assert parse_block(text) == Block(Space(0, 0), Space(2, 1))


@pytest.mark.parametrize("text", ["", "1A", "A", "A1:", "A1:B2:C3", "É1"])
def test_other_text_is_no_range(text):
    assert parse_block(text) is None


@pytest.mark.parametrize(
    ("stagger", "names"),
    [
        ("even-rows", "B1 C1 A2 C2 B3 C3"),
        ("odd-rows", "A1 B1 A2 C2 A3 B3"),
        ("even-columns", "B1 A2 C2 A3 B3 C3"),
        ("odd-columns", "A1 B1 C1 A2 C2 B3"),
    ],
)
def test_the_hexes_around_b2(stagger, names):
    assert {s.name for s in Tiling(stagger=stagger).around(Space(1, 1))} == set(names.split())


@pytest.mark.parametrize("tiling", TILINGS, ids=str)
def test_distance_is_the_fewest_steps(tiling):
    graph = nx.DiGraph((a, b) for a in BOARD for b in tiling.around(a) if b in BOARD)
    for start, steps in nx.all_pairs_shortest_path_length(graph):
        assert {end: tiling.distance(start, end) for end in BOARD} == steps


@pytest.mark.parametrize("stagger", STAGGERS)
def test_hexes_are_drawn_touching_just_their_neighbours(stagger):
    tiling = Tiling(stagger=stagger)
    for a, b in product(BOARD, repeat=2):
        touching = abs(dist(centre_of(a, tiling), centre_of(b, tiling)) - 1) < 1e-9
        assert touching == (b in tiling.around(a))
