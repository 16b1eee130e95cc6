"""Seeded stories in Harlowe and SugarCube, each a list of (name, tags, text)."""

import random

FIRST = 0
#: So many stories in a row have the same header and footer, and can share one page of a browser.
BATCH = 20
PAGES = "ABCD"
TESTS = [
    *("$a is true", "$a is false", "$b is true or $a is true and $n > 0", "$n > 1", "$n is 0"),
    *("$n % 2 is 1", "$n < $m", '$w is "red fox"', '$w is ""', "$a is $b", "$n + $m >= 2"),
    *("$x is 0", '$x is "owl"', "$x is true", "$x is false", "$never is 1", "$never is 0"),
]
CHANGES = [
    *("$a to true", "$a to false", "$b to $a", "$b to true", "$n to $n + 2", "$n to $n - 1"),
    *("$m to $n", "$m to 2", "$n {less}", '$w to "red fox"', '$w to ""', "$b to $n > 0"),
    *("$x to 0", '$x to "owl"', "$x to true"),
]
STARTS = ["$a to false", "$b to true", "$n to 0", "$m to 1", '$w to "owl"']
HARLOWE = {
    "tests": [
        *("$n is 1 or $m", "$n is 0 or 2", "$w is 0", "$n is not 1", "visits is 1", "visits > 2"),
        *('(history:) contains "{page}"', '(visited: "{page}")', '$bag contains "key"'),
        *("$pc's key", "not $pc's key", '"map" is in $bag', "$bag's length > 1"),
        *('(history:)\'s last is "{page}"', "$x is not 0"),
    ],
    "changes": [
        *('$bag to it + (a: "key")', '$bag to it - (a: "key")', '$bag to it + (a: "map")'),
        *("$pc's key to true", "$n to 1, $m to $n", "$n to 3, $n to it * 2"),
    ],
    "starts": '(set: $bag to (a:), $pc to (dm: "key", false))',
    # Version 3.3.9 fails with an internal error on `+=`.
    "less": "to it + -1",
    "set": "(set: {})",
    "leaves": [
        *("(set: {change})", "(set: {change})", "[[{label}->{page}]]", '(display: "{part}")'),
        '(link: "{label}")[(set: {change})(go-to: "{page}")]',
        '(link: "{label}")[(set: {change})]',
        '(link-repeat: "{label}")[(set: {change})]',
        '(link: "{label}")[(replace: ?box)[ [[{label}x->{page}]] ]]',
        '(link: "{label}")[(show: ?secret)]',
        '(set: $next to "{page}")(link-goto: "{label}", $next)',
    ],
    "jump": '(go-to: "{}")',
    "blocks": [
        "(if: {test})[ {0} ](else:)[ {1} ]",
        "(if: {test})[ {0} ](else-if: {other})[ {1} ]",
        "(unless: {test})[ {0} ](set: {change})(else:)[ {1} ]",
        "(if: {test})[ {0} ](text-colour: red)[x](else:)[ {1} ]",
        "$a[ {0} ](else:)[ {1} ]",
        '(link: "{label}")[(set: {change}) {0} ]',
    ],
    "frame": "|box>[ {0} ] |secret)[ {1} ]",
    "around": [("Head", "header"), ("Foot", "footer")],
}
SUGARCUBE = {
    "tests": [
        *("$a", "!$b", "$n", "$n isnot 1", "def $m", "ndef $a", "_t", "_t is false", "$pc.key"),
        *("visited() is 1", 'visited("{page}") gt 1', 'hasVisited("{page}")', "$bag.length gt 1"),
        *('$bag.includes("key")', 'passage() is "{page}"', "$n lt 1"),
        *('previous() is "{page}"', 'previous() isnot "{page}"', "$x", "!$x", "ndef $never"),
    ],
    "changes": [
        *('$bag.push("key")', '$bag.deleteAll("key")', '$bag.pushUnique("map")', "$pc.key to true"),
        *(
            "$m to $m ?? 3",
            "$n to $n || 1",
            "$m to ($m ?? 2) + 1",
            "$n to ($n || 0) + 1",
            "_t to true",
            "_t to false",
            "$n++",
        ),
    ],
    "starts": "<<set $bag to [], $pc to {key: false}>>",
    "less": "+= -1",
    "set": "<<set {}>>",
    "leaves": [
        *("<<set {change}>>", "<<set {change}>>", "[[{label}|{page}]]", '<<include "{part}">>'),
        *("<<unset $a>>", "<<unset $n>>", "<<bump 2>>", "<<bump $m>>", '<<return "{label}">>'),
        '<<link "{label}" "{page}">><<set {change}>><</link>>',
        '<<link "{label}">><<set {change}>><</link>>',
        '<<linkreplace "{label}">><<set {change}>><</linkreplace>>',
        '<<link "{label}">><<replace "#box">>[[{label}x|{page}]]<</replace>><</link>>',
        '<<set $next to "{page}">><<link "{label}" $next>><</link>>',
        '<<door "{label}" "{page}">>',
        '<<link "{label}">><<replace "#box">><<include "{part}">><</replace>><</link>>',
    ],
    "jump": '<<goto "{}">>',
    "blocks": [
        "<<if {test}>>{0}<<else>>{1}<</if>>",
        "<<if {test}>>{0}<<elseif {other}>>{1}<</if>>",
        "<<gate $n>>{0}<</gate>>",
        "<<switch $n>><<case 0 1>>{0}<<default>>{1}<</switch>>",
        '<<linkreplace "{label}">><<set {change}>>{0}<</linkreplace>>',
    ],
    "chains": [
        '<<set _t to $b>><<include "{part}">>',
        '<span id="box">{0}<<link "{label}">><<set _t to true>>'
        '<<replace "#box">><<include "{part}">><</replace>><</link>></span>',
    ],
    "frame": '<span id="box">{0}</span>',
    "around": [("PassageHeader", ""), ("PassageFooter", "")],
}
WIDGETS = (
    '<<widget "bump">><<set $n += _args[0]>><</widget>>'
    '<<widget "door">><<link _args[0] _args[1]>><</link>><</widget>>'
    '<<widget "gate" container>><<if _args[0] isnot 1>>_contents<</if>><</widget>>'
)
FORMS = {"Harlowe": HARLOWE, "SugarCube": SUGARCUBE}


