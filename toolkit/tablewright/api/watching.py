"""Loading a pack again each time that its author saves."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path
from threading import Event

from tablewright.api.loading import load
from tablewright.api.places import YAML_SUFFIXES
from tablewright.pack.model import Pack
from tablewright.source.files import PICTURE_SUFFIXES, SHEET_SUFFIXES
from tablewright.source.findings import UsageError

_SUFFIXES = {
    *YAML_SUFFIXES,
    *SHEET_SUFFIXES,
    *PICTURE_SUFFIXES,
    ".ttf",
    ".otf",
    ".ttc",
    ".po",
    ".md",
}
# A save is taken to be complete after this long with no further change.
_QUIET_MILLISECONDS = 25


def watch(
    path: Path, stop: Event | None = None, read: Callable[[set[Path]], Pack] | None = None
) -> Iterator[Pack | UsageError | OSError]:
    """The pack now and after every change to it or to what it extends, until `stop` is set.

    While there is no pack to be read at `path`, the reason is given in its place. `read`, if
    given, loads it, and is told which files have changed: none, where that is not known.
    """
    is_folder = path.is_dir()
    folders = {path if is_folder else path.parent}
    while not (stop and stop.is_set()):
        with closing(_changes(folders, is_folder, stop)) as changes:
            # The watch starts before the reading, so that no save can fall between the two.
            for changed in changes:
                try:
                    pack = read(changed) if read else load(path)
                except (UsageError, OSError) as error:
                    yield error
                    continue
                if not folders.issuperset(pack.folders):
                    folders = {*pack.folders, *filter(Path.is_dir, folders)}
                    break
                yield pack


def _changes(
    folders: set[Path], recursive: bool, stop: Event | None
) -> Generator[set[Path], None, None]:
    """Yield once the folders are being watched, and then after each burst of changes."""
    import watchfiles

    batches = watchfiles.watch(
        *folders,
        watch_filter=lambda _, name: any(_matters(Path(name), folder) for folder in folders),
        recursive=recursive,
        stop_event=stop,
        step=_QUIET_MILLISECONDS,
        rust_timeout=_QUIET_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    with closing(batches):
        for number, batch in enumerate(batches):
            if batch or number == 0:
                yield {Path(name) for _, name in batch} if number else set()


def _matters(path: Path, folder: Path) -> bool:
    """Whether the pack could read this: not its output, a log, or an editor's scratch file."""
    if not path.is_relative_to(folder):
        return False
    parts = path.relative_to(folder).parts
    if parts[:1] == ("build",) or any(part[0] in ".~" for part in parts):
        return False
    # What has no suffix and is not a file is a folder, come or gone with all that it holds.
    return path.suffix.lower() in _SUFFIXES or not (path.suffix or path.is_file())
