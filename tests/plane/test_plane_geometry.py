"""Ways and travel on random tables, judged by shapely, which shares no code with them."""

import hashlib
import math
import random

import pytest
import shapely

from tablewright.engine.plane.points import HEADINGS, SLACK, bearing
from tablewright.engine.plane.surface import Surface
from tablewright.engine.plane.travel import has_room, travel
from tablewright.graphs.checks import check_graphs
from tablewright.pack.maps.ground import Ground, geometry_of
from tablewright.program.maps import Circle, Patch, Point, Polygon, Table

WIDTH, HEIGHT = 60, 40


def random_surface(chance):
    def outline():
        x, y = chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT)
        if chance.random() < 0.4:
            return Circle(Point(x, y), chance.uniform(0.5, 9))
        rays = [(HEADINGS[turn], chance.uniform(1, 13)) for turn in range(7, 360, 72)]
        return Polygon(tuple(Point(x + ux * out, y + uy * out) for (ux, uy), out in rays))

    obstacles = {str(n): Patch(str(n), "", outline(), None) for n in range(chance.randint(3, 9))}
    return Surface(Table("t", "", {}, {}, {}, None, WIDTH, HEIGHT, obstacles, {}, 0, {}))


def open_point(chance, floor, radius, others=()):
    while True:
        x, y = chance.randrange(WIDTH * 10), chance.randrange(HEIGHT * 10)
        if has_room(floor, (x, y, radius), others):
            return x, y


def millimetres_from_obstacles(surface, points):
    line = shapely.multipoints if len(points) == 1 else shapely.linestrings
    drawn = line([(x / 10, y / 10) for x, y in points])
    return 10 * min(drawn.distance(geometry_of(p)) for p in surface.table.obstacles.values())


@pytest.mark.parametrize("seed", range(30))
def test_there_is_a_clear_way_just_where_check_says_so(seed):
    chance = random.Random(seed)
    surface, radius = random_surface(chance), chance.choice([5, 12.5, 25])
    ground = Ground(WIDTH, HEIGHT, surface.table.obstacles.values(), radius / 5)
    for _ in range(12):
        ends = [open_point(chance, surface.floor(radius), radius) for _ in range(2)]
        way = surface.ways(radius).between(*ends)
        dots = (Patch("", "", Circle(Point(x / 10, y / 10), 0.1), None) for x, y in ends)
        assert bool(way) == (len(set(map(ground.piece_under, dots))) == 1)
        if way:
            assert way[-1] == ends[1]
            assert millimetres_from_obstacles(surface, [ends[0], *way]) > radius - 0.02


def wander(seed):
    """Ten bases make for one another. Gives each move, with the others as they stood."""
    chance = random.Random(seed)
    surface, bases = random_surface(chance), []
    for radius in (10, 12.5) * 5:
        bases.append((*open_point(chance, surface.floor(radius), radius, bases), radius))
    for _ in range(80):
        mover, allowance = bases.pop(0), chance.choice([40, 90])
        end, _ = travel(surface, mover, chance.choice(bases), allowance, 0, bases)
        yield surface, mover, end, allowance, bases
        bases.append((*end, mover[2]))


@pytest.mark.parametrize("seed", range(12))
def test_travel_keeps_to_its_allowance_and_never_overlaps(seed):
    moved = 0
    for surface, (x, y, radius), end, allowance, others in wander(seed):
        assert math.dist((x, y), end) <= allowance + SLACK
        assert radius <= end[0] <= WIDTH * 10 - radius
        assert radius <= end[1] <= HEIGHT * 10 - radius
        assert millimetres_from_obstacles(surface, [end]) > radius - 0.05
        assert all(math.dist(end, other[:2]) > radius + other[2] - 1e-5 for other in others)
        moved += end != (x, y)
    assert moved > 10


def test_every_machine_moves_alike():
    ends = [tuple(map(int, end)) for _, _, end, _, _ in wander(1)]
    assert hashlib.sha256(repr((HEADINGS, ends)).encode()).hexdigest()[:12] == "a511288e46f8"


def test_a_bearing_is_the_nearest_degree():
    for dx in range(-40, 41, 3):
        for dy in range(-30, 31):
            assert bearing(dx, dy) == round(math.degrees(math.atan2(dx, -dy))) % 360


GAP = """
    kinds: {{pawn: {{fields: {{base_size: number}}}}}}
    cards:
      ant: {{kind: pawn, base_size: 10}}
      cow: {{kind: pawn, base_size: 30}}
    maps:
      field:
        shape: table
        size: {{width: 60, height: 40}}
        obstacles:
          north: {{circle: {{x: 30, y: {north}, radius: 20}}}}
          south: {{circle: {{x: 30, y: {south}, radius: 20}}}}
        starts:
          west: {{circle: {{x: 4, y: 20, radius: 3}}}}
          east: {{circle: {{x: 56, y: 20, radius: 3}}}}
        {more}
    """


@pytest.mark.parametrize(
    ("north", "south", "more", "is_split"),
    [
        (-1.5, 41.6, "", False),
        (-1.5, 41.4, "", True),
        (-1.5, 41.4, "clearance: 1", False),
        (-1.5, 42.5, "clearance: 4.5", True),
        (16.9, 16.9, "", False),
        (17.1, 17.1, "", True),
    ],
)
def test_a_gap_is_a_way_only_if_the_widest_base_fits(load, north, south, more, is_split):
    pack = load(GAP.format(north=north, south=south, more=more))
    findings = [*pack.findings, *check_graphs(pack)]
    assert [finding.code for finding in findings] == ["split-starts"] * is_split
    table = pack.maps["field"]
    assert all(f"more than {table.clearance:g} cm" in finding.hint for finding in findings)
    way = Surface(table).ways(table.clearance * 5).between((40, 200), (560, 100))
    assert bool(way) != is_split


def test_a_start_with_no_room_for_a_base_says_so(load):
    findings = load(GAP.format(north=0, south=40, more="clearance: 30")).findings
    assert "no room for a base 30 cm wide" in findings[0].message


@pytest.mark.parametrize("seed", range(12))
def test_a_crowd_gets_through_a_funnel(seed):
    chance, radius = random.Random(seed), 12.5
    half = chance.uniform(1.4, 3)
    jaws = [
        Polygon((Point(22, edge), Point(46, edge), Point(33, 20 + side), Point(27, 20 + side)))
        for edge, side in ((0, -half), (HEIGHT, half))
    ]
    obstacles = {str(n): Patch(str(n), "", jaw, None) for n, jaw in enumerate(jaws)}
    surface = Surface(Table("t", "", {}, {}, {}, None, WIDTH, HEIGHT, obstacles, {}, 0, {}))
    waiting = []
    while len(waiting) < 9:
        x, y = open_point(chance, surface.floor(radius), radius, waiting)
        waiting += [(x, y, radius)] * (x > 400)
    for _ in range(9 * 20):
        if waiting:
            (x, y), _ = travel(surface, waiting.pop(0), (20, 200, 0), 40, 0, waiting)
            waiting += [(x, y, radius)] * (x > 220)
    assert waiting == []
