"""Whatever happens while an edit is being written, every file is whole and no work is lost."""

import os

import pytest

from tablewright.api.editing import rename_id
from tablewright.exchange.editing.files import take_snapshot
from tablewright.exchange.editing.history import Change, History
from tablewright.pack.bundled import bundled_mechanics
from tablewright.source.findings import UsageError


@pytest.fixture
def change(tmp_path):
    paths = [tmp_path / "a.yaml", tmp_path / "b.yaml"]
    for path in paths:
        path.write_bytes(b"old")
    return Change("Edit", tuple((path, b"old", b"new") for path in paths))


def at_each_flush(monkeypatch, act):
    """That is when the new bytes are on the disk, and not yet in their place."""
    monkeypatch.setattr(os, "fsync", lambda _file: act())


def test_a_studio_that_is_killed_would_leave_whole_files(tmp_path, change, monkeypatch):
    seen = []
    at_each_flush(monkeypatch, lambda: seen.append(tuple(take_snapshot(tmp_path).values())))
    History(tmp_path).do(change)
    assert set(seen) == {(b"old", b"old"), (b"new", b"old")}
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.yaml", "b.yaml"]


def test_a_save_in_the_midst_of_an_edit_wins(tmp_path, change, monkeypatch):
    at_each_flush(monkeypatch, lambda: (tmp_path / "b.yaml").write_bytes(b"theirs"))
    with pytest.raises(UsageError, match="changed elsewhere"):
        History(tmp_path).do(change)
    assert [path.read_bytes() for path in sorted(tmp_path.iterdir())] == [b"old", b"theirs"]


def test_rename_refuses_every_bundled_folder():
    with pytest.raises(UsageError, match="never edited"):
        rename_id(next(iter(bundled_mechanics().values())), "nothing", "something")
