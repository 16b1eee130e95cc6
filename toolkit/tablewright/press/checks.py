"""The print findings: those that reading is enough for, and those that need the typesetter."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache

from tablewright.drawing.maps.art import read_art
from tablewright.pack.assets import find_picture
from tablewright.pack.faces import face_of
from tablewright.pack.model import Card, Pack
from tablewright.pack.rulebook import declared
from tablewright.press.fonts import find_fonts
from tablewright.press.frame import Frame, Values
from tablewright.press.frames import FRAME_TYPES
from tablewright.press.frames.image import named_at
from tablewright.press.frames.repeat import Expansion
from tablewright.press.icons import Icon, read_icons, unknown_icon
from tablewright.press.imprint import Imprint
from tablewright.press.keywords import Keywords
from tablewright.press.layouts import Layout, nudged, numbered_cards, read_layouts, standard_layout
from tablewright.source.findings import Finding, InputError, Location, Report
from tablewright.source.spelling import closest
from tablewright.source.work import Progress
from tablewright.text.glossary import unspoken
from tablewright.text.markup import ICON
from tablewright.text.template_values import show

_SHORTEST_SLIP = 4
_ASSETS = {name: type_.asset for name, type_ in FRAME_TYPES.items() if type_.asset}


def check_layouts(pack: Pack) -> list[Finding]:
    """Faults in layouts, icons and fonts, and pictures that are not there."""
    report = Report()
    layouts = read_layouts(pack, report)
    icons = read_icons(pack, report)
    find_fonts(pack, report)
    Keywords(pack, report)

    def layout_of(name: str | None) -> Layout:
        return layouts.get(name or "") or standard_layout(name or "")

    pictures = _Pictures(pack)
    imprint = cache(lambda: Imprint(pack, numbered_cards(pack, layout_of)))
    for layout in layouts.values():
        _check_fixed_names(layout, icons, pictures, report)
    chosen_pictures = {name: _chosen_pictures(layout.card) for name, layout in layouts.items()}
    for card in pack.cards.values():
        if card.art and card.art.strip():
            pictures.note(card.art.strip(), card.source.value_at("art"), card.id)
        _check_icons_in_text(card, icons, report)
        chosen = {name: chosen_pictures.get(name or "") for name in (card.layout, card.back)}
        if "nudge" in card.source:
            changed = nudged(pack, card, layout_of(card.layout), report)
            _check_fixed_names(changed, icons, pictures, report)
            chosen[card.layout] = _chosen_pictures(changed.card)
        for name, frame in chosen.items():
            if frame:
                _note_chosen(pack, card, frame, pictures, imprint().unclaimed(card, name or ""))
        if card.back in layouts:
            _check_back(card, layouts, report)
    for map_id in pack.maps:
        read_art(pack, map_id, report)
    return [*report.findings, *pictures.missing()]


def check_fit(pack: Pack, progress: Progress | None = None) -> list[Finding]:
    """Set every card that prints, front and back, and report what would not come out right."""
    cards = [card for card in pack.cards.values() if card.count]
    if not cards:
        return []
    from tablewright.press.pace import Pace
    from tablewright.press.run import press_run

    with press_run(pack) as run:
        pace = Pace(run, len(cards), progress)
        for done, card in enumerate(cards):
            pace.composing(done, len(cards))
            for layout_id in (card.layout, card.back) if card.back else (card.layout,):
                if side := run.compose(card, layout_id):
                    run.add(side)
        run.typeset(pace.setting)
        return run.findings


def check_journal(pack: Pack) -> tuple[Finding, ...]:
    """Put the journal into words, and report what would not come out right in its book."""
    if not pack.paragraphs:
        return ()
    from tablewright.press.book.printing import check_book

    return check_book(pack)


def check_box(pack: Pack, quick: bool) -> tuple[Finding, ...]:
    """The rulebook, the cover, tuck boxes and, if `quick`, the files that the journal shows."""
    passages = (passage for paragraph in pack.paragraphs.values() for passage in paragraph.text)
    has_pictures = quick and any("![" in each.text + each.otherwise for each in passages)
    is_declared = declared(pack, "rulebook") or declared(pack, "cover")
    if not (is_declared or has_pictures or pack.definitions["boxes"]):
        return ()
    from tablewright.press.book.compose import compose_book
    from tablewright.press.book.documents import check_rulebook
    from tablewright.press.book.voice import Voice
    from tablewright.press.box.sizing import read_boxes

    report = Report()
    check_rulebook(pack, report, quick=quick)
    voice = Voice(pack, report, live=True)
    voice.figures.cover()
    if pack.definitions["boxes"]:
        read_boxes(pack, voice, report)
    if has_pictures:
        compose_book(pack, Voice(pack, report), False)
    return report.findings


class _Pictures:
    """Every picture named. One that is absent is reported once, however many cards want it."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._uses: dict[tuple[str, object], list[tuple[Location, str]]] = defaultdict(list)

    def note(self, written: str, where: Location, subject: str) -> None:
        self._uses[written, where.path].append((where, subject))

    def missing(self) -> Iterator[Finding]:
        for (written, _), uses in self._uses.items():
            try:
                find_picture(self._pack.folders, written, uses[0][0])
            except InputError as error:
                subjects = tuple(dict.fromkeys(subject for _, subject in uses))
                yield from (replace(finding, subjects=subjects) for finding in error.findings)


