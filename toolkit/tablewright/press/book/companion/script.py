"""The lines of one verse, each with the operation that says it or asks it."""

from collections.abc import Iterable, Sequence
from typing import Any

from tablewright.press.book.companion.conditions import Conditions
from tablewright.press.book.companion.knowledge import Knowledge
from tablewright.press.book.voice import Voice
from tablewright.program import ops
from tablewright.program.analysis import walk
from tablewright.program.companion import KEY, VALUE, Line, Link, Role
from tablewright.program.deferred import Deferred
from tablewright.program.speech import Question
from tablewright.program.tree import Expression, question_of
from tablewright.source.findings import Location
from tablewright.text.markup import Block, Run, pictured
from tablewright.text.reflowing import reflowed
from tablewright.text.templates import compile_template


class Script:
    def __init__(self, id_: str, where: Location, voice: Voice, knowledge: Knowledge) -> None:
        self._id, self.where, self.voice, self.knowledge = id_, where, voice, knowledge
        self.lines: dict[str, Line] = {}
        self.links: list[Link] = []

    def line(self, role: Role, text: Sequence[Block], **more: Any) -> str:
        key = f"{KEY}{self._id} {len(self.lines)}"
        self.lines[key] = Line(role, unlinked(text), unlinked(more.pop("note", ())), **more)
        return key

    def blocks(self, words: str) -> list[Block]:
        """A number that the words cite is one that the group may turn to."""
        blocks = self.voice.blocks(words)
        self.links += (Link(to) for block in blocks for to in _cited(block.get("runs", ())))
        return blocks

    def phrase(self, id_: str, **values: str | int) -> list[Block]:
        return self.blocks(self.voice.phrases(id_, **values))

    def say(self, role: Role, text: Sequence[Block], note: Sequence[Block] = ()) -> ops.Say:
        return ops.Say(self.where, compile_template(self.line(role, text, note=note), ()))

    def story(self, text: str, shown: Sequence[str]) -> ops.Say:
        """`shown` are the statuses whose values go in its slots."""
        key = self.line("story", self.blocks(reflowed(text)))
        values = "".join(f"{VALUE}{{{{ {id_} }}}}" for id_ in shown)
        return ops.Say(self.where, compile_template(key + values, shown))

    def option(self, label: str, do: ops.Block, condition: Expression | None = None) -> ops.Option:
        return ops.Option(self.where, None, condition, (), do, words=Deferred(str, label))

    def answer(self, phrase: str, do: ops.Block) -> ops.Option:
        return self.option(self.line("option", self.phrase(phrase)), do)

    def ask(
        self, prompt: str, options: Iterable[ops.Option], otherwise: ops.Block = ()
    ) -> ops.Decide:
        question = Question(prompt=Deferred(str, prompt))
        return ops.Decide(self.where, tuple(options), question, False, otherwise)

    def marking(self, statuses: tuple[str, ...], phrase: str = "companion_marks") -> ops.Block:
        """Asks what has become of these, after something that was left to the group."""
        if not statuses:
            return ()
        prompt = self.line("marks", self.phrase(phrase), statuses=statuses)
        return (self.ask(prompt, [self.answer("play_done", ())]),)

    def conditions(self) -> Conditions:
        def word(condition: Expression) -> str:
            if asked := question_of(condition.node):
                said = self.voice.phrases.glossary.said(asked)
                return self.voice.phrases("play_holds", question=said)
            words = self.voice.wording.condition(condition)
            return self.voice.phrases("companion_holds", condition=words)

        return Conditions(self.knowledge, self.where, self._yes_or_no, word)

    def _yes_or_no(
        self, words: str, statuses: tuple[str, ...], yes: ops.Block, no: ops.Block
    ) -> ops.Op:
        prompt = self.line("question", self.blocks(words), statuses=statuses)
        return self.ask(prompt, [self.answer("play_yes", yes), self.answer("play_no", no)])

    def settling(self, conditions: Conditions, asking: ops.Block, *prompts: str) -> ops.Block:
        """A corrected status may call for other questions, so each goes back to the first."""
        own = (op.question.prompt() for op in _questions(asking))
        for key in (*own, *prompts) if asking else ():
            self.lines[key] = self.lines[key]._replace(again=asking[0])
        return (*conditions.forgetting(), *asking)


def _questions(block: ops.Block) -> Iterable[ops.Decide]:
    return (op for op in walk(block) if isinstance(op, ops.Decide))


def _cited(runs: Sequence[Run]) -> Iterable[str]:
    for run in runs:
        if isinstance(run, dict):
            yield from [run["to"]] if "to" in run else _cited(run.get("runs", ()))


def unlinked(blocks: Sequence[Block]) -> list[Block]:
    """A link holds an id, which is for the author."""

    def plain(run: Run) -> Run:
        if isinstance(run, str) or "runs" not in run:
            return run
        if run["mark"] == "picture":
            return pictured("".join(run["runs"]), *run["written"])
        mark = "strong" if run["mark"] == "link" else run["mark"]
        return {"mark": mark, "runs": [plain(inner) for inner in run["runs"]]}

    return [b | {"runs": [plain(r) for r in b["runs"]]} if "runs" in b else b for b in blocks]
