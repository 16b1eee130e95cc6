import pytest

from tablewright.engine.game import Game, IllegalChoice, RuleFault
from tablewright.engine.state import Settings
from tablewright.lowering import program_of


def labels(game):
    return [option.label for option in game.options()]


def take(game, *wanted):
    for label in wanted:
        game.choose(labels(game).index(label))
    return game.state.variables["n"]


def test_changes_stop_at_bounds_that_follow_other_fields(start):
    rows = start("- gain: {you.energy: 99}\n- lose: {players.health: 3}").state.rows
    assert [(rows[p]["health"], rows[p]["energy"]) for p in ("@1", "@2")] == [(7, 7), (7, 6)]


def test_loops_results_and_abort(start):
    more = """
        effects:
          first_square_over:
            takes: {floor: number}
            result: number
            do:
              - for_each: k
                in: 1 to 20
                do:
                  - set: {result: k * k}
                  - {if: result > floor, then: [{abort: first_square_over}]}
    """
    steps = "- {first_square_over: 30, as: found}\n- {repeat: 2, do: [{gain: {n: found}}]}"
    assert take(start(steps, more)) == 72


def test_choosing_several_offers_done_only_once_there_are_enough(start):
    game = start("- {choose: some, from: 1 to 3, at_least: 1, at_most: 2}\n- set: {n: sum(some)}")
    assert labels(game) == ["1", "2", "3"]
    take(game, "3")
    assert labels(game) == ["1", "2", "Done"]
    assert take(game, "2") == 5


def test_order_asks_for_all_but_the_last(start):
    game = start("- {order: line, from: 1 to 3}\n- set: {n: 'line[1] * 10 + line[3]'}")
    assert take(game, "3", "1") == 32


def test_a_share_keeps_within_each_cap_and_uses_the_whole_amount(start):
    game = start("""
        - share: 8
          among: players
          at_most: energy
          do: [{lose: {it.energy: share}}]
    """)
    assert labels(game) == ["6", "5", "4", "3", "2"]
    take(game, "3")
    assert [game.state.rows[player]["energy"] for player in game.state.players] == [3, 1]


def test_a_target_is_chosen_first_and_passed_over_when_there_is_none(start):
    game = start("""
        - kill: a_beast
        - {move: every(beast), to: you.field}
        - hurt: {amount: 1, to: a_beast where power < 5}
        - kill: that
    """)
    assert labels(game) == ["Cat", "Cat"]
    game.choose(1)
    assert game.state.contents["grave/"] == ("cat#2",)


def test_may_is_put_only_if_it_can_be_paid(start):
    may = "- {may: [{gain: {n: 1}}], text: Buy, cost: {you.energy: 4}, else: [{gain: {n: 10}}]}\n"
    game = start(may * 2)
    assert (take(game, "Buy"), game.pending) == (11, None)


def test_a_scripted_seat_takes_what_it_prefers(start):
    steps = "- set: {you.scripted: true}\n- {choose: x, from: 1 to 9, prefer: -abs(it - 4)}\n"
    assert take(start(steps + "- set: {n: x}")) == 4


ROLLS = "- {repeat: 3, do: [{choose: x, from: 1 to 9, by: chance}, {set: {n: n * 10 + x}}]}"


def test_chance_is_seeded_or_supplied(start):
    assert len({take(start(ROLLS, seed=seed)) for seed in (1, 2, 3, 1, 2, 3)}) == 3
    assert take(start(ROLLS, dice=["4", "1", "9"])) == 419
    assert take(start(ROLLS, settings=Settings(ask_chance=True)), "2", "2", "7") == 227
    with pytest.raises(RuleFault, match="'10' cannot come up"):
        start(ROLLS, dice=["10"])


def test_an_illegal_choice_changes_nothing_and_a_clone_is_its_own_game(start):
    game = start("- {choose: x, from: 1 to 3}\n- set: {n: x}\n- {move: ox, to: grave}")
    for index in (-1, 3, "1", True):
        with pytest.raises(IllegalChoice):
            game.choose(index)
    twin = game.clone()
    assert take(twin, "3") == 3
    assert game.state.contents["grave/"] == ()
    assert take(game, "2") == 2


def test_created_cards_are_fresh_and_destroyed_ones_stay_gone(start):
    game = start("""
        - hurt: {amount: 2, to: ox}
        - {create: ox, in: grave, as: calf}
        - set: {n: calf.wounds + count(copies(ox))}
        - destroy: calf
        - {move: calf, to: grave}
    """)
    assert (take(game), game.state.contents["grave/"]) == (2, ())


def test_the_log_hides_a_card_until_it_is_revealed(start):
    game = start("""
        - {move: ox, to: you.hand}
        - let: {held: ox}
        - say: "{{ held }} ({{ held.power }})"
        - reveal: held
        - say: "{{ held }}"
    """)
    assert game.log(1) == ["Ox (5)", "Ox"]
    assert game.log(2) == game.log(0) == ["a card ()", "Ox"]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("- {while: true, do: [{gain: {n: 0}}]}", "1,000,000 steps"),
        ("- again", "2,000 within each other"),
        ("- kill: top(grave)", "the selection is empty"),
        ("- {move: top(grave), to: you.hand}", "the selection is empty"),
        ("- {choose: x, from: grave}", "nothing to choose from"),
        ("- set: {top(grave).wounds: 1}", "of none"),
        ("- abort: turn", "is not running"),
    ],
)
def test_a_fault_says_what_went_wrong(start, steps, message):
    with pytest.raises(RuleFault, match=message):
        start(steps, "effects: {again: {do: [again]}}")


