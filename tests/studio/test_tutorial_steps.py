"""The tutorials' steps in the studio come to the YAML that they show."""

import re
from pathlib import Path

from tablewright.api.checking import check
from tablewright.api.creating import create_empty_pack, create_pack
from tablewright.exchange.editing.document import read_data

TUTORIALS = Path(__file__).parents[2] / "docs/tutorials"


def test_the_trap_is_found_and_mended(tmp_path, unchecked, author):
    create_pack(folder := tmp_path / "wild-goose", None)
    tutorial, writer = (
        (TUTORIALS / "first-game.md").read_text(),
        author(folder, paragraph="village.roof"),
    )
    writer.do("/story/choice", paragraph="village.green", name="Climb the ivy", to="Roof")
    path = ["journal", "village", "paragraphs", "roof", "text"]
    writer.edit({"op": "set", "path": path, "value": re.search("text: `(.*)`", tutorial)[1]})
    writer.do("/story/choice", name="Pay him", to="bells")
    writer.do("/story/rule", rule="choices.0.cost", text="buns: 2")
    assert [finding.code for finding in check(folder)] == ["stuck"]
    writer.do("/story/choice", name="Climb down", to="green")
    assert check(folder) == []
    shown = re.search("```yaml\n(.*?)```", tutorial, re.DOTALL)[1]
    assert (folder / "story.yaml").read_text().endswith(shown)


def test_the_gamebook_is_written_from_an_empty_game(tmp_path, unchecked, author):
    create_empty_pack(folder := tmp_path / "last-orders")
    blocks = re.findall(
        r"```yaml\n# (\S+)\n(.*?)```", (TUTORIALS / "gamebook.md").read_text(), re.S
    )
    shown = {name: read_data(text, Path(name)) for name, text in blocks}
    writer, inn = author(folder), ["journal", "inn", "paragraphs"]

    def fill(*path, **values):
        writer.edit(*({"op": "set", "path": [*path, k], "value": v} for k, v in values.items()))

    def do(paragraph, gesture, **answers):
        writer.do(f"/story/{gesture}", paragraph=f"inn.{paragraph}", **answers)

    for name in ("Coins", "Cellar Key"):
        writer.edit({"op": "create", "path": ["state"], "value": {"name": name}})
    fill("state", "coins", type="number", start=2, max=5)
    writer.do("/story/section", name="Inn")
    paragraphs = shown["journal.yaml"]["journal"]["inn"]["paragraphs"]
    for id_ in ("start", "door"):
        for choice in paragraphs[id_]["choices"]:
            do(id_, "choice", name=choice["text"], to=choice["goto"])
    do("start", "rule", rule="choices.0.if", phrase="cellar_key", negated="on")
    do("start", "rule", rule="choices.0.cost", phrase="coins: _", blank0="2")
    do("start", "rule", rule="choices.0.do", phrase="set: {cellar_key: _}")
    do("start", "rule", rule="choices.1.cost", phrase="coins: _")
    do("door", "rule", rule="choices.0.if", phrase="cellar_key")
    do("dice", "way", way="roll", to="start")
    fill(*inn, "dice", "roll", dice=2)
    do("dice", "link", at="roll.bands", key="4-6", band="10-12", to="lucky")
    do("dice", "link", at="roll.bands", key="1-3", band="2-9", to="start")
    do("lucky", "rule", rule="do", phrase="gain: {coins: _}", blank0="2")
    for id_, to in (("lucky", "start"), ("cellar", "cheers"), ("cheers", "End: victory")):
        do(id_, "way", to=to)
    for id_, paragraph in paragraphs.items():
        fill(*inn, id_, text=paragraph["text"])
    fill("journal", "inn", numbering="shuffled")
    for name in ("state.yaml", "journal.yaml"):
        assert read_data((folder / name).read_text(), Path(name)) == shown[name]
    assert "    numbering: shuffled\n    paragraphs:\n" in (folder / "journal.yaml").read_text()
