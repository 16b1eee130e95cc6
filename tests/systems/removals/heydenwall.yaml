figure.kinds:
  - file: kinds.yaml
    find: "reach: kept number (start long_reach)"
    replace: "reach: kept number (start short_reach)"
figure.health:
  - file: kinds.yaml
    find: "health: kept number up to hit_points (start hit_points)"
    replace: "health: kept number up to hit_points (start 1)"
figure.sight:
  - file: sight.yaml
    find: in_arc(figure, other, front_arc)
    replace: "true"
figure.behind:
  - file: fighting.yaml
    find: " if sees(defender, attacker) else defender.health"
move.pace:
  - file: moving.yaml
    find: "- close_with(figure, foe, running_pace)"
    replace: "- close_with(figure, foe, walking_pace)"
move.tired:
  - file: fighting.yaml
    find: figure.runs >= runs_that_tire
    replace: "false"
table.obstacles:
  - file: moving.yaml
    find: "        - travel: figure toward foe\n          up_to: pace\n          stop_at: halting_distance(figure, foe)\n"
    replace: "        - place figure at point_from(figure, direction(figure, foe), pace)\n"
table.edge:
  - file: moving.yaml
    find: touching(figure, home_edge(figure))
    replace: "true"
setup.deploy:
  - file: setup.yaml
    find: "0 if moved else "
setup.strategy:
  - file: rounds.yaml
    find: else figure.army.strategy
    replace: else hold
round.orders:
  - file: rounds.yaml
    find: orders_a_round - times(pass_order, actor == you)
    replace: orders_a_round
round.engaged:
  - file: rounds.yaml
    find: any(against) and not figure.is_released
    replace: any(against) and not figure.order
round.one-deed:
  - file: fighting.yaml
    find: "needs: not attacker.has_acted"
round.defend:
  - file: fighting.yaml
    find: "- set attacker.has_acted to true"
    replace: "- set: {attacker.has_acted: true, defender.has_acted: true}"
fight.roll:
  - file: fighting.yaml
    find: "- if blow > parry or not (unseen_blows_are_parried or sees(defender, attacker)):"
    replace: "- if blow >= parry or not (unseen_blows_are_parried or sees(defender, attacker)):"
fight.backers:
  - file: fighting.yaml
    find: rolled + help + figure.bonus
    replace: rolled + figure.bonus
fight.reach:
  - file: fighting.yaml
    find: parry > blow and can_strike(defender, attacker)
    replace: parry > blow
fight.close:
  - file: fighting.yaml
    find: parry > blow and can_strike(defender, attacker)
    replace: parry > blow and defender.reach >= attacker.reach
command.groups:
  - file: rounds.yaml
    find: " where owner == you or you.role == general"
command.general:
  - file: setup.yaml
    find: " and side.has_general"
master.rules:
  - file: setup.yaml
    find: last(people) if count(people) % 2 == 1 else last(players)
    replace: last(players)
end:
  - file: fighting.yaml
    find: not any(figure.army.ranks)
    replace: "false"
end.nightfall:
  - file: rounds.yaml
    find: round < last_round
    replace: "true"
orders.advance:
  - file: orders.yaml
    find: "- walk_at(figure, foe = foe_ahead(figure))"
    replace: "- stand_facing(figure, foe = foe_ahead(figure))"
orders.hold:
  - file: orders.yaml
    find: "- stand_facing(figure, foe = foe_ahead(figure))"
    replace: "- walk_at(figure, foe = foe_ahead(figure))"
orders.charge:
  - file: rounds.yaml
    find: "figure.mark if figure.mark.point else "
orders.flank:
  - file: orders.yaml
    find: mark and sees(mark, figure)
    replace: "false"
orders.fall-back:
  - file: orders.yaml
    find: "- back_away figure"
orders.guard:
  - file: orders.yaml
    find: mark.facing + 180
    replace: mark.facing
orders.flee:
  - file: orders.yaml
    find: "- run_away figure"
    replace: "- back_away figure"
