"""Adds a manuscript to a pack, as one file and its pictures."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tablewright.exchange.draft import PackDraft
from tablewright.exchange.manuscript.markdown import read_markdown
from tablewright.exchange.manuscript.paragraphs import ParagraphWriter, Question
from tablewright.exchange.manuscript.prose import Manuscript
from tablewright.exchange.manuscript.sections import divide
from tablewright.exchange.outcome import ImportChange, ImportOutcome
from tablewright.exchange.story_file import elsewhere, require_replaceable, scenarios_for
from tablewright.exchange.yaml_writing import JOURNAL, Value, block_lines
from tablewright.pack.model import Pack
from tablewright.pack.sheets.names import slug
from tablewright.source.files import holds
from tablewright.source.findings import Report, UsageError
from tablewright.source.spelling import counted

_MOST_NAMED = 3


def import_manuscript(
    path: Path,
    pack: Pack | None,
    draft: PackDraft,
    report: Report,
    *,
    replace: bool,
    encoding: str | None,
) -> ImportOutcome:
    id_ = slug(path.stem) or "story"
    manuscript = Manuscript(path, f"art/{id_}")
    if path.suffix.lower() == ".docx":
        from tablewright.exchange.manuscript.word import read_word

        read_word(manuscript, report)
    else:
        read_markdown(manuscript, report, encoding)
    title, sections = divide(manuscript, report)
    writer = ParagraphWriter(manuscript, sections, report)
    paragraphs = writer.paragraphs()
    home = draft.home_of("journal", id_) or draft.new_file(id_.replace("_", "-"))
    others = {name: elsewhere(pack, name, home) for name in ("scenarios", "journal")}
    story: dict[str, Value] = {"title": title} if title else {}
    document: dict[str, Value] = {
        "scenarios": scenarios_for(id_, title, pack, others),
        "journal": {id_: story | {"paragraphs": paragraphs}},
    }
    lines = list(block_lines({key: part for key, part in document.items() if part}, JOURNAL))
    for listed, heading in (
        (writer.questions, "Questions for the reader, which could be state"),
        (writer.deeds, "Taken for free choices, with no condition"),
    ):
        if listed:
            lines += ["", f"# {heading}:", *_listing(listed)]
            examples = "; ".join(f"'{one.words[:50]}'" for one in listed[:_MOST_NAMED])
            more = len(listed) - _MOST_NAMED
            report.note(
                "manuscript",
                f"{heading}: {examples}{f'; and {more:,} more' if more > 0 else ''}.",
                manuscript.at(listed[0].line),
                hint=f"All are listed at the end of {home.name}.",
            )
    if sections[0].is_introduction:
        message = (
            "What comes before the first section is kept as an introduction, where play starts."
        )
        report.note("manuscript", message, manuscript.at(sections[0].blocks[0].prose.line))
    content = (draft.opening + "\n".join(lines) + "\n").encode(errors="replace")
    outcome = ImportOutcome(f"{counted(len(sections), 'section')} from {path.name}", title=title)
    if not holds(home, content):
        if pack and id_ in pack.sections:
            require_replaceable(id_, home, replace)
            outcome.changes.append(ImportChange("changed", "story", id_))
        else:
            outcome.changes += [ImportChange("added", "paragraph", name) for name in paragraphs]
        draft.put(home, content)
    outcome.changes += _add_pictures(manuscript, draft, replace)
    return outcome


def _add_pictures(manuscript: Manuscript, draft: PackDraft, replace: bool) -> list[ImportChange]:
    changes = []
    for name, content in manuscript.pictures.items():
        if holds(file := draft.folder / name, content):
            continue
        if file.exists() and not replace:
            message = f"This pack already has a picture '{name}', and it differs."
            raise UsageError(message, "Nothing was changed. Add --replace to take the new one.")
        changes.append(ImportChange("changed" if file.exists() else "added", "picture", name))
        draft.put(file, content)
    return changes


def _listing(questions: list[Question]) -> Iterator[str]:
    places: dict[str, list[str]] = defaultdict(list)
    for question in questions:
        places[question.words].append(question.section.id)
    for words, ids in places.items():
        line = f"#   {words}: {', '.join(dict.fromkeys(ids))}"
        yield "".join(letter if letter.isprintable() else " " for letter in line)
