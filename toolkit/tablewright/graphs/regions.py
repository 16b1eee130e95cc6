"""Any shape of map as regions: parts within which everything can reach everything else."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Protocol

from tablewright.graphs.grid_regions import GridRegions
from tablewright.program.coordinates import Space
from tablewright.program.maps import Grid, Map, Places, Table
from tablewright.source.findings import Location
from tablewright.source.spelling import column_name


class Regions(Protocol):
    #: What the map is made of, in an author's words.
    noun: str

    def region_of(self, name: str) -> int: ...

    def where_is(self, name: str) -> Location: ...

    def allows(self, name: str, code: str) -> bool:
        """Whether a finding is silenced here by something smaller than the map."""

    def members(self, wanted: Callable[[int], bool], code: str) -> Iterator[tuple[int, str]]:
        """The region and name of all in the wanted regions that does not allow this finding."""


def regions_of(map_: Map) -> Regions:
    if isinstance(map_, Grid):
        return _OfGrid(map_)
    return _OfPlaces(map_) if isinstance(map_, Places) else _OfTable(map_)


class _OfGrid:
    noun = "space"

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._regions = GridRegions(grid)

    def region_of(self, name: str) -> int:
        return self._regions.region_at(self._space(name))

    def where_is(self, name: str) -> Location:
        return self._grid.locate(self._space(name))

    def allows(self, name: str, code: str) -> bool:
        terrain = self._grid.terrain_at(self._space(name))
        return terrain is not None and code in terrain.allow

    def members(self, wanted: Callable[[int], bool], code: str) -> Iterator[tuple[int, str]]:
        silenced = {
            chr(n) for n, kind in enumerate(self._grid.palette) if kind and code in kind.allow
        }
        letters = cache(column_name)
        for region, row, columns in self._regions.runs():
            if wanted(region):
                codes = self._grid.rows[row]
                for column in columns:
                    if codes[column] not in silenced:
                        yield region, f"{letters(column)}{row + 1}"

    def _space(self, name: str) -> Space:
        space = self._grid.find(name)
        if space is None:
            raise KeyError(name)
        return space


class _OfPlaces:
    noun = "place"

    def __init__(self, map_: Places) -> None:
        self._places = map_.places
        self._numbers = {name: number for number, name in enumerate(map_.places)}

    def region_of(self, name: str) -> int:
        return self._numbers[self._places[name].spot]

    def where_is(self, name: str) -> Location:
        return self._places[name].where

    def allows(self, name: str, code: str) -> bool:
        return code in self._places[name].allow

    def members(self, wanted: Callable[[int], bool], code: str) -> Iterator[tuple[int, str]]:
        for name in self._places:
            if wanted(region := self.region_of(name)) and not self.allows(name, code):
                yield region, name


class _OfTable:
    noun = "area"

    def __init__(self, table: Table) -> None:
        self._table = table

    def region_of(self, name: str) -> int:
        return self._table.pieces[name]

    def where_is(self, name: str) -> Location:
        return self._table.areas[name].where

    def allows(self, name: str, code: str) -> bool:
        return False

    def members(self, wanted: Callable[[int], bool], code: str) -> Iterator[tuple[int, str]]:
        return ((piece, name) for name, piece in self._table.pieces.items() if wanted(piece))
