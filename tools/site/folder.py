"""Writing the site into its folder. Only what an earlier build wrote there is ever deleted."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_LIST = ".stoher-files"


def objection_to(folder: Path) -> str | None:
    if folder.exists() and not folder.is_dir():
        return f"{folder} is a file, not a folder."
    is_in_use = any(not path.name.startswith(".") and path.name != "CNAME" for path in folder.glob("*"))
    if is_in_use and not (folder / _LIST).exists():
        return f"{folder} has other files in it. Name a new or empty folder."
    return None


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the order given, so that the folder is a whole site at every moment if it is being served."""
    folder.mkdir(parents=True, exist_ok=True)
    listed = folder / _LIST
    earlier = set(listed.read_text(encoding="utf-8").splitlines()) if listed.exists() else set()
    listed.write_text("\n".join(sorted({*earlier, *files})), encoding="utf-8")
    write_files(folder, files)
    outdated = earlier - files.keys()
    for path in sorted(folder.rglob("*")):
        if path.relative_to(folder).as_posix() in outdated:
            _delete(path, folder)
    listed.write_text("\n".join(sorted(files)), encoding="utf-8")


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _delete(file: Path, top: Path) -> None:
    """And the folders that this leaves empty."""
    file.unlink()
    with suppress(OSError):
        for parent in file.relative_to(top).parents[:-1]:
            (top / parent).rmdir()
