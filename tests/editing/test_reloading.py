"""A pack that is loaded again, reading only what has changed, is the pack that a new load gives."""

import dataclasses
import random
import shutil

import pytest

from editing.random_edits import random_edit
from tablewright.api.loading import load, reloader
from tablewright.exchange.editing.document import Document
from tablewright.exchange.editing.edits import as_written
from tablewright.exchange.editing.files import take_snapshot
from tablewright.pack.bundled import bundled_packs
from tablewright.source.nodes import YamlList, YamlMap

FILES = {
    "rules.yaml": """\
state:
  lit: flag
  oil: {type: number, max: 3}
kinds:
  tool:
    fields:
      cost: {type: number, default: 1}
      use: steps
zones: {bag: {holds: tool}}
terms:
  lights: count(kit where "light" in tags)
effects:
  trim:
    - if lights > 0 and lamp.cost > 0:
        - read: road.gate
    - if count(fen.bank) > 0 and fen.B1.terrain == grass:
        - offer: chores
""",
    "cards.yaml": """\
cards:
  lamp: {kind: tool, tags: [light], use: [set: {lit: true}]}
  wick: {like: lamp, flavor: "See [](road.home)."}
  rope:
    abilities:
      - {action: chores, do: [gain: {oil: 1}]}
decks:
  kit: {cards: [lamp, wick]}
""",
    "story.yaml": """\
journal:
  road:
    paragraphs:
      gate:
        text: A gate.
        choices:
          - {text: In, if: lit, do: [trim], goto: home}
          - {text: Out, if: oil > lamp.cost, end: defeat}
      home: {text: Home., end: victory}
""",
    "map.yaml": """\
terrain: {grass: {}}
maps:
  fen: {shape: square, legend: {g: grass}, rows: [gg], areas: {bank: A1}}
""",
}


def assert_alike(one, other):
    """In every value and position, and in which parts are one and the same."""
    pending, met = [(one, other, "pack")], {}
    while pending:
        a, b, path = pending.pop()
        assert type(a) is type(b), path
        if dataclasses.is_dataclass(a):
            if not a.__dataclass_params__.eq and type(a).__name__ != "Template":
                if id(a) in met:
                    assert met[id(a)] is b, path
                    continue
                met[id(a)] = b
            names = [field.name for field in dataclasses.fields(a)]
            pending += [(getattr(a, name), getattr(b, name), (path, name)) for name in names]
        elif isinstance(a, dict | list | tuple):
            if isinstance(a, YamlMap | YamlList):
                assert (a.where, a.spots) == (b.where, b.spots), path
            parts = (a.items(), b.items()) if isinstance(a, dict) else (a, b)
            assert len(a) == len(b), path
            pending += [(x, y, path) for x, y in zip(*parts, strict=True) if x is not y]
        elif not callable(a):
            assert a == b or vars(a) == vars(b), path


def edit_at_random(folder, chance, times):
    """Each edit is taken back after it, since most of them break the pack."""
    reload, files = reloader(folder), take_snapshot(folder)
    sound = load(folder)
    for _ in range(times):
        assert_alike(reload(), sound)
        path = chance.choice(list(files))
        document = Document(path, files[path].decode())
        if document.data:
            document.apply(random_edit(as_written(document.data), chance))
            path.write_text(document.text)
            assert_alike(reload(), load(folder))
            path.write_bytes(files[path])


def test_after_any_edit(write_pack):
    folder = write_pack(files=FILES)
    assert not load(folder).findings
    edit_at_random(folder, random.Random(1), 40)


def test_after_any_edit_to_a_pack_with_a_system(tmp_path):
    folder = shutil.copytree(bundled_packs()["hedgerow"], tmp_path / "game")
    edit_at_random(folder, random.Random(1), 2)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("cards.yaml", "tags: [light]", "tags: [dark]"),
        ("cards.yaml", "lamp: {kind: tool, ", "lamp: {"),
        ("cards.yaml", "set: {lit: true}", "gain: {oil: 1}"),
        ("cards.yaml", "action: chores", "action: games"),
        ("cards.yaml", "[lamp, wick]", "[rope]"),
        ("cards.yaml", "cards:\n  lamp", "# Tools.\ncards:\n  lamp"),
        ("story.yaml", "gate:", "door:"),
        ("story.yaml", "home: {", "hut: {"),
        ("story.yaml", "  road:\n", "  road:\n    start: home\n    allow: {stuck: So.}\n"),
        ("story.yaml", "{text: Out,", "{txet: Out,"),
        ("map.yaml", "bank", "shore"),
        ("map.yaml", "[gg]", "[g]"),
        ("rules.yaml", "default: 1", "default: 2"),
    ],
)
def test_an_edit_reaches_all_that_depends_on_it(write_pack, file, old, new):
    reload = reloader(folder := write_pack(files=FILES))
    reload()
    (folder / file).write_text(FILES[file].replace(old, new, 1))
    for _ in range(2):
        assert_alike(reload(), load(folder))


def test_a_sheet_gives_a_kind_only_the_fields_that_it_has_now(write_pack):
    body = "kinds: {tool: {}}\nsheets: {kit: {file: kit.csv, kind: tool}}"
    files = {"kit.yaml": body, "kit.csv": "name,cost\nLamp,1\n"}
    reload = reloader(folder := write_pack(files=files))
    assert "cost" in reload().rules.kinds["tool"].fields
    (folder / "kit.csv").write_text("name,weight\nLamp,1\n")
    assert_alike(reload(), load(folder))


def test_only_what_has_changed_is_read_again(write_pack):
    reload = reloader(folder := write_pack(files=FILES))
    before = reload()
    (folder / "story.yaml").write_text(FILES["story.yaml"].replace("Home.", "Home at last."))
    after = reload()
    assert after.rules is before.rules
    assert after.cards == before.cards
    assert after.paragraphs["road.gate"] is before.paragraphs["road.gate"]
    assert after.paragraphs["road.home"].text[0].text == "Home at last."
