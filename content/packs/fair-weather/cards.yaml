types:
  suit:
    override: true
    of: [sun, rain, moon, star]

kinds:
  sky:
    like: playing_card
    layout: sky
    back: back
    fields:
      bonus:
        type: number
        optional: true
        says: "{{ value | signed }} for the pair that takes it"

cards:
  # One card for each suit and rank: sky_sun_1, sky_sun_2 and so on.
  sky:
    kind: sky
    name: "{{ suit | capitalize }} {{ rank }}"
    art: "art/{{ suit }}.svg"
    each suit: [sun, rain, moon, star]
    each rank:
      1-2:
      3: {name: "{{ suit | capitalize }} 3 (Storm)", bonus: -2}
      4:
      5: {name: "{{ suit | capitalize }} 5 (Kite)", bonus: 2}
      6-8:
