def seen(game):
    return list(game.state.variables["seen"])


def test_a_trigger_outlives_its_card(start):
    more = """
        cards:
          martyr:
            kind: beast
            abilities: [{when: kill, if: beast == this, do: [{note: avenged}]}]
    """
    game = start("- {move: martyr, to: you.field}\n- kill: martyr\n- kill: martyr", more)
    assert seen(game) == ["avenged"]


def test_triggers_fire_at_once_after_together_or_from_the_queue(start):
    more = """
        rules:
          late: {when: kill, queued: true, do: [{note: queued}]}
          soon: {when: kill, do: [{note: at once}]}
    """
    steps = "- together: [{kill: ox}, {note: inside}]\n- note: after\n- turn"
    assert seen(start(steps, more)) == ["inside", "at once", "after", "queued"]


def test_an_effect_given_a_list_applies_to_all_before_any_trigger(start):
    more = "rules: {tally: {when: kill, do: [{gain: {n: count(grave)}}]}}"
    assert start("- kill: every(beast)", more).state.variables["n"] == 9


def test_before_changes_or_cancels_and_instead_of_replaces(start):
    more = """
        rules:
          armour: {before: hurt, do: [{lose: {amount: 1}}]}
          ward: {before: hurt, if: amount > 8, do: [{abort: hurt}]}
          double: {instead_of: hurt, if: to is cat, do: [{hurt: {amount: amount * 2, to: to}}]}
          tally: {when: hurt, if: to is ox, do: [{gain: {n: 1}}]}
    """
    steps = "".join(f"- hurt: {{amount: {n}, to: ox}}\n" for n in (1, 3, 20))
    state = start(steps + "- hurt: {amount: 3, to: cat}", more).state
    assert (state.rows["ox#1"]["wounds"], state.variables["n"]) == (2, 1)
    assert state.rows["cat#1"]["wounds"] == 3


def test_modifiers_set_first_and_end_with_their_cause(start):
    more = """
        cards:
          lord:
            kind: beast
            abilities: [{modify: beasts where power < 9, gain: {power: 1, traits: swift}}]
    """
    record = "- set: {n: n * 10 + ox.power}\n"
    steps = [
        "- {move: [ox, lord], to: you.field}\n",
        "- {modify: ox, set: {power: 2}, until: turn}\n",
        "- turn\n",
        "- {if: swift in ox.traits, then: [{kill: lord}]}\n",
    ]
    assert start(record.join([*steps, ""]), more).state.variables["n"] == 6365


def test_unmodified_looks_past_modifiers(start):
    steps = "- {modify: ox, gain: {power: 2}}\n- set: {n: ox.power * 10 + unmodified(ox.power)}"
    assert start(steps).state.variables["n"] == 75


def test_a_lone_number_under_with_is_one_way_to_act_even_if_zero(start):
    more = "rules: {pay: {action: main, with: {price: n}, text: 'Pay {{ price }}', do: []}}"
    game = start("- {offer: main, pass: Stop}", more)
    assert [option.label for option in game.options()] == ["Pay 0", "Stop"]


def test_history_and_limits_last_a_turn(start):
    more = "rules: {once: {when: kill, limit: 1, do: [{note: first}]}}"
    steps = "- kill: [ox, cat]\n- set: {n: 'times(kill, beast is ox) * 10 + times(kill)'}\n"
    game = start(steps + "- turn\n- gain: {n: times(kill)}\n- kill: ox", more)
    assert (game.state.variables["n"], seen(game)) == (12, ["first", "first"])


def test_an_action_is_offered_only_to_its_owner_and_if_it_can_be_completed(start):
    more = """
        rules:
          summon:
            action: main
            with: {beast: you.hand}
            cost: {you.energy: beast.power + 2}
            text: Summon {{ beast }}
            do: [{move: beast, to: you.field}]
        cards:
          imp:
            kind: beast
            abilities: [{action: main, text: Sacrifice, cost: {kill: this}}]
    """
    game = start(
        """
        - {move: [cat, ox], to: you.hand}
        - {move: imp, to: last(players).field}
        - {for_each: player, in: players, do: [{offer: main, by: player, pass: Wait}]}
        """,
        more,
    )
    assert [option.label for option in game.options()] == ["Summon Cat", "Wait"]
    game.choose(0)
    assert (game.pending.seat, [o.label for o in game.options()]) == (2, ["Sacrifice", "Wait"])
    game.choose(0)
    assert (game.state.rows["@1"]["energy"], game.state.contents["grave/"]) == (3, ("imp#1",))


def test_a_trigger_with_a_cost_may_be_declined(start):
    more = "rules: {mourn: {when: kill, text: Mourn, cost: {you.energy: 6}, do: [{note: wept}]}}"
    game = start("- kill: ox\n- kill: ox\n- kill: ox", more)
    game.choose(1)
    game.choose(0)
    assert (seen(game), game.pending) == (["wept"], None)
