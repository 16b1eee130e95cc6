state:
  power_rolled:
    description: The power faces rolled for the spell in hand. Effects count them with `per_power`.
    type: number
  harmless_caster:
    description: The player whose spell does no damage, as its unit has already attacked.
    type: player

terms:
  blows_dealt:
    description: How often you have damaged an enemy this turn.
    is: times(damage, actor == you and to not in allies + fallen)
  has_mana(unit):
    description: Casting takes 1, and the first die another.
    is: unit.mana >= 2
  can_cast(unit, target is unit): has_mana(unit) and in_range(unit, target, unit.spell.range)
  has_cast_this_turn(unit):
    description: A spell that counted as an attack cannot be repeated either, but by a lone unit.
    is: attacking in unit.deeds and count(you.party) > 1 and times(cast, caster == unit) > 0
  casting_deed(unit): attacking if unit.spell.type in [bolt, blast] else casting

effects:
  cast(caster is unit, target is unit):
    description: Pays the mana, rolls the dice, and runs the caster's `spell_effect`.
    log: "{{ caster }} casts {{ caster.spell.name }} on {{ target }}."
    do:
      - single_out: none if caster.spell.type == boon else target
      - lose: {caster.mana: 1}
      - choose: dice from 1 to min(most_spell_dice, caster.mana)
        ask: "How many dice, at 1 mana each? {{ caster }} has {{ caster.mana }}."
        prefer: it
      - lose: {caster.mana: dice}
      - roll_for: {face: power, dice: dice}
        as: rolled
      - set: {power_rolled: rolled}
      - run: caster.spell_effect
        with: {target: target}
      - set: {power_rolled: 0}
      - allow_counter: {unit: target, against: caster}

  strike(amount, to is unit, per_power = 0, from is unit = this):
    description: A bolt's damage. It is an attack, which its target may counter.
    says: >-
      deal {{ amount }} damage to {{ to }}{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    needs: to.space and from.space
    do:
      - hit:
          attacker: from
          target: to
          amount: amount + per_power * power_rolled
          weapon: magic

  blast_area(amount, around is unit, per_power = 0):
    description: A blast's damage. It is an attack, but has no primary target to counter it.
    needs: around.space
    says: >-
      deal {{ amount }} damage to {{ around }} and each enemy next to
      it{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    do:
      - together:
          - for each victim in enemies where distance(space, around.space) <= 1:
              - damage:
                  amount: amount + per_power * power_rolled + exposure_to(magic, victim)
                  to: victim
