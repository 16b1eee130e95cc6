"""A whole pack as a program."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from tablewright.drawing.terrain_colours import colours_for
from tablewright.language.rules import Ability, Kind
from tablewright.lowering.cards import CardLowering
from tablewright.lowering.rules import lower_ability, lower_effect
from tablewright.lowering.steps import lower_steps
from tablewright.lowering.story import lower_paragraph, lower_scenario
from tablewright.pack.displays import displays_of
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.program import model, routines
from tablewright.program.deferred import Deferred
from tablewright.program.displays import TerrainLook
from tablewright.program.maps import Grid
from tablewright.program.ops import Footprint
from tablewright.program.tiles import TILE_LEGEND
from tablewright.program.types import thing


@lru_cache(maxsize=8)
def program_of(pack: Pack) -> model.Program:
    rules, box = pack.rules, CardLowering(pack)
    abilities: dict[str, routines.Ability] = {}

    def lowered(written: Iterable[Ability]) -> tuple[routines.Ability, ...]:
        """Kinds share those that they inherit."""
        for ability in (written := tuple(written)):
            if ability.key not in abilities:
                abilities[ability.key] = lower_ability(pack, ability)
        return tuple(abilities[ability.key] for ability in written)

    standing = lowered(rules.standing.values())
    kinds = {id_: _kind(pack, kind, lowered(kind.abilities)) for id_, kind in rules.kinds.items()}
    scenarios = {
        i: lower_scenario(pack, s, lowered(s.abilities)) for i, s in pack.scenarios.items()
    }
    cards = {i: box.lower(c, kinds[c.kind.id], lowered(c.abilities)) for i, c in pack.cards.items()}
    return model.Program(
        folder=pack.folder,
        title=pack.title,
        written_title=pack.written_title,
        kinds=kinds,
        zones=rules.zones,
        state=rules.state,
        watchers={
            f"{id_}.{number}": model.Watcher(id_, w.condition, w.read.target or "", w.read.written)
            for id_, variable in pack.state.items()
            for number, w in enumerate(variable.when, 1)
        },
        terms=rules.terms,
        effects={id_: lower_effect(pack, effect) for id_, effect in rules.effects.items()},
        abilities=abilities,
        standing=standing,
        cards=cards,
        decks={id_: model.Deck(d.name, d.cards, d.draw) for id_, d in pack.decks.items()},
        scripts=box.scripts,
        formulas=box.formulas,
        scenarios=scenarios,
        paragraphs={id_: lower_paragraph(pack, p) for id_, p in pack.paragraphs.items()},
        sections={id_: section.start for id_, section in pack.sections.items()},
        entrances=tuple(link.target for link in pack.entrances if link.target),
        terrain=pack.terrain,
        maps=pack.maps,
        measures={id_: measure.value for id_, measure in pack.measures.items()},
        tests=_tests(pack),
        renamed=Deferred(_renamed, pack),
        glossary=rules.glossary,
        grammar=Deferred(lambda: wording_of(pack).grammar),
        displays={pictured: Deferred(displays_of, pack, pictured) for pictured in (False, True)},
        legends=Deferred(_legends, pack),
    )


def _kind(pack: Pack, kind: Kind, abilities: tuple[routines.Ability, ...]) -> model.Kind:
    family = frozenset(member.id for member in pack.rules.family(thing(kind.id)))
    zones = tuple(id_ for id_, zone in pack.rules.zones.items() if zone.for_each in kind.lineage)
    effect = kind.resolved_by.id if kind.resolved_by else None
    fields, meeting = (kind.fields, kind.built_in), (effect, kind.outcome_by)
    return model.Kind(kind.id, kind.name, kind.lineage, family, *fields, zones, abilities, *meeting)


def _tests(pack: Pack) -> Footprint:
    lines = [line for test in pack.tests.values() for line in test.script]
    blocks = [block for test in pack.tests.values() for block in (test.given, test.start or ())]
    blocks += [line.steps for line in lines]
    reads = (
        expression
        for line in lines
        for expression in (*line.values, line.condition, line.seat, *line.amounts)
    )
    named = (expression for line in lines for expression in line.names.values())
    return Footprint((*reads, *named), blocks=tuple(lower_steps(pack, b) for b in blocks if b))


def _legends(pack: Pack) -> dict[str, dict[str, TerrainLook]]:
    legends = {i: _legend(pack, grid) for i, grid in pack.maps.items() if isinstance(grid, Grid)}
    if on_tiles := {edge for card in pack.cards.values() if card.tile for edge in card.tile.edges}:
        legends[TILE_LEGEND] = {
            one.id: {"name": one.name, "symbol": one.id[0], "color": colour}
            for one, colour in colours_for(pack.terrain.values()).items()
            if one.id in on_tiles
        }
    return legends


def _legend(pack: Pack, grid: Grid) -> dict[str, TerrainLook]:
    legend = pack.definitions["maps"][grid.id].get("legend", {})
    symbols = {terrain: symbol for symbol, terrain in legend.items()}
    # A draft's rows may use terrain that nothing defines yet.
    terrains = {**pack.terrain, **{one.id: one for one in grid.palette if one}}
    return {
        one.id: {"name": one.name, "symbol": symbols.get(one.id, one.id[0]), "color": colour}
        for one, colour in colours_for(terrains.values()).items()
    }


def _renamed(pack: Pack) -> model.Renamed:
    paragraphs = (
        (f"{section}.{id_}", paragraph)
        for section, node in pack.definitions["journal"].items()
        for id_, paragraph in node.get("paragraphs", {}).items()
    )
    cards = ((id_, card.source) for id_, card in pack.cards.items())
    state, scenarios = (pack.definitions[section].items() for section in ("state", "scenarios"))
    return model.Renamed(*map(_new_ids, (cards, state, paragraphs, scenarios)))


def _new_ids(definitions: Iterable[tuple[str, Mapping[str, Any] | None]]) -> dict[str, str]:
    """By old id. One that is in use again means what it does now."""
    nodes, found = dict(definitions), dict[str, str]()
    for id_, node in nodes.items():
        group, dot, _ = id_.rpartition(".")
        for old in (node or {}).get("renamed_from", ()):
            found.setdefault(old if "." in old else f"{group}{dot}{old}", id_)
    return {old: new for old, new in found.items() if old not in nodes}
