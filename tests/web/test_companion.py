"""The companion, in plain Python."""

import html
import json
import random
import re
from functools import cache

import pytest

import tablewright
from tablewright.api.playing import playable_of
from tablewright.api.playtests.reading import opened_at, read_folder
from tablewright.api.playtests.report import report_on
from tablewright.engine import machine
from tablewright.engine.stack import enter
from tablewright.engine.state import Observer, Settings
from tablewright.engine.story import Meeting, Rolling, StoryChoosing
from tablewright.engine.trial import start_trial
from tablewright.lowering import program_of
from tablewright.press.book.companion.compose import compose_companion
from tablewright.press.book.companion.conditions import Conditions
from tablewright.press.book.compose import compose_book
from tablewright.press.book.voice import Voice
from tablewright.program import storage
from tablewright.program.tree import Expression, Node
from tablewright.table.companion.pages import CompanionPages
from tablewright.table.companion.plays import ReadingRecorder
from tablewright.table.companion.reading import Reading
from tablewright.table.pages import Request
from tablewright.table.playable import StoredPictures
from tablewright.table.recorder import Recorder
from tablewright.text.markup import plain_runs

INN = """
kinds:
  player: {fields: {luck: {type: number, start: 1}}}
  foe: {resolved_by: brawl}
encounters:
  ogre: {kind: foe, name: Ogre}
state:
  coins: {type: number, start: 2, max: 5}
  known: {type: flag, name: Primrose}
  bells:
    type: parts
    parts: 2
    when: [{if: count(bells) == 2, read: inn.tolling}]
  purse: {type: number, start: count(players)}
terms:
  welcome: known and you.luck > 0
effects:
  tip(amount): [lose: {coins: amount}]
  brawl(foe):
    result: one of won, lost
    do: [{lose: {coins: 1}}, {set: {result: won}}]
scenarios:
  main: {title: Supper, start: inn.door}
  rich: {start: inn.door, do: [set: {coins: 5}]}
journal:
  inn:
    paragraphs:
      door:
        text:
          - A <img src=x> door.
          - {if: welcome, text: They wave., else: They stare.}
        choices:
          - {text: Dine, cost: {coins: 2}, goto: table}
          - {text: Slip upstairs, if: known and you.luck > 2, goto: attic}
          - {text: Bet, cost: {you.luck: 1}, do: [gain: {coins: you.luck}], goto: door}
          - {text: Fight, goto: yard}
          - {text: The password, unlisted: true, do: [set: {known: true}], goto: cellar}
      table:
        text: Soup.
        do: [{gain: {coins: 3}}, {tip: 1}, {gain: {you.luck: 1}}, {gain: {purse: 1}}]
        end: back
      attic: {text: Dust., end: victory}
      cellar: {text: Casks., end: back}
      yard:
        encounter: {card: ogre, won: cellar, lost: door}
      tolling: {text: Bells ring., end: back}
"""


def words(blocks):
    return " ".join("".join(text for text, _ in plain_runs(b.get("runs", []))) for b in blocks)


class Phone:
    """Uses the pages as a browser would."""

    def __init__(self, pack, kept=None, figures=None):
        companion = storage.loads(storage.dumps(compose_companion(pack)))
        self.pages = CompanionPages(companion, "en", StoredPictures({}, {}, (), figures or {}))
        self.record = ReadingRecorder(Recorder(), playable_of(pack))
        self.statuses = lambda: dict(self.pages.reading.statuses)
        if kept:
            self.pages.resume(kept)
        self.send("")

    def send(self, action, **fields):
        stamp = re.search(r'"stamp" value="(\d+)', self.html)[1] if action else ""
        self.html = self.pages.answer(
            Request(action, {"stamp": stamp, **fields}), self.record
        ).html("web")
        shown = self.html.partition("<dialog")[0]
        self.text = " ".join(html.unescape(re.sub("<[^>]*>", " ", shown)).split())
        found = re.findall(r'name="option" value="(\d+)"[^>]*>(?:<span>)?([^<]*)', self.html)
        self.options = {label.strip(): number for number, label in found}
        return self.text

    def press(self, label, **fields):
        return self.send("choose", option=self.options[label], **fields)

    def mark(self, **marks):
        fields = {f"status.{id_.replace('_', '.')}": value for id_, value in marks.items()}
        return self.send("mark", **{"status.coins": "2", **fields})


