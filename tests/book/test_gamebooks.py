"""What a book needs in order to be played with only a pencil and dice."""

import pytest

FOES = """
kinds:
  foe:
    fields: {skill: number, stamina: number, wounds: {type: number, start: 0}}
layouts:
  portrait: {}
encounters:
  pike: {kind: foe, name: The Pike, skill: 7, stamina: 2}
  wolf: {kind: foe, name: The Wolf, skill: 8, stamina: 3, layout: portrait}
"""


def story(first):
    return f"journal: {{lake: {{paragraphs: {{first: {first}, last: {{end: defeat}}}}}}}}\n"


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        ("die: 6", "Roll a die:"),
        ("dice: 2", "Roll 2 dice:"),
        ("die: 20", "Roll a d20:"),
        ("dice: 3, die: 8, plus: 1", "Roll 3d8 and add 1:"),
    ],
)
def test_a_roll_says_which_dice(verses, roll, words):
    said = verses(story(f"{{roll: {{{roll}, bands: {{1+: last}}}}}}"))["lake.first"]
    assert said.startswith(f"{words} |")


@pytest.mark.parametrize(
    ("card", "words"), [("pike", "The Pike (Skill 7, Stamina 2)."), ("wolf", "The Wolf.")]
)
def test_a_foe_without_a_layout_has_its_numbers_in_the_book(verses, card, words):
    said = verses(FOES + story(f"{{encounter: {{card: {card}, won: last, lost: last}}}}"))
    assert said["lake.first"].startswith(f"Face the encounter {words} |")


@pytest.mark.parametrize(
    ("condition", "step", "is_reminded"),
    [
        ("warmth == 0", "lose: {warmth: 1}", True),
        ("warmth == 0", "gain: {warmth: 1}", False),
        ("warmth == 0", "gain: {warmth: 0 - warmth}", True),
        ("warmth == 0", "set: {warmth: 0}", True),
        ("warmth == 9", "lose: {warmth: 1}", False),
        ("warmth == 4", "gain: {warmth: 1}", True),
        ("warmth < 3", "gain: {warmth: 1}", False),
        ("warmth >= 7", "lose: {warmth: 1}", False),
        ("warmth >= 7", "gain: {warmth: 1}", True),
    ],
)
def test_a_reminder_follows_only_a_step_that_could_set_it_off(verses, condition, step, is_reminded):
    when = f"[{{if: {condition}, read: lake.last}}]"
    state = f"state: {{warmth: {{type: number, start: 5, max: 9, when: {when}}}}}\n"
    said = verses(state + story(f"{{do: [{{{step}}}], goto: last}}"))["lake.first"]
    assert ("The first time" in said) == is_reminded


def test_plain_passages_run_on_as_one_stretch_of_prose(verses):
    said = verses(story("{text: [One., Two.], end: victory}"))["lake.first"]
    assert said == "One. Two. | Victory"


def test_a_book_of_one_chapter_has_no_contents(write_pack, publish):
    book = publish(write_pack(story("{text: One., goto: last}")))["journal"]
    assert "Where to begin" in book.text
    assert "Contents" not in book.text
