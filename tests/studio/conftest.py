import os
import shutil
from contextlib import ExitStack

import pytest

from tablewright.api.loading import locate
from tablewright.studio.server import Studio

PATIENCE_MS = 60_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


def missing(reason):
    if os.environ.get("TABLEWRIGHT_NEEDS_BROWSER"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        missing("there is no Chromium on the PATH")
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        missing("Playwright is not installed")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def page(browser):
    """A browser tab. A script's error, or a breach of the security policy, fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    tab, faults = context.new_page(), []
    tab.on("pageerror", lambda error: faults.append(error.message))
    tab.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield tab
    context.close()
    assert not faults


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
