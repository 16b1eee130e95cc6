"""Turns a story format's markup and HTML into Markdown paragraphs."""

import re
from collections.abc import Iterator

from tablewright.exchange.twine.published import without_entities

_LINK_OPENS, _LINK_CLOSES, _KEPT = "\2", "\3", "\4"
_SHOWN_LINK = re.compile("\2[^\2\3]*+\3")
_TAG = re.compile(r"</?([a-zA-Z][\w-]*+)[^<>]*+>")
_ENTITY = re.compile(r"&#?\w{1,32};")
_BLOCKS = {"p", "div", "ul", "ol", "table", "tr", "blockquote", "center", "section", "label"}
_BOLD, _ITALIC = "\5", "\6"
_TAGS = {"b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC, "br": "\7", "td": " "}
_TAGS |= dict.fromkeys(_BLOCKS | {"hr"}, "\n\n")
_STYLE = re.compile(r"@@(?:[.#][\w.#-]{1,200}+;|[\w-]{1,40}+:[^;@\n]{1,200}+;)*+")
_ALIGNMENT = re.compile(r"[=|]*+(?:[<>][=<>]*+)?")
_RULE = re.compile(r"[-*_]{3,}")
_CODE = re.compile(
    r"<!--[^<>]*+>?|<<(?:[^>\n]|>(?!>))*+>*+|<%[^%]*+%?>?|\([\w-]++:[^()\n]*+\)*+|\[\[[^\[\]]*+\]\]|\$\w++"
)
_VARIABLE = re.compile(
    r"(?:\$|(?<!\S)_(?![^_]*+_(?!\w)))([a-zA-Z]\w*+(?:\.\w++)*+)(?:\[[^\[\]]*+\][\w.]*+)*+"
)
_MACRO = re.compile(r"<<[a-z=-].*>>|\([a-z][\w-]*+:.*\)\[")
_SHORT_LINE = 60


def shown_link(label: str) -> str:
    return f"{_LINK_OPENS}{_as_words(label)}{_LINK_CLOSES}"


def _as_words(label: str) -> str:
    label = _VARIABLE.sub(r"(\1)", re.sub(r"\[\[|\]\]", "", label))
    return without_code(label) if _MACRO.search(label) else label


def shown_value(id_: str) -> str:
    """State in the prose, spelt so that no markup rule touches it."""
    return f"{_KEPT}{id_.encode().hex()}{_KEPT}"


def plain(words: str) -> str:
    return "".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in words)


def without_code(text: str) -> str:
    """The words of a passage whose code could not be read, as near as can be told."""
    return re.sub(r"[\[\]{}]", "", _CODE.sub("", text))


def paragraphs_of(text: str, format: str) -> list[str]:
    is_markdown = format in ("chapbook", "snowman")
    if format == "sugarcube":
        text = re.sub(r"(?m)^\*++ *+", "- ", re.sub(r"(?m)^#++ *+", "- ", _STYLE.sub("", text)))
        text = re.sub(r"(?m)^!++ *+", "# ", text).replace("*", "&#42;").replace("__", "")
    if not is_markdown:
        text = re.sub(r"\\[ \t]*+\n|\n[ \t]{0,80}+\\", "", text).removesuffix("\\")
        text = re.sub(r"(?<!:)//", _ITALIC, text).replace("''", _BOLD).replace("\\", "&#92;")
    text = _TAG.sub(_for_tag, text).replace("`", "&#96;").replace("[](", "[] (")
    text = text.replace("\n\7", "\n").replace("\7\n", "\n").replace("\7", "\n")
    paragraphs: list[list[str]] = [[]]
    for line in _lines(text):
        last = paragraphs[-1][-1] if paragraphs[-1] else ""
        is_listed = line.startswith("- ") and last.startswith("- ")
        is_long = max(len(line), len(last)) >= _SHORT_LINE and not (is_markdown or is_listed)
        if not line or is_long or (last.startswith("- ") and not is_listed):
            paragraphs.append([])
        paragraphs[-1] += [line] if line else []
    whole = ("\n".join(lines) for lines in paragraphs)
    return [done for text in whole if (done := _finished(text))]


def label_of(text: str, format: str) -> str:
    """A link's words, on one line."""
    text = _as_words(text)
    return " ".join(" ".join(paragraphs_of(f"\1{text}", format)).replace("\1", "").split())


def _for_tag(tag: re.Match[str]) -> str:
    name, closes = tag[1].lower(), tag[0].startswith("</")
    if name == "li":
        return "" if closes else "\n- "
    if re.fullmatch("h[1-6]", name):
        return "\n\n" if closes else "\n\n# \0"
    return _TAGS.get(name, "")


def _lines(text: str) -> Iterator[str]:
    for written in re.sub(r"\0\s*+", "", text).split("\n"):
        line = " ".join(written.replace("\xa0", " ").split())
        unlinked = _SHOWN_LINK.sub("", line)
        if unlinked != line and not re.search(r"\w", re.sub(r"^\d+[.)]|\bor\b", "", unlinked)):
            continue  # Its links are among the choices, and it says nothing else.
        line = re.sub("[\2\3]", "", _without_last_links(line))
        if heading := re.match(r"#{1,6}(?:\s++|(?=[^\W\d]))", line):
            yield from ("", f"{_BOLD}{line[heading.end() :].replace(_BOLD, '')}{_BOLD}", "")
        elif _RULE.fullmatch(line) or (len(line) > 2 and _ALIGNMENT.fullmatch(line)):
            yield ""
        else:
            yield re.sub(r"^\* ", "- ", line)


def _without_last_links(line: str) -> str:
    """Links after the last sentence are among the choices, and are no part of the prose."""
    end = len(line)
    while end and line[end - 1] in f" |{_LINK_CLOSES}":
        end = max(line.rfind(_LINK_OPENS, 0, end), 0) if line[end - 1] == _LINK_CLOSES else end - 1
    return line[:end] if line[:end].endswith(tuple('.!?…"”')) else line


def _finished(text: str) -> str:
    for mark, markdown in ((_BOLD, "**"), (_ITALIC, "*")):
        parts = text.split(mark)
        for index in range(1, len(parts) - 1, 2):
            if inner := parts[index].strip():
                parts[index] = parts[index].replace(inner, f"{markdown}{inner}{markdown}", 1)
        text = "".join(parts)
    text = _ENTITY.sub(_for_entity, text)
    text = re.sub(r"\{(?=\{ *+\w++ *+\}\})", r"{\\", text)
    text = re.sub("\4([0-9a-f]++)\4", lambda m: f"{{{{ {bytes.fromhex(m[1]).decode()} }}}}", text)
    return text.replace("\4", "").strip()


def _for_entity(entity: re.Match[str]) -> str:
    letter = without_entities(entity[0])
    if len(letter) == 1 and not letter.isprintable():
        return " "
    return f"\\{letter}" if letter in "*_`~\\" else letter
