"""Writes a template, or a catalogue that keeps all that its earlier self held."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from difflib import SequenceMatcher
from pathlib import Path

import polib

from tablewright.pack.model import Pack
from tablewright.pack.translation import languages
from tablewright.pack.translation.matching import icon_names, key_of, match, messages_for
from tablewright.pack.translation.messages import Key, Message
from tablewright.pack.translation.notes import note_on, reference_to
from tablewright.pack.translation.po import read_po
from tablewright.source.findings import Report

_MOST_COMPARED = 30


def template_of(pack: Pack) -> polib.POFile:
    return _merged(pack, None, messages_for(pack, None), polib.POFile())


def catalogue_of(pack: Pack, lang: str, destination: Path, report: Report) -> polib.POFile:
    """Merged with the pack's own, and with whatever is at the destination, which wins.

    What an inherited catalogue translates is left to it. InputError if one cannot be read.
    """
    own = languages.catalogues_in(pack.folder).get(lang)
    earlier = read_po(own, [pack.folder], report) if own else polib.POFile()
    if destination.exists() and not (own and destination.samefile(own)):
        there = read_po(destination, [destination.resolve().parent], report)
        said = {(key_of(entry), entry.msgstr) for entry in there}
        there += [e for e in earlier if _has_work(e) and (key_of(e), e.msgstr) not in said]
        earlier = there
    inherited = [path for path in languages.catalogue_paths(pack, lang) if path != own]
    matches, listed = match(pack, lang, inherited, Report()), set(map(key_of, earlier))
    messages = [m for m in matches.messages if m.key not in matches.found or m.key in listed]
    return _merged(pack, lang, messages, earlier)


def _merged(
    pack: Pack, lang: str | None, messages: Sequence[Message], earlier: polib.POFile
) -> polib.POFile:
    file, icons = polib.POFile(wrapwidth=79), icon_names(pack)
    file.header = earlier.header or f"The words of {' '.join(pack.title.split())}."
    file.metadata = _header(pack, lang, earlier.metadata)
    spare = _Spare(earlier, {message.key for message in messages})
    for message in messages:
        entry = spare.take(message)
        entry.comment, entry.occurrences = note_on(message, icons), [reference_to(message, pack)]
        file.append(entry)
    file += spare.left_over()
    return file


def _header(pack: Pack, lang: str | None, earlier: dict[str, str]) -> dict[str, str]:
    """It has no dates of ours, so that the same pack gives the same bytes."""
    header = {"Project-Id-Version": " ".join(pack.title.split()), "MIME-Version": "1.0"}
    header |= dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), "")
    header["X-Source-Language"] = languages.read_code(pack.language) or "en"
    if plural_forms := lang and languages.usual_plural_forms(lang):
        header["Plural-Forms"] = plural_forms
    encoding = {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
    return header | earlier | encoding | {"Language": lang or ""}


def _has_work(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or entry.tcomment or any(entry.msgstr_plural.values()))


class _Spare:
    """An earlier catalogue's entries. Each is given to a message, or kept as obsolete."""

    def __init__(self, earlier: polib.POFile, wanted: set[Key]) -> None:
        self._exact: dict[Key, polib.POEntry] = {}
        #: Those that no message has the key of, by context and by text.
        self._by_context: dict[str, dict[Key, None]] = defaultdict(dict)
        self._by_text: dict[str, dict[Key, None]] = defaultdict(dict)
        notes: dict[Key, list[str]] = defaultdict(list)
        in_turn = sorted(earlier, key=lambda entry: (not entry.msgstr, bool(entry.obsolete)))
        for entry in filter(_has_work, in_turn):
            first = self._exact.setdefault(key := key_of(entry), entry)
            if first is not entry:
                # gettext refuses a key twice, so the second one's words go in a comment.
                other = f"Also: {entry.msgstr}" if entry.msgstr not in ("", first.msgstr) else ""
                notes[key] += (entry.tcomment, other)
            elif key not in wanted and entry.msgstr:
                self._by_context[key[0]][key] = self._by_text[key[1]][key] = None
        for key, added in notes.items():
            lines = "\n".join((self._exact[key].tcomment, *added)).split("\n")
            self._exact[key].tcomment = "\n".join(dict.fromkeys(filter(None, lines)))

    def take(self, message: Message) -> polib.POEntry:
        if entry := self._exact.pop(message.key, None):
            entry.obsolete, entry.msgid = False, message.text
            return entry
        if (key := self._nearest(message)) is None:
            return polib.POEntry(msgctxt=message.context, msgid=message.text)
        del self._by_context[key[0]][key], self._by_text[key[1]][key]
        entry = copy(self._exact.pop(key))
        if key[1] != message.text and not (entry.fuzzy and entry.previous_msgid):
            entry.previous_msgid = entry.msgid
        entry.msgctxt, entry.msgid, entry.obsolete = message.context, message.text, False
        entry.flags = list(dict.fromkeys(["fuzzy", *entry.flags]))
        return entry

    def _nearest(self, message: Message) -> Key | None:
        """The same text under an id that has gone, or else the likest text under this one."""
        if moved := self._by_text.get(message.text):
            return next(iter(moved))
        changed = {} if message.sort == "word" else self._by_context.get(message.context, {})
        words = message.text.split()[:200]
        return max(
            (key for key, _ in zip(changed, range(_MOST_COMPARED), strict=False)),
            key=lambda key: SequenceMatcher(None, key[1].split()[:200], words).ratio(),
            default=None,
        )

    def left_over(self) -> list[polib.POEntry]:
        for entry in self._exact.values():
            entry.obsolete = True
        return list(self._exact.values())
