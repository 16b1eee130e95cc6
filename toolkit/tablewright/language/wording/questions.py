"""Steps that ask, in words: 'choose a card in your hand', 'you may pay 1 gold. If you do...'."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tablewright.language import step_tree as tree
from tablewright.language.wording.amounts import Amounts, with_amounts
from tablewright.language.wording.calls import call_clause
from tablewright.language.wording.changes import change_clause
from tablewright.language.wording.joining import as_one, as_sentences
from tablewright.language.wording.trees import names_used, unwrapped
from tablewright.program.tree import Constant, Node, Operation
from tablewright.program.types import item_type
from tablewright.text.grammar import Clause, Noun

if TYPE_CHECKING:
    from tablewright.language.wording.speaker import Speaker

_RECEIVER = "\ue001"


def question_clause(
    speaker: "Speaker", step: tree.Choose | tree.Share | tree.Decide | tree.Offer
) -> Clause:
    phrases, by = speaker.phrases, step.question.by
    who = speaker.noun(by.node) if by else speaker.grammar.you
    match step:
        case tree.Choose():
            return _choose(speaker, step, who)
        case tree.Share():
            return _share(speaker, step, who)
        case tree.Offer():
            words = phrases(
                "offer", menu=speaker.grammar.listed([*map(speaker.phrases.word, step.menus)], "or")
            )
            clause = _may_do(speaker, who, words) if step.pass_label else Clause(words, who)
            if step.again is None:
                return clause
            is_endless = isinstance(step.again.node, Constant) and step.again.node.value
            condition = "" if is_endless else speaker.condition(step.again.node)
            return replace(
                clause, words=phrases("offer_again", do=clause.words, condition=condition)
            )
    return _may(speaker, step, who) if step.optional else _choices(speaker, step, who)


def cost_clause(speaker: "Speaker", cost: tree.Cost) -> Clause:
    parts = [
        call_clause(speaker, part)
        if isinstance(part, tree.Call)
        else change_clause(speaker, part, is_cost=True)
        for part in cost
    ]
    return as_one(speaker.grammar, [replace(part, at_once=True) for part in parts])


def _may_do(speaker: "Speaker", who: Noun, words: str) -> Clause:
    return Clause(
        speaker.grammar.stated(Clause(speaker.phrases("may", do=words), who)), closed=True
    )


def _choose(speaker: "Speaker", step: tree.Choose, who: Noun) -> Clause:
    phrases, listed = speaker.phrases, unwrapped(step.candidates.node)
    if step.how == "order":
        return Clause(phrases("order", things=speaker.words(listed)), who)
    bounds = {"least": step.at_least, "most": step.at_most}

    def word(amounts: Amounts) -> Clause:
        what = _chosen(speaker, listed, amounts.get("least"), amounts.get("most"))
        return Clause(
            phrases("choose_at_random" if step.question.by_chance else "choose", what=what), who
        )

    clause = with_amounts(speaker, {name: at.node for name, at in bounds.items() if at}, word)
    return _may_do(speaker, who, clause.words) if step.optional else clause


def _chosen(
    speaker: "Speaker", listed: Node, least: str | int | None, most: str | int | None
) -> str:
    phrases, is_one = speaker.phrases, least == most and least in (None, 1)
    if is_one and isinstance(listed, Operation) and listed.operator == "to":
        return phrases("number_between", span=speaker.words(listed))
    if is_one and isinstance(listed, Operation) and listed.operator == "list":
        options = dict.fromkeys(map(speaker.words, listed.operands))
        return speaker.grammar.listed([*options], "or")
    group = speaker.group(listed)
    if is_one:
        return group.one(speaker)
    if most is None:
        if not least:
            return phrases("any_number", nouns=group.plural(speaker))
        return phrases("count_at_least", amount=group.counted(speaker, least))
    if not least:
        return phrases("up_to", amount=group.counted(speaker, most))
    return group.counted(
        speaker, most if least == most else phrases("span", first=least, second=most)
    )


def _share(speaker: "Speaker", step: tree.Share, who: Noun) -> Clause:
    phrases, nouns = speaker.phrases, speaker.group(step.among.node).plural(speaker)
    (first, *others), uses = step.do or [None], names_used(step.do)
    if isinstance(first, tree.Call) and not others and uses["it"] == uses["share"] == 1:
        # "deal 4 damage to ..." loses its last words to "divided among ...".
        whole = speaker.calling("it", Noun(_RECEIVER)).calling("share", step.amount.node)
        clause = as_one(speaker.grammar, whole.clauses(step.do))
        if clause.subject == who and clause.words.endswith(f" {_RECEIVER}"):
            words = phrases("divided_among", words=clause.words.rsplit(" ", 2)[0], nouns=nouns)
            return Clause(words, who, closed=True)
    inner = speaker.remembering("it", item_type(step.among.type))
    do = inner.calling("share", Noun(phrases("its_share"))).told(step.do)
    divide = Clause(phrases("share", amount=speaker.words(step.amount.node), nouns=nouns), who)
    parts = [speaker.grammar.ordered(divide), do and phrases("share_each", do=do)]
    return Clause(speaker.grammar.run_on(parts), closed=True)


def _may(speaker: "Speaker", step: tree.Decide, who: Noun) -> Clause:
    (option,) = step.options
    clauses = [cost_clause(speaker, option.cost), *speaker.clauses(option.do)]
    return optional(speaker, who, clauses, speaker.told(step.otherwise))


def optional(speaker: "Speaker", who: Noun, clauses: list[Clause], otherwise: str = "") -> Clause:
    """'you may do the first. If you do, the rest.'"""
    phrases, grammar = speaker.phrases, speaker.grammar
    first, *rest = [clause for clause in clauses if clause.words] or [Clause("")]
    if not first.words:
        return first
    if first.subject is None:
        offered = phrases("bring_about", do=first.words)
    elif first.subject == who:
        offered = first.words
    else:
        offered = phrases("have_do", subject=first.subject.text, do=first.words)
    again = who if who == grammar.you else grammar.they
    parts = [_may_do(speaker, who, offered).words]
    for negated, do in ((False, grammar.ordered(as_one(grammar, rest))), (True, otherwise)):
        condition = grammar.stated(Clause(grammar.either_way("agree", negated), again))
        parts.append(do and phrases("if", condition=condition, do=do))
    return Clause(grammar.run_on(parts), closed=True)


def _choices(speaker: "Speaker", step: tree.Decide, who: Noun) -> Clause:
    phrases, grammar = speaker.phrases, speaker.grammar
    lead = Clause(phrases("choices_at_random" if step.question.by_chance else "choices"), who)
    options = [_option(speaker, option) for option in step.options]
    lines = [phrases("option", words=grammar.sentence(words)) for words in options]
    return Clause("\n".join([grammar.ordered(lead), *lines]), closed=True)


def _option(speaker: "Speaker", option: tree.Option) -> str:
    phrases, grammar = speaker.phrases, speaker.grammar
    words = as_sentences(grammar, speaker.clauses(option.do)) or phrases("do_nothing")
    if cost := grammar.ordered(cost_clause(speaker, option.cost)):
        words = grammar.settled(phrases("option_with_cost", cost=cost, do=words), words)
    if option.condition:
        words = phrases("if", condition=speaker.condition(option.condition.node), do=words)
    return words
