"""Partners: who they are, what they see, and how they win."""

import pytest

import tablewright
from tablewright.api.playing import playable_of
from tablewright.table.views import ending_in_words, partners_in_words

GAME = """
kinds:
  player: {fields: {points: {type: number, start: 0}}}
zones:
  hand: {for_each: player, seen_by: team}
cards:
  key: {}
scenarios:
  main:
    players: %s
    teams: %s
    do:
      - {move: key, to: you.hand}
      - gain: {team_of(you).points: 2}
      - win: %s
"""


@pytest.mark.parametrize(
    ("teams", "players", "expected"),
    [
        ("2", 4, [(1, 3), (2, 4), (1, 3), (2, 4)]),
        ("2", 3, [(1, 3), (2,), (1, 3)]),
        ("3", 6, [(1, 4), (2, 5), (3, 6)] * 2),
        ("[[2, 1]]", 4, [(1, 2), (1, 2), (3,), (4,)]),
        ("[Red, Blue]", 4, [(1, 3), (2, 4), (1, 3), (2, 4)]),
        ("[{name: Red, seats: [2, 1]}, [3, 4]]", 4, [(1, 2), (1, 2), (3, 4), (3, 4)]),
        ("[]", 2, [(1,), (2,)]),
    ],
)
def test_partners_see_score_and_win_together(load, teams, players, expected):
    game = tablewright.Game.start(load(GAME % ("2-6", teams, "you")), players=players)
    seats, state = range(1, players + 1), game._engine.state
    assert [game.team_of(seat) for seat in seats] == expected
    assert game.result.winners == expected[0]
    assert tuple(seat for seat in (0, *seats) if game._engine.sees(seat, "key#1")) == expected[0]
    assert tuple(seat for seat in seats if state.rows[f"@{seat}"].get("points")) == expected[0]


@pytest.mark.parametrize(
    ("winners", "words"),
    [("you", "Player 1 and Player 3 win as a team."), ("players", "The teams share the win.")],
)
def test_a_win_is_announced_as_a_teams(load, winners, words):
    pack = load(GAME % (4, 2, winners))
    assert ending_in_words(playable_of(pack), tablewright.Game.start(pack).view()) == words


def test_a_teams_name_shows_at_the_table_and_in_a_report(load):
    pack = load(GAME % (3, "[Red, Blue]", "you"))
    view = tablewright.Game.start(pack).view()
    playable = playable_of(pack)
    assert [partners_in_words(playable, view, seat) for seat in (1, 2)] == [
        "Red, with Player 3",
        "Blue",
    ]
    assert ending_in_words(playable, view) == "Player 1 and Player 3 win for Red."
    rows = tablewright.simulate(pack, 2, jobs=1)["teams"]
    assert [row["name"] for row in rows] == ["Red (seats 1 and 3)", "Blue (seat 2)"]


@pytest.mark.parametrize(
    ("teams", "message"),
    [
        ("4", "With 4 seats in 4 teams, nobody has a partner."),
        ("[1, 2]", "Give every team its seats as a list, or none."),
        ("[Red, [1, 2]]", "Give every team its seats as a list, or none."),
        ("[Red, Red]", "Two teams are called 'Red'."),
        ("[[1, 5]]", "There is no seat 5."),
        ("[[1, 2], [2, 3]]", "Seat 2 is listed twice."),
    ],
)
def test_teams_that_cannot_be_seated_are_reported(load, teams, message):
    assert [finding.message for finding in load(GAME % (4, teams, "you")).findings] == [message]
