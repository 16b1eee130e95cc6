"""Errata for players: what has changed since a record, then the cards and pages to swap."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from pypdf import PdfReader, PdfWriter

from tablewright.pack.model import Pack
from tablewright.press.book.model import Part
from tablewright.press.book.voice import Voice
from tablewright.press.editions.leaflet import Entry, Leaflet, Topic, said, save, set_leaflet
from tablewright.press.records import CARDS, Passage, PrintRecord, Pull, Swap, page_spans
from tablewright.press.sheets import Imposition
from tablewright.source.findings import Report
from tablewright.text.grammar import escaped
from tablewright.text.markup import ICON, Run

_WORD = re.compile(r"(?:<[\w-]+>|[\w’']+|\S)\s*")

#: The phrase that names each file for players, who have only its pages.
_TITLES = {
    "rulebook.pdf": "rulebook_subtitle",
    "journal.pdf": "book_subtitle",
    "statuses.pdf": "sheet_title",
    "supplement.pdf": "supplement_title",
    "box.pdf": "box_title",
    "maps.pdf": "errata_maps",
    "scenarios.pdf": "errata_scenarios",
}

_Pair = tuple[list[Run], list[Run]]


@dataclass(frozen=True, slots=True)
class Changes:
    #: The name of the earlier record.
    since: str
    then: PrintRecord
    now: PrintRecord
    pulls: Sequence[Pull]
    #: How many copies of each card have been printed again, and the files that hold them.
    reprinted: Mapping[str, int]
    card_files: Sequence[Path]
    swaps: Mapping[str, Swap]

    def has_backs(self, job: Imposition) -> bool:
        """Whether some sheets must be printed on both sides."""
        return job.backs == "duplex" and any(file.name == CARDS for file in self.card_files)


def print_errata(
    pack: Pack, changes: Changes, path: Path, job: Imposition, report: Report, low_ink: bool
) -> dict[Path, int]:
    """The files that `changes` speaks of lie beside `path`."""
    voice = Voice(pack, report)
    writer = set_leaflet(pack, voice, _Errata(voice, changes).leaflet(job), job.paper, low_ink)
    if changes.has_backs(job) and len(writer.pages) % 2:
        # Or each sheet's backs would print on the next.
        writer.add_blank_page()
    # Mats come after the cards, and so cannot put their backs out of step either.
    for file in sorted(changes.card_files, key=lambda file: file.name != CARDS):
        _append(writer, file)
    for name, swap in changes.swaps.items():
        if wanted := {*swap.changed, *swap.added}:
            _append(writer, path.with_name(name), wanted)
    return save(writer, path)


def _append(writer: PdfWriter, file: Path, labels: set[str] | None = None) -> None:
    reader = PdfReader(file)
    for label, page in zip(reader.page_labels, reader.pages, strict=True):
        if labels is None or label in labels:
            # Its links would bring the pages that they lead to.
            page.pop("/Annots", None)
            writer.add_page(page)


class _Errata:
    def __init__(self, voice: Voice, changes: Changes) -> None:
        self._voice, self._changes, self._phrases = voice, changes, voice.phrases

    def leaflet(self, job: Imposition) -> Leaflet:
        voice, changes, phrases = self._voice, self._changes, self._phrases
        since = {"version": escaped(changes.then.version), "record": escaped(changes.since)}
        preface = [said(voice, "errata_since", **since)]
        has_words = changes.then.words and all(
            card.id in changes.then.words.get(CARDS, ()) for card in changes.then.cards
        )
        preface.append(said(voice, "errata_marks" if has_words else "errata_no_words"))
        if changes.then.version != changes.now.version:
            preface.append(said(voice, "errata_version"))
        has_pages = any(swap.changed or swap.added for swap in changes.swaps.values())
        if changes.card_files or has_pages:
            preface.append(said(voice, "errata_follow"))
        if changes.has_backs(job):
            preface.append(said(voice, "errata_both_sides", edge=job.flip))
            if has_pages or changes.card_files[1:]:
                preface.append(said(voice, "errata_one_side"))
        topics = [Topic(phrases("edition_cards"), list(self._cards()))]
        for name, swap in changes.swaps.items():
            title = phrases(_TITLES[name]) if name in _TITLES else name
            topics.append(Topic(title or name, list(self._book(name, swap))))
        return Leaflet(
            phrases("errata_title"),
            preface,
            [topic for topic in topics if topic.entries],
            (phrases("errata_old"), phrases("errata_new")),
        )

    def _cards(self) -> Iterator[Entry]:
        changes, voice = self._changes, self._voice
        pulls = {pull.id: pull for pull in changes.pulls}
        old, new = (record.words.get(CARDS, {}) for record in (changes.then, changes.now))
        names = {card.id: card.name for card in (*changes.then.cards, *changes.now.cards)}
        for id_ in dict.fromkeys([*changes.reprinted, *pulls]):
            pull, added = pulls.get(id_), changes.reprinted.get(id_, 0)
            counts = (("edition_take_out", pull.copies if pull else 0), ("edition_put_in", added))
            steps = [self._phrases(phrase, number=number) for phrase, number in counts if number]
            pairs: list[_Pair] = []
            if pull and pull.reason == "changed" and id_ in new:
                pairs = self._pairs(old.get(id_), new[id_])
                steps += [] if pairs else [self._phrases("errata_same_words")]
            yield Entry([names[id_] or id_], [Part("rule", voice.blocks(" ".join(steps)))], pairs)

    def _book(self, name: str, swap: Swap) -> Iterator[Entry]:
        voice, changes = self._voice, self._changes
        verbs = ("errata_swap", "errata_add", "errata_remove")
        steps = [
            self._phrases(
                verb, pages=voice.wording.grammar.listed(page_spans(labels)), number=len(labels)
            )
            for verb, labels in zip(verbs, swap, strict=True)
            if labels
        ]
        yield Entry((), [Part("rule", voice.blocks(" ".join(steps)))])
        if name not in changes.then.words or name not in changes.now.words:
            return
        old, new = changes.then.words[name], changes.now.words[name]
        # A passage that has only gained another id reads as it did.
        kept = set(old.values()) & set(new.values())
        for id_ in new | old:
            was, now = old.get(id_), new.get(id_)
            if was and now and was != now:
                yield Entry([now.title], (), self._pairs(was, now, was.title != now.title))
            elif now and now not in kept:
                yield Entry([now.title], [said(voice, "errata_added")])
            elif was and was not in kept:
                yield Entry([was.title], [said(voice, "errata_removed")])

    def _pairs(self, old: Passage | None, new: Passage, with_titles: bool = False) -> list[_Pair]:
        """The lines that differ."""
        if old is None:
            unknown = self._voice.runs(self._phrases("errata_unrecorded"))
            return [(unknown, self._runs(_words(new.lines[:1])))]
        was, now = ([each.title] * with_titles + [*each.lines] for each in (old, new))
        return [
            self._marked(_words(was[start:end]), _words(now[first:last]))
            for change, start, end, first, last in _differences(was, now)
            if change != "equal"
        ]

    def _marked(self, old: list[str], new: list[str]) -> _Pair:
        left: list[Run] = []
        right: list[Run] = []
        bare = ([word.rstrip() for word in words] for words in (old, new))
        for change, start, end, first, last in _differences(*bare):
            for side, words, mark in (
                (left, old[start:end], "s"),
                (right, new[first:last], "draft"),
            ):
                if change == "equal":
                    side += self._runs(words)
                elif words:
                    last_word = words[-1].rstrip()
                    runs = self._runs([*words[:-1], last_word])
                    # An icon takes no mark, so the spaces beside it show one.
                    rim = ["\u00a0"] if isinstance(runs[0], dict) else []
                    side.append({"mark": mark, "runs": [*rim, *runs, *rim]})
                    side += self._runs([words[-1].removeprefix(last_word)])
        return left or ["—"], right or ["—"]

    def _runs(self, words: Iterable[str]) -> list[Run]:
        runs: list[Run] = []
        for word in words:
            icon = ICON.match(word)
            if icon and icon[1] in self._voice.icons:
                runs.append({"icon": icon[1]})
                word = word[icon.end() :]
            runs += [word.rstrip(), {"break": True}] if "\n" in word else [word]
        return runs


def _words(lines: Sequence[str]) -> list[str]:
    return _WORD.findall("\n".join(lines))


def _differences(
    old: Sequence[str], new: Sequence[str]
) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, old, new).get_opcodes()
