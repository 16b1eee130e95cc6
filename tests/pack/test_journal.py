from tablewright.pack.journal_model import links_of


def targets(pack, paragraph):
    return [link.target for link in links_of(pack.paragraphs[paragraph].way)]


def test_a_target_is_a_paragraph_here_else_a_section_or_both(load):
    pack = load("""
        journal:
          town:
            paragraphs:
              1:
                branch: [{goto: 2}, {goto: ford}, {goto: ford.10}]
              2: {end: victory}
          ford:
            start: bank
            paragraphs: {10: {end: back}, bank: {goto: town}}
    """)
    assert targets(pack, "town.1") == ["town.2", "ford.bank", "ford.10"]
    assert pack.scenarios["main"].start.target == "town.1"
    assert pack.findings == ()


def test_a_target_that_could_be_either_warns(load):
    pack = load("""
        journal:
          town: {paragraphs: {gate: {goto: ford}, ford: {end: victory}}}
          ford: {paragraphs: {bank: {end: victory}}}
    """)
    assert [finding.code for finding in pack.findings] == ["ambiguous-target"]
    assert targets(pack, "town.gate") == ["town.ford"]


def test_an_unwritten_paragraph_is_an_error_that_blocks_nothing(load):
    pack = load("""
        journal:
          town: {paragraphs: {gate: {goto: bank}}}
          ford: {paragraphs: {bank: {end: victory}}}
    """)
    (finding,) = pack.findings
    assert (finding.code, finding.hint) == ("unknown-reference", "Use ford.bank.")
    assert (pack.blockers, targets(pack, "town.gate")) == ((), [None])


def test_a_misspelt_way_on_still_leads_on(load):
    pack = load("journal: {s: {paragraphs: {a: {gotoo: b}, b: {end: victory}}}}")
    assert [finding.hint for finding in pack.findings] == ["Did you mean 'goto'?"]
    assert targets(pack, "s.a") == ["s.b"]


def test_two_ways_on_are_an_error(load):
    pack = load("journal: {s: {paragraphs: {a: {goto: a, end: victory}}}}")
    assert [finding.code for finding in pack.findings] == ["schema"]


def test_cards_are_ways_in_and_steps_are_links(load):
    pack = load("""
        maps: {isle: {shape: places, places: {101: {journal: farm}}}}
        journal:
          farm: {paragraphs: {yard: {do: [{read: hymn}], end: back}, hymn: {end: back}}}
    """)
    assert [link.target for link in pack.entrances] == ["farm.yard"]
    assert [link.target for link in pack.paragraphs["farm.yard"].reads] == ["farm.hymn"]


def test_state_knows_whether_it_is_changed_and_tested(load):
    pack = load("""
        state: {coins: {type: number}, seen: {type: flag}, key: {type: flag}}
        journal:
          s:
            paragraphs:
              a:
                choices:
                  - {text: Pay, if: key, cost: {coins: 1}, do: [{set: {seen: true}}], end: victory}
    """)
    assert {id_: (v.changed, v.tested) for id_, v in pack.state.items()} == {
        "coins": (True, True),
        "seen": (True, False),
        "key": (False, True),
    }
