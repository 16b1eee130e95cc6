"""An expansion's own paragraphs, with the notes that hook them and its cards into the base game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from tablewright.pack.model import Pack
from tablewright.press.book.compose import compose_notices
from tablewright.press.book.model import Part, Verse
from tablewright.press.book.statuses import compose_sheet
from tablewright.press.book.typeset import BookTypesetter
from tablewright.press.book.verses import Verses
from tablewright.press.book.voice import Voice
from tablewright.press.editions.additions import Expansion
from tablewright.press.editions.changed_rules import changed_rules
from tablewright.press.editions.changed_values import changed_values
from tablewright.press.editions.leaflet import Entry, Leaflet, Topic, said, save, set_leaflet
from tablewright.press.editions.passages import verse_title
from tablewright.press.scratch_dir import scratch_dir
from tablewright.press.sheets import Size
from tablewright.source.findings import Report
from tablewright.text.grammar import escaped

# For a verse's text, steps and ways on: the words for adding to them, and for replacing them.
_HOOKS = (
    ("supplement_add_text", "supplement_replace_text"),
    ("supplement_add_steps", "supplement_replace_steps"),
    ("supplement_add_choices", "supplement_replace_ways"),
)


def print_supplement(
    expansion: Expansion, folder: Path, paper: Size, report: Report, low_ink: bool
) -> dict[Path, int]:
    """Gives the number of pages in each file written."""
    pack, voice = expansion.pack, Voice(expansion.pack, report)
    leaflet = _Supplement(expansion, voice).leaflet()
    report.add(*voice.phrases.report.findings)
    pages = save(set_leaflet(pack, voice, leaflet, paper, low_ink), folder / "supplement.pdf")
    if pack.paragraphs and (sheet := compose_sheet(pack, voice)):
        old = compose_sheet(expansion.base, Voice(expansion.base))
        known = [status for group in (old.groups if old else ()) for status in group.statuses]
        groups = [
            replace(group, statuses=own)
            for group in sheet.groups
            if (own := [status for status in group.statuses if status not in known])
        ]
        if groups:
            with scratch_dir(pack, report) as scratch:
                scratch.missing(c for c in set(repr(groups)) if not c.isascii())
                typesetter, path = (
                    BookTypesetter(pack, scratch, voice, low_ink),
                    folder / "statuses.pdf",
                )
                pages[path] = typesetter.write_sheet(replace(sheet, groups=groups), path, paper)
    return pages


class _Supplement:
    def __init__(self, expansion: Expansion, voice: Voice) -> None:
        self._expansion, self._pack, self._base = expansion, expansion.pack, expansion.base
        self._voice, self._old_voice, self._phrases = voice, Voice(expansion.base), voice.phrases

    def leaflet(self) -> Leaflet:
        voice, phrases = self._voice, self._phrases
        rules = list(changed_rules(self._expansion, voice, self._old_voice))
        values = list(changed_values(self._expansion, voice, self._old_voice))
        topics = [
            Topic(phrases("edition_cards"), [*self._cards(), *self._decks()]),
            Topic(phrases("supplement_rules"), rules),
            Topic(phrases("supplement_values"), values),
        ]
        preface = [said(voice, "supplement_for", title=escaped(self._base.title))]
        if self._pack.paragraphs:
            verses = Verses(self._pack, voice)
            hooks, chapters = list(self._hooks(verses)), list(self._chapters(verses))
            topics += [*self._notices(), Topic(phrases("supplement_hooks"), hooks), *chapters]
            if self._base.paragraphs and (hooks or chapters):
                preface.append(said(voice, "supplement_how"))
        return Leaflet(phrases("supplement_title"), preface, [t for t in topics if t.entries])

    def _cards(self) -> Iterator[Entry]:
        """A card that is new needs no note: it is simply added to the box."""
        expansion = self._expansion
        if total := sum(expansion.copies.values()):
            yield Entry((), [said(self._voice, "supplement_cards", number=total)])
        for id_, old in self._base.cards.items():
            kept = self._pack.cards[id_].count if id_ in self._pack.cards else 0
            out = expansion.replaced.get(id_, old.count - kept)
            counts = (("edition_take_out", out), ("edition_put_in", expansion.copies.get(id_, 0)))
            if out > 0:
                steps = (self._phrases(phrase, number=n) for phrase, n in counts if n)
                yield Entry([old.name], [Part("rule", self._voice.blocks(" ".join(steps)))])

    def _decks(self) -> Iterator[Entry]:
        for id_, deck in self._pack.decks.items():
            old = self._base.decks[id_].cards if id_ in self._base.decks else {}
            more: Counter[str] = Counter()
            for card in {**old, **deck.cards}:
                more[self._voice.card_name(card)] += deck.cards.get(card, 0) - old.get(card, 0)
            parts = []
            for phrase, sign in (("supplement_deck_add", 1), ("supplement_deck_remove", -1)):
                names = [
                    f"{sign * n} × {escaped(name)}" for name, n in more.items() if sign * n > 0
                ]
                if names:
                    words = self._phrases(phrase, cards=self._voice.wording.grammar.listed(names))
                    parts.append(Part("rule", self._voice.blocks(words)))
            if parts:
                yield Entry([self._phrases("supplement_deck", deck=deck.name)], parts)

    def _notices(self) -> Iterator[Topic]:
        """Such as where its own scenarios begin."""
        old = compose_notices(self._base, self._old_voice, False, False)
        known = [part for notice in old for part in notice.parts]
        for notice in compose_notices(self._pack, self._voice, False, False):
            parts = [part for part in notice.parts if part not in known]
            yield Topic(notice.title, [Entry((), parts)] if parts else [])

    def _hooks(self, verses: Verses) -> Iterator[Entry]:
        old_voice, old_verses = self._old_voice, Verses(self._base, self._old_voice)
        for id_ in (id_ for plan in old_voice.plans for id_ in plan.paragraphs):
            if id_ not in self._pack.paragraphs:
                continue
            # Pictures are known by their place in a list, so both lists start level.
            old_voice.figures.named[:] = self._voice.figures.named
            old, new = old_verses.of(id_), verses.of(id_)
            parts = list(self._hook(_divided(self._base, old), _divided(self._pack, new)))
            if old.number != new.number:
                parts.insert(0, self._note("supplement_renumber", number=new.number))
            if parts:
                yield Entry(
                    [self._phrases("supplement_at", place=verse_title(old_voice, id_))], parts
                )

    def _hook(self, old: Sequence[list[Part]], new: Sequence[list[Part]]) -> Iterator[Part]:
        for was, now, (add, put) in zip(old, new, _HOOKS, strict=True):
            added = now[len(was) :]
            is_in_order = add != "supplement_add_choices" or all(p.role == "choice" for p in now)
            if was == now:
                continue
            if now[: len(was)] == was and is_in_order:
                yield from (self._note(add, number=len(added)), *added)
            else:
                yield from (
                    self._note(put, len(now)),
                    *(now or [said(self._voice, "supplement_nothing")]),
                )

    def _note(self, phrase: str, number: int) -> Part:
        words = self._voice.runs(self._phrases(phrase, number=number))
        return Part("story", [{"runs": [{"mark": "strong", "runs": words}]}])

    def _chapters(self, verses: Verses) -> Iterator[Topic]:
        for plan in self._voice.plans:
            own = (verses.of(id_) for id_ in plan.paragraphs if id_ not in self._base.paragraphs)
            entries = [
                Entry(
                    [{"mark": "link", "to": v.id, "runs": [str(v.number)]}, " ", *v.title], v.parts
                )
                for v in own
            ]
            yield Topic(self._voice.title(plan.title), entries)


def _divided(pack: Pack, verse: Verse) -> tuple[list[Part], list[Part], list[Part]]:
    """Its text, a paragraph at a time; its steps; and its ways on."""
    text = list(takewhile(lambda part: part.role in ("story", "variant"), verse.parts))
    rest = list(verse.parts[len(text) :])
    steps = int(bool(pack.paragraphs[verse.id].do and rest and rest[0].role == "rule"))
    divided = [
        each
        for part in text
        for each in ([Part("story", [b]) for b in part.text] if part.role == "story" else [part])
    ]
    return divided, rest[:steps], rest[steps:]
