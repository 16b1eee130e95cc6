import pytest

from tablewright.pack.loader import load_pack
from tablewright.source import limits

ITEMS = """
kinds:
  item:
    fields:
      cost: {type: number, min: 0, max: 5}
      slot: {type: choice, of: [weapon, shield], optional: true}
"""


def found(pack):
    return [(finding.code, finding.message) for finding in pack.findings]


def codes(pack):
    return [finding.code for finding in pack.findings]


def test_scalars_are_read_as_the_schema_asks(load):
    pack = load(ITEMS + "cards:\n  no: {name: No}\n  1984: {kind: item, name: 1.10, cost: '3'}")
    assert found(pack) == []
    assert [card.name for card in pack.cards.values()] == ["No", "1.10"]
    assert pack.cards["1984"].fields == {"cost": 3}


def test_like_inherits_everything_and_a_blank_undoes_it(load):
    pack = load(
        ITEMS + "cards:\n  b: {like: a, cost: 3, slot: }\n"
        "  a: {kind: item, name: Axe, count: 2, cost: 1, slot: weapon}"
    )
    card = pack.cards["b"]
    assert (card.name, card.count, card.fields, found(pack)) == ("Axe", 2, {"cost": 3}, [])


def test_an_inherited_fault_is_reported_once_where_it_is_written(load):
    pack = load(ITEMS + "cards:\n  a: {kind: item, cost: 9}\n  b: {like: a}\n  c: {like: b}")
    assert found(pack) == [("schema", "'cost' must be at most 5, not 9.")]


def test_all_faults_are_found_in_one_run(load):
    pack = load(
        ITEMS
        + """
cards:
  a: {kind: item, cots: 1}
  b: {kind: item, cost: lots, slot: sheild}
  c: {kind: itme, cost: 1}
  d: {like: zzz, cost: 1}
  e: {kind: item}
  two words: {}
"""
    )
    hints = {finding.message: finding.hint for finding in pack.findings}
    assert hints["'cots' does not belong in 'a'."] == "Did you mean 'cost'?"
    assert hints["'slot' cannot be 'sheild'."] == "Did you mean 'shield'?"
    assert hints["There is no kind called 'itme'."] == "Did you mean 'item'?"
    assert "'cost' must be a whole number, not 'lots'." in hints
    assert "There is no card called 'zzz'." in hints
    assert "'e' needs 'cost'." in hints
    assert "two_words" in hints["'two words' cannot be an id."]
    assert len(hints) == 7


def test_a_default_fills_in_and_references_are_checked(load):
    pack = load("""
        kinds:
          pet: {fields: {legs: {type: number, default: 4}}}
          owner: {fields: {pets: {type: list, of: pet}}}
        cards:
          cat: {kind: pet}
          ann: {kind: owner, pets: [cat, bob, dog]}
          bob: {kind: owner}
    """)
    assert pack.cards["cat"].fields == {"legs": 4}
    assert [message for _, message in found(pack)] == [
        "'bob' is an owner, not a pet.",
        "There is no card called 'dog'.",
    ]


def test_files_are_read_in_order_passing_over_build_hidden_and_nested(load):
    passed_over = "cards: {never: {}}"
    pack = load(
        "",
        {
            "b.YML": "cards: {second: {}}",
            "a/z.yaml": "cards: {first: {}}",
            "build/x.yaml": passed_over,
            ".git/x.yaml": passed_over,
            "._b.yaml": b"\0\5\x16",
            "inner/pack.yaml": passed_over,
        },
    )
    assert (list(pack.cards), found(pack)) == (["first", "second"], [])


def test_a_link_out_of_the_pack_is_not_read(write_pack, tmp_path):
    (tmp_path / "secret.yaml").write_text("cards: {secret: {}}")
    folder = write_pack()
    (folder / "link.yaml").symlink_to(tmp_path / "secret.yaml")
    pack = load_pack(folder)
    assert (pack.cards, codes(pack)) == ({}, ["yaml"])


def test_a_broken_file_causes_no_unknown_references(load):
    pack = load("cards: {a: {kind: item, cost: 1}}", {"kinds.yaml": ITEMS + "  oops: [\n"})
    assert codes(pack) == ["yaml"]


def test_override_replaces_the_keys_given_and_each_pack_loads_once(write_pack, load):
    write_pack(ITEMS + "cards: {axe: {kind: item, name: Axe, cost: 1}}", name="base")
    write_pack("extends: [../base]", name="left")
    pack = load("extends: [../left, ../base]\ncards: {axe: {override: true, cost: 2}}")
    assert (pack.cards["axe"].name, pack.cards["axe"].fields, found(pack)) == (
        "Axe",
        {"cost": 2},
        [],
    )


