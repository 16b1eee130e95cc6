"""Only the picture of a journal needs pygraphviz, which some computers cannot install."""

import subprocess
import sys

PACK = """
terrain: {turf: {}}
scenarios: {main: {start: mill}}
journal: {mill: {paragraphs: {door: {text: The wheel is still., end: victory}}}}
maps:
  moor: {shape: hex, legend: {t: turf}, rows: [tt]}
  coast: {shape: places, places: {quay: {north: kiln}, kiln: {south: quay}}}
"""
# A process of its own, so that an import at the top of any module would fail too.
PROGRAM = """
import sys
sys.modules["pygraphviz"] = None
from tablewright.cli import main
for command in sys.argv[1:]:
    print("status", main(command.split()))
"""


def test_all_but_the_picture_of_a_journal_works(write_pack):
    folder = write_pack(PACK)
    working = ["check", "print", "graph --of moor", "graph --of coast"]
    working += [f"graph --format {form}" for form in ("dot", "mermaid", "json")]
    command = [sys.executable, "-c", PROGRAM, *working, "graph -o story.svg"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    statuses = [line for line in done.stdout.splitlines() if line.startswith("status")]
    assert statuses == ["status 0"] * len(working) + ["status 2"]
    assert "pip install pygraphviz" in " ".join(done.stderr.split())
    assert (folder / "build" / "maps.pdf").is_file()
    assert not (folder / "story.svg").exists()
