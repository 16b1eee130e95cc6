setup.deal:
  - file: setup.yaml
    find: top(undealt, dealt)
    replace: top(undealt, hand_size)
setup.mulligan:
  - file: setup.yaml
    find: "- if not any(unwanted): return"
    replace: "- if true: return"
setup.no-draw:
  - file: turn.yaml
    find: round > 1 or you != first_player
    replace: "true"
win.health:
  - file: ending.yaml
    find: to is player and to.health == 0
    replace: "false"
win.deck:
  - file: ending.yaml
    find: "needs: true"
    replace: "needs: false"
turn.gold:
  - file: turn.yaml
    find: "- set players.gold to gold_each_turn"
    replace: "- you.gold gains gold_each_turn"
turn.start:
  - file: turn.yaml
    find: "you.in_play.position: prepared, "
turn.main:
  - file: turn.yaml
    find: "- if not acted:"
    replace: "- if true:"
turn.no-response:
  - file: playing.yaml
    find: "    - announce card\n"
    replace: "    - announce card\n    - offer: response\n      by: opponent\n      pass: Pass\n"
turn.windows:
  - file: battle.yaml
    find: "      - trade_plays before_damage\n"
turn.plays:
  - file: playing.yaml
    find: you.hand where it is event or ambush in keywords
    replace: you.hand
turn.end:
  - file: turn.yaml
    find: "- if not interrupted: return"
    replace: "- if true: return"
card.event:
  - file: playing.yaml
    find: "      else:\n        - run card.effect\n        - move card to you.discard\n"
    replace: "      else: run card.effect\n"
card.champion:
  - file: playing.yaml
    find: "- if card is champion: enter_play card"
    replace: "- if card is champion: discard_card card"
card.break:
  - file: damage.yaml
    find: wounds > 0 and wounds >= defense
    replace: "false"
card.lowered:
  - file: damage.yaml
    find: "if: champion in doomed"
    replace: "if: false"
card.together:
  - file: champions.yaml
    find: "do: breaking_champions gains champion"
    replace: "do: leave_play(champion, to = home_of(champion).discard)"
card.positions:
  - file: battle.yaml
    find: "block(champion): set champion.position to position_after_blocking"
    replace: "block(champion): set champion.position to prepared"
card.deploying:
  - file: champions.yaml
    find: not champion.deploying or blitz in champion.keywords
    replace: "true"
card.power:
  - file: turn.yaml
    find: "offer: [main, power]"
    replace: "offer: main"
card.trigger:
  - file: moments.yaml
    find: "when: attack\n    if: champion == this"
    replace: "when: attack\n    if: false"
card.alignment:
  - file: setup.yaml
    find: where not (it is token)
    replace: where not (it is token) and alignment == sun
card.target:
  - file: targets.yaml
    find: "pick: players + targetable"
    replace: "pick: targetable"
card.from-discard:
  - file: kinds.yaml
    find: "zones:\n"
    replace: "zones:\n  discard:\n    override: true\n    in_play: true\n"
battle.attack:
  - file: battle.yaml
    find: "        at_least: 1\n"
    replace: "        count: 1\n"
battle.block:
  - file: battle.yaml
    find: "blocked: any(blockers)"
    replace: "blocked: count(blockers) >= count(attackers)"
battle.assign:
  - file: battle-damage.yaml
    find: "- divide_damage(blockers, attackers) by divider_of_blockers_damage"
    replace: "- divide_damage(blockers, attackers)"
tribute:
  - file: moments.yaml
    find: "if: champion == this\n    says: \"**Tribute"
    replace: "if: false\n    says: \"**Tribute"
loyalty:
  - file: moments.yaml
    find: "    cost: {show_loyalty: this}\n"
    replace: "    cost: {you.gold: 0}\n"
ambush:
  - file: playing.yaml
    find: " or ambush in keywords"
blitz:
  - file: champions.yaml
    find: " or blitz in champion.keywords"
airborne:
  - file: battle.yaml
    find: airborne in keywords or not all(attackers, airborne in keywords)
    replace: "true"
unbreakable:
  - file: champions.yaml
    find: " and unbreakable not in champion.keywords"
unbreakable.cost:
  - file: champions.yaml
    find: " and unbreakable not in champion.keywords"
  - file: champions.yaml
    find: "breaking_champions where is_in_play(it)"
    replace: "breaking_champions where unbreakable not in keywords"
ally:
  - file: moments.yaml
    find: actor == you and card.cost > 0 and card.alignment == this.alignment
    replace: "false"
ally.waits:
  - file: moments.yaml
    find: "this.alignment\n    queued: true"
    replace: this.alignment
banish:
  - file: piles.yaml
    find: "- banish_card shuffled"
    replace: "- banish_card banished"
unbanishable:
  - file: piles.yaml
    find: not (unbanishable in card.keywords and is_in_play(card))
    replace: "true"
untargetable:
  - file: targets.yaml
    find: " where untargetable not in keywords"
breakthrough:
  - file: battle-damage.yaml
    find: "- if damage_to_spare > 0:"
    replace: "- if false:"
recall:
  - file: piles.yaml
    find: "needs: card in you.discard"
    replace: "needs: false"
recycle:
  - file: piles.yaml
    find: "          - banish spent\n"
righteous:
  - file: damage.yaml
    find: righteous in from.keywords and is_in_play(from)
    replace: "false"
token:
  - file: champions.yaml
    find: "- if champion is token:"
    replace: "- if false:"
example.wolf:
  - file: battle-damage.yaml
    find: "- share: champion.offense among foes"
    replace: "- share: champion.offense among first(foes, 1)"
example.ally-wipe:
  - file: moments.yaml
    find: "this.alignment\n    queued: true"
    replace: this.alignment
example.untargetable:
  - file: targets.yaml
    find: " where untargetable not in keywords"
