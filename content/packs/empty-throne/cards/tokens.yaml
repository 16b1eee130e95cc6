# The counts are how many to print. In play, tokens never run out.
cards:
  pikeman:
    name: Pikeman
    kind: token
    count: 10
    alignment: sun
    offense: 1
    defense: 2
    art: art/helm.svg
    flavor: Paid by the day, and brave until dusk.

  shambler:
    name: Shambler
    kind: token
    count: 8
    alignment: grave
    offense: 2
    defense: 1
    art: art/hand.svg
    flavor: It was on its way somewhere, once.

  boar:
    name: Boar
    kind: token
    count: 6
    alignment: thorn
    offense: 3
    defense: 3
    art: art/boar.svg
    flavor: Mostly shoulders, and all temper.

  mistling:
    name: Mistling
    kind: token
    count: 6
    alignment: tide
    offense: 1
    defense: 1
    keywords: [airborne]
    art: art/whirl.svg
    flavor: A little weather with a grudge.

  seraph:
    name: Seraph
    kind: token
    count: 2
    alignment: sun
    offense: 5
    defense: 4
    keywords: [airborne, righteous]
    art: art/wing.svg
    flavor: Be exactly as afraid as you deserve.
