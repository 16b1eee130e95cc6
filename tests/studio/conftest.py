import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from html import unescape
from http.client import HTTPConnection
from threading import Timer
from urllib.parse import urlencode

import pytest

from tablewright.api.loading import locate
from tablewright.api.serving import ServerThread
from tablewright.studio.server import Studio


@pytest.fixture(scope="session")
def _stopping():
    """A server takes a fifth of a second to stop, which the next test need not wait for."""
    stops = []
    with ThreadPoolExecutor() as pool:
        yield lambda stop: stops.append(pool.submit(stop))
    for stop in stops:
        stop.result()


@pytest.fixture
def serve(tmp_path, monkeypatch, _stopping):
    """`serve(pack)` starts a studio on a folder or a bundled pack. It has `url` and `bench`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tablewright.api.kept_games.cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr("tablewright.api.starting.cache_folder", lambda: tmp_path / "cache")
    with ExitStack() as studios:
        yield lambda pack: studios.enter_context(Studio(locate(pack), port=0))
        stop = ServerThread.stop
        monkeypatch.setattr(ServerThread, "stop", lambda server: _stopping(partial(stop, server)))


@pytest.fixture
def unchecked(monkeypatch):
    """No check runs in the background, for tests that would only be slowed by it."""
    idle = type("Idle", (), {"close": lambda self: None})()
    monkeypatch.setattr("tablewright.studio.workbench.Worker", lambda *args, **options: idle)


class _Thread(Timer):
    """A `Worker` that has no process to start."""

    def __init__(self, task, arguments, hear, delay):
        def tell(news):
            hear(pickle.loads(pickle.dumps(news)))

        super().__init__(0, task, (tell, *arguments))
        self.start()

    close = Timer.join


@pytest.fixture
def checked_in_a_thread(monkeypatch):
    monkeypatch.setattr("tablewright.studio.workbench.Worker", _Thread)


class Author:
    """Uses a studio's editors as their scripts do. `usual` goes with every request."""

    def __init__(self, studio, usual):
        self.studio, self._usual = studio, usual

    def see(self, page, /, **query):
        status, text = self._ask("GET", f"{page}?{urlencode(self._usual | query)}")
        assert status == 200, text
        return unescape(text)

    def do(self, gesture, /, **answers):
        status, plan = self._ask("POST", gesture, self._usual | answers)
        assert status == 200, plan
        self.edit(*json.loads(plan)["edits"])

    def edit(self, *edits):
        stamp = self.studio.bench.edition.editable[1]
        status, text = self._ask("POST", "/edit", {"edits": json.dumps(edits), "stamp": stamp})
        assert status == 200, text

    def refused(self, gesture, /, **answers):
        return json.loads(self._ask("POST", gesture, self._usual | answers)[1])["refusal"]

    def _ask(self, method, path, form=()):
        with closing(HTTPConnection(self.studio.url.removeprefix("http://"))) as connection:
            connection.request(method, path, urlencode(form), {"Origin": self.studio.url})
            answer = connection.getresponse()
            return answer.status, answer.read().decode()


@pytest.fixture
def author(serve):
    return lambda pack, **usual: Author(serve(pack), usual)
