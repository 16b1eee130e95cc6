"""Three people finish a hosted game, across a server that is killed."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

from tablewright.api.hosting.faces import all_faces
from tablewright.api.loading import load
from tablewright.cli import main
from tablewright.source.work import unwatched

PHONE = {"width": 390, "height": 760}
# By seat: the gem that is played, and the one that is never shown.
GEMS = {1: ("Red Ruby", "garnet"), 2: ("Green Jade", "beryl"), 3: ("Fire Opal", "topaz")}


def test_three_browsers_finish_a_game_across_a_killed_server(browser, page, expect, gems, capsys):
    def serve(port):
        command = [sys.executable, "-m", "tablewright", "host", str(gems), "--port", str(port)]
        server = running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        running.callback(server.kill)
        return server, server.stdout.readline().split()[-1]

    def hear(seat, request):
        # The rest are our own files, which are sent from the disk as they are.
        if not re.search("/(static|fonts)/", request.url):
            requests[seat].append(request)

    def join(seat):
        context = running.enter_context(
            browser.new_context(viewport=PHONE, reduced_motion="reduce")
        )
        context.set_default_timeout(60_000)
        tab = context.new_page()
        tab.on("pageerror", lambda error: faults.append(error.message))
        tab.on("requestfinished", partial(hear, seat))
        tab.goto(page.get_by_label(f"The link for seat {seat}").input_value())
        return tab

    def choose(seat, **how):
        tabs[seat].locator(".options").get_by_role("button", name=GEMS[seat][0]).click(**how)

    def choose_and_wait(seat, **how):
        stamp = tabs[seat].locator("#move [name=stamp]")
        before = stamp.input_value()
        choose(seat, **how)
        expect(stamp).not_to_have_value(before)

    def take_down_answers():
        for seat, some in requests.items():
            while some:
                response = some.pop().response()
                body = response.body() if response.status == 200 else b""
                sent[seat] += f"{response.url} {response.headers} {body}\n".lower()

    faults, requests, sent = [], {seat: [] for seat in GEMS}, dict.fromkeys(GEMS, "")
    with ExitStack() as running:
        server, own_link = serve(0)
        page.goto(own_link)
        page.get_by_role("button", name="Make the game").click()
        tabs = {seat: join(seat) for seat in GEMS}
        choose_and_wait(1, click_count=2)
        choose_and_wait(1)
        choose_and_wait(2)

        server.kill()
        server.wait()
        choose(2)
        expect(tabs[2].get_by_text("The host cannot be reached")).to_be_visible()
        assert serve(re.search(r":(\d+)/", own_link)[1])[1] == own_link
        expect(tabs[1].locator("#prompt")).to_have_text("Player 3 is choosing…")
        take_down_answers()
        tabs[3].reload()
        choose_and_wait(3)

        tabs[1].get_by_role("button", name="Leave a note").click()
        tabs[1].get_by_label("About").select_option(label="Dark Garnet")
        tabs[1].get_by_label("Your note").fill("Never worth playing")
        choose_and_wait(3)
        for tab in tabs.values():
            expect(tab.locator("#prompt")).to_have_text("The end.")
        tabs[1].get_by_role("button", name="Keep the note").click()
        expect(tabs[1].get_by_text("Your note is kept")).to_be_visible()
        expect(page.locator("#game-1")).to_contain_text("1 note")
        for tab in tabs.values():
            expect(tab.locator(".own card-face img")).to_have_count(1)
        take_down_answers()

    assert not faults
    keys = {id_: face.drawn.key for id_, face in all_faces(load(gems), unwatched).items()}
    for seat, (_, own) in GEMS.items():
        assert own in sent[seat]
        assert keys[own] in sent[seat]
        for hidden in {"pearl", "garnet", "beryl", "topaz"} - {own}:
            assert hidden not in sent[seat]
            assert keys[hidden] not in sent[seat]

    assert main(["playtests", str(gems / "playtests"), str(gems), "--format", "json"]) == 0
    (note,) = json.loads(capsys.readouterr().out)["notes"]
    assert (note["text"], note["source"]) == (
        "Never worth playing",
        ["garnet: {name: Dark Garnet}"],
    )
    save = gems / "here.json"
    main(["playtests", str(gems / "playtests"), str(gems), "--at", note["id"], "--save", str(save)])
    # It stands where the note was begun, though the game ended while it was being written.
    assert json.loads(save.read_text())["choices"] == 5
