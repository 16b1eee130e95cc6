"""Reads `displays`. Whatever is faulty is reported, and falls back to a default."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tablewright.language.rules import Kind
from tablewright.pack.model import Pack
from tablewright.program.displays import MAPS, Display, Displays, Shown
from tablewright.program.tree import Term
from tablewright.program.types import Field, Formula, RangeTable, Steps, Thing, ZoneRule
from tablewright.source.findings import Finding, Location, Report
from tablewright.source.nodes import YamlList, YamlMap
from tablewright.text.templates import Template, TemplateError, compile_template

_TABLE = "table"
_WHILE = "hides_while"
_STUDIO = "studio"
_TEMPLATES = ("line", "face", "more", "mark", "sideways", "badge", "spot")


def check_displays(pack: Pack) -> tuple[Finding, ...]:
    # What a fault left out of the pack would be called unknown here.
    if not pack.definitions["displays"] or pack.blockers:
        return ()
    return tuple(dict.fromkeys((*displays_of(pack).findings, *displays_of(pack, True).findings)))


@lru_cache(maxsize=8)
def displays_of(pack: Pack, pictured: bool = False) -> Displays:
    """Where cards are `pictured`, the keys under `studio` stand in for those beside it."""
    report, written, kinds = Report(), pack.definitions["displays"], pack.rules.kinds
    for id_, node in written.items():
        if id_ != _TABLE and id_ not in kinds:
            report.unknown("kind", id_, (_TABLE, *kinds), node.where, id_)
        for layer in _layers(node, pictured):
            _refuse_misplaced_keys(id_, layer, report)
    table = _display(pack, None, pictured, report)
    by_kind = {id_: _display(pack, kind, pictured, report) for id_, kind in kinds.items()}
    areas = _areas(pack, written.get(_TABLE), report)
    return Displays(table, by_kind, areas, report.findings)


def _layers(node: YamlMap, pictured: bool) -> list[YamlMap]:
    return [node, node[_STUDIO]] if pictured and _STUDIO in node else [node]


def _refuse_misplaced_keys(id_: str, node: YamlMap, report: Report) -> None:
    for key in (*_TEMPLATES, "picture") if id_ == _TABLE else ("areas",):
        if key in node:
            hint = f"Move it under {'a kind' if id_ == _TABLE else '`table`'}."
            message = f"'{key}' does not go with '{id_}'."
            report.error("schema", message, node.key_at(key), id_, hint=hint)


def _display(pack: Pack, kind: Kind | None, pictured: bool, report: Report) -> Display:
    """A kind takes each key from the nearest kind that it is like and that has it."""
    written = pack.definitions["displays"]
    lineage = kind.lineage if kind else (_TABLE,)
    layers = [
        (id_, layer)
        for id_ in reversed(lineage)
        if id_ in written
        for layer in _layers(written[id_], pictured)
    ]
    homes = {key: layer for _, layer in layers for key in layer}
    owners = kind.lineage if kind else (None,)
    zones = {id_: zone for id_, zone in pack.rules.zones.items() if zone.for_each in owners}
    fields = {
        name: field
        for name, field in (kind.fields if kind else pack.rules.state).items()
        if not isinstance(field.type, Steps | Formula | RangeTable)
    }
    # A fault is told once, for the kind that it is written on.
    reports = {k: report if id_ == lineage[0] else Report() for id_, layer in layers for k in layer}
    terms = {id_: term for id_, term in pack.rules.terms.items() if _is_about(term, kind)}
    own = {**kind.built_in, **kind.fields} if kind else {}
    outside: dict[str, Field | Term] = {**terms, **pack.rules.state}
    outside = {name: value for name, value in outside.items() if name not in own}
    values: dict[str, Field | Term] = {**outside, **(kind.built_in if kind else {}), **fields}
    known: dict[str, Shown] = {**values, **zones}

    def named(key: str, names: YamlList, *also: str) -> list[str]:
        for name, where in names.located():
            if name not in known and name not in also:
                what = "field, term or zone" if kind else "state, term or shared zone"
                reports[key].unknown(what, name, (*also, *known), where, lineage[0])
        return [name for name in names if name in known or name in also]

    on_faces = pictured and kind and kind.id != "player"
    shows: list[Shown] = [f for f in fields.values() if not (on_faces and f.printed)]
    shows += zones.values()
    if "shows" in homes:
        node = homes["shows"]
        listed = named("shows", node["shows"])
        later = [] if kind else _later_state(pack, fields, node.key_at("shows"))
        shows = [known[name] for name in dict.fromkeys((*listed, *later))]
    if "hides" in homes:
        hides = named("hides", homes["hides"]["hides"])
        shows = [shown for shown in shows if shown.id.removeprefix("@") not in hides]
    hidden = []
    tests: Any = homes[_WHILE][_WHILE] if _WHILE in homes else {}
    for name, names in tests.items():
        if name in values:
            hidden.append((values[name], tuple(named(_WHILE, names, *(() if kind else (MAPS,))))))
        else:
            reports[_WHILE].unknown("state or term", name, values, tests.key_at(name), lineage[0])
    styles: Any = homes["zones"]["zones"] if "zones" in homes else {}
    for name in [name for name in styles if name not in zones]:
        reports["zones"].unknown("zone", name, zones, styles.key_at(name), lineage[0])
    templates = {
        key: template
        for key in _TEMPLATES
        if kind and key in homes
        if (template := _template(homes[key], key, kind, {*own, *outside}, reports[key]))
    }
    styles = {id_: styles.get(id_) or _usual_style(pack, zone) for id_, zone in zones.items()}
    has_picture = homes["picture"]["picture"] if "picture" in homes else True
    return Display(tuple(shows), styles, templates, outside, tuple(hidden), has_picture)


def _later_state(pack: Pack, state: Mapping[str, Field], listed_at: Location) -> list[str]:
    """A system's list cannot name the state of the packs that extend it, so theirs is added."""

    def depth(where: Location) -> int:
        homes = [folder for folder in pack.folders if where.path.is_relative_to(folder)]
        return pack.folders.index(max(homes, key=lambda folder: len(folder.parts)))

    written = pack.definitions["state"]
    return [id_ for id_ in state if depth(written[id_].where) < depth(listed_at)]


def _is_about(term: Term, kind: Kind | None) -> bool:
    """Whether it can be worked out from one thing of this kind, or from nothing."""
    if term.picks or len(term.takes) > 1:
        return False
    return all(
        kind
        and not taken.about
        and isinstance(taken.type, Thing)
        and taken.type.kinds.intersection(kind.lineage)
        for taken in term.takes.values()
    )


def _usual_style(pack: Pack, zone: ZoneRule) -> str:
    if (written := pack.definitions["zones"].get(zone.id)) and "style" in written:
        return str(written["style"])
    return "text" if zone.seen_by in ("owner", "team") else "lines" if zone.in_play else "names"


def _template(
    node: YamlMap, key: str, kind: Kind, names: set[str], report: Report
) -> Template | None:
    try:
        return compile_template(node[key], names)
    except TemplateError as error:
        report.error("bad-expression", error.message, node.value_at(key), kind.id, hint=error.hint)
        return None


def _areas(pack: Pack, table: YamlMap | None, report: Report) -> tuple[str, ...] | None:
    if table is None or "areas" not in table:
        return None
    known = dict.fromkeys(name.partition(".")[2] for name in pack.rules.named["area"])
    for name, where in table["areas"].located():
        # A system names areas that only the maps of its packs have.
        if known and name not in known and where.path.is_relative_to(pack.folder):
            report.unknown("area", name, known, where, _TABLE)
    return tuple(table["areas"])
