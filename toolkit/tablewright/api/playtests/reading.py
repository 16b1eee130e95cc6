"""A folder of playtest files. They come from strangers, and a bad one stops nothing."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tablewright.api.failures import reasons_for
from tablewright.api.places import relative_name
from tablewright.source import limits
from tablewright.source.findings import InputError, Report, UsageError
from tablewright.source.json_reader import parse_json, read_text
from tablewright.table.companion.plays import from_bookmark
from tablewright.table.playable import Playable
from tablewright.table.record import (
    ASK_AGAIN,
    COMPANION,
    Playtest,
    RecordedPlay,
    playtest_in,
    refusal,
    unpacked,
)
from tablewright.table.snapshots import SeatOptions, Snapshot, from_save

_ID_DIGITS = 8


class SentPlay(NamedTuple):
    file: Path
    play: RecordedPlay

    @property
    def id(self) -> str:
        """Short enough to type."""
        return self.play.id[:_ID_DIGITS]


class Received(NamedTuple):
    folder: Path
    plays: list[SentPlay]
    #: Why each was left out, by its name in the folder.
    skipped: dict[str, str]


def read_playtest(file: Path, most_bytes: int = limits.PLAYTEST_BYTES) -> Playtest:
    if file.stat().st_size > most_bytes:
        message = f"This file is past the limit of {most_bytes // limits.MEGABYTE} MB."
        raise refusal(file, message, "No playtest is so large.")
    text = read_text(file, "playtest", Report())
    is_json = text.lstrip().startswith("{")
    return playtest_in(parse_json(text, file, "playtest", ASK_AGAIN) if is_json else None, file)


def read_folder(folder: Path, playable: Playable, titles: Sequence[str] = ()) -> Received:
    """`folder` may be one file. `titles` are earlier ones of the pack.

    Of a play that has been sent more than once, the longest record is kept.
    """
    if not folder.exists():
        hint = "Put the files that players send in a folder, and name that."
        raise UsageError(f"There is no folder called '{folder}'.", hint)
    files = list(islice(_files_in(folder), limits.PLAYTEST_FILES + 1))
    if len(files) > limits.PLAYTEST_FILES:
        message = f"'{folder}' is past the limit of {limits.PLAYTEST_FILES:,} files."
        raise UsageError(message, "Name a folder that holds only playtests.")
    folder = folder if folder.is_dir() else folder.parent
    plays: dict[str, SentPlay] = {}
    skipped, room = {}, limits.PLAYTEST_FOLDER_BYTES
    for file in files:
        try:
            playtest = read_playtest(file)
            _require_own(playtest, file, playable, titles)
            if (room := room - file.stat().st_size) < 0:
                most = limits.PLAYTEST_FOLDER_BYTES // limits.MEGABYTE
                raise UsageError(f"A report reads at most {most} MB.", "Split the folder.")
        except (InputError, UsageError, OSError) as error:
            skipped[relative_name(file, folder)] = " ".join(reasons_for(error))
            continue
        for sent in (SentPlay(file, play) for play in playtest.plays):
            plays[sent.id] = max(plays.get(sent.id, sent), sent, key=_length)
    return Received(folder, list(plays.values()), skipped)


def opened_at(received: Received, playable: Playable, wanted: str) -> Snapshot:
    """The game at a note, by its id, or where the play of that id stopped.

    InputError if the pack has changed too much.
    """
    for sent in received.plays:
        notes = {f"{sent.id}.{n}": note.save for n, note in enumerate(sent.play.notes, 1)}
        if (save := {sent.id: sent.play.save, **notes}.get(wanted)) is not None:
            options, text = SeatOptions(is_open=True), unpacked(save, sent.file)
            if sent.play.scenario == COMPANION:
                return from_bookmark(playable, options, text, sent.file)
            return from_save(playable, options, text)
    hint = "The report gives the id of each."
    raise UsageError(f"There is no note or play called '{wanted}'.", hint)


def _files_in(folder: Path) -> Iterator[Path]:
    if not folder.is_dir():
        yield folder
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        # A report may have been written among them.
        wanted = (name for name in names if not (name[0] == "." or name.endswith(".html")))
        yield from (Path(parent, name) for name in sorted(wanted))


def _require_own(playtest: Playtest, file: Path, playable: Playable, titles: Sequence[str]) -> None:
    if playtest.pack not in (title := playable.program.written_title, *titles):
        message = f"These are plays of '{playtest.pack[:100]}', not of '{title}'."
        hint = "If that was this pack's title, give it to `tablewright playtests` with --title."
        raise refusal(file, message, hint)


def _length(sent: SentPlay) -> int:
    return len(sent.play.events) + len(sent.play.notes)
