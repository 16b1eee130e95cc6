"""A name that a system lists under `later_names` gives way to a pack's own definition of it.

The system's is then kept under a stand-in: the name and a `_`, which no label shows.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from tablewright.language.scope import LaterNames
from tablewright.pack import respelling
from tablewright.pack.amendments import lineage_of, overrides
from tablewright.pack.discovery import Layer
from tablewright.pack.respelling import Keys, Respell
from tablewright.source.findings import Finding
from tablewright.source.nodes import YamlMap

# An expression names any of these by its id alone, so each can hide another.
_VALUES = ("state", "terms", "zones", "cards", "encounters", "decks", "maps")
_NAMED_IN_CODE = (*_VALUES, "effects", "moments", "kinds")
# These have the id of what they are about, so the pack's own takes the place of the system's.
_REPLACED = ("displays", "slips")

#: Whether a definition, under this key, adds to an earlier one.
Adds = Callable[[str, Any], bool]


def give_way(
    layers: list[Layer], adds: Adds, sheets: Sequence[YamlMap] = ()
) -> tuple[list[Layer], LaterNames]:
    """The layers, with each later name that a pack has for its own respelt in the systems.

    `sheets` are the definitions that the packs' spreadsheets are known to give.
    """
    layers, later = list(layers), LaterNames()
    for number in range(len(layers)):
        if layers[number].manifest.get("later_names"):
            layers = _System(layers, layers[number], adds, later, sheets).give_way()
    return layers, later


def has_later_names(sheets: Sequence[YamlMap], layers: list[Layer]) -> bool:
    lists = (ids for layer in layers for ids in layer.manifest.get("later_names", {}).values())
    listed = {str(entry).rpartition(".")[2] for ids in lists for entry in ids}
    return any(
        id_ in listed or (section == "kinds" and not listed.isdisjoint(node["fields"]))
        for section, id_, node in _defined_in(sheets)
    )


def without_stand_ins(finding: Finding, later: LaterNames) -> Finding:
    def plain(text: str) -> str:
        return re.sub(r"\w+", lambda word: later.stand_ins.get(word[0], word[0]), text)

    message, hint = plain(finding.message), finding.hint
    for stand_in, name in later.stand_ins.items():
        if hint and f"'{stand_in}'" in hint and f"'{name}'" in message:
            hint = f"This pack has a '{name}' of its own. To use the system's, rename yours."
    return replace(finding, message=message, hint=hint and plain(hint))


class _System:
    def __init__(
        self,
        layers: list[Layer],
        system: Layer,
        adds: Adds,
        later: LaterNames,
        sheets: Sequence[YamlMap],
    ) -> None:
        self._layers, self._adds, self._later = layers, adds, later
        self._listed = system.manifest["later_names"]
        # A system that builds on this one means this one's names.
        self._homes = {system.folder} | {
            layer.folder
            for layer in layers
            if system.folder in layer.bases and "later_names" in layer.manifest
        }
        packs = [one for one in layers if one.folder not in self._homes | system.bases]
        self._written = [*_definitions(packs), *_defined_in(sheets)]
        self._own: dict[str, set[str]] = defaultdict(set)
        for section, id_, node in self._written:
            if self._is_new(section, node):
                self._own[section].add(id_)
            if section in ("kinds", "state", "types"):
                self._own["words"].update(_words_declared(node))
            elif section == "encounters" and isinstance(node.get("deck"), str):
                self._own["decks"].add(node["deck"])
        self._fields = list(self._own_fields())
        self._values = {name for _, name in self._fields}.union(
            *(self._own[section] for section in (*_VALUES, "words"))
        )

    def give_way(self) -> list[Layer]:
        self._later.files.update(d.where.path for one in self._systems() for d in one.documents)
        self._later.own |= self._values
        clashes = {section: self._clashes(section) for section in self._listed}
        in_code = {k: v for section in _NAMED_IN_CODE for k, v in clashes.pop(section, {}).items()}
        if in_code:
            self._respell(respelling.in_code(in_code))
        for section, names in clashes.items():
            if names and section in _REPLACED:
                self._drop(section, names)
            elif names and section == "types":
                self._respell(respelling.as_types(names))
            elif names:
                self._respell(respelling.as_ids(section, names))
        self._give_fields_way(in_code)
        return self._layers

    def _clashes(self, section: str) -> dict[str, str]:
        taken = self._values if section in _VALUES else self._own[section]
        return {id_: self._stand_in(id_) for id_ in self._listed[section] if id_ in taken}

    def _systems(self) -> list[Layer]:
        return [layer for layer in self._layers if layer.folder in self._homes]

    def _is_new(self, sort: str, node: Any) -> bool:
        return not (overrides(node) or self._adds(sort, node))

    def _own_fields(self) -> Iterator[tuple[str, str]]:
        for section, id_, node in self._written:
            if section == "kinds" and isinstance(fields := node.get("fields"), dict):
                for name, field in fields.items():
                    if self._is_new("fields", field) and not self._restates(id_, name, field):
                        yield id_, name
            elif section == "zones" and "for_each" in node and self._is_new(section, node):
                yield str(node["for_each"]), id_

    def _restates(self, kind: str, name: str, field: Any) -> bool:
        """To list the system's own words in a field that it has gained is to mean that field."""
        if f"{kind}.{name}" not in self._listed.get("fields", ()):
            return False
        gained = _by_id(self._systems(), "kinds")[kind]["fields"][name]
        words = _listed_type(gained)
        is_systems = words in _by_id(self._systems(), "types").keys() - self._own["types"]
        return is_systems and _listed_type(field) == words and words not in self._own["kinds"]

    def _stand_in(self, name: str) -> str:
        stand_in = f"{name}_"
        while stand_in in self._values or any(stand_in in ids for ids in self._own.values()):
            stand_in += "_"
        self._later.stand_ins[stand_in] = name
        return stand_in

    def _respell(self, respell: Respell) -> None:
        self._layers = [
            replace(layer, documents=[respelling.respelt(d, respell) for d in layer.documents])
            if layer.folder in self._homes
            else layer
            for layer in self._layers
        ]

    def _drop(self, section: str, ids: dict[str, str]) -> None:
        self._respell(lambda _keys, text, _is_key: text)  # For a copy that may be changed.
        for document in (d for layer in self._systems() for d in layer.documents):
            for id_ in ids:
                (document.get(section) or {}).pop(id_, None)

    def _give_fields_way(self, respelt: dict[str, str]) -> None:
        """A field gives way only on the kinds that it would share with the pack's."""
        parts = (str(entry).partition(".") for entry in self._listed.get("fields", ()))
        listed = {(respelt.get(kind, kind), respelt.get(name, name)) for kind, _, name in parts}
        self._later.fields |= listed
        if {name for _, name in listed}.isdisjoint(name for _, name in self._fields):
            return
        kinds, systems = _by_id(self._layers, "kinds"), _by_id(self._systems(), "kinds")
        lineages = {id_: _lineage(id_, kinds) for id_ in kinds}
        new = {respelt.get(id_, id_) for id_ in self._listed.get("kinds", ())}
        # A pack that came before a kind can meet its fields only by way of an older kind.
        reached = {ancestor for id_ in systems.keys() - new for ancestor in lineages[id_]}
        clashes: dict[str, set[str]] = defaultdict(set)
        for kind, name in listed:
            rivals = (rival for rival, own in self._fields if own == name)
            if kind in reached and any(
                kind in lineages.get(rival, ()) or rival in lineages[kind] for rival in rivals
            ):
                clashes[name].add(kind)
        for name, holders in clashes.items():
            stand_in = self._stand_in(name)
            self._later.field_ids[name] = ids = {
                id_: stand_in if id_ in holders else name
                for id_, node in systems.items()
                if name in (node.get("fields") or ())
            }
            nearest = {k: next((ids[a] for a in lineages[k] if a in ids), name) for k in systems}
            users = {kind for kind, id_ in nearest.items() if id_ == stand_in}
            self._respell_field(name, stand_in, users, systems)

    def _respell_field(
        self, name: str, stand_in: str, users: set[str], kinds: dict[str, YamlMap]
    ) -> None:
        """Expressions are left as they are, since only their types say whose field is meant."""
        layouts = _by_id(self._systems(), "layouts")
        nodes = (node for kind in users for node in lineage_of(kinds[kind], kinds))
        named = {node[key] for node in nodes for key in ("layout", "back") if key in node}
        showing = {
            ("layouts", id_) for layout in named for id_ in _lineage(layout, layouts, "extends")
        }
        showing |= {("displays", kind) for kind in users}
        holding: set[Keys] = {("kinds", kind, "fields") for kind in users}
        for section in ("cards", "encounters"):
            cards = _by_id(self._systems(), section).items()
            holding |= {(section, id_) for id_, card in cards if card.get("kind") in users}
        in_code = respelling.in_code({name: stand_in})

        def respell(keys: Keys, text: str, is_key: bool) -> str:
            if is_key:
                return stand_in if text == name and keys in holding else text
            return in_code(keys, text, is_key) if keys[:2] in showing else text

        self._respell(respell)


