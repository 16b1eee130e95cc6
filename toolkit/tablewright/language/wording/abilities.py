"""Abilities in words: by their own `says`, their moment's, or else in full."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language.rules import Ability, Action, Modifier, Trigger
from tablewright.language.wording.changes import modified
from tablewright.language.wording.events import event_of
from tablewright.language.wording.joining import as_one, as_sentences
from tablewright.language.wording.questions import cost_clause, optional
from tablewright.language.wording.trees import conjuncts, names_used
from tablewright.program.tree import Node, Operation
from tablewright.program.types import FLAG, item_type, thing
from tablewright.source.nodes import YamlMap
from tablewright.source.spelling import label_of
from tablewright.text.grammar import Clause, Noun, capitalised, escaped
from tablewright.text.templates import Template, TemplateError, compile_template

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

_PARTS = frozenset(["do", "cost", "if"])


def ability_words(speaker: "Speaker", ability: Ability) -> str:
    moment = ability.moment
    if ability.says is not None:
        if "{" not in ability.says:
            return ability.says.strip()
        try:
            return _filled(speaker, ability, compile_template(ability.says, _PARTS))
        except TemplateError as error:
            speaker.phrases.refuse(error, ability.where, ability.key)
    if moment and moment.says:
        try:
            return _filled(speaker, ability, moment.says)
        except TemplateError as error:
            speaker.phrases.refuse(error, moment.source.value_at("says"), moment.id)
    return _in_full(speaker, ability)


def _filled(speaker: "Speaker", ability: Ability, says: Template) -> str:
    """What the template has no place for, and its moment does not imply, goes in with `do`."""
    phrases, grammar = speaker.phrases, speaker.grammar
    speaker, test = _within(speaker, ability), ability.condition
    leads = test and not isinstance(ability, Action) and "if" not in says.names
    inner, clauses = _body(speaker.having_said(test.node) if test and leads else speaker, ability)
    condition = (speaker if leads else inner).condition(test.node) if test else ""
    cost = _cost(speaker, ability)
    is_implied = "cost" in says.names or _is_from_moment(ability, "cost")
    if (
        isinstance(ability, Trigger)
        and not is_implied
        and (cost or not _is_from_moment(ability, "text"))
    ):
        clauses, is_implied = _if_wanted(speaker, ability, clauses), True
    do, notes = as_sentences(grammar, clauses), []
    if condition and "if" not in says.names:
        if isinstance(ability, Action):
            notes.append(phrases("only_if", condition=condition))
        else:
            do = phrases("if", condition=condition, do=grammar.ordered(as_one(grammar, clauses)))
    do = grammar.run_on([do, *notes, *_notes(speaker, ability)])
    if cost and not is_implied:
        do = grammar.settled(phrases("option_with_cost", cost=cost, do=do), do)
    text = says.render({"do": do, "cost": cost, "if": condition}).strip()
    return capitalised(grammar.settled(text, do))


def _in_full(speaker: "Speaker", ability: Ability) -> str:
    phrases, grammar = speaker.phrases, speaker.grammar
    tests = conjuncts(ability.condition.node) if ability.condition else []
    notes = []
    if isinstance(ability, Trigger):
        # A moment's condition is the last guard. A kind's `active_if` goes without saying.
        if ability.moment and "if" in ability.moment.source:
            tests = conjuncts(ability.guards[-1].node) + tests
        words = _trigger(speaker, ability, tests)
    else:
        speaker, clauses = _body(speaker, ability)
        condition = _all_of(speaker, tests)
        words = as_sentences(grammar, clauses)
        if isinstance(ability, Action):
            words = _action(speaker, ability, words)
            notes = [condition and phrases("only_if", condition=condition)]
        elif condition:
            words = phrases("standing_if", condition=condition, do=words)
    return words and grammar.sentence(grammar.run_on([words, *notes, *_notes(speaker, ability)]))


def _within(speaker: "Speaker", ability: Ability) -> "Speaker":
    """A speaker who knows what a trigger's arguments are."""
    if not isinstance(ability, Trigger):
        return speaker
    tests = [test for guard in ability.guards for test in conjuncts(guard.node)]
    known = event_of(speaker, ability.effect, tests).speaker
    return replace(known, answering=ability.effect.id, latest=None)


