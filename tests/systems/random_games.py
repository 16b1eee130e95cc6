"""Plays seeded random games of a pack, and checks what must hold in any game.

python tests/systems/random_games.py PACK GAMES
"""

import argparse
import random
import sys
from collections import Counter

import tablewright
from tablewright.engine.fields import clamped, limits_of
from tablewright.engine.game import Game
from tablewright.lowering import program_of

MOST_DECISIONS = 50_000
# Looking over the whole table costs many decisions' time.
DECISIONS_BETWEEN_CHECKS = 10
ENDINGS = ("victory", "defeat", "neutral")


class BrokenGameError(Exception):
    """What went wrong, and in which game."""


def seatings(pack):
    """Each scenario, with each number of players that it allows."""
    return [
        (id_, players)
        for id_, scenario in pack.scenarios.items()
        for players in range(scenario.players.low, scenario.players.high + 1)
    ]


def play(pack, scenario, players, seed):
    """Play one game to its end. Gives its result, and how many decisions it took."""
    chooser, decisions = random.Random(seed), 0
    try:
        game = Game(program_of(pack), scenario, players, seed, keep_log=False)
        while game.pending:
            if decisions % DECISIONS_BETWEEN_CHECKS == 0:
                require_sound(game.state)
            if decisions == MOST_DECISIONS:
                raise BrokenGameError("it has not ended")
            game.choose(chooser.randrange(game.pending.count))
            decisions += 1
        require_sound(game.state)
        if game.result is None or game.result.ending not in ENDINGS:
            raise BrokenGameError(f"its result is {game.result}")
    except (BrokenGameError, tablewright.InputError) as error:
        which = f"{scenario}, {players} players, seed {seed}, decision {decisions}"
        raise BrokenGameError(f"{which}: {error}") from error
    return game.result, decisions


def require_sound(state):
    for check in (_lost_or_found, _misplaced, _out_of_bounds):
        for fault in check(state):
            raise BrokenGameError(fault)


def _lost_or_found(state):
    """Every copy that the box held, or that a step has made, still exists, and no other."""
    due = Counter({id_: max(card.copies, 1) for id_, card in state.program.cards.items()})
    due.update(copy.partition("#")[0] for copy in state.made)
    present = Counter(row["@card"] for row in state.rows.values() if "@card" in row)
    for card in (due - present) + (present - due):
        yield f"there are {present[card]} of {card}, not {due[card]}"


def _misplaced(state):
    """Each zone and space lists just the things that say that they are there, once each."""
    listed = Counter((thing, place) for place, held in state.contents.items() for thing in held)
    claimed = Counter(
        (thing, row[key])
        for thing, row in state.rows.items()
        for key in ("@zone", "@space")
        if row.get(key)
    )
    for thing, place in (listed - claimed) + (claimed - listed):
        yield f"{place} lists {thing} {listed[thing, place]} times, not {claimed[thing, place]}"
    for thing, place in claimed:
        if "@gone" in state.rows[thing]:
            yield f"{thing} was destroyed, but is in {place}"


def _out_of_bounds(state):
    program, runtime = state.program, state.runtime
    values = [("", name, state.variables[name], b) for name, b in runtime.state_bounds.items()]
    for thing, row in state.rows.items():
        for name, field in program.kinds[row["@kind"]].fields.items() if "@kind" in row else ():
            if name in row and (field.minimum or field.maximum):
                values.append((thing, name, row[name], runtime.slots[name][row["@kind"]].bounds))
    for thing, name, value, bounds in values:
        if bounds and clamped(state, thing, bounds, value) != value:
            low, high = limits_of(state, thing, bounds)
            yield f"{name} of {thing or 'the game'} is {value}, outside {low} to {high}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pack")
    parser.add_argument("games", type=int, help="for each scenario and number of players")
    asked = parser.parse_args()
    pack, broken = tablewright.load(asked.pack), 0
    if pack.blockers or not pack.scenarios:
        sys.exit(f"{asked.pack} cannot be played. {tablewright.InputError(*pack.blockers)}")
    for scenario, players in seatings(pack):
        endings, total = Counter(), 0
        for seed in range(asked.games):
            try:
                result, decisions = play(pack, scenario, players, seed)
            except BrokenGameError as error:
                print(f"BROKEN {error}", flush=True)
                broken += 1
                continue
            endings[result.ending] += 1
            total += decisions
        tally = ", ".join(f"{count:,} {ending}" for ending, count in sorted(endings.items()))
        print(f"{scenario}, {players} players: {tally}; {total:,} decisions", flush=True)
    return int(broken > 0)


if __name__ == "__main__":
    sys.exit(main())
