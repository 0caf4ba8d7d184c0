"""Compile /job/sources.json, which has the text of each file by its name, to /job/compiled.zip."""

import json
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# With no source beside it, Python reads nothing of a header but its first field.
HEADER = MAGIC_NUMBER.ljust(16, b"\0")

with zipfile.ZipFile("/job/compiled.zip", "w") as compiled:
    for name, source in json.loads(Path("/job/sources.json").read_bytes()).items():
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(f"{name}c", HEADER + marshal.dumps(code))
