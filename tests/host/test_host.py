"""A host on loopback, asked as its pages ask it."""

import json
import re
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

import pytest

from tablewright import load
from tablewright.api.hosting.bots import BotPool
from tablewright.api.hosting.links import private_folder
from tablewright.api.playing import playable_of
from tablewright.api.translating import in_language
from tablewright.cli import main
from tablewright.host.server import Host
from tablewright.source import limits
from tablewright.source.findings import UsageError
from tablewright.table.snapshots import SeatOptions, deal, from_save

BLUFFS = """
zones:
  hand: {for_each: player, seen_by: owner}
cards:
  stone: {name: Stone}
scenarios:
  main:
    players: 2
    do:
      - {move: stone, to: last(players).hand}
      - {choose: blow, from: 1 to 2}
      - by: last(players)
        choices: [{text: Parry, if: "count(last(players).hand) > 1", do: [{say: Clang.}]}]
      - {choose: next, from: 1 to 2}
      - end: neutral
"""


@pytest.fixture
def seats(ask):
    """`seats(host, answers)` makes a game, and gives what its links start with, by seat."""

    def make(host, answers=None, game=None):
        if game is None:
            assert ask(f"{host.own_link}/new", answers or {}).status == 200
        game = host.lobby.games[game] if game else [*host.lobby.games.values()][-1]
        return {seat: f"{host.url}/{host.lobby.token_of(game, seat)}" for seat in game.screens}

    return make


@pytest.fixture
def choose(ask):
    def choose(link, option=0):
        form = {"stamp": stamp_in(ask(f"{link}/play").text), "option": option}
        return ask(f"{link}/play/choose", form).text

    return choose


def stamp_in(page):
    return re.search(r'name="stamp" value="(\w+)"', page)[1]


def choices_in(host, name="game-1"):
    events = json.loads(host.lobby.games[name].file.read_text())["plays"][0]["events"]
    return [event[2:4] for event in events[1:]]


def test_a_hidden_choice_changes_no_byte_of_what_others_are_sent(start, gems, seats, ask, choose):
    links = seats(start(gems))
    choose(links[1]), choose(links[1])
    others = [links[seat] for seat in (0, 1, 3)]
    before = [ask(f"{link}/play") for link in others]
    with ThreadPoolExecutor() as pool:
        tags = [answer.headers["Page-Tag"] for answer in before]
        news = [pool.submit(ask, f"{a}/news?since={b}") for a, b in zip(others, tags, strict=True)]
        choose(links[2], 1)
        assert [ask(f"{link}/play").text for link in others] == [one.text for one in before]
        assert not any(one.done() for one in news)
        choose(links[2])
        assert all("Green Jade" in one.result().text for one in news)


def test_a_seat_has_the_faces_of_its_own_cards_and_no_others(start, gems, seats, ask, choose):
    links = seats(start(gems))
    wanted = "faces?card=ruby&card=jade&card=pearl&card=nothing"
    faces = {seat: json.loads(ask(f"{link}/{wanted}").text) for seat, link in links.items()}
    assert [list(faces[seat]) for seat in range(4)] == [[], ["ruby"], ["jade"], []]
    face = f"faces/{faces[1]['ruby']['key']}.svg"
    assert [ask(f"{links[seat]}/{face}").status for seat in range(4)] == [404, 200, 404, 404]
    choose(links[1]), choose(links[1])
    ask(f"{links[0]}/play")
    assert ask(f"{links[0]}/{face}").status == 200


def test_a_late_or_doubled_or_borrowed_click_does_nothing(start, gems, seats, ask):
    links = seats(host := start(gems))
    form = {"stamp": stamp_in(ask(f"{links[1]}/play").text), "option": 1}
    for seat in (0, 2):
        ask(f"{links[seat]}/play/choose", form)
    for option in ("auto", "2", "-1", ""):
        ask(f"{links[1]}/play/choose", form | {"option": option})
    assert choices_in(host) == []
    # The next question looks just the same.
    with ThreadPoolExecutor() as pool:
        list(pool.map(ask, [f"{links[1]}/play/choose"] * 4, [form] * 4))
    assert choices_in(host) == [[1, 1]]

    links = seats(host := start(gems), game="game-1")
    ask(f"{links[1]}/play/choose", form)
    assert choices_in(host) == [[1, 1]]


