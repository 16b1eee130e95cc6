"""What a view says around a choice, so that a stranger knows what is being asked."""

import pytest

from tablewright import Game, InputError, load
from tablewright.lowering import program_of
from tablewright.table.offers import Offers

GEMS = """
kinds: {gem: {}}
zones:
  hand: {for_each: player, seen_by: owner}
  box: {seen_by: nobody}
cards:
  ruby: {kind: gem, count: 2}
  jade: {kind: gem}
rules:
  polish:
    action: actions
    text: Polish some gems
    do:
      - {choose: gems, from: you.hand, at_most: 3, ask: "Which?"}
      - {move: gems, to: box}
      - say: "{{ gems | listed }}: {{ gems | revealed | listed }}."
  sell:
    action: actions
    with: {gem: "[first(you.hand)]"}
    do: [{say: Sold.}]
scenarios:
  main:
    do:
      - {move: copies(ruby) + copies(jade), to: you.hand}
      - offer: actions
"""


@pytest.fixture
def gems(write_pack):
    return load(write_pack(GEMS))


def hand(view):
    return view["players"][0]["zones"][0]["cards"]


def test_a_question_names_its_action_and_what_is_chosen_so_far(gems):
    game = Game.start(gems)
    game.choose(0)
    game.choose(1)
    view = game.view(1)
    assert view["choice"]["context"] == "Polish some gems"
    assert [option["label"] for option in view["choice"]["chosen"]] == ["Ruby"]
    offers = Offers(view, program_of(gems))
    marks = [(offers.is_chosen(card), offers.thing(card)) for card in hand(view)]
    assert marks == [(False, "0"), (True, ""), (False, "1")]
    assert (game.view(0)["choice"]["context"], game.view(0)["choice"]["chosen"]) == ("", [])


def test_any_copy_in_a_hand_stands_for_the_one_on_offer(gems):
    view = Game.start(gems).view(1)
    assert [Offers(view, program_of(gems)).thing(card) for card in hand(view)] == ["1", "1", ""]


def test_a_line_of_the_log_can_name_a_card_that_has_just_been_hidden(gems):
    game = Game.start(gems)
    for option in (0, 2, 2):
        game.choose(option)
    assert game.log(0)[-1].text == "a card: Jade."


def test_a_point_is_offered_in_words():
    game = Game.start("drovers-road")
    game.choose(0)
    game.choose(0)
    assert game.view(1)["choice"]["options"][0]["label"] == "Across 3 cm, down 9 cm"


def test_a_spot_that_is_not_two_percentages_is_explained(write_pack):
    game = Game.start(write_pack(GEMS + "displays: {gem: {studio: {spot: top left}}}"))
    with pytest.raises(InputError, match="`spot` under `displays` gives 'top left'"):
        game.view(1, pictured=True)
