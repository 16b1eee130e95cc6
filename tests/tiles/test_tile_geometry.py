"""Placements and regions, against a brute force that knows only where edges lie on the plane."""

import random
from cmath import rect
from collections import defaultdict
from itertools import product
from math import radians, sqrt

import networkx as nx
import pytest

from tablewright.engine.game import Game
from tablewright.engine.tiles.values import TILE_FUNCTIONS, read_placement
from tablewright.lowering import program_of
from tablewright.program.tiles import SIDES

TERRAINS = ("lake", "wood")
RULES = """
terrain: {{lake: {{}}, wood: {{}}}}
kinds: {{land: {{tile: {shape}}}}}
zones: {{valley: {{}}}}
scenarios:
  main:
    do:
      - for_each: tile
        in: every(land)
        do:
          - lay: tile
            in: valley
cards:
"""


def random_tile(luck, shape):
    """Its edges, a label for each that those which join share, and its line of YAML."""
    names = list(SIDES[shape])
    edges = [luck.choice(TERRAINS) for _ in names]
    ends = [terrain for terrain in dict.fromkeys(edges) if luck.random() < 0.4]
    alike = [side for side, terrain in enumerate(edges) if terrain == edges[0]]
    group = luck.sample(alike, 2) if len(alike) > 2 and luck.random() < 0.5 else []
    labels = ["group" if s in group else s if t in ends else t for s, t in enumerate(edges)]
    joins = [[names[side] for side in group]] if group else []
    return edges, labels, f"{{kind: land, edges: {edges}, joins: {joins}, ends: {ends}}}"


def midpoints(sides, cell, degrees):
    """Of a tile's edges, as they are written. Neighbours' middles are 2 apart."""
    middle = (
        complex(2 * cell[0], 2 * cell[1]) if sides == 4 else complex(cell[0], cell[1] * sqrt(3))
    )
    first = -90 if sides == 4 else -60
    points = (middle + rect(1, radians(first + degrees + 360 * n / sides)) for n in range(sides))
    return [(round(point.real, 2), round(point.imag, 2)) for point in points]


def look_of(tile, cell, degrees):
    edges, labels, _ = tile
    pieces = defaultdict(set)
    for point, *piece in zip(midpoints(len(edges), cell, degrees), edges, labels, strict=True):
        pieces[tuple(piece)].add(point)
    return frozenset((terrain, frozenset(points)) for (terrain, _), points in pieces.items())


def legal_looks(tile, laid):
    sides = len(tile[0])
    there = {p: terrain for look in laid.values() for terrain, points in look for p in points}
    columns, rows = (range(min(axis) - 2, max(axis) + 3) for axis in zip(*laid, strict=True))
    found = set()
    for *cell, degrees in product(columns, rows, range(0, 360, 360 // sides)):
        if tuple(cell) not in laid and (sides == 4 or sum(cell) % 2 == 0):
            look = look_of(tile, cell, degrees)
            met = [there[p] == terrain for terrain, points in look for p in points if p in there]
            found |= {look} if met and all(met) else set()
    return found


def true_regions(laid):
    graph = nx.Graph()
    for cell, look in laid.items():
        graph.add_edges_from(((cell, *piece), point) for piece in look for point in piece[1])
    for nodes in nx.connected_components(graph):
        pieces = [node for node in nodes if len(node) == 3]
        is_closed = all(graph.degree[node] == 2 for node in nodes if len(node) == 2)
        cells = sorted({cell for cell, _, _ in pieces})
        yield pieces[0][1], is_closed, len(cells), cells


def engine_regions(state):
    for region in TILE_FUNCTIONS["regions"](state, state.contents["valley/"]):
        keys = ("@terrain", "@closed", "@size", "@tiles")
        *facts, tiles = (TILE_FUNCTIONS["region_field"](state, region, key, None) for key in keys)
        yield *facts, sorted(state.rows[tile]["@laid"][:2] for tile in tiles)


@pytest.mark.parametrize(("shape", "seed"), list(product(SIDES, range(4))))
def test_placements_and_regions_are_those_of_a_brute_force(load, shape, seed):
    luck = random.Random(seed)
    tiles = {f"t{number}#1": random_tile(luck, shape) for number in range(18)}
    lines = "".join(f"  {id_[:-2]}: {tile[2]}\n" for id_, tile in tiles.items())
    game, asked = Game(program_of(load(RULES.format(shape=shape) + lines))), 0
    while game.pending:
        rows, options = game.state.rows, game.options()
        placed = {tile: rows[tile]["@laid"] for tile in game.state.contents["valley/"]}
        laid = {at[:2]: look_of(tiles[tile], at[:2], at[2]) for tile, at in placed.items()}
        tile = tiles[options[0].values[0]]
        offered = [look_of(tile, *read_placement(option.values[2])) for option in options]
        assert len(offered) == len(set(offered))
        assert set(offered) == legal_looks(tile, laid)
        assert sorted(engine_regions(game.state)) == sorted(true_regions(laid))
        # A copy goes elsewhere first, which must leave no trace. Play stays near the middle.
        game.clone().choose(0)
        far = [abs(complex(*read_placement(option.values[2])[0])) for option in options]
        game.choose(min(range(len(options)), key=lambda index: far[index] + luck.random()))
        asked += 1
    assert asked > 10
