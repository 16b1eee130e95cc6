import random

import pytest
import typst

from tablewright.pack.loader import load_pack
from tablewright.pack.numbering import LOCK_NAME, lock_content, paragraph_numbers
from tablewright.press.book.page_digests import page_digests
from tablewright.press.book.printing import keep_lock
from tablewright.source.files import data_folder
from tablewright.source.findings import InputError


def section(id_, names, numbering="section", text="Words."):
    lines = "".join(f"      {name}: {{text: {text}, end: neutral}}\n" for name in names)
    return f"  {id_}:\n    numbering: {numbering}\n    paragraphs:\n{lines}"


def journal(*sections):
    return "journal:\n" + "".join(sections)


def locked(folder):
    pack = load_pack(folder)
    assert not list(keep_lock(pack, lock_content(pack)))
    return dict(paragraph_numbers(pack))


def test_sections_count_from_one_or_share_the_books_numbers(write_pack):
    sections = section("a", "pq"), section("b", "pq", "book"), section("c", "pq", "book")
    numbers = locked(write_pack(journal(*sections)))
    assert numbers == {"a.p": 1, "a.q": 2, "b.p": 1, "b.q": 2, "c.p": 3, "c.q": 4}


def test_shuffling_hides_the_order_but_opens_at_one(write_pack):
    numbers = list(locked(write_pack(journal(section("a", "abcdefghijkl", "shuffled")))).values())
    assert numbers[0] == 1
    assert numbers != sorted(numbers) == list(range(1, 13))


@pytest.mark.parametrize("numbering", ["section", "book", "shuffled"])
def test_a_number_never_moves_and_is_never_given_to_another(write_pack, numbering):
    chance, ever = random.Random(5), {}
    for _ in range(12):
        names = chance.sample([f"p{n}" for n in range(30)], 10)
        for id_, number in locked(write_pack(journal(section("a", names, numbering)))).items():
            assert ever.setdefault(id_, number) == number
    assert len(set(ever.values())) == len(ever) > 20


def test_a_damaged_lock_is_not_replaced(write_pack, publish):
    folder = write_pack(journal(section("a", "pq")), {LOCK_NAME: "a.p: soon\n"})
    with pytest.raises(InputError, match="needs a paragraph's number"):
        publish(folder)
    assert (folder / LOCK_NAME).read_text() == "a.p: soon\n"


def test_a_bundled_pack_is_not_written_to():
    pack = load_pack(data_folder("content") / "packs" / "lantern-market")
    assert not list(keep_lock(pack, "a.p: 1\n"))
    assert not (pack.folder / LOCK_NAME).exists()


def test_a_bundled_campaign_comes_with_all_its_numbers():
    pack = load_pack(data_folder("content") / "packs" / "long-ebb")
    mend = f"Print a copy of the pack, and bring its {LOCK_NAME} back."
    assert (pack.folder / LOCK_NAME).read_text(encoding="utf-8") == lock_content(pack), mend


def test_only_a_page_that_changed_gets_a_new_digest(write_pack, publish):
    def edition(first_words):
        long = "A long road. " * 250
        sections = section("a", "p", text=first_words + long), section("b", "p", text=long)
        pdf = publish(write_pack(journal(*sections)))["journal"]
        return page_digests(pdf.path)

    # New letters renumber the glyphs of the font that both pages use.
    before, after = edition("Quiz "), edition("Vex my jackdaw ")
    assert list(before) == ["i", "ii", "1", "2"]
    assert [page for page in before if before[page] != after[page]] == ["1"]


@pytest.mark.parametrize(
    "fill", ["gradient.linear(red, {})", "gradient.radial(red, {})", "{}", "rgb(9, 9, 9, {})"]
)
def test_a_page_differs_when_only_a_fill_does(fill, tmp_path):
    def digest(value):
        source = f"#rect(fill: {fill.format(value)})".encode()
        (tmp_path / "page.pdf").write_bytes(typst.compile(source, ignore_system_fonts=True))
        return page_digests(tmp_path / "page.pdf")

    first, second = (100, 200) if fill.startswith("rgb") else ("blue", "green")
    assert digest(first) == digest(first) != digest(second)
