"""What any game of decks and hands needs of the language."""

import pytest

import tablewright
from tablewright.engine.game import Game
from tablewright.lowering import program_of
from tablewright.pack.loader import load_pack

COUNT_UP = "rules: {count_up: {action: main, do: [gain: {n: 1}]}}"


def value_of(start, expression, more=""):
    steps = "- {move: 'every(beast)', to: grave}\n- set:\n    n: " + expression
    return start(steps, more).state.variables["n"]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("sum(grave as beast, beast.power)", 7),
        ("sum(grave as one, count(grave where power > one.power))", 2),
        ("sum(grave as one where one.power == 1, count(grave where it != one))", 4),
        ("first(highest(grave as one, one.power)).power", 5),
        ("count(grave where any(grave as other, other.power > power))", 2),
        ("count(grave where all(grave as other, other.power <= it.power))", 1),
        ("count(each(grave as one, grave - one))", 6),
    ],
)
def test_a_list_function_can_name_its_item(start, expression, value):
    assert value_of(start, expression) == value


@pytest.mark.parametrize(
    ("declared", "test"),
    [
        ("state: {owner: {type: number, start: 5}}", "power == owner"),
        ("terms: {name: {is: 5}}", "power == name"),
        ("zones: {space: {holds: beast}}", "power == 5 + count(space) and it not in space"),
        ("state: {tags: {type: number, start: 5}}", "power == 5 + count(it.tags) and tags > 4"),
        ("terms: {name: {is: \"'Cat'\"}}", "it.name != name"),
    ],
)
def test_an_authors_name_wins_over_a_built_in_field(start, declared, test):
    assert value_of(start, f"count(grave where {test})", declared) == 1


def test_a_later_packs_name_does_not_change_a_systems_rules(write_pack):
    system = """
        state: {theirs: {type: number}, ours: {type: number}}
        terms:
          second_seats:
            is: count(players where seat == 2)
    """
    game = """
        extends: [../system]
        state: {seat: {type: number, start: 2}}
        scenarios:
          main:
            players: 3
            do:
              - set: {theirs: second_seats, ours: count(players where seat == 2)}
    """
    write_pack(system, name="system")
    variables = Game(program_of(load_pack(write_pack(game, name="game")))).state.variables
    assert (variables["theirs"], variables["ours"]) == (1, 3)


def test_each_player_can_be_given_a_copy_of_a_deck(start):
    steps = """
        - for_each: player
          in: players
          do:
            - {create: herd, in: player.hand, as: made}
            - gain: {n: count(made)}
    """
    state = start(steps, "decks: {herd: {cards: {cat: 2, ox: 1}}}").state
    hands = [state.contents[f"hand/@{seat}"] for seat in (1, 2)]
    assert [[state.rows[c]["@card"] for c in hand] for hand in hands] == [["cat", "cat", "ox"]] * 2
    assert (len({*hands[0], *hands[1]}), state.variables["n"]) == (6, 6)


def test_a_card_that_is_listed_twice_is_created_twice(start):
    assert len(start("- {create: [ox, ox], in: grave}").state.contents["grave/"]) == 2


@pytest.mark.parametrize(
    ("again", "choices", "ends_at"),
    [("true", [0, 0, 0, 1], 103), ("true", [1], 0), ("n < 2", [0, 0], 102), ("false", [0], 101)],
)
def test_an_offer_is_made_again_until_a_pass(start, again, choices, ends_at):
    steps = f"""
        - {{offer: main, pass: Done, again: {again}, as: acted}}
        - {{if: acted, then: [gain: {{n: 100}}]}}
    """
    game = start(steps, COUNT_UP)
    for choice in choices:
        game.choose(choice)
    assert (game.state.pending, game.state.variables["n"]) == (None, ends_at)


def test_the_log_counts_one_in_the_singular(load):
    pack = load("""
        kinds: {player: {fields: {points: {type: number, start: 0, logged: true}}}}
        scenarios: {main: {do: [gain: {you.points: 2}, lose: {you.points: 1}]}}
    """)
    assert [line.text for line in tablewright.Game.start(pack).log(1)] == [
        "Player 1 gains 2 points, to 2.",
        "Player 1 loses 1 point, to 1.",
    ]


def test_a_may_whose_one_step_has_no_target_is_not_asked(start):
    may = "- may: [kill: a_beast]"
    assert start(may).state.pending is None
    assert start(f"- {{move: cat, to: you.field}}\n{may}").state.pending is not None


SHEDDING = """
    extends: [common]
    cards: {leaf: {}}
    rules: {shed: {action: main, cost: {discard: 2}, do: []}}
    scenarios:
      main:
        do: [{move: leaf, to: you.hand}, {offer: main, pass: Stop}, discard: 2]
    """


def test_a_cost_is_paid_in_full_where_an_effect_does_what_it_can(load):
    game = Game(program_of(load(SHEDDING)))
    assert (game.pending, game.state.contents["discard/@1"]) == (None, ("leaf#1",))


def test_a_later_pack_that_says_what_an_effect_needs_also_says_what_pays_it(load):
    lenient = "effects: {discard: {override: true, needs: any(you.hand)}}"
    assert Game(program_of(load(SHEDDING + lenient))).pending.count == 2
