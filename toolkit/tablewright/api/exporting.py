"""Exporting a pack in the formats of other tools."""

import os
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from tablewright.api.export_formats import (
    FORMATS,
    ExportJob,
    Files,
)
from tablewright.api.loading import PackOrPath
from tablewright.api.options import one_of
from tablewright.api.output import open_source, output_folder
from tablewright.api.translating import po_folder
from tablewright.pack.model import Pack
from tablewright.press.selection import split_selectors
from tablewright.source.files import holds, replacing
from tablewright.source.findings import Finding, UsageError
from tablewright.source.spelling import join_words
from tablewright.source.work import Progress, unwatched

LEAST_DPI, MOST_DPI = 36, 1200


@dataclass(frozen=True, slots=True)
class Export:
    #: The pack's folder, and the one written to.
    folder: Path
    output: Path
    #: There are none if the pack has nothing for this format.
    files: tuple[Path, ...]
    findings: tuple[Finding, ...]
    system_fonts: tuple[str, ...]


def export_pack(
    pack: PackOrPath,
    to: str,
    output: str | os.PathLike[str] | None = None,
    *,
    only: str | Iterable[str] | None = None,
    dpi: int | None = None,
    bleed: float | None = None,
    preset: str | None = None,
    base_url: str | None = None,
    lang: str | None = None,
    runtime: Path | None = None,
    profile: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Export:
    """Write a pack in `output`, by default `build/FORMAT/`. The options are those of `export`.

    No earlier file is replaced until every new one has been written.
    """
    to = one_of("format", to, FORMATS)
    given = {"only": only, "dpi": dpi, "bleed": bleed, "preset": preset, "base-url": base_url}
    for option, value in (*given.items(), ("runtime", runtime), ("profile", profile)):
        if value is not None and option not in FORMATS[to].options:
            takers = join_words((n for n, f in FORMATS.items() if option in f.options), "or")
            raise UsageError(f"--{option} does nothing for {to}.", f"It goes with --to {takers}.")
    if dpi is not None and not LEAST_DPI <= dpi <= MOST_DPI:
        raise UsageError(f"{dpi} dots an inch is out of range.", f"Use {LEAST_DPI} to {MOST_DPI}.")
    source = open_source(pack, lang, as_written=to == "po" or (to == "web" and not lang))
    home = po_folder(source.pack, lang) if to == "po" else None
    folder = output_folder(output, home or source.build / to, source.pack.folder)
    report = progress or unwatched
    job = ExportJob(
        source, folder, split_selectors(only), dpi, bleed, preset, base_url, report, lang, runtime
    )
    job.profile = None if profile is None else Path(profile)
    files = _write(FORMATS[to].files(job), job)
    for path in job.outdated:
        path.unlink(missing_ok=True)
    return Export(source.pack.folder, folder, files, source.findings, tuple(job.system_fonts))


def _write(files: Files, job: ExportJob) -> tuple[Path, ...]:
    written: dict[Path, None] = {}
    sources = _made_from(job.pack)
    with ExitStack() as pending:
        for name, content in files:
            path = job.folder / name
            if path not in written and not holds(path, content):
                if path.resolve() in sources:
                    message = f"Exporting would replace '{path}', which the pack is made from."
                    raise UsageError(message, "Name another folder with -o.")
                pending.enter_context(replacing(path)).write_bytes(content)
            written[path] = None
    return tuple(written)


def _made_from(pack: Pack) -> set[Path]:
    """The spreadsheets and the art that its cards come from."""
    cards = pack.cards.values()
    art = {card.art.strip().replace("\\", "/") for card in cards if card.art}
    files = {card.where.path for card in cards}
    bases = {*pack.folders, *(path.parent for path in files)}
    places = (base / name for base in bases for name in art)
    return files | {path.resolve() for path in places if os.path.isfile(path)}  # noqa: PTH113
