import pytest

# Each player is dealt three cards, plays two, and the higher total wins.
HIGH_CARD = """
extends: [common]
kinds:
  player:
    fields:
      total: {type: number, start: 0}
  runner:
    fields:
      power: number
      cost: {type: number, default: 0}
zones:
  stock: {seen_by: nobody}
rules:
  play_card:
    action: main
    with: {card: you.hand where it is runner and cost == 0}
    do:
      - gain: {you.total: card.power}
      - discard_card: card
measures:
  score: {is: you.total - sum(others.total)}
  past_ten: {is: you.total > 10}
scenarios:
  duel:
    players: 2
    do:
      - {move: every(runner), to: stock}
      - shuffle: stock
      - deal: {cards: 3, pile: stock}
      - repeat: 2
        do:
          - for_each: player
            in: players
            do:
              - {offer: main, by: player}
              - roll:
                as: luck
              - gain: {player.total: luck}
      - win: highest(players, total)
"""


@pytest.fixture
def high_card(write_pack):
    def write(powers=(3,) * 12, more="", name="pack"):
        cards = "".join(f"  c{n}: {{kind: runner, power: {p}}}\n" for n, p in enumerate(powers))
        return write_pack(HIGH_CARD, {"cards.yaml": f"cards:\n{cards}", "more.yaml": more}, name)

    return write
