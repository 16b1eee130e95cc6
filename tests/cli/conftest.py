import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from tablewright.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command in this process, from an empty folder."""
    monkeypatch.chdir(tmp_path)
    for name in ("GITHUB_WORKSPACE", "TABLEWRIGHT_DEBUG", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return lambda *words: Result(main([str(word) for word in words]), *capsys.readouterr())


@pytest.fixture
def start(tmp_path):
    """Start a command as a process of its own."""
    processes = []

    def start(*words, stdout=subprocess.PIPE, **environment):
        command = [sys.executable, "-m", "tablewright", *map(str, words)]
        options = {"cwd": tmp_path, "env": os.environ | environment, "stderr": subprocess.PIPE}
        processes.append(subprocess.Popen(command, stdout=stdout, **options))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
