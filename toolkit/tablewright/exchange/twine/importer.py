"""Adds a Twine story to a pack, as one file."""

from pathlib import Path

from tablewright.exchange.draft import PackDraft
from tablewright.exchange.outcome import ImportChange, ImportOutcome
from tablewright.exchange.story_file import elsewhere, require_replaceable, scenarios_for
from tablewright.exchange.twine.drafts import Node
from tablewright.exchange.twine.journal import OUTCOME, Journal
from tablewright.exchange.twine.naming import slug
from tablewright.exchange.twine.opening import open_story
from tablewright.exchange.twine.story import too_big
from tablewright.exchange.yaml_writing import JOURNAL, block_lines
from tablewright.pack.model import Pack
from tablewright.source import limits
from tablewright.source.findings import Report
from tablewright.source.spelling import counted

_MOST_NOTES = 8
_UNSHOWN = "# Twine showed these. Each stands above as three dots, or as a name in brackets."


def import_story(
    path: Path,
    pack: Pack | None,
    draft: PackDraft,
    report: Report,
    *,
    wanted: str | None,
    replace: bool,
    encoding: str | None,
) -> ImportOutcome:
    story = open_story(path, wanted, report, encoding)
    section = slug(story.title or path.stem, "story")
    home = draft.home_of("journal", section) or draft.new_file(section.replace("_", "-"))
    others = {name: elsewhere(pack, name, home) for name in (pack.definitions if pack else ())}
    names = [id_ for name in ("state", "terms", "zones") for id_ in others.get(name, ())]
    try:
        journal = Journal(story, path, [section, *others.get("journal", ())], names, report)
        document: Node = {
            "state": journal.state,
            "scenarios": scenarios_for(section, story.title, pack, others),
            "journal": {section: ({"title": story.title} if story.title else {}) | journal.section},
        }
        lines = list(block_lines({key: part for key, part in document.items() if part}, JOURNAL))
    except RecursionError:
        raise too_big("how deeply conditions can nest", path) from None
    if unshown := journal.listed(bears_on_play=False):
        lines += ["", _UNSHOWN, *(f"#   {line}" for line in unshown)]
    content = (draft.opening + "\n".join(lines) + "\n").encode(errors="replace")
    if len(content) > limits.FILE_BYTES:
        raise too_big(f"{limits.FILE_BYTES // limits.MEGABYTE} MB as YAML", path)
    _note_untranslated(journal, home, report)
    passages = counted(len(story.passages), f"{journal.plot.reader.title} passage")
    outcome = ImportOutcome(f"{passages} from {path.name}", title=story.title)
    if home.exists() and home.read_bytes() == content:
        return outcome
    if pack and section in pack.sections:
        require_replaceable(section, home, replace)
        outcome.changes.append(ImportChange("changed", "story", section))
    else:
        outcome.changes += [
            ImportChange("added", "paragraph", id_) for id_ in journal.section["paragraphs"]
        ]
        outcome.changes += [ImportChange("added", "variable", id_) for id_ in journal.state]
    draft.put(home, content)
    return outcome


def _note_untranslated(journal: Journal, home: Path, report: Report) -> None:
    kept = first = journal.in_order()
    if len(kept) > _MOST_NOTES:
        # With no room for them all, what only follows from other code is left for the file.
        first = [key for key in kept if journal.kept[key] < OUTCOME] or kept
    told = first[:_MOST_NOTES]
    for where, words in told:
        is_last = (where, words) == max(told) and len(told) < len(kept)
        hint = f"All {len(kept):,} are listed in {home.name}." if is_last else None
        report.note("twine", f"This is not translated: {words}", where, hint=hint)
