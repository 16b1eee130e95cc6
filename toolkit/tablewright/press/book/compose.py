"""Gathers a pack's journal into a book."""

from collections import defaultdict
from collections.abc import Iterator

from tablewright.pack.chapters import ChapterPlan
from tablewright.pack.edition import edition_of
from tablewright.pack.model import Pack
from tablewright.press.book.model import Book, Chapter, Imprint, Notice, Part
from tablewright.press.book.verses import Verses
from tablewright.press.book.voice import Voice
from tablewright.text.grammar import escaped


def compose_book(pack: Pack, voice: Voice, has_sheet: bool, *, on_screen: bool = False) -> Book:
    verses, places = Verses(pack, voice), _places_by_section(pack)
    chapters = [
        Chapter(
            voice.title(plan.title),
            places.get(plan.section.id, ()) if plan.section else (),
            list(_preface(plan, voice)),
            [verses.of(id_) for id_ in plan.paragraphs],
        )
        for plan in voice.plans
    ]
    notices = [
        notice for notice in compose_notices(pack, voice, has_sheet, on_screen) if notice.parts
    ]
    phrases = voice.phrases
    return Book(
        voice.title(pack.title),
        phrases("book_subtitle"),
        phrases("book_contents"),
        notices,
        chapters,
        compose_imprint(pack, voice),
    )


def compose_byline(pack: Pack, voice: Voice) -> list[str]:
    edition, lines = edition_of(pack), []
    if edition.authors:
        lines.append(
            voice.phrases("imprint_by", authors=voice.wording.grammar.listed(edition.authors))
        )
    if edition.version:
        is_number = edition.version[0].isdigit()
        lines.append(
            voice.phrases("imprint_version", version=edition.version)
            if is_number
            else edition.version
        )
    return lines


def compose_imprint(pack: Pack, voice: Voice) -> Imprint:
    edition, phrases = edition_of(pack), voice.phrases
    licence = [phrases("imprint_licence", licence=edition.licence)] if edition.licence else []
    byline, credited = compose_byline(pack, voice), [*edition.credits, *licence]
    return Imprint(voice.figures.cover(), byline, phrases("imprint_credits"), credited)


def _places_by_section(pack: Pack) -> dict[str, list[str]]:
    places: dict[str, list[str]] = defaultdict(list)
    for card in pack.cards.values():
        entry = card.role == "place" and (card.fields.get("journal") or card.fields.get("@journal"))
        if isinstance(entry, str) and entry in pack.paragraphs:
            number = card.id.partition(".")[2]
            places[pack.paragraphs[entry].section] += [number] if number.isdecimal() else []
    return places


def _preface(plan: ChapterPlan, voice: Voice) -> Iterator[Part]:
    if plan.section and plan.section.start != plan.paragraphs[0]:
        words = voice.phrases("book_start", place=f"[]({plan.section.start})")
        yield Part("rule", voice.blocks(words))


def compose_notices(pack: Pack, voice: Voice, has_sheet: bool, on_screen: bool) -> Iterator[Notice]:
    advice = ["book_how_to_read"]
    if on_screen:
        advice += ["page_how_to_mark"] * has_sheet
    else:
        advice += ["book_how_to_find"] * voice.repeats_numbers + ["book_how_to_mark"] * has_sheet
    blocks = voice.blocks(" ".join(map(voice.phrases, advice)))
    yield Notice(voice.phrases("book_how"), [Part("story", blocks)] if blocks else [])
    notes = voice.blocks(voice.phrases("book_notes"))
    yield Notice(voice.phrases("book_notes_title"), [Part("rule", notes)] if notes else [])
    beginnings = [
        Part(
            "choice", voice.blocks(escaped(each.title)), way=voice.sending("book_turn", each.start)
        )
        for each in pack.scenarios.values()
        if each.start
    ]
    yield Notice(voice.phrases("book_begin"), beginnings)
