"""Starts and portals: the entries that name somewhere to stand."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from tablewright.pack.maps.entries import allowances, listed_at, mapping_at, name_of
from tablewright.program.coordinates import Space, parse_space
from tablewright.program.maps import Address, Flaw, Grid, Map, Places, Portal, Table
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import column_name, suggest

if TYPE_CHECKING:
    from tablewright.program.tree import Expression

#: Given a definition, the key of a condition in it, and the subject for any findings.
ConditionChecker = Callable[[YamlMap, str, str], "Expression"]


class _Found(NamedTuple):
    """What a name stands for. A blocked space has both an address and a flaw."""

    address: Address | None
    flaw: Flaw | None = None


def read_starts(map_: Map, node: YamlMap, report: Report) -> dict[str, Location]:
    if isinstance(map_, Table):
        areas = mapping_at(node, "starts")
        written = [(name, areas.key_at(name)) for name in areas if name in map_.areas]
    else:
        written = listed_at(node, "starts")
    starts: dict[str, Location] = {}
    for name, where in written:
        address, flaw = _find(map_, name, where)
        if flaw and not _is_unread(map_, name, report):
            message = f"Play cannot start here: {flaw.message}."
            report.error("unknown-reference", message, where, f"{map_.id}.{name}", hint=flaw.hint)
        elif address:
            starts.setdefault(address.name, where)
    return starts


def read_portals(
    home: Map, node: YamlMap, maps: Mapping[str, Map], condition: ConditionChecker, report: Report
) -> dict[str, Portal]:
    written = mapping_at(node, "portals")
    return {
        id_: _portal(id_, mapping_at(written, id_), home, maps, condition, report)
        for id_ in written
    }


def extent_hint(grid: Grid, missing: Space) -> str:
    """Why a grid has no space at this position."""
    if 0 <= missing.row < len(grid.rows) and missing.column < grid.width:
        return f"Row {missing.row + 1} has no space in column {column_name(missing.column)}."
    last = Space(grid.width - 1, len(grid.rows) - 1)
    return f"The map runs from A1 at the top left to {last.name} at the bottom right."


def _portal(
    id_: str,
    node: YamlMap,
    home: Map,
    maps: Mapping[str, Map],
    condition: ConditionChecker,
    report: Report,
) -> Portal:
    subject = f"{home.id}.{id_}"
    if "between" in node and ("from" in node or "to" in node):
        hint = "Keep `between` for a portal that leads both ways, or `from` and `to` for one way."
        message = "A portal has either 'between', or 'from' and 'to'."
        report.error("schema", message, node.key_at("between"), subject, hint=hint)
    keys = ("between", "between") if "between" in node else ("from", "to")
    entrances, exits = (
        [_find_end(text, where, home, maps, report) for text, where in listed_at(node, key)]
        for key in keys
    )
    ends = list(dict.fromkeys(entrances + exits))
    flaws = [end.flaw for end in ends if end.flaw]
    all_read = all(end.address or end.flaw for end in ends)
    if all_read and (not entrances or not exits or len(ends) < 2):
        flaws.append(_too_few_ends(node, len(ends)))
    return Portal(
        id=id_,
        name=name_of(id_, node),
        entrances=_sound(entrances),
        exits=_sound(exits),
        condition=condition(node, "if", subject) if "if" in node else None,
        flaws=tuple(flaws),
        blocked=tuple(end.address for end in ends if end.address and end.flaw),
        allow=allowances(node),
        where=node.where,
    )


def _sound(ends: list[_Found]) -> tuple[Address, ...]:
    return tuple(dict.fromkeys(end.address for end in ends if end.address and not end.flaw))


def _too_few_ends(node: YamlMap, ends: int) -> Flaw:
    if "between" in node or not ends:
        hint = "List two or more different ends, as in `between: [B1, E2]`."
    elif "from" in node and "to" in node:
        hint = "Make `to` lead somewhere other than `from`."
    else:
        hint = f"Add `{'to' if 'from' in node else 'from'}`, with the other end."
    return Flaw("it has only one end" if ends else "it has no ends", hint, node.where)


def _find_end(
    text: str, where: Location, home: Map, maps: Mapping[str, Map], report: Report
) -> _Found:
    map_id, _, name = text.rpartition(".")
    map_ = maps.get(map_id) if map_id else home
    if map_ is None:
        if map_id in report.unread_names:
            return _Found(None)
        hint = suggest(map_id, maps) or "Name a map of this pack, as in cellar.A1."
        return _Found(None, Flaw(f"there is no map called '{map_id}'", hint, where))
    found = _find(map_, name, where)
    if found.address:
        return found
    if text in maps:
        hint = f"Say where on it, as in {text}.{_example(maps[text])}."
        return _Found(None, Flaw(f"'{text}' is a whole map", hint, where))
    return _Found(None) if _is_unread(map_, name, report) else found


def _is_unread(map_: Map, name: str, report: Report) -> bool:
    """Whether the name is missing only through a fault that has been reported already."""
    if isinstance(map_, Grid):
        return not map_.width
    return f"{map_.id}.{name}" in report.unread_names


def _example(map_: Map) -> str:
    if isinstance(map_, Grid):
        return "A1"
    return next(iter(map_.places if isinstance(map_, Places) else map_.areas), "gate")


def _find(map_: Map, name: str, where: Location) -> _Found:
    if isinstance(map_, Grid):
        return _find_space(map_, name, where)
    noun, known = ("place", map_.places) if isinstance(map_, Places) else ("area", map_.areas)
    if name not in known:
        hint = suggest(name, known) or f"Add that {noun}, or name one that the map has."
        return _Found(None, Flaw(f"'{map_.id}' has no {noun} called '{name}'", hint, where))
    address = Address(map_.id, name)
    if isinstance(map_, Table) and name not in map_.pieces:
        hint = f"Move it onto open ground. The table is {map_.width:g} by {map_.height:g} cm."
        message = f"the area '{name}' is off the table or covered by obstacles"
        if map_.clearance:
            message += f", or has no room for a base {map_.clearance:g} cm wide"
        return _Found(address, Flaw(message, hint, where))
    return _Found(address)


def _find_space(grid: Grid, name: str, where: Location) -> _Found:
    space = parse_space(name)
    if not space:
        hint = "Name one space by its column and row, as in a spreadsheet: A1 is at the top left."
        return _Found(None, Flaw(f"'{name}' is not the name of a space", hint, where))
    terrain = grid.terrain_at(space)
    if not terrain:
        message = f"{space.name} is off the map '{grid.id}'"
        return _Found(None, Flaw(message, extent_hint(grid, space), where))
    address = Address(grid.id, space.name)
    if not terrain.blocks:
        return _Found(address)
    beside = next(filter(grid.is_open, grid.tiling.around(space)), None)
    hint = f"Move it to an open space{f', such as {beside.name}' if beside else ''}."
    return _Found(address, Flaw(f"{space.name} is {terrain.id}, which blocks", hint, where))
