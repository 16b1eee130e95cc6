"""Every finding that a pack's links show, with no regard to what its conditions allow."""

from collections.abc import Iterator
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.source.findings import Finding


def check_graphs(pack: Pack) -> list[Finding]:
    # A file that could not be read may hold the very link, start or test that seems missing.
    whole = not any(finding.code == "yaml" for finding in pack.blockers)
    findings = list(_unused_state(pack)) if whole else []
    # Imported here so that a pack of cards alone never waits for networkx.
    if pack.paragraphs:
        from tablewright.graphs import journal_checks

        findings += journal_checks.missing_exits(pack)
        findings += journal_checks.recursive_visits(pack)
        if whole:
            findings += journal_checks.unreachable_paragraphs(pack)
    if pack.maps:
        from tablewright.graphs import map_links, map_reach

        findings += map_links.check_links(pack.maps)
        if whole:
            findings += map_reach.check_reach(pack.maps)
    return findings


def _unused_state(pack: Pack) -> Iterator[Finding]:
    for id_, variable in pack.state.items():
        where = variable.field.where
        if variable.changed and variable.tested:
            continue
        if "unused-state" in variable.allow or is_inherited(where.path, pack):
            continue
        if variable.changed:
            message = f"'{id_}' is changed, but nothing ever tests it."
            hint = "Use it in an `if` or a `cost`, or remove it."
        elif variable.tested:
            message = f"'{id_}' is tested, but nothing ever changes it."
            hint = "Change it with a step such as `set`, `gain` or `mark`, or remove it."
        else:
            message = f"Nothing changes or tests '{id_}'."
            hint = "Use it, or remove it."
        yield Finding("unused-state", "warning", message, where, (id_,), hint)


def is_inherited(path: Path, pack: Pack) -> bool:
    """Packs may lie inside one another, so a file belongs to the innermost."""
    holders = [folder for folder in pack.folders if path.is_relative_to(folder)]
    return max(holders, key=lambda folder: len(folder.parts), default=pack.folder) != pack.folder
