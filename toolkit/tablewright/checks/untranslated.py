"""Says what could not be judged in a story that was imported, and which lines stand in the way."""

from collections.abc import Iterator

from tablewright.pack.model import Pack
from tablewright.source.findings import Finding
from tablewright.source.spelling import counted

#: How the reason begins that an import gives for allowing `unreachable-paragraph`.
_IMPORTED = "Code that was not translated"
_MOST_NAMED = 8


def check_untranslated(pack: Pack) -> Iterator[Finding]:
    for id_, section in pack.definitions["journal"].items():
        lines = section.get("untranslated", ())
        if section.get("allow", {}).get("unreachable-paragraph", "").startswith(_IMPORTED):
            where = section.key_at("allow")
            message = (
                f"Whether the paragraphs of '{id_}' can be reached was not judged, "
                "since code that was not translated may lead to any of them."
            )
            if "soft-lock" in section["allow"]:
                message += " Nor was whether every choice can be taken, or play can be trapped."
            hint = "Write the ways that the code makes as choices, and remove this `allow`."
            # A pack from 1.0.0 has no list, and must still pass a strict check.
            if "untranslated" in section:
                yield Finding("reach-not-judged", "warning", message, where, (id_,), hint)
            else:
                yield Finding("twine", "note", message, where, (id_,), hint)
        if lines:
            more = f"; and {len(lines) - _MOST_NAMED:,} more" if lines[_MOST_NAMED:] else ""
            message = (
                f"What hangs on {counted(len(lines), 'untranslated line')} of '{id_}' "
                f"was not judged: {'; '.join(lines[:_MOST_NAMED])}{more}"
            )
            hint = "Rewrite each with `state`, `if` and `do`, and take it off this list."
            yield Finding("twine", "note", message, section.key_at("untranslated"), (id_,), hint)
