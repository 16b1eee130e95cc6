"""Edits change what they mean to and nothing else, and can be taken back."""

import random
import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from editing.random_edits import TEXTS, paths_in, random_edit
from tablewright.api.creating import create_pack
from tablewright.api.editing import Edit, Editor, StaleEditError, loaded_value, read_edit
from tablewright.api.form_options import card_kinds
from tablewright.api.loading import load, reloader
from tablewright.exchange.editing.document import Document, read_data
from tablewright.exchange.editing.edits import applied, as_written, value_at
from tablewright.exchange.editing.files import take_snapshot
from tablewright.exchange.editing.history import Change, History
from tablewright.pack.bundled import bundled_packs
from tablewright.source.findings import InputError, UsageError


@pytest.mark.parametrize("name", bundled_packs())
def test_random_edits_change_only_their_value_and_undo_restores_the_bytes(name, tmp_path):
    folder = shutil.copytree(bundled_packs()[name], tmp_path / name)
    chance, history, before = random.Random(name), History(folder), take_snapshot(folder)
    for _ in range(15):
        path = chance.choice(list(before))
        saved = path.read_bytes()
        document = Document(path, saved.decode())
        if not document.data:
            continue
        data = as_written(document.data)
        edit = random_edit(data, chance)
        document.apply(edit)
        after, wanted = read_data(document.text, path), applied(data, edit)
        assert after == wanted
        if edit.op == "move":
            assert list(value_at(after, edit.path[:-1])) == list(value_at(wanted, edit.path[:-1]))
        if edit.op in ("add", "rename", "move"):
            comments = [line.strip() for line in saved.decode().split("\n") if "# " in line[:12]]
            assert all(line[line.index("# ") :] in document.text for line in comments)
        history.do(Change("Edit", ((path, saved, document.text.encode()),)))
    after = take_snapshot(folder)
    while history.next_undo:
        history.undo()
    assert take_snapshot(folder) == before != after
    while history.next_redo:
        history.redo()
    assert take_snapshot(folder) == after


def definitions_of(pack):
    cards = {id_: card.source for id_, card in pack.cards.items()}
    story = {"journal", "scenarios", "decks", "state", "kinds"}
    return as_written({"cards": cards, **{name: pack.definitions[name] for name in story}})


def edit_path(pack, path):
    """Where an edit finds what `definitions_of` has at this path."""
    role = pack.cards[path[1]].role if path[0] == "cards" else None
    if role == "place":
        return "maps", path[1].partition(".")[0], "places", path[1].partition(".")[2], *path[2:]
    return ("encounters", *path[1:]) if role == "encounter" else path


@pytest.mark.parametrize("name", bundled_packs())
def test_random_edits_to_a_loaded_pack_change_only_their_values(name, tmp_path):
    """Some are the pack's own, some inherited, and some its system's, which get overrides."""
    folder = shutil.copytree(bundled_packs()[name], tmp_path / name)
    chance, editor, reload = random.Random(name), Editor(folder), reloader(folder)
    for path, content in take_snapshot(folder).items():
        path.write_bytes(content.replace(b"\n", chance.choice([b"\n", b"\r\n"])))
    before, pack = take_snapshot(folder), reload()
    wanted = definitions_of(pack)
    nodes = [*wanted["cards"].values(), *wanted["kinds"].values()]
    models = {node.get("like") for node in nodes}
    words = [
        path
        for path in paths_in(wanted)
        if path[-1] in ("name", "title", "text", "flavor", "description")
        and (path[0] == "journal" or len(path) == 3)
        and isinstance(value_at(wanted, path), str)
        and path[1].rpartition(".")[2] not in models
    ]
    for path in chance.sample(words, min(len(words), 6)):
        edit = Edit("set", path, chance.choice(TEXTS))
        editor.apply(pack, [edit._replace(path=edit_path(pack, path))], editor.stamp(), "Edit")
        wanted = applied(wanted, edit)
    found = definitions_of(reload())
    assert without_overrides(found) == without_overrides(wanted)
    for path, content in before.items():
        now = path.read_bytes()
        assert now.count(b"\r\n") == (now.count(b"\n") if b"\r\n" in content else 0)
    while editor.history.next_undo:
        editor.step(back=True)
    assert take_snapshot(folder) == before


def without_overrides(data):
    if isinstance(data, dict):
        return {key: without_overrides(one) for key, one in data.items() if key != "override"}
    return data


