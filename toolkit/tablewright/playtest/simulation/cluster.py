"""Has a job played on a Dask cluster, whose machines need Tablewright but not the pack."""

import os
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from tablewright.pack.discovery import yaml_files
from tablewright.pack.loader import load_pack
from tablewright.pack.model import Pack
from tablewright.playtest.simulation.job import SimulationJob, Version
from tablewright.playtest.simulation.workers import Batch, Crew, play_batch
from tablewright.source.files import SHEET_SUFFIXES, data_folder, is_inside, read_bytes
from tablewright.source.findings import UsageError
from tablewright.source.release import VERSION

_CONNECTING_SECONDS = 10
# A worker's threads share their loaded packs, whose parts are compiled on first use.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True, slots=True)
class _Parcel:
    """A pack's own files, by their paths from a common folder. Bundled ones stay behind."""

    files: tuple[tuple[str, bytes], ...]
    #: Where the pack is, among the files or else among the bundled content.
    root: str
    changes: tuple[tuple[str, str], ...]


@contextmanager
def cluster_crew(
    job: SimulationJob, packs: tuple[Pack, Pack | None], address: str
) -> Iterator[Crew]:
    try:
        from distributed import Client
    except ImportError:
        hint = 'Install Tablewright with its cluster extra: pip install ".[cluster]".'
        raise UsageError("--cluster needs Dask.", hint) from None
    try:
        client = Client(address, timeout=_CONNECTING_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        hint = "Start one with `dask scheduler`, and give its address, as in tcp://10.0.0.2:8786."
        raise UsageError(f"No Dask scheduler answers at '{address}'.", hint) from None
    with client:
        if not client.nthreads():  # type: ignore[no-untyped-call]
            hint = f"Start some with `dask worker {address} --nworkers auto --nthreads 1`."
            raise UsageError("The cluster has no workers.", hint)
        own = _parcel(job.version, packs[0])
        baseline = _parcel(job.baseline, packs[1]) if job.baseline and packs[1] else None
        yield Crew(
            client.get_executor(pure=False, retries=0),  # type: ignore[no-untyped-call]
            partial(_play_there, VERSION, job, own, baseline),
            lambda: len(client.nthreads()),  # type: ignore[no-untyped-call]
            2.0,
        )


def _parcel(version: Version, pack: Pack) -> _Parcel:
    content, changes = data_folder("content"), tuple(version.changes.items())
    folders = [folder for folder in pack.folders if not is_inside(folder, [content])]
    if not folders:
        return _Parcel((), pack.folder.relative_to(content).as_posix(), changes)
    top = Path(os.path.commonpath(folders)).parent
    files = {
        path.relative_to(top).as_posix(): read_bytes(path)
        for folder in folders
        for path in (*yaml_files(folder), *_spreadsheets(pack, folder))
        if is_inside(path, folders)
    }
    return _Parcel(tuple(files.items()), pack.folder.relative_to(top).as_posix(), changes)


def _spreadsheets(pack: Pack, folder: Path) -> list[Path]:
    found = folder.rglob("*") if pack.definitions["sheets"] else ()
    return sorted(path for path in found if path.suffix.lower() in SHEET_SUFFIXES)


def _play_there(
    version: str, job: SimulationJob, own: _Parcel, baseline: _Parcel | None, games: range
) -> Batch:
    if version != VERSION:
        message = f"A worker has Tablewright {VERSION}, and this is {version}."
        raise UsageError(message, "Install the same version on every machine.")
    with _one_at_a_time:
        return play_batch(job, _opened(own), _opened(baseline) if baseline else None, games)


@lru_cache(maxsize=4)
def _opened(parcel: _Parcel) -> Pack:
    changes: Mapping[str, str] = dict(parcel.changes)
    if not parcel.files:
        return load_pack(data_folder("content") / parcel.root, changes)
    with tempfile.TemporaryDirectory() as top:
        for name, content in parcel.files:
            Path(top, name).parent.mkdir(parents=True, exist_ok=True)
            Path(top, name).write_bytes(content)
        return load_pack(Path(top, parcel.root), changes)
