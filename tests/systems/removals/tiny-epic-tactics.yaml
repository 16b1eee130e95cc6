setup.party:
  - file: setup.yaml
    find: "    - recruit every(beast)\n"
setup.place:
  - file: setup.yaml
    find: "      - free_corners loses corner\n"
setup.place-two:
  - file: setup.yaml
    find: "count(players) == 2"
    replace: "false"
setup.tactic:
  - file: ../common/cards.yaml
    find: "- move player.hand - kept to pile"
    replace: "- move player.hand - player.hand to pile"
turn.order:
  - file: turn.yaml
    find: "          - check_control\n          - take_actions\n"
    replace: "          - take_actions\n          - check_control\n"
turn.three-actions:
  - file: turn.yaml
    find: "    - actions_left loses 1\n"
turn.listed-actions:
  - file: attacks.yaml
    find: "target.space in neighbours(unit.space) and target.space.height == unit.space.height\n    and unit.melee.damage > 0"
    replace: target.space in neighbours(unit.space) and target.space.height == unit.space.height
turn.second-differs:
  - file: turn.yaml
    find: "deed not in unit.deeds and "
turn.weaken:
  - file: turn.yaml
    find: "count(unit.deeds) >= 2"
    replace: "false"
turn.push-on:
  - file: turn.yaml
    find: "where weakened and can_push_on(it)"
    replace: "where false"
turn.recover:
  - file: turn.yaml
    find: "          - rest_idle_units\n"
turn.draw:
  - file: turn.yaml
    find: "          - draw_tactic\n"
turn.two-left:
  - file: turn.yaml
    find: "count(loser.party) == 2"
    replace: "false"
  - file: turn.yaml
    find: " and count(you.party) > 2"
turn.one-left:
  - file: turn.yaml
    find: "count(you.party) == 1 or "
move.steps:
  - file: moving.yaml
    find: "else there.cost)"
    replace: "else there.cost - 1)"
move.figures:
  - file: moving.yaml
    find: "not any(there.occupants, owner.team != unit.owner.team)"
    replace: "true"
move.climb:
  - file: moving.yaml
    find: "there.height > here.height"
    replace: "false"
move.terrain:
  - file: moving.yaml
    find: "else there.cost)"
    replace: "else 1)"
move.village:
  - file: moving.yaml
    find: "space.terrain == village and space not in unit.villages"
    replace: "false"
move.village-once:
  - file: moving.yaml
    find: " and space not in unit.villages"
move.portal:
  - file: moving.yaml
    find: "reach(from, points, step_cost(unit, here, there), can_pass(unit, there))"
    replace: "reach(from, points, step_cost(unit, here, there), there in neighbours(here))"
move.portal-no-attack:
  - file: attacks.yaml
    find: "target.space in neighbours(unit.space)"
    replace: "target.space in neighbours(unit.space) + portal_exits(unit.space)"
melee.reach:
  - file: attacks.yaml
    find: " and target.space.height == unit.space.height"
melee.damage:
  - file: attacks.yaml
    find: "- hit(attacker, target, attacker.melee.damage, blade)"
    replace: "- hit(attacker, target, amount = 0, weapon = blade)"
damage.terrain:
  - file: damage.yaml
    find: "if weapon in ground_affects"
    replace: "if false"
knock.roll:
  - file: attacks.yaml
    find: "attacker.melee.dice > 0"
    replace: "false"
knock.stop:
  - file: pushing.yaml
    find: " or there.height > here.height or any(there.occupants)"
knock.no-terrain:
  - file: pushing.yaml
    find: "- move unit to ahead"
    replace: "- enter(unit, ahead)"
capture:
  - file: damage.yaml
    find: "to.health == 0"
    replace: "false"
missile.range:
  - file: attacks.yaml
    find: " + height_bonus(from, to)"
missile.peak:
  - file: attacks.yaml
    find: "from.terrain == peak"
    replace: "false"
missile.ammo:
  - file: attacks.yaml
    find: "misses > attacker.ammo"
    replace: "false"
spell.cast:
  - file: spells.yaml
    find: "- set power_rolled to rolled"
    replace: "- set power_rolled to 0"
