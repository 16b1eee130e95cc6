"""The outside example packs give the findings that are expected of them."""

import json

import pytest
import yaml

from tablewright.cli import main


@pytest.mark.parametrize("name", ["ferry", "market", "vale", "vale-faults", "ferry-faults"])
def test_an_example_gives_its_expected_findings(outside_samples, capsys, name):
    examples = outside_samples / "examples"
    expected = yaml.safe_load((examples / "expected.yaml").read_bytes())[name]
    status = main(["check", str(examples / name), "--format", "json"])
    report = json.loads(capsys.readouterr().out)

    assert expected.get("counts", {}).items() <= report["counts"].items()
    for code, subjects in expected["findings"].items():
        found = [finding for finding in report["findings"] if finding["code"] == code]
        assert found, code
        if subjects != "some":
            assert {subject for f in found for subject in f["subjects"]} == set(subjects), code
    errors = {finding["code"] for finding in report["findings"] if finding["severity"] == "error"}
    assert errors <= set(expected["findings"])
    assert (status, report["ok"]) == ((1, False) if errors else (0, True))
