# What a card may write after `when`.
moments:
  #: After the rest of dawn, and before the first action.
  day_breaks:
    when: dawn
    says: "At dawn, {{ do }}"
  #: Before anyone eats.
  night_falls:
    when: nightfall
    says: "At nightfall, {{ do }}"
  you_eat:
    when: eat
    if: actor == you
    says: "When you eat, {{ do }}"

  #: On reaching the new place, before its `arrival`.
  you_travel:
    when: walk
    if: you in party
    says: "When you travel, {{ do }}"
  #: Any party's, for events. It is before the new place's `arrival`.
  party_travels:
    when: walk
    says: "When a party travels, {{ do }}"
  you_explore:
    when: explore
    if: you in party
    says: "After you explore, {{ do }}"
  #: Any party's, for events.
  party_explores:
    when: explore
    says: "After a party explores, {{ do }}"

  #: After the opening hands are drawn.
  combat_starts:
    when: join_battle
    if: fighting and you in party
    says: "When a combat starts, {{ do }}"
  #: After the opening hands are drawn.
  diplomacy_starts:
    when: join_battle
    if: not fighting and you in party
    says: "When a diplomacy starts, {{ do }}"
  #: Before the attack lands, so its damage can still be prevented.
  enemy_attacks:
    when: brace
    if: fighting and actor == you
    says: "When an enemy attacks you, {{ do }}"
  #: Before the response lands, so its damage can still be prevented.
  opponent_responds:
    when: brace
    if: not fighting and actor == you
    says: "When an opponent responds to you, {{ do }}"
  you_win_a_combat:
    when: win_combat
    if: you in party
    says: "When you win a combat, {{ do }}"
  you_win_a_diplomacy:
    when: win_diplomacy
    if: you in party
    says: "When you win a diplomacy, {{ do }}"

  your_activation:
    action: play
    says: "In your activation, you may {% if cost %}{{ cost }} to {% endif %}{{ do }}"
  your_combat_activation:
    action: play
    if: fighting
    says: "In combat, you may {% if cost %}{{ cost }} to {% endif %}{{ do }}"
  your_diplomacy_activation:
    action: play
    if: not fighting
    says: "In diplomacy, you may {% if cost %}{{ cost }} to {% endif %}{{ do }}"
