from tablewright.lowering import program_of
from tablewright.program import tree

RULES = """
types:
  good: {type: choice, of: [wood, stone]}
kinds:
  player:
    fields:
      each good: {type: number, start: 0}
effects:
  pay:
    takes:
      each good: {type: number, optional: true}
    needs: all(every(good) as what, you[what] >= amounts[what])
"""


def test_a_test_of_each_word_is_lowered_to_the_fields_that_it_reads(load):
    needs = program_of(load(RULES)).effects["pay"].needs.node
    pairs = [(held.field.id, asked.name) for held, asked in (p.operands for p in needs.operands)]
    assert (needs.operator, pairs) == ("and", [("wood", "wood"), ("stone", "stone")])
    assert not any(isinstance(node, tree.Index) for node in tree.walk(needs))
