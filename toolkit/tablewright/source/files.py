"""Finding, reading and writing files without losing anything or straying outside a pack."""

import errno
import os
import secrets
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain
from pathlib import Path

from tablewright.source import limits
from tablewright.source.findings import Location, UsageError

SHEET_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp", ".tif", ".tiff")

_unsaved: ContextVar[Mapping[Path, bytes] | None] = ContextVar("unsaved", default=None)


def data_folder(name: str) -> Path:
    """`schema`, `content` or `templates`: beside the package when installed, else in the clone."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parent.parent / name


def cache_folder() -> Path:
    """It lives with the user and not in a pack, which may be a stranger's."""
    if chosen := os.environ.get("TABLEWRIGHT_CACHE"):
        return Path(chosen)
    shared = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME")
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    return Path(shared or Path.home() / usual) / "tablewright"


@contextmanager
def as_if_saved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Meanwhile these files read as given, so that a change can be tried before it is written."""
    token = _unsaved.set(contents)
    try:
        yield
    finally:
        _unsaved.reset(token)


def read_bytes(path: Path) -> bytes:
    """A file's content, refused unread if it is past the size limit."""
    if (unsaved := _unsaved.get()) and path in unsaved:
        return unsaved[path]
    status = path.stat()
    if not (stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode)):
        # Reading a pipe or a device may never end.
        raise OSError(errno.EINVAL, "It is not a plain file", str(path))
    if status.st_size > limits.FILE_BYTES:
        raise limits.LimitError(
            f"This file is past the limit of {limits.FILE_BYTES // limits.MEGABYTE} MB.",
            Location(path),
            "Split it into smaller files.",
        )
    return path.read_bytes()


def holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    """Whether `path`, with every link followed, lies in one of these resolved folders."""
    return resolved_inside(path, folders) is not None


def resolved_inside(path: Path, folders: Iterable[Path]) -> Path | None:
    """`path` with every link followed, if it is inside."""
    try:
        real = path.resolve()
    except (OSError, RuntimeError, ValueError):
        return None
    return real if any(real.is_relative_to(folder) for folder in folders) else None


def require_no_way_out(folder: Path, home: Path) -> Path:
    """Refuse a folder of the pack at `home` if a link would carry what is written there outside."""
    if folder.absolute().is_relative_to(home):
        held = (Path(top, name) for top, some, more in os.walk(folder) for name in some + more)
        for path in chain([folder], filter(Path.is_symlink, held)):
            if not is_inside(path, [home]):
                raise UsageError(
                    f"'{path}' leads outside the pack, by a link.",
                    "Nothing was written. Remove the link or, for output, name a folder with -o.",
                )
    return folder


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch file that becomes `path` only if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    except OSError as error:
        # A full disk does not say which file it refused.
        error.filename = error.filename or (str(path) if error.errno else None)
        raise
    finally:
        scratch.unlink(missing_ok=True)


def write_atomically(path: Path, content: str | bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)
