"""Moving one base along a way, around the other bases, until its distance is spent."""

from collections.abc import Iterable, Sequence
from math import floor as round_down
from math import sqrt

from tablewright.engine.plane.floor import Floor
from tablewright.engine.plane.points import HEADINGS, SLACK, XY, bearing, length
from tablewright.engine.plane.surface import Base, Surface
from tablewright.engine.plane.ways import Ways

# The turns that are tried, in degrees, when another base is in the way.
_SLIGHT_TURNS = (5, -5, 15, -15, 30, -30)
_SHARP_TURNS = (45, 60, 75, 90, 105, 120, 135)
_TURNS_BACK = (180, 150, 210, 120, 240)
# How many of its own widths a base looks ahead, when it picks a way past another.
_FORESIGHT = 2
_MOST_SWERVES = 12
_HAIR = 1e-6


def travel(
    surface: Surface, mover: Base, goal: Base, allowance: float, gap: float, others: Sequence[Base]
) -> tuple[XY, int | None]:
    """Where it ends, and its last heading if it moved. It stops `gap` short of the goal's base."""
    x, y, radius = mover
    if not goal[2]:
        goal = next((o for o in others if length(o[0] - goal[0], o[1] - goal[1]) < o[2]), goal)
    floor, ways = surface.floor(radius), surface.ways(radius)
    sight = _FORESIGHT * 2 * radius
    near = allowance + sight + radius
    crowd = [o for o in others if abs(o[0] - x) < near + o[2] and abs(o[1] - y) < near + o[2]]
    short = gap + radius + goal[2] if gap or goal[2] else 0.0
    trail, swerves = [(x, y)], 0
    way = ways.between((x, y), goal[:2])
    while way and allowance > _HAIR:
        span = length(way[0][0] - x, way[0][1] - y)
        if span < _HAIR:
            del way[0]
            continue
        ux, uy = (way[0][0] - x) / span, (way[0][1] - y) / span
        if len(way) == 1:
            span = min(span, _run_to(x, y, ux, uy, goal[0], goal[1], short))
            if span <= SLACK / 2:
                break
        wanted = min(span, allowance)
        run = _free_run(x, y, ux, uy, radius, crowd, wanted)
        if run >= wanted - _HAIR:
            del way[0]
        elif swerves < _MOST_SWERVES and (
            aside := _swerve(floor, (x, y, radius), way[0], min(span, sight), crowd, others)
        ):
            (ux, uy), run, swerves = aside, min(span, 2 * radius, allowance), swerves + 1
            there = x + ux * run, y + uy * run
            if len(way) > 1 or not floor.is_clear(*there, *way[0]):
                way = ways.between(there, goal[:2]) if run < allowance else []
        else:
            way = []
            if run < radius and _is_jammed(ways, (x, y, radius), goal, others):
                ux, uy, run = _give_way(floor, (x, y, radius), bearing(ux, uy), allowance, crowd)
        if run > _HAIR:
            x, y, allowance = x + ux * run, y + uy * run, allowance - run
            trail.append((x, y))
    return _come_to_rest(floor, trail, radius, crowd)


def has_room(floor: Floor, base: Base, others: Sequence[Base]) -> bool:
    x, y, radius = base
    for ox, oy, other in others:
        apart = radius + other - _HAIR
        if (ox - x) * (ox - x) + (oy - y) * (oy - y) < apart * apart:
            return False
    return floor.stands(x, y)


def _run_to(x: float, y: float, ux: float, uy: float, cx: float, cy: float, apart: float) -> float:
    """How far it can go this way before it is within `apart` of (cx, cy)."""
    dx, dy = cx - x, cy - y
    ahead = dx * ux + dy * uy
    within = apart * apart - (dx * dx + dy * dy - ahead * ahead)
    if ahead <= _HAIR or within <= _HAIR:
        return float("inf")
    return max(ahead - sqrt(within), 0.0)


def _free_run(
    x: float, y: float, ux: float, uy: float, radius: float, crowd: Sequence[Base], most: float
) -> float:
    """How far it can go this way, up to `most`, before it touches another."""
    for ox, oy, other in crowd:
        ahead = (ox - x) * ux + (oy - y) * uy
        if _HAIR < ahead < most + radius + other:
            aside = (ox - x) * uy - (oy - y) * ux
            within = (radius + other) * (radius + other) - aside * aside
            if within > _HAIR and (run := ahead - sqrt(within)) < most:
                if run <= 0:
                    return 0.0
                most = run
    return most


