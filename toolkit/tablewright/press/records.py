"""Records of what has been printed, and what has changed since one was made."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from tablewright.source.decoding import decode
from tablewright.source.files import read_bytes, write_atomically
from tablewright.source.findings import Report, UsageError
from tablewright.source.json_reader import load_json
from tablewright.source.spelling import suggest

FORMAT = 1
CARDS = "cards.pdf"

_NAME = re.compile(r"\w[\w. -]{0,79}")


class Printed(NamedTuple):
    """The copies of one card, with the digests of what its sides show."""

    id: str
    name: str
    copies: int
    front: str
    back: str | None


class Pull(NamedTuple):
    """Printed cards to take out of the box."""

    id: str
    name: str
    copies: int
    #: `changed`, `removed` or `fewer`.
    reason: str


class Swap(NamedTuple):
    """The pages of one PDF that differ from those in a record, by their labels."""

    changed: tuple[str, ...]
    added: tuple[str, ...]
    removed: tuple[str, ...]


class Passage(NamedTuple):
    """Some words as they were printed. A card's lines are its front and its back."""

    title: str
    lines: tuple[str, ...]


Passages = dict[str, Passage]


@dataclass(slots=True)
class PrintRecord:
    cards: list[Printed] = field(default_factory=list)
    #: For each PDF other than the cards, the digest of each page by its label.
    pages: dict[str, dict[str, str]] = field(default_factory=dict)
    #: For each PDF, its passages by id. The earliest records have none.
    words: dict[str, Passages] = field(default_factory=dict)
    version: str = ""


class Stock:
    """The cards of a record, to be matched with those now wanted by look and not by id."""

    def __init__(self, cards: Iterable[Printed], with_backs: bool) -> None:
        self._cards = list(cards)
        self._with_backs = with_backs
        self._unclaimed: Counter[tuple[str, str | None]] = Counter()
        self._looks: set[tuple[str, str | None]] = set()
        for card in self._cards:
            self._unclaimed[self._look(card)] += card.copies

    def claim(self, card: Printed) -> int:
        """Take what there is of this card, and give how many more copies must be printed."""
        look = self._look(card)
        self._looks.add(look)
        held = min(self._unclaimed[look], card.copies)
        self._unclaimed[look] -= held
        return card.copies - held

    def spare(self, still_in_pack: Collection[str]) -> list[Pull]:
        """The copies that no card has claimed."""
        pulls, unclaimed = [], self._unclaimed.copy()
        for card in sorted(self._cards, key=lambda card: card.id in still_in_pack):
            look = self._look(card)
            if copies := min(unclaimed[look], card.copies):
                unclaimed[look] -= copies
                is_kept = "fewer" if look in self._looks else "changed"
                reason = is_kept if card.id in still_in_pack else "removed"
                pulls.append(Pull(card.id, card.name, copies, reason))
        return pulls

    def _look(self, card: Printed) -> tuple[str, str | None]:
        return card.front, card.back if self._with_backs else None


@dataclass(frozen=True, slots=True)
class Reprint:
    """What a job of cards needs to know about records."""

    #: The cards that are printed already.
    stock: Stock
    #: Gains every card of the job, whether or not it had to be printed.
    record: PrintRecord
    #: How many copies of each card did have to be.
    copies: dict[str, int] = field(default_factory=dict)

    def note(self, card: Printed, words: Passage) -> int:
        """Gives how many copies must be printed."""
        self.record.cards.append(card)
        self.record.words.setdefault(CARDS, {})[card.id] = words
        if needed := self.stock.claim(card):
            self.copies[card.id] = needed
        return needed


