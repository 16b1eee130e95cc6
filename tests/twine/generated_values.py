"""Seeded stories whose pages are plain, and whose values are not: fractions, tables, null."""

import random

#: The seed of the first. Those below it are for `generated_stories`.
FIRST = 100_000
PAGES = "ABC"
#: By format and topic: what is set at the start, what changes it, and what is asked of it.
TOPICS = {
    "Harlowe": {
        "fractions": (
            ["num-type $t to 1", "$k to 3"],
            "$t to it - 0.5; $t to it + 0.25; $t to $k / 2; $k to (round: $t); $k to (ceil: $t)"
            "; $k to (floor: $k / 3) + 2; $k to (trunc: $t); $k to (abs: $k - 4); $k to it + 5",
            "$t > 0.5; $t is 1; $t + $k / 10 >= 1.5; $k < 2.3; $k >= $t * 1.5; $k / 10 is 0.3"
            "; (round: $k / 2) is 2; (min: $t, 0) < 0",
        ),
        "lists": (
            ["$bag to (a:)", '$item to "key"', "$set to (ds:)", "$nums to (a: 1)"],
            '$bag to it + (a: $item); $bag to it - (a: $item); $item to "map"; $item to "key"'
            '; $bag to (a: ...$bag, "key"); $bag to (a: "map") + $bag; $set to it + (ds: "key")'
            "; $set to it + (ds: $item); $nums to it + (a: 2); $nums to it - (a: 1); $idle to (a:)",
            '$bag contains $item; $bag is (a:); $bag is not (a:); (count: $bag, "key") > 1'
            '; $bag contains any of (a: "key", "map"); $bag contains all of (a: "key", "map")'
            '; $set\'s length is 1; $set contains "map"; $nums contains 2'
            '; $item is in (a: "map", "x")',
        ),
        "tables": (
            [
                *(
                    "$i to 1",
                    "$j to 1",
                    '$key to "a"',
                    "$hp to (a: 1, 2, 3)",
                    '$d to (dm: "a", 0, "b", 1)',
                ),
                *('$rat to (dm: "hp", 1, "name", "rat")', '$orc to (dm: "hp", 3, "name", "orc")'),
                *("$foe to $rat", '$foes to (a: (dm: "hp", 2, "name", "elf"), $orc, $rat)'),
            ],
            '$i to it % 3 + 1; $i to 2; $hp\'s ($j) to it + 1; $j to 3; $key to "b"'
            "; $d's $key to 2"
            "; $foe to $orc; $foe's hp to it - 1; $orc's hp to 1; $foe to $foes's ($i)"
            "; $i to (random: $j, $j); $foes's 1st's hp to 0; hp of $foe to 2",
            "$hp's ($i) > 1; $d's ($key) is 1; $d's a is 2; $foe's hp > 1; $foe's name is \"orc\""
            "; $orc's hp is 3; $hp contains 4; $hp's length is 3; 1st of $hp is 1"
            "; $foes's ($i)'s hp > 1",
        ),
        "words": (
            ['$w to "owl"', "$k to 1", '$s to "a"', '$one to (a: "owl")'],
            '$w to "Red fox"; $w to "owl"; $k to 2; $s to $w + "s"; $s to "a" + (str: $k)'
            '; $s to (either: $w, $w); $s to $one\'s random; $one to (a: "a2", "a2")'
            '; $s to (cond: $k is 1, "a", "owls"); $s to (either: ...$one)',
            '$w contains "fox"; $w\'s length > 3; (lowercase: $w) is "red fox"; $s is "owls"'
            '; $s is "a2"; $s is $w; $k is "1"; $w is not 2; $k is any of (a: 2, 3)'
            '; (count: (history:), "{page}") > 1',
        ),
        "mixtures": (
            ["$v to 0", "$u to false"],
            '$v to false; $v to "none"; $v to 1; $v to it + 1; $u to $v; $u to true; $u to 2',
            '$v is 0; $v is false; $v is not "none"; $v is 2; $u is $v; $u is true; $u is 0',
        ),
    },
    "SugarCube": {
        "fractions": (
            ["$t to 1", "$k to 3"],
            "$t -= 0.5; $t += .25; $t to $k / 2; $k to Math.round($t); $k to Math.ceil($t)"
            "; $k to Math.floor($k / 3) + 2; $k to Math.trunc($t); $k to Math.abs($k - 4); $k += 5"
            "; $t to $t.clamp(0, 1.5); $k to Math.floor($k * 1.5); $t to undefined",
            "$t gt 0.5; $t is 1; $t + $k / 10 >= 1.5; $k < 2.3; $k >= $t * 1.5; $k / 10 is 0.3; $t"
            "; Math.round($k / 2) is 2; def $t; !$t",
        ),
        "lists": (
            ["$bag to $bag || []", '$item to "key"', "$set to new Set()", "$nums to [1]"],
            '$bag.push($item); $bag.deleteAll($item); $item to "map"; $item to "key"'
            '; $bag to [...$bag, "key"]; $bag to $bag.concat(["map"]); $set.add($item)'
            '; $set.delete("key"); $nums.unshift(2); $idle to []; $late to []; $late to null'
            '; $bag to $bag.filter(x => x !== "key"); State.variables.bag.pushUnique("key")',
            '$bag.includes($item); $bag.count("key") gt 1; $bag.includesAny("key", "map"); $late'
            '; $bag.includesAll(["key", "map"]); $bag.indexOf("map") > -1; $set.has("key")'
            '; $nums.includes(2); ["map", "x"].includes($item); Array.isArray($late); def $late',
        ),
        "tables": (
            [
                *(
                    "$i to 0",
                    "$j to 0",
                    '$key to "a"',
                    "$hp to [1, 2, 3]",
                    "$d to {a: 0, b: 1}",
                    "$f to {}",
                ),
                *('$rat to {hp: 1, "a b": true}', "$orc to {hp: 3}", "$foe to null"),
                "$foes to [{hp: 2}, {hp: 0}]",
            ],
            '$i++; $i to 1; $hp[$j] += 1; $j to 2; $key to "b"; $key to "c"; $f[$key] to true'
            "; $foe to clone($orc); $foe to $rat; $orc.hp--; $foe to $foes[$i]; $foe to null"
            '; $i to random($j, $j); $rat["a b"] to false; $i to setup.limit; $foe to "none"',
            "$hp[$i] gt 1; $d[$key] is 1; $d[$key] isnot 0; $f.b; $f.z; !$f[$key]; $foe"
            "; $foe is null"
            '; $foe and $foe.hp gt 1; $orc.hp is 3; $hp.includes(4); $i lt $hp.length; $rat["a b"]'
            '; def $foes[$i]; $i lt setup.limit; $foe is "none"; setup.cost[$key] is 2',
        ),
        "words": (
            ['$w to "owl"', "$k to 1", '$s to "a"', '$one to ["owl"]', "$b to true"],
            '$w to "Red fox"; $w to "owl"; $k to 2; $s to $w + "s"; $s to "a" + $k; $b to false'
            '; $s to either($w, $w); $s to $one.random(); $one to ["a2", "a2"]; $was to previous()'
            '; State.setVar("$k", 1); $s to $one[Math.floor(Math.random() * $one.length)]',
            '$w.includes("fox"); $w.length gt 3; $w.toLowerCase() is "red fox"; $s is "owls"'
            '; $s is "a2"; $s is $w; $k is "1"; $k == "1"; $b == 1; $b is "true"; $b != "true"'
            '; State.passage is "{page}"; $was is "{page}"; State.getVar("$k") is 2',
        ),
        "mixtures": (
            ["$v to null"],
            "$v to null; $v to true; $v to 1; $v to $v + 1; $u to $v; $u to false; $u to 2"
            "; $v to $v ?? 2; $v to undefined; $u to null",
            "$v is null; $v == null; $v; !$u; def $v; $v is 1; $v == 1; $v lt 1; $u is $v"
            "; $u isnot null; $u is false; $v gte 0; $u != undefined",
        ),
    },
}
SCRIPT = "setup.limit = 2 // At most.\nsetup.cost = {\n  a: 1,\n  b: 2\n};\n"
FORMS = {
    "Harlowe": (
        "(set: {})",
        "(if: {})[ {} ](else:)[ {} ]",
        '(link: "{}")[{}(go-to: "{}")]',
        '(link: "{}")[{}]',
    ),
    "SugarCube": (
        "<<set {}>>",
        "<<if {}>>{}<<else>>{}<</if>>",
        '<<link "{0}" "{2}">>{1}<</link>>',
        '<<linkreplace "{}">>{}<</linkreplace>>',
    ),
}


