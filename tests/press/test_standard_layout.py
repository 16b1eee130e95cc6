from tablewright.press.checks import check_layouts
from tablewright.source.files import data_folder


def test_it_is_a_sound_layout_in_its_own_right(load):
    pack = load((data_folder("templates") / "cards" / "standard.yaml").read_text())
    assert [*pack.findings, *check_layouts(pack)] == []


def test_it_shows_twenty_fields_with_their_names(printed):
    fields = ", ".join(f"skill_{n}: {{type: number}}" for n in range(20))
    values = ", ".join(f"skill_{n}: {100 + n}" for n in range(20))
    pdf = printed(
        f"kinds: {{unit: {{fields: {{{fields}}}}}}}\n"
        f"cards: {{a: {{kind: unit, name: Ash, text: Draw a card., flavor: Why not?, {values}}}}}"
    )
    assert pdf.codes == []
    for words in [*(f"Skill {n} {100 + n}" for n in range(20)), "Draw a card.", "Why not?"]:
        assert words in pdf.text


def test_it_shows_zeroes_and_every_sort_of_value(printed):
    pdf = printed("""
        kinds:
          unit:
            fields:
              cost: {type: number}
              this: {type: number}
              flying: {type: flag}
              lore: {type: text}
              spare: {type: number, optional: true}
        cards:
          a: {kind: unit, name: Ash, cost: 0, this: 7, flying: true, tags: [wet],
              lore: It was here before the town was.}
    """)
    assert (
        pdf.text == "Ash 0 COST UNIT · WET 7 This Flying yes LORE It was here before the town was."
    )


def test_it_shows_places_and_encounters(printed):
    pdf = printed("""
        encounters:
          wolf: {name: Wolf, deck: forest, difficulty: 2}
        maps:
          isle:
            shape: places
            places:
              101: {name: Farm, north: 102}
              102: {name: Grove, south: 101}
    """)
    assert pdf.text == "Wolf 2 DIFFICULTY FOREST Farm 101 102 Grove 102 101"
