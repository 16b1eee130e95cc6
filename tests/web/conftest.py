import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

STORY = """
state:
  coins: {type: number, start: 1, description: A note to myself}
zones:
  bag: {}
displays:
  table: {zones: {bag: text}}
  gear: {line: "{{ colour }}"}
kinds:
  gear: {fields: {remarks: text, weight: number, maker: text, colour: text}}
cards:
  lamp: {kind: gear, name: Lamp, remarks: Too strong by half, weight: 2, maker: Wick, colour: Puce}
scenarios:
  main: {start: road, do: [{move: lamp, to: bag}, {let it: lamp}, {say: "By {{ it.maker }}."}]}
journal:
  road:
    paragraphs:
      gate:
        # A remark in the margin
        text: The gate stands <img src=x onerror=alert(1)> **open**.
        choices:
          - {text: Go in, goto: yard}
          - {text: Bribe, if: coins > lamp.weight, goto: hall}
      yard:
        text: Hens scatter.
        choices:
          - {text: Knock, goto: hall}
          - {text: Go back, goto: gate}
      hall:
        text: You are expected.
        end: victory
tests:
  a_private_trial:
    given:
      - say: Words for a test alone
    then:
      - expect: coins == 1
"""
GERMAN = f"""
msgid ""
msgstr ""

msgctxt "journal.road.yard.text"
msgid "Hens scatter."
msgstr {json.dumps("Hennen stieben davon.")}
"""


@pytest.fixture
def story(write_pack):
    folder = write_pack(STORY, {"translations/de.po": GERMAN})
    file = folder / "pack.yaml"
    file.write_text(file.read_text().replace("title: Test", "title: Gate </script><b>"))
    return folder


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_up:
            # Editions follow each other within the second that a file's date can tell apart.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def web_host(tmp_path):
    """A static host for `folder`, at `url`. It drops each request unless it `is_up`."""
    folder = tmp_path / "host"
    folder.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        server.folder, server.is_up = folder, True
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()
