"""Which chapters a book has, so that a reader can find any paragraph by its number."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from tablewright.pack.journal_model import Section
from tablewright.pack.model import Pack
from tablewright.pack.numbering import paragraph_numbers
from tablewright.text.phrases import Phrases

# Past this many chapters for each section, the numbers are too mixed for titles to help.
_MOST_RUNS_A_SECTION = 2


@dataclass(slots=True, eq=False)
class ChapterPlan:
    """One chapter."""

    title: str
    paragraphs: list[str]
    #: The section, if the chapter has numbers of its own. Otherwise they run through the book.
    section: Section | None = None


def plan_chapters(pack: Pack, phrases: Phrases) -> list[ChapterPlan]:
    """Sections as written, but all that share the book's numbers stand together, in order."""
    numbers = paragraph_numbers(pack)
    sections = [section for section in pack.sections.values() if section.paragraphs]
    sharing = [section for section in sections if section.numbering != "section"]
    plans = []
    for section in sections:
        if section.numbering == "section":
            in_order = sorted(section.paragraphs, key=numbers.__getitem__)
            plans.append(ChapterPlan(section.title, in_order, section))
        elif section is sharing[0]:
            plans += _sharing_numbers(pack, sharing, phrases)
    seen: Counter[str] = Counter()
    for plan in plans:
        seen[plan.title] += 1
        if plan.section and seen[plan.title] > 1:
            plan.title = phrases("book_namesake", title=plan.title, number=seen[plan.title])
    if _are_secrets(pack, sharing):
        plans.sort(key=lambda plan: plan.section is None)
    return plans


def _are_secrets(pack: Pack, sharing: list[Section]) -> bool:
    """Shuffled paragraphs go last, unless they are most of the book and the story opens there."""
    held = {id_ for section in sharing for id_ in section.paragraphs}
    opens = any(each.start and each.start.target in held for each in pack.scenarios.values())
    is_the_story = opens and 2 * len(held) > len(pack.paragraphs)
    return any(section.numbering == "shuffled" for section in sharing) and not is_the_story


def _sharing_numbers(pack: Pack, sections: list[Section], phrases: Phrases) -> list[ChapterPlan]:
    in_order = sorted(
        (id_ for section in sections for id_ in section.paragraphs),
        key=paragraph_numbers(pack).__getitem__,
    )
    titles = {section.id: section.title for section in sections}
    shuffled = [section.id for section in sections if section.numbering == "shuffled"]
    if len(shuffled) > 1:
        # Their titles would give away what the shuffling hides.
        titles |= dict.fromkeys(shuffled, phrases("book_mixed"))
    plans, begun = [], set()
    for title, run in groupby(in_order, lambda id_: titles[pack.paragraphs[id_].section]):
        plans.append(
            ChapterPlan(phrases("book_continued", title=title) if title in begun else title, [*run])
        )
        begun.add(title)
    if len(plans) > _MOST_RUNS_A_SECTION * len(sections):
        return [ChapterPlan(phrases("book_mixed"), in_order)]
    return plans
