"""How a system arranges its table. Whatever is faulty is reported, and falls back to a default."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from tablewright.language.rules import Kind, Term, ZoneRule
from tablewright.language.templates import Template, TemplateError, compile_template
from tablewright.language.types import Field, Formula, RangeTable, Steps, Thing
from tablewright.pack.model import Pack
from tablewright.source.findings import Finding, Report
from tablewright.source.nodes import YamlMap

_TABLE = "table"
_TEMPLATES = ("line", "face", "mark")

Shown = Field | Term | ZoneRule


@dataclass(frozen=True, slots=True)
class Display:
    shows: tuple[Shown, ...]
    #: By zone: count, names, lines, text or spread.
    styles: Mapping[str, str]
    #: Those of `line`, `face` and `mark` that are written.
    templates: Mapping[str, Template]


@dataclass(frozen=True, slots=True)
class Displays:
    table: Display
    kinds: Mapping[str, Display]
    #: The areas to name under a map, or None for all.
    areas: tuple[str, ...] | None
    findings: tuple[Finding, ...]


def check_displays(pack: Pack) -> tuple[Finding, ...]:
    # What a fault left out of the pack would be called unknown here.
    return displays_of(pack).findings if pack.definitions["displays"] and not pack.blockers else ()


@lru_cache(maxsize=8)
def displays_of(pack: Pack) -> Displays:
    report, written, kinds = Report(), pack.definitions["displays"], pack.rules.kinds
    for id_, node in written.items():
        if id_ != _TABLE and id_ not in kinds:
            report.unknown("kind", id_, (_TABLE, *kinds), node.where, id_)
        _refuse_misplaced_keys(id_, node, report)
    table = _display(pack, None, report)
    by_kind = {id_: _display(pack, kind, report) for id_, kind in kinds.items()}
    areas = _areas(pack, written.get(_TABLE), report)
    return Displays(table, by_kind, areas, report.findings)


def _refuse_misplaced_keys(id_: str, node: YamlMap, report: Report) -> None:
    for key in _TEMPLATES if id_ == _TABLE else ("areas",):
        if key in node:
            hint = f"Move it under {'a kind' if id_ == _TABLE else '`table`'}."
            message = f"'{key}' does not go with '{id_}'."
            report.error("schema", message, node.key_at(key), id_, hint=hint)


def _display(pack: Pack, kind: Kind | None, report: Report) -> Display:
    """A kind takes each key from the nearest kind that it is like and that has it."""
    written = pack.definitions["displays"]
    lineage = kind.lineage if kind else (_TABLE,)
    homes = {key: id_ for id_ in reversed(lineage) for key in written.get(id_, ())}
    owners = kind.lineage if kind else (None,)
    zones = {id_: zone for id_, zone in pack.rules.zones.items() if zone.for_each in owners}
    fields = {
        name: field
        for name, field in (kind.fields if kind else pack.rules.state).items()
        if not isinstance(field.type, Steps | Formula | RangeTable)
    }
    # A fault is told once, for the kind that it is written on.
    reports = {key: report if id_ == lineage[0] else Report() for key, id_ in homes.items()}
    shows: list[Shown] = [*fields.values(), *zones.values()]
    if "shows" in homes:
        terms = {id_: term for id_, term in pack.rules.terms.items() if _is_about(term, kind)}
        known: dict[str, Shown] = {**terms, **(kind.built_in if kind else {}), **fields, **zones}
        shows = []
        for name, where in written[homes["shows"]]["shows"].located():
            if name in known:
                shows.append(known[name])
            else:
                what = "field, term or zone" if kind else "state, term or shared zone"
                reports["shows"].unknown(what, name, known, where, lineage[0])
    styles = written[homes["zones"]]["zones"] if "zones" in homes else {}
    for name in [name for name in styles if name not in zones]:
        reports["zones"].unknown("zone", name, zones, styles.key_at(name), lineage[0])
    templates = {
        key: template
        for key in _TEMPLATES
        if kind and key in homes
        if (template := _template(written[homes[key]], key, kind, reports[key]))
    }
    styles = {id_: styles.get(id_) or _usual_style(zone) for id_, zone in zones.items()}
    return Display(tuple(shows), styles, templates)


def _is_about(term: Term, kind: Kind | None) -> bool:
    """Whether it can be worked out from one thing of this kind, or from nothing."""
    if term.picks or len(term.takes) > 1:
        return False
    return all(
        kind and not taken.about and isinstance(taken.type, Thing)
        and taken.type.kinds.intersection(kind.lineage)
        for taken in term.takes.values()
    )


def _usual_style(zone: ZoneRule) -> str:
    return "text" if zone.seen_by == "owner" else "lines" if zone.in_play else "names"


def _template(node: YamlMap, key: str, kind: Kind, report: Report) -> Template | None:
    try:
        return compile_template(node[key], {*kind.fields, *kind.built_in})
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