class Bench:
    def __init__(self, folder, text, manifest=""):
        folder.mkdir(exist_ok=True)
        (folder / "pack.yaml").write_text(f"format: 1\ntitle: Test\n{manifest}")
        self.folder, self.file, self.editor = folder, folder / "game.yaml", Editor(folder)
        self.file.write_bytes(dedent(text).encode() if isinstance(text, str) else text)

    def edit(self, op, path="", stamp=None, **rest):
        keys = [int(key) if key.isdigit() else key for key in path.split()]
        edits = [read_edit({"op": op, "path": keys, **rest})]
        self.editor.apply(load(self.folder), edits, stamp or self.editor.stamp(), "Edit")
        return self.file.read_bytes().decode(errors="replace")


def test_an_edit_reads_as_if_it_were_typed(tmp_path):
    bench = Bench(
        tmp_path,
        """\
        cards:
          axe:  # heavy
            name:  Axe  # for now
            tags: [tool]

          # Ranged.
          bow: {count: 2}
        """,
    )
    bench.edit("set", "cards axe name", value="Axe: old")
    bench.edit("add", "cards axe tags", value="iron")
    bench.edit("set", "cards axe flavor", value='"Mine," he said.\n\nIt was not.')
    bench.edit("set", "cards bow count", value=3)
    assert bench.edit("set", "cards net", value={"tags": ["a", "b"]}) == dedent("""\
        cards:
          axe:  # heavy
            name:  "Axe: old"  # for now
            tags: [tool, iron]
            flavor: |-
              "Mine," he said.

              It was not.

          # Ranged.
          bow: {count: 3}

          net:
            tags: [a, b]
        """)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_each_line_end_stay(tmp_path, encoding):
    text = "cards:\r\n  a:\n    name: Café à la crème brûlée\r\n    count: 1"
    bench = Bench(tmp_path, text.encode(encoding))
    bench.edit("set", "cards a count", value=2)
    assert bench.file.read_bytes() == text.replace("1", "2").encode(encoding)


def test_what_is_shared_by_an_anchor_or_by_like_changes_in_one_card(tmp_path):
    bench = Bench(
        tmp_path, "cards:\n  a: &a\n    tags: [x]\n  b: *a\n  c: {like: b}\n  d: {<<: *a}\n"
    )
    for card, tag in ("cz", "dw", "ay"):
        bench.edit("add", f"cards {card} tags", value=tag)
    tags = {id_: "".join(card.tags) for id_, card in load(tmp_path).cards.items()}
    assert tags == {"a": "xy", "b": "x", "c": "xz", "d": "xw"}


def test_short_forms_are_written_out_only_as_far_as_needed(tmp_path):
    bench = Bench(
        tmp_path,
        """\
        state:
          coins: number
          mood: one of calm, wild
        effects:
          earn(amount):
            # Pay day.
            - gain: {coins: amount}
        """,
    )
    assert "earn(amount):\n    # Pay" in bench.edit("set", "effects earn do 0 gain coins", value=2)
    assert "    do:\n      # Pay day." in bench.edit("set", "effects earn says", value="Earn")
    bench.edit("set", "effects earn takes amount default", value=1)
    bench.edit("set", "state coins max", value=9)
    bench.edit("add", "state mood of", value="sad")
    pack = load(tmp_path)
    assert not pack.blockers
    assert loaded_value(pack, ("state", "mood", "of")) == ["calm", "wild", "sad"]
    assert "coins:\n    type: number\n    max: 9" in bench.file.read_text()


def test_an_edit_keeps_the_rest_of_a_phrase_and_a_note_follows_its_definition(tmp_path):
    bench = Bench(
        tmp_path,
        """\
        state:
          #: In the purse.
          coins: number up to 9 (start 2)
          # Soon to go.
          #: Never set.
          spare: flag
          last: flag
        effects:
          #: Pay day.
          earn(amount) gives number: coins gains amount
        """,
    )
    bench.edit("set", "state coins max", value=5)
    assert "#: In the purse." not in bench.edit("set", "state coins description", value="Cash.")
    assert "# Soon to go.\n  last: flag" in bench.edit("remove", "state spare")
    assert "earn gives number:" in bench.edit("set", "effects earn takes amount default", value=1)
    assert "#: Pay day.\n  earn:" in bench.edit("set", "effects earn result", value="flag")
    assert "Pay day" not in bench.edit("remove", "effects earn description")
    pack = load(tmp_path)
    assert not pack.blockers
    coins, earn = pack.rules.state["coins"], pack.rules.effects["earn"]
    assert (coins.start.text, coins.maximum.text, coins.source["description"]) == (
        "2",
        "5",
        "Cash.",
    )
    assert (earn.takes["amount"].default.text, len(earn.do)) == ("1", 1)


