"""Bringing a pack's cards and their kind into line with a spreadsheet."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from tablewright.exchange.draft import PackDraft
from tablewright.exchange.outcome import ImportChange
from tablewright.exchange.spreadsheet.merge import merge_card, widen_field
from tablewright.exchange.spreadsheet.record import ImportRecord
from tablewright.pack.sheets.columns import COMMON_KEYS, Fields


class Update:
    """Puts changes in the draft, and brings the record up to date."""

    def __init__(self, draft: PackDraft, record: ImportRecord, title: str, prune: bool) -> None:
        self.changes: list[ImportChange] = []
        self._draft = draft
        self._record = record
        self._prune = prune
        self.home = self._find_home(title)
        # Every card of the pack, as it will be.
        self._cards = draft.definitions("cards")
        self._dropped_keys: set[str] = set()

    def _find_home(self, title: str) -> Path:
        """New cards join the last that was imported, or else go in a file named for the sheet."""
        homes = (self._draft.home_of("cards", name) for name in reversed(self._record.cards))
        return next(filter(None, homes), None) or self._draft.new_file(title)

    def cards(self, cards: Mapping[str, dict[str, Any]], keys: Collection[str]) -> None:
        """Add and update these cards. `keys` are those that the sheet has columns for."""
        before = self._record.cards
        gone = {key for card in before.values() for key in card if key not in keys}
        self._dropped_keys = {key for key in gone if not key.startswith("# ")}
        keys = [key for key in keys if key != "id"] + (sorted(gone) if self._prune else [])
        for name, card in cards.items():
            if name in self._cards:
                self._update_card(name, card, keys)
            else:
                self._cards[name] = card
                self._draft.change("cards", name, card, self.home)
                self.changes.append(ImportChange("added", "card", name))
        stale = {name: card for name, card in before.items() if name not in cards}
        stale = {name: card for name, card in stale.items() if name in self._cards}
        for name in stale:
            self.changes.append(ImportChange("removed" if self._prune else "stale", "card", name))
            if self._prune:
                del self._cards[name]
                self._draft.change("cards", name, None, self.home)
        if self._prune:
            self._record.cards = dict(cards)
            return
        self.changes += [ImportChange("stale", "column", key) for key in sorted(self._dropped_keys)]
        self._record.cards = stale | {
            name: {key: value for key, value in before.get(name, {}).items() if key in gone} | card
            for name, card in cards.items()
        }

    def _update_card(self, name: str, card: Mapping[str, Any], keys: Collection[str]) -> None:
        current, before = self._cards[name], self._record.cards.get(name)
        if before is None and {"kind", "like"} & current.keys() and not self._record.owns_kind:
            keys = [key for key in keys if key != "kind"]
        merge = merge_card(current, before, card, keys)
        if merge.edits:
            self._cards[name] = {**current, **merge.edits}
            self._draft.change("cards", name, merge.edits, self.home)
        if merge.changed:
            self.changes.append(ImportChange("changed", "card", name, tuple(merge.changed)))
        if merge.kept:
            self.changes.append(ImportChange("kept", "card", name, tuple(merge.kept)))

    def kind(self, fields: Fields, new_fields: Fields, keys: Collection[str], named: bool) -> None:
        """Give the cards' kind any new fields and, if it was inferred, widen it to fit them."""
        kind = self._record.kind
        if kind is None:
            return
        written = self._draft.definitions("kinds").get(kind)
        own_fields = written.get("fields") or {} if written else {}
        members = [card for card in self._cards.values() if card.get("kind") == kind]
        edits: dict[str, Any] = {}
        details = []
        for name, definition in new_fields.items():
            if name not in own_fields:
                on_all = all(card.get(name) for card in members)
                edits[name] = {**definition, **({} if on_all else {"optional": "true"})}
                details.append(f"{name} is a new field")
        for name in fields if self._record.owns_kind else ():
            values = [card.get(name) for card in members if "like" not in card or name in card]
            if not isinstance(own_fields.get(name), dict):
                continue
            if name in self._dropped_keys.difference(COMMON_KEYS) and not any(values):
                edits[name] = None
                details.append(f"{name} is removed")
            elif name in keys or name in self._dropped_keys:
                merge = widen_field(own_fields[name], values)
                edits |= {name: merge.edits} if merge.edits else {}
                details += [f"{name} {change}" for change in merge.changed]
        if written is None and self._record.owns_kind:
            # A name that nobody chose is not printed on the cards.
            unnamed = {} if named else {"name": ""}
            self._draft.change("kinds", kind, {**unnamed, "fields": edits}, self.home)
            self.changes.insert(0, ImportChange("added", "kind", kind))
        elif edits:
            self._draft.change("kinds", kind, {"fields": edits}, self.home)
            self.changes.insert(0, ImportChange("changed", "kind", kind, tuple(details)))
