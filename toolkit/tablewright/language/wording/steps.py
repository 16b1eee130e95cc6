"""Steps in words. Each gives its clauses, and may give later steps a name for something."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language import step_tree as tree
from tablewright.language.scope import PLAYER
from tablewright.language.step_tree import Block, Step
from tablewright.language.wording import questions
from tablewright.language.wording.amounts import Amounts, with_amounts
from tablewright.language.wording.calls import call_clause
from tablewright.language.wording.changes import change_clause, modified
from tablewright.language.wording.joining import as_one, one_act
from tablewright.language.wording.primitives import primitive_order
from tablewright.language.wording.tiles import lay_clause
from tablewright.language.wording.trees import (
    constant,
    names_changed,
    names_used,
)
from tablewright.program.tree import Constant, Expression, Node
from tablewright.program.types import FLAG, NUMBER, Thing, Zone, item_type
from tablewright.text.grammar import Clause, Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker


def clauses_of(speaker: "Speaker", block: Block) -> list[Clause]:
    clauses: list[Clause] = []
    has_lets = any(isinstance(step, tree.Let) for step in block)
    uses, changed = (names_used(block), names_changed(block)) if has_lets else (Counter(), set())
    acted_on = ""
    for at, step in enumerate(block):
        before = speaker
        for pick in step.picks:
            speaker = speaker.remembering(pick.name, pick.type)
        if isinstance(step, tree.Let) and step.name in changed:
            place, value = (
                speaker.phrases("the", noun=speaker.phrases.word(step.name)),
                before.words(step.value.node),
            )
            own = [Clause(speaker.phrases("set", place=place, value=value), speaker.grammar.you)]
        elif isinstance(step, tree.Let):
            is_brief = names_used(block[at + 1 : at + 2])[step.name] == uses[step.name]
            own, speaker = _let(before, step, is_brief)
        else:
            own = _clauses(speaker, step) if step.says is None else []
            speaker = _after(speaker, step)
        if step.says is not None:
            own = [_authored(speaker, step.says.strip())]
        if (
            acted_on
            and clauses
            and own
            and (one := one_act(speaker.grammar, clauses[-1], own[0], acted_on))
        ):
            clauses[-1], own = one, own[1:]
        clauses += (clause for clause in own if clause.words)
        acted_on = _acted_on(before, step)
    return clauses


def _acted_on(speaker: "Speaker", step: Step) -> str:
    """The words for the one thing that a call acts on, if there is just one."""
    given = step.arguments.values() if isinstance(step, tree.Call) else ()
    things = [argument.node for argument in given if isinstance(argument.type, Thing)]
    return speaker.words(things[0]) if len(things) == 1 else ""


def _authored(speaker: "Speaker", words: str) -> Clause:
    is_sentence = words[:1].isupper() or speaker.grammar.ended(words) == words
    if is_sentence or words.partition(" ")[0] in speaker.phrases.words("words_not_verbs"):
        return Clause(words, closed=True)
    clause = speaker.grammar.parsed(words, [speaker.grammar.you])
    return replace(clause, subject=speaker.grammar.you)


def _let(speaker: "Speaker", step: tree.Let, is_brief: bool) -> tuple[list[Clause], "Speaker"]:
    """A value is told where it is used, unless steps between could change it."""
    value, you = step.value.node, speaker.grammar.you
    if step.picks:
        chosen = Clause(speaker.phrases("choose", what=speaker.words(value)), you)
        for pick in step.picks:
            speaker = speaker.remembering(pick.name, pick.type)
        return [chosen], speaker.remembering(step.name, value.type)
    if value.type == FLAG or constant(value) is not None:
        return [], speaker.calling(step.name, value)
    if is_brief or value.type != NUMBER:
        return [], speaker.calling(step.name, speaker.noun(value))
    letter = speaker.phrases("variable", number=speaker.variables)
    words = speaker.phrases("let", variable=letter, value=speaker.words(value))
    after = replace(speaker, variables=speaker.variables + 1).calling(step.name, Noun(letter))
    return [Clause(words, you, closed=True)], after


def _after(speaker: "Speaker", step: Step) -> "Speaker":
    match step:
        case tree.Choose(name=name, candidates=candidates):
            type_ = item_type(candidates.type) if step.how == "one" else candidates.type
            return speaker.remembering(name, type_, "chosen")
        case tree.Act(result_name=str(name), arguments=arguments):
            return speaker.remembering(name, next(iter(arguments.values())).type)
        case tree.Call(result_name=str(name), effect=effect) if effect.result:
            type_ = effect.result.type
            if isinstance(type_, Thing) or isinstance(item_type(type_), Thing):
                return speaker.remembering(name, type_)
            return speaker.calling(name, Noun(speaker.phrases("result")))
        case tree.Lay(name=name, zone=Expression(node=Node(type=Zone(tiles)))):
            return speaker.remembering(name, tiles)
        case tree.Act(verb="claim", arguments={"figure": figure}, says=None):
            return speaker.having_said(figure.node)
        case tree.Meet(result_name=str(name)):
            return speaker.calling(name, Noun(speaker.phrases("result")))
        case tree.Call(arguments=arguments, says=None):
            return speaker.having_said(*(given.node for given in arguments.values()))
        case (
            tree.Modify(things=things, says=None)
            | tree.Act(verb="move", arguments={"things": things}, says=None)
        ):
            return speaker.having_said(things.node)
    return speaker


def _clauses(speaker: "Speaker", step: Step) -> list[Clause]:  # noqa: C901 (a case for each)
    match step:
        case tree.Change():
            return [change_clause(speaker, step)]
        case tree.Call():
            return [call_clause(speaker, step)]
        case tree.Modify():
            return [modified(speaker, step.things.node, step.each, step.changes, step.until)]
        case tree.If():
            return [_if(speaker, step)]
        case tree.ForEach():
            return [_for_each(speaker, step)]
        case tree.Repeat():
            return [_repeat(speaker, step)]
        case tree.While(condition=Expression(node=Constant(value=True))):
            return [_leading(speaker, "forever", step.do)]
        case tree.While():
            return [
                _leading(
                    speaker, "while", step.do, condition=speaker.condition(step.condition.node)
                )
            ]
        case tree.Phase():
            return [_phase(speaker, step)]
        case tree.EveryoneChooses():
            noun = speaker.group(step.players.node).single(speaker)
            return [_leading(speaker, "everyone_chooses", (step.choice, *step.do), noun=noun)]
        case tree.Lay():
            return [lay_clause(speaker, step)]
        case tree.Together():
            return [replace(clause, at_once=True) for clause in clauses_of(speaker, step.do)]
        case tree.Choose() | tree.Share() | tree.Decide() | tree.Offer():
            return [questions.question_clause(speaker, step)]
        case tree.Finish(winners=Expression(node=winners)):
            return [
                Clause(
                    speaker.grammar.stated(Clause(speaker.phrases("win"), speaker.noun(winners)))
                )
            ]
        case tree.Finish():
            return [Clause(speaker.phrases(f"end_{step.ending}"))]
    by = step.by if isinstance(step, tree.Run | tree.Read) else None
    return [Clause(_order(speaker, step), speaker.noun(by.node) if by else speaker.grammar.you)]


def _leading(speaker: "Speaker", phrase: str, block: Block, **values: str) -> Clause:
    """A phrase that leads up to some steps. If they say nothing, neither does it."""
    do = speaker.told(block)
    return Clause(do and speaker.phrases(phrase, do=do, **values), closed=True)


def _if(speaker: "Speaker", step: tree.If) -> Clause:
    test, inner = step.condition.node, speaker.having_said(step.condition.node)
    then = _leading(inner, "if", step.then, condition=speaker.condition(test))
    if not then.words:
        return _leading(inner, "if", step.otherwise, condition=speaker.condition(test, True))
    otherwise = _leading(speaker, "otherwise", step.otherwise)
    return replace(then, words=speaker.grammar.run_on([then.words, otherwise.words]))


def _for_each(speaker: "Speaker", step: tree.ForEach) -> Clause:
    """'each player draws a card' where it can be, else 'for each champion, ...'."""
    noun, item = speaker.group(step.items.node).single(speaker), item_type(step.items.type)
    each, uses = Noun(speaker.phrases("each", noun=noun)), names_used(step.do)[step.name]
    is_simple = len(step.do) == 1 and isinstance(step.do[0], tree.Call | tree.Change | tree.Modify)
    if is_simple and uses == 1 and not step.do[0].picks and step.do[0].says is None:
        return as_one(speaker.grammar, clauses_of(speaker.calling(step.name, each), step.do))
    inner = speaker.remembering(step.name, item)
    body = as_one(speaker.grammar, clauses_of(inner, step.do))
    if body.subject == inner.names[step.name] and speaker.is_a(item, "player"):
        whose = speaker.grammar.belonging(body.subject, "") + " "
        words = body.words.replace(whose, f"{speaker.phrases('their')} ")
        return replace(body, subject=each, words=words, closed=True)
    do = speaker.grammar.ordered(body)
    if not uses and body.subject and not body.closed:
        words = speaker.phrases("for_each_counted", words=body.words, noun=noun)
        return Clause(words, body.subject, closed=True)
    return Clause(do and speaker.phrases("for_each", noun=noun, do=do), closed=True)


def _phase(speaker: "Speaker", step: tree.Phase) -> Clause:
    phrases, order = speaker.phrases, speaker.phrases(f"turns_{step.way}")
    if step.first:
        order = phrases("turns_from", order=order, first=speaker.words(step.first.node))
    is_listed = step.way == "listed"
    noun = (
        speaker.group(step.players.node).single(speaker) if is_listed else speaker.kind_noun(PLAYER)
    )
    do = speaker.calling(step.each, Noun(phrases("each", noun=noun))).told((step.call,))
    words = phrases("phase", order=order, do=do)
    if step.until:
        words = phrases("phase_until", do=words, condition=speaker.condition(step.until.node))
    return Clause(do and words, closed=True)


def _repeat(speaker: "Speaker", step: tree.Repeat) -> Clause:
    clauses = clauses_of(speaker, step.do)
    body = as_one(speaker.grammar, clauses)

    def word(amounts: Amounts) -> Clause:
        times = amounts["times"]
        if times == 1 or not clauses:
            return body
        if len(clauses) == 1 and not body.closed and not step.do[0].picks:
            return Clause(speaker.phrases("repeat", do=body.words, times=times), body.subject)
        words = speaker.phrases("repeat_several", do=speaker.grammar.ordered(body), times=times)
        return Clause(words, speaker.grammar.you, closed=True)

    return with_amounts(speaker, {"times": step.times.node}, word)


def _order(speaker: "Speaker", step: Step) -> str:
    """What a simple step tells you to do. `say` changes nothing that a player sees."""
    phrases = speaker.phrases

    def words(expression: Expression) -> str:
        return speaker.words(expression.node)

    match step:
        case tree.Abort(is_return=True):
            return phrases("return")
        case tree.Abort(effect=effect):
            return (
                phrases("cancel")
                if effect == speaker.answering
                else phrases("abort", effect=speaker.phrases.word(effect))
            )
        case tree.Act():
            return primitive_order(speaker, step)
        case tree.Run():
            return phrases("run", steps=words(step.steps))
        case tree.Read():
            return phrases("read", paragraph=words(step.paragraph))
        case tree.Meet():
            return phrases("encounter", card=words(step.card))
    return ""
