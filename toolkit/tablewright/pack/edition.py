"""Which edition a pack is, who made it, and whom it must credit."""

from dataclasses import replace
from typing import NamedTuple

from tablewright.pack.model import Pack
from tablewright.source.nodes import YamlMap
from tablewright.text.template_values import show


class Edition(NamedTuple):
    """What the pack does not give is empty."""

    version: str
    authors: tuple[str, ...]
    licence: str
    #: Its own lines, those of the packs that it extends, then those of its icons and fonts.
    credits: tuple[str, ...]


def edition_of(pack: Pack) -> Edition:
    own = pack.manifests[0]
    assets = (*pack.definitions["icons"].values(), *pack.definitions["fonts"].values())
    lines = [
        *(line for manifest in pack.manifests for line in _lines(manifest, "credits")),
        *(line for asset in assets for line in _lines(asset, "credit")),
    ]
    version, licence = (show(own.get(key)).strip() for key in ("version", "licence"))
    return Edition(version, _lines(own, "authors"), licence, tuple(dict.fromkeys(lines)))


def with_version(pack: Pack, version: str) -> Pack:
    own, *others = pack.manifests
    changed = YamlMap(own.where)
    changed["version"] = version
    return replace(pack, manifests=(own.merged_with(changed), *others))


def _lines(source: YamlMap, key: str) -> tuple[str, ...]:
    written = source.get(key)
    lines = (show(line).strip() for line in (written if isinstance(written, list) else [written]))
    return tuple(filter(None, lines))
