"""The files of a web build. These need no browser."""

import json
import pickle
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from tablewright import InputError, UsageError
from tablewright.api.exporting import export_pack
from tablewright.api.web import runtime
from tablewright.program import storage

TINY = "journal: {road: {paragraphs: {gate: {text: Shut., end: victory}}}}"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def is_game(name, content):
    return name.endswith(".bin") and zlib.decompress(content).startswith(pickle.PROTO)


def test_a_site_has_the_game_and_nothing_of_its_authors(story, tmp_path):
    files = contents(export_pack(story, "web").output)
    with zipfile.ZipFile(story / "build/web/game.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert files.keys() - zipped.keys() == {"game.zip", ".web-build.json"}
    assert zipped.items() <= files.items()
    whole = b"".join(zlib.decompress(c) if n.endswith(".bin") else c for n, c in zipped.items())
    assert b"Hens scatter." in whole
    assert b"Hennen stieben davon." in whole
    game = next(zlib.decompress(c) for n, c in zipped.items() if is_game(n, c))
    playable, _, _ = storage.loads(game)
    printed = playable.program.cards["lamp"].printed
    assert (printed["weight"], printed["maker"], printed["colour"]) == (2, "Wick", "Puce")
    private = ["A note to myself", "A remark in the", "a_private_trial", "Words for a test"]
    private += ["Too strong by half", str(tmp_path), str(Path(runtime.__file__).parents[3])]
    assert [words for words in private if words.encode() in whole] == []
    assert b"</script><b>" not in zipped["index.html"]

    again = [sys.executable, "-m", "tablewright", "export", story, "--to", "web", "-o", "again"]
    subprocess.run(again, cwd=tmp_path, check=True, capture_output=True)
    assert contents(tmp_path / "again") == files


@pytest.mark.parametrize(("words", "count"), [("Knock.", 1), ("{{ cards.none }}", 0)])
def test_a_site_has_the_rulebook_unless_that_has_an_error(write_pack, words, count):
    export = export_pack(write_pack(f"rulebook: rules.md\n{TINY}", {"rules.md": words}), "web")
    index = (export.output / "index.html").read_text()
    assert [path.name in index for path in export.files if path.suffix == ".pdf"] == [True] * count
    assert [finding.severity for finding in export.findings] == ["warning"] * (1 - count)


def test_only_what_an_earlier_export_left_is_replaced_or_deleted(write_pack, tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside.txt"
    export_pack(write_pack(TINY), "web", site)
    first = contents(site)
    for path in (site / "CNAME", outside):
        path.write_bytes(first["index.html"])
    record = json.loads(first[".web-build.json"])
    (site / ".web-build.json").write_text(
        json.dumps({**record, "../outside.txt": record["index.html"]})
    )

    export_pack(write_pack(TINY.replace("Shut", "Open")), "web", site)
    second = contents(site)
    assert (len(first.keys() - second.keys()), len(second)) == (1, len(first) + 1)
    assert ("CNAME" in second, outside.exists()) == (True, True)

    (site / "index.html").write_text("My own page")
    with pytest.raises(UsageError, match=r"would replace .*index\.html"):
        export_pack(write_pack(TINY), "web", site)
    assert contents(site) == second | {"index.html": b"My own page"}


def test_a_runtime_must_be_the_pinned_one(write_pack, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/sharing.md").read_text(encoding="utf-8")
    assert f"pyodide@{runtime.VERSION} && tar -xzf pyodide-{runtime.VERSION}.tgz" in manual
    pack = write_pack(TINY)
    with pytest.raises(UsageError, match="not a copy of Pyodide"):
        export_pack(pack, "web", runtime=tmp_path)
    (tmp_path / "pyodide.mjs").write_bytes(b" " * runtime.FILES["pyodide.mjs"].size)
    with pytest.raises(UsageError, match="is damaged, or is not from Pyodide"):
        export_pack(pack, "web", runtime=tmp_path)
    with pytest.raises(UsageError, match="--runtime does nothing for json"):
        export_pack(pack, "json", runtime=tmp_path)
    assert not (pack / "build").exists()


def test_a_pack_with_nothing_to_play_or_a_missing_picture_gives_no_site(write_pack):
    assert export_pack(write_pack("cards: {a: {}}"), "web").files == ()
    with pytest.raises(InputError, match=r"lost\.png"):
        export_pack(write_pack(TINY + "\ncards: {a: {art: lost.png}}"), "web")
