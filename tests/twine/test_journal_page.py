"""`export --to html`."""

from html.parser import HTMLParser

from tablewright.api.exporting import export_pack
from tablewright.pack.numbering import paragraph_numbers

STORY = """
    state:
      paid: {type: flag, name: '"><script>a</script>'}
      coins: {type: number, start: 2, max: 3}
    journal:
      ferry:
        title: <img src=x onerror=a>
        numbering: shuffled
        paragraphs:
          quay:
            title: </h3><style>
            text: "<script>b</script> **Bold** <coin> &lt;i&gt; {{ 1 }} See [](bank)."
            choices:
              - {text: Pay, if: not paid, cost: {coins: 2}, do: [{set: {paid: true}}], goto: bank}
              - {text: Guess, unlisted: true, goto: bank}
              - {text: Wait, goto: unwritten}
          bank: {text: Over., number: 273, end: victory}
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


def test_the_page_has_the_books_words_and_numbers_and_its_links_work(load, tmp_path):
    pack = load(STORY)
    page = Page(export_pack(pack, "html", tmp_path / "out").files[0])
    for words in ("turn to 273", "See 273.", "Pay 2 coins", "Victory", "is not written yet"):
        assert words in page.text
    assert f"{paragraph_numbers(pack)['ferry.quay']} </h3><style>" in page.text
    assert "Guess" not in page.text
    assert {link.removeprefix("#") for link in page.values("href")} == set(page.values("id"))
    assert page.values("type") == ["checkbox", *["radio"] * 4]
    assert (pack.folder / "numbers.lock").is_file()


def test_authors_words_stay_words_and_nothing_is_fetched(load, tmp_path):
    page = Page(export_pack(load(STORY), "html", tmp_path / "out").files[0])
    assert not {"script", "img", "link"} & {tag for tag, _ in page.tags}
    assert not page.values("src")
    for words in ("<script>b</script> Bold", "<i> {{ 1 }}", "<img src=x onerror=a>"):
        assert words in page.text
    assert page.text.count("url(") == page.text.count("url(data:image/svg+xml;base64,") == 1


def test_a_pack_with_no_journal_has_no_page_and_no_twee(load, tmp_path):
    pack = load("cards: {a: {name: A}}")
    assert not export_pack(pack, "html", tmp_path).files
    assert not export_pack(pack, "twee", tmp_path).files