def test_a_fault_names_its_line_and_the_effects_that_led_there(start):
    more = "effects:\n  outer:\n    do: [inner]\n  inner:\n    do:\n      - kill: top(grave)"
    with pytest.raises(RuleFault) as raised:
        start("- outer", more)
    (finding,) = raised.value.findings
    assert (finding.where.path.name, finding.where.line) == ("rest.yaml", 6)
    assert "effects.inner (rest.yaml:6), called from effects.outer (rest.yaml:3)" in finding.hint


STORY = """
    state:
      coins: {type: number, start: 1, max: 2}
      bell: {type: parts, parts: 3, when: [{if: count(bell) >= 2, read: s.tolling}]}
    scenarios:
      one: {start: s, next: two}
      two: {start: s.later}
    journal:
      s:
        paragraphs:
          hub:
            text: [Hub., {if: coins > 0, text: Rich., else: Poor.}]
            choices:
              - {text: Pay, cost: {coins: 1}, do: [{mark: {bell: [1, 3]}}], goto: hub}
              - {text: Sing, goto: sing}
              - {text: Roll, goto: dice}
              - {text: Fight, goto: fight}
              - {text: Win, end: victory}
          tolling: {text: Tolling., end: back}
          sing: {visit: {read: tolling, then: hub}}
          dice: {roll: {die: 6, plus: coins, bands: {1-6: hub}}}
          fight: {encounter: {card: wolf, won: hub, lost: tolling}}
          later: {branch: [{if: 3 in bell, goto: tolling}]}
    encounters:
      wolf: {won: [{gain: {coins: 5}}]}
"""


def test_a_story_pays_reads_when_once_and_comes_back(load):
    game = Game(program_of(load(STORY)))
    for index in (0, 0):
        game.choose(index)
    assert game.log() == [
        *("Hub.\n\nRich.", "Pay", "Tolling."),
        *("Hub.\n\nPoor.", "Sing", "Tolling.", "Hub.\n\nPoor."),
    ]


@pytest.mark.parametrize(
    ("choices", "ending", "paragraph"),
    [([2], "stuck", "s.dice"), ([4], "stuck", "s.later"), ([0, 3], "neutral", "s.tolling")],
)
def test_a_story_ends_where_it_should(load, choices, ending, paragraph):
    game = Game(program_of(load(STORY)), dice=["6"])
    for index in choices:
        game.choose(index)
    assert (game.result.ending, game.state.paragraph) == (ending, paragraph)


def test_an_encounter_with_no_rules_asks_how_it_ends(load):
    game = Game(program_of(load(STORY)))
    game.choose(3)
    assert labels(game) == ["Won", "Lost"]
    game.choose(0)
    assert game.state.variables["coins"] == 2


def test_logged_numbers_and_terms_show_in_the_log(start):
    more = """
        state: {gold: {type: number, logged: true, max: 3}}
        terms: {toll: {is: gold + 1}}
        effects:
          pay:
            takes: {food: {type: number, default: 0}, wood: {type: number, default: 0}}
            log: "Paid {{ wood }} of {{ toll }}."
    """
    game = start("- gain: {gold: 9}\n- gain: {gold: 1}\n- pay: {wood: 2}", more)
    assert game.log() == ["Gold rises by 3, to 3.", "Paid 2 of 4."]


def test_a_logged_field_tells_of_gains_but_not_of_being_set(start):
    more = """
        kinds: {mule: {fields: {grit: {type: number, start: 0, logged: true}}}}
        cards: {ned: {kind: mule}}
        zones: {yard: {}}
    """
    game = start("- {move: ned, to: yard}\n- set: {ned.grit: 4}\n- gain: {ned.grit: 1}", more)
    assert game.log() == ["Ned gains 1 grit, to 5."]


def test_a_template_can_show_a_cards_flavor(start):
    more = "cards: {ned: {flavor: He bites.}}"
    game = start("- let: {mule: ned}\n- say: '{{ mule }}: {{ mule.flavor }}'", more)
    assert game.log() == ["Ned: He bites."]


def test_rules_text_lists_the_amounts_that_a_call_gives(start):
    more = """
        effects:
          pay:
            takes: {food: &some {type: number, optional: true}, coins: *some, wood: *some}
            says: "pay {{ amounts | listed }}"
    """
    game = start("- may: [pay: {coins: 1, wood: 2}]", more)
    assert labels(game) == ["Pay 1 coin and 2 wood.", "No"]


def test_candidates_can_be_told_apart(start):
    game = start("""
        - {move: first(copies(cat)), to: you.field}
        - {move: last(copies(cat)), to: last(players).field}
        - {choose: one, from: beasts}
        - {choose: two, from: "[cat, ox]", text: "{{ it }}, power {{ it.power }}"}
    """)
    take(game, "Cat (Player 2)")
    assert labels(game) == ["Cat, power 1", "Ox, power 5"]
