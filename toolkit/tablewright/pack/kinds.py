"""Declares kinds and zones: the fields that things have."""

from collections.abc import Mapping

from tablewright.language.fields import FieldReader
from tablewright.language.rules import Kind, Rules
from tablewright.language.scope import CARD, NAME_HINT, PLAYER, SPACE, is_name
from tablewright.pack.inheritance import inherited, lineages
from tablewright.pack.schema.library import base_definitions
from tablewright.pack.tiles import with_tile_fields
from tablewright.program.maps import DIRECTIONS
from tablewright.program.types import (
    FLAG,
    NUMBER,
    OUTCOME,
    PARAGRAPH,
    POINT,
    TEXT,
    Choice,
    Field,
    ListOf,
    Steps,
    Thing,
    Type,
    Zone,
    ZoneRule,
)
from tablewright.source.findings import Location, Report
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import label_of

ROOT_KINDS = ("card", "player", "space")


def outline_kinds(
    written: Mapping[str, YamlMap], where: Location, report: Report
) -> dict[str, Kind]:
    """Each kind with its lineage, and with what it inherits written in, but no types yet."""
    nodes = {root: YamlMap(where) for root in ROOT_KINDS} | dict(written)
    kinds = {}
    for id_, lineage in lineages(nodes, "kind", report).items():
        if lineage[-1] not in ROOT_KINDS:
            lineage = (*lineage, "card")
        source = inherited(lineage, nodes).merged_with(YamlMap(nodes[id_].where))
        source["fields"] = YamlMap(source.where)
        for ancestor in reversed(lineage):
            source["fields"] = source["fields"].merged_with(
                nodes[ancestor].get("fields", YamlMap(where))
            )
        kinds[id_] = Kind(id_, nodes[id_].get("name", label_of(id_)), lineage, source)
        if kinds[id_].tile:
            source["fields"] = with_tile_fields(source, id_, report)
    return kinds


def declare_fields(rules: Rules, reader: FieldReader) -> None:
    # A pack's own `nudge` is older than the built-in one, and wins over it.
    card_keys = base_definitions()["card.card"]["properties"].keys() - {"nudge"}
    report = reader.context.report
    for kind in rules.kinds.values():
        for name, field in reader.read_all(kind.source, "fields", kind.id).items():
            if name in card_keys and "card" in kind.lineage:
                message = f"Every card has '{name}' already, so a kind cannot declare it."
                hint = "Remove it here, or give this field another name."
                report.error("schema", message, field.where, kind.id, hint=hint)
            else:
                field.printed = field.printed and "card" in kind.lineage
                kind.fields[name] = field


def declare_zones(written: Mapping[str, YamlMap], rules: Rules, reader: FieldReader) -> None:
    for id_, node in written.items():
        if not is_name(id_):
            message = f"'{id_}' cannot be used in expressions."
            reader.context.report.error("schema", message, node.where, id_, hint=NAME_HINT)
        holds = reader.things(node.get("holds", "card"), node.value_at("holds"), id_)
        if "for_each" in node:
            reader.things(node["for_each"], node.value_at("for_each"), id_)
        rules.zones[id_] = ZoneRule(
            id_,
            node.get("name", label_of(id_)),
            node.get("for_each"),
            holds if isinstance(holds, Thing) else CARD,
            node.get("seen_by", "everyone"),
            node.get("in_play", False),
            node.where,
        )


def declare_built_in_fields(rules: Rules, choices: Mapping[str, Choice]) -> None:
    everything: dict[str, Type] = {"name": TEXT, "space": SPACE, "zone": Zone(CARD)}
    everything |= {"point": POINT, "facing": NUMBER}
    placed: dict[str, Type] = {
        "column": NUMBER,
        "row": NUMBER,
        "tags": ListOf(choices["card.tags"]),
    }
    by_root: dict[str, dict[str, Type]] = {
        "player": {**everything, "seat": NUMBER, "scripted": FLAG},
        "space": {
            **placed,
            **dict.fromkeys(("cost", "height"), NUMBER),
            "name": TEXT,
            "terrain": choices["space.terrain"],
            "blocks": FLAG,
            "occupants": ListOf(CARD),
        },
        "card": {
            **everything,
            **placed,
            **dict.fromkeys(("difficulty", "number"), NUMBER),
            **dict.fromkeys(OUTCOME.options, Steps({})),
            **dict.fromkeys((*DIRECTIONS, "replaces"), CARD),
            "owner": PLAYER,
            "deck": choices["card.deck"],
            "journal": PARAGRAPH,
        },
    }
    for kind in rules.kinds.values():
        types = by_root[kind.lineage[-1]]
        zones = [zone for zone in rules.zones.values() if zone.for_each in kind.lineage]
        kind.built_in = {
            name: Field(f"@{name}", type_, kind.source.where, label_of(name), printed=False)
            for name, type_ in types.items()
        } | {
            zone.id: Field(f"@/{zone.id}", Zone(zone.holds), zone.where, zone.name, printed=False)
            for zone in zones
        }