def _check_fixed_names(
    layout: Layout, icons: Mapping[str, Icon], pictures: _Pictures, report: Report
) -> None:
    for frame in layout.card.walk():
        if mask := frame.fixed.get("mask"):
            pictures.note(mask, frame.where, layout.id)
        if frame.type not in _ASSETS or not frame.content or frame.content.names:
            continue
        written = show(frame.content.fill({})).strip()
        if written and _ASSETS[frame.type] == "picture":
            pictures.note(written, frame.content.where, layout.id)
        elif written and written not in icons:
            report.add(replace(unknown_icon(written, icons, frame), subjects=(layout.id,)))


def _check_icons_in_text(card: Card, icons: Mapping[str, Icon], report: Report) -> None:
    """Other words in angle brackets print as they are typed, so only a near miss is a slip."""
    for key, text in card.source.items():
        for found in ICON.finditer(text) if isinstance(text, str) and "<" in text else ():
            name, is_escaped = found[1], text.endswith("\\", 0, found.start())
            if name in icons or is_escaped or len(name) < _SHORTEST_SLIP:
                continue
            if meant := closest(name, icons):
                message = f"There is no icon called '{name}', so <{name}> prints as it is typed."
                where, hint = card.source.value_at(key), f"Did you mean '{meant}'?"
                if found.end() <= where.width and "\n" not in text:
                    where = where._replace(column=where.column + found.start(1), width=len(name))
                report.warning("unknown-reference", message, where, card.id, hint=hint)


def _chosen_pictures(frame: Frame) -> Frame | None:
    """The frame cut down to the pictures that a card's fields choose, other than its `art`."""
    if _ASSETS.get(frame.type) == "picture":
        return frame if frame.content and frame.content.names and not _is_art(frame) else None
    inner = tuple(filter(None, map(_chosen_pictures, frame.frames)))
    return replace(frame, frames=inner) if inner else None


def _is_art(frame: Frame) -> bool:
    with suppress(InputError):
        content = frame.content
        return bool(content and content.names == {"art"} and content.fill({"art": "?"}) == "?")
    return False


def _note_chosen(
    pack: Pack, card: Card, outermost: Frame, pictures: _Pictures, imprint: Values
) -> None:
    expansion = Expansion()

    def visit(holder: Frame, outer_values: Values) -> None:
        for frame, values in expansion.present(holder.frames, outer_values):
            visit(frame, values)
            if frame.content and (written := show(frame.content.fill(values)).strip()):
                pictures.note(written, named_at(card, frame.content, written), card.id)

    name = pack.rules.glossary.card_names.get(card.id, card.name)
    # A template that fails for this card is reported when the card is set.
    with suppress(InputError):
        visit(outermost, unspoken(face_of(pack, card)) | {**imprint, "name": name})


def _check_back(card: Card, layouts: Mapping[str, Layout], report: Report) -> None:
    front = (layouts.get(card.layout or "") or standard_layout(card.layout or "")).size
    back = layouts[card.back or ""]
    if sorted(front) != sorted(back.size):
        report.error(
            "schema",
            f"This back is {back.size[0]:g} by {back.size[1]:g} mm, but is used for cards of "
            f"{front[0]:g} by {front[1]:g} mm.",
            back.card.where,
            card.id,
            hint="Give the front and the back the same `size`.",
        )
