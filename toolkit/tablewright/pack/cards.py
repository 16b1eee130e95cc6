"""Cards, encounters and places: gathered, validated by their kinds, and given typed values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from tablewright.language.abilities import read_abilities
from tablewright.language.rules import Kind, Script
from tablewright.language.scope import Context, Scope
from tablewright.pack.card_values import ValueReader, with_defaults, with_typed_digits
from tablewright.pack.census import too_many_cards
from tablewright.pack.definitions import Definitions, as_definition
from tablewright.pack.inheritance import inherited, lineages
from tablewright.pack.memo import Forgetful
from tablewright.pack.model import Card
from tablewright.pack.schema.kinds import card_schema
from tablewright.pack.schema.validation import Validator
from tablewright.pack.tiles import TILE_LAYOUTS, read_tile
from tablewright.program.types import NUMBER, OUTCOME, Steps, thing
from tablewright.source import limits
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import join_words, label_of

Role = Literal["card", "encounter", "place"]
_BUILT_IN_VALUES = {
    "card": (),
    "encounter": ("difficulty", *OUTCOME.options),
    "place": ("journal",),
}


@dataclass(slots=True)
class WrittenCard:
    role: Role
    #: None where the card names a kind, or is like a card, that does not exist.
    kind: Kind | None
    node: YamlMap
    #: The card before its text was read as numbers and flags.
    typed: Mapping[str, Any] = field(default_factory=dict)


def gather_cards(
    definitions: Definitions, kinds: Mapping[str, Kind], report: Report
) -> dict[str, WrittenCard]:
    """Every card as written, with `like` applied."""
    written, roles = _as_written(definitions, report)
    if len(written) > limits.CARDS:
        raise too_many_cards(list(written.values())[limits.CARDS].where)

    def find(id_: str, like: str) -> str:
        on_same_map = f"{id_.partition('.')[0]}.{like}"
        return on_same_map if roles[id_] == "place" and on_same_map in written else like

    drafts = {}
    for id_, lineage in lineages(written, "card", report, find).items():
        node = inherited(lineage, written)
        name = node.get("kind") or "card"
        kind = kinds.get(name) if isinstance(name, str) else None
        if kind is None:
            known = [kind.id for kind in kinds.values() if kind.lineage[1:]]
            report.unknown("kind", str(name), known, node.value_at("kind"), id_)
        is_orphan = isinstance(written[lineage[-1]].get("like"), str)
        drafts[id_] = WrittenCard(roles[id_], None if is_orphan else kind, node)
    return drafts


def _as_written(
    definitions: Definitions, report: Report
) -> tuple[dict[str, YamlMap], dict[str, Role]]:
    written = dict(definitions.written["cards"])
    roles: dict[str, Role] = dict.fromkeys(written, "card")
    for id_, node in definitions.written["encounters"].items():
        if id_ in written:
            message = f"'{id_}' is the id of a card too, and encounters are cards."
            report.error("duplicate-id", message, node.where, id_, hint="Give one another id.")
        else:
            written[id_], roles[id_] = node, "encounter"
    for map_id, map_node in definitions.valid("maps").items():
        places = map_node.get("places", {})
        for id_, value in places.items():
            if (place := as_definition(id_, value, places.key_at(id_), report)) is not None:
                written[f"{map_id}.{id_}"], roles[f"{map_id}.{id_}"] = place, "place"
    return written, roles


def validate_cards(
    drafts: Mapping[str, WrittenCard], plain: Kind, report: Report, memo: Forgetful
) -> None:
    validator, copies, faulty = Validator(), 0, set[Location]()
    schemas: dict[str, str] = {}
    for id_, draft in drafts.items():
        kind = draft.kind or plain
        name = f"{draft.role}-of-{draft.kind.id if draft.kind else ''}"
        if name not in validator.definitions:
            unknown_fields = {} if draft.kind else {"additionalProperties": True}
            validator.definitions[name] = card_schema(draft.role, kind) | unknown_fields
            schemas[name] = repr(validator.definitions[name])
        written = with_defaults(draft.node, kind.fields)
        # The cards of a table all stand at its id, and the first with a fault speaks for the rest.
        told, count = Report() if draft.node.where in faulty else report, report.count
        validate = partial(validator.validate, name, written, id_, told, keep=True)
        valid = memo.result(("valid", id_), (schemas[name], written), validate, told)
        if report.count > count:
            faulty.add(draft.node.where)
        assert valid is not None
        draft.node, draft.typed = valid, written
        copies += valid.get("count", 1)
        if copies > limits.COPIES:
            message = f"This pack is past the limit of {limits.COPIES:,} printed copies."
            raise limits.LimitError(message, valid.value_at("count"), "Lower the counts.")


def build_card(id_: str, draft: WrittenCard, context: Context) -> Card:
    kind, node = draft.kind or context.rules.kinds["card"], draft.node
    scope = Scope.of(context, id_, thing(kind.id))
    reader = ValueReader(scope)
    values = reader.read_fields(node, kind.fields, f"cards.{id_}")
    for name, value in values.items():
        if (type_ := kind.fields[name].type) is not NUMBER:
            values[name] = with_typed_digits(value, draft.typed.get(name), type_)
    for name in _BUILT_IN_VALUES[draft.role]:
        if name in node and name not in kind.fields:
            built_in = kind.built_in[name]
            values[built_in.id] = reader.read(node, name, built_in.type, f"cards.{id_}.{name}")
    for key in ("text", "flavor"):
        reader.check_citations(node, key)
    guards = (kind.active_if,) if kind.active_if else ()
    card = Card(
        id=id_,
        role=draft.role,
        kind=kind,
        name=node["name"] if "name" in node else label_of(id_.rpartition(".")[2]),
        count=node.get("count", 1),
        text=node.get("text", ""),
        flavor=node.get("flavor", ""),
        art=node.get("art") or None,
        tags=tuple(node.get("tags", ())),
        layout=node.get("layout", kind.source.get("layout", TILE_LAYOUTS.get(kind.tile or ""))),
        back=node.get("back", kind.source.get("back")),
        fields=values,
        abilities=read_abilities(node, f"cards.{id_}", scope, guards)
        if "abilities" in node
        else (),
        source=node,
        tile=read_tile(id_, kind, node, values, context.report) if draft.role == "card" else None,
    )
    if card.text and context.rules.effects and not node.get("manual"):
        _warn_of_idle_text(card, context.report)
    return card


def warn_of_shared_values(cards: Iterable[Card], report: Report) -> None:
    """In a `unique` field. Kinds that have it from one declaration share its values."""
    holders: dict[tuple[Location, Any], Card] = {}
    for card in cards:
        for name, declared in card.kind.fields.items():
            value = card.fields.get(name)
            if not (declared.source.get("unique") and card.count and isinstance(value, int | str)):
                continue
            first = holders.setdefault((declared.where, value), card)
            if first is not card:
                message = f"'{card.id}' has the same {name} as '{first.id}': {value}."
                is_written = card.source.value_at(name) != first.source.value_at(name)
                where = card.source.value_at(name) if is_written else card.source.where
                hint = f"Give it a {name} that no other {card.kind.name.lower()} has."
                report.warning("duplicate-value", message, where, card.id, first.id, hint=hint)


def _warn_of_idle_text(card: Card, report: Report) -> None:
    if not ("abilities" in card.source or any(isinstance(v, Script) for v in card.fields.values())):
        steps = (i for i, field in card.kind.fields.items() if isinstance(field.type, Steps))
        homes = join_words((f"`{key}`" for key in (*steps, "abilities")), "or")
        report.warning(
            "text-without-ability",
            f"'{card.id}' has rules text, but nothing behind it for the game to play.",
            card.source.key_at("text"),
            card.id,
            hint=f"Write its steps under {homes}. If it is no rule, move it to `flavor`. "
            "If players carry it out themselves, add `manual: true`.",
        )