def test_a_choice_that_cannot_be_written_has_not_happened(start, gems, seats, choose, monkeypatch):
    def full_disk(path, text):
        raise OSError(28, "No space left on device", str(path))

    links = seats(host := start(gems))
    choose(links[1])
    with monkeypatch.context() as patch:
        patch.setattr("tablewright.api.hosting.game.write_atomically", full_disk)
        page = choose(links[1])
    assert "could not go on" in page
    assert "game-1.json" not in page
    assert "Player 2 is choosing" in choose(links[1], 1)
    assert choices_in(host) == [[1, 0], [1, 1]]


def test_a_restart_does_not_tell_that_a_seat_could_only_pass(start, write_pack, seats, ask, choose):
    pack = write_pack(BLUFFS)
    assert "Player 2 is choosing" in choose(seats(start(pack))[1])
    links = seats(start(pack), game="game-1")
    assert "Player 2 is choosing" in ask(f"{links[1]}/play").text
    assert "Player 1 is choosing" in choose(links[2])


def test_games_go_on_after_an_edit_or_are_kept_and_named(start, gems, seats, ask, choose):
    links = seats(host := start(gems))
    choose(links[1])
    file, kept = gems / "pack.yaml", host.lobby.games["game-1"].file.read_text()
    written = file.read_text()
    file.write_text(written.replace("players: 3", "players: 2"))
    assert "game-1.json cannot go on" in ask(start(gems).own_link).text
    assert (host.lobby.folder / "hosted/game-1.json").read_text() == kept
    file.write_text(written.replace("Red Ruby", "Rose Ruby"))
    again = seats(start(gems), game="game-1")
    assert again[1].rpartition("/")[2] == links[1].rpartition("/")[2]
    assert "Rose Ruby" in ask(f"{again[1]}/play").text


def test_guests_have_the_rulebook_and_their_own_language(write_pack, seats, ask):
    files = {"rules.md": "Parry.", "translations/fr.po": ""}
    pack = in_language(load(write_pack(f"rulebook: rules.md\n{BLUFFS}", files)), "fr")
    with Host(pack, pack.folder / "playtests") as host:
        link = seats(host)[1]
        assert 'href="rules.pdf" target="_blank">Règles' in ask(f"{link}/play").text
        assert ask(f"{link}/rules.pdf").headers["Content-Type"] == "application/pdf"
        assert "caractères" in ask(f"{link}/play/note", {"text": " "}).text
        assert "pas de partie" in ask(f"{host.url}/mistyped/play").text
        assert "A person" in ask(host.own_link).text


def test_a_guest_reaches_only_the_table(start, gems, seats, ask):
    links = seats(host := start(gems))
    studio = ("games", "story", "cards", "findings", "changes", "play/save", "play/playtest")
    files = ("pack.yaml", "static/../../studio/base.html", "static/%2e%2e/base.html")
    for address in (*studio, *files, "play/picture?card=pearl", "static/changes.js"):
        assert ask(f"{links[1]}/{address}").status == 404, address
    for address in ("games/new", "games/close", "play/start", "play/undo", "play/seats"):
        assert ask(f"{links[1]}/{address}", {}).status == 404, address
    for address in ("", "play", "games", "static/play.js", "%C3%A9/games"):
        assert ask(f"{host.url}/{address}").status == 404, address
    assert ask(f"{links[1]}/static/play.js").headers["Referrer-Policy"] == "same-origin"
    assert host.lobby.token not in ask(f"{links[0]}/play?new=1").text
    assert stat.S_IMODE(private_folder().stat().st_mode) == 0o700

    ask(f"{host.own_link}/close", {"game": "game-1"})
    assert ask(f"{links[1]}/play").status == 404
    assert (host.lobby.folder / "game-1.json").is_file()
    assert seats(host)[1] != links[1]
    assert list(host.lobby.games) == ["game-2"]


def test_past_a_limit_a_link_is_refused_and_others_are_not(start, gems, seats, ask, monkeypatch):
    monkeypatch.setattr(limits, "WRITES_AT_ONCE", 8)
    monkeypatch.setattr(limits, "WRITES_A_SECOND", 0)
    monkeypatch.setattr(limits, "SEAT_NOTES", 2)
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)
    links = seats(host := start(gems))
    note = f"{links[1]}/play/note"
    # Neither body is ever sent.
    assert ask(note, b"", {"Content-Length": str(10**9)}).status == 413
    assert ask(note, b"", {"Content-Length": "10"}).status == 408
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 60)
    assert ask(note, iter([b"x" * (limits.REQUEST_BYTES + 1)])).status == 413
    texts = ["x" * (limits.NOTE_CHARACTERS + 1), "One", "One", "Two", "Three", "Four"]
    assert [ask(note, {"text": text}).status for text in texts] == [400, 204, 204, 204, 400, 429]
    assert ask(f"{links[2]}/play/note", {"text": "Mine"}).status == 204
    assert [note.text for note in host.lobby.games["game-1"].play.notes] == ["One", "Two", "Mine"]
    monkeypatch.setattr(limits, "WAITING_PAGES", 0)
    assert ask(f"{links[2]}/news").status == 429
    monkeypatch.setattr(limits, "HOSTED_GAMES", 1)
    assert "at most 1 games" in ask(f"{host.own_link}/new", {}).text


