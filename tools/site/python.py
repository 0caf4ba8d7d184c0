"""The packs that Python runs from. All its code is compiled beforehand, so that no phone has to."""

import io
import json
import tempfile
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePosixPath

import stoher
from stoher.ai import cache
from stoher.words import catalogues
from tools.site import kernels
from tools.site.folder import write_files
from tools.site.packs import Files, short_hash
from tools.site.toolchain import HERE, PYODIDE, libraries, pyodide_info, run_in_pyodide

_PACKAGE = Path(stoher.__file__).parent

_OTHER_HOSTS = ["__main__.py", "cli", "contests", "server", "terminal", "web"]
_DRAWING_FOR_THE_TERMINAL = {"drawing", "drawing.py"}
_UNUSED_IN_THE_STANDARD_LIBRARY = [
    *(
        "_pyrepl",
        "_pydatetime",
        "_pyio",
        "bdb",
        "cmd",
        "configparser",
        "dbm",
        "doctest",
        "ftplib",
        "http",
        "imaplib",
    ),
    *("mailbox", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib", "poplib", "pydoc"),
    *("smtplib", "sqlite3", "unittest", "wsgiref", "xmlrpc"),
]
UNUSED_IN_NUMPY = ["f2py", "fft", "polynomial", "random", "testing"]
_UNUSED_IN_LIBRARIES = {"bin", "include", "tests", *UNUSED_IN_NUMPY}
_USED_IN_CHESS = ("__init__.py", "svg.py")
_NEEDED_FROM_THE_START = ("cachetools", "chess", "typing_extensions")


def python_pack() -> Files:
    """Pyodide itself."""
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as original:
        names = [name for name in original.namelist() if not name.endswith("/")]
        sources = {
            name: original.read(name)
            for name in names
            if name.split("/")[0].removesuffix(".py") not in _UNUSED_IN_THE_STANDARD_LIBRARY
        }
    library = io.BytesIO()
    with zipfile.ZipFile(library, "w") as zipped:
        for name, content in sorted(_compiled("stdlib", sources).items()):
            zipped.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return {
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": library.getvalue(),
        "pyodide-lock.json": json.dumps({"info": pyodide_info(), "packages": {}}).encode(),
    }


def rules_pack() -> Files:
    """All that people need to play each other."""
    files = {f"stoher/{name}": content for name, content in _own_files(".py", ".toml").items()}
    for language in set(catalogues.LANGUAGES) - {catalogues.SOURCE_LANGUAGE}:
        files[f"stoher/words/{language}.mo"] = catalogues.compiled(language, left_out=_is_of_a_lab)
    package = metadata.distribution("stoher")
    files["stoher.dist-info/METADATA"] = f"Name: stoher\nVersion: {package.version}\n".encode()
    files["stoher.dist-info/entry_points.txt"] = (package.read_text("entry_points.txt") or "").encode()
    return _on_the_path(_compiled("stoher", files) | _compiled("early", _library_files(early=True)))


def players_pack() -> Files:
    """What only the worker that thinks needs: NumPy, the kernels, the nets, and chardet for opening files."""
    # A net whose name begins with `compiled_` is already inside the kernels.
    nets = {f"stoher/{name}": net for name, net in _own_files(".npy").items() if "/compiled_" not in name}
    with tempfile.TemporaryDirectory() as folder:
        kernels.build(Path(folder))
        built = _files_in(Path(folder))
    return _on_the_path(_compiled("later", _library_files(early=False)) | nets) | {
        (cache.SHIPPED / name).as_posix(): content for name, content in built.items()
    }


def notes(*packs: Files) -> dict[str, dict[str, str]]:
    """What each game's player says of itself in a browser, by language and game.

    This also shows that the packs hold all that the players import.
    """
    with tempfile.TemporaryDirectory() as folder:
        for pack in packs:
            write_files(Path(folder), {name.lstrip("/"): content for name, content in pack.items()})
        mounts = {f"/{top.name}": top for top in Path(folder).iterdir()}
        return dict(json.loads(run_in_pyodide(_program("print_notes.py"), mounts)))


def _on_the_path(files: Files) -> Files:
    """Not in site-packages, where Pyodide would note a package in a way that a snapshot cannot hold."""
    return {f"/site/{name}": content for name, content in files.items()}


def _own_files(*suffixes: str) -> Files:
    files = _files_in(_PACKAGE, suffixes)
    return {
        name: content
        for name, content in files.items()
        if name.split("/")[0] not in _OTHER_HOSTS
        and _DRAWING_FOR_THE_TERMINAL.isdisjoint(name.split("/"))
        and not _is_of_a_lab(name)
    }


def _is_of_a_lab(file: str) -> bool:
    """The site has the odds labs ready made."""
    path = PurePosixPath(file)
    return "lab" in (path.stem, path.parent.name)


def _library_files(*, early: bool) -> Files:
    """Those that are needed from the start, or else the others."""

    def is_used(path: PurePosixPath) -> bool:
        is_for_builders = (
            path.suffix in (".a", ".c", ".h", ".pxd", ".pyi", ".pyx", ".yaml") or "_tests." in path.name
        )
        if path.parts[0] == "chess":
            return path.name in _USED_IN_CHESS
        is_metadata = path.parts[0].endswith(".dist-info") or path.name.startswith(".")
        return not (is_for_builders or is_metadata or set(path.parts) & _UNUSED_IN_LIBRARIES)

    return {
        name: content
        for name, content in _files_in(libraries()).items()
        if name.startswith(_NEEDED_FROM_THE_START) == early and is_used(PurePosixPath(name))
    }


def _compiled(what: str, files: Files) -> Files:
    """With a .pyc in place of each .py. Only Pyodide's own Python can make those."""
    sources = {name: content.decode() for name, content in sorted(files.items()) if name.endswith(".py")}
    given, program = json.dumps(sources), _program("compile_sources.py")
    entry = f"site.{what}", short_hash(f"{pyodide_info()}{program}{given}".encode())
    if not (archive := cache.read(*entry)):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "sources.json").write_text(given, encoding="utf-8")
            run_in_pyodide(program, {"/job": Path(folder)})
            archive = Path(folder, "compiled.zip").read_bytes()
        cache.write(*entry, archive)
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        compiled = {name: zipped.read(name) for name in zipped.namelist()}
    return {name: content for name, content in files.items() if name not in sources} | compiled


def _program(name: str) -> str:
    return (HERE / "in_pyodide" / name).read_text(encoding="utf-8")


def _files_in(folder: Path, suffixes: Iterable[str] = ("",)) -> Files:
    found = (path for suffix in suffixes for path in folder.rglob(f"*{suffix}") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
