"""Finds the steps that draw from a deck with no cards, or from a zone that nothing fills."""

from collections.abc import Iterator

from tablewright.graphs.checks import is_inherited
from tablewright.lowering import program_of
from tablewright.pack.model import Pack
from tablewright.program import ops, tree, types
from tablewright.program.analysis import walk, whole
from tablewright.program.model import Program
from tablewright.program.reaching import reached_from
from tablewright.source.findings import Finding, Location
from tablewright.source.spelling import counted

#: `deck`, `zone` or `name`, with its id. A name stands for whichever zone it is given.
Pile = tuple[str, str]

_TAKING_ONE = ("top", "first", "last")
_ANY_ZONE: Pile = ("zone", "")


def check_empty_decks(pack: Pack) -> Iterator[Finding]:
    program = program_of(pack)
    empty = {
        ("deck", id_)
        for id_, deck in pack.decks.items()
        if not deck.cards and "empty-deck" not in deck.allow
    }
    filled = _filled(program)
    if _ANY_ZONE not in filled:
        empty |= {("zone", id_) for id_ in program.zones} - filled
    draws: dict[Pile, dict[Location, None]] = {}
    for pile, where in _draws(pack, program):
        if pile in empty:
            draws.setdefault(pile, {})[where] = None
    for (sort, id_), (where, *others) in draws.items():
        if sort == "deck":
            message = f"This draws from the deck '{id_}', which has no cards."
            hint = f"Give an encounter `deck: {id_}`, or list the deck's `cards`."
        else:
            message = f"This draws from '{id_}', but no step ever puts a card there."
            hint = f"Fill it first, with a `move` that has `to: {id_}`."
        if others:
            message += f" It is drawn from in {counted(len(others), 'more step')}."
        yield Finding("empty-deck", "warning", message, where, (id_,), f"{hint} Or use another.")


def _draws(pack: Pack, program: Program) -> Iterator[tuple[Pile | None, Location]]:
    """Only by this pack's own steps, since a system has decks that a pack need not use."""
    for op in walk(*whole(program).blocks):
        if is_inherited(op.where.path, pack):
            continue
        nodes = list(_drawn_by(program, op))
        match op:
            case ops.Meet(deck=str(deck)) if program.decks[deck].draw is None:
                yield ("deck", deck), op.where
            case ops.Act(name="move" | "create"):
                # To clear a zone away is no draw, but to deal a deck out is.
                cards = next(iter(op.arguments.values())).node
                nodes += [cards] if isinstance(cards, tree.Named) else []
            case ops.Call() if is_inherited(program.effects[op.effect].where.path, pack):
                steps = program.effects[op.effect].do
                nodes += (n for step in steps for n in _drawn_by(program, step))
        yield from ((_pile(_listed(node)), op.where) for node in nodes)


def _drawn_by(program: Program, op: ops.Op) -> Iterator[tree.Node]:
    """The lists that a step hands on or takes a card from."""
    match op:
        case ops.If() | ops.Loop() | ops.Decide():
            return
        case ops.Call():
            yield from (argument.node for argument in op.arguments.values())
        case ops.Choose(optional=False):
            yield op.candidates.node
        case ops.Meet(deck=str(deck)) if op.card and not program.decks[deck].cards:
            # A deck's own `draw` may well find its card elsewhere.
            named = (node for node in tree.walk(op.card.node) if isinstance(node, tree.Named))
            yield from (node for node in named if _pile(node) == ("deck", deck))
    for read in filter(None, op.footprint().reads):
        for node in tree.walk(read.node):
            if isinstance(node, tree.Function) and node.name in _TAKING_ONE:
                yield node.arguments[0]


def _filled(program: Program) -> set[Pile]:
    """The zones that may get a card: any that is named for more than a look or a shuffle."""
    everything, given = whole(program), dict[Pile, list[Pile]]()
    reads = [*everything.reads]
    reads += (taken.default for e in program.effects.values() for taken in e.takes.values())
    for op in walk(*everything.blocks):
        handed = op.arguments.items() if isinstance(op, ops.Call) else ()
        piles = {read: (name, pile) for name, read in handed if (pile := _pile(read.node))}
        for name, pile in piles.values():
            given.setdefault(("name", name), []).append(pile)
        if not (isinstance(op, ops.Act) and op.name == "shuffle"):
            reads += (read for read in op.footprint().reads if read not in piles)
    named: list[Pile] = []
    for read in filter(None, reads):
        nodes = list(tree.walk(read.node))
        looked_at = {id(_listed(node)) for node in nodes if _listed(node) is not node}
        zones = (n for n in nodes if isinstance(n.type, types.Zone) and id(n) not in looked_at)
        named += filter(None, map(_pile, zones))
    return reached_from(named, given)


def _listed(node: tree.Node) -> tree.Node:
    """The zone, if this is a list of what is in one."""
    if isinstance(node, tree.Operation) and node.operator == "contents":
        return node.operands[0]
    return node


def _pile(node: tree.Node) -> Pile | None:
    match node:
        case tree.Named(sort="deck" | "zone"):
            return node.sort, node.id
        case tree.Local(types.Zone(), name):
            return "name", name
        case tree.Get(types.Zone(), _, field) if field.id.startswith("@"):
            return ("zone", field.id[2:]) if field.id.startswith("@/") else None
        case tree.Get(types.Zone()) | tree.Index(types.Zone()):
            return _ANY_ZONE
    return None
