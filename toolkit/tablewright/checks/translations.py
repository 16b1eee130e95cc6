"""A pack's findings in each language that it has a catalogue for."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from tablewright.pack.displays import check_displays
from tablewright.pack.faces import check_wording
from tablewright.pack.model import Pack
from tablewright.pack.translation import languages
from tablewright.press.checks import check_box, check_fit, check_journal, check_layouts
from tablewright.source.findings import Finding, InputError, Location
from tablewright.source.work import Progress

_OF_FIT = ("text-overflow", "missing-glyph")


def check_translations(
    pack: Pack, known: Collection[Finding], quick: bool, progress: Progress | None
) -> Iterator[Finding]:
    """`known` are those of the pack as written, which are not told again for each language."""
    if languages.is_spreadsheet(pack):
        return
    catalogues = languages.catalogues_in(pack.folder)
    for path in languages.po_files(pack.folder):
        if path not in catalogues.values():
            message = "This file is not used, since it is not named after a language of its own."
            hint = "Keep one file for each language, called as in fr.po or pt_BR.po."
            yield Finding("catalogue", "warning", message, Location(path), (), hint)
    told = {(finding.code, finding.where, finding.subjects) for finding in known}
    for lang in sorted(catalogues):
        for finding in _in_language(pack, lang, quick, progress):
            is_known = (finding.code, finding.where, finding.subjects) in told
            if finding.code in _OF_FIT and not is_known:
                yield replace(finding, message=f"In {lang}: {finding.message}")
            elif not is_known:
                yield finding


def _in_language(
    pack: Pack, lang: str, quick: bool, progress: Progress | None
) -> Iterator[Finding]:
    from tablewright.pack.translation.applying import translated

    try:
        twin = translated(pack, lang)
    except InputError as error:
        yield from error.findings
        return
    yield from twin.findings
    if not twin.blockers:
        yield from (*check_layouts(twin), *check_displays(twin), *check_wording(twin))
        yield from check_box(twin, quick)
    if not quick and not twin.blockers:
        yield from (*check_fit(twin, progress), *check_journal(twin))
