"""Writes out named types, bundles and `each` in declarations, before anything reads those."""

from collections.abc import Mapping
from typing import Any

from tablewright.language.fields import TYPE_NAMES, as_declaration
from tablewright.language.scope import NAME_HINT, Context, is_name
from tablewright.pack.card_tables import EACH
from tablewright.pack.definitions import Definitions
from tablewright.pack.kinds import ROOT_KINDS
from tablewright.source import limits
from tablewright.source.findings import Location
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import suggest

DECLARING_SECTIONS = ("types", "kinds", "state", "effects", "terms")
# Types that each hold the one before twice would otherwise double the work at every level.
_MOST_WRITTEN_OUT = 100_000


class TypeWriter:
    """What names no type is given back as it is. What does is copied, and never changed."""

    def __init__(self, definitions: Definitions, context: Context) -> None:
        self._context, self._report = context, context.report
        sound = definitions.validate_now("types")
        self._types = {id_: node for id_, node in sound.items() if self._is_free(id_, node)}
        self._written = definitions.written | {"types": self._types}
        self._open: list[str] = []
        self._count = 0
        for kind in self._written["kinds"].values():
            if kind.get("aliases") in (True, "true") and isinstance(kind.get("fields"), YamlMap):
                self._follow_aliases(kind["fields"])

    def _follow_aliases(self, fields: YamlMap) -> None:
        """A pack that overrides a type under its older name changes the type itself."""
        stand_ins = self._context.later.stand_ins
        ids = {name: id_ for id_, name in stand_ins.items() if id_ in self._types}
        for name in fields:
            id_ = ids.get(name, name)
            if id_ in self._types and (field := as_declaration(fields, name)) != {"type": id_}:
                self._types[id_] = self._declaration(field)

    def section(self, name: str) -> dict[str, YamlMap]:
        write_out = self._declaration if name in ("types", "state") else self._parts
        nodes = {id_: write_out(node) for id_, node in self._written[name].items()}
        return {id_: _as_state(node) for id_, node in nodes.items()} if name == "state" else nodes

    def _is_free(self, id_: str, node: YamlMap) -> bool:
        is_kind = id_ in ROOT_KINDS or self._context.defines("kinds", id_, node.where)
        if not is_name(id_):
            message = f"'{id_}' cannot name a type."
            self._report.error("schema", message, node.where, id_, hint=NAME_HINT)
        elif is_kind or id_ in (*TYPE_NAMES, "bundle"):
            message = f"'{id_}' is already {'a kind' if is_kind else 'a built-in type'}."
            self._report.error("duplicate-id", message, node.where, id_, hint="Pick another name.")
        else:
            return True
        return False

    def _is_ours(self, name: Any, where: Location) -> bool:
        """A kind of the same name wins, in its own pack and in later ones."""
        is_known = isinstance(name, str) and (name in self._types or name == "bundle")
        return is_known and not self._context.defines("kinds", name, where)

    def _declaration(self, node: YamlMap) -> YamlMap:
        name, where = node.get("type"), node.value_at("type")
        if not self._is_ours(name, where):
            return self._parts(node)
        if name == "bundle":
            return self._bundle(node)
        own = self._parts(node).merged_with(YamlMap(node.where))
        named = self._named(str(name), where)
        if named is None:
            return node
        del own["type"]
        own.spots.pop("type", None)
        whole = named.merged_with(own)
        if "override" not in own:
            whole.pop("override", None)
        return whole

    def _named(self, name: str, where: Location) -> YamlMap | None:
        if name in self._open or len(self._open) >= limits.INHERITANCE_DEPTH:
            if self._report.unread_names.isdisjoint(self._open):
                hint = "Write it out, without itself."
                self._fault(f"The type '{name}' is defined by way of itself.", where, hint)
            self._report.unread_names.update(self._open, [name])
            return None
        self._open.append(name)
        node = self._declaration(self._types[name])
        self._open.pop()
        return node

    def _parts(self, node: YamlMap) -> YamlMap:
        """With the declarations within it written out."""
        self._count += bool(self._open)
        if self._count > _MOST_WRITTEN_OUT:
            message = f"Written out, the types are past the limit of {_MOST_WRITTEN_OUT:,} parts."
            raise limits.LimitError(message, node.where, "Use fewer types within types.")
        parts = {key: self._entry(node, key) for key in ("of", "result") if key in node}
        for key in ("fields", "takes"):
            if isinstance(node.get(key), YamlMap):
                parts[key] = self._entries(node[key])
        return _with(node, parts)

    def _entry(self, node: YamlMap, key: str) -> Any:
        if isinstance(node[key], YamlMap) or self._is_ours(node[key], node.value_at(key)):
            return self._declaration(as_declaration(node, key))
        return node[key]

    def _entries(self, node: YamlMap) -> YamlMap:
        declared = _with(node, {key: self._entry(node, key) for key in node})
        if not any(key.startswith(EACH) for key in node):
            return declared
        entries = YamlMap(node.where)
        for key in node:
            if not key.startswith(EACH):
                entries.take(key, declared)
                continue
            for word in self._words(key.removeprefix(EACH).strip(), node.key_at(key)):
                if word not in node:
                    entries.take(word, declared, key)
        return entries

    def _words(self, name: str, where: Location) -> list[str]:
        named = self._named(name, where) if name in self._types else None
        if named and named.get("type") == "choice" and isinstance(named.get("of"), list):
            return [word for word in named["of"] if isinstance(word, str)]
        if name not in self._report.unread_names:
            hint = None if name in self._types else suggest(name, self._types)
            example = f"Under `types`, write `{name}: {{type: choice, of: [wood, stone]}}`."
            self._fault(f"'{name}' is not a type that lists words.", where, hint or example)
        return []

    def _bundle(self, node: YamlMap) -> YamlMap:
        """A record with a number for each word, any of which may be left out."""
        words, where = node.get("of"), node.value_at("of")
        if isinstance(words, str):
            words = self._words(words, where)
        elif not (words and isinstance(words, list) and all(isinstance(w, str) for w in words)):
            hint = "Add them, as in `of: [wood, stone]`, or name a type that lists them."
            self._fault("A bundle needs the words that it has amounts 'of'.", where, hint)
            words = []
        record, fields = node.merged_with(YamlMap(node.where)), YamlMap(where)
        record.pop("of", None)
        if not words:
            self._report.unread_names.add("bundle")
            return record
        for word in words:
            fields.put(word, amount := YamlMap(where), where)
            for key, value in (("type", "number"), ("min", "0"), ("optional", "true")):
                amount.put(key, value, where)
        record["type"] = "record"
        record.put("fields", fields, where)
        return record

    def _fault(self, message: str, where: Location, hint: str) -> None:
        self._report.error("schema", message, where, hint=hint)


def _as_state(node: YamlMap) -> YamlMap:
    """State is always kept, and may always be none, so a type that says so adds nothing."""
    if node.keys().isdisjoint(("kept", "optional")):
        return node
    state = YamlMap(node.where)
    for key in node:
        if key not in ("kept", "optional"):
            state.take(key, node)
    return state


def _with(node: YamlMap, values: Mapping[str, Any]) -> YamlMap:
    if all(node[key] is value for key, value in values.items()):
        return node
    changed = node.merged_with(YamlMap(node.where))
    changed.update(values)
    return changed
