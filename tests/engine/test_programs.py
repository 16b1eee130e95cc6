"""A program is all that the engine needs, and it means the same however it is compiled."""

import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

import tablewright
from tablewright.engine.compiler import effects
from tablewright.engine.game import Game, RuleFault
from tablewright.engine.view import view_of
from tablewright.lowering import program_of
from tablewright.program import storage

GAMES = ["drovers-road", "ember-drift", "empty-throne", "long-ebb", "notice-to-quit", "rookfell"]

BARE_PLAY = """
import json, random, sys
from importlib.machinery import EXTENSION_SUFFIXES

sys.modules["markupsafe._speedups"] = None
from tablewright.engine.game import Game
from tablewright.engine.view import view_of
from tablewright.program import storage

game, chance = Game(storage.loads(sys.stdin.buffer.read()), seed=3), random.Random(3)
for _ in range(60):
    if game.pending:
        game.choose(chance.randrange(len(game.options())))
played = {"log": game.log(1), "view": view_of(game, 1)}
loaded = {name: str(getattr(module, "__file__", "")) for name, module in sys.modules.items()}
foreign = {name for name in loaded if name.partition(".")[0] not in sys.stdlib_module_names}
native = [name for name in foreign if loaded[name].endswith(tuple(EXTENSION_SUFFIXES))]
print(json.dumps([played, sorted(foreign), native]))
"""


def play(program, choices, seed=3):
    game, chance = Game(program, seed=seed), random.Random(seed)
    for _ in range(choices):
        if game.pending:
            game.choose(chance.randrange(game.pending.count))
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_stored_program_plays_with_no_yaml_schema_or_native_library(name):
    program = program_of(tablewright.load(name))
    stored = storage.dumps(program)
    assert str(program.folder.parent).encode() not in stored
    run = subprocess.run([sys.executable, "-c", BARE_PLAY], input=stored, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    played, modules, native = json.loads(run.stdout)
    game = play(program, 60)
    assert played == json.loads(json.dumps({"log": game.log(1), "view": view_of(game, 1)}))
    assert native == []
    libraries = {name.partition(".")[0] for name in modules if not name.startswith("_")}
    assert libraries <= {"tablewright", "jinja2", "markupsafe", "sitecustomize"}
    ours = {name.split(".")[1] for name in modules if name.startswith("tablewright.")}
    assert ours == {"engine", "program", "text", "source"}


@pytest.mark.parametrize("name", GAMES)
def test_direct_calls_play_as_frames_do(name, monkeypatch):
    program = program_of(tablewright.load(name))
    direct = [play(program, 150, seed) for seed in range(2)]
    monkeypatch.setattr(effects, "_MOST_NESTED_CALLS", 0)
    framed = [play(twin, 150, seed) for twin in [replace(program)] for seed in range(2)]
    for one, other in zip(direct, framed, strict=True):
        assert one.state.runtime is not other.state.runtime
        assert (one.log(), one.state.rows) == (other.log(), other.state.rows)


def nested(depth, inmost):
    steps = inmost
    for level in range(depth):
        head = ["repeat: 1\n  do:", f"for_each: n{level}\n  in: '[1]'\n  do:", "if: true\n  then:"]
        steps = f"- {head[level % 3]}\n" + "".join(f"  {line}\n" for line in steps.splitlines())
    return steps


def test_steps_nest_deeper_than_python_does(start):
    game = start(nested(44, "- choose: n\n  from: 1 to 3\n- say: 'Took {{ n }}.'"))
    game.choose(1)
    assert game.log() == ["Took 2."]


def test_a_long_chain_of_calls(start):
    chain = "".join(f"  e{n}: {{do: [e{n + 1}]}}\n" for n in range(1200))
    game = start("- e0", f"effects:\n{chain}  e1200: {{do: [{{say: End.}}]}}\n")
    assert game.log() == ["End."]


def test_calls_that_multiply_are_stopped(start):
    fan = "".join(f"  e{n}: {{do: [{', '.join([f'e{n + 1}'] * 6)}]}}\n" for n in range(14))
    with pytest.raises(RuleFault, match="1,000,000 steps"):
        start("- e0", f"effects:\n{fan}  e14: {{do: [{{let: {{n: 1}}}}]}}\n")


def test_a_fault_names_each_effect_on_the_way_to_it(start):
    more = "effects:\n  outer: {do: [inner]}\n  inner:\n    do:\n      - shuffle: none.hand\n"
    more = more.replace("none.hand", "first(players where false).hand")
    with pytest.raises(RuleFault) as raised:
        start("- outer", more)
    (finding,) = raised.value.findings
    assert (finding.where.path.name, finding.where.line) == ("rest.yaml", 5)
    trail = "effects.inner (rest.yaml:5), called from effects.outer (rest.yaml:2), called from scen"
    assert trail in finding.hint


def test_a_name_from_a_step_that_was_passed_over_is_blank(start):
    more = """
terms:
  a_giant: {pick: every(beast) where power > 99}
effects:
  hunt:
    do:
      - let: {strength: a_giant.power}
      - choose: n
        from: 1 to 2
      - say: "{{ strength }}"
      - if: strength == 0
        then: [{say: None.}]
"""
    game = start("- hunt", more)
    game.choose(0)
    assert game.log() == ["0", "None."]
