"""Scenarios with goals can be won and lost, and a slip in one is found before play."""

import pytest

import tablewright
from tablewright.checks.openings import check_openings


def endings(pack, scenario, bot):
    for seed in range(5):
        report = tablewright.simulate(pack, 1, scenario=scenario, bots=[bot], seed=seed, jobs=1)
        yield "won" if report["seats"][0]["estimate"]["value"] else "lost"


@pytest.mark.parametrize("scenario", ["the_door", "vigil"])
def test_play_toward_the_goal_wins_and_aimless_play_loses(scenario):
    pack = tablewright.load("rookfell")
    assert "won" in endings(pack, scenario, "greedy")
    assert "lost" in endings(pack, scenario, "random")


@pytest.mark.parametrize(
    ("goal", "said"),
    [
        ("win_by_holding: rookfell.sunn", "Did you mean 'sun'?"),
        ("win_by_holding: sun", "`rookfell.sun`"),
        ("win_by_reaching: northeast", "`rookfell.northeast`"),
        ("win_by_reaching: E4", "`rookfell.E4`"),
        ("win_by_reaching: rookfel.E4", "Did you mean 'rookfell'?"),
        ("win_by_reaching: rookfell.Z9", "'rookfell' has no space Z9."),
        ("win_by_holding: {ground: rookfell.sun, rounds: 2}", "Did you mean 'turns'?"),
        ("win_by_holding: {ground: rookfell.sun, side: 2}", '`"players[2]"`'),
        ("win_by_defeating: all", "Did you mean 'enemies'?"),
        ("hold: rookfell.sun", "win_by_holding"),
        ("win_by_defeating: branoch", "Did you mean 'brannoch'?"),
    ],
)
def test_a_misspelt_area_or_unit_is_one_finding(load, goal, said):
    pack = load(f"""
        extends: [rookfell]
        scenarios:
          raid: {{players: 2, map: rookfell, do: [{goal}, play_game]}}
        """)
    (finding,) = pack.findings
    assert said in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("players", "steps", "said"),
    [
        (2, "win_by_reaching: drowned_abbey.E4, play_game", "not on its own map"),
        ("1-2", "win_by_reaching: rookfell.E4, play_game", "needs an enemy"),
        (2, "win_by_reaching: rookfell.E4", "runs out of steps"),
        (2, "win_by_reaching: rookfell.E4, play_game", None),
    ],
)
def test_a_scenario_that_cannot_begin_is_found(load, players, steps, said):
    pack = load(f"""
        extends: [rookfell]
        scenarios:
          raid: {{players: {players}, map: rookfell, do: [{steps}]}}
        """)
    found = [(f.code, said in f.hint) for f in check_openings(pack)]
    assert found == ([("no-game", True)] if said else [])


FIELD = "field: {shape: square, legend: {g: grass}, rows: [ggg, ggg, ggg], starts: [A1]}"
PLACED = "{start_party_at: {ground: field.A1}}"


@pytest.mark.parametrize(
    ("base", "scenario", "said"),
    [
        ("rookfell", "do: [play_game]", "has no map"),
        ("rookfell", f"map: field, do: [{PLACED}, play_game]", "has no goal"),
        ("tiny-epic-tactics", "map: field, do: [play_game]", "stops at a fault"),
        ("rookfell", "map: field, do: [{win_by_surviving: 3}, play_game]", "has no corners"),
        ("rookfell", f"map: field, do: [{PLACED}, {{win_by_surviving: 3}}, play_game]", None),
        (
            "rookfell",
            f"map: field, do: [{PLACED}, play_game], "
            "abilities: [{instead_of: set_out_flags, do: []}]",
            None,
        ),
    ],
)
def test_a_scenario_that_lacks_what_it_needs_is_found(load, base, scenario, said):
    raid = f"raid: {{players: 2, {scenario}}}"
    pack = load(f"extends: [{base}]\nmaps: {{{FIELD}}}\nscenarios: {{{raid}}}")
    assert not pack.blockers
    assert [said in found.message for found in check_openings(pack)] == [True] * bool(said)


def test_a_time_limit_holds_with_no_goal(load):
    raid = "{players: 2, map: rookfell, do: [{end_after_round: 2}, play_game]}"
    pack = load(f"extends: [rookfell]\nscenarios: {{raid: {raid}}}")
    report = tablewright.simulate(pack, 3, scenario="raid", jobs=1)
    assert report["length"]["average"]["value"] == 4
    assert [row["name"] for row in report["endings"]] == ["Victory: finish game"]
