"""The part that records play in a printing: `--since`, its errata, and `--record`."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.api.output import Source
from tablewright.pack.edition import edition_of, with_version
from tablewright.press import records
from tablewright.press.sheets import Imposition
from tablewright.source.files import require_no_way_out
from tablewright.source.findings import Report

#: What `--only` calls the files that it does not call by their own names.
_PARTS = {"statuses": "journal", "supplement": "journal"}


class Recording:
    """`selected` are the cards that `--only` asks for, or None without it."""

    def __init__(
        self,
        source: Source,
        job: Imposition,
        since: str | None,
        record: str | None,
        selected: Collection[str] | None,
    ) -> None:
        self._source, self._job, self._since = source, job, since
        require_no_way_out(source.records, source.pack.folder)
        if record is not None:
            records.record_path(source.records, record)
        then = (
            records.PrintRecord() if since is None else records.read_record(source.records, since)
        )
        self._then, self.now = then, records.PrintRecord(version=edition_of(source.pack).version)
        #: The recorded cards that this printing speaks for.
        self.held = [card for card in then.cards if selected is None or card.id in selected]
        if selected is not None:
            # All that is outside a selection stays in the box, and in the record, as it was.
            self.now.cards += (card for card in then.cards if card.id not in selected)
            self.now.pages |= then.pages
            self.now.words |= {name: dict(passages) for name, passages in then.words.items()}
        self.reprint = records.Reprint(records.Stock(self.held, job.backs != "none"), self.now)
        #: The pages as they would be with the record's version on them.
        self._as_then: dict[str, dict[str, str]] = {}

    def note_books(self, books: Collection[Path]) -> None:
        if books:
            from tablewright.press.book.page_digests import page_digests
            from tablewright.press.editions.passages import passages_in

            self.now.pages |= {path.name: page_digests(path) for path in books}
            self.now.words |= passages_in(self._source.pack, (path.name for path in books))

    def discount_version(self, print_: Callable[[Source, Path, list[str]], Iterable[Path]]) -> None:
        """No player wants a cover or a box again for its version alone, nor a page for a card's."""
        version, swaps = self._then.version, self.swaps()
        stems = (Path(name).stem for name, swap in swaps.items() if swap.changed)
        if version == self.now.version or not (parts := [_PARTS.get(s, s) for s in stems]):
            return
        from tablewright.press.book.page_digests import page_digests

        source = replace(
            self._source, pack=with_version(self._source.pack, version), report=Report()
        )
        with TemporaryDirectory() as folder:
            for path in print_(source, Path(folder), parts):
                pages, now = page_digests(path), self.now.pages[path.name]
                if path.name in swaps and pages.keys() == now.keys():
                    self._as_then[path.name] = now | {
                        label: pages[label] for label in swaps[path.name].changed
                    }

    def swaps(self) -> dict[str, records.Swap]:
        then, now = self._then.pages, self.now.pages | self._as_then
        swaps = {
            name: records.pages_to_swap(then.get(name, {}), now.get(name, {}))
            for name in now | then
            # Records from before there were such sheets must still find nothing changed.
            if name in then or name != "scenarios.pdf"
        }
        return {name: swap for name, swap in swaps.items() if any(swap)}

    def print_errata(
        self, folder: Path, pulls: Sequence[records.Pull], card_files: Sequence[Path], low_ink: bool
    ) -> dict[Path, int]:
        """There are none if nothing has changed, and those of an earlier printing are removed."""
        source, path, swaps = self._source, folder / "errata.pdf", self.swaps()
        if not (card_files or pulls or swaps):
            path.unlink(missing_ok=True)
            return {}
        from tablewright.press.editions.errata import Changes, print_errata

        since, copies = self._since or "", self.reprint.copies
        changes = Changes(since, self._then, self.now, pulls, copies, card_files, swaps)
        return print_errata(source.pack, changes, path, self._job, source.report, low_ink)
