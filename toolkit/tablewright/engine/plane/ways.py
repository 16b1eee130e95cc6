"""Shortest ways around obstacles, for a base of one size.

A shortest way bends only where it grazes something. So each corner and circle is ringed with
turning points, and a way runs along the lines that touch those rings without cutting into them.
"""

import heapq
from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import sqrt
from typing import NamedTuple

from tablewright.engine.plane.floor import Floor
from tablewright.engine.plane.points import HEADINGS, XY, length, nearest_on
from tablewright.engine.plane.shapes import Shape

# The degrees between the turning points of a ring. Both are even.
_ROUND_A_CORNER, _ROUND_A_CIRCLE = 60, 30
_ELBOW_ROOM = 1.0
_NEVER = float("inf")


class _Turn(NamedTuple):
    x: float
    y: float
    #: Outward from its ring's centre, and the most that a line may lean that way and only touch.
    ux: float = 0
    uy: float = 0
    lean: float = 1
    #: From this close, a thing may be inside the ring, and no line only touches.
    close: float = 0


class Ways:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._last_turns = lru_cache(maxsize=256)(self._find_last_turns)
        self._open_ground = lru_cache(maxsize=256)(lambda x, y: next(floor.around(x, y), None))
        self._links: dict[int, list[tuple[float, int]]] = {}
        self._trees: dict[int, tuple[list[float], list[int]]] = {}

    def between(self, start: XY, goal: XY) -> list[XY]:
        """The points to make for, in order, or [] if there is no way.

        The last is the goal or, if the base could not stand there, the open ground nearest to it.
        """
        floor = self._floor
        goal = floor.on_table(*goal)
        if floor.is_clear(*start, *goal):
            return [goal]
        if not floor.stands(*goal):
            goal = self._open_ground(*goal) or start
            if floor.is_clear(*start, *goal):
                return [goal]
        ends = [(rest, *self._tree(end)) for rest, end in self._last_turns(*goal)]
        tries = []
        for first_leg, turn in self._touched_from(*start):
            best, onward = _NEVER, None
            for last_leg, lengths, following in ends:
                if lengths[turn] + last_leg < best:
                    best, onward = lengths[turn] + last_leg, following
            if onward is not None:
                tries.append((first_leg + best, turn, onward))
        for _, turn, onward in sorted(tries):
            if floor.is_clear(*start, *self._turns[turn][:2]):
                way = []
                while turn >= 0:
                    way.append((self._turns[turn].x, self._turns[turn].y))
                    turn = onward[turn]
                return [*way, goal]
        return []

    @cached_property
    def _turns(self) -> list[_Turn]:
        found = (*self._rings(), *self._gates())
        return [turn for turn in found if self._floor.stands(turn.x, turn.y)]

    def _rings(self) -> Iterator[_Turn]:
        for shape in self._floor.obstacles:
            apart = _ROUND_A_CIRCLE if shape.radius else _ROUND_A_CORNER
            lean, upright = HEADINGS[apart // 2]
            out = (shape.radius + self._floor.radius + _ELBOW_ROOM) / -upright
            for x, y in shape.corners:
                for ux, uy in HEADINGS[::apart]:
                    yield _Turn(x + ux * out, y + uy * out, ux, uy, lean + 1e-6, 2 * out * lean)

    def _gates(self) -> Iterator[_Turn]:
        """A line of points through each gap so tight that the rings would close it."""
        floor, width, height = self._floor, self._floor.width, self._floor.height
        edges = Shape([(0, 0), (width, 0), (width, height), (0, height)], 0).sides
        walls = [(side, floor.radius) for side in edges]
        walls += [(side, s.radius + floor.radius) for s in floor.obstacles for side in s.sides]
        for shape in floor.obstacles:
            own = shape.radius + floor.radius
            for x, y in shape.corners:
                for side, other in walls:
                    nx, ny = nearest_on(x, y, *side)
                    gap = length(nx - x, ny - y)
                    spare = gap - own - other
                    if 0 <= spare < (own + other) / 5 + 3 * _ELBOW_ROOM:
                        ux, uy, out = (nx - x) / gap, (ny - y) / gap, own + spare / 2
                        far = max(own, other)
                        for along in (-far, -far / 3, 0, far / 3, far):
                            yield _Turn(x + ux * out - uy * along, y + uy * out + ux * along)

    def _touched_from(self, x: float, y: float) -> list[tuple[float, int]]:
        """The turning points at which a line from here might bend, with how far off each is."""
        touched = []
        for number, (tx, ty, ux, uy, lean, close) in enumerate(self._turns):
            dx, dy = tx - x, ty - y
            span = sqrt(dx * dx + dy * dy)
            if span <= close or -lean * span <= dx * ux + dy * uy <= lean * span:
                touched.append((span, number))
        return touched

    def _find_last_turns(self, x: float, y: float) -> list[tuple[float, int]]:
        turns, is_clear = self._turns, self._floor.is_clear
        return [(s, n) for s, n in self._touched_from(x, y) if is_clear(x, y, *turns[n][:2])]

    def _tree(self, end: int) -> tuple[list[float], list[int]]:
        """For each turning point: how long its way to this one is, and the next on that way."""
        if end not in self._trees:
            lengths, following = [_NEVER] * len(self._turns), [-1] * len(self._turns)
            frontier = [(0.0, end, -1)]
            while frontier:
                so_far, turn, previous = heapq.heappop(frontier)
                if lengths[turn] == _NEVER:
                    lengths[turn], following[turn] = so_far, previous
                    if turn not in self._links:
                        self._links[turn] = self._find_last_turns(*self._turns[turn][:2])
                    for span, other in self._links[turn]:
                        if lengths[other] == _NEVER:
                            heapq.heappush(frontier, (so_far + span, other, turn))
            self._trees[end] = lengths, following
        return self._trees[end]
