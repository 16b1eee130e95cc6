# Whom a card can name, and what it can ask about them.
terms:
  an_ally:
    pick: allies
    ask: Which ally?
    says: "an ally{{ where }}"
  a_weakened_ally:
    pick: allies where weakened
    ask: Which ally?
    says: a weakened ally
  another_ally(unit):
    pick: allies - unit
    ask: Which other ally?
    says: another ally
  an_enemy:
    pick: enemies
    ask: Which enemy?
    says: "an enemy{{ where }}"
  an_enemy_within(range):
    pick: enemies where this.space and distance(space, this.space) <= range
    ask: Which enemy?
    says: "an enemy within {{ range }}"
  allies_next_to(unit):
    is: allies where space in neighbours(unit.space)
    says: "each ally next to {{ unit }}"
  enemies_next_to(unit):
    is: enemies where space in neighbours(unit.space)
    says: "each enemy next to {{ unit }}"
  enemies_in(ground is terrain_word):
    is: enemies where space.terrain == ground
    says: "each enemy on a {{ ground }} space"
  allies_at_flags:
    is: allies where space in each(open_flags, area(ground))
    says: each ally in an untaken flag's area

  stands_in(unit, ground is terrain_word):
    is: unit.space.terrain == ground
    says: "{{ unit }} is on a {{ ground }} space"
  is_above(unit, other is unit):
    is: unit.space.height > other.space.height
    says: "{{ unit }} is higher than {{ other }}"
  is_flanked(unit):
    is: count(allies_next_to(unit)) >= 2
    says: "{{ unit }} is next to 2 or more allies"
  is_wounded(unit):
    is: unit.health * 2 <= unit.max_health
    says: "{{ unit }} is at half <health> or less"
  is_weakened(unit):
    is: unit.weakened
    says: "{{ unit }} is weakened"
  outnumbered:
    is: any(rivals, count(party) > count(you.party))
    says: a rival has more units than you
