import re
import shlex
from pathlib import Path

import pytest
import yaml

from manual.layout_pages import layout_files
from manual.reference_pages import FOLDER, pages
from manual.step_schema import STEPS, step_schema
from tablewright.cli import main

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *ROOT.glob("content/**/*.md")]
CODE = re.compile(r"^```.*?^```$|`[^`\n]*`", re.MULTILINE | re.DOTALL)


def links_in(page):
    prose = CODE.sub("", page.read_text(encoding="utf-8"))
    for target in re.findall(r"\]\(([^)\s]+)\)", prose):
        if "://" not in target and not target.startswith("card:"):
            name, _, anchor = target.partition("#")
            yield (page.parent / name).resolve() if name else page, anchor


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_reference_is_up_to_date():
    written = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
    assert written == pages(), "Run `python tests/manual/reference_pages.py`."


def test_the_schema_and_the_manual_have_what_the_frames_declare():
    for path, text in layout_files().items():
        assert path.read_text(encoding="utf-8") == text, "Run tests/manual/reference_pages.py."


def test_the_schema_has_what_the_primitives_declare():
    written = STEPS.read_text(encoding="utf-8")
    assert written == step_schema(), "Run tests/manual/reference_pages.py."


def test_every_link_leads_somewhere():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked():
    linked = {target for page in PAGES for target, _ in links_in(page) if target != page}
    assert [p.name for p in ROOT.glob("docs/**/*.*") if p not in linked] == []


@pytest.mark.parametrize("hook", yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text()))
def test_a_hook_passes_a_sound_pack_and_stops_a_broken_one(hook, write_pack):
    command = shlex.split(hook["entry"])[1:]
    assert f"id: {hook['id']}" in (ROOT / "docs/git.md").read_text(encoding="utf-8")
    assert main([*command, str(write_pack(name="sound"))]) == 0
    assert main([*command, str(write_pack("cards: {a: {like: b}}", name="broken"))]) == 1