def test_a_changed_note_is_seen_on_reloading(tmp_path):
    bench = Bench(tmp_path, "terms:\n  #: Old.\n  limit: 3\n")
    reload = reloader(tmp_path)
    reload()
    bench.file.write_text(bench.file.read_text().replace("Old", "New"))
    assert loaded_value(reload(), ("terms", "limit", "description")) == "New."


def test_another_packs_definition_gets_an_override_or_an_addition(tmp_path):
    story = """
        cards: {axe: {name: Axe, flavor: Old, tags: [tool]}}
        journal:
          road:
            paragraphs:
              gate: {text: A gate., choices: [{text: Go, end: victory}]}
        """
    base = Bench(tmp_path / "base", story)
    bench = Bench(tmp_path / "more", "", "extends: [../base]\n")
    gate = "journal road paragraphs gate"
    bench.edit("set", "cards axe name", value="Adze")
    bench.edit("remove", "cards axe flavor")
    bench.edit("add", f"{gate} choices", value={"text": "Stay", "end": "defeat"})
    bench.edit("set", f"{gate} choices 1 text", value="Wait")
    assert "Go" not in (bench.folder / "journal.yaml").read_text()
    bench.edit("set", f"{gate} text", value="A door.")
    bench.edit("set", f"{gate} choices 0 text", value="Run")
    pack = load(bench.folder)
    assert not pack.blockers
    assert (pack.cards["axe"].name, pack.cards["axe"].flavor) == ("Adze", "")
    paragraph = loaded_value(pack, tuple(gate.split()))
    assert [paragraph["text"], *(c["text"] for c in paragraph["choices"])] == [
        "A door.",
        "Run",
        "Wait",
    ]
    assert base.file.read_text() == dedent(story)
    bench.edit("remove", "cards axe")
    assert load(bench.folder).cards["axe"].name == "Axe"
    with pytest.raises(UsageError, match="another pack"):
        bench.edit("remove", "cards axe")


def test_a_change_made_meanwhile_is_never_overwritten(tmp_path):
    bench = Bench(tmp_path, "cards:\n  a: {name: A, tags: [x, y]}\n  b: {name: B}\n")
    stamp = bench.editor.stamp()
    bench.file.write_text("cards:\n  a: {name: Theirs, tags: [y, x]}\n")
    for path in ("cards a name", "cards a tags 0", "cards b count"):
        with pytest.raises(StaleEditError):
            bench.edit("set", path, stamp, value="2")
    with pytest.raises(StaleEditError):
        bench.edit("write", stamp=stamp, file="game.yaml", value="")
    assert "Theirs" in bench.edit("set", "cards a count", stamp, value=2)
    bench.file.write_text("cards: {}\n")
    with pytest.raises(UsageError, match="changed elsewhere"):
        bench.editor.step(back=True)


def test_nothing_is_written_outside_the_pack_or_into_broken_yaml(tmp_path):
    bench = Bench(tmp_path / "pack", "cards:\n  a: {name: [A}\n")
    (bench.folder / "link").symlink_to(tmp_path)
    for file in ("../x.yaml", "link/x.yaml", str(tmp_path / "x.yaml"), ".git/x.yaml", "x.py"):
        with pytest.raises(UsageError):
            bench.edit("write", file=file, value="a: b")
    with pytest.raises(InputError):
        bench.edit("set", "cards a name", value="B")
    with pytest.raises(UsageError):
        Editor(bundled_packs()["rookfell"])
    assert [path.name for path in tmp_path.iterdir()] == ["pack"]


@pytest.mark.parametrize("system", ["tainted-grail", None])
def test_whatever_is_newly_made_leaves_the_pack_sound(tmp_path, system):
    create_pack(tmp_path, system) if system else Bench(tmp_path, "")
    pack, editor = load(tmp_path), Editor(tmp_path)
    edits = [Edit("create", ("cards",), {"name": "New", "kind": id_}) for id_ in card_kinds(pack)]
    for section in ("scenarios", "decks", "state"):
        edits.append(Edit("create", (section,), {"name": f"New {section}"}))
    for edit in edits:
        edit.value["name"] += edit.value.get("kind", "")
    editor.apply(pack, edits, editor.stamp(), "Add")
    after = load(tmp_path)
    assert not after.blockers
    assert len(after.cards) == len(pack.cards) + len(card_kinds(pack))


def test_a_long_shared_value_is_written_out_down_the_page():
    steps = "  - if gold >= 1:\n      - gain: {gold: 1}\n    else:\n      - lose: {gold: 1}\n"
    document = Document(Path("a.yaml"), f"won: &both\n{steps}lost: *both\n")
    document.apply(Edit("remove", ("won", 0, "else")))
    assert document.text.endswith(f"lost:\n{steps}")