def test_idle_connections_keep_no_guest_out(start, gems, seats, ask, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 6)
    links = seats(host := start(gems))
    with ExitStack() as idle:
        for number in range(20):
            address = "127.0.0.1", int(host.url.rpartition(":")[2])
            idle.enter_context(socket.create_connection(address)).sendall(b"GET /" * (number % 2))
        assert ask(f"{links[1]}/play").status == 200


def test_a_bot_that_is_thinking_holds_up_nobody(start, gems, seats, ask, choose, monkeypatch):
    may_answer, choice = Event(), BotPool.choice

    def slow_search(pool, game, bot):
        assert bot != "search" or may_answer.wait(60)
        return choice(pool, game, "random")

    def played_out(link):
        answer = ask(f"{link}/news")
        while "The end." not in answer.text:
            answer = ask(f"{link}/news?since={answer.headers['Page-Tag']}")

    monkeypatch.setattr(BotPool, "choice", slow_search)
    host = start(gems)
    slow = seats(host, {"seat.1": "search", "seat.2": "random", "seat.3": "random"})
    quick = seats(host, {"seat.2": "random", "seat.3": "random"})
    assert list(slow) == [0]
    choose(quick[1]), choose(quick[1])
    played_out(quick[1])
    assert "Player 1 is choosing" in ask(f"{slow[0]}/play").text
    may_answer.set()
    played_out(slow[0])
    # The last gem to be played was first seen after the last choice.
    assert len(json.loads(host.lobby.games["game-1"].file.read_text())["plays"][0]["seen"]) == 3


def test_a_fault_in_the_rules_is_explained_only_to_the_host(start, gems, seats, ask, choose):
    file = gems / "pack.yaml"
    file.write_text(
        file.read_text().replace("{move: gem, to: shown}", "{choose: n, from: 1 to 99999}")
    )
    links = seats(host := start(gems))
    choose(links[1])
    before = ask(f"{links[2]}/play").text
    page = choose(links[1])
    assert "could not go on" in page
    assert "pack.yaml" not in page
    assert ask(f"{links[2]}/play").text == before
    assert "pack.yaml, line" in ask(host.own_link).text
    assert choices_in(host) == [[1, 0]]


def test_a_bot_chooses_in_its_own_process_as_it_would_from_a_save():
    playable = playable_of(load("fair-weather"))
    game, pool = deal(playable, SeatOptions(), seed=3), BotPool(playable)
    try:
        for _ in range(6):
            option = pool.choice(game, "greedy")
            assert option == from_save(playable, game.options, game.saved()).game.suggest("greedy")
            game = game.after(option)
    finally:
        pool.close()


def test_links_and_codes_name_the_public_address(start, gems, seats, ask):
    host = start(gems, public_url="https://play.example.org/gems/")
    token = seats(host)[1].rpartition("/")[2]
    page = ask(host.own_link).text
    assert f'value="https://play.example.org/gems/{token}/play"' in page
    assert page.count('src="data:image/svg+xml') == 4
    behind = ask(f"{host.url}/{token}/play", headers={"Host": "play.example.org"}).text
    assert "Red Ruby" in behind
    assert not re.search(r'(href|src)="(/|http)', behind)


def test_a_host_that_cannot_start_says_why(start, gems, capsys, tmp_path):
    def refusal(*words):
        assert main(["host", str(gems), *words]) == 2
        return capsys.readouterr().err

    assert "cannot name 0.0.0.0" in refusal("--listen", "0.0.0.0")
    assert "not an IP address" in refusal("--listen", "my-laptop")
    assert "Give it whole" in refusal("--public-url", "play.example.org")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal("--port", str(taken.getsockname()[1]))
    start(gems)
    with pytest.raises(UsageError, match="Another host"):
        Host(load(gems), tmp_path / "games")
