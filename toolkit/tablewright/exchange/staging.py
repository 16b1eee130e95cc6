"""Writes an import's files as one: a second import waits its turn, and a killed one is finished.

All the files are first staged in the pack, and then a plan that lists them. Until the plan is there
nothing has changed. From then on, whoever next holds the lock can move the rest into place.
"""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from filelock import BaseFileLock, FileLock

from tablewright.source.files import holds, is_inside, read_bytes, replacing, write_atomically
from tablewright.source.findings import UsageError

_STAGE = ".unfinished-import"
_PLAN = "plan.json"


def import_lock(folder: Path) -> BaseFileLock:
    """It lies outside the pack, which a refused import must not touch, and dies with its holder."""
    user_and_pack = os.fsencode(f"{Path.home()}\0{os.path.normcase(folder)}")
    name = f"tablewright-{hashlib.sha256(user_and_pack).hexdigest()[:16]}.lock"
    return FileLock(Path(tempfile.gettempdir(), name))


def stage(folder: Path, contents: Mapping[Path, bytes | Path]) -> None:
    """Each content is bytes, or a file to copy. They are later moved into place in this order."""
    home, plan = folder / _STAGE, list[tuple[str, str | None]]()
    try:
        for path, content in contents.items():
            staged = home / str(len(plan))
            if isinstance(content, Path):
                with replacing(staged) as scratch:
                    shutil.copyfile(content, scratch)
            elif holds(path, content):
                continue
            else:
                write_atomically(staged, content)
            plan.append((path.relative_to(folder).as_posix(), _digest(path)))
        if plan:
            write_atomically(home / _PLAN, json.dumps(plan))
    except BaseException:
        clear(folder)
        raise


def put_in_place(folder: Path) -> dict[Path, bool]:
    """Carry out the plan, if there is one. Give its files, each with whether it is a new one.

    If the author has since edited a file that is still to be replaced, no more are moved.
    """
    plan = _read_plan(folder)
    staged = ((folder / _STAGE / str(number), *entry) for number, entry in enumerate(plan))
    moves = [(source, path, digest) for source, path, digest in staged if os.path.lexists(source)]
    if any(source.is_symlink() or not source.is_file() for source, _, _ in moves):
        raise _damaged(folder)
    if all(_digest(path) == digest for _, path, digest in moves):
        for source, path, _ in moves:
            path.parent.mkdir(parents=True, exist_ok=True)
            source.replace(path)
    return {path: digest is None for path, digest in plan}


def clear(folder: Path) -> None:
    if (home := folder / _STAGE).is_dir():
        (home / _PLAN).unlink(missing_ok=True)
        shutil.rmtree(home)


def _read_plan(folder: Path) -> list[tuple[Path, str | None]]:
    home = folder / _STAGE
    if home.is_symlink() or home.is_file():
        raise _damaged(folder)
    if not (home / _PLAN).exists():
        return []
    try:
        plan = [(Path(name), digest) for name, digest in json.loads(read_bytes(home / _PLAN))]
    except (ValueError, TypeError, RecursionError):
        raise _damaged(folder) from None
    if not all(_may_write(folder, folder / name) for name, _ in plan):
        raise _damaged(folder)
    return [(folder / name, digest) for name, digest in plan]


def _may_write(folder: Path, path: Path) -> bool:
    """A plan may have come with a stranger's pack, so it cannot reach into `.git` or the like."""
    if not is_inside(path.parent, [folder]) or path.name == "..":
        return False
    return not any(part.startswith(".") for part in path.parent.resolve().relative_to(folder).parts)


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _damaged(folder: Path) -> UsageError:
    message = f"'{folder / _STAGE}' is not as an import would have left it."
    return UsageError(message, "Nothing was changed. Delete it, and import again.")
