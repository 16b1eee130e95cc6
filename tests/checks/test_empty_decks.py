import pytest

from tablewright.checks.empty_decks import check_empty_decks

SYSTEM = """
kinds: {omen: {}}
decks:
  omens: {}
  spare: {allow: {empty-deck: for expansions}}
zones:
  pile: {holds: omen}
  hand: {holds: omen, for_each: player}
  seen: {holds: omen}
effects:
  look:
    takes: {cards: {type: list, of: omen}}
    do: [{move: top(cards), to: seen}]
  take:
    takes: {stack: zone}
    do: [{shuffle: stack}, {move: top(stack), to: seen}]
  fill:
    takes: {target: zone}
    do: [{move: every(omen), to: target}]
  foresee:
    do: [{move: top(pile), to: seen}]
  tidy:
    do: [{move: omens, to: seen}, {if: any(pile), then: [foresee]}]
"""


@pytest.mark.parametrize(
    ("steps", "empty"),
    [
        ("{move: omens, to: seen}", ["omens"]),
        ("{look: pile}", ["pile"]),
        ("{take: pile}, {take: you.hand}", ["pile", "hand"]),
        ("{choose: one, from: pile}", ["pile"]),
        ("foresee", ["pile"]),
        ("{fill: pile}, {take: pile}, foresee", []),
        ("{move: crow, to: you.hand}, {take: you.hand}", []),
        ("{let: {there: pile}}, {move: crow, to: there}, foresee", []),
        ("{move: spare, to: seen}, {move: pile, to: none}, tidy", []),
    ],
)
def test_a_draw_from_what_nothing_fills(write_pack, load, steps, empty):
    write_pack(SYSTEM, name="system")
    game = "extends: [../system]\ncards: {crow: {kind: omen}}\n"
    pack = load(game + f"scenarios: {{one: {{do: [{steps}]}}}}")
    assert not pack.blockers
    assert [finding.subjects[0] for finding in check_empty_decks(pack)] == empty


@pytest.mark.parametrize(
    ("deck", "is_empty"),
    [
        ("{}", True),
        ("{draw: top(wilds)}", True),
        ("{draw: wolf}", False),
        ("{cards: [wolf]}", False),
    ],
)
def test_a_paragraph_that_meets_a_deck(load, deck, is_empty):
    pack = load(f"""
        decks: {{wilds: {deck}}}
        encounters: {{wolf: {{name: Wolf}}}}
        journal:
          s:
            paragraphs:
              road: {{text: Hark., encounter: {{deck: wilds, won: home, lost: home}}}}
              home: {{text: Home., end: victory}}
    """)
    assert not pack.blockers
    assert [f.code for f in check_empty_decks(pack)] == ["empty-deck"] * is_empty