def _swerve(
    floor: Floor, base: Base, aim: XY, far: float, crowd: Sequence[Base], others: Sequence[Base]
) -> XY | None:
    """A direction that is open for this far: nearly straight on, or else round the throng."""
    x, y, radius = base
    heading = bearing(aim[0] - x, aim[1] - y)

    def first_open(turns: Iterable[int]) -> XY | None:
        for turn in turns:
            ux, uy = HEADINGS[(heading + turn) % 360]
            if _free_run(x, y, ux, uy, radius, crowd, far) >= far:
                there = x + ux * far, y + uy * far
                if floor.is_on_table(*there) and floor.is_clear(x, y, *there):
                    return ux, uy
        return None

    if slight := first_open(_SLIGHT_TURNS):
        return slight
    side = _shorter_side(floor, base, aim, _throng(base, HEADINGS[heading], far, others))
    return first_open(side * turn for turn in _SHARP_TURNS) if side else None


def _throng(base: Base, heading: XY, far: float, others: Sequence[Base]) -> list[Base]:
    """The bases in its way, and all that stand too close to those for it to pass between."""
    x, y, radius = base
    close = (o for o in others if abs(o[0] - x) < far + radius + o[2])
    throng = [other for other in close if _free_run(x, y, *heading, radius, (other,), far) < far]
    rest = [other for other in others if other not in throng]
    for tx, ty, own in throng:
        reach = own + 2 * radius
        joined = [
            (ox, oy, r)
            for ox, oy, r in rest
            if (ox - tx) * (ox - tx) + (oy - ty) * (oy - ty) < (reach + r) * (reach + r)
        ]
        if joined:
            throng += joined
            rest = [other for other in rest if other not in joined]
    return throng


def _shorter_side(floor: Floor, base: Base, aim: XY, throng: Sequence[Base]) -> int:
    """1 to go round by the right, -1 by the left, or 0 if obstacles close both."""
    x, y, radius = base
    ux, uy = HEADINGS[bearing(aim[0] - x, aim[1] - y)]
    detours = []
    for side in (1, -1) if throng else ():
        ax, ay = -uy * side, ux * side
        _, ox, oy, other = max((ox * ax + oy * ay + r, ox, oy, r) for ox, oy, r in throng)
        px, py = ox + ax * (other + radius), oy + ay * (other + radius)
        if floor.stands(px, py):
            detours.append((length(px - x, py - y) + length(aim[0] - px, aim[1] - py), side))
    return min(detours)[1] if detours else 0


def _is_jammed(ways: Ways, base: Base, goal: Base, others: Sequence[Base]) -> bool:
    """Whether those ahead, were they making for the same goal, would be waiting for each other."""
    queue, everyone = [base], (base, *others)
    while (ahead := queue[-1]) != goal and (way := ways.between(ahead[:2], goal[:2])):
        x, y, radius = ahead
        span = max(length(way[0][0] - x, way[0][1] - y), _HAIR)
        heading = (way[0][0] - x) / span, (way[0][1] - y) / span
        run, blocker = min(
            (_free_run(x, y, *heading, radius, (other,), radius), other) for other in everyone
        )
        if run >= radius or blocker in queue:
            return run < radius
        queue.append(blocker)
    return False


def _give_way(
    floor: Floor, base: Base, heading: int, allowance: float, crowd: Sequence[Base]
) -> tuple[float, float, float]:
    """The direction and length of the longest step back, of up to its own width."""
    x, y, radius = base
    best = 0.0, 0.0, 0.0
    for turn in _TURNS_BACK:
        ux, uy = HEADINGS[(heading + turn) % 360]
        run = _free_run(x, y, ux, uy, radius, crowd, min(2 * radius, allowance))
        there = x + ux * run, y + uy * run
        if run > best[2] and floor.is_on_table(*there) and floor.is_clear(x, y, *there):
            best = ux, uy, run
    return best


def _come_to_rest(
    floor: Floor, trail: list[XY], radius: float, crowd: Sequence[Base]
) -> tuple[XY, int | None]:
    """The end of the trail on whole millimetres or, where none has room, an earlier bend."""
    while len(trail) > 1:
        x, y = trail.pop()
        heading = bearing(x - trail[-1][0], y - trail[-1][1])
        left, top = round_down(x), round_down(y)
        for column in (left, left + 1) if x - left < 0.5 else (left + 1, left):
            for row in (top, top + 1) if y - top < 0.5 else (top + 1, top):
                if has_room(floor, (column, row, radius), crowd):
                    return (column, row), heading
    return trail[0], None
