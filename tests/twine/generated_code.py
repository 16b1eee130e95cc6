"""Seeded stories that work on their state in loops, widgets, functions and scripts."""

import random
import re

from .generated_stories import BATCH

FIRST = 200_000
PAGES = "ABC"
#: Each `«name»` stands for one of that name's forms, and each `#` for a number of its form's own.
SUGARCUBE = {
    "start": [
        '<<set $n to 1, $m to 2, $k to 2, $a to false, $w to "a", $hp to [1, 2, 3], $bag to []>>'
        "<<set $d to {a: 0, b: 1}, $pc to {hp: 2}, $team to [{hp: 1}, {hp: 3}], $few to [1]>>"
        "<<set $e to {c: 0}>>"
        '<<set $shop to [{name: "key", cost: 1}, {name: "map", cost: 3}], $turn to 0>>'
    ],
    "number": ["$n", "$m", "$k", "1", "2", "$pc.hp", "$hp[1]", "$d.a", "$team[0].hp"],
    "test": [
        *("«number» gt «number»", "$n % 2 is 0", "$a", '$w is "b"', '$bag.includes("key")'),
        *("$hp[2] gte 4", "$team[1].hp lt 3", "$d.b is 1", "$turn % 3 is 1", '"c" in $e'),
        *("setup.over(«number»)", "!setup.has('map')", "setup.rank(«number») is 2", "$pc?.hp is 2"),
        *('$bag.count("key") is 2', '$e.hasOwnProperty("c")'),
        *("$a and setup.rank($n) gt 1", "setup.pay(1)", "Number($n) is 2", "`${$w}!` is 'a!'"),
    ],
    "change": [
        *("$n += 1", "$n to «number»", "$m to 0", "$a to !$a", "$a to false", "$k to 1", "$k to 3"),
        *('$w to "b"', "$pc.hp--", "$few to [2, 1]", "$m to setup.rank($n)", "$m to $m + 1"),
        *("$m to $hp[$k] || 2", "$m to Number($n) || 3", "$a to Boolean($n % 2)"),
    ],
    "step": [
        *["<<set «change»>>"] * 4,
        *("<<run setup.first(«number»)>>", "<<run second(«number», $pc)>>", "<<third «number»>>"),
        *('<<run setup.add("m", 2)>>', "<<run setup.game.heal()>>", "<<hurt $pc>>"),
        *("<<hurt $team[1]>>", "<<script>>«js» «js»<</script>>", "<<run if ($n gt 1) { $m++ }>>"),
        *("<<set _p to $team[0]>><<set _p.hp += 1>>", "<<run $hp.forEach(h => { $m += h })>>"),
        "<<for _i# to 0; _i# lt 3; _i#++>><<set $hp[_i#] += _i#>>«exit»<<set $m++>><</for>>",
        "<<for _i# to $hp.length - 1; _i# gt 0; _i#-->><<set $hp[_i#] += $n>><</for>>",
        "<<for _i# to 0; _i# lt $k; _i#++>>«exit»<<set «change»>><</for>><<set $m to _i#>>",
        "<<for _i# to 0; _i# lt $few.length; _i#++>><<set $n += $few[_i#]>><</for>>",
        "<<for _p# range $team>><<if _p#.hp lt 3>><<set _p#.hp++>><</if>>«exit»<</for>>",
        "<<for _k#, _v# range $d>><<if _v# is 1>><<set $w to _k#>><</if>><</for>>",
        "<<for _v# range $hp>><<set $hp[2] to 1, $n += _v#>>«exit»<</for>>",
        "<<for _v# range 2>><<for _u# range [1, 2]>>«exit»<<set $m += _u# * _v#>><</for>><</for>>",
        "<<set _c to 0>><<for _c lt 2>><<set _c++>>«step»<</for>>",
        "<<for _k#, _v# range $e>><<set $m += 1>><</for>>",
        *('<<run $bag.push("key")>>', '<<run $bag.deleteFirst("key")>>'),
        "<<if «test»>>«step»<</if>>",
        *["«merge»"] * 3,
    ],
    "merge": [
        "<<set $o to Object.assign({p: 1, q: 2}, $o ?? {})>><<set $m to $o.p + $o.q, $o.p++>>",
        "<<set $o to {q: 3, ...$o, p: $n}>><<set $n to $o.q>>",
        *("<<set $o to {p: 0}>>", "<<set $o to {q: 1}>>", "<<set $o to null>>"),
        "<<run Object.assign($pc, {hp: «number», mp: $n})>>",
        "<<run Object.assign(State.variables, {n: $m, k: 1})>>",
        "<<set _o to $pc>><<run Object.assign(_o, {hp: 0})>>",
        "<<set $pc to {...$pc, hp: $pc.hp + 1}>>",
        "<<set $twin to Object.assign({}, $pc)>><<set $twin.hp++, $m to $twin.hp>>",
    ],
    "exit": ["", "<<if «test»>><<break>><</if>>", "<<if «test»>><<continue>><</if>>"],
    "unfollowed": [
        "<<if !$a and setup.pay(1)>><<set $m to 0>><</if>>",
        "<<for _i# to $k; _i# gt 0; _i#-->><<set $n++>><</for>>",
        *("<<set $n to Math.pow($m, 2)>>", "<<run $bag.pop()>>", "<<run $hp.reverse()>>"),
        *("<<run Object.assign($d, {a: $d.b, b: $d.a})>>", '<<set $w to "ab".charAt($k - 1)>>'),
        *("<<for _x range $bag>><<set $m++>><</for>>", "<<set $a to /b/.test($w)>>"),
        *(
            "<<set _o to $pc>><<set $pc to {...$pc, hp: 5}>><<set $m to _o.hp>>",
            "<<set $pc to {hp: 1}, $bag to []>>",
        ),
    ],
    "link": [
        *['<<link "L#" "«page»">>«step»<</link>>'] * 4,
        '<<link "L#">>«step»<<set $seen to true>><</link>>',
        '<<for _i to 0; _i lt 2; _i++>><<link `"L#x" + _i` "«page»">><<set $n to _i>><</link>>'
        "<</for>>",
        '<<for _i to 0; _i lt $k; _i++>><<capture _i>><<link `"L#x" + _i` "«page»">>'
        "<<set $hp[_i]++>><</link>><</capture>><</for>>",
        "<<for _s range $shop>><<if $n gte _s.cost>><<capture _s>>"
        '<<link `"L#" + _s.name` "«page»">><<set $n -= _s.cost>><<run $bag.push(_s.name)>><</link>>'
        "<</capture>><</if>><</for>>",
        "<<for _i to 0; _i lt $team.length; _i++>><<set _p to $team[_i]>><<capture _p>>"
        '<<link `"L#x" + _i`>><<set _p.hp--, $seen to true>><</link>><</capture>><</for>>',
        '<<set _t to «number»>><<capture _t>><<link "L#" "«page»">><<set $m to _t>>'
        "<</link>><</capture>><<set _t to 5>>",
    ],
    "sum": [
        "<<if ($n + $m + $turn + $pc.hp + $hp[0] + $hp[1] + $hp[2] + $team[0].hp + $team[1].hp)"
        " % 2 is 0>>[[L#a|«page»]]<<else>>[[L#b|«page»]]<</if>>"
    ],
    "choice": ["<<if «test»>>«link»<<else>>«link»<</if>>"],
    "v": ["State.variables", "variables()"],
    "js number": ["«v».n", "«v».m", "«v».pc.hp", "1", "2", "LIMIT"],
    "js test": ["«js number» > «js number»", "«v».a", '«v».w === "a"', "setup.over(«js number»)"],
    "js": [
        *("«v».n += «js number»;", "«v».a = !«v».a;", "«v».m = «js number»;", "«v».e.c = 1;"),
        *('«v».bag.push("map");', "delete State.variables.e.c;", 'console.log("At", «v».n);'),
        "if («js test») { «js» } else «js»",
        "{ const s = «v»; let t = s.n; s.n = s.m; s.m = t; }",
        "{ const { pc, n } = State.variables; «js» pc.hp = n; }",
        "for (let i = 0; i < 3; i++) { if («js test») continue; «v».hp[i]++;"
        " if («js test») break; }",
        "for (const p of State.variables.team) p.hp = «js number»;",
        "switch («v».k) { case 1: case 2: «js» break; case 3: if («js test») break; «js» break;"
        " default: «js» }",
        "«v».n = «js test» ? 0 : «js number»;",
        "Object.assign(«v».pc, { hp: «js number» });",
        "$.wiki('<<set $m to 3>>');",
    ],
    "returning": [
        "«js»",
        "if («js test») return;",
        "if («js test») { «js» if («js test») return; }",
    ],
    "script": [
        "const LIMIT = 3;\nsetup.over = x => x > State.variables.k;\n"
        "setup.has = function (item) { const v = «v»; return v.bag.includes(item); };\n"
        "setup.rank = function (x, top = 3) { if (x > top) return 3; let r = 1;"
        " if (x > 1) r++; return r; };\n"
        "setup.pay = function (x) { if («v».n < x) return false; «v».n -= x; return true; };\n"
        "setup.add = (name, by) => { State.variables[name] += by; };\n"
        "setup.first = function (x) { «returning» «v».m = x; «returning» «js» };\n"
        "window.second = function (x, who) { «returning» x++; who.hp += x; «js» };\n"
        "setup.game = { heal() { this.raise(1); «js» },"
        " raise: function (x) { «v».pc.hp += x; } };\n"
        "setup.idle = function () { State.variables.n = Date.now(); };\n"
        'Macro.add("third", { handler() { «returning» «v».n = this.args[0]; } });\n«handler»'
    ],
    "handler": [
        "",
        *(
            f'$(document).on(":passage{event}", function (ev) {{ const v = State.variables;'
            ' if (ev.passage.tags.includes("still")) return; v.turn++; });'
            for event in ("start", "render", "display", "end")
        ),
    ],
}
HARLOWE = {
    "start": [
        '(set: $n to 1, $m to 2, $a to false, $hp to (a: 1, 2, 3), $few to (a: 1))(set: $w to "a")'
    ],
    "test": ["$n > $m", "$n % 2 is 0", "$a", "$hp's 2nd > 2", "$m is 0 or 2", '$w is "b"'],
    "change": ["$n to it + 1", "$m to 0", "$a to not $a", "$few to (a: 2, 1)", "$hp's 2nd to $n"],
    "step": [
        *["(set: «change»)"] * 3,
        "(for: each _v#, ...$hp)[(if: _v# > 1)[(set: $n to it + _v#)]]",
        "(for: each _v#, ...$few)[(set: $m to it + _v#)(set: «change»)]",
        "(for: each _v#, ...(range: 1, 3))[(set: $hp's (_v#) to it + 1)]",
        '(for: each _v#, "a", "b")[(if: «test»)[(set: $w to _v#)]]',
    ],
    "unfollowed": ["(set: $n to (pow: $m, 2))", "(set: $hp to (reversed: ...$hp))"],
    "link": [
        *['(link: "L#")[«step»(go-to: "«page»")]'] * 3,
        '(for: each _v, "p", "q")[(link: "L#" + _v)[(set: $w to _v)(go-to: "«page»")]]',
        '(for: each _v, 1, 2)[(if: $n > _v)[(link: "L#x" + (str: _v))[(set: $m to _v)]]]',
    ],
    "sum": ["(if: ($n + $m + $hp's 1st + $hp's 2nd) % 2 is 0)[ [[L#->«page»]] ]"],
    "choice": ["(if: «test»)[ «link» ](else:)[ «link» ]"],
}
FORMS = {"Harlowe": HARLOWE, "SugarCube": SUGARCUBE}
WIDGETS = '<<widget "hurt">><<set _args[0].hp -= 1>><</widget>>'
_DEEPEST = 5


