"""Finds each message's translation among a language's catalogues, and says what is amiss."""

import gettext
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import polib

from tablewright.pack.assets import find_drawings
from tablewright.pack.model import Pack
from tablewright.pack.translation import languages
from tablewright.pack.translation.gathering import gather_messages
from tablewright.pack.translation.messages import Key, Message, mismatch
from tablewright.pack.translation.po import read_po
from tablewright.pack.translation.single_words import CONTEXT as WORD
from tablewright.source.files import data_folder
from tablewright.source.findings import InputError, Location, Report
from tablewright.source.spelling import counted

_PLURAL_RULE = re.compile(r"\bplural\s*=\s*([^;]+)")
_MOST_SUBJECTS = 20


class Translation(NamedTuple):
    text: str
    where: Location


@dataclass(slots=True)
class Matches:
    messages: list[Message]
    found: dict[Key, Translation] = field(default_factory=dict)
    plural_rule: str = "n != 1"


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid.strip()


def icon_names(pack: Pack) -> set[str]:
    built_in = (data_folder("templates") / "icons").glob("*.svg")
    names = {*pack.definitions["icons"], *(path.stem for path in built_in)}
    for icons in pack.definitions["icons"].values():
        if "folder" in icons:
            with suppress(InputError):
                names.update(find_drawings(pack.folders, icons["folder"], icons.value_at("folder")))
    return names


def messages_for(pack: Pack, lang: str | None) -> list[Message]:
    """What is written in this language already is left out, but for nouns to give a gender."""
    written_in = (languages.read_code(str(m.get("language", "en"))) for m in pack.manifests)
    homes = dict(zip(pack.folders, written_in, strict=True))
    homes[data_folder("templates")] = "en"
    messages, is_native = [], dict[Path, bool]()
    for message in gather_messages(pack):
        if (path := message.where.path) not in is_native:
            own = next((homes[folder] for folder in path.parents if folder in homes), None)
            is_native[path] = lang is not None and own == lang
        message.is_optional |= is_native[path]
        if not is_native[path] or message.sort in ("noun", "word"):
            messages.append(message)
    return messages


def match(pack: Pack, lang: str, paths: Sequence[Path], report: Report) -> Matches:
    """`paths` are the catalogues, nearest first. InputError if one cannot be read."""
    files = {path: read_po(path, languages.homes_of(pack), report) for path in paths}
    matches = Matches(messages_for(pack, lang), plural_rule=_plural_rule(files, lang, report))
    wanted, icons = {message.key: message for message in matches.messages}, icon_names(pack)
    by_context = defaultdict(list)
    for one in matches.messages:
        by_context[one.context].append(one)
    blanks: dict[Key, Location] = {}
    told: set[Key] = set()
    for path, file in files.items():
        earlier = set(matches.found)
        entries = [(e, Location(path, e.linenum or 1)) for e in file if not e.obsolete]
        for entry, where in entries:
            key = key_of(entry)
            if (message := wanted.get(key)) is None or key in earlier:
                continue
            if not _text_of(entry, message):
                blanks.setdefault(key, where)
            elif not _accept(entry, where, message, matches, icons, report):
                told.add(key)
        for entry, where in entries:
            if entry.msgstr and entry.msgctxt != WORD and key_of(entry) not in wanted:
                near = by_context.get(entry.msgctxt or "", ())
                changed = next((m for m in near if _is_open(m, matches, told, blanks)), None)
                if changed:
                    told.add(changed.key)
                    _report_changed(changed, lang, where, report)
    missing = (m for m in matches.messages if not m.is_optional and _is_open(m, matches, told))
    own = next((path for path in paths if path.parent.parent == pack.folder), None)
    _report_missing(
        missing, blanks, Location(own) if own else pack.manifests[0].where, lang, report
    )
    return matches


def _is_open(message: Message, matches: Matches, *settled: Iterable[Key]) -> bool:
    return not any(message.key in keys for keys in (matches.found, *settled))


def _text_of(entry: polib.POEntry, message: Message) -> str:
    """A phrase may be translated as a space, to say nothing."""
    text = unicodedata.normalize("NFC", entry.msgstr).replace("\r\n", "\n")
    return text if message.sort == "phrase" else text.strip()


def _accept(
    entry: polib.POEntry,
    where: Location,
    message: Message,
    matches: Matches,
    icons: set[str],
    report: Report,
) -> bool:
    text, context = _text_of(entry, message), message.context
    if entry.fuzzy:
        hint = "Review it, then clear 'Needs work' in Poedit, or delete its `#, fuzzy` line."
        said = f"The translation of {context} is marked as needing work, so it is not used."
        report.warning("stale-translation", said, where, context, hint=hint)
    elif fault := mismatch(message, text, icons):
        hint = f"Until it is mended, the original is used: {message.text[:200]}"
        report.warning("bad-translation", fault, where, context, hint=hint)
    elif (first := matches.found.setdefault(message.key, Translation(text, where))).text != text:
        said = f"{context} is translated differently on line {first.where.line}, which is used."
        report.warning("bad-translation", said, where, context, hint="Delete one of the two.")
    else:
        return True
    return False


def _report_changed(message: Message, lang: str, where: Location, report: Report) -> None:
    report.warning(
        "stale-translation",
        f"{message.context} has changed since it was translated, so the original is used.",
        where,
        message.context,
        hint=f"Run `tablewright export --to po --lang {lang}`, and review the entry.",
    )


def _report_missing(
    missing: Iterable[Message],
    blanks: dict[Key, Location],
    otherwise: Location,
    lang: str,
    report: Report,
) -> None:
    """One finding for each section, at its first empty entry."""
    sections = defaultdict(list)
    for message in missing:
        sections[message.context.partition(".")[0], message.key in blanks].append(message)
    for (section, is_listed), messages in sections.items():
        first = messages[0]
        what = f"'{first.text[:40]}'" if first.sort == "word" else first.context
        others = f" and {counted(len(messages) - 1, 'other')} like it" if messages[1:] else ""
        update = f"Run `tablewright export --to po --lang {lang}` to add the entries. "
        report.warning(
            "missing-translation",
            f"{what}{others} {'have' if others else 'has'} no translation into {lang}.",
            blanks.get(first.key, otherwise),
            *list(dict.fromkeys(message.context for message in messages))[:_MOST_SUBJECTS],
            hint=f"{'' if is_listed else update}Fill in each msgstr under '{section}'.",
        )


def _plural_rule(files: dict[Path, polib.POFile], lang: str, report: Report) -> str:
    usual = _PLURAL_RULE.search(languages.usual_plural_forms(lang) or "plural=n != 1")
    for path, file in files.items():
        stated = _PLURAL_RULE.search(file.metadata.get("Plural-Forms", ""))
        if stated is None or stated[1] == "EXPRESSION":
            continue
        try:
            gettext.c2py(rule := " ".join(stated[1].split()))(1)
        except (ValueError, ArithmeticError, SyntaxError):
            message = "The header's Plural-Forms cannot be read, so the usual ones are used."
            hint = "Write it as in `nplurals=2; plural=(n != 1);`, or delete the line."
            report.warning("bad-translation", message, Location(path), hint=hint)
        else:
            return rule
    assert usual is not None
    return usual[1]
