from contextlib import ExitStack

import pytest

from tablewright.api.loading import locate
from tablewright.studio.server import Studio


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """`serve(pack)` starts a studio on a folder or a bundled pack. It has `url` and `bench`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tablewright.api.kept_games.cache_folder", lambda: tmp_path / "cache")
    with ExitStack() as studios:
        yield lambda pack: studios.enter_context(Studio(locate(pack), port=0))


@pytest.fixture
def unchecked(monkeypatch):
    """No check runs in the background, for tests that would only be slowed by it."""
    idle = type("Idle", (), {"close": lambda self: None})()
    monkeypatch.setattr("tablewright.studio.workbench.Worker", lambda *args, **options: idle)