class Writer:
    def __init__(self, format, seed):
        self.forms, self.luck, self.seed = FORMS[format], random.Random(f"{format}{seed}"), seed

    def change(self, changes):
        return self.luck.choice(changes).replace("{less}", self.forms["less"])

    def fill(self, form, *blocks):
        luck, forms = self.luck, self.forms
        page = f"{luck.choice(PAGES)}{self.seed}"
        test, other = (luck.choice(TESTS + forms["tests"]).replace("{page}", page) for _ in "ab")
        change, label = self.change(CHANGES + forms["changes"]), f"L{luck.randrange(10**4)}"
        part = f"Part{self.seed}"
        return form.format(
            *blocks, page=page, test=test, other=other, change=change, label=label, part=part
        )

    def block(self, later="", depth=0, without=()):
        luck, pieces = self.luck, []
        for _ in range(luck.randint(1, 3 - depth)):
            if depth < 2 and luck.random() < 0.45:
                arms = (self.block(later, depth + 1, without) for _ in "ab")
                pieces.append(self.fill(luck.choice(self.forms["blocks"]), *arms))
            elif later and depth and luck.random() < 0.15:
                pieces.append(self.forms["jump"].format(f"{luck.choice(later)}{self.seed}"))
            else:
                forms = (f for f in self.forms["leaves"] if not any(w in f for w in without))
                pieces.append(self.fill(luck.choice(list(forms))))
        return " ".join(pieces)


def surroundings(format, seed):
    """The passages that a batch of stories shares."""
    writer, passages = Writer(format, f"around{seed // BATCH}"), []
    for name, tags in writer.forms["around"] if seed // BATCH % 2 else ():
        change = writer.forms["set"].format(writer.change(CHANGES))
        first = "(if: visits is 1)[{}]" if format == "Harlowe" else "<<if visited() is 1>>{}<</if>>"
        passages.append((name, tags, first.format(change)))
    return passages + [("Widgets", "widget", WIDGETS)] * (format == "SugarCube")


def story(format, seed):
    """Its first passage is its start."""
    writer = Writer(format, seed)
    forms, luck, inner = writer.forms, writer.luck, ("{part}", "box", "secret")
    starts = "".join(forms["set"].format(start) for start in STARTS if luck.random() < 0.7)
    passages = [(f"Begin{seed}", "", f"{forms['starts']}{starts}[[A{seed}]]")]
    for number, page in enumerate(PAGES):
        frame = forms["frame"].format(*(writer.block("", 2, inner) for _ in "ab"))
        way = writer.fill("[[{label}->{page}]]")
        passages.append((f"{page}{seed}", "", f"{frame} {way} {writer.block(PAGES[number + 1 :])}"))
        if format == "SugarCube" and luck.random() < 0.2:
            # A page whose links are all in one region, or in one passage that it includes.
            only = writer.fill(luck.choice(forms["chains"]), writer.block("", 2, inner))
            passages[-1] = (f"{page}{seed}", "", writer.fill("<<set {change}>>") + only)
    return [*passages, (f"Part{seed}", "", writer.block("", 1, inner))]


def as_twee(format, seed):
    # A variable that nothing ever sets has no sort, so a passage that is never played sets each.
    spare = "".join(
        map(FORMS[format]["set"].format, [*STARTS, "_t to true", "$x to 0", "$x to true"])
    )
    passages = [*story(format, seed), *surroundings(format, seed), ("Spare", "", spare)]
    return "".join(f":: {name} [{tags}]\n{text}\n" for name, tags, text in passages)
