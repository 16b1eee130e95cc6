"""Spoils sound input at random, and reports any that gets more than a plain message.

`python tests/limits/mutations.py FIRST_SEED COUNT [PACK...]` is a long run over the bundled packs.
The tests run a few seeds.
"""

import contextlib
import io
import os
import random
import re
import shutil
import sys
import tempfile
import traceback
from pathlib import Path
from unittest.mock import patch

from tablewright.cli import main
from tablewright.pack.bundled import bundled_packs

VALUES = [
    *("", "0", "-1", "1.5", "999999999999", "-999999999999", "1e999", "nan", "²", "٣", "none"),
    *(
        "true",
        "[]",
        "{}",
        "[[]]",
        "[{}]",
        "{a: b}",
        "[a, [b]]",
        "[~]",
        "{a: }",
        "''",
        '" "',
        "a.b.c",
    ),
    *("you", "this", "it", "1 / 0", "[1, true]", "first([])", "3-1", "5+", "A0", "ZZ99:A1", "."),
    *('"{{ x"', '"{{ 1 / 0 }}"', '"{{ name[::0] }}"', '"[]()"', '"<>"', '"\\0"', '"\\ud800"', "🜁"),
    *('"../x"', '"/"', "x" * 300, '"{% for a, b in name %}{% endfor %}"', '"**"', '"a\\nb"'),
]
_ENTRY = re.compile(r"( *(?:- )?)([\w.+-]+):(.*)")
_WORD = re.compile(r"\w+|[^\w\s]")


def spoil_text(text, chance):
    """One slip of the kind that leaves most of a YAML file readable."""
    lines = text.split("\n")
    filled = [n for n, line in enumerate(lines) if line.strip() and line.strip()[0] != "#"] or [0]
    at, other = chance.choice(filled), lines[chance.choice(filled)]
    entry, donor = _ENTRY.fullmatch(lines[at]), _ENTRY.fullmatch(other)
    words = list(_WORD.finditer(lines[at]))
    way = chance.randrange(10)
    if entry and way < 5:
        end = at + 1
        while end < len(lines) and len(lines[end]) - len(lines[end].lstrip()) > len(entry[1]):
            end += 1
        value = donor[3] if donor and way == 0 else chance.choice(VALUES)
        lines[at:end] = (
            [] if way == 1 and "-" not in entry[1] else [f"{entry[1]}{entry[2]}: {value}"]
        )
    elif entry and donor and way == 5:
        lines[at] = f"{entry[1]}{donor[2]}:{entry[3]}"
    elif entry and donor and way == 6:
        lines.insert(at + 1, f"{' ' * len(entry[1])}{donor[2]}:{donor[3]}")
    elif words:
        word = chance.choice(words[len(words) > 2 and 2 :])
        new = chance.choice([*_WORD.findall(other), "0", "999999999999", "none", ""])
        lines[at] = lines[at][: word.start()] + new + lines[at][word.end() :]
    return "\n".join(lines)


def spoil_bytes(data, chance):
    spoilt = bytearray(data)
    for _ in range(chance.choice([1, 1, 3, 20])):
        at = chance.randrange(len(spoilt) + 1)
        new = chance.choice([b"", b"\0", b"\xff\xff", b"9" * 9, b"-", chance.randbytes(2)])
        spoilt[at : at + chance.choice([len(new), len(new), 1, 40])] = new
    return bytes(spoilt)


def run(*words, typed=""):
    """The exit status. What would be 'Tablewright itself went wrong' is raised instead."""
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", errors="replace")
    raised = []

    def report_failure(error):
        raised.append(error)
        return usual(error)

    from tablewright.cli.app import report_failure as usual

    with (
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(output),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()))),
        patch("tablewright.cli.app.report_failure", report_failure),
    ):
        status = main([str(word) for word in words])
    output.seek(0)
    if "itself went wrong" in output.read():
        raise raised[0] if raised else AssertionError(words)
    return status


def copy_with_its_system(name, folder):
    """The system is copied too, so that its rules can be spoilt."""
    if (folder / name).exists():
        return
    packs = bundled_packs()
    shutil.copytree(packs[name], folder / name, ignore=shutil.ignore_patterns("build", "tests"))
    manifest = folder / name / "pack.yaml"
    text = manifest.read_text(encoding="utf-8")
    for listed in re.findall(r"(?m)^extends: \[(.*)]", text):
        for base in listed.split(", "):
            copy_with_its_system(base, folder)
        beside = ", ".join(f"../{base}" for base in listed.split(", "))
        manifest.write_text(text.replace(f"[{listed}]", f"[{beside}]"), encoding="utf-8")


def try_spoilt_pack(pack, seed):
    """Spoil a file of this pack or of one beside it, use the pack, and put the file back."""
    chance = random.Random(seed)
    files = sorted(pack.parent.rglob("*.yaml"))
    (path,) = chance.choices(files, [file.stat().st_size ** 0.5 for file in files])
    sound = path.read_text(encoding="utf-8")
    path.write_text(spoil_text(sound, chance), encoding="utf-8")
    try:
        if run("check", pack, "--quick") == 0 or chance.random() < 0.2:
            typed = "".join(f"{chance.randint(1, 3)}\n" for _ in range(40))
            words = chance.choice(
                [
                    ("play", pack, "--seed", seed),
                    ("simulate", pack, "--games", 1, "--jobs", 1, "--max-choices", 200),
                    ("graph", pack, "--format", chance.choice(["svg", "json", "mermaid"])),
                    ("export", pack, "--to", chance.choice(["json", "csv", "po", "html", "twee"])),
                    ("print", pack),
                ]
            )
            run(*words, typed=typed)
    except BaseException as error:
        spoilt = path.read_text(encoding="utf-8").split("\n")
        changed = [line for line in spoilt if line not in sound.split("\n")]
        error.add_note(f"seed {seed}, {path.name}: {changed[:2]}")
        raise
    finally:
        path.write_text(sound, encoding="utf-8")


if __name__ == "__main__":
    first, count, *names = sys.argv[1:]
    names = names or [name for name, path in bundled_packs().items() if path.parent.name == "packs"]
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in names:
            copy_with_its_system(name, Path(scratch, name))
        for seed in range(int(first), int(first) + int(count)):
            name = names[seed % len(names)]
            try:
                try_spoilt_pack(Path(scratch, name, name), seed)
            except Exception as error:
                print(name, *traceback.format_exception(error, limit=-2), flush=True)
            if seed % 20 == 19:
                print(f"Tried up to seed {seed}.", flush=True)
