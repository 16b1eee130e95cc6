state:
  attackers: list of champion
  blockers: list of champion

terms:
  #: The player whose turn it is not.
  defender: first(players - active_player)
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
      - battle group

effects:
  #: One attack by a group, from declaring it to its damage.
  battle(group is list of champion):
    log: "{{ you }} attacks with {{ group | listed }}."
    do:
      - set attackers to group
      - attack group
      - trade_plays before_blocks
      - if not any(attackers): return
      - declare_blocks by defender
      - let blocked: any(blockers)
      - trade_plays before_damage
      - if blocked: clash
        else: strike_defender
      - set: {attackers: [], blockers: []}

  #: One champion's part in an attack.
  attack(champion): set champion.position to expended

  declare_blocks:
    - choose: group from able_blockers
      at_least: 0
      ask: Block with which champions, if any?
    - set blockers to group
    - say: "{{ you }} blocks with {{ group | listed }}."
      if: any(group)
    - block group

  #: One champion's part in a block.
  block(champion): set champion.position to position_after_blocking

  #: The attacker makes plays, then the defender, until the defender makes none.
  trade_plays(window):
    - while true:
        - if attacker_plays_in_battle: make_plays window
        - make_plays window by defender as answered
        - if not answered: return