@pytest.fixture
def phone(load):
    return Phone(load(INN))


def test_a_verse_shows_its_picture_or_else_its_words(load):
    text = """'![A <b>map</b>](m.svg "40%") ![A key](k.svg)'"""
    pack = load(f"journal: {{s: {{paragraphs: {{a: {{text: {text}, end: victory}}}}}}}}")
    phone = Phone(pack, figures={"m.svg": "data/m.png"})
    assert "[A key]" in phone.send("turn")
    assert 'src="data/m.png" alt="A &lt;b&gt;map&lt;/b&gt;" style="width: 40%"' in phone.html


def test_a_reading_comes_back_with_its_notes_and_opens_at_their_verse(load, tmp_path):
    phone, playable = Phone(pack := load(INN)), playable_of(pack)
    phone.send("turn")
    phone.mark(coins="4", bells_2="on")
    phone.press("No")
    phone.press("Fight")
    verses, _ = json.loads(html.unescape(re.search('data-subjects="([^"]*)', phone.html)[1]))
    phone.record.note(phone.pages.reading, {"text": "Too hard", "verse": verses[0][0]})
    phone.send("undo")
    (tmp_path / "sent.json").write_text(phone.record.recorder.text(playable))

    received = read_folder(tmp_path / "sent.json", playable)
    report = report_on(pack, received)
    (note,) = report["notes"]
    assert (note["text"], note["place"]["id"]) == ("Too hard", "inn.yard")
    found = {
        key: [(count["place"]["id"], count["times"]) for count in report[key]]
        for key in ("read", "undid", "stopped")
    }
    door = ("inn.door", 1)
    assert found == {"read": [door, ("inn.yard", 1)], "undid": [door], "stopped": [door]}
    opened = opened_at(received, playable, report["plays"][0]["id"]).game
    assert "Dine" in opened.options()[0]
    values = {value["id"]: value["value"] for value in opened.view()["values"]}
    assert (values["coins"], values["bells"]) == (4, [2])


def test_a_save_goes_to_another_phone_and_no_other_file_changes_anything(load, tmp_path):
    first, second = Phone(pack := load(INN)), Phone(pack)
    first.send("turn")
    first.mark(coins="4")
    tablewright.Game.start(pack).save(tmp_path / "game.json")
    for text in ("", "[]", (tmp_path / "game.json").read_text()):
        assert "not a save of this companion" in second.send("load", saved=text)
    second.send("load", saved=first.pages.kept())
    assert (second.statuses()["coins"], second.options) == (4, first.options)
    second.send("undo")
    assert second.statuses()["coins"] == 2


def test_only_what_the_statuses_leave_in_doubt_is_asked(phone):
    assert "mark it under Statuses: Coins" in phone.text
    assert "Keep these on paper: Purse" in phone.text
    text = phone.send("turn")
    assert "A <img src=x> door. They stare." in text
    assert "<img src=x>" not in phone.html
    assert "could you do this? Pay 1 luck." in text
    phone.press("No")
    assert list(phone.options) == ["Dine", "Fight"]
    assert not re.search('inn\\.|door"|password|upstairs|wave|pack.yaml', phone.html)

    assert "Is it true that you have more than 2 luck?" in phone.mark(known="on", coins="1")
    phone.press("Yes")
    assert list(phone.options) == ["Slip upstairs", "Fight"]
    assert "Dust. Victory" in phone.press("Slip upstairs")


def test_steps_on_statuses_are_run_and_the_rest_are_told(phone):
    phone.send("turn")
    phone.press("Yes")
    assert "mark it here" in phone.press("Bet")
    assert "Coins cannot be that." in phone.press("Done", **{"status.coins": "6"})
    phone.press("Done", **{"status.coins": "3"})
    phone.press("No")
    phone.press("Dine")
    assert phone.statuses()["coins"] == 3
    roles = [(line.role, words(line.text)) for line in phone.pages.reading.lines()]
    assert [role for role, _ in roles] == ["kept", "heading", "story", "kept", "told"]
    assert "1 luck" in roles[-1][1]

    phone.send("undo")
    assert "Face the encounter Ogre" in phone.press("Fight")
    phone.press("Won")
    assert "Casks." in phone.press("Done", **{"status.coins": "2"})
    assert phone.statuses()["coins"] == 2


