import json
import re
from pathlib import Path

import tablewright
from tablewright.cli import main

ORCHARD = Path(__file__).parents[1] / "search" / "campaigns" / "orchard"


def replayed(pack, play):
    choices = play.pop("choices")
    game = tablewright.Game.start(pack, **play)
    for choice in choices:
        game.choose(choice)
    return game


def test_routes_replay_every_paragraph_of_the_campaign(capsys):
    pack, read = tablewright.load("long-ebb"), set()
    assert main(["route", "long-ebb", "--format", "json"]) == 0
    for route in json.loads(capsys.readouterr().out)["routes"]:
        logged = {line.paragraph for line in replayed(pack, route["play"]).log()}
        assert not any(step["assumes"] for step in route["steps"])
        # A paragraph that only branches leaves no line in the log.
        silent = {step["at"] for step in route["steps"]} - logged
        assert not any(part.text.strip() for id_ in silent for part in pack.paragraphs[id_].text)
        read |= logged | silent
    assert read - {""} == set(pack.paragraphs)


def test_a_route_gives_turns_travel_and_verses(capsys, tmp_path):
    asking = ["route", str(ORCHARD), "book.ending_root"]
    assert main([*asking, "--save", str(tmp_path / "save.json")]) == 0
    text = capsys.readouterr().out
    assert re.search(r"Day 1\n.*\. Travel \w+ to .*Read .+, verse \d+ .* choose ", text, re.S)
    assert "assuming" not in text
    assert "Pass for" not in text
    main([*asking, "--format", "json"])
    (tmp_path / "route.json").write_text(capsys.readouterr().out)
    for name in ("save.json", "route.json"):
        assert tablewright.Game.load(ORCHARD, tmp_path / name).result.ending == "victory"
