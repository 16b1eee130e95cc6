"""The story of docs/tutorials/first-game.md comes out as it says."""

import re
from pathlib import Path

from tablewright.api.checking import check
from tablewright.api.creating import create_pack

TUTORIAL = Path(__file__).parents[2] / "docs/tutorials/first-game.md"


def test_the_trap_is_found_and_mended(tmp_path, unchecked, author):
    create_pack(folder := tmp_path / "wild-goose", None)
    tutorial, writer = TUTORIAL.read_text(), author(folder, paragraph="village.roof")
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
