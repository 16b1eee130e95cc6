state:
  #: The power faces rolled for the spell in hand. Effects count them with `per_power`.
  power_rolled: number
  #: The player whose spell does no damage, as its unit has already attacked.
  harmless_caster: player

terms:
  #: How often you have damaged an enemy this turn.
  blows_dealt: times(damage, actor == you and to not in allies + fallen)
  #: Casting takes 1, and the first die another.
  has_mana(unit): unit.mana >= 2
  can_cast(unit, target is unit): has_mana(unit) and in_range(unit, target, unit.spell.range)
  #: A spell that counted as an attack cannot be repeated either, but by a lone unit.
  has_cast_this_turn(unit):
    attacking in unit.deeds and count(you.party) > 1 and times(cast, caster == unit) > 0
  casting_deed(unit): attacking if unit.spell.type in [bolt, blast] else casting

effects:
  #: Pays the mana, rolls the dice, and runs the caster's `spell_effect`.
  cast(caster is unit, target is unit):
    log: "{{ caster }} casts {{ caster.spell.name }} on {{ target }}."
    do:
      - single_out(none if caster.spell.type == boon else target)
      - caster.mana loses 1
      - choose: dice from 1 to min(most_spell_dice, caster.mana)
        ask: "How many dice, at 1 mana each? {{ caster }} has {{ caster.mana }}."
        prefer: it
      - caster.mana loses dice
      - roll_for(power, dice) as rolled
      - set power_rolled to rolled
      - run: caster.spell_effect
        with: {target: target}
      - set power_rolled to 0
      - allow_counter(target, against = caster)

  #: A bolt's damage. It is an attack, which its target may counter.
  strike(amount, to is unit, per_power = 0, from is unit = this):
    says: >-
      deal {{ amount }} damage to {{ to }}{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    needs: to.space and from.space
    do: hit(from, to, amount + per_power * power_rolled, magic)

  #: A blast's damage. It is an attack, but has no primary target to counter it.
  blast_area(amount, around is unit, per_power = 0):
    needs: around.space
    says: >-
      deal {{ amount }} damage to {{ around }} and each enemy next to
      it{{ ', +' ~ per_power ~ ' for each <power>' if per_power }}
    do:
      - together:
          - for each victim in enemies where distance(space, around.space) <= 1:
              - damage(amount + per_power * power_rolled + exposure_to(magic, victim), to = victim)
