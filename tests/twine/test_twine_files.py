"""Stories as people save them, and as nobody should."""

import html
import random
import re

import pytest
import yaml

from tablewright.api.printing import print_pack
from tablewright.cli.app import main
from tablewright.exchange.twine.journal import Journal
from tablewright.exchange.twine.opening import open_story
from tablewright.source import limits
from tablewright.source.findings import InputError, Report, UsageError

TWEE = ':: StoryTitle\nCafé\n:: Start [a b] {"position}\nOlá. [[End]]\n:: End\n\\:: Done.\n'


def published(title, *passages):
    data = "".join(
        f'<tw-passagedata pid="{n}" name="{html.escape(name)}">{html.escape(text)}</tw-passagedata>'
        for n, (name, text) in enumerate(passages, 1)
    )
    return f'<tw-storydata name="{title}" startnode="2" format="Harlowe">{data}</tw-storydata>'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_encoding_and_line_end_gives_the_same_pack(bring, tmp_path, encoding):
    path = tmp_path / "My Tale.TWEE"
    path.write_bytes(TWEE.replace("\n", "\r\n").encode(encoding))
    assert bring(path).yaml == bring(TWEE).yaml
    assert bring(path).play("End").words == ":: Done."


def test_accents_match_however_they_were_typed(bring):
    assert bring(TWEE.replace("é", "e\u0301").replace("á", "a\u0301")).yaml == bring(TWEE).yaml


def test_a_folder_is_one_story_and_starts_at_start_or_the_first(bring, tmp_path):
    (tmp_path / "src/more").mkdir(parents=True)
    (tmp_path / "src/a.tw").write_text(":: One\nFirst. [[A \\ B]]")
    (tmp_path / "src/more/b.twee").write_text(":: A \\\\ B\nSecond.")
    assert bring(tmp_path / "src").play("A \\\\ B").words == "Second."
    (tmp_path / "src/z.tw").write_text(":: Start\nReally first.")
    assert bring(tmp_path / "src").play().words == "Really first."


def test_a_published_page_is_read_past_its_player(bring, tmp_path):
    player = """<script>if (a<b) x = '<tw-storydata name="no"><tw-passagedata>'</script>"""
    story = published("Tale", ("End", "1 < 2"), ('"Go" [on]', "[[End]]"))
    (path := tmp_path / "tale.html").write_text(f"<html>{player}{story}{player}")
    assert bring(path).play("End").words == "1 < 2"


def test_an_archive_asks_which_story(bring, tmp_path):
    stories = (published(title, ("a", ""), ("b", f"In {title}.")) for title in ("Red", "Blue"))
    (path := tmp_path / "all.html").write_text("\n".join(stories))
    with pytest.raises(UsageError, match=r"Which story\? .* 1. 'Red', 2. 'Blue'"):
        bring(path)
    assert bring(path, story="blue").play().words == "In Blue."
    assert bring(path, story="1").play().words == "In Red."


@pytest.mark.parametrize("name", ["notes.twee", "page.html"])
def test_a_file_with_no_story_says_so(bring, tmp_path, name):
    (tmp_path / name).write_text("<p>Nothing</p>")
    with pytest.raises(InputError, match="no Twine passages"):
        bring(tmp_path / name)


def test_importing_again_never_loses_an_edit_unasked(tmp_path, capsys):
    (source := tmp_path / "tale.twee").write_text(TWEE)
    command = ["import", str(source), "-o", str(folder := tmp_path / "pack")]
    assert main([*command, "--dry-run"]) == 0
    assert not folder.exists()
    assert main(command) == main(command) == 0
    assert "Nothing to change" in capsys.readouterr().out
    fresh = (file := folder / "café.yaml").read_text()
    file.write_text(edited := fresh.replace("Done", "Mine"))
    assert main(command) == 2
    assert main([*command, "--replace", "--dry-run"]) == 0
    assert file.read_text() == edited
    assert main([*command, "--replace"]) == 0
    assert file.read_text() == fresh
    file.write_text(f"{edited}cards: {{mine: {{name: Mine}}}}\n")
    assert main([*command, "--replace"]) == 2


def test_a_second_story_joins_the_first(bring):
    twee = ":: StoryTitle\n{}\n:: Start\n(set: $n to 1)(if: $n is 1)[One.]"
    folder = bring(twee.format("Zed")).folder
    both = bring(twee.format("Pack"), folder=folder)
    starts = {id_: scenario.start.target for id_, scenario in both.pack.scenarios.items()}
    assert starts == {"main": "zed.start", "pack": "pack.start"}
    assert set(both.pack.state) == {"n", "n_2"}
    assert not bring(twee.format("Pack"), folder=folder).imported.files


