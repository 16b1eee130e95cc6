terms:
  #: The energy, or the culture, that your next level costs.
  upgrade_cost: you.level + 1
  can_upgrade(funds): you.level < last_level and max(you.energy, funds) >= upgrade_cost
  #: Whether you could use a planet's power, if you had this much culture.
  can_use_power(planet, funds):
    you.energy >= planet.price.energy and funds >= planet.price.culture and planet.needs

effects:
  #: Pays a planet's price, and uses its power.
  use_power(planet):
    needs: can_use_power(planet, you.culture)
    says: "use the power of {{ planet }}"
    log: "{{ you }} uses the power of {{ planet }}."
    do:
      - you.energy loses planet.price.energy
      - you.culture loses planet.price.culture
      - run planet.power

  #: Raises your empire a level, at no cost.
  upgrade:
    needs: you.level < last_level
    says: upgrade your empire at no further cost
    do:
      - you.level gains 1
      - say: "{{ you }} reaches level {{ you.level }}."
      - build_ships you.mat.ships[you.level]
      - score(you.mat.points[you.level] - you.mat.points[you.level - 1])

rules:
  upgrade:
    action: colony_actions
    with: {resource: [energy, culture]}
    if: you.level < last_level and you[resource] >= upgrade_cost
    text: "Upgrade to level {{ you.level + 1 }}, for {{ upgrade_cost }} {{ resource }}"
    prefer: 1
    do:
      - you[resource] loses upgrade_cost
      - upgrade

  use_colony:
    action: colony_actions
    with: {planet: you.colonies}
    if: can_use_power(planet, you.culture)
    text: "Use {{ planet }}"
    do: use_power planet
