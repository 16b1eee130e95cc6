"""Effects and abilities as routines."""

from typing import Any

from tablewright.language import rules
from tablewright.language import step_tree as steps
from tablewright.lowering.steps import cost_words, decide, lower_plainly, lower_steps, outline
from tablewright.lowering.unrolling import unrolled
from tablewright.pack.faces import wording_of
from tablewright.pack.model import Pack
from tablewright.program import ops, routines
from tablewright.program.deferred import NO_WORDS, Deferred
from tablewright.program.speech import Question
from tablewright.source.spelling import label_of


def lower_effect(pack: Pack, effect: rules.Effect) -> routines.Effect:
    return routines.Effect(
        key=f"effects.{effect.id}",
        where=effect.source.where,
        do=lower_steps(pack, effect.do),
        outline=outline(effect.do),
        id=effect.id,
        takes=effect.takes,
        result=effect.result,
        checkpoint=effect.checkpoint,
        needs=unrolled(pack, effect.needs),
        payable=unrolled(pack, effect.payable),
        log=effect.log,
    )


def lower_ability(pack: Pack, ability: rules.Ability) -> routines.Ability:
    conditions = tuple(filter(None, (*ability.guards, ability.condition)))
    common: dict[str, Any]
    common = {"key": ability.key, "where": ability.where, "zones": ability.zones}
    common["conditions"] = conditions
    words = Deferred(lambda: wording_of(pack).ability(ability))
    if isinstance(ability, rules.Trigger):
        return _trigger(pack, ability, words, common)
    if isinstance(ability, rules.Action):
        return _action(pack, ability, words, common)
    assert isinstance(ability, rules.Modifier)
    changes = lower_plainly(pack, ability.changes)
    return routines.Modifier(**common, things=ability.things, each=ability.each, changes=changes)


def _trigger(
    pack: Pack, trigger: rules.Trigger, words: Deferred[str], common: dict[str, Any]
) -> routines.Trigger:
    written, where = trigger.do, trigger.where
    do: ops.Block
    if trigger.cost or trigger.text:
        option = steps.Option(
            None, trigger.text, None, trigger.cost, written, trigger.prefer, where
        )
        offer = steps.Decide(where, (option,), Question(), True, ())
        written, do = (offer,), (decide(pack, offer, words),)
    else:
        do = lower_steps(pack, written)
    return routines.Trigger(
        **common,
        do=do,
        outline=outline(written),
        effect=trigger.effect.id,
        timing=trigger.timing,
        queued=trigger.queued,
        limit=trigger.limit,
        cost=lower_plainly(pack, trigger.cost),
    )


def _action(
    pack: Pack, action: rules.Action, words: Deferred[str], common: dict[str, Any]
) -> routines.Action:
    written = (*action.cost, *action.do)
    return routines.Action(
        **common,
        do=lower_steps(pack, written),
        outline=outline(written),
        id=action.id or (action.moment.id if action.moment else action.menu),
        menu=action.menu,
        targets=action.targets,
        cost=lower_plainly(pack, action.cost),
        limit=action.limit,
        prefer=action.prefer,
        text=action.text,
        words=NO_WORDS if action.text else words,
        cost_words=cost_words(pack, action.cost),
        name=Deferred(lambda: label_of(pack.rules.glossary.word(action.id or ""))),
    )
