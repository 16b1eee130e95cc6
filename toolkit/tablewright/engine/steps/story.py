"""Paragraphs as routines, and the steps that enter them or play out an encounter."""

from functools import partial

from tablewright.engine import chance
from tablewright.engine.state import Evaluator, Frame, Instruction, Names, Option, Routine, State
from tablewright.engine.steps.asking import Asking
from tablewright.engine.steps.assembler import Assembler, Label, leave
from tablewright.engine.steps.calls import call_with
from tablewright.engine.steps.decisions import jump_by_answer, open_options
from tablewright.engine.steps.events import RESULT, push, watch
from tablewright.engine.steps.flow import end_game
from tablewright.engine.survey import paragraph_parts
from tablewright.engine.visibility import log_text
from tablewright.language.questions import questions_in
from tablewright.language.step_tree import Block, Meet, Question, Read
from tablewright.pack import journal_model as story
from tablewright.pack.faces import wording_of
from tablewright.program.tree import Expression, answer_name
from tablewright.program.types import OUTCOME

_YOU, _CHANCE = Question(None, False, None), Question(None, True, None)


def enter(state: State, paragraph: str | None, names: Names) -> None:
    if paragraph:
        push(state, f"journal.{paragraph}", {"you": names["you"], "this": names["this"]}, False)
    else:
        end_game(state, "unwritten")


def read(lay: Assembler, step: Read) -> None:
    paragraph, reader = lay.evaluator(step.paragraph), lay.player(step.by)

    def read_paragraph(state: State, frame: Frame) -> None:
        if target := paragraph(state, frame.names):
            enter(state, target, {"you": reader(state, frame.names), "this": frame.names["this"]})

    lay.add(read_paragraph)


def _stuck(state: State, _frame: Frame) -> None:
    end_game(state, "stuck")


def _going(to: story.Goto | story.End | None) -> Instruction:
    if to is None:
        return _stuck
    if isinstance(to, story.End):
        return leave if to.ending == "back" else lambda state, _frame: end_game(state, to.ending)

    def go(state: State, frame: Frame) -> None:
        state.stack.pop()
        enter(state, to.target, frame.names)

    return go


def _steps(lay: Assembler, steps: Block) -> None:
    if steps:
        lay.block(steps)
        lay.add(watch)


def paragraph_routine(lay: Assembler, paragraph: story.Paragraph) -> Routine:
    key = f"journal.{paragraph.id}"
    passages = [(part, part.condition and lay.evaluator(part.condition)) for part in paragraph.text]

    def arrive(state: State, _frame: Frame) -> None:
        state.mark_checkpoint()
        state.paragraph = paragraph.id
        if observer := state.settings.observer:
            observer.entered(paragraph.id)

    def show(state: State, frame: Frame) -> None:
        if state.settings.keep_log:
            parts = (
                part.text if not holds or holds(state, frame.names) else part.otherwise
                for part, holds in passages
            )
            log_text(state, "story", "\n\n".join(filter(None, map(str.strip, parts))))

    def resume(state: State, _frame: Frame) -> None:
        state.paragraph = paragraph.id

    early = dict(questions_in(tuple(part.condition for part in paragraph.text)))
    late = {q: at for q, at in questions_in(paragraph_parts(paragraph)) if q not in early}
    lay.add(arrive)
    _put_questions(lay, early)
    lay.add(show)
    _put_questions(lay, late)
    _steps(lay, paragraph.do)
    lay.add(resume)
    _way_on(lay, paragraph.way)
    return lay.finish(key, paragraph_parts(paragraph))


class _YesOrNo(Asking):
    def option(self, state: State, frame: Frame, seat: int, answer: bool) -> Option:
        word = "yes" if answer else "no"
        return Option(self.say(f"play_{word}"), word, (answer,))


def _put_questions(lay: Assembler, questions: dict[str, Expression]) -> None:
    outer = lay.where
    for question, expression in questions.items():
        lay.where = expression.where
        prompt = lay.say("play_holds", question=lay.say.glossary.said(question))
        asking = _YesOrNo(lay, _YOU, prompt)
        lay.add(partial(asking.ask, answers=(True, False)))
        lay.store(answer_name(question), lambda state, _names: state.answer)
    lay.where = outer


def _way_on(lay: Assembler, way: story.WayOn | None) -> None:
    match way:
        case story.Choices():
            _choices(lay, way)
        case story.Branch(arms):
            for arm in arms:
                later = Label()
                if arm.condition:
                    lay.jump_unless(lay.evaluator(arm.condition), later)
                lay.add(_going(arm.then))
                lay.place(later)
            lay.add(_stuck)
        case story.Roll():
            _roll(lay, way)
        case story.Encounter():
            _encounter(lay, way)
        case story.Visit(visited, then):
            lay.add(lambda state, frame: enter(state, visited.target, frame.names))
            lay.add(_going(then))
        case _:
            lay.add(_going(way))


class _StoryAsking(Asking):
    def __init__(self, lay: Assembler, way: story.Choices) -> None:
        super().__init__(lay, _YOU, lay.say("play_what"))
        self._choices = way.choices

    def option(self, state: State, frame: Frame, seat: int, answer: int) -> Option:
        """Its value is its number among all of the paragraph's choices, as written."""
        choice = self._choices[answer]
        cost = f" ({wording_of(state.program.pack).cost(choice.cost)})" if choice.cost else ""
        return Option(choice.text + cost, choice.id, (answer + 1,))


