"""A pack stays in its folder, runs no code and reaches no network, whatever is done with it."""

import base64
import os
import socket
from pathlib import Path

import pytest
from PIL import Image

from tablewright.cli import main

SECRET = "swordfish"
GAME = """
cards:
  torch: {name: Torch}
journal:
  a:
    paragraphs:
      b: {text: Go on., choices: [{text: Stop, end: victory}, {text: Rest, end: neutral}]}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{}</svg>'
COMMANDS = [
    ("check",),
    ("print",),
    ("export", "--to", "csv"),
    ("export", "--to", "json"),
    ("graph",),
    ("play",),
    ("simulate", "--games", "1", "--jobs", "1"),
]


@pytest.fixture
def outside(tmp_path):
    """A folder beside the pack, which must be just the same afterwards."""
    folder = tmp_path / "outside"
    folder.mkdir()
    (folder / "secret.yaml").write_text(f"cards: {{{SECRET}: {{name: {SECRET}, oops: 1}}}}")
    (folder / "secret.csv").write_text(f"Name,Text\n{SECRET},{SECRET}\n")
    (folder / "secret.svg").write_text(SVG.format(f"<text>{SECRET}</text>"))
    Image.new("RGB", (9, 9)).save(folder / "secret.png")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    yield folder
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(command, pack, *options):
        with Path(os.devnull).open() as nothing:
            monkeypatch.setattr("sys.stdin", nothing)
            status = main([command, str(pack), *options])
        said = "".join(capsys.readouterr())
        assert SECRET not in said
        assert "itself went wrong" not in said
        return status, said

    return run


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("links cannot be made here")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("build", ("print",)),
        ("build", ("export", "--to", "json")),
        ("build", COMMANDS[-1]),
        ("build/png/backs", ("export", "--to", "png")),
        ("build/unfinished-1.json", COMMANDS[-1]),
        ("records", ("print", "--record", "a")),
        ("records/a.json", ("print", "--since", "a")),
    ],
)
def test_output_does_not_follow_a_link_out(write_pack, outside, run, name, words):
    pack = write_pack(GAME)
    link(pack / name, outside / "new.json" if name.endswith(".json") else outside)
    status, said = run(words[0], pack, *words[1:])
    assert (status, "leads outside the pack" in said) == (2, True)


def test_a_folder_that_the_user_names_may_be_a_link(write_pack, run, tmp_path):
    pack = write_pack(GAME)
    (tmp_path / "printer").mkdir()
    link(pack / "build", tmp_path / "printer")
    assert run("export", pack, "--to", "json", "-o", str(pack / "build"))[0] == 0


@pytest.mark.parametrize("target", ["secret.yaml", "absent.yaml"])
@pytest.mark.parametrize(
    "name", ["more.yaml", "numbers.lock", "imports.lock", "RULES.md", ".tablewright/schema.json"]
)
def test_a_file_that_is_a_link_is_neither_read_nor_written(write_pack, outside, run, name, target):
    pack = write_pack(GAME + "tests: {a: {rule: x, steps: []}}" * (name == "RULES.md"))
    link(pack / name, outside / target)
    run("check", pack, "--quick")
    if name == "numbers.lock":
        run("print", pack, "--only", "journal")
    (pack.parent / "new.csv").write_text("Name,Text\nRope,Climb.\n")
    run("import", "new.csv", "-o", str(pack))


@pytest.mark.parametrize("way", ["../outside", "absolute", "link"])
@pytest.mark.parametrize(
    "body",
    [
        "cards: {a: {art: 'WAY/secret.png'}}",
        "cards: {a: {text: <b>}}\nicons: {b: {file: 'WAY/secret.svg'}}",
        "cards: {a: {}}\nfonts: {b: {files: ['WAY/secret.png']}}",
        "sheets: {a: {file: 'WAY/secret.csv'}}",
    ],
    ids=lambda body: body[-30:],
)
def test_no_file_outside_is_read(write_pack, outside, run, way, body):
    pack = write_pack(body.replace("WAY", outside.as_posix() if way == "absolute" else way))
    link(pack / "link", outside)
    status, said = run("check", pack, "--quick")
    assert (status, "outside" in said) == (1, True)
    run("export", pack, "--to", "csv")
    assert not list((pack / "build").rglob("secret*"))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes here")
def test_a_pipe_is_never_opened(write_pack, run):
    pack = write_pack(GAME + "sheets: {a: {file: a.csv}}\nicons: {b: {file: a.svg}}")
    for name in ("a.yaml", "a.csv", "a.svg", "numbers.lock", "imports.lock", "RULES.md"):
        os.mkfifo(pack / name)
    assert run("check", pack)[0] == 1


def test_nothing_reaches_the_network(write_pack, outside, run):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/a"
        drawing = f'<?xml-stylesheet href="{url}"?><!DOCTYPE svg SYSTEM "{url}">' + SVG.format(
            f'<style>@import url({url});</style><use href="{url}#a"/>'
        )
        cards = f"cards: {{a: {{art: a.svg, text: '![a]({url}) <img src=\"{url}\">'}}}}"
        pack = write_pack(
            GAME, {"a.yaml": f"# yaml-language-server: $schema={url}\n{cards}", "a.svg": drawing}
        )
        for command, *options in COMMANDS:
            assert run(command, pack, *options)[0] == 0
        for body in (
            f"extends: ['{url}']",
            f"cards: {{a: {{art: '{url}'}}}}",
            f"sheets: {{a: {{file: '{url}'}}}}",
            f"kinds: {{a: {{fields: {{b: {{type: text, $ref: '{url}'}}}}}}}}\n"
            f"cards: {{c: {{kind: a, b: x}}}}",
            f"kinds: {{a: {{fields: {{$ref: '{url}'}}}}}}\n"
            f"cards: {{c: {{kind: a, $ref: '{url}'}}}}",
        ):
            assert run("check", write_pack(body, name="other"), "--quick")[0] == 1
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    "inner",
    [
        '<image href="{png}"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="file://{png}"/>',
        '<filter id="f"><feImage href="{png}"/></filter>',
        '<image href="data:image/svg+xml;base64,{nested}"/>',
    ],
)
def test_a_drawing_cannot_take_in_another_file(write_pack, outside, run, inner):
    png = (outside / "secret.png").as_posix()
    nested = base64.b64encode(SVG.format(f'<image href="{png}"/>').encode()).decode()
    pack = write_pack(
        "cards: {a: {art: a.svg}}", {"a.svg": SVG.format(inner.format(png=png, nested=nested))}
    )
    status, said = run("check", pack)
    assert (status, "pictures embedded" in said) == (1, True)


@pytest.mark.parametrize(
    "code",
    [
        "name.__class__.__mro__",
        "cycler.__init__.__globals__.os.mkdir('ran')",
        "__import__('os').mkdir('ran')",
        "name | attr('__class__')",
        "name.format(name)",
        "9 ** 9 ** 9",
        "name * 999999999999",
    ],
)
def test_no_template_or_expression_runs_code(write_pack, run, tmp_path, code):
    layout = f'layouts: {{a: {{size: poker, frames: [{{text: "{{{{ {code} }}}}"}}]}}}}'
    _, said = run("check", write_pack(f"{layout}\ncards: {{a: {{layout: a}}}}"))
    assert "<class" not in said
    assert "schema" not in said
    rule = f'scenarios: {{a: {{do: [{{if: "{code}", then: [{{end: victory}}]}}]}}}}'
    assert "bad-expression" in run("play", write_pack(rule))[1]
    assert not (tmp_path / "ran").exists()


def test_python_in_a_pack_is_never_run(write_pack, run, tmp_path, monkeypatch):
    script = f"open({str(tmp_path / 'ran')!r}, 'w')"
    files = dict.fromkeys(("typst.py", "json.py", "sitecustomize.py", "conftest.py"), script)
    pack = write_pack(GAME, files)
    monkeypatch.chdir(pack)
    assert run("print", ".")[0] == 0
    (pack / "a.yaml").write_text(
        f'cards: !!python/object/apply:os.mkdir ["{tmp_path.as_posix()}/ran"]'
    )
    assert "packs have no tags" in run("check", ".")[1]
    assert not (tmp_path / "ran").exists()