def story(format, seed):
    """Its first passage is its start."""
    luck, topics = random.Random(f"{format}{seed}"), list(TOPICS[format].values())
    starts, *lists = topics[seed % len(topics)]
    changes, tests = (words.split("; ") for words in lists)
    setting, choosing, going, staying = FORMS[format]

    def page():
        return f"{luck.choice(PAGES)}{seed}"

    def change():
        return setting.format(luck.choice(changes))

    def link(form=going):
        return form.format(f"L{luck.randrange(10**5)}", change(), page())

    def choice():
        return choosing.format(luck.choice(tests).replace("{page}", page()), link(), link())

    passages = [(f"Begin{seed}", "", "".join(map(setting.format, starts)) + f"[[A{seed}]]")]
    for name in PAGES:
        pieces = [change(), *(choice() for _ in range(4)), *[link(staying)] * (luck.random() < 0.3)]
        if format == "Harlowe" and '"' not in (setter := change()) and luck.random() < 0.2:
            first, second = (luck.choice(tests).replace("{page}", page()) for _ in "ab")
            both = choosing.format(f"{first})+(if: {second}", link(), link())
            pieces[1:1] = [f"[[L{luck.randrange(10**5)}{setter}->{page()}]]", both]
        if format == "Harlowe" and luck.random() < 0.2:
            test, words = luck.choice(tests).replace("{page}", page()), f"L{luck.randrange(10**5)}"
            shown, sought = luck.choice([(words, f'"{words}"'), (f"|it>[{words}]", "?it")])
            pieces += [choosing.format(test, shown, ""), f"(click: {sought})[{change()}]"]
        passages.append((f"{name}{seed}", "", " ".join(pieces)))
    return passages


def as_twee(format, seed):
    passages = story(format, seed) + [("Script", "script", SCRIPT)] * (format == "SugarCube")
    return "".join(f":: {name} [{tags}]\n{text}\n" for name, tags, text in passages)
