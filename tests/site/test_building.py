"""The command that builds the site, and what it publishes beside the games."""

import html
import os
import re
import sys
import zipfile
from pathlib import Path

import pytest

from stoher.words import catalogues
from tests.site.builds import build_of
from tools.environment import ROOT
from tools.site import __main__ as command
from tools.site import assembly, credits, folder, python


def files_in(top):
    return {path.relative_to(top).as_posix() for path in top.rglob("*") if path.is_file()} - {".stoher-files"}


def test_building_again_deletes_only_what_the_last_build_wrote(tmp_path):
    folder.write(tmp_path, {"one/a.js": b"a", "one/deep/b.js": b"b", "kept/c.js": b"c", "index.html": b"1"})
    others = {"CNAME", "notes.txt", "kept/mine.txt", ".git/HEAD"}
    for name in others:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert folder.objection_to(tmp_path) is None
    folder.write(tmp_path, {"two/a.js": b"a", "index.html": b"2"})
    assert files_in(tmp_path) == others | {"two/a.js", "index.html"}
    assert not (tmp_path / "one").exists()
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_a_list_that_names_files_outside_the_folder_deletes_none_of_them(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "private" / "diary.txt"
    outside.parent.mkdir()
    outside.touch()
    site.mkdir()
    (site / "link").symlink_to(outside.parent)
    (site / ".stoher-files").write_text(f"../private/diary.txt\n{outside}\nlink/diary.txt", encoding="utf-8")
    folder.write(site, {"index.html": b""})
    assert outside.exists()


def test_what_a_failed_build_wrote_is_cleared_by_the_next(tmp_path):
    with pytest.raises(OSError, match="half"):
        folder.write(tmp_path, {"half": b"", "half/way.js": b""})
    folder.write(tmp_path, {"index.html": b""})
    assert files_in(tmp_path) == {"index.html"}


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Runs the command in an empty folder. The site that it builds holds only the addresses given."""

    def run_with(*arguments):
        monkeypatch.setattr(sys, "argv", ["site", *arguments])
        command.main()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(command.NO_PLUGINS, "1")  # So that it is put back afterwards.
    monkeypatch.setattr(assembly, "assemble", lambda *given: {"index.html": repr(given).encode()})
    return run_with


def test_the_addresses_reach_the_build_without_a_last_slash(run, tmp_path):
    run("new/site", "--server", "https://games.example.org/", "--source", "https://example.org/me/stoher")
    built = (tmp_path / "new/site/index.html").read_text(encoding="utf-8")
    assert built == repr(("https://games.example.org", "https://example.org/me/stoher"))


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("", "required: DIR"),
        ("letter.txt", "is a file"),
        (".", "has other files in it"),
        ("site --server games.example.org", "is no address"),
        ("site --server javascript:alert(1)", "is no address"),
        ("site --server https://example.org/?lang=cs", "is no address"),
        ("site --source https://me:secret@example.org", "leave out the name and password"),
    ],
)
def test_a_wrong_argument_is_explained_and_nothing_is_written(run, tmp_path, capsys, arguments, told):
    (tmp_path / "letter.txt").touch()
    with pytest.raises(SystemExit, match="2"):
        run(*arguments.split())
    assert told in capsys.readouterr().err
    assert files_in(tmp_path) == {"letter.txt"}


@pytest.mark.parametrize("language", ["en", "cs"])
def test_every_shipped_library_has_its_licence_on_the_page(built_site, language):
    page = (built_site / build_of(built_site)["version"] / language / "about.html").read_text(
        encoding="utf-8"
    )
    listed = re.findall(r"<summary><strong>(.*?)</strong>.*?<pre>(.*?)</pre>", page, re.DOTALL)
    texts = {name.lower().replace("_", "-"): html.unescape(text) for name, text in listed}
    pinned = re.findall(r"^([\w-]+)==", (ROOT / "tools/site/libraries.txt").read_text(encoding="utf-8"), re.M)
    shipped = {
        "stoher",
        "python",
        "pyodide",
        "comlink",
        "idb",
        "stockfish",
        *(name.replace("_", "-") for name in pinned),
    }
    assert {"numpy", "chess"} < shipped <= texts.keys()
    assert [name for name, text in texts.items() if len(text.split()) < 80] == []
    assert f'href="../../{credits.SOURCE_FILE}"' in page


def test_the_packs_are_within_their_size_and_stockfish_lies_beside_them(built_site):
    def megabytes(folder):
        return (
            sum((built_site / folder / name).stat().st_size for name in files_in(built_site / folder)) / 1e6
        )

    assert megabytes("packs") < 20
    assert 1 < megabytes("stockfish") < 2
    assert not list((built_site / build_of(built_site)["version"]).rglob("*.wasm"))


def test_the_source_archive_has_all_of_the_program_and_of_its_gpl_library(built_site):
    with zipfile.ZipFile(built_site / credits.SOURCE_FILE) as archive:
        names = set(archive.namelist())
        assert archive.getinfo("stoher/play").external_attr >> 16 & 0o100
    source = {
        f"stoher/{path.relative_to(ROOT).as_posix()}"
        for top in ("src/stoher", "tools")
        for path in (ROOT / top).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert source - names == set()
    assert {"stoher/LICENSE", "stoher/package-lock.json", "libraries/chess/__init__.py"} <= names
    assert [name for name in names if "/." in name or "node_modules" in name] == [
        "stoher/.github/workflows/site.yml"
    ]


def test_every_file_that_a_page_script_or_style_names_is_shipped(built_site):
    shown = built_site / build_of(built_site)["version"]
    addresses = {
        ".html": r'(?:src|href|data-face|data-script)="(\.\./[^"#]+\.\w+)"',
        ".css": r'(?:@import ?"|url\("?)([\w./-]+\.\w+)',
        ".js": r'(?:from|import\(?)"(\.[^"]+)"',
    }
    for suffix, address in addresses.items():
        named = {
            os.path.normpath(file.parent / path)
            for file in shown.rglob(f"*{suffix}")
            for path in set(re.findall(address, file.read_text(encoding="utf-8")))
        }
        assert named
        assert [path for path in named if not Path(path).is_file()] == []


def test_no_player_uses_a_part_of_numpy_that_the_site_leaves_out():
    uses = re.compile(rf"\b(np|numpy)\.({'|'.join(python.UNUSED_IN_NUMPY)})\b")
    sources = (ROOT / "src").rglob("*.py")
    assert [path.name for path in sources if uses.search(path.read_text(encoding="utf-8"))] == []


def test_the_shipped_catalogue_does_not_say_when_it_was_built():
    assert b"POT-Creation-Date: 1970-01-01 00:00+0000" in catalogues.compiled("cs")
