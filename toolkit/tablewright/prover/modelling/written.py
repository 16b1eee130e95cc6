"""What can be told of steps and effects just by reading them."""

from collections.abc import Iterator
from functools import lru_cache

from tablewright.engine.survey import all_abilities
from tablewright.language import step_tree as steps
from tablewright.language.rules import Ability, Effect, Script
from tablewright.pack.model import Pack
from tablewright.program import tree
from tablewright.prover.modelling.guessing import STEP, Names
from tablewright.prover.modelling.possible import (
    A_PLAYER,
    one,
)
from tablewright.prover.reaching import reached_from

YOU = one(A_PLAYER)


def step_name(step: steps.Step) -> str:
    return step.effect.id if isinstance(step, steps.Call) else type(step).__name__


def story_names(this: str | None = None) -> Names:
    return {"you": YOU, STEP: None} | ({"this": one(this)} if this else {})


@lru_cache(maxsize=1 << 12)
def cards_named(part: steps.Step | steps.Block) -> tuple[str, ...]:
    written = steps.walk_steps(part if isinstance(part, tuple) else (part,))
    nodes = (n for e in written if isinstance(e, tree.Expression) for n in tree.walk(e.node))
    return tuple({n.id: 0 for n in nodes if isinstance(n, tree.Named) and n.sort == "card"})


def is_story(script: Script) -> bool:
    """Whether a card's steps bear on the story directly, so that the model should follow them."""
    return bool(cards_named(script.do)) or any(
        isinstance(step, steps.Read | steps.Finish)
        or (isinstance(step, steps.Change) and isinstance(step.target.node, tree.State))
        for step in steps.walk_steps(script.do)
    )


def names_assigned(block: steps.Block) -> set[str]:
    targets = (s.target.node for s in steps.walk_steps(block) if isinstance(s, steps.Change))
    return {target.name for target in targets if isinstance(target, tree.Local)}


def is_plain_amount(amount: tree.Node) -> bool:
    """Whether an amount is plainly not negative."""
    return isinstance(amount, tree.Constant) and isinstance(amount.value, int) and amount.value >= 0


def effects_about_this(pack: Pack) -> set[Effect]:
    """Those that use `this`, or call one that does. It makes no difference to the rest."""
    found: set[Effect] = set()
    callers: dict[Effect, list[Effect]] = {}
    for effect in pack.rules.effects.values():
        defaults = (taken.default for taken in effect.takes.values())
        for part in steps.walk_steps((effect.do, effect.needs, *defaults)):  # type: ignore[arg-type]
            if isinstance(part, steps.Call):
                callers.setdefault(part.effect, []).append(effect)
            elif isinstance(part, tree.Expression) and "this" in part.text:
                found.add(effect)
    return reached_from(found, callers)


def abilities_held(pack: Pack) -> Iterator[tuple[Ability, str | None]]:
    """Each ability with the card that has it, if any."""
    owned: set[Ability] = set()
    for card in pack.cards.values():
        owned.update(abilities := (*card.kind.abilities, *card.abilities))
        yield from ((ability, card.id) for ability in abilities)
    yield from ((a, None) for a in all_abilities(pack) if a not in owned)
