"""A graph follows an edit, after the rest of its page."""

from threading import Event

from tablewright.studio.lagging import Lagging


def test_the_last_part_stands_in_only_for_its_own_subject(monkeypatch):
    monkeypatch.setattr("tablewright.studio.lagging._AFTER_SECONDS", 0)
    lagging, told, old, new = Lagging(), Event(), object(), object()
    assert lagging.part("quay", old, lambda: "old", told.set) == "old"
    assert lagging.part("quay", new, lambda: "new", told.set) == "old"
    assert told.wait(30)
    assert lagging.part("quay", new, lambda: "new", told.set) == "new"
    assert lagging.part("belfry", old, lambda: "other", told.set) == "other"
