terms:
  #: Those of a company who still play these characters. If none does, their successors.
  survivors(company is group, characters is list of character):
    company if not any(company, character in characters) else company where character in characters

effects:
  #: Follows each action of a dying character.
  risk_death:
    needs: dying(you)
    log: "{{ you }} is at death's door."
    do:
      - roll as rolled
      - if rolled <= deadly_roll: die

  #: Another character takes their place, if one is left and you are not alone.
  die:
    says: die
    log: "{{ you }} dies."
    do:
      - if solo and not mercy_when_solo: end defeat
      - if not solo and any(unused_characters):
          - leave_estate
          - begin_again
        else: beg_for_mercy
      # With nobody else to hear it out, a reading goes on with the newcomer.
      - lose: {party: you, yet_to_act: you}
        if: during(contest) or party_size > 1

  leave_estate:
    - set you.items.equipped to false
    - move you.items to you.location.left_behind
    - remove_dial((you.secrets where personal) + you.skills + you.character)
    - move (you.secrets where personal) to none
    - for each secret in you.secrets:
        - choose: heir from others
          ask: "Who takes {{ secret }}?"
        - move secret to heir.secrets

  begin_again:
    - move you.character to fallen
    - take_off_the_line((line - enemy) where owner == you)
    - move: >-
        you.skills + you.afflictions + you.spare_cards + you.deck + you.hand + you.discard
        + you.combat_deck + you.combat_pool + you.diplomacy_deck + you.diplomacy_pool
      to: none
    - set: {you.tray: none, you.name: A newcomer, you.troubles: []}
    - every(item).carried_by loses you
    - choose_character
    - take_tray
    - enter_the_world first(lowest(revealed, number))
    - read_letter

  beg_for_mercy:
    - offer: mercy
      ask: Nobody is left to take up the quest.
      pass: Let the story end here
      as: spared
    - if not spared: end defeat

rules:
  mercy:
    action: mercy
    if: mercy_allowed
    text: "Accept mercy: {{ you }} lives, but loses every resource"
    prefer: -1
    do:
      - say: "{{ you }} is given back, with {{ health_after_mercy }} health and empty hands."
      - set: {you.health: health_after_mercy, you.terror: 0}
      - for each what in every(supply): set you[what] to 0
