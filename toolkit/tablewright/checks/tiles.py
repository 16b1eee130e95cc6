"""Edges that no other tile can lie against, and rules that would change a tile's face."""

from collections import defaultdict

from tablewright.lowering import program_of
from tablewright.pack.model import Card, Pack
from tablewright.program.analysis import kinds_written, survey_of
from tablewright.source.findings import Finding, Report


def check_tiles(pack: Pack) -> tuple[Finding, ...]:
    report, program = Report(), program_of(pack)
    having: dict[tuple[str, str], list[Card]] = defaultdict(list)
    for card in pack.cards.values():
        for terrain in dict.fromkeys(card.tile.edges) if card.tile else ():
            having[card.kind.tile or "", terrain].append(card)
    for (_, terrain), (card, *others) in having.items():
        may_be_copied = not survey_of(program).transient.isdisjoint(card.kind.lineage)
        is_meant = "unmatched-edge" in pack.terrain[terrain].allow
        if not (others or is_meant) and program.cards[card.id].copies == 1 and not may_be_copied:
            report.warning(
                "unmatched-edge",
                f"No other tile has an edge of {terrain}, so none can lie against this one's.",
                card.source.value_at("edges"),
                card.id,
                terrain,
                hint=f"Give another tile an edge of {terrain}, or raise this one's `count`.",
            )
    written = kinds_written(program)
    for kind in (kind for kind in pack.rules.kinds.values() if kind.tile):
        for key in (key for key in ("edges", "joins", "ends") if kind.id in written.get(key, ())):
            message = f"A rule changes a tile's '{key}', but its face is fixed."
            hint = "Lay another tile in its place."
            report.error("bad-tile", message, kind.fields[key].where, kind.id, hint=hint)
    return report.findings
