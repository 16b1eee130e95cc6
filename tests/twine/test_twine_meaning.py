"""An imported story plays as Twine would play it, and an exported one as the pack does."""

import random

import pytest

from tablewright.api.exporting import export_pack

NAMES = ["Start", "Hall", "Well", "Roof"]
TESTS = {
    "$a": lambda s: s["a"],
    "$b": lambda s: s["b"],
    "$n > 1": lambda s: s["n"] > 1,
    "$n < 1 and $a": lambda s: s["n"] < 1 and s["a"],
    '$w is "red fox"': lambda s: s["w"] == "red fox",
}
CHANGES = {
    "$a to true": lambda s: {"a": True},
    "$a to false": lambda s: {"a": False},
    "$b to not $a": lambda s: {"b": not s["a"]},
    "$n to $n + 2": lambda s: {"n": s["n"] + 2},
    "$n to $n - 1": lambda s: {"n": s["n"] - 1},
    '$w to "red fox"': lambda s: {"w": "red fox"},
    '$w to "owl"': lambda s: {"w": "owl"},
}
STARTS = ["$a to false", "$b to false", "$n to 0", '$w to "owl"']
FORMS = {
    "Harlowe": {
        "set": "(set: {})",
        "if": "(if: {})[ {} ](else:)[ {} ]",
        "link": "[[{}->{}]]",
        "click": '(link: "{}")[(set: {})(go-to: "{}")]',
        "jump": '(go-to: "{}")',
    },
    "SugarCube": {
        "set": "<<set {}>>",
        "if": "<<if {}>>{}<<else>>{}<</if>>",
        "link": "[[{}|{}]]",
        "click": "[[{0}|{2}][{1}]]",
        "jump": '<<goto "{}">>',
    },
}


def block(luck, later, depth=0):
    pieces = []
    for _ in range(luck.randint(1, 5) - depth):
        word, to = f"w{luck.randrange(10**6)}", luck.choice(NAMES)
        change = luck.choice(list(CHANGES))
        forms = [("say", word), ("set", change), ("link", word, to), ("click", word, change, to)]
        forms += [("jump", luck.choice(later))] if later and depth else []
        if depth < 3 and luck.random() < 0.45:
            arms = (block(luck, later, depth + 1) for _ in "ab")
            pieces.append(("if", luck.choice(list(TESTS)), *arms))
        else:
            pieces.append(luck.choice(forms))
    return pieces


def ending_at_jumps(pieces):
    """The same, with nothing left to run after a jump, since SugarCube would run it."""
    for place, (form, *parts) in enumerate(pieces):
        if form == "jump":
            return pieces[: place + 1]
        if form == "if" and "'jump'" in repr(parts):
            arms = (ending_at_jumps(arm + pieces[place + 1 :]) for arm in parts[1:])
            return [*pieces[:place], (form, parts[0], *arms)]
    return pieces


def written(pieces, forms):
    def one(form, *parts):
        if form == "if":
            parts = (parts[0], written(parts[1], forms), written(parts[2], forms))
        return f"{parts[0]}." if form == "say" else forms[form].format(*parts)

    return "\n".join(one(*piece) for piece in pieces)


def run(pieces, state, words, links):
    """As Twine would, from top to bottom. Gives the passage that it jumps to."""
    for form, *parts in pieces:
        if form == "say":
            words.append(f"{parts[0]}.")
        elif form == "set":
            state |= CHANGES[parts[0]](state)
        elif form == "jump":
            return parts[0]
        elif form != "if":
            links[parts[0]] = parts[1:]
        elif to := run(parts[1] if TESTS[parts[0]](state) else parts[2], state, words, links):
            return to
    return None


@pytest.mark.parametrize("seed", range(16))
def test_random_stories_play_as_twine_would_and_survive_a_round_trip(bring, tmp_path, seed):
    luck, format = random.Random(seed), list(FORMS)[seed % 2]
    story = {name: block(luck, NAMES[n + 1 :]) for n, name in enumerate(NAMES)}
    if format == "SugarCube":
        story = {name: ending_at_jumps(pieces) for name, pieces in story.items()}
    twee = "".join(f":: {name}\n{written(p, FORMS[format])}\n" for name, p in story.items())
    opening = "".join(map(FORMS[format]["set"].format, STARTS))
    first = bring(f"{twee}:: StoryInit [startup]\n{opening}", format)
    assert "ask(" not in first.yaml
    second = bring(export_pack(first.pack, "twee", tmp_path / "out").files[0])
    for brought in (first, second, first, second):
        state, at, play = {"a": False, "b": False, "n": 0, "w": "owl"}, "Start", brought.play()
        for _ in range(12):
            words = []
            while at:
                at = run(story[at], state, words, links := {})
            options = [option for option in play.options if option != "Stop here"]
            assert (play.words, options) == (" ".join(words), list(links)), twee
            if not links:
                break
            *changes, at = links[label := luck.choice(list(links))]
            state |= CHANGES[changes[0]](state) if changes else {}
            play.take(label)


EVERYTHING = """
    state:
      coins: {type: number, start: 2, max: 4}
      tide: {type: choice, of: [low, high]}
      bell:
        type: parts
        parts: 3
        when: [{if: count(bell) >= 2, read: book.tolling}]
    journal:
      ferry:
        paragraphs:
          quay:
            text:
              - 'Pay $5, <<run it>> or [[go|on]] // see http://a.example @@x@@ "so".'
              - {if: 1 in bell and tide == high, text: It **rings**., else: All is *still*.}
            choices:
              - {text: Pay, cost: {coins: 2}, do: [{mark: {bell: 1}}], goto: deck}
              - {text: 'Beg "alert(1)" | ]]', do: [{gain: {coins: 3}}], goto: quay}
              - {text: Sing, do: [{set: {tide: high}}, {mark: {bell: 3}}], goto: song}
              - {text: Give up, if: coins / 2 == 1, end: defeat}
          song: {visit: {read: book.hymn, then: quay}}
          deck:
            do: [{if: tide == high, then: [{read: book.hymn}, {lose: {coins: 1}}]}]
            roll: {die: 4, plus: coins, bands: {1-3: quay, 4+: bank}}
          bank:
            branch: [{if: 'ask("you swam")', goto: quay}, {if: coins > 0, goto: home}, {goto: quay}]
          home: {text: Home., end: victory}
      book:
        paragraphs:
          hymn: {text: A hymn., choices: [{text: Amen, end: back}, {text: Again, goto: hymn}]}
          tolling: {text: It tolls., do: [{unmark: {bell: 1}}], end: back}
"""


def test_every_way_on_and_every_type_of_state_comes_back_from_twee(load, bring, reading, tmp_path):
    pack = load(EVERYTHING)
    export = export_pack(pack, "twee", tmp_path / "out")
    back, luck, endings = bring(export.files[0]), random.Random(1), set()
    assert not export.findings
    assert not back.imported.findings
    for _ in range(40):
        ours, theirs = reading(pack), back.play()
        for _ in range(15):
            seen = [(play.words, play.options, play.ending) for play in (ours, theirs)]
            assert seen[0] == seen[1]
            if ours.ending:
                break
            label = luck.choice(ours.options)
            ours.take(label)
            theirs.take(label)
        endings.add(ours.ending)
    assert endings == {"victory", "defeat", None}


def test_exported_words_are_never_markup(load, tmp_path):
    twee = export_pack(load(EVERYTHING), "twee", tmp_path / "out").files[0].read_text()
    for live in ("$5", "<<run", "[[go", "// see", "http:", "@@", "[[Beg"):
        assert live not in twee
    assert "&#36;5" in twee
