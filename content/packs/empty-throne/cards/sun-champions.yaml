# Sun raises ranks of tokens, shields them, heals, and banishes what it cannot beat.
cards:
  aurel_first_light:
    name: Aurel First-Light
    kind: champion
    alignment: sun
    cost: 1
    offense: 7
    defense: 8
    keywords: [airborne, righteous]
    art: art/sun.svg
    flavor: He does not rise for everyone.

  marshal_idony:
    name: Marshal Idony
    kind: champion
    alignment: sun
    cost: 1
    offense: 5
    defense: 7
    abilities:
      - when: tribute
        do:
          - summon: {token: pikeman, count: 2}
      - modify: your_tokens
        gain: {offense: 1, defense: 1}
    art: art/banner.svg

  gilded_colossus:
    name: Gilded Colossus
    kind: champion
    alignment: sun
    cost: 1
    offense: 9
    defense: 12
    keywords: [unbanishable]
    abilities:
      - when: this_blocks
        do:
          - gain_health: 3
    art: art/helm.svg
    flavor: It was a statue until somebody insulted it.

  noonday_judge:
    name: Noonday Judge
    kind: champion
    alignment: sun
    cost: 1
    offense: 5
    defense: 6
    abilities:
      - when: loyalty
        do:
          - banish: an_enemy_champion
      - when: ally
        do:
          - gain_health: 2
    art: art/scales.svg

  griffin_outrider:
    name: Griffin Outrider
    kind: champion
    alignment: sun
    cost: 1
    offense: 6
    defense: 5
    keywords: [airborne, ambush]
    abilities:
      - when: tribute
        do:
          - boost: {champion: your_other_champions, defense: 3}
    art: art/wing.svg

  abbess_of_the_ember:
    name: Abbess of the Ember
    kind: champion
    alignment: sun
    cost: 1
    offense: 4
    defense: 9
    keywords: [righteous]
    abilities:
      - when: tribute
        do:
          - draw: 1
      - action: power
        cost: {expend: this}
        do:
          - summon: pikeman
    art: art/chalice.svg

  lion_of_the_gate:
    name: Lion of the Gate
    kind: champion
    alignment: sun
    cost: 1
    offense: 8
    defense: 7
    keywords: [blitz]
    abilities:
      - when: this_attacks
        do:
          - summon: pikeman
    art: art/lion.svg
    flavor: The gate has never been locked.

  the_unfallen:
    name: The Unfallen
    kind: champion
    alignment: sun
    cost: 1
    offense: 6
    defense: 4
    keywords: [unbreakable]
    art: art/shield.svg
    flavor: Nine funerals, and he walked home from each.

  daybreak_phoenix:
    name: Daybreak Phoenix
    kind: champion
    alignment: sun
    cost: 1
    offense: 6
    defense: 4
    keywords: [airborne, blitz]
    abilities:
      - when: this_breaks
        do:
          - gain_health: 4
      - action: power
        from: discard
        cost: {pay_gold: 1}
        do:
          - revive: this
    art: art/bird.svg

  captain_of_the_relief:
    name: Captain of the Relief
    kind: champion
    alignment: sun
    cost: 1
    offense: 6
    defense: 8
    keywords: [ambush]
    abilities:
      - when: tribute
        do:
          - prepare: your_other_champions
      - when: loyalty
        do:
          - draw: 2
    art: art/horn.svg

  lamplighter:
    name: Lamplighter
    kind: champion
    alignment: sun
    cost: 0
    offense: 1
    defense: 3
    abilities:
      - when: ally
        do:
          - summon: pikeman
    art: art/lantern.svg
    flavor: One more street, and then one more.

  oathbound_page:
    name: Oathbound Page
    kind: champion
    alignment: sun
    cost: 0
    offense: 2
    defense: 2
    keywords: [ambush]
    abilities:
      - when: tribute
        do:
          - boost: {champion: a_friendly_champion, offense: 1, defense: 3}
    art: art/sword.svg

  field_surgeon:
    name: Field Surgeon
    kind: champion
    alignment: sun
    cost: 0
    offense: 1
    defense: 4
    abilities:
      - when: tribute
        do:
          - recycle
      - action: power
        cost: {expend: this}
        do:
          - gain_health: 2
    art: art/chalice.svg

  temple_falcon:
    name: Temple Falcon
    kind: champion
    alignment: sun
    cost: 0
    offense: 2
    defense: 1
    keywords: [airborne, blitz, righteous]
    art: art/bird.svg
    flavor: It hunts only what has it coming.

  wall_warden:
    name: Wall Warden
    kind: champion
    alignment: sun
    cost: 0
    offense: 1
    defense: 6
    keywords: [ambush]
    art: art/tower.svg
    flavor: '"Not today" is the whole of her oath.'

  ensign_of_the_dawn:
    name: Ensign of the Dawn
    kind: champion
    alignment: sun
    cost: 0
    offense: 2
    defense: 3
    abilities:
      - modify: your_other_champions
        gain: {offense: 1}
    art: art/banner.svg

  willing_martyr:
    name: Willing Martyr
    kind: champion
    alignment: sun
    cost: 0
    offense: 2
    defense: 2
    abilities:
      - action: power
        cost: {break: this}
        do:
          - grant: {keywords: [unbreakable], to: a_friendly_champion}
          - gain_health: 2
    art: art/flame.svg
