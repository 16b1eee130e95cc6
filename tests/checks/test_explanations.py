import ast
import re
from pathlib import Path

import pytest

import tablewright
from checks.findings_page import PAGE, render
from tablewright.api.checking import check_without_fitting
from tablewright.api.explanations import explanations

CODE = re.compile(r"[a-z]+(-[a-z]+)*")
REPORTERS = {"Finding", "error", "warning", "note"}


def source_nodes():
    for path in Path(tablewright.__file__).parent.rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_bytes()))


def texts(node):
    return {n.value for n in ast.walk(node) if isinstance(getattr(n, "value", None), str)}


def test_the_codes_explained_are_the_codes_reported():
    nodes = list(source_nodes())
    # Besides the report's own methods, any function that takes a `code` passes one on.
    places = {name: {0} for name in REPORTERS}
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            taken = [ast.unparse(argument) for argument in node.args.args if argument.arg != "self"]
            if "code: str" in taken:
                places.setdefault(node.name, set()).add(taken.index("code: str"))
    reported = set()
    for node in nodes:
        if isinstance(node, ast.Call):
            name = getattr(node.func, "attr", getattr(node.func, "id", ""))
            given = [node.args[place] for place in places.get(name, ()) if place < len(node.args)]
            given += [keyword.value for keyword in node.keywords if keyword.arg == "code"]
            reported.update(*map(texts, given))
    assert set(filter(CODE.fullmatch, reported)) - set(explanations()) == set()
    written = {node.value for node in nodes if isinstance(node, ast.Constant)}
    assert set(explanations()) - written == set()


@pytest.mark.parametrize("code", [code for code, entry in explanations().items() if entry.example])
def test_each_example_gives_its_finding_and_no_other(load, code):
    entry = explanations()[code]
    findings = check_without_fitting(load(entry.example))
    assert {(finding.code, finding.severity) for finding in findings} == {(code, entry.severity)}


def test_the_manual_is_in_step():
    assert PAGE.read_text(encoding="utf-8") == render(), "run tests/checks/findings_page.py"
