"""Follows each tutorial as its reader would, block by block.

| Block | Is |
|---|---|
| Any, whose first line is `# NAME.EXT` | That whole file |
| `diff`, with such a line | One change to that file |
| `sh` | Commands. Each must succeed, unless its comment is `# fails` |
| `text`, straight after `sh` | Lines that are each somewhere in what those commands said |
"""

import re
import shlex
from pathlib import Path

import pytest

from tablewright.cli import main

TUTORIALS = sorted((Path(__file__).parents[1] / "docs" / "tutorials").glob("*.md"))
# That one has no commands, and the studio's tests follow it.
TUTORIALS = [path for path in TUTORIALS if path.stem != "first-game"]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w/-]+\.\w+)\n")


def change(path, diff):
    lines = diff.splitlines()
    old = "".join(f"{line[1:]}\n" for line in lines if not line.startswith("+"))
    new = "".join(f"{line[1:]}\n" for line in lines if not line.startswith("-"))
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} should have these lines just once:\n{old}"
    path.write_text(text.replace(old, new), encoding="utf-8")


def run(commands, monkeypatch, capsys):
    said = ""
    for command in commands.splitlines():
        program, *words = shlex.split(command, comments=True)
        if program == "cd":
            monkeypatch.chdir(*words)
            continue
        if program == "rm":
            for name in words:
                Path(name).unlink()
            continue
        assert program == "tablewright", f"cannot run: {command}"
        status = main(words)
        said += "".join(capsys.readouterr())
        assert status == (1 if command.endswith("# fails") else 0), f"{command}\n{said}"
    return said


@pytest.mark.parametrize("tutorial", TUTORIALS, ids=lambda path: path.stem)
def test_a_tutorial_works_as_written(tutorial, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    blocks, said = BLOCK.findall(tutorial.read_text(encoding="utf-8")), None
    assert any(language == "sh" for language, _ in blocks), "it runs nothing"
    for language, body in blocks:
        if language == "sh":
            said = run(body, monkeypatch, capsys)
            continue
        if named := FILE_NAME.match(body):
            path, content = Path(named[1]), body[named.end() :]
            if language == "diff":
                change(path, content)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(content, encoding="utf-8")
        elif language == "text" and said is not None:
            for line in body.splitlines():
                assert line.strip() in said
        else:
            assert language not in ("yaml", "diff"), f"this block names no file:\n{body}"
        said = None
