"""Every stage's findings for one pack."""

from tablewright.checks.replacements import with_replacements_blamed
from tablewright.checks.translations import check_translations
from tablewright.checks.untranslated import check_untranslated
from tablewright.graphs.checks import check_graphs
from tablewright.pack.displays import check_displays
from tablewright.pack.faces import check_wording
from tablewright.pack.model import Pack
from tablewright.press.checks import check_box, check_fit, check_journal, check_layouts
from tablewright.source.findings import Finding, Report
from tablewright.source.work import Progress


def gather_findings(
    pack: Pack, quick: bool, progress: Progress | None, budget: int | None = None, *, proves: bool
) -> tuple[Finding, ...]:
    report = Report()
    report.add(*_play_findings(pack, proves, budget), *check_layouts(pack), *check_displays(pack))
    if not pack.blockers:
        report.add(*check_untranslated(pack))
        report.add(*check_wording(pack), *check_box(pack, quick))
    if not quick and not pack.blockers:
        report.add(*check_fit(pack, progress), *check_journal(pack))
    if not pack.blockers:
        report.add(*check_translations(pack, report.findings, quick, progress))
    return report.findings


def _play_findings(pack: Pack, proves: bool, budget: int | None) -> list[Finding]:
    """What loading found, what the links show and, if it `proves`, what the proof does."""

    def find(version: Pack) -> list[Finding]:
        found = [*version.findings, *check_graphs(version), *_idle_findings(version)]
        found += [*_opening_findings(version), *_tile_findings(version)]
        if not proves:
            return found
        played = _story_findings(version, budget, found)
        # A fault in setting up is told once, where it is written.
        faults = tuple(one.message for one in played if one.code == "rule-fault")
        return [f for f in found if f.code != "no-game" or not f.message.endswith(faults)] + played

    return with_replacements_blamed(pack, find)


def _idle_findings(pack: Pack) -> list[Finding]:
    # With no scenario it is a bare system, whose decks and effects are for other packs to use.
    if pack.blockers or not pack.scenarios or not (pack.decks or pack.rules.zones):
        return []
    # Imported here so that a pack of cards alone is never lowered.
    from tablewright.checks.empty_decks import check_empty_decks
    from tablewright.checks.idle_triggers import check_idle_triggers

    return [*check_empty_decks(pack), *check_idle_triggers(pack)]


def _opening_findings(pack: Pack) -> list[Finding]:
    if pack.blockers or not (pack.scenarios and (pack.maps or pack.set_up_slips)):
        return []
    # Imported here so that a pack with no game on a map never waits for the engine.
    from tablewright.checks.openings import check_openings

    return list(check_openings(pack))


def _tile_findings(pack: Pack) -> list[Finding]:
    if pack.blockers or not any(card.tile for card in pack.cards.values()):
        return []
    # Imported here so that a pack with no tiles is not lowered for it.
    from tablewright.checks.tiles import check_tiles

    return list(check_tiles(pack))


def _story_findings(pack: Pack, budget: int | None, known: list[Finding]) -> list[Finding]:
    if not may_have_a_story(pack):
        return []
    # Imported here so that a pack with no story never waits for the prover.
    from tablewright.checks.story import story_findings

    return story_findings(pack, budget, known)


def may_have_a_story(pack: Pack) -> bool:
    """It has a journal, or is played on a map by one player or more."""
    is_solo = any(scenario.players.low == 1 for scenario in pack.scenarios.values())
    return not pack.blockers and bool(pack.paragraphs or (pack.maps and is_solo))