def _listed_type(field: Any) -> str:
    """What it is a list of, if that has a name. `shape.keyword` is an older name of `keyword`."""
    of = field.get("of") if isinstance(field, dict) and field.get("type") == "list" else None
    return of.rpartition(".")[2] if isinstance(of, str) else ""


def _definitions(layers: list[Layer]) -> Iterator[tuple[str, str, YamlMap]]:
    return _defined_in(document for layer in layers for document in layer.documents)


def _defined_in(documents: Iterable[YamlMap]) -> Iterator[tuple[str, str, YamlMap]]:
    for document in documents:
        for section, entries in document.items():
            for id_, node in entries.items() if isinstance(entries, YamlMap) else ():
                yield section, id_, node if isinstance(node, YamlMap) else YamlMap(entries.where)


def _by_id(layers: list[Layer], section: str) -> dict[str, YamlMap]:
    nodes: dict[str, YamlMap] = {}
    for found, id_, node in _definitions(layers):
        if found == section:
            nodes[id_] = nodes.get(id_, node).merged_with(node)
    return nodes


def _lineage(id_: str, nodes: dict[str, YamlMap], key: str = "like") -> list[str]:
    """Its id and those of all that it is like, nearest first. Every other kind is a `card`."""
    lineage = lineage_of(nodes.get(id_), nodes, key=key)
    ids = [id_, *(str(node[key]) for node in lineage if key in node)]
    return ids if ids[-1] in ("player", "space") else [*ids, "card"]


def _words_declared(node: Any) -> Iterator[str]:
    """The words of its choices, and the fields of its records."""
    for key, value in node.items() if isinstance(node, dict) else ():
        if key in ("of", "fields") and isinstance(value, list | dict):
            yield from (word for word in value if isinstance(word, str))
        yield from _words_declared(value)
