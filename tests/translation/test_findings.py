import pytest

import tablewright
from tablewright.api.translating import in_language
from tablewright.source.findings import UsageError

TEXT = "Deal 2 <flame>, then read [](book.end)."
PACK = f"""
cards:
  wolf:
    name: Wolf
    text: {TEXT}
    manual: true
effects:
  bite:
    takes: {{amount: number, to: card}}
    log: "{{{{ to.name }}}} takes {{{{ amount }}}}."
    do: []
journal:
  book:
    paragraphs:
      end: {{end: victory}}
"""
LOG = ("effects.bite.log", "{{ to.name }} takes {{ amount }}.")


def found(pack, code):
    return [finding for finding in pack.findings if finding.code == code]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (("cards.wolf.text", TEXT, "2 Feuer, [](book.end)."), "leaves out <flame>"),
        (("cards.wolf.text", TEXT, "2 <flame> <coin>, [](book.end)."), "adds <coin>"),
        (("cards.wolf.text", TEXT, "2 <flame>, [](buch.ende)."), "leaves out [](book.end)"),
        ((*LOG, "{{ to.name }} erhält."), "leaves out {{ amount }}"),
        ((*LOG, "{{ to.name }} {{ amount }} {{ menge }}"), "adds {{ menge }}"),
        ((*LOG, "{{ to.nom }} {{ amount }}"), "adds {{ to.nom }}"),
        ((*LOG, "{{ to.name }} {{ amount }"), "cannot be read"),
        ((*LOG, "{{ to.name }} {{ amount ** 9 }}"), "cannot use '**'"),
        ((*LOG, "{% include 'pack.yaml' %}"), "cannot use 'include'"),
        ((*LOG, "{{ to.name }} {{ amount }}" + "." * 16_000), "past the limit"),
    ],
)
def test_a_translation_that_differs_is_reported_and_not_used(translate, entry, cause):
    pack = translate(PACK, entry)
    (finding,) = found(pack, "bad-translation")
    assert cause in finding.message
    assert (finding.where.path.name, finding.where.line) == ("de.po", 6)
    assert (pack.cards["wolf"].text, pack.rules.effects["bite"].source["log"]) == (TEXT, LOG[1])


def test_a_stale_translation_is_reported_and_not_used(translate):
    pack = translate(PACK, ("pack.title", "Test", "Probe"), ("cards.wolf.name", "Dog", "Hund"))
    assert [(f.subjects, f.where.line) for f in found(pack, "stale-translation")] == [
        (("cards.wolf.name",), 10)
    ]
    assert (pack.title, pack.cards["wolf"].name) == ("Probe", "Wolf")


def test_a_fuzzy_translation_is_not_used(write_pack, po):
    catalogue = po(("cards.wolf.name", "Wolf", "Hund")).replace("msgctxt", "#, fuzzy\nmsgctxt")
    pack = in_language(tablewright.load(write_pack(PACK, {"translations/de.po": catalogue})), "de")
    assert (pack.cards["wolf"].name, len(found(pack, "stale-translation"))) == ("Wolf", 1)


def test_missing_translations_are_told_together_at_the_first(translate):
    entries = [("pack.title", "Test", "Probe"), *((f"cards.{c}.name", c.upper(), "") for c in "ab")]
    (finding,) = translate("cards: {a: {}, b: {}}", *entries).findings
    assert (finding.code, finding.where.line) == ("missing-translation", 10)
    assert finding.subjects == ("cards.a.name", "cards.b.name")


def test_check_fits_the_text_in_each_language(write_pack, po):
    def catalogue(said):
        names = [("pack.title", "Test", "Test"), ("cards.a.name", "A", "A")]
        return po(*names, ("cards.a.text", "Short.", said)).encode()

    files = {"de": catalogue("Sehr lang. " * 400), "ja": catalogue("短い"), "it": catalogue("Sì.")}
    files = {f"translations/{lang}.po": content for lang, content in files.items()}
    findings = tablewright.check(tablewright.load(write_pack("cards: {a: {text: Short.}}", files)))
    assert [(f.code, f.where.path.name, f.where.line, f.message[:6]) for f in findings] == [
        ("text-overflow", "de.po", 14, "In de:"),
        ("missing-glyph", "ja.po", 14, "In ja:"),
    ]


def test_check_reports_broken_and_misnamed_catalogues(load):
    pack = load("", {"translations/de.po": 'msgid "a', "translations/French.po": ""})
    findings = tablewright.check(pack, quick=True)
    assert {(f.code, f.severity, f.where.path.name) for f in findings} == {
        ("catalogue", "error", "de.po"),
        ("catalogue", "warning", "French.po"),
    }


def test_a_language_that_the_pack_lacks_is_a_wrong_call(load):
    with pytest.raises(UsageError) as raised:
        in_language(load("", {"translations/de.po": ""}), "fr")
    assert raised.value.hint.startswith("It has de.")
