# What each face of a die does.
terms:
  #: Whether a face would do anything for you, if you had this much culture.
  can_use(face, funds): >-
    any(open_worlds) if face == move
    else income(energy) > 0 if face == energy
    else income(culture) > 0 if face == culture
    else can_upgrade(funds) or any(you.colonies, can_use_power(it, funds)) if face == colony
    else any(you.fleet, orbiting and site.symbol == face)
  #: What an energy or a culture action would give you now.
  income(kind is planet.resource): >-
    count(you.fleet where site.resource == kind)
    + (count(you.home) if kind == energy or you.rogue else 0)

effects:
  #: Does what a die's face does, without a die. Nobody may follow it.
  take_action(face):
    - if face == move: move_a_ship
    - if face in [energy, culture]: produce face
    - if face in [diplomacy, economy]: advance_by face
    - offer: colony_actions
      ask: What does the colony die do?
      if: face == colony

  #: Gains your `income` of energy or culture.
  produce(resource is planet.resource):
    says: "take {{ 'an' if resource == 'energy' else 'a' }} {{ resource }} action"
    do: collect(income(resource), resource)

  #: Gains energy or culture from the supply, up to your mat's cap.
  collect(amount, resource is planet.resource):
    says: "gain {{ amount }} {{ resource }}"
    do:
      - let had: you[resource]
      - you[resource] gains amount
      - let now: you[resource]
      - say: "{{ you }} gains {{ now - had }} {{ resource }}, and has {{ now }}."

  advance_by(symbol is world.symbol):
    - choose: ship from your_orbiters as racer where racer.site.symbol == symbol
      ask: Which ship advances?
      text: "At {{ it.site }}, on step {{ it.progress }} of {{ it.site.track }}"
      prefer: progress - site.track
    - advance ship
