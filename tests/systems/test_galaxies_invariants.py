"""The system keeps running totals, and each ship's place. They must agree with the table."""

import random

from tablewright.engine.game import Game
from tablewright.lowering import program_of

INVARIANTS = """
    extends: [ember-drift-satellites]
    terms:
      points_add_up:
        is: all(players, points == mat.points[level] + sum(colonies.points) + sum(wrecks.points))
      fleets_match_levels:
        is: all(players, count(fleet) == (rogue_ships if rogue else mat.ships[level]))
      ships_are_where_they_say:
        is: >-
          all(players.fleet, it in site.orbit if orbiting
          else it in site.surface and site in planet_row if site else it in owner.home)
      no_race_is_left_won:
        is: all(players.fleet where orbiting, site in open_worlds and progress < site.track)
    """
TERMS = ("points_add_up", "fleets_match_levels", "ships_are_where_they_say", "no_race_is_left_won")


def test_the_books_balance_at_every_choice(load):
    pack, chooser = load(INVARIANTS), random.Random(0)
    assert pack.blockers == ()
    for seed, seating in enumerate([("rival_empires", 2), ("rival_empires", 5), ("long_night", 1)]):
        game = Game(program_of(pack), *seating, seed, keep_log=False)
        while game.pending:
            assert [term for term in TERMS if not game.evaluate(pack.rules.terms[term].value)] == []
            game.choose(chooser.randrange(game.pending.count))
