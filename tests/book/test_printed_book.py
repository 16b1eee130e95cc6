import pytest

from tablewright.press.book import typeset
from tablewright.press.book.booklet import sides_of

MM = 25.4 / 72
PROSE = "The sand goes on. " * 170
STORY = f"""
state:
  paid: {{type: flag, name: The Fare}}
  coins: {{type: number, start: 2, max: 4}}
  bell: {{type: parts, parts: 3, name: The Bell}}
scenarios:
  main: {{title: The Crossing, start: ferry}}
journal:
  ferry:
    title: The Ferry
    paragraphs:
      landing:
        text: 'Pay 3 // or $two$ #read("x") <b> {PROSE}'
        do: [set: {{paid: true}}, gain: {{coins: 1}}, mark: {{bell: 1}}]
        goto: flats.far
  flats:
    title: The Flats
    paragraphs:
      near: {{text: {PROSE}, goto: ferry}}
      far: {{text: Journey's end., end: victory, number: 273}}
"""


def test_a_book_has_contents_running_heads_and_links(write_pack, publish):
    folder = write_pack(STORY)
    printed = publish(folder)
    book = printed["journal"]
    title, front, ferry, flats = book.pages
    assert title == "Test Journal"
    assert "The Crossing turn to The Ferry, 1" in front
    assert front.endswith("Contents The Ferry 1 The Flats 2")
    assert ferry.startswith("The Ferry 1 ")
    assert flats.startswith("The Flats 1–273 ")
    assert "Pay 3 // or $two$ #read(“x”) <b>" in ferry
    assert "turn to The Flats, 273" in ferry
    assert {link[:2] for link in book.links()} == {(1, 2), (1, 3), (2, 3), (3, 2)}
    # The link to 273 lands on its verse, below the one that the chapter opens with.
    tops = {(start, page): top for start, page, top in book.links()}
    assert tops[2, 3] < tops[1, 3] - 50
    assert [mark.title for mark in book.reader.outline[::2]] == ["The Ferry", "The Flats"]
    assert "flats.far: 273" in (folder / "numbers.lock").read_text()

    sheet = printed["statuses"].text
    assert "The Bell 1 2 3 The Fare" in sheet
    assert "Coins 0 1 2 3 4" in sheet

    for stem, again in publish(folder, "again").items():
        assert again.path.read_bytes() == printed[stem].path.read_bytes()


def test_a_book_set_in_parts_is_the_same_book(write_pack, publish, monkeypatch):
    whole = publish(write_pack(STORY))["journal"]
    monkeypatch.setattr(typeset, "PART_LENGTH", 4_000)
    joined = publish(write_pack(STORY), "parts")["journal"]
    assert joined.pages == whole.pages
    assert list(joined.links()) == list(whole.links())


@pytest.mark.parametrize("pages", [1, 4, 5, 8, 22])
def test_folded_sheets_read_in_order(pages):
    sides = list(sides_of(pages))
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inward = [page for front, back in sheets for page in (front[1], back[0])]
    outward = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    assert inward + outward == list(range(4 * len(sheets)))
    assert 0 <= 4 * len(sheets) - pages < 4


def test_a_booklet_has_two_pages_to_a_side(write_pack, publish):
    book = publish(write_pack(STORY), booklet=True, paper="letter")["journal"]
    for page in book.reader.pages:
        assert [side * MM for side in page.mediabox[2:]] == pytest.approx([279.4, 215.9], abs=0.01)
    assert book.reader.page_labels[:2] == ["1 front", "1 back"]
    assert len(book.pages) % 2 == 0
    assert book.pages[0].endswith("Test Journal")
    assert book.pages[1].startswith("How to read this book")
    assert "Journey’s end." in book.text


def test_low_ink_leaves_out_tints_and_colours(write_pack, publish):
    def colours(**options):
        pages = publish(write_pack(STORY), **options)["journal"].reader.pages
        steps = (step for page in pages for step in page.get_contents().operations)
        return {
            tuple(map(float, shade)) for shade, operator in steps if operator in (b"scn", b"rg")
        }

    def is_dark_grey(shade):
        return max(shade) - min(shade) < 0.1 and max(shade) < 0.8

    assert not all(map(is_dark_grey, colours()))
    assert all(map(is_dark_grey, colours(low_ink=True)))


def test_hundreds_of_overlong_words_in_one_paragraph_all_print(write_pack, publish):
    words = " ".join(["q" * 33] * 600)
    folder = write_pack(f"journal: {{a: {{paragraphs: {{b: {{text: {words}, end: neutral}}}}}}}}")
    assert publish(folder)["journal"].text.count("q") == 33 * 600
