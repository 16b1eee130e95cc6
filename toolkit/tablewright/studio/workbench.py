"""The pack as it stands: loaded again at every save, with its last good version kept."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any

from tablewright.api.editing import Editor, is_editable
from tablewright.api.editor import unread_parts
from tablewright.api.excerpts import Sources
from tablewright.api.failures import Failure, describe_failure
from tablewright.api.loading import reloader
from tablewright.api.places import in_order
from tablewright.api.previewing import Previews, spoilt_layouts
from tablewright.api.types import Finding, Pack, UsageError
from tablewright.api.watching import watch
from tablewright.studio.tasks import Checked, check_in_stages
from tablewright.studio.worker import Worker

# The cards get the processor first.
_CHECK_AFTER_SECONDS = 0.5
_MOST_EDITED = 24


@dataclass(frozen=True, slots=True)
class Edition:
    """What is known after one save. It is replaced as the checks come in."""

    #: It rises each time that `pack` is replaced.
    number: int = 0
    #: The latest version that can be drawn and played, if there has been one.
    pack: Pack | None = None
    #: What was last read, which is `pack` unless the files are broken.
    latest: Pack | None = None
    findings: tuple[Finding, ...] = ()
    #: By paragraph: reachable, unreachable or undecided. It is empty until `pack` is proved.
    verdicts: Mapping[str, str] = field(default_factory=dict)
    is_checking: bool = False
    #: Why there is no pack to read, or why its check stopped.
    failure: Failure | None = None
    #: Cards whose own definitions the save changed. They are drawn again before the others.
    edited_cards: tuple[str, ...] = ()
    #: Why `pack` is not the latest, if it is not.
    breakage: str | None = None
    #: The stamp of the files that `pack` was read from. An edit says which it was made on.
    stamp: str = ""
    latest_stamp: str = ""
    #: Those of `findings` that were found before the last save, and have not been found again yet.
    unconfirmed: frozenset[Finding] = frozenset()

    @property
    def editable(self) -> tuple[Pack | None, str]:
        """What forms show, with its stamp. So a wrong value is mended where it was typed."""
        if self.latest and not unread_parts(self.latest):
            return self.latest, self.latest_stamp
        return self.pack, self.stamp


class Workbench:
    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path
        #: None if the pack may not be edited.
        self.editor = Editor(path) if is_editable(path) and not read_only else None
        self.edition = Edition()
        self.previews = Previews()
        #: It rises whenever a page might look different.
        self.revision = 0
        #: Called, from any thread, each time that it does.
        self.listeners: set[Callable[[], object]] = set()
        self.closed = Event()
        self._kept: dict[type, Any] = {}
        self._lock = Lock()
        self._check: Worker | None = None
        self._found_quickly: tuple[Finding, ...] = ()
        self._has_read = Event()
        self._load = reloader(path)
        self._reading = Lock()
        self._last_read: Pack | UsageError | OSError | None = None
        self._stamp_read = ""
        self._times_read: dict[Path, int] = {}
        self._watcher = Thread(target=self._follow, daemon=True)

    def open(self) -> None:
        """Read the pack, and from then on follow its files."""
        self._watcher.start()
        self._has_read.wait()

    def close(self) -> None:
        self.closed.set()
        self.announce()
        self._watcher.join()
        with self._reading:
            check = self._check
        for kept in (check, *self._kept.values()):
            if close := getattr(kept, "close", None):
                close()

    def kept(self, kind: type) -> Any:
        """The one `kind()` in which a page keeps its state.

        If it has them, its `outdate` is called at each save, and its `close` last.
        """
        with self._lock:
            if kind not in self._kept:
                self._kept[kind] = kind()
            return self._kept[kind]

    def announce(self) -> None:
        """Have every open page drawn again."""
        self.revision += 1
        for listener in list(self.listeners):
            listener()

    def catch_up(self) -> None:
        """Have the pages show the pack's YAML as it is now, without waiting for the watcher."""
        self._read(changed=())

    def _read(self, changed: Collection[Path] | None) -> Pack | UsageError | OSError:
        """`changed` are the files that may differ from when last read, or None for any."""
        with self._reading:
            # Stamped first, so a save in between can only make an edit look stale, never fresh.
            stamp = self.editor.stamp() if self.editor else ""
            times = self.editor.file_times(stamp) if self.editor else {}
            is_same = stamp and (stamp, times) == (self._stamp_read, self._times_read)
            if self._last_read and is_same and changed is not None and times.keys() >= {*changed}:
                return self._last_read
            # Its check is out of date, and would only slow the loading.
            if self._check:
                self._check.close()
            try:
                self._last_read = self._load()
            except (UsageError, OSError) as error:
                self._last_read = error
            self._stamp_read, self._times_read = stamp, times
            self._take(self._last_read)
            return self._last_read

    def _follow(self) -> None:
        def read(changed: set[Path]) -> Pack:
            if isinstance(pack := self._read(changed or None), Pack):
                return pack
            raise pack

        try:
            for _ in watch(self.path, self.closed, read):
                self._has_read.set()
        except Exception as error:
            cause = describe_failure(error).message
            self._take(UsageError(f"The files are no longer followed. {cause}", "Start again."))
            self._has_read.set()

    def _take(self, read: Pack | UsageError | OSError) -> None:
        if self._check:
            self._check.close()
        with self._lock:
            self.edition = self._edition_after(self.edition, read)
            all_kept = [*self._kept.values()]
        for kept in all_kept:
            if outdate := getattr(kept, "outdate", None):
                outdate()
        self.announce()
        if isinstance(read, Pack) and not self.closed.is_set():
            hear = partial(self._hear, read)
            self._check = Worker(check_in_stages, (self.path,), hear, _CHECK_AFTER_SECONDS)

    def _edition_after(self, last: Edition, read: Pack | UsageError | OSError) -> Edition:
        if not isinstance(read, Pack):
            failure = describe_failure(read)
            return Edition(
                last.number, last.pack, failure=failure, breakage=failure.message, stamp=last.stamp
            )
        fresh = replace(last, latest=read, is_checking=True, failure=None, breakage=None)
        fresh = replace(fresh, latest_stamp=self._stamp_read, unconfirmed=frozenset())
        if blockers := read.blockers or (last.pack and spoilt_layouts(last.pack, read)):
            findings = tuple(in_order({*read.findings, *blockers}, read.folder))
            place = Sources(read.folder).place(blockers[0].where)
            return replace(fresh, findings=findings, breakage=f"{place}: {blockers[0].message}")
        # What the checks found last time stands until they answer, so that nothing blinks.
        standing = last.findings if last.latest is last.pack else ()
        earlier = last.pack.findings if last.pack else ()
        self._found_quickly += read.findings
        findings = _merged(read, read.findings, standing, earlier)
        return replace(
            fresh,
            number=last.number + 1,
            pack=read,
            stamp=self._stamp_read,
            findings=findings,
            unconfirmed=frozenset(findings).difference(read.findings),
            verdicts={},
            edited_cards=_edited_cards(last.pack, read) if last.pack else (),
        )

    def _hear(self, pack: Pack, news: Checked | Failure) -> None:
        with self._lock:
            edition = self.edition
            if edition.latest is not pack:
                return
            if isinstance(news, Failure):
                self.edition = replace(edition, failure=news, is_checking=False)
            elif news.is_whole:
                verdicts = news.verdicts if pack is edition.pack else edition.verdicts
                edition = replace(edition, findings=news.findings, unconfirmed=frozenset())
                self.edition = replace(edition, verdicts=verdicts, is_checking=False)
            else:
                findings = _merged(pack, news.findings, edition.findings, self._found_quickly)
                unconfirmed = edition.unconfirmed.difference(news.findings)
                self.edition = replace(edition, findings=findings, unconfirmed=unconfirmed)
                self._found_quickly = news.findings
        self.announce()


def _merged(
    pack: Pack, new: tuple[Finding, ...], old: tuple[Finding, ...], outdated: tuple[Finding, ...]
) -> tuple[Finding, ...]:
    standing = set(old).difference(outdated, new)
    return tuple(in_order([*new, *(f for f in old if f in standing)], pack.folder))


def _edited_cards(old: Pack, new: Pack) -> tuple[str, ...]:
    cards = (card for card in new.cards.values() if card.id in old.cards)
    edited = (card.id for card in cards if card.source != old.cards[card.id].source)
    return tuple(islice(edited, _MOST_EDITED))
