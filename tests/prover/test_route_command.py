import json

import pytest

import tablewright
from tablewright.cli import main

ROAD = """
state:
  coins: {type: number, start: 1}
  pass: {type: flag}
journal:
  road:
    paragraphs:
      well:
        choices:
          - {text: Make a wish, cost: {coins: 1}, goto: ford}
          - {text: Walk on, goto: ford}
          - {text: Show your pass, if: pass, goto: manor}
      ford:
        roll:
          bands: {1-5: inn, 6: swept}
      swept: {end: defeat}
      manor:
        do:
          - set: {pass: true}
        end: victory
      inn:
        choices:
          - {text: Pay, cost: {coins: 1}, goto: bed}
      bed: {end: victory}
"""


@pytest.fixture
def run(write_pack, capsys):
    folder = write_pack(ROAD)

    def run_command(command, *arguments):
        status = main([command, str(folder), *map(str, arguments)])
        return status, *capsys.readouterr()

    run_command.folder = folder
    return run_command


def test_a_route_says_what_to_do_at_each_paragraph(run):
    assert run("route", "bed")[:2] == (
        0,
        "From the start of Test:\n"
        '  1. road.well  choose "Walk on"\n'
        "  2. road.ford  roll 1-5\n"
        '  3. road.inn   choose "Pay"\n'
        "  4. road.bed\n",
    )


def test_where_there_is_no_route_it_says_why(run):
    status, out, err = run("route", "manor")
    assert (status, out) == (1, "")
    assert "it needs Pass, but only 'road.manor' gives that" in err


def test_a_wrong_call_is_explained(run):
    assert "Did you mean" in run("route", "road.bedd")[2]
    assert run("route", "--save", "a.json")[0] == run("route", "bed", "--fault")[0] == 2
    assert run("route", "bed", "--save", run.folder / "pack.yaml")[0] == 2


def test_a_few_plays_visit_all_that_can_be_reached(run):
    routes = json.loads(run("route", "--format", "json")[1])["routes"]
    visited = {step["at"] for route in routes for step in route["steps"]}
    assert visited == {f"road.{id_}" for id_ in ("well", "ford", "swept", "inn", "bed")}
    assert len(routes) == 2
    assert "2 plays visit 5 of 6 paragraphs." in run("route")[1]


def test_routes_and_witnesses_replay_as_they_stand(run):
    routes = json.loads(run("route", "--format", "json")[1])["routes"]
    findings = json.loads(run("check", "--format", "json")[1])["findings"]
    shown = [(route["steps"], route["play"]) for route in routes]
    shown += [(finding["witness"], finding["play"]) for finding in findings if finding["witness"]]
    assert len(shown) == 3
    for steps, play in shown:
        choices = play.pop("choices")
        game = tablewright.Game.start(run.folder, **play)
        for choice in choices:
            game.choose(choice)
        assert game._engine.state.paragraph == steps[-1]["at"]


@pytest.mark.parametrize(
    ("spoilt", "words"),
    [
        ({"choices": [7]}, "Choice 1 of this play is not on offer"),
        ({"choices": ["0"]}, "Choice 1 of this play is not on offer"),
        ({"seed": "one"}, "A `play` needs"),
        ({"scenario": "gone"}, "no scenario called 'gone'"),
        ({"players": 0}, "cannot have 0 players"),
    ],
)
def test_a_play_that_does_not_fit_is_refused(run, tmp_path, spoilt, words):
    (route,) = json.loads(run("route", "inn", "--format", "json")[1])["routes"]
    (tmp_path / "play.json").write_text(json.dumps(route["play"] | spoilt))
    with pytest.raises(tablewright.InputError, match=words):
        tablewright.Game.load(run.folder, tmp_path / "play.json")


def test_play_can_stand_at_the_end_of_a_route(run, tmp_path):
    pack, save, route = (
        tablewright.load(run.folder),
        tmp_path / "save.json",
        tmp_path / "route.json",
    )
    route.write_text(run("route", "inn", "--format", "json", "--save", save)[1])
    for file in (save, route):
        assert tablewright.Game.load(pack, file).options() == ["Pay (Pay 1 coin)"]


def test_play_can_stand_where_it_went_wrong(run, tmp_path):
    pack, save, report = (
        tablewright.load(run.folder),
        tmp_path / "save.json",
        tmp_path / "check.json",
    )
    assert run("route", "inn", "--fault", "--save", save)[0] == 0
    report.write_text(run("check", "--format", "json")[1])
    (stuck,) = [f for f in json.loads(report.read_text())["findings"] if f["witness"]]
    assert stuck["witness"][0] == {"at": "road.well", "took": 1, "assumes": None}
    for file in (save, report):
        assert tablewright.Game.load(pack, file).result.ending == "stuck"


def test_check_shows_the_play_and_graph_marks_the_verdicts(run):
    assert "play: road.well (1) > road.ford (1) > road.inn\n" in run("check")[1]
    assert "stuck" not in run("check", "--quick")[1]
    assert "undecided" in run("check", "--budget", 1)[1]
    drawing = run("graph", "--format", "dot")[1]
    assert all(code in drawing for code in ("stuck", "unreachable-paragraph", "impossible-choice"))
