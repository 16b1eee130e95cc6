"""Every stage's findings for one pack."""

from tablewright.checks.replacements import with_replacements_blamed
from tablewright.checks.translations import check_translations
from tablewright.graphs.checks import check_graphs
from tablewright.pack.displays import check_displays
from tablewright.pack.faces import check_wording
from tablewright.pack.model import Pack
from tablewright.press.checks import check_fit, check_journal, check_layouts
from tablewright.source.findings import Finding, Report
from tablewright.source.work import Progress


def gather_findings(
    pack: Pack, quick: bool, progress: Progress | None, budget: int | None = None, *, proves: bool
) -> tuple[Finding, ...]:
    report = Report()
    report.add(*_play_findings(pack, proves, budget), *check_layouts(pack), *check_displays(pack))
    if not pack.blockers:
        report.add(*check_wording(pack))
    if not quick and not pack.blockers:
        report.add(*check_fit(pack, progress), *check_journal(pack))
    if not pack.blockers:
        report.add(*check_translations(pack, report.findings, quick, progress))
    return report.findings


def _play_findings(pack: Pack, proves: bool, budget: int | None) -> list[Finding]:
    """What loading found, what the links show and, if it `proves`, what the proof does."""

    def find(version: Pack) -> list[Finding]:
        found = [*version.findings, *check_graphs(version), *_deck_findings(version)]
        return [*found, *story_findings(version, budget)] if proves else found

    return with_replacements_blamed(pack, find)


def _deck_findings(pack: Pack) -> list[Finding]:
    # With no scenario it is a bare system, whose decks are for other packs to fill.
    if pack.blockers or not pack.scenarios or not (pack.decks or pack.rules.zones):
        return []
    # Imported here so that a pack of cards alone is never lowered.
    from tablewright.checks.empty_decks import check_empty_decks

    return list(check_empty_decks(pack))


def story_findings(pack: Pack, budget: int | None) -> list[Finding]:
    if not pack.paragraphs or pack.blockers:
        return []
    # Imported here so that a pack with no journal never waits for the prover.
    from tablewright.prover.findings import check_story

    return check_story(pack, budget)