def pages_to_swap(then: Mapping[str, str], now: Mapping[str, str]) -> Swap:
    """A page that has only moved is as good as it was."""
    # A record of 1.0.0 has only the beginning of each digest.
    width = min(map(len, then.values()), default=None)
    now = {label: digest[:width] for label, digest in now.items()}
    old = [label for label in then if now.get(label) != then[label]]
    new = []
    for label in (label for label in now if then.get(label) != now[label]):
        if moved := next((was for was in old if then[was] == now[label]), None):
            old.remove(moved)
        else:
            new.append(label)
    return Swap(
        tuple(label for label in new if label in old),
        tuple(label for label in new if label not in old),
        tuple(label for label in old if label not in new),
    )


def page_spans(labels: Sequence[str]) -> list[str]:
    """As in ii, 3-7 and 9, which is near to what a print dialog takes."""
    spans = []
    for _, run in groupby(enumerate(labels), lambda at: _run_of(*at)):
        first, *rest = (label for _, label in run)
        spans.append(f"{first}-{rest[-1]}" if rest else first)
    return spans


def record_path(folder: Path, name: str) -> Path:
    if not _NAME.fullmatch(name):
        hint = "Use letters, digits, `-`, `_` and `.`, as in week-3."
        raise UsageError(f"'{name}' cannot be the name of a record.", hint)
    return folder / f"{name}.json"


def read_record(folder: Path, name: str) -> PrintRecord:
    path = record_path(folder, name)
    if not path.is_file():
        known = sorted(each.stem for each in folder.glob("*.json"))
        hint = suggest(name, known) or f"Make one as you print, with --record {name}."
        raise UsageError(f"There is no record called '{name}' in '{folder}'.", hint)
    try:
        saved = load_json(decode(read_bytes(path), path, Report()), path)
        if saved["format"] > FORMAT:
            message = f"The record '{path}' was made by a later Tablewright."
            raise UsageError(message, "Upgrade Tablewright, or make a new record.")
        pages = {
            file: {label: str(digest) for label, digest in digests.items()}
            for file, digests in saved["pages"].items()
        }
        words = {
            file: {id_: _passage(entry) for id_, entry in passages.items()}
            for file, passages in saved.get("words", {}).items()
        }
        cards = [_card(entry) for entry in saved["cards"]]
        return PrintRecord(cards, pages, words, str(saved.get("version", "")))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        hint = "Bring back an earlier copy of it, or print everything and make a new record."
        raise UsageError(f"The record '{path}' is damaged.", hint) from None


def write_record(folder: Path, name: str, record: PrintRecord) -> Path:
    """A card or a passage takes one line, so that version control shows which have changed."""
    cards = ",\n".join(f"    {json.dumps(card._asdict())}" for card in record.cards)
    pages = json.dumps(record.pages, indent=2).replace("\n", "\n  ")
    files = []
    for file, passages in record.words.items():
        lines = ",\n".join(
            f"      {json.dumps(id_)}: {json.dumps([title, *words])}"
            for id_, (title, words) in passages.items()
        )
        files.append(f"    {json.dumps(file)}: {{\n{lines}\n    }}")
    entries = [
        f'"format": {FORMAT}',
        *([f'"version": {json.dumps(record.version)}'] if record.version else []),
        f'"cards": [\n{cards}\n  ]',
        f'"pages": {pages}',
        '"words": {\n' + ",\n".join(files) + "\n  }",
    ]
    content = "{\n  " + ",\n  ".join(entries) + "\n}\n"
    write_atomically(path := record_path(folder, name), content)
    return path


def _run_of(place: int, label: str) -> int | str:
    return int(label) - place if label.isdecimal() and len(label) < 9 else label


def _passage(entry: object) -> Passage:
    if not isinstance(entry, list) or {*map(type, entry)} != {str}:
        raise ValueError(entry)
    return Passage(entry[0], tuple(entry[1:]))


def _card(entry: Mapping[str, Any]) -> Printed:
    card = Printed(*(entry[key] for key in Printed._fields))
    words = (card.id, card.name, card.front, card.back or "")
    if type(card.copies) is not int or card.copies < 0 or {*map(type, words)} != {str}:
        raise ValueError(entry)
    return card
