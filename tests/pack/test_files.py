"""Which files are a pack's, and what is said of those that should not be there."""

import re

import pytest

import tablewright
from tablewright.cli import main

CARDS = "cards:\n  a: {name: A}\n  b: {name: B}\n  c: {name: C}\n"
CONFLICT = "<<<<<<< HEAD\n{}=======\n{}>>>>>>> theirs\n"


def found(pack):
    return [(f.code, f.where.path.name, f.where.line) for f in pack.findings]


def test_only_the_packs_own_build_folder_is_passed_over(load):
    files = {"cards/build/wall.yaml": "cards: {wall: {}}", "build/out.yaml": "cards: {out: {}}"}
    assert list(load(files=files).cards) == ["wall"]


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("cards - Copy.yaml", CARDS.replace("A}", "Old}"), "duplicate-id"),
        ("Copy of cards.yaml", "cards: {a: {name: Old}}", "duplicate-id"),
        ("cards [1].yaml", CARDS + "  since_cut: {}", "duplicate-id"),
        ("archive/cards.yaml", CARDS, "duplicate-id"),
        ("last-tuesday.yaml", CARDS, "duplicate-id"),
        ("pack - Copy.yaml", "format: 1\ntitle: Test", "schema"),
        ("docker-compose.yaml", "version: 3\nservices: {web: {image: x}}\nvolumes: {}", "schema"),
        ("site/mkdocs.yml", "site_name: X\nemoji: !!python/name:x ''", "schema"),
    ],
)
def test_a_stray_file_is_one_finding_whose_hint_leaves_it_out(load, name, text, code):
    files = {"cards.yaml": CARDS, name: text}
    (finding,) = (pack := load(files=files)).findings
    assert (finding.code, finding.where.path) == (code, pack.folder / name)
    mended = load(re.search(r"`(ignore: .*?)`", finding.hint)[1], files)
    assert (mended.findings, mended.cards["a"].name) == ((), "A")


def test_a_file_that_repeats_one_id_or_adds_to_another_is_no_copy(load):
    story = "journal: {s: {paragraphs: {p: {end: victory}}}}"
    files = {
        "cards.yaml": CARDS,
        "cards2.yaml": "cards:\n  d: {}\n  a: {}",
        "story.yaml": story,
        "story2.yaml": "journal: {s: {paragraphs: {p: {add: {text: More.}}}}}",
    }
    assert found(load(files=files)) == [("duplicate-id", "cards2.yaml", 3)]


@pytest.mark.parametrize(
    "pattern", ["old", "old/", "./old", "old/*", "old\\b.yaml", "B.yaml", "b*", "*/b.yaml"]
)
def test_ignore_takes_names_paths_and_stars(load, pattern):
    files = {"a.yaml": "cards: {a: {}}", "old/b.yaml": "cards: {b: {}}"}
    pack = load(f"ignore: ['{pattern}']", files)
    assert (list(pack.cards), pack.findings) == (["a"], ())


def test_a_pack_ignores_only_its_own_files_and_never_its_manifest(load, write_pack):
    write_pack(files={"a.yaml": "cards: {a: {}}"}, name="base")
    pack = load("extends: [../base]\nignore: ['*']\ncards: {b: {}}", {"c.yaml": "cards: {c: {}}"})
    assert list(pack.cards) == ["a", "b"]


def test_an_import_neither_edits_nor_makes_an_ignored_file(write_pack, tmp_path):
    folder = write_pack("ignore: [old*]", {"old.yaml": "cards: {rat: {name: Rat}}"})
    for name in ("foes", "old-foes"):
        (tmp_path / f"{name}.csv").write_text(f"Name,Count\n{'Rat' if name == 'foes' else 'Bat'},2")
    assert main(["import", str(tmp_path / "foes.csv"), "-o", str(folder)]) == 0
    assert main(["import", str(tmp_path / "old-foes.csv"), "-o", str(folder)]) == 2
    assert {id_: card.count for id_, card in tablewright.load(folder).cards.items()} == {"rat": 2}


def test_each_merge_conflict_is_one_finding_and_the_rest_is_read(load):
    text = "cards:\n" + CONFLICT.format("  a: {count: 1}\n", "  a: {count: 2}\n  b: {}\n")
    text += "  c: {like: b}\n" + CONFLICT.format("  d: {}\n|||||||\n  old: {}\n", "  d: {}\n")
    pack = load(files={"c.yaml": text + "  e: {cuont: 1}\n"})
    assert found(pack) == [("yaml", "c.yaml", 2), ("yaml", "c.yaml", 9), ("schema", "c.yaml", 16)]
    assert "merge marker" in pack.findings[0].message


@pytest.mark.parametrize(
    ("body", "name", "text"),
    [
        ("", "c.yaml", "cards:\n  a: {}\n=======\n  b: {}\n"),
        ("", "c.yaml", "cards:\n  a: {}\n>>>>>>> theirs\n"),
        ("sheets: {s: {file: c.csv}}", "c.csv", "Name\n" + CONFLICT.format("Rat\n", "Bat\n")),
        ("", "translations/de.po", CONFLICT.format('msgid ""\n', 'msgid ""\n') + 'msgstr ""\n'),
        (
            "journal: {s: {paragraphs: {p: {end: victory}}}}",
            "numbers.lock",
            CONFLICT.format("s.p: 1\n", "s.p: 2\n"),
        ),
    ],
)
def test_a_merge_marker_is_named_in_any_file(write_pack, body, name, text):
    (finding,) = tablewright.check(write_pack(body, {name: text}))
    assert finding.message.startswith("This line is a merge marker")


@pytest.mark.parametrize("value", ["text: &more to come", "name: &c", "tags: [&more to come]"])
def test_a_word_that_yaml_takes_for_an_anchor_is_a_warning(load, value):
    pack = load(files={"c.yaml": f"cards:\n  a:\n    {value}"})
    assert (found(pack), pack.blockers) == ([("yaml", "c.yaml", 3)], ())


def test_an_anchor_that_is_used_or_in_quotes_is_no_finding(load):
    body = 'cards: {a: {text: &t Same}, b: {text: *t}, c: {text: "&c."}, d: {text: R &D}}'
    assert load(body).findings == ()


@pytest.mark.parametrize(
    "body",
    [
        "kinds: {foe: {fields: {skill: []}}}",
        "kinds: {foe: {fields: {skill: {type: list, of: {type: []}}}}}",
        "state: {skill: {type: []}}",
        "effects: {hit: {takes: {who: []}}}",
        "terms: {any: {takes: {test: {type: flag, about: []}}, is: 1}}",
        "zones: {hand: {holds: []}}",
    ],
)
def test_an_empty_list_is_no_type(load, body):
    assert [finding.code for finding in load(body).blockers] == ["schema"]
