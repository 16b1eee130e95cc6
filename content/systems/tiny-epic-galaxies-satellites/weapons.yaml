kinds:
  super_weapon:
    like: world
    layout: super_weapon
    back: super_weapon_back
    fields:
      points: number from 0 (default 2)
      #: It can be fired only while this holds.
      needs: condition (default true)
      power:
        type: steps
        says: "**Fire, for a satellite:**\n{{ value }}"

zones:
  weapon_deck: {holds: super_weapon, seen_by: nobody}
  weapon: {name: Super weapon, holds: super_weapon}
  wrecks: {for_each: player, holds: super_weapon}

terms:
  #: The energy for each satellite on a super weapon that you destroy.
  energy_a_satellite: 1
  open_worlds: {override: true, is: planet_row + weapon}

effects:
  turn_up_weapon:
    needs: any(weapon_deck)
    do:
      - let found: top(weapon_deck)
      - move found to weapon
      - say: "{{ found }} comes into range."

  #: You take the super weapon and its points, and the next turns up.
  destroy_weapon(target is super_weapon):
    log: "{{ you }} destroys {{ target }}."
    do:
      - send_home target.orbit
      - if any(target.satellites): collect(energy_a_satellite * count(target.satellites), energy)
      - destroy target.satellites
      - move target to you.wrecks
      - turn_up_weapon
      - score target.points

rules:
  arm_weapons:
    when: lay_out_row
    do:
      - shuffle every(super_weapon) into weapon_deck
      - turn_up_weapon

  fire:
    action: actions
    with: {target: weapon}
    if: any(you.satellites_won) and target.needs
    text: "Fire {{ target }}, for a satellite"
    do:
      - move top(you.satellites_won) to target.satellites
      - say: "{{ you }} fires {{ target }}."
      - run target.power

  reach_weapon:
    when: win_race
    do: destroy_weapon(weapon where it == world)
