"""Files dropped on the start page."""

import base64
import re
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from tablewright.api.loading import load
from tablewright.api.uploads import main_file
from tablewright.source.findings import UsageError
from tablewright.studio.server import Studio

MAP = b"""<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="../sets/My Land.tsx"/>
<layer name="ground" width="2" height="1"><data encoding="csv">1,1</data></layer></map>"""
TILESET = b'<tileset name="land" tilewidth="8" tileheight="8"><tile id="0" type="marsh"/></tileset>'


def send(studio, name, content, held=()):
    form = urlencode([*held, ("file", name), ("content", base64.b64encode(content))]).encode()
    with urlopen(Request(studio.url + "/start", form, {"Origin": studio.url})) as answer:
        return answer.read().decode()


def test_a_map_waits_for_its_tileset(serve, unchecked, tmp_path):
    with Studio(None, port=0) as studio:
        page = send(studio, "Fen.tmx", MAP)
        assert "My Land.tsx&#39; is not there" in page
        assert not (tmp_path / "fen").exists()
        send(studio, "My Land.tsx", TILESET, re.findall(r'name="(held\w*)" value="(.*?)"', page))
    assert "marsh" in load(tmp_path / "fen").definitions["terrain"]


@pytest.mark.parametrize("names", [["a.csv", "b.twee"], ["a.png", "b.tsx", "c.json"]])
def test_just_one_file_makes_the_pack(names):
    with pytest.raises(UsageError):
        main_file(dict.fromkeys(names, b""))