def test_override_adds_to_fields_and_paragraphs(write_pack, load):
    write_pack(ITEMS + "journal: {s: {paragraphs: {a: {goto: b}}}}", name="base")
    pack = load("""
        extends: [../base]
        kinds: {item: {override: true, fields: {weight: number}}}
        journal: {s: {override: true, paragraphs: {b: {end: victory}}}}
    """)
    assert list(pack.rules.kinds["item"].fields) == ["cost", "slot", "weight"]
    assert (list(pack.paragraphs), found(pack)) == (["s.a", "s.b"], [])


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("extends: [../base]\ncards: {axe: {}}", "duplicate-id"),
        ("cards: {axe: {}}\nencounters: {axe: {}}", "duplicate-id"),
        ("cards: {axe: {override: true}}", "unknown-reference"),
        ("extends: [.]", "unknown-reference"),
        ("extends: [nowhere]", "unknown-reference"),
        ("cards: {a: {like: b}, b: {like: a}}", "unknown-reference"),
        ("cards: {a: {layout: fancy}}", "unknown-reference"),
        ("cards: {a: {text: 'See [](book.hymn).'}}", "unknown-reference"),
        ("card: {a: {}}", "schema"),
        ("cards: [a]", "schema"),
        ("kinds: {k: {fields: {count: number}}}", "schema"),
        ("kinds: {k: {fields: {x: {type: choice}}}}", "schema"),
        ("state: {two-words: {type: flag}}", "schema"),
        ("state: {coins: {type: number, start: 9, max: 5}}", "schema"),
        ("cards: {a: {count: 1000000000001}}", "limit"),
        ("cards: {a: {count: 250001}}", "limit"),
    ],
)
def test_each_fault_gives_one_finding(write_pack, load, body, code):
    write_pack("cards: {axe: {}}", name="base")
    assert codes(load(body)) == [code]


def test_like_may_go_as_deep_as_the_limit_and_no_deeper(load):
    def chain(depth):
        return "cards:\n  c0: {}\n" + "".join(f"  c{n + 1}: {{like: c{n}}}\n" for n in range(depth))

    assert codes(load(chain(limits.INHERITANCE_DEPTH))) == []
    assert codes(load(chain(limits.INHERITANCE_DEPTH + 1))) == ["limit"]


def test_extends_may_go_as_deep_as_the_limit_and_no_deeper(write_pack):
    folders = [write_pack(f"extends: [../p{n - 1}]" if n else "", name=f"p{n}") for n in range(34)]
    assert codes(load_pack(folders[limits.INHERITANCE_DEPTH])) == []
    assert codes(load_pack(folders[limits.INHERITANCE_DEPTH + 1])) == ["limit"]


def test_a_huge_file_is_refused_unread(write_pack):
    folder = write_pack("cards: {a: {cots: 1}}")
    with (folder / "big.yaml").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert found(load_pack(folder)) == [("limit", "This file is past the limit of 64 MB.")]


def test_a_later_format_asks_for_an_upgrade(load):
    (finding,) = load("", {"pack.yaml": "format: 2\ntitle: Next"}).findings
    assert "Upgrade" in finding.hint


def test_decks_gather_by_list_and_query_and_keep_their_limits(load):
    pack = load(
        ITEMS
        + """
cards:
  axe: {kind: item, cost: 1, slot: weapon, count: 3, tags: [iron]}
  pot: {kind: item, cost: 1, slot: shield}
encounters:
  wolf: {deck: wilds, difficulty: 1}
decks:
  listed: {cards: [axe, pot], size: 4}
  counted: {cards: {axe: 1}, size: 2+}
  queried: {where: {kind: item, tags: iron, cost: [1, 2]}, copies: 2}
"""
    )
    assert {id_: deck.cards for id_, deck in pack.decks.items()} == {
        "listed": {"axe": 3, "pot": 1},
        "counted": {"axe": 1},
        "queried": {"axe": 3},
        "wilds": {"wolf": 1},
    }
    assert [(f.code, f.subjects[0]) for f in pack.findings] == [
        ("deck-limit", "counted"),
        ("deck-limit", "queried"),
    ]
    assert pack.blockers == ()


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("{0-2: a, 3-4: b, 5+: c}", None),
        ("{0-2: a, 4+: b}", "No row covers 3."),
        ("{0-9: a, 2-3: b, 10+: c}", "The rows 0-9 and 2-3 both cover 2-3."),
        ("{3-1: a}", "'3-1' is no range."),
    ],
)
def test_a_range_table_has_no_gap_or_overlap(load, rows, message):
    kinds = "kinds: {foe: {fields: {attack: {type: table, of: text}}}}"
    pack = load(f"{kinds}\nencounters: {{wolf: {{kind: foe, attack: {rows}}}}}")
    assert found(pack) == ([("bad-table", message)] if message else [])


def test_text_with_no_ability_warns_only_in_a_system(load):
    cards = "cards: {a: {text: Win.}, b: {text: Win., manual: true}}"
    assert codes(load(cards)) == []
    assert codes(load(f"extends: [common]\n{cards}")) == ["text-without-ability"]
