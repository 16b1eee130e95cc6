"""`everyone_chooses` as plain operations: ask each in turn, and only then act on the answers.

The answers wait among the routine's names, so nothing on the table or in the log can show them.
"""

from dataclasses import replace

from tablewright.program import ops
from tablewright.program.tree import (
    Constant,
    Expression,
    Function,
    Index,
    Local,
    Node,
    Operation,
)
from tablewright.program.types import FLAG, NUMBER, ListOf, blank_value, item_type, thing

_PLAYER = thing("player")
_PLAYERS, _YOU = ListOf(_PLAYER), Local(_PLAYER, "you")


def lower_sealed(prefix: str, players: Expression, choice: ops.Choose, do: ops.Block) -> ops.Op:
    where, listed = choice.where, choice.candidates.type
    seal = ops.Seal(*(f"{prefix}.{part}" for part in ops.Seal._fields))
    everyone, waiting, asked = (
        Local(_PLAYERS, n) for n in (seal.players, seal.waiting, seal.asked)
    )
    chosen = Local(item_type(listed) if choice.how == "one" else listed, choice.name)
    answers = Local(ListOf(chosen.type), seal.answers)
    starter, each = Local(_PLAYER, f"{ops.STARTER}{prefix}"), Local(_PLAYER, f"{prefix}.each")

    def value(node: Node) -> Expression:
        return Expression(node.name if isinstance(node, Local) else "", where, node)

    def let(name: Local, node: Node) -> ops.Op:
        return ops.Assign(where, "let", value(name), value(node))

    def put(name: Local, node: Node) -> ops.Op:
        return ops.Assign(where, "set", value(name), value(node))

    def append(name: Local, item: Node) -> ops.Op:
        return ops.Assign(where, "gain", value(name), value(Operation(name.type, "list", (item,))))

    def only_if(test: Node, *block: ops.Op) -> ops.Op:
        return ops.If(where, (ops.Arm(where, value(test), block),), ())

    ask_next = (
        put(_YOU, Function(_PLAYER, "first", (waiting,))),
        only_if(
            Function(FLAG, "any", (choice.candidates.node,)),
            replace(choice, seal=seal),
            append(asked, _YOU),
            append(answers, chosen),
            put(chosen, Constant(chosen.type, blank_value(chosen.type))),
        ),
        ops.Assign(where, "lose", value(waiting), value(Operation(_PLAYERS, "list", (_YOU,)))),
    )
    answer = Index(chosen.type, answers, Function(NUMBER, "position", (asked, each)))
    act = only_if(Operation(FLAG, "in", (each, asked)), put(_YOU, each), let(chosen, answer), *do)
    unrepeated = replace(players, node=Function(_PLAYERS, "unique", (players.node,)))
    block = (
        let(starter, _YOU),
        ops.Assign(where, "let", value(everyone), unrepeated),
        let(waiting, everyone),
        let(asked, Operation(asked.type, "list", ())),
        let(answers, Operation(answers.type, "list", ())),
        ops.Loop(where, "while", value(Function(FLAG, "any", (waiting,))), ask_next),
        ops.Loop(where, "each", value(everyone), (act,), each.name),
        put(_YOU, starter),
    )
    return ops.Hold(where, block)