def _body(speaker: "Speaker", ability: Ability) -> tuple["Speaker", list[Clause]]:
    if isinstance(ability, Modifier):
        clause = modified(speaker, ability.things.node, ability.each, ability.changes, None)
        # It states what holds, and gives no order: "you get +1 range".
        is_yours = clause.subject == speaker.grammar.you
        return speaker, [Clause(speaker.grammar.stated(clause)) if is_yours else clause]
    assert isinstance(ability, Trigger | Action)
    chosen = []
    if isinstance(ability, Action):
        uses = names_used((*ability.cost, *ability.do))
        is_plain = not ability.condition and len(ability.targets) == 1
        for name, candidates in ability.targets.items():
            one = speaker.group(candidates.node).one(speaker)
            if is_plain and uses[name] == 1:
                speaker = speaker.calling(name, Noun(one))
            else:
                chosen.append(
                    Clause(speaker.phrases("choose", what=one), speaker.grammar.you, at_once=True)
                )
                speaker = speaker.remembering(name, item_type(candidates.type), "chosen")
        if _pays_for_target(ability):
            chosen.append(cost_clause(speaker, ability.cost))
    return speaker, chosen + speaker.clauses(ability.do)


def _trigger(speaker: "Speaker", trigger: Trigger, tests: list[Node]) -> str:
    phrases, grammar, timing = speaker.phrases, speaker.grammar, trigger.timing
    event = event_of(speaker, trigger.effect, tests)
    inner = replace(event.speaker, answering=trigger.effect.id)
    clauses = _if_wanted(inner, trigger, inner.clauses(trigger.do))
    if not clauses and timing != "instead_of":
        return ""
    do = grammar.ordered(as_one(grammar, clauses)) or phrases("do_nothing")
    if event.rest:
        do = phrases("if", condition=_all_of(inner, event.rest), do=do)
    if timing == "instead_of":
        would = replace(event.clause, words=phrases("would", do=event.clause.words))
        return phrases(
            timing, event=grammar.stated(would if would.subject else event.clause), do=do
        )
    if trigger.effect.checkpoint:
        name = speaker.phrases.word(trigger.effect.id)
        is_anyones = event.actor.text == phrases("a", noun=speaker.kind_noun(thing("player")))
        turn = phrases("each", noun=name) if is_anyones else grammar.belonging(event.actor, name)
        return phrases(f"{timing}_turn", turn=turn, do=do)
    return phrases(timing, event=grammar.stated(event.clause), do=do)


def _if_wanted(speaker: "Speaker", trigger: Trigger, clauses: list[Clause]) -> list[Clause]:
    """A trigger with a cost or a label may be declined."""
    if not (trigger.cost or trigger.text):
        return clauses
    return [optional(speaker, speaker.grammar.you, [cost_clause(speaker, trigger.cost), *clauses])]


def _action(speaker: "Speaker", action: Action, do: str) -> str:
    if cost := _cost(speaker, action):
        words = speaker.phrases("action_with_cost", cost=cost, do=do)
    else:
        name = label_of(speaker.phrases.word(action.moment.id if action.moment else action.menu))
        words = speaker.phrases("action", menu=name, do=do)
    return do and speaker.grammar.settled(words, do)


def _all_of(speaker: "Speaker", tests: list[Node]) -> str:
    if not tests:
        return ""
    return speaker.condition(Operation(FLAG, "and", tuple(tests)) if tests[1:] else tests[0])


def _cost(speaker: "Speaker", ability: Ability) -> str:
    if isinstance(ability, Trigger | Action) and not _pays_for_target(ability):
        return speaker.grammar.ordered(cost_clause(speaker, ability.cost))
    return ""


def _pays_for_target(ability: Trigger | Action) -> bool:
    """Such a cost can be told only once the target has been."""
    targets = ability.targets if isinstance(ability, Action) else {}
    return any(name in targets for name in names_used(ability.cost))


def _is_from_moment(ability: Ability, key: str) -> bool:
    """Whether it has this from its moment, whose own words then cover it."""
    written = ability.moment.source.get(key) if ability.moment else None
    if isinstance(written, YamlMap) and isinstance(ability, Trigger | Action) and ability.cost:
        return ability.cost[0].where in map(written.key_at, written)
    return written is not None


def _notes(speaker: "Speaker", ability: Ability) -> list[str]:
    notes = []
    implied = ability.moment.source.get("from", ()) if ability.moment else ()
    if ability.zones and ability.zones != ((implied,) if isinstance(implied, str) else (*implied,)):
        phrase = "only_from" if isinstance(ability, Action) else "works_from"
        notes.append(speaker.phrases(phrase, zones=_zones(speaker, ability)))
    limit = ability.limit if isinstance(ability, Trigger | Action) else None
    if limit and not (ability.moment and ability.moment.source.get("limit") == limit):
        notes.append(speaker.phrases("limit", times=limit))
    return notes


def _zones(speaker: "Speaker", ability: Ability) -> str:
    grammar, rules = speaker.grammar, map(speaker.rules.zones.get, ability.zones)
    names = [
        grammar.belonging(grammar.you, name) if rule.for_each else speaker.phrases("the", noun=name)
        for rule in rules
        if rule and (name := escaped(speaker.phrases.glossary.in_sentence(rule.name)))
    ]
    return grammar.listed(names, "or")
