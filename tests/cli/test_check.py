import json
import os
import signal
import threading

import pytest

TYPO = """\
cards:
  torch:
    name: Torch
    cuont: 2
"""
UNUSED = "state:\n  key: {type: flag}\n"


def test_a_sound_pack_is_summed_up_in_one_line(run, write_pack):
    write_pack("cards:\n  torch: {name: Torch, count: 3}\n")
    assert run("check", "pack") == (
        0,
        "Checked Test (1 card, 3 copies to print): no problems.\n",
        "",
    )


def test_a_fault_is_shown_at_its_line_with_a_fix(run, write_pack):
    write_pack(TYPO)
    status, out, _ = run("check", "pack")
    assert status == 1
    assert out.startswith("pack/pack.yaml:6:5: error[schema]: ")
    assert "    6 |     cuont: 2\n      |     ^^^^^\n  hint: Did you mean 'count'?" in out
    assert "Checked Test: 1 error.\n" in out


def test_the_pack_defaults_to_this_folder(run, write_pack, monkeypatch):
    monkeypatch.chdir(write_pack(TYPO))
    assert run("check").out.startswith("pack.yaml:6:5: ")


def test_naming_one_file_checks_its_pack(run, write_pack):
    write_pack(TYPO, {"more/empty.yaml": "cards: {}"})
    assert run("check", "pack/more/empty.yaml") == run("check", "pack")


def test_only_strict_fails_on_a_warning(run, write_pack):
    write_pack(UNUSED)
    assert run("check", "pack").status == 0
    status, out, _ = run("check", "pack", "--strict", "--format", "json")
    assert (status, json.loads(out)["ok"]) == (1, False)


def test_a_note_fails_nothing(run, write_pack):
    write_pack(files={"cards.yaml": "cards:\n  a: {name: Épée dorée}\n".encode("cp1252")})
    status, out, _ = run("check", "pack", "--strict")
    assert status == 0
    assert "no problems, 1 note." in out


def test_quick_skips_the_fitting(run, write_pack):
    write_pack(f"cards:\n  saga:\n    text: {'And then more happened. ' * 400}\n")
    assert "text-overflow" in run("check", "pack").out
    assert "no problems" in run("check", "pack", "--quick").out


def test_json_has_the_promised_shape(run, write_pack):
    write_pack("cards:\n  rope: {count: 2}\n", {"story/a.yaml": UNUSED})
    report = json.loads(run("check", "pack", "--format", "json").out)
    (finding,) = report.pop("findings")
    assert report == {
        "ok": True,
        "counts": {"cards": 1, "copies": 2, "encounters": 0, "maps": 0, "paragraphs": 0},
        "played": None,
    }
    assert "key" in finding.pop("message")
    assert finding.pop("hint")
    assert finding == {
        "code": "unused-state",
        "severity": "warning",
        "subjects": ["key"],
        "file": "story/a.yaml",
        "line": 2,
        "column": 3,
        "scenario": None,
        "witness": None,
        "play": None,
    }


def test_github_and_sarif_name_files_from_the_repository(run, write_pack, monkeypatch, tmp_path):
    monkeypatch.chdir(write_pack(TYPO))
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    status, out, _ = run("check", "--format", "github")
    assert status == 1
    assert out.startswith("::error file=pack/pack.yaml,line=6,col=5,endColumn=9,title=schema::")
    status, out, _ = run("check", "--format", "sarif")
    (result,) = json.loads(out)["runs"][0]["results"]
    assert status == 1
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "pack/pack.yaml"


def test_a_spreadsheet_is_checked_as_a_pack(run, tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Qty\nTorch,2\nRope,3\n")
    report = json.loads(run("check", "cards.csv", "--quick", "--format", "json").out)
    assert (report["ok"], report["counts"]["cards"], report["counts"]["copies"]) == (True, 2, 5)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("salt-raod", "Did you mean 'salt-road'?"),
        ("lantern-markte", "Did you mean 'lantern-market'?"),
        ("zzz", "tablewright list"),
        (".", "Did you mean 'salt-road'?"),
        ("salt-road/art", "It is part of the pack in 'salt-road'."),
        ("salt-road/art/notes.doc", "Name a folder that has a pack.yaml"),
    ],
)
def test_no_such_pack_is_a_wrong_call(run, write_pack, name, hint):
    write_pack(files={"art/notes.doc": ""}, name="salt-road")
    status, out, err = run("check", name)
    assert (status, out) == (2, "")
    assert hint in err


def test_an_authors_pack_wins_over_a_bundled_one(run, write_pack):
    write_pack(name="lantern-market")
    assert run("check", "lantern-market").out.startswith("Checked Test")


def test_checking_writes_nothing(run, write_pack):
    folder = write_pack("cards:\n  torch: {name: Torch}\n")
    run("check", "pack")
    assert [path.name for path in folder.iterdir()] == ["pack.yaml"]


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
def test_watch_follows_the_pack_and_what_it_extends(start, write_pack):
    base = write_pack(name="base")
    folder = write_pack("extends: [../base]\n")
    process = start("check", "pack", "--watch", "--quick")
    deadline = threading.Timer(90, process.kill)
    deadline.start()

    def wait_for(words, stream=process.stdout):
        assert any(words in line.decode() for line in stream), words

    try:
        wait_for("no problems")
        (folder / "cards.yaml").write_text(TYPO)
        wait_for("1 error")
        (folder / "cards.yaml").unlink()
        wait_for("no problems")
        (base / "cards.yaml").write_text(TYPO + "    txet: Bright.\n")
        wait_for("2 errors")
        (folder / "pack.yaml").rename(folder / "away.txt")
        wait_for("There is no pack.yaml", process.stderr)
        (folder / "away.txt").rename(folder / "pack.yaml")
        wait_for("2 errors")
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate()[1]
        assert process.returncode == 130
    finally:
        deadline.cancel()


def test_a_manifest_may_be_called_pack_yml(run, write_pack):
    folder = write_pack("cards:\n  torch: {name: Torch}\n")
    (folder / "pack.yaml").rename(folder / "pack.yml")
    for named in (folder, folder / "pack.yml"):
        status, out, _ = run("check", named, "--quick")
        assert (status, "1 card" in out) == (0, True)