SCRAPS = [
    *"()[]{}<>\"'`$_|:;,\\\n*/-!=&#@%",
    *[
        "[[",
        "]]",
        "[[Start]]",
        "[[B]]",
        "[[x|$a]]",
        "->",
        "<<",
        ">>",
        "<%",
        "%>",
        "\n--\n",
        "é",
        "0",
    ],
    *["(if: $a)[", "(else:)[", "(set: $a to ", '(link: "x")[', '(goto: "B")', '(display: "B")'],
    *["(set: $a to 1)", '(set: $w to "x")', "(set: $a to it - 1)", '(if: $w is "y" or "x")[', "]"],
    *["<<if $a>>", "<<else>>", "<</if>>", "<<set $a++>>", '<<link "x">>', "<</link>>", "<<back>>"],
    *[
        "<<set $w to $v>>",
        '<<include "Start">>',
        "<<goto previous()>>",
        '<<set $v to "">>',
        "visits",
    ],
    *["\n[if a]\n", "\n[else]\n", "{back link}", "{embed passage: 'B'}", "a: 1\n--\n", "&#0;"],
    *["<% if (s.a) { %>", "<% } %>", "<% s.a = -2 %>", "<% } else { %>", "<b>", "<!--", "-->"],
]


def scrambled(luck):
    return "".join(
        f":: {name}\n{''.join(luck.choices(SCRAPS, k=luck.randrange(25)))}\n"
        for name in ("Start", "B", "F [footer]", "StoryInit")
    )


@pytest.mark.parametrize("format", ["Harlowe", "SugarCube", "Chapbook", "Snowman"])
def test_any_text_becomes_a_pack_that_loads(bring, format):
    luck = random.Random(format)
    for _ in range(10):
        assert bring(scrambled(luck), format).pack.paragraphs


def test_includes_that_multiply_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STORY_PIECES", 20_000)
    shows = (f':: p{n}\n(display: "p{n + 1}")(display: "p{n + 1}")[[p0]]\n' for n in range(28))
    (path := tmp_path / "tale.twee").write_text("".join(shows))
    with pytest.raises(limits.LimitError, match="20,000 links"):
        Journal(open_story(path, None, Report()), path, (), (), Report())


def test_what_would_pass_the_limit_late_is_refused_early(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STORY_PIECES", 1_300)
    monkeypatch.setattr("tablewright.exchange.twine.journal.TwineVariables", None)
    (path := tmp_path / "tale.twee").write_text(f":: Start\n(set: $b to 1){'Go [[Start]] ' * 160}")
    with pytest.raises(limits.LimitError, match="1,300 links") as refusal:
        Journal(open_story(path, None, Report()), path, (), (), Report())
    assert "spend" not in [entry.name for entry in refusal.traceback]


def test_code_that_never_closes_is_kept_whole_with_its_links(bring):
    story = bring(f":: Start\n{'(if: true)[' * 500} [[End]]\n:: End\n(set: $a to 'x [[Start]]")
    assert story.play("End").options[0] == "Start"
    assert len(story.imported.findings) == 2


def test_other_writers_stories(bring, outside_samples, tmp_path):
    inputs = outside_samples / "inputs"
    for name, expected in yaml.safe_load((inputs / "expected.yaml").read_text()).items():
        if not name.startswith("stories/") or "passages" not in expected:
            continue
        story = bring(inputs / name)
        assert story.imported.outcome.summary.startswith(f"{expected['passages']} ")
        missing = {f.message for f in story.imported.findings if "no passage called" in f.message}
        dangling = expected["dangling"] + ["Launch"] * ("journey" in name)
        assert missing == {f"There is no passage called '{link}'." for link in dangling}
        faults = set(story.codes) - {"unknown-reference", "twine"}
        known = {"before-fix": {"stuck"}, "unescaping": {"unreachable-paragraph"}}
        known |= {"jammy": {"reach-not-judged"}, "example": {"unreachable-paragraph"}}
        known |= {"fogo": {"unreachable-paragraph"}}
        assert faults == next((codes for part, codes in known.items() if part in name), set())
        questions = set(re.findall(r"ask\((?!.the (?:box|code here)).*", story.yaml))
        assert not questions, name
        if "fogo" in name:
            assert print_pack(story.pack, tmp_path / "book").files
