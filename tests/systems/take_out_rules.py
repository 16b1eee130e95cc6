"""Shows that a system's tests prove its rules: take one out, and a test that cites it must fail.

python tests/systems/take_out_rules.py SYSTEM [ID...]
"""

import argparse
import re
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import yaml

from tablewright.pack.bundled import bundled_packs
from tablewright.pack.loader import load_pack
from tablewright.pack.rule_tests.rule_ids import read_rule_ids
from tablewright.playtest.rule_tests.runner import run_test
from tablewright.source.findings import Report

REMOVALS = Path(__file__).parent / "removals"
_EXTENDS = re.compile(r"^extends:.*(?:\n *- .*)*", re.MULTILINE)
_NO_TESTS = re.compile(r"^tests:\n(?!(?: *(?:#.*)?\n)* +[^\s#])", re.MULTILINE)


class UnprovedError(Exception):
    """Why a rule cannot be called tested."""


def rule_ids(folder):
    return read_rule_ids([folder], Report()) or []


def bundled_systems():
    """The folders of the bundled packs that state rules, by name."""
    return {name: folder for name, folder in bundled_packs().items() if rule_ids(folder)}


def read_removals(system):
    path = REMOVALS / f"{system}.yaml"
    # The base loader keeps `replace: false` as text.
    return (yaml.load(path.read_text("utf-8"), yaml.BaseLoader) if path.exists() else None) or {}


class Trial:
    """A scratch copy of a system and of all that it extends, from which to take rules out."""

    def __init__(self, folder, removals, scratch):
        self.rules, self._removals = rule_ids(folder), removals
        self._folder = _copy_with_bases(folder, scratch)
        places = (self._folder, self._folder / "tests")
        self._packs = [load_pack(place) for place in places if (place / "pack.yaml").exists()]
        self._written = _written_tests(self._folder / "tests")

    def strays(self):
        """Removals of rules that RULES.md does not have."""
        return [rule for rule in self._removals if rule not in self.rules]

    def prove(self, rule):
        """The id of a test that passes with the rule and fails without it."""
        citing = [(p, test) for p in self._packs for test in p.tests.values() if rule in test.rules]
        if not citing:
            raise UnprovedError("no test cites it")
        if not self._removals.get(rule):
            raise UnprovedError("it has no removal")
        for pack, test in citing:
            _require_sound(pack, "with the rule in")
            if not run_test(pack, test).passed:
                raise UnprovedError(f"{test.id} fails with the rule in")
        with self._edited(self._removals[rule]), self._only([test.id for _, test in citing]):
            for folder in dict.fromkeys(pack.folder for pack, _ in citing):
                pack = load_pack(folder)
                _require_sound(pack, "with the rule out")
                for test in pack.tests.values():
                    if rule in test.rules and not run_test(pack, test).passed:
                        return test.id
        names = ", ".join(test.id for _, test in citing)
        raise UnprovedError(f"its tests still pass with the rule out: {names}")

    @contextmanager
    def _edited(self, edits):
        before = {}
        try:
            for edit in edits:
                path = self._file_for(edit)
                text = path.read_text("utf-8")
                before.setdefault(path, text)
                if (times := text.count(edit["find"])) != 1:
                    raise UnprovedError(f"{edit['file']} has {edit['find']!r} {times} times")
                path.write_text(text.replace(edit["find"], edit.get("replace", "")), "utf-8")
            yield
        finally:
            for path, text in before.items():
                path.write_text(text, "utf-8")

    @contextmanager
    def _only(self, ids):
        """Leave out the tests that these are not `like`: reading them is half of each load."""
        kept = set()
        for id_ in ids:
            while id_ in self._written and id_ not in kept:
                kept.add(id_)
                id_ = self._written[id_].like
        before = {test.path: test.path.read_text("utf-8") for test in self._written.values()}
        lines = {path: text.splitlines(keepends=True) for path, text in before.items()}
        for id_, test in reversed(self._written.items()):
            if id_ not in kept:
                del lines[test.path][test.lines]
        try:
            for path, left in lines.items():
                path.write_text(_NO_TESTS.sub("tests: {}\n", "".join(left)), "utf-8")
            yield
        finally:
            for path, text in before.items():
                path.write_text(text, "utf-8")

    def _file_for(self, edit):
        if not (
            isinstance(edit, dict) and edit.keys() | {"replace"} == {"file", "find", "replace"}
        ):
            raise UnprovedError("a removal is a list of edits, each with file, find and replace")
        path = (self._folder / edit["file"]).resolve()
        if not (path.is_file() and path.is_relative_to(self._folder.parent)):
            raise UnprovedError(f"there is no file {edit['file']}")
        if path.is_relative_to(self._folder / "tests"):
            raise UnprovedError("its removal edits the tests, not the system")
        return path


class _WrittenTest(NamedTuple):
    path: Path
    lines: slice
    like: str | None


def _written_tests(folder):
    """Where each test of a `tests` folder stands, by id, in the order written."""
    found = {}
    for path in sorted(folder.rglob("*.yaml")):
        root = yaml.compose(path.read_text("utf-8"), yaml.CBaseLoader)
        for section, tests in root.value if root else ():
            for id_, test in tests.value if section.value == "tests" else ():
                like = next((value.value for key, value in test.value if key.value == "like"), None)
                last = test.end_mark.line + bool(test.flow_style)
                found[id_.value] = _WrittenTest(path, slice(id_.start_mark.line, last), like)
    return found


def _copy_with_bases(folder, scratch):
    """Copy the packs side by side, each extending the copies and not the bundled ones."""
    for original in load_pack(folder).folders:
        manifest = shutil.copytree(original, scratch / original.name) / "pack.yaml"
        text = manifest.read_text("utf-8")
        if bases := yaml.load(text, yaml.BaseLoader).get("extends"):
            beside = ", ".join(f"../{Path(base).name}" for base in bases)
            manifest.write_text(_EXTENDS.sub(f"extends: [{beside}]", text), "utf-8")
    return scratch / folder.name


def _require_sound(pack, when):
    for finding in pack.findings:
        if finding.severity == "error":
            place = f"{finding.where.path.name}:{finding.where.line}"
            raise UnprovedError(f"{when}, the system has an error at {place}: {finding.message}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("system", choices=bundled_systems())
    parser.add_argument("rules", nargs="*", metavar="ID", help="default: every rule")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = bundled_systems()[asked.system]
        trial = Trial(folder, read_removals(asked.system), Path(scratch).resolve())
        rules, proved = asked.rules or trial.rules, 0
        for rule in rules:
            try:
                print(f"ok       {rule}: without it, {trial.prove(rule)} fails", flush=True)
                proved += 1
            except UnprovedError as error:
                print(f"UNPROVED {rule}: {error}", flush=True)
        for rule in trial.strays():
            print(f"STRAY    {rule}: it has a removal, but is not in RULES.md")
    print(f"{proved} of {len(rules)} rules are proved.")
    return int(proved < len(rules) or bool(trial.strays()))


if __name__ == "__main__":
    sys.exit(main())
