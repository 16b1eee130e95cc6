"""What a story's scripts define: functions, macros, values, and what is done on every page."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from tablewright.exchange.twine.code import unquoted
from tablewright.exchange.twine.formats.expressions import parse_code
from tablewright.exchange.twine.javascript.syntax import CONSTANTS, FUNCTIONS, Syntax, parsed
from tablewright.exchange.twine.shapes import is_fixed
from tablewright.exchange.twine.story import Story, TwinePassage
from tablewright.source.findings import Location

#: What stands for the event that a handler is given.
EVENT = "passageEvent"
EVENTS = (":passagestart", ":passagerender", ":passagedisplay", ":passageend")
_SCRIPT = re.compile(r"<<script>>((?:[^<]|<(?!</script>>))*+)<</script>>")
_PATH = re.compile(r"[\w$]++(?:\.[\w$]++)*+")
_STORED = re.compile(r"(?:State\.variables|setup)\.(\w++)[\w.]*+")
_LISTENING = re.compile(r"(?:\$|jQuery)\(document\)\.on")
_DEAFENING = re.compile(r"""\.off\(\s*+["']([^"']{1,200}+)""")
_ASSIGNED = re.compile(r"(?<![\w$.])(?:window\.)?(?:SugarCube\.)?([\w$.]++)\s*+(?:=(?![=>])|to\b)")
_MOST_CHARACTERS, _MOST_NAMES, _MOST_STATEMENTS, _DEEPEST = 2_000_000, 1_000, 30_000, 4


class Function(NamedTuple):
    code: Syntax
    #: What `this` stands for in it.
    owner: str
    #: All of the source that defines it.
    whole: Syntax


class Handler(NamedTuple):
    passage: TwinePassage
    whole: Syntax


class Program:
    def __init__(self, story: Story) -> None:
        #: By name, as `setup.pay`; a macro's is `<<pay`.
        self.functions: dict[str, Function] = {}
        #: By name, the text of a number or a string that never changes.
        self.constants: dict[str, str] = {}
        self.handlers: list[Handler] = []
        #: The passages that give the scripts' plain values before play.
        self.openings: list[TwinePassage] = []
        #: The places of the conditions in JavaScript that were followed.
        self.conditions: set[Location] = set()
        self.numbers, self.statements_left = count(1), _MOST_STATEMENTS
        self._scripts, self._aliases = story.scripts, dict[str, str]()
        #: The statements that give values, and by name those that make a constant.
        self._done: list[Syntax] = []
        self._fixing: dict[str, Syntax] = {}
        self._defined = Counter[str]()
        #: The functions that something else may take the place of.
        self._unsure: set[str] = set()
        self._definitions: set[tuple[TwinePassage, int]] = set()
        self._texts = [its.text for its in (*story.passages, *story.scripts)]
        #: The events, and the names for their handlers, that are at some time no longer heard.
        self._switched_off = {
            word
            for text in self._texts
            for events in _DEAFENING.findall(text)
            for word in re.findall(r"[^\s.]+", events)
        }
        if sum(len(script.text) for script in story.scripts) <= _MOST_CHARACTERS:
            self._read(story)

    def _read(self, story: Story) -> None:
        values: dict[TwinePassage, list[Syntax]] = {}
        for script in story.scripts:
            tree = parsed(script.text, script) if script.text.strip() else None
            statements = _statements(tree) if tree else ()
            values[script] = [its for its in statements if not self._defines(its, is_script=True)]
        for passage in story.passages:
            is_opening = passage.name == "StoryInit" or "init" in passage.tags
            for block in _SCRIPT.finditer(passage.text) if is_opening else ():
                tree = parsed(block[1], passage, block.start(1))
                for statement in _statements(tree) if tree else ():
                    self._defines(statement, is_script=False)
        self.functions |= {
            name: self.functions[to] for name, to in self._aliases.items() if to in self.functions
        }
        self._definitions = {(f.whole.passage, f.whole.offset) for f in self.functions.values()}
        given = Counter(
            n for text in self._texts if self.functions for n in _ASSIGNED.findall(text)
        )
        self._unsure = {n for n in self.functions if self._defined[n] > 1 or given[n] > 1}
        self.constants = {n: text for n, text in self.constants.items() if self._defined[n] == 1}
        texts = [*(p.text for p in story.passages), *(f.code.text for f in self.functions.values())]
        texts += (handler.whole.text for handler in self.handlers)
        used = {
            word for text in texts if any(values.values()) for word in re.findall(r"\w++", text)
        }
        for number, (script, others) in enumerate(values.items(), 1):
            if text := self._plain_values(script, others, used):
                name = f"Script {number} values"
                self.openings.append(TwinePassage(name, ("init",), text, script.where))

    def function(self, name: str) -> Function | None:
        return self.functions[name] if name in self.functions and name not in self._unsure else None

    def is_definition(self, statement: Syntax) -> bool:
        """Whether a statement of a passage's does nothing but define a function."""
        return (statement.passage, statement.offset) in self._definitions

    def _defines(self, statement: Syntax, is_script: bool) -> bool:
        if len(self._defined) + len(self.handlers) > _MOST_NAMES:
            return False
        inner = statement.parts[0] if statement.parts else statement
        match statement.type, inner.type:
            case "function_declaration", _:
                return self._add(statement.at("name").text, statement, "", statement)
            case "lexical_declaration" | "variable_declaration", _ if not statement.parts[1:]:
                name, value = inner.at("name").text, inner.get("value")
                if value and value.type in CONSTANTS and statement.text.startswith("const"):
                    self.constants[name] = value.text
                    self._defined[name] += 1
                    self._fixing[name] = statement
                    return True
                return bool(value and self._add(name, value, "", statement))
            case "expression_statement", "assignment_expression":
                name = inner.at("left").name
                return self._add(name, inner.at("right"), name.rpartition(".")[0], statement)
            case "expression_statement", "call_expression":
                return self._registers(inner, statement, is_script)
        return False

    def _add(self, name: str, value: Syntax, owner: str, whole: Syntax, depth: int = 0) -> bool:
        if len(self._defined) > _MOST_NAMES or not _PATH.fullmatch(name):
            return False
        if name.startswith("State.") or "prototype" in name:
            return False
        # Whatever has a name that begins with `on` may be called by the browser.
        is_called = name.startswith(("Config.", "document.", "pre", "post")) and "." in name
        if is_called or re.fullmatch("on[a-z]+", name.rpartition(".")[2]):
            return False
        self._defined[name] += 1
        if value.type in FUNCTIONS:
            is_own = "." not in name or name.startswith("setup.") or self._defined[owner] > 0
            if is_own:
                self.functions[name] = Function(value, owner, whole)
            return is_own
        if _PATH.fullmatch(value.text) and value.name in self.functions:
            self._aliases[name] = value.name
            self._done.append(whole)
            return True
        for member in value.parts if value.type == "object" and depth < _DEEPEST else ():
            if key := member.get("key") or member.get("name"):
                self._add(
                    f"{name}.{key.text}", member.get("value") or member, name, member, depth + 1
                )
        return False

    def _registers(self, call: Syntax, whole: Syntax, is_script: bool) -> bool:
        callee, given = call.at("function").name, call.at("arguments").parts
        if len(given) != 2 or given[0].type != "string":
            return False
        name, value = unquoted(given[0].text), given[1]
        if callee == "Macro.add" and value.type == "object" and len(value.parts) == 1:
            key, code = value.parts[0].get("key") or value.parts[0].get("name"), value.parts[0]
            if (
                key
                and key.text == "handler"
                and (code := code.get("value") or code).type in FUNCTIONS
            ):
                self._defined[f"<<{name}"] += 1
                self.functions[f"<<{name}"] = Function(code, "", whole)
                return True
        if is_script and _LISTENING.fullmatch(callee) and name.partition(".")[0] in EVENTS:
            event = name.partition(".")[0]
            if not self._switched_off.isdisjoint(name.split(".")):
                return False
            text = f"<<script>>({value.text})({EVENT})<</script>>"
            title = f"On {event[1:]} {len(self.handlers) + 1}"
            self.handlers.append(Handler(TwinePassage(title, (event,), text, value.where), whole))
            return True
        return False

    def _plain_values(self, script: TwinePassage, statements: list[Syntax], used: set[str]) -> str:
        """Each keeps its line, so that a finding can give that."""
        text, done = [], 0
        for statement in statements:
            giving = statement.parts[0] if statement.parts else statement
            if giving.type != "assignment_expression":
                continue
            name, value = giving.at("left").name, giving.at("right")
            if value.type == "binary_expression" and value.at("left").name == name:
                value = value.at("right") if value.at("operator").text in ("||", "??") else value
            stored = _STORED.fullmatch(name)
            if stored and is_fixed(parse_code(_without_remarks(value), "sugarcube")):
                self._done.append(statement)
                if stored[1] in used:
                    text += ["\n" * script.text.count("\n", done, statement.offset)]
                    text += [f"<<run {_without_remarks(giving)} >>"]
                    done = statement.offset + len(giving.text)
        return "".join(text)

    def unfollowed(self, mentions: str, followed: list[Handler]) -> list[TwinePassage]:
        """What is left of the scripts, given the code in passages that is not followed."""
        idle = dict(self.functions)
        gone = [*self._done, *(handler.whole for handler in followed)]
        left = self._left([*gone, *self._fixing.values(), *(f.whole for f in idle.values())])
        pending = ["\n".join([mentions, *(script.text for script in left)])]
        mentioned: set[str] = set()
        for text in pending:
            mentioned |= (words := set(re.findall(r"[\w$]++", text)))
            for name in [name for name in idle if _may_call(text, words, name)]:
                pending += [idle.pop(name).code.text]
        gone += (whole for name, whole in self._fixing.items() if name not in mentioned)
        called = [self.functions[name].whole for name in self.functions.keys() - idle.keys()]
        in_passages = [
            TwinePassage("", (), whole.text, whole.where)
            for whole in sorted(called, key=lambda its: its.offset)
            if whole.passage not in self._scripts
        ]
        unused = (function.whole for function in idle.values() if function.whole not in called)
        return [*self._left([*gone, *unused]), *in_passages]

    def _left(self, gone: list[Syntax]) -> list[TwinePassage]:
        left = []
        for script in self._scripts:
            text, done = [], 0
            for start, length in sorted(
                (g.offset, len(g.text)) for g in gone if g.passage is script
            ):
                text += [
                    script.text[done:start],
                    "\n" * script.text.count("\n", max(start, done), start + length),
                ]
                done = max(done, start + length)
            left.append(replace(script, text="".join([*text, script.text[done:]])))
        return left


def _statements(block: Syntax, depth: int = 0) -> Iterator[Syntax]:
    """Those that are sure to be run at once, as is a function that is called where it stands."""
    for statement in block.parts:
        call = statement.parts[0].bare if statement.type == "expression_statement" else statement
        callee = call.at("function").bare if call.type == "call_expression" else None
        if (
            not callee
            or callee.type not in FUNCTIONS
            or call.at("arguments").parts
            or depth > _DEEPEST
        ):
            yield statement
        elif not any(part.type == "return_statement" for part in callee.at("body").walk(False)):
            yield from _statements(callee.at("body"), depth + 1)


def _without_remarks(code: Syntax) -> str:
    text, first = code.text, code.node.start_byte
    remarks = (
        n for part in code.walk() if "/" in text for n in part.node.children if n.type == "comment"
    )
    for remark in sorted(remarks, key=lambda node: -node.start_byte):
        start, end = remark.start_byte - first, remark.end_byte - first
        text = text[:start] + "\n" * text.count("\n", start, end) + text[end:]
    return text


def _may_call(text: str, words: set[str], name: str) -> bool:
    """By its own name, or by picking it from the object that it is in."""
    if name[0] == "<":
        return name[2:] in text
    *owners, own = name.split(".")
    picking = (
        rf"(?<![\w$]){re.escape(o)}\s*+(?:\[|[,;)])" for o in owners or ["window"] if o in words
    )
    return own in words or any(re.search(pattern, text) for pattern in picking)
