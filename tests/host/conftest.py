from contextlib import ExitStack
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import pytest

from tablewright import load
from tablewright.host.server import Host

# Each holds two gems and plays one. Nobody ever sees the pearl.
GEMS = """
zones:
  hand: {for_each: player, seen_by: owner}
  vault: {seen_by: nobody}
  shown: {}
cards:
  ruby: {name: Red Ruby}
  garnet: {name: Dark Garnet}
  jade: {name: Green Jade}
  beryl: {name: Pale Beryl}
  opal: {name: Fire Opal}
  topaz: {name: Gold Topaz}
  pearl: {name: Grey Pearl}
scenarios:
  main:
    players: 3
    do:
      - {move: pearl, to: vault}
      - for_each: one
        in: players
        do:
          - {if: one.seat == 1, then: [{move: ruby, to: one.hand}, {move: garnet, to: one.hand}]}
          - {if: one.seat == 2, then: [{move: jade, to: one.hand}, {move: beryl, to: one.hand}]}
          - {if: one.seat == 3, then: [{move: opal, to: one.hand}, {move: topaz, to: one.hand}]}
      - for_each: one
        in: players
        do:
          - {choose: favourite, from: one.hand, by: one}
          - {choose: gem, from: one.hand, by: one}
          - {move: gem, to: shown}
      - end: neutral
"""


class Answer(NamedTuple):
    status: int
    text: str
    headers: object


def ask(url, form=None, headers=None):
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    connection = HTTPConnection(parts.netloc, timeout=60)
    body = urlencode(form) if isinstance(form, dict) else form
    address = url.removeprefix(f"http://{parts.netloc}")
    connection.request("GET" if form is None else "POST", address, body, headers or {})
    with connection.getresponse() as response:
        answer = Answer(response.status, response.read().decode(errors="replace"), response.headers)
    connection.close()
    return answer


@pytest.fixture(name="ask")
def _ask():
    return ask


@pytest.fixture
def gems(write_pack):
    return write_pack(GEMS)


@pytest.fixture
def start(tmp_path, monkeypatch):
    """`start(pack)` stops any host that is running, and starts one on the same games."""
    monkeypatch.setattr("tablewright.api.hosting.game.BOT_SECONDS", 0)
    with ExitStack() as running:

        def start(pack, **options):
            running.close()
            return running.enter_context(Host(load(pack), tmp_path / "games", **options))

        yield start
