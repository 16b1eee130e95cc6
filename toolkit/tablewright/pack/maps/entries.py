"""Reading the entries that every sort of map definition has."""

from typing import Any

from tablewright.program.maps import Allowances
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlList, YamlMap


def name_of(id_: str, node: YamlMap) -> str:
    return node.get("name") or id_.replace("_", " ")


def allowances(node: YamlMap) -> Allowances:
    return dict(node.get("allow") or {})


def mapping_at(node: YamlMap, key: str) -> YamlMap:
    """The mapping under a key, or an empty one that stands where the key does."""
    value = node.get(key)
    return value if isinstance(value, YamlMap) else YamlMap(node.key_at(key))


def listed_at(node: YamlMap, key: str) -> list[tuple[Any, Location]]:
    """The items under a key, each with where it is written. A lone value is a list of one."""
    value = node.get(key)
    if isinstance(value, YamlList):
        return [(item, where) for item, where in value.located() if item is not None]
    return [] if value is None else [(value, node.value_at(key))]
