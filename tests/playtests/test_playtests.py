"""From plays at the table to the author's report."""

import json
import os
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright import Game, load
from tablewright.api.pictures import pictures_of
from tablewright.api.playing import playable_of
from tablewright.api.playtests.reading import Received, SentPlay
from tablewright.api.playtests.report import report_on
from tablewright.api.playtests.wording import report_lines, report_page
from tablewright.cli import main
from tablewright.source import limits
from tablewright.source.findings import InputError
from tablewright.studio.server import Studio
from tablewright.table import pages
from tablewright.table.notes import leave_note
from tablewright.table.record import packed, playtest_in
from tablewright.table.recorder import Recorder
from tablewright.table.shared_game import SharedGame

# As it was first written, with its pack. It is never written again.
FORMAT_1 = Path(__file__).parents[1] / "compatibility/playtest-1"
STORY = (FORMAT_1 / "pack.yaml").read_text()
SCRIPT = "<script>alert(1)</script> {{ 7 * 7 }} \x1b[2J\nNote 0 on nothing"


class Player:
    def __init__(self, folder):
        pack, self.recorder = load(folder), Recorder()
        self.table = pages.TablePages(
            SharedGame(self.recorder), playable_of(pack), pictures_of(pack)
        )

    def do(self, *steps):
        """Each step is an action, or the label of an option."""
        for step in steps:
            shared, fields = self.table.shared, {}
            if step not in ("start", "undo"):
                step, fields = (
                    "choose",
                    {"option": str(shared.session.now.game.options().index(step))},
                )
            self.page = self.table.answer(pages.Request(step, {"stamp": shared.stamp, **fields}))
        return self

    def note(self, text, **about):
        leave_note(self.table.shared.session, {"text": text, **about})
        return self

    def note_on_verse(self, text):
        return self.note(text, verse=next(iter(self.page.values["subjects"].verses)))

    def send(self, file):
        file.parent.mkdir(exist_ok=True)
        file.write_text(self.recorder.text(self.table.playable))
        return self


@pytest.fixture
def pack(write_pack):
    return write_pack(files={"pack.yaml": STORY})


@pytest.fixture
def sent(pack, monkeypatch):
    """Ann falls, undoes it and wins. Bob stops in the yard, after a long break."""
    clock, folder = [0], pack / "playtests"
    monkeypatch.setattr("tablewright.table.recorder.monotonic", lambda: clock[0])
    ann = Player(pack).do("start", "Go in").note_on_verse("Lovely hens").send(folder / "ann.json")
    clock[0] += 40
    ann.do("Climb down the well", "undo", "Knock").note("Too dim", card="lamp")
    ann.send(folder / "ann (1).json")
    bob = Player(pack).do("start")
    clock[0] += 86_400
    bob.do("Go in").note(SCRIPT).send(folder / "bob.json")
    return folder


@pytest.fixture
def report(pack, capsys):
    def report(folder, *words, status=0):
        assert main(["playtests", str(folder), str(pack), "--format", "json", *words]) == status
        return json.loads(capsys.readouterr().out)

    return report


def counts(entries):
    return [(entry["place"]["id"], entry["times"], entry["plays"]) for entry in entries]


def test_the_report_says_what_was_read_and_where_people_stopped_lost_and_undid(sent, report):
    found = report(sent)
    plays = [(one["file"], one["ending"], one["seconds"], one["undos"]) for one in found["plays"]]
    assert plays == [("ann (1).json", "victory", 40, 1), ("bob.json", None, 300, 0)]
    assert all(play["has_same_rules"] for play in found["plays"])
    assert counts(found["read"]) == [
        *(("road.gate", 2, 2), ("road.yard", 2, 2), ("road.hall", 1, 1), ("road.well", 1, 1))
    ]
    assert [place["id"] for place in found["never_read"]] == ["road.ditch"]
    assert [place["id"] for place in found["never_seen"]] == ["rope"]
    assert counts(found["stopped"]) == [("road.yard", 1, 1)]
    assert counts(found["lost"]) == [("road.well", 1, 1)]
    assert counts(found["undid"]) == [("road.yard", 1, 1)]
    assert found["seconds"] == 40
    lines = STORY.splitlines()
    notes = [
        (n["text"], lines[n["place"]["line"] - 1].strip(), n["source"][0]) for n in found["notes"]
    ]
    lamp = "lamp: {name: Lamp}"
    assert notes == [
        ("Too dim", lamp, lamp),
        *((t, "yard:", "yard:") for t in ("Lovely hens", SCRIPT)),
    ]


def test_a_strangers_text_stays_text(sent, pack, capsys):
    assert main(["playtests", str(sent), str(pack)]) == 0
    text = capsys.readouterr().out
    assert "\\x1b[2J\n  > Note 0 on nothing\n" in text
    page = sent / "report.html"
    for _ in range(2):
        assert main(["playtests", str(sent), str(pack), "-o", str(page)]) == 0
    assert "&lt;script&gt;alert(1)&lt;/script&gt; {{ 7 * 7 }}" in page.read_text()
    assert "<script" not in page.read_text()
    assert main(["playtests", str(sent), str(pack), "-o", str(sent / "bob.json")]) == 2


def test_a_play_opens_at_its_note_after_the_pack_has_been_edited(sent, pack, report, tmp_path):
    edited = STORY.replace("      yard:\n", "      court:\n        renamed_from: [yard]\n")
    edited = edited.replace("goto: yard", "goto: court").replace("Knock", "Hammer")
    (pack / "pack.yaml").write_text(edited.replace("  lamp: {name: Lamp}", "  lamp: {name: Torch}"))
    found, save = report(sent), tmp_path / "here.json"
    assert counts(found["stopped"]) == [("road.court", 1, 1)]
    assert not any(play["has_same_rules"] for play in found["plays"])
    note = next(note for note in found["notes"] if note["text"] == "Lovely hens")
    assert note["source"][0] == "court:"
    assert main(["playtests", str(sent), str(pack), "--at", note["id"], "--save", str(save)]) == 0
    assert Game.load(pack, save).options() == ["Hammer", "Climb down the well"]


