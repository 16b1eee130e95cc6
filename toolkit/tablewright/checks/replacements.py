"""Puts one finding in place of all that come of replacing a list that was to be added to."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.pack.replacements import CODE, Replacement
from tablewright.source.findings import Finding, Severity
from tablewright.source.spelling import counted, join_words

_NOUNS = {"choices": "choice", "branch": "link", "do": "step", "cards": "card"}


def with_replacements_blamed(
    pack: Pack, find: Callable[[Pack], Iterable[Finding]]
) -> list[Finding]:
    """What `find` gives. A replacement is blamed only for faults that go when it adds instead."""
    findings = list(find(pack))
    caused = _caused(pack, findings, find) if pack.replacements else []
    faults = list(filter(_is_fault, caused))
    blamed = [one for one in pack.replacements if one.is_glaring or faults]
    if not blamed:
        return findings
    return [*(f for f in findings if f not in caused), *_blame(blamed, faults)]


def _is_fault(finding: Finding) -> bool:
    return finding.severity != "note" and finding.code != "undecided"


def _caused(
    pack: Pack, findings: list[Finding], find: Callable[[Pack], Iterable[Finding]]
) -> list[Finding]:
    if not any(map(_is_fault, findings)):
        return []
    twin = load_pack(pack.folder, adds_instead=True)
    if len(twin.blockers) > len(pack.blockers):
        return []
    # By subject, since adding moves a choice, and its number is in the message.
    staying = {(finding.code, finding.subjects[:1]) for finding in find(twin)}
    return [
        finding
        for finding in findings
        if (finding.code, finding.subjects[:1]) not in staying and finding not in pack.blockers
    ]


def _blame(replacements: Sequence[Replacement], faults: Sequence[Finding]) -> Iterator[Finding]:
    is_error = any(fault.severity == "error" for fault in faults)
    severity: Severity = "error" if is_error else "warning"
    for _, in_file in groupby(replacements, lambda replacement: replacement.where.path):
        first, *others = in_file
        lost = counted(first.entries, _NOUNS[first.key])
        message = f"This replaces the {lost} that '{first.subject}' had."
        if others:
            places = (f"'{one.subject}' on line {one.where.line}" for one in others)
            message += f" The same goes for {join_words(places)}."
        if faults:
            message += f" That causes {counted(len(faults), 'fault')}, which adding would not."
        hint = (
            f"To keep the old ones, write `add:` in place of `override: true`, and indent "
            f"`{first.key}` under it. If you mean it, write `allow: {{{CODE}: your reason}}`."
        )
        subjects = tuple(dict.fromkeys(one.subject for one in (first, *others)))
        yield Finding(CODE, severity, message, first.where, subjects, hint)