def test_a_number_opens_only_a_verse_that_the_statuses_allow(phone):
    phone.mark(coins="1")
    for number in ("2", "3", "6"):
        assert "do not lead there" in phone.send("turn", number=number)
    for number in ("99", "x", "²", "9" * 5000):
        assert "no verse with that number" in phone.send("turn", number=number)
    phone.send("turn", number="1")
    phone.press("No")
    phone.send("choose", option="2")
    assert phone.statuses()["known"] is False
    assert "Casks." in phone.send("turn", number="4")
    assert "Dust." in phone.send("turn", number="3")


def test_a_mark_by_hand_brings_on_its_verse_once_and_can_be_undone(phone):
    assert "Bells ring." in phone.mark(bells_1="on", bells_2="on")
    phone.send("", sheet="")
    assert 'name="read.bells.1" checked' in phone.html
    phone.send("undo")
    assert phone.statuses()["bells"] == ()
    fields = {"status.coins": "2", "status.bells.1": "", "status.bells.2": "", "read.bells.1": ""}
    assert "Bells ring." not in phone.send("mark", **fields)
    phone.pages.answer(Request("new", {"stamp": "0"}), phone.record)
    assert phone.statuses()["bells"] == (1, 2)


def test_it_goes_on_in_a_new_edition_or_says_that_it_cannot(phone, load):
    phone.mark(coins="4")
    phone.send("turn")
    phone.press("No")
    kept = phone.pages.kept()
    assert Phone(load(INN.replace("stare", "glare")), kept).text == phone.text.replace(
        "stare", "glare"
    )
    later = Phone(load(INN.replace("- A <img", "- Hush.\n          - A <img")), kept)
    assert ("new edition" in later.text, "wave" in later.text) == (True, False)
    assert later.statuses()["coins"] == 4
    for text in (kept.replace("coins", "pence"), "[]"):
        spoilt = Phone(load(INN), text)
        assert "do not fit this edition" in spoilt.text
        assert spoilt.pages.kept() == text
        assert "For a group with the box" in spoilt.send("new")


@cache
def bundled(name):
    """With what each question is about, which the companion itself has no need of."""
    pack, about, question = tablewright.load(name), {}, Conditions.question

    def noting(self, subject, *rest):
        test = question(self, subject, *rest)
        about[test.asking[0].arms[0].do[0].question.prompt()] = subject
        return test

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Conditions, "question", noting)
        return pack, compose_companion(pack), about


@pytest.mark.parametrize("name", ["long-ebb", "notice-to-quit"])
def test_the_numbers_and_words_are_the_books(name):
    pack, companion, _ = bundled(name)
    said = {}
    for key, line in companion.lines.items():
        said.setdefault(key[1:].split()[0], []).append(line)
    for chapter in compose_book(pack, Voice(pack), True).chapters:
        for verse in chapter.verses:
            assert words(said[verse.id][0].note) == str(verse.number)
            assert any(place.verses.get(verse.number) == verse.id for place in companion.places)
            ours = " ".join(words(line.text) for line in said[verse.id])
            for part in verse.parts:
                if part.role in ("story", "variant", "choice"):
                    assert words(part.text) in ours


def test_only_a_status_that_the_rules_can_change_is_left_to_the_group():
    for name, ruled, asked in (
        ("long-ebb", ("vestry_consents",), set()),
        ("notice-to-quit", (), {("warmth",)}),
    ):
        companion = bundled(name)[1]
        marks = {line.statuses for line in companion.lines.values() if line.role == "marks"}
        assert (companion.ruled, marks) == (ruled, asked)


class Trail(Observer):
    def __init__(self):
        self.read = []

    def entered(self, paragraph):
        self.read.append(paragraph)


