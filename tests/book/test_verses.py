import pytest

from tablewright.pack.faces import card_text, citations_of

STATE = """
state:
  paid: {type: flag, name: The Fare}
  coins: {type: number, start: 2}
  fate: {type: choice, of: [waiting, ashore], name: Pim}
  bell:
    type: parts
    parts: 3
    name: The Bell
    when: [{if: count(bell) >= 2, read: book.toll}]
"""
JOURNAL = """
journal:
  ferry:
    title: The Ferry
    paragraphs:
      first: %s
      second: {text: Two., end: victory}
  book:
    title: Secrets
    numbering: book
    paragraphs:
      toll: {text: It tolls., end: back, number: 273}
"""


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("{goto: second}", "turn to 2"),
        ("{goto: book.toll}", "turn to Secrets, 273"),
        ("{goto: cellar}", "turn to ? (cellar is not written yet)"),
        ("{text: Dark.}", "Dark. | The way on is not written yet."),
        ("{text: 'See [](book.toll).', end: defeat}", "See 273. | Defeat"),
        (
            "{choices: [{text: Pay, if: not paid, cost: {coins: 2}, goto: second}]}",
            "Pay Only if you have not marked The Fare. Pay 2 coins. turn to 2",
        ),
        (
            """{choices: [{text: 'If you *can*, go', if: 'ask("you can")', goto: second}]}""",
            "If you can, go turn to 2",
        ),
        (
            """{choices: [{text: 'If you can run', if: 'ask("you can")', goto: second}]}""",
            "If you can run Only if you can. turn to 2",
        ),
        (
            "{choices: [{text: Go, goto: first}, {text: Hidden, goto: second, unlisted: true}]}",
            "Go turn to 1",
        ),
        (
            "{choices: [{text: Hidden, goto: second, unlisted: true}]}",
            "If you have worked out where to turn, turn there now.",
        ),
        (
            "{branch: [{if: fate == ashore, goto: second}, {goto: first}]}",
            "If Pim is ashore turn to 2 | Otherwise turn to 1",
        ),
        (
            "{roll: {die: 6, plus: coins + (2 if paid else 0), bands: {4+: second, 1-3: first}}}",
            "Roll a die and add your coins, plus 2 if you have marked The Fare: "
            "| 1–3 turn to 1 | 4 or more turn to 2",
        ),
        (
            "{visit: {read: book.toll, then: second}}",
            "Keep your place here, and read Secrets, 273 | When you come back turn to 2",
        ),
        (
            "{text: [{if: paid, text: Aboard., else: Ashore.}], end: neutral}",
            "Aboard. If you have marked The Fare: | Ashore. Otherwise: | The End",
        ),
        (
            "{do: [mark: {bell: 1}], goto: second}",
            "Mark part 1 of The Bell. The first time that you have at least 2 parts of The Bell, "
            "read Secrets, 273 before you go on. | turn to 2",
        ),
    ],
)
def test_a_paragraph_is_put_into_words(verses, written, printed):
    assert verses(STATE + JOURNAL % written)["ferry.first"] == printed


@pytest.mark.parametrize(
    ("text", "condition", "is_said"),
    [
        ("If you lose, your adventure ends here", 'not ask("you win")', True),
        ("If you don’t win, flee", 'not ask("you win")', True),
        ("If you do not win, lose 2 gold", 'not ask("you win")', True),
        ("Otherwise, lose 2 gold", 'not ask("you win") and not paid', True),
        ("Otherwise, lose 2 gold", 'not ask("you win")', False),
        ("Otherwise, lose 2 gold", 'not ask("you win") and not paid and coins > 1', False),
        ("If you lose, flee", 'not ask("you win") and not paid', False),
        ("If you lose, flee", 'ask("you win")', False),
        ("If you lose, or tire, flee", 'not ask("you win")', False),
        ("If you lose heart, flee", 'not ask("you win")', False),
    ],
)
def test_a_denial_is_left_out_if_the_choice_says_it(verses, text, condition, is_said):
    above = """{text: A, if: 'ask("you win")', goto: second}, {text: B, if: paid, goto: second}"""
    written = f"{{choices: [{above}, {{text: '{text}', if: '{condition}', goto: first}}]}}"
    last = verses(STATE + JOURNAL % written)["ferry.first"].split(" | ")[-1]
    assert last.startswith(f"{text} turn to 1" if is_said else f"{text} Only if ")


def test_a_shared_verse_sends_its_reader_back(verses):
    printed = verses(STATE + JOURNAL % "{goto: second}")
    assert printed["book.toll"] == "It tolls. | go back to where you left off"


def test_a_card_names_the_chapter_that_the_book_prints(load):
    pack = load("""
        kinds:
          omen: {fields: {effect: steps, dream: paragraph}}
        cards:
          owl: {kind: omen, effect: [read: fates.end], dream: quay.steps}
        journal:
          quay: {title: The Quay, paragraphs: {steps: {end: back}}}
          omens: {numbering: shuffled, paragraphs: {sign: {end: back, number: 7}}}
          fates: {numbering: shuffled, paragraphs: {end: {end: back, number: 9}}}
    """)
    assert card_text(pack, pack.cards["owl"]) == "Read The Story, paragraph 9."
    assert citations_of(pack, pack.cards["owl"]) == {"dream": "The Quay, paragraph 1"}


def test_quotes_curl_unless_the_pack_asks_for_none(verses):
    story = JOURNAL % """{text: "\\"It's *late*,\\" ('she') said. `\\"x\\"`", end: neutral}"""
    typed = verses("phrases: {book_quotes: {says: ''}}" + story)["ferry.first"]
    assert typed == """"It's late," ('she') said. "x" | The End"""
    curled = verses(story)["ferry.first"]
    assert curled == """“It’s late,” (‘she’) said. "x" | The End"""
