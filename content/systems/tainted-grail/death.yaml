effects:
  risk_death:
    description: Follows each action of a dying character.
    needs: dying(you)
    log: "{{ you }} is at death's door."
    do:
      - roll:
        as: rolled
      - if: rolled <= deadly_roll
        then:
          - die

  die:
    description: Another character takes their place, if one is left and you are not alone.
    says: die
    log: "{{ you }} dies."
    do:
      - if: solo
        then:
          - end: defeat
      - if: any(unused_characters)
        then:
          - leave_estate
          - begin_again
        else:
          - beg_for_mercy

  leave_estate:
    do:
      - set: {you.items.equipped: false}
      - move: you.items
        to: you.location.left_behind
      - move: you.secrets where personal
        to: none
      - for_each: secret
        in: you.secrets
        do:
          - choose: heir
            from: others
            ask: "Who takes {{ secret }}?"
          - move: secret
            to: heir.secrets

  begin_again:
    do:
      - move: you.character
        to: fallen
      - move: >-
          you.skills + you.spare_cards
          + you.combat_deck + you.combat_pool + you.diplomacy_deck + you.diplomacy_pool
        to: none
      - set: {you.tray: none, you.name: A newcomer}
      - choose_character
      - take_tray
      - enter_the_world: first(lowest(revealed, number))
      - read_letter

  beg_for_mercy:
    do:
      - offer: mercy
        ask: Nobody is left to take up the quest.
        pass: Let the story end here
        as: spared
      - if: not spared
        then:
          - end: defeat

rules:
  mercy:
    action: mercy
    if: mercy_allowed
    text: "Accept mercy: {{ you }} lives, but loses every resource"
    prefer: -1
    do:
      - say: "{{ you }} is given back, with {{ health_after_mercy }} health and empty hands."
      - set:
          you.health: health_after_mercy
          you.terror: 0
          you.food: 0
          you.wealth: 0
          you.reputation: 0
          you.magic: 0
          you.experience: 0
