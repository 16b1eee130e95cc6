state:
  attackers: list of champion
  blockers: list of champion

terms:
  defender:
    description: The player whose turn it is not.
    is: first(players - active_player)
  able_attackers: you.in_play where position in positions_that_fight and has_deployed(it)
  able_blockers: >-
    defender.in_play where position in positions_that_fight
    and (airborne in keywords or not all(attackers, airborne in keywords))

rules:
  declare_attack:
    action: main
    if: any(able_attackers)
    text: Attack
    do:
      - choose: group from able_attackers
        at_least: 1
        ask: Attack with which champions?
      - battle: group

effects:
  battle(group is list of champion):
    description: One attack by a group, from declaring it to its damage.
    log: "{{ you }} attacks with {{ group | listed }}."
    do:
      - set: {attackers: group}
      - attack: group
      - trade_plays: before_blocks
      - if not any(attackers): return
      - declare_blocks by defender
      - let blocked: any(blockers)
      - trade_plays: before_damage
      - if blocked: clash
        else: strike_defender
      - set: {attackers: [], blockers: []}

  attack(champion):
    description: One champion's part in an attack.
    do:
      - set: {champion.position: expended}

  declare_blocks:
    - choose: group from able_blockers
      at_least: 0
      ask: Block with which champions, if any?
    - set: {blockers: group}
    - say: "{{ you }} blocks with {{ group | listed }}."
      if: any(group)
    - block: group

  block(champion):
    description: One champion's part in a block.
    do:
      - set: {champion.position: position_after_blocking}

  trade_plays(window):
    description: The attacker makes plays, then the defender, until the defender makes none.
    do:
      - while true:
          - make_plays: window
            if: attacker_plays_in_battle
          - make_plays: window
            by: defender
            as: answered
          - if not answered: return