def _choices(lay: Assembler, way: story.Choices) -> None:
    asking = _StoryAsking(lay, way)
    are_open = open_options(lay, [(choice.condition, choice.cost) for choice in way.choices])
    labels = {index: Label() for index in range(len(way.choices))}

    def ask(state: State, frame: Frame) -> None:
        if answers := are_open(state, frame.names):
            asking.ask(state, frame, answers)
        else:
            _stuck(state, frame)

    lay.add(ask)
    lay.add(lambda state, _frame: log_text(state, "choice", way.choices[state.answer].text))
    jump_by_answer(lay, labels)
    for index, choice in enumerate(way.choices):
        lay.place(labels[index])
        _steps(lay, (*choice.cost, *choice.do))
        lay.add(_going(choice.then))


def _roll(lay: Assembler, way: story.Roll) -> None:
    asking = Asking(lay, _CHANCE, lay.say("play_die" if way.dice == 1 else "play_dice"))
    faces, totals = tuple(range(1, way.sides + 1)), tuple(way.totals)
    plus = lay.evaluator(way.plus) if way.plus else None
    bands = [(span, _going(link)) for span, link in way.bands]

    def throw(state: State, frame: Frame) -> None:
        if state.settings.ask_chance and not state.dice:
            asking.ask(state, frame, totals)
        else:
            state.answer = sum(chance.outcome(state, faces) for _ in range(way.dice))

    def follow(state: State, frame: Frame) -> None:
        rolled, bonus = state.answer, plus(state, frame.names) if plus else 0
        total = rolled + bonus
        phrase = "play_rolled_plus" if bonus else "play_rolled"
        log_text(state, "event", asking.say(phrase, number=rolled, bonus=f"{bonus:+}", total=total))
        next((go for span, go in bands if span.holds(total)), _stuck)(state, frame)

    lay.add(throw)
    lay.add(follow)


def _encounter(lay: Assembler, way: story.Encounter) -> None:
    program, card, outcome = lay.program, "%card", "%outcome"
    deck = program.pack.decks.get(way.deck or "")
    if deck and deck.draw:
        lay.store(card, lay.evaluator(deck.draw))
    elif deck and deck.cards:
        asking, cards = (
            Asking(lay, _CHANCE, lay.say("play_card")),
            program.value_named("deck", deck.id),
        )
        lay.add(lambda state, frame: asking.ask(state, frame, tuple(cards)))
        lay.store(card, lambda state, _names: state.answer)
    else:
        lay.store(card, lambda _state, _names: program.value_named("card", way.card or ""))
    _play_out(
        lay, lambda _state, names: names[card], outcome, tuple(way.outcomes) or OUTCOME.options
    )
    ways = {name: _going(link) for name, link in way.outcomes.items()}
    ways.setdefault("escaped", ways.get("lost", _stuck))
    lay.add(lambda state, frame: ways.get(frame.names[outcome], _stuck)(state, frame))


def meet(lay: Assembler, step: Meet) -> None:
    card = lay.scratch()
    lay.store(card, lay.evaluator(step.card))
    _play_out(
        lay, lambda _state, names: names[card], step.result_name or "%outcome", OUTCOME.options
    )


class _OutcomeAsking(Asking):
    def __init__(self, lay: Assembler, card: Evaluator) -> None:
        super().__init__(lay, _YOU)
        self._card = card

    def prompt(self, state: State, frame: Frame, seat: int) -> str:
        name = state.rows[self._card(state, frame.names)].get("@name")
        return self.say("play_outcome", card=name or "")

    def option(self, state: State, frame: Frame, seat: int, answer: str) -> Option:
        return Option(self.say(f"play_{answer}"), answer, (answer,))


def _play_out(lay: Assembler, card: Evaluator, outcome: str, possible: tuple[str, ...]) -> None:
    """Run the encounter's effect, or ask how it ends, and then its steps for that outcome."""
    asking, kinds = _OutcomeAsking(lay, card), lay.program.pack.rules.kinds

    def begin(state: State, frame: Frame) -> None:
        met = card(state, frame.names)
        effect = kinds[state.rows[met].get("@kind", "card")].resolved_by
        frame.names.pop(RESULT, None)
        if observer := state.settings.observer:
            observer.facing(state, met, frame.names["you"])
        if effect and not state.settings.ask_encounters:
            call_with(state, frame, effect, met)
        else:
            asking.ask(state, frame, possible)

    def conclude(state: State, frame: Frame) -> None:
        names = frame.names
        names[outcome] = names.pop(RESULT) if RESULT in names else state.answer
        row = state.rows[card(state, names)]
        if observer := state.settings.observer:
            observer.met(card(state, names), names[outcome])
        if script := row.get(f"@{names[outcome]}") or row.get(names[outcome]):
            push(state, script[0], {"you": names["you"], "this": script[1]}, frame.holding)

    lay.add(begin)
    lay.add(conclude)
    lay.add(watch)
