"""What follows from a primitive step's declaration."""

from tablewright.language.steps import UNRESERVED
from tablewright.lowering import program_of

EVERY_ONE = """
zones: {pile: {}}
cards: {rock: {}}
effects:
  all:
    do:
      - {at: bottom, to: pile, move: rock}
      - shuffle: pile
      - {create: rock, in: pile, as: made}
      - create: rock
      - destroy: made
      - {reveal: pile, to: you}
      - {in: yard, facing: 90, at: "point(1, 2)", place: rock}
      - {stop_at: 1, up_to: 2, toward: you, travel: rock}
      - {up_to: 3, toward: 45, face: rock}
"""


def test_steps_keep_the_outline_by_which_saves_know_them(load):
    outline = program_of(load(EVERY_ONE)).effects["all"].outline()
    assert outline.replace("\n", "|") == (
        "|Move |rock|pile|Shuffle |pile|Create made|rock|pile|Create None|rock|Destroy |made"
        "|Reveal |pile|you|Place |rock|point(1, 2)|90|yard|Travel |rock|you|2|1|Face |rock|45|3"
    )


def test_an_effect_wins_over_an_unreserved_step_of_its_name(load):
    effects = ", ".join(f"{name}: {{do: []}}" for name in sorted(UNRESERVED))
    pack = load(f"effects: {{{effects}, all: {{do: {sorted(UNRESERVED)}}}}}")
    assert pack.blockers == ()
    assert [call.effect for call in program_of(pack).effects["all"].do] == sorted(UNRESERVED)
