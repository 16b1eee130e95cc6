import gc
import os
import shutil
import signal
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings

PATIENCE_MS = 60_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# Pyodide does not run for long enough to repay an optimising compiler.
QUIET += ["--js-flags=--liftoff-only"]
# A page that asks for anything beyond this computer fails to get it.
QUIET += ["--no-proxy-server"]
QUIET += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]
# Each window would load its address bar's two menus, which cost more than most tests' own pages.
UNWANTED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]
# The flag replaces Playwright's own list, of which these matter here.
UNWANTED += ["PaintHolding", "HttpsUpgrades", "DestroyProfileOnBrowserClose", "MediaRouter"]
UNWANTED += ["OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"]
QUIET += [f"--disable-features={','.join(UNWANTED)}"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Loaded packs make a large heap, and at Python's usual pace collecting it takes minutes.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    # A shell's background job ignores Ctrl-C, and the commands that tests start would too.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="session")
def _nothing_of_this_computer(tmp_path_factory):
    """No test reads the user's cache or fonts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLEWRIGHT_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("TABLEWRIGHT_FONTS", "")
        yield


@pytest.fixture
def write_pack(tmp_path):
    """Write a pack: `write_pack(yaml, {"other.yaml": text})` gives its folder."""

    def write(body="", files=None, name="pack"):
        folder = tmp_path / name
        header = "format: 1\ntitle: Test\n"
        for relative, content in {"pack.yaml": header + dedent(body), **(files or {})}.items():
            path = folder / relative
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return folder

    return write


@pytest.fixture
def load(write_pack):
    """Write a pack and load it."""
    from tablewright.pack.loader import load_pack

    return lambda *arguments, **options: load_pack(write_pack(*arguments, **options))


@pytest.fixture
def outside_samples():
    """Other people's files, which are not ours to ship. Tests that need them skip without."""
    default = Path(__file__).resolve().parents[2] / "shared"
    folder = Path(os.environ.get("TABLEWRIGHT_SAMPLES", default))
    if not folder.is_dir():
        pytest.skip("the outside samples are not here")
    return folder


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


@pytest.fixture(scope="session")
def pyodide():
    """The folder that `npm pack pyodide` gives, unpacked."""
    folder = os.environ.get("TABLEWRIGHT_PYODIDE")
    if not folder:
        missing("TABLEWRIGHT_PYODIDE names no copy of Pyodide")
    return Path(folder)
