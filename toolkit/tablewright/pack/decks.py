"""Decks: cards gathered by list, by query or by an encounter's `deck`, and held to their limits."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablewright.language.expressions import read_optional
from tablewright.language.ranges import parse_range
from tablewright.language.scope import CARD, Context, Scope
from tablewright.pack.cards import WrittenCard
from tablewright.pack.model import Deck
from tablewright.pack.schema.validation import base_validator
from tablewright.source.findings import Report
from tablewright.source.nodes import YamlMap
from tablewright.source.scalars import read_flag
from tablewright.source.spelling import closest, counted, label_of


def with_encounter_decks(
    declared: Mapping[str, YamlMap], drafts: Mapping[str, WrittenCard], report: Report
) -> dict[str, YamlMap]:
    """An encounter's `deck` need not be declared, unless it looks like a slip for one that is."""
    decks = dict(declared)
    for id_, draft in drafts.items():
        name = draft.node.get("deck") if draft.role == "encounter" else None
        if isinstance(name, str) and name not in decks:
            if closest(name, declared):
                report.unknown("deck", name, declared, draft.node.value_at("deck"), id_)
            else:
                decks[name] = YamlMap(draft.node.value_at("deck"))
    return decks


def members_of(
    id_: str,
    deck: YamlMap,
    additions: Iterable[YamlMap],
    drafts: Mapping[str, WrittenCard],
    report: Report,
) -> dict[str, int]:
    """Copies by card id. Unless the deck gives a number, a card brings all of its copies."""
    members = {
        card: _copies(draft)
        for card, draft in drafts.items()
        if (draft.role == "encounter" and draft.node.get("deck") == id_)
        or ("where" in deck and _matches(draft, deck["where"]))
    }
    for key in deck.get("where", ()):
        known = {"kind", "tags"}.union(*(draft.node for draft in drafts.values()))
        if key not in known:
            report.unknown("field", key, sorted(known), deck["where"].key_at(key), id_)
    members |= _listed(id_, deck, drafts, report)
    for written in additions:
        added = base_validator().validate("decks", written, id_, report) or YamlMap(written.where)
        for card, copies in _listed(id_, added, drafts, report).items():
            held = members.get(card, 0)
            members[card] = held + copies if isinstance(added["cards"], dict) else max(held, copies)
    return {card: copies for card, copies in members.items() if copies}


def _listed(
    id_: str, deck: YamlMap, drafts: Mapping[str, WrittenCard], report: Report
) -> dict[str, int]:
    members, listed = {}, deck.get("cards", [])
    for index, card in enumerate(listed):
        if card not in drafts:
            where = listed.key_at(card) if isinstance(listed, YamlMap) else listed.value_at(index)
            report.unknown("card", card, drafts, where, id_)
        else:
            members[card] = listed[card] if isinstance(listed, YamlMap) else _copies(drafts[card])
    return members


def _copies(draft: WrittenCard) -> int:
    count = str(draft.node.get("count", 1))
    return int(count) if count.isascii() and count.isdigit() and len(count) < 10 else 1


def _matches(draft: WrittenCard, query: YamlMap) -> bool:
    for key, wanted in query.items():
        held = draft.kind.lineage if key == "kind" and draft.kind else draft.node.get(key, False)
        if not any(_same(a, b) for a in _as_list(held) for b in _as_list(wanted)):
            return False
    return True


def _same(held: Any, wanted: str) -> bool:
    return held is read_flag(wanted) if isinstance(held, bool) else str(held) == wanted


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def build_deck(id_: str, node: YamlMap, members: dict[str, int], context: Context) -> Deck:
    report, total = context.report, sum(members.values())
    if "size" in node:
        size, where = parse_range(node["size"]), node.value_at("size")
        if size is None:
            hint = "Write a number such as 30, a span such as 30-40, or 15+."
            report.error("schema", f"'{node['size']}' is no size.", where, id_, hint=hint)
        elif not size.holds(total):
            message = f"'{id_}' holds {counted(total, 'card')}, and its size is {size}."
            short = size.low - total
            hint = f"Add {short}." if short > 0 else f"Take out {total - size.high}."
            report.error("deck-limit", message, where, id_, hint=hint)
    for card, copies in members.items():
        if copies > node.get("copies", copies):
            message = f"'{id_}' holds {copies} of '{card}', and allows {node['copies']} of a card."
            hint = f"Take out {copies - node['copies']}."
            report.error("deck-limit", message, node.value_at("copies"), id_, card, hint=hint)
    draw = read_optional(node, "draw", Scope.of(context, id_), CARD)
    name, allow = node.get("name", label_of(id_)), node.get("allow", {})
    return Deck(id_, name, members, draw, allow, node.where)
