"""Keeps up the numbers that a player begins with, such as food, which a long play runs down."""

from tablewright.search.cells import Cell, read
from tablewright.search.exploring import Explorer
from tablewright.search.needs import Holding
from tablewright.search.playing import Position
from tablewright.search.pursuit import Pursuit

#: The share of what a player began with, below which it is made good.
_LOW = 0.7
_EFFORT = 200


def vigour(explorer: Explorer, position: Position) -> float:
    stores = _stores(explorer, position).items()
    return sum(min((read(position.state, c) or 0) / n, 1) ** 0.5 * n for c, n in stores)


def provisioned(explorer: Explorer, position: Position) -> Position:
    """Make good what has run down, if that leaves the players better off."""
    chapter, stores = position.state.scenario, _stores(explorer, position)
    for cell in sorted(stores, key=lambda c: (read(position.state, c) or 0) / stores[c]):
        if (read(position.state, cell) or 0) < stores[cell] * _LOW:
            need = (Holding(cell, stores[cell], ">="),)
            after = Pursuit(explorer, need, {chapter}).run(position, _EFFORT)
            is_on = after and not after.is_over and after.state.scenario == chapter
            if after and is_on and vigour(explorer, after) > vigour(explorer, position):
                position = after
    return position


def _stores(explorer: Explorer, position: Position) -> dict[Cell, int]:
    chart = explorer.chart
    fresh = chart.set_up.get(position.trail.opening.scenario)
    held = ((cell, read(fresh, cell)) for cell in explorer.numbers if cell[0] and fresh)
    return {c: n for c, n in held if n and n > 0 and not chart.is_fuel((Holding(c, 0),))}