def _written(name, forms, luck, depth=0):
    """The shortest forms are taken past some depth, so that it ends."""
    among = [form for form in forms[name] if depth < _DEEPEST or f"«{name}»" not in form]
    form = luck.choice(among).replace("#", str(luck.randrange(10**5)))
    return re.sub("«(.*?)»", lambda hole: _written(hole[1], forms, luck, depth + 2), form)


def surroundings(format, seed):
    """The passages that a batch of stories shares."""
    if format == "Harlowe":
        return []
    script = _written("script", SUGARCUBE, random.Random(seed // BATCH))
    return [("Script", "script", script), ("Widgets", "widget", WIDGETS)]


def story(format, seed):
    """Its first passage is its start. One story in four has code that is not followed."""
    luck = random.Random(f"{format}{seed}")
    forms = FORMS[format] | {"page": [f"{name}{seed}" for name in PAGES]}
    if seed % 4 == 3:
        forms["step"] = forms["step"] + ["«unfollowed»"] * (len(forms["step"]) // 3)
    passages = [(f"Begin{seed}", "", f"{forms['start'][0]}[[A{seed}]]")]
    for name in forms["page"]:
        pieces = [
            _written(hole, forms, luck) for hole in ("step", "step", "sum", "choice", "choice")
        ]
        passages.append((name, "still" * (luck.random() < 0.3), " ".join(pieces)))
    return passages


def as_twee(format, seed):
    passages = [*story(format, seed), *surroundings(format, seed)]
    return "".join(f":: {name} [{tags}]\n{text}\n" for name, tags, text in passages)