class Twins:
    """A real game and a companion, whose questions are answered from the real game's table."""

    def __init__(self, name, luck):
        self.pack, self.companion, self.about = bundled(name)
        self.luck, self.trail = luck, Trail()
        self.starts = [place.start for place in self.companion.places if place.start]
        settings = Settings(ask_chance=True, ask_encounters=True, observer=self.trail)
        seating = (None, None, luck.randrange(99))
        self.real = start_trial(program_of(self.pack), seating, Settings(), self.starts[0], {})
        self.real.state.settings = settings
        self.reading = Reading(self.companion)

    def start(self, verse):
        state = self.real.state
        state.stack.clear()
        state.pending = state.result = None
        self.trail.read.clear()
        enter(state, verse, state.players[0], "")
        machine.run(state)
        self.reading.close()
        self.reading.turn_to(verse)

    def catch_up(self):
        """Bring both to the next way on. Whether there is one."""
        real, reading = self.real, self.reading
        while real.pending and not self.asks_way():
            real.choose(self.luck.randrange(real.pending.count))
        while (question := reading.question()) and question.role != "way":
            if question.role == "marks":
                reading.choose(0, {id_: real.state.variables[id_] for id_ in question.statuses})
            else:
                reading.choose(0 if self.holds(reading._game.prompt()) else 1)
        return bool(real.pending)

    def asks_way(self):
        state = self.real.state
        is_reading = state.stack[-1].routine.key.startswith("journal.")
        return is_reading and isinstance(state.pending.asker, StoryChoosing | Rolling | Meeting)

    def holds(self, key):
        subject, state = self.about[key], self.real.state
        if isinstance(subject, Node):
            return self.real.evaluate(Expression("", state.program.folder, subject))
        paragraph = state.program.paragraphs[key[1:].split()[0]]
        costs = (part for option in paragraph.way[0].options for part in option.cost)
        part = next(one for one in costs if one.effect == subject[1] and self.is_of(one, subject))
        return state.runtime.payable[(part,)](state, {"you": state.players[0], "this": ""})

    @staticmethod
    def is_of(call, subject):
        return tuple(one.node for one in call.arguments.values()) == subject[2:]

    def take_a_way(self):
        pending, options = self.real.state.pending, self.reading.options()
        offered = [words(option.text) for option in options]
        taken = self.luck.randrange(len(pending.answers))
        if isinstance(pending.asker, Rolling):
            total = pending.answers[taken]
            roll = pending.asker._op
            total += self.real.evaluate(roll.plus) if roll.plus else 0
            bands = sorted(span for span, _ in roll.bands)
            same = next(n for n, span in enumerate(bands) if span.holds(total))
        elif isinstance(pending.asker, Meeting):
            same = offered.index(self.real.options()[taken].label)
        else:
            written = self.pack.paragraphs[self.real.state.paragraph].way.choices
            labels = ["" if written[n].unlisted else written[n].text for n in pending.answers]
            assert list(map(letters, offered)) == list(map(letters, labels))
            same = taken
        self.real.choose(taken)
        self.reading.choose(same)


def letters(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize(("name", "readings"), [("long-ebb", 150), ("notice-to-quit", 12)])
def test_statuses_and_offers_follow_a_real_game(name, readings):
    luck, ways, read = random.Random(18), 0, set()
    twins = Twins(name, luck)
    for _ in range(readings):
        if twins.real.result or luck.random() < 0.02:
            twins = Twins(name, luck)
        twins.start(luck.choice([verse for verse in twins.starts if twins.reading.allows(verse)]))
        while True:
            goes_on = twins.catch_up()
            real = twins.real.state
            assert twins.reading.statuses.items() <= real.variables.items()
            assert twins.reading._game.state.paragraph == twins.trail.read[-1] or goes_on
            if not goes_on:
                break
            ways += 1
            twins.take_a_way()
        assert twins.reading.question() is None
        read.update(twins.trail.read)
    assert ways > 100
    assert len(read) > 40


def test_a_verse_shows_a_status_as_it_stood_and_names_any_other_value(write_pack):
    story = """
state:
  tide: {type: number, start: 2}
  sky: {type: choice, of: [clear, low_cloud], start: low_cloud}
  crew: {type: number, start: count(players)}
journal:
  sea:
    paragraphs:
      bar:
        text: Tide **{{ tide }}**, {{ sky }}, {{ crew }}.
        do: [gain: {tide: 1}]
        choices: [{text: Wait, goto: bar}, {text: Land, end: victory}]
"""
    reading = Reading(compose_companion(tablewright.load(write_pack(story))))
    reading.turn_to("sea.bar")
    reading.choose(0)
    reading.resume(reading.kept())
    (told,) = (line.text[0]["runs"] for line in reading.lines() if line.role == "story")
    assert "".join(text for text, _ in plain_runs(told)) == "Tide 3, low cloud, (your Crew)."