spell.area:
  - file: spells.yaml
    find: "- for each victim in enemies where distance(space, around.space) <= 1:"
    replace: "- for each victim in units where distance(space, around.space) <= 1:"
ballista:
  - file: actions.yaml
    find: "space.terrain == ballista"
    replace: "false"
counter.allowed:
  - file: damage.yaml
    find: "target == primary_target or not provoked"
    replace: "false"
counter.primary:
  - file: damage.yaml
    find: "target == primary_target or not provoked"
    replace: "true"
turn.harmful-spell:
  - file: actions.yaml
    find: "attacking if blows_dealt > blows else "
counter.weakened:
  - file: counters.yaml
    find: "            do:\n              - push_on unit\n              - melee_attack(unit, against)\n"
    replace: "            do: melee_attack(unit, against)\n"
counter.once:
  - file: counters.yaml
    find: " and not during(counter)"
ability.reactive:
  - file: moments.yaml
    find: "    if: target == this and result > 0 and this.space\n"
    replace: "    if: \"false\"\n"
ability.passive:
  - file: moments.yaml
    find: "    when: hit\n    if: attacker == this\n"
    replace: "    when: hit\n    if: \"false\"\n"
tactic.play:
  - file: tactics.yaml
    find: "needs: tactic in you.hand"
    replace: "needs: \"false\""
control.areas:
  - file: control.yaml
    find: "ground: moon\n"
    replace: "ground: moon_trigger\n"
control.trigger:
  - file: control.yaml
    find: "is_triggered(it) and "
control.majority:
  - file: control.yaml
    find: "strength(you, flag) > max"
    replace: "strength(you, flag) >= max"
control.take:
  - file: control.yaml
    find: "flag.progress == flag.track"
    replace: "false"
end.trigger:
  - file: ending.yaml
    find: "- if not ending: look_for_end"
    replace: "- if false: look_for_end"
end.score:
  - file: ending.yaml
    find: "    + points_a_village * count(player.party where space.terrain == village)\n"
end.ties:
  - file: ending.yaml
    find: "highest(by_points, count(party))"
    replace: "by_points"
dice.faces:
  - file: values.yaml
    find: "[knock, knock, miss, miss, power, power]"
    replace: "[knock, miss, miss, miss, power, power]"
goal.set-up:
  - file: goals-setup.yaml
    find: "- if is_played_for_points: set_out_flags"
    replace: "- if true: set_out_flags"
goal.hold:
  - file: goals.yaml
    find: " and outnumbers_at(you, this.site)"
goal.reach:
  - file: goals.yaml
    find: "where space in this.site) >="
    replace: "where false) >="
goal.escort:
  - file: goals.yaml
    find: "all(this.subjects, space in this.site)"
    replace: "any(you.party, space in this.site)"
goal.survive:
  - file: goals.yaml
    find: "when: play_round"
    replace: "when: set_up"
goal.defeat:
  - file: goals.yaml
    find: "all(this.subjects, health == 0)"
    replace: "false"
goal.out:
  - file: goals-ending.yaml
    find: "count(unique(left.team)) <= 1"
    replace: "false"
goal.time:
  - file: goals-ending.yaml
    find: "round >= time_limit_for_goals"
    replace: "false"
enemy.team:
  - file: goals-setup.yaml
    find: "2 if player.scripted else 1"
    replace: "player.seat"
enemy.arrives:
  - file: goals-setup.yaml
    find: " where entry_round <= round"
enemy.actions:
  - file: script.yaml
    find: "(count(rivals) if"
    replace: "(1 if"
enemy.no-tactics:
  - file: script.yaml
    find: "if: is_the_scripted_enemy(actor)"
    replace: "if: false"
enemy.attacks:
  - file: script.yaml
    find: "wish_to_attack(target is unit): 100 - target.health"
    replace: "wish_to_attack(target is unit): 100"
enemy.moves:
  - file: moving.yaml
    find: "wish_to_stand_at(unit, it)"
    replace: "0"
enemy.guarded:
  - file: script.yaml
    find: "stays_behind_guards(unit) or "
enemy.thrift:
  - file: counters.yaml
    find: "1 if unit.weakened else -1"
    replace: "-1"
