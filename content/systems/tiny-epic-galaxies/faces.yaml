# What each face of a die does.
terms:
  can_use:
    description: Whether a face would do anything for you, if you had this much culture.
    takes: {face: die.face, funds: number}
    is: >-
      any(open_worlds) if face == move
      else income(energy) > 0 if face == energy
      else income(culture) > 0 if face == culture
      else can_upgrade(funds) or any(you.colonies, can_use_power(it, funds)) if face == colony
      else any(you.fleet, orbiting and site.symbol == face)
  income:
    description: What an energy or a culture action would give you now.
    takes: {kind: planet.resource}
    is: >-
      count(you.fleet where site.resource == kind)
      + (count(you.home) if kind == energy or you.rogue else 0)

effects:
  take_action:
    description: Does what a die's face does, without a die. Nobody may follow it.
    takes: {face: die.face}
    do:
      - if: face == move
        then:
          - move_a_ship
      - if: face == energy
        then:
          - produce: energy
      - if: face == culture
        then:
          - produce: culture
      - if: face == diplomacy
        then:
          - advance_by: diplomacy
      - if: face == economy
        then:
          - advance_by: economy
      - if: face == colony
        then:
          - offer: colony_actions
            ask: What does the colony die do?

  produce:
    description: Gains your `income` of energy or culture.
    takes: {resource: planet.resource}
    says: "take {{ 'an' if resource == 'energy' else 'a' }} {{ resource }} action"
    do:
      - collect: {amount: income(resource), resource: resource}

  collect:
    description: Gains energy or culture from the supply, up to your mat's cap.
    takes: {amount: number, resource: planet.resource}
    says: "gain {{ amount }} {{ resource }}"
    do:
      - let:
          had: you[resource]
      - gain:
          you[resource]: amount
      - let:
          now: you[resource]
      - say: "{{ you }} gains {{ now - had }} {{ resource }}, and has {{ now }}."

  advance_by:
    takes: {symbol: world.symbol}
    do:
      - let:
          racers: your_orbiters as ship where ship.site.symbol == symbol
      - choose: ship
        from: racers
        ask: Which ship advances?
        text: "At {{ it.site }}, on step {{ it.progress }} of {{ it.site.track }}"
        prefer: progress - site.track
      - advance: ship
