from systems.rogue_difficulty import win_rates


def test_harder_rogues_beat_the_scripted_player_more_often(tmp_path):
    # So few games tell only every second rogue apart.
    easy, _, middling, _, hard = win_rates("ember-drift", 40, tmp_path).values()
    assert easy > middling > hard > 0
    assert easy - hard > 0.5
