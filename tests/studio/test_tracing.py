"""What the studio works out about statuses and maps."""

import random

import networkx as nx
import pytest

from tablewright.api.tracing import state_uses
from tablewright.drawing.maps.map_svg import map_picture
from tablewright.graphs.travel import reach_from
from tablewright.program.maps import Address

STATUSES = """
state:
  coins: {type: number}
  sworn: {type: flag}
terms:
  rich: {is: coins > 2}
effects:
  swear:
    do: [{set: {sworn: true}}]
journal:
  town:
    paragraphs:
      gate:
        text: A gate.
        do: [{gain: {coins: 1}}, swear]
        goto: inn
      inn:
        text: An inn.
        choices:
          - {text: Pay, cost: {coins: 1}, goto: bed}
      bed:
        text: A bed.
        choices:
          - {text: Sleep, if: rich and sworn, end: victory}
"""


def test_a_status_is_traced_through_costs_terms_and_effects(load):
    pack = load(STATUSES)
    assert not pack.blockers
    uses = {state: {(u.id, u.sets) for u in found} for state, found in state_uses(pack).items()}
    assert uses == {
        "coins": {
            ("town.gate", True),
            ("town.inn", True),
            ("town.inn", False),
            ("town.bed", False),
        },
        "sworn": {("town.gate", True), ("swear", True), ("town.bed", False)},
    }


def random_map(load, shape, seed):
    chance = random.Random(seed)
    rows = ["g" * 7, *("".join(chance.choices("ggbr", k=7)) for _ in range(5)), "rrrrrrr", "g" * 7]
    pack = load(f"""
        terrain: {{grass: {{}}, bog: {{cost: 3}}, rock: {{blocks: true}}}}
        maps:
          fen:
            shape: {shape}
            legend: {{g: grass, b: bog, r: rock}}
            rows: {rows}
            portals: {{well: {{from: G1, to: A8}}}}
    """)
    assert not pack.blockers
    return pack


@pytest.mark.parametrize("shape", ["square", "hex"])
@pytest.mark.parametrize("seed", range(3))
def test_reach_is_by_the_cheapest_way(load, shape, seed):
    maps = random_map(load, shape, seed).maps
    grid, graph = maps["fen"], nx.DiGraph([("G1", "A8")])
    for space in filter(grid.is_open, grid.spaces()):
        for near in grid.neighbours(space):
            graph.add_edge(space.name, near.name, weight=grid.terrain_at(near).cost)
    for start, movement in (("A1", None), ("A1", 4), ("A8", None)):
        costs = reach_from(maps, Address("fen", start), movement).costs
        expected = nx.single_source_dijkstra_path_length(graph, start, movement)
        assert {there.name: cost for there, cost in costs.items()} == expected


@pytest.mark.parametrize("shape", ["square", "hex"])
def test_a_click_finds_the_space_that_is_drawn_there(load, shape):
    pack = random_map(load, shape, 0)
    maps = pack.maps
    picture = map_picture(maps["fen"], pack, [])
    scene = picture.scene
    for name in (space.name for space in maps["fen"].spaces()):
        assert scene.name_at(scene.spot(name).at + picture.portal_offset) == name
    assert scene.name_at(-50 - 50j) is None
