"""What the benchmarks share: running a whole process, and telling whether targets are met."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
#: The commit of 1.0.0.
RELEASE = "43507d6010455d89b2a14768d1b6a7f7cb34a367"
TABLEWRIGHT = [sys.executable, "-m", "tablewright"]
#: For made-up names and text.
WORDS = ["ash", "bell", "crow", "dusk", "fen", "glass", "hollow", "iron", "lark", "moss", "salt"]


class Run(NamedTuple):
    status: int
    output: bytes
    #: CPU time, start-up included.
    seconds: float
    #: The peak memory of the largest process.
    megabytes: float


def run(command: Sequence[object], **options: object) -> Run:
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen([str(word) for word in command], stdout=output, **options)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 2**20
        return Run(process.returncode, output.read(), usage.ru_utime + usage.ru_stime, megabytes)


def unpacked(commit: str, folder: Path) -> Path:
    """This repository as it was at a commit."""
    folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    return folder


def use_bytecode(scratch: str) -> None:
    """Have every tool run from compiled bytecode, as it does after an ordinary install."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(Path(scratch, "bytecode"))


def report_targets(targets: Mapping[str, bool]) -> int:
    """Gives the exit status."""
    print()
    for target, is_met in targets.items():
        print(f"{'met' if is_met else 'MISSED'}: {target}")
    return 0 if all(targets.values()) else 1
