"""Applies a later writing of a definition to the earlier one: `override`, `add`, or both."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from tablewright.language.fields import as_declaration
from tablewright.pack.additions import add_entry, as_entries
from tablewright.pack.discovery import Layer
from tablewright.pack.journal_model import WAY_KEYS
from tablewright.pack.replacements import Replacement, replacements_in
from tablewright.pack.schema.library import NESTED
from tablewright.program.types import OUTCOME
from tablewright.source import limits
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.scalars import read_flag
from tablewright.source.spelling import closest, suggest

_CARDS = ("cards", "encounters", "places")


def overrides(node: Any) -> bool:
    return isinstance(node, YamlMap) and bool(read_flag(str(node.get("override"))))


class Amender:
    def __init__(
        self,
        written: Mapping[str, Mapping[str, YamlMap]],
        layer_of: Callable[[Location], Layer | None],
        report: Report,
        adds_instead: bool,
    ) -> None:
        """`adds_instead` reads each doubtful replacement as the addition that it may be."""
        self._written, self._layer_of, self._report = written, layer_of, report
        self._adds_instead, self._is_add_a_field = adds_instead, False
        self.replacements: list[Replacement] = []
        #: By deck, each `cards` that is added. They are counted once the cards are known.
        self.added_cards: dict[str, list[YamlMap]] = defaultdict(list)

    def note_fields(self, documents: Iterable[YamlMap]) -> None:
        """A pack's own field called `add` wins, on cards."""
        sections = (document.get("kinds") for document in documents)
        kinds = (kind for one in sections if isinstance(one, dict) for kind in one.values())
        for kind in (*kinds, *self._written["kinds"].values()):
            if isinstance(kind, dict) and isinstance(kind.get("fields"), dict):
                self._is_add_a_field |= "add" in kind["fields"]

    def adds(self, sort: str, node: Any) -> bool:
        """Whether it, or a definition within it, has `add`. `sort` is the key that it is under."""
        if not isinstance(node, YamlMap):
            return False
        return self._has_add(sort, node) or any(
            self.adds(key, entry)
            for key in NESTED
            if isinstance(node.get(key), YamlMap) and sort not in _CARDS
            for entry in node[key].values()
        )

    def amended(
        self, sort: str, id_: str, earlier: YamlMap, later: YamlMap, peers: Mapping[str, Any]
    ) -> YamlMap:
        """`peers` are the definitions that it may be `like`."""
        has_add = self._has_add(sort, later)
        own = later.merged_with(YamlMap(later.where))
        if has_add:
            del own["add"]
        only_adds = self.adds(sort, later) and not overrides(later)
        merged = earlier.merged_with(YamlMap(earlier.where if only_adds else later.where))
        if only_adds:
            self._add(sort, id_, merged, own, peers)
        else:
            self._override(sort, id_, merged, own, peers)
        if has_add and isinstance(later["add"], YamlMap):
            self._add(sort, id_, merged, later["add"], peers)
        elif has_add:
            message = "'add' needs the keys to add to under it."
            hint = "Write `add:` on a line of its own, and indent what you add under it."
            self._report.error("schema", message, later.key_at("add"), id_, hint=hint)
        return merged

    def report_unmatched(self, id_: str, node: YamlMap, others: list[str]) -> None:
        verb, key = ("override", "override") if overrides(node) else ("add to", "add")
        hint = suggest(id_, others) or f"Remove `{key}`, or extend the pack that defines it."
        message = f"There is no earlier '{id_}' to {verb}."
        self._report.error("unknown-reference", message, node.where, id_, hint=hint)

    def _has_add(self, sort: str, node: YamlMap) -> bool:
        return "add" in node and not (sort in _CARDS and self._is_add_a_field)

    def _override(
        self, sort: str, id_: str, merged: YamlMap, later: YamlMap, peers: Mapping[str, Any]
    ) -> None:
        doubtful = self._doubtful(sort, id_, merged, later)
        for key in later:
            if _both_hold_definitions(merged, later, key):
                self._amend_entries(id_, merged, later, key, may_replace=True)
            elif key in doubtful:
                self._add_key(sort, id_, merged, later, key, peers)
            else:
                merged.take(key, later)
                if (sort, key) == ("decks", "cards"):
                    self.added_cards.pop(id_, None)

    def _doubtful(self, sort: str, id_: str, earlier: YamlMap, later: YamlMap) -> list[str]:
        """Note the keys that may be meant as additions, and give those to be read as such."""
        found = [
            replacement
            for replacement in replacements_in(sort, id_, earlier, later)
            if self._layer_of(replacement.replaced) is not self._layer_of(replacement.where)
        ]
        self.replacements += found
        return [replacement.key for replacement in found if self._adds_instead]

    def _add(
        self, sort: str, id_: str, merged: YamlMap, added: YamlMap, peers: Mapping[str, Any]
    ) -> None:
        for key in added:
            if _both_hold_definitions(merged, added, key):
                self._amend_entries(id_, merged, added, key, may_replace=False)
            elif key != "override":
                self._add_key(sort, id_, merged, added, key, peers)

    def _add_key(
        self,
        sort: str,
        id_: str,
        merged: YamlMap,
        added: YamlMap,
        key: str,
        peers: Mapping[str, Any],
    ) -> None:
        if (sort, key) == ("decks", "cards"):
            cards = YamlMap(added.where)
            cards.take(key, added)
            self.added_cards[id_].append(cards)
            return
        if sort == "paragraphs":
            way = next((way for way in WAY_KEYS if merged.get(way)), key)
            if key in WAY_KEYS and key != way:
                self._report_other_way(id_, added, key, way)
                return
            if key == "text":
                merged[key] = as_entries(merged, key)
        elif sort in _CARDS and key not in merged:
            self._take_inherited(merged, key, peers)
        if isinstance(merged.get(key), str) and self._holds_steps(sort, merged, key, peers):
            merged[key] = as_entries(merged, key)
        add_entry(merged, added, key, id_, self._report)

    def _holds_steps(self, sort: str, node: YamlMap, key: str, peers: Mapping[str, Any]) -> bool:
        """One step may stand alone, as in `do: rest`, and others can still be added to it."""
        if sort not in _CARDS:
            return key == "do"
        fields = self._declarations(node, key, peers)
        return key in OUTCOME.options or any(field.get("type") == "steps" for field in fields)

    def _report_other_way(self, id_: str, added: YamlMap, key: str, way: str) -> None:
        message = f"'{id_}' goes on by '{way}', so it has no '{key}' to add to."
        hint = (
            "Put yours in a new paragraph that ends with `end: back`, and add a step that reads "
            "it: `add: {do: [read: my_paragraph]}`."
        )
        self._report.error("schema", message, added.key_at(key), id_, hint=hint)

    def _take_inherited(self, card: YamlMap, key: str, peers: Mapping[str, Any]) -> None:
        """Write out what a card has by `like` or by default, or adding to it would replace it."""
        if holder := next((node for node in self._lineage(card, peers) if key in node), None):
            card.take(key, holder)
            return
        for field in self._declarations(card, key, peers):
            default = field.get("default")
            if isinstance(default, list | dict) or (default and field.get("type") == "steps"):
                card.take(key, field, "default")
                return

    def _lineage(self, card: YamlMap, peers: Mapping[str, Any]) -> Iterator[YamlMap]:
        return lineage_of(card, peers, self._written["cards"], self._written["encounters"])

    def _declarations(self, card: YamlMap, key: str, peers: Mapping[str, Any]) -> Iterator[YamlMap]:
        """Those of this field in the card's kind, and then in the kinds that it is like."""
        kinds, lineage = self._written["kinds"], self._lineage(card, peers)
        kind = next((str(node["kind"]) for node in lineage if "kind" in node), "card")
        for node in (*lineage_of(kinds.get(kind), kinds), kinds.get("card")):
            fields = node.get("fields") if node else None
            if isinstance(fields, YamlMap) and key in fields:
                yield as_declaration(fields, key)

    def _amend_entries(
        self, owner: str, merged: YamlMap, later: YamlMap, key: str, *, may_replace: bool
    ) -> None:
        new = later[key]
        entries = merged[key] = merged[key].merged_with(YamlMap(new.where))
        for name, entry in new.items():
            adds = self.adds(key, entry)
            if adds and name not in entries:
                self.report_unmatched(name, entry, list(entries))
                if (name := closest(name, entries)) is None:
                    continue
            id_, old = f"{owner}.{name}", entries.get(name)
            if name not in entries:
                entries.take(name, new)
            elif adds or (overrides(entry) and isinstance(old, YamlMap)):
                old = old if isinstance(old, YamlMap) else YamlMap(entries.key_at(name))
                entries[name] = self.amended(key, id_, old, entry, entries)
                if overrides(entry) and name in new:
                    entries.spots[name] = new.spots.get(name) or entries.spots[name]
            elif _lacks_text(key, old, entry) and self._doubtful(key, id_, old, entry):
                entries[name] = self.amended(key, id_, old, entry, entries)
            else:
                self._check_rewriting(id_, entries.key_at(name), new.key_at(name), may_replace)
                entries.take(name, new)

    def already_defined(self, id_: str, first: Location, where: Location) -> str:
        file, home = first.path.name, self._layer_of(first)
        if home and (self._layer_of(where) or home) is not home:
            pack = home.folder.name
            file = f"{pack}' {file}" if pack.endswith("s") else f"{pack}'s {file}"
        return f"'{id_}' is already defined, in {file} on line {first.line}."

    def _check_rewriting(self, id_: str, first: Location, where: Location, is_meant: bool) -> None:
        earlier, later = self._layer_of(first), self._layer_of(where)
        if not is_meant:
            message = self.already_defined(id_, first, where)
            hint = "Pick another id. To change that one, give it `add` or `override: true`."
            self._report.error("duplicate-id", message, where, id_, hint=hint)
        elif earlier and later and earlier is not later and earlier.folder not in later.bases:
            message = f"This replaces the '{id_}' that {earlier.folder.name} has written."
            hint = "Give it another id, so that both packs keep their own."
            self._report.warning("duplicate-id", message, where, id_, hint=hint)


def _both_hold_definitions(earlier: YamlMap, later: YamlMap, key: str) -> bool:
    return key in NESTED and all(isinstance(node.get(key), YamlMap) for node in (earlier, later))


def _lacks_text(sort: str, old: Any, entry: Any) -> bool:
    """A paragraph that is written again with no text is hardly meant to be the whole of it."""
    both = isinstance(old, YamlMap) and isinstance(entry, YamlMap)
    return sort == "paragraphs" and both and "text" in old and "text" not in entry


def lineage_of(node: Any, *tables: Mapping[str, Any], key: str = "like") -> Iterator[YamlMap]:
    for _ in range(limits.INHERITANCE_DEPTH + 1):
        if not isinstance(node, YamlMap):
            return
        yield node
        like = str(node.get(key) or "")
        names = (like, like.partition(".")[2])
        node = next((table[name] for name in names for table in tables if name in table), None)
