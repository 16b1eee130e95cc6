"""The log agrees with a plural name, and the table shows only what a card has."""

import tablewright
from tablewright.table.views import ending_in_words


def played(pack):
    game = tablewright.Game.start(pack)
    return game, game.view(1)


def test_a_plural_seat_takes_plural_verbs(load):
    game, view = played(
        load("""
        extends: [common/points]
        scenarios:
          main:
            scripted_seats: [The Rogue, {name: The Trolls, plural: true}]
            do:
              - gain: {players.points: 1}
              - let foe: last(players)
              - say: "{{ foe }} goes first. {{ foe }} has a club, and it is {{ foe }}'s turn."
              - say: "A scout of {{ foe }} falls."
              - turn by foe
              - win: foe
        """)
    )
    assert [line.text for line in game.log()][1:] == [
        "The Rogue gains 1 point, to 1.",
        "The Trolls gain 1 point, to 1.",
        "The Trolls go first. The Trolls have a club, and it is The Trolls' turn.",
        "A scout of The Trolls falls.",
        "Round 0: The Trolls' turn.",
    ]
    assert ending_in_words(game._playable, view) == "The Trolls win."


def test_a_number_that_is_left_out_is_not_shown_as_zero(load):
    _, view = played(
        load("""
        extends: [common/market]
        cards: {gift: {}, weed: {cost: 0}, hen: {cost: 2}}
        scenarios:
          main:
            do:
              - move: every(card) to market
        """)
    )
    (market,) = [zone for zone in view["zones"] if zone["id"] == "market"]
    assert [card["line"] for card in market["cards"]] == ["", "Cost 0", "Cost 2"]
    assert market["style"] == "text"