def test_a_note_outlasts_what_it_was_on(sent, pack, report):
    edited = STORY.replace("lamp", "torch").replace("title: ", "title: New ")
    (pack / "pack.yaml").write_text(edited)
    assert "--title" in report(sent, status=1)["skipped"][0]["why"]
    note = report(sent, "--title", "The Gate")["notes"][-1]
    assert (note["text"], note["place"]["id"], note["place"]["file"]) == ("Too dim", "lamp", None)


def test_each_bad_file_is_named_and_stops_nothing(sent, pack, report, monkeypatch):
    monkeypatch.setattr("tablewright.api.playtests.reading.read_playtest.__defaults__", (300_000,))
    good = (sent / "bob.json").read_text()
    bad = {
        "cut.json": (good[:300], "stops part-way"),
        "deep.json": ('{"a":' + "[" * 200_000, "damaged"),
        "empty.json": ("", "not a playtest"),
        "huge.json": (good + " " * 300_000, "past the limit"),
        "later.json": (good.replace('playtest":1', 'playtest":2'), "Update Tablewright"),
        "photo.png": ("\x89PNG\0\0\0" * 20, "not a text file"),
        "seat.json": (good.replace('"seat":1', '"seat":true'), "`plays.1.notes.1.seat` must be"),
    }
    for name, (text, _) in bad.items():
        (sent / name).write_text(text)
    os.mkfifo(sent / "pipe.json")
    Game.start(pack).save(sent / "save.json")
    (sent / "bob.json").write_text(json.dumps(json.loads(good), indent=2), encoding="utf-16")
    found = report(sent, status=1)
    assert len(found["plays"]) == 2
    why = {one["file"]: one["why"] for one in found["skipped"]}
    assert set(why) == {*bad, "pipe.json", "save.json"}
    assert [name for name, (_, words) in bad.items() if words not in why[name]] == []


def test_a_save_that_unpacks_past_the_limit_is_refused(sent, pack, capsys, monkeypatch):
    content = json.loads((sent / "bob.json").read_text())
    play = content["plays"][0]
    play["save"] = packed(" " * 100_000)
    (sent / "bob.json").write_text(json.dumps(content))
    monkeypatch.setattr(limits, "FILE_BYTES", 50_000)
    words = ["--at", play["id"][:8], "--save", str(pack / "here.json")]
    assert main(["playtests", str(sent), str(pack), *words]) == 1
    assert "far too large" in capsys.readouterr().err


def test_a_file_with_any_value_anywhere_is_refused_or_reported_on():
    pack, file = load(FORMAT_1), FORMAT_1 / "sent/ann.json"
    odd = [None, True, -1, 0, 7, 1.5, "", "\ud800", "cards.", "journal.", "undo", [], [[]], {}]

    @settings(max_examples=150)
    @given(
        st.lists(st.integers(0, 50), min_size=6, max_size=6),
        st.integers(0, 4),
        st.sampled_from(odd),
    )
    def check(way, depth, value):
        holder, key = (content := json.loads(file.read_text()))["plays"], 0
        for step in way[:depth]:
            if holder[key] and isinstance(holder[key], dict | list):
                holder = holder[key]
                key = (
                    list(holder)[step % len(holder)] if type(holder) is dict else step % len(holder)
                )
        holder[key] = value
        try:
            plays = playtest_in(content, file).plays
        except InputError:
            return
        found = report_on(pack, Received(file.parent, [SentPlay(file, p) for p in plays], {}))
        assert "The Gate" in [*report_lines(found)]

    check()
    assert "The Gate" in report_page(report_on(pack, Received(file.parent, [], {})))


def test_undo_takes_the_record_back_to_the_game_before(pack):
    player = Player(pack).do("start", "Go in", "start", "undo", "Knock")
    given_up, first = player.recorder.plays
    assert [event.what for event in first.events] == ["begin", "choose", "undo", "choose"]
    assert (len(given_up.events), first.events[-1].ending) == (1, "victory")


def test_a_file_of_format_1_opens_whole(report, pack, tmp_path):
    found, save = report(FORMAT_1 / "sent"), tmp_path / "here.json"
    assert [note["text"] for note in found["notes"]] == ["Too dim", "Lovely hens"]
    assert counts(found["lost"]) == [("road.well", 1, 1)]
    words = ["--at", found["notes"][1]["id"], "--save", str(save)]
    assert main(["playtests", str(FORMAT_1 / "sent"), str(pack), *words]) == 0
    assert Game.load(pack, save).options() == ["Knock", "Climb down the well"]


def test_the_studio_opens_a_play_where_it_stopped(sent, pack, report, monkeypatch):
    idle = type("Idle", (), {"close": lambda self: None})()
    monkeypatch.setattr("tablewright.studio.workbench.Worker", lambda *given: idle)
    form = urlencode({"playtest": report(sent)["plays"][1]["id"], "folder": sent}).encode()
    with Studio(pack, port=0) as studio:
        with urlopen(f"{studio.url}/playtests") as page:
            assert b"&lt;script&gt;alert(1)" in page.read()
        with urlopen(Request(f"{studio.url}/play/start", form, {"Origin": studio.url})) as page:
            assert b"Climb down the well" in page.read()
