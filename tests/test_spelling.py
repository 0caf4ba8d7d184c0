"""The Czech is spelt as Hunspell's dictionary has it, or as czech_words.txt does."""

import re
import subprocess
import tomllib
from pathlib import Path

from stoher.words.catalogues import FOLDER, catalogues

OWN_WORDS = Path(__file__).with_name("czech_words.txt")
PLANTED = "hráčy"  # A mistake that the checker must find.
# Tags, placeholders, code, links, addresses, command-line options, and squares or moves such as Jf3.
NOT_PROSE = re.compile(
    r"```[^`]*```|</?\w+>|<if [^>]+>|\{\w+[}:]|%\(\w+\)s|`.*?`|\]\(.*?\)|\w+://\S+|--[\w-]+|\w*\d\w*"
)


def czech_texts():
    for page in [*FOLDER.parent.glob("games/*/cs.md"), *Path(__file__).parents[1].glob("*.cs.md")]:
        yield page.read_text(encoding="utf-8")
    for tips in FOLDER.parent.rglob("*.toml"):
        yield from (tip["cs"] for tip in tomllib.loads(tips.read_text(encoding="utf-8")).values())
    for catalogue in catalogues("cs").values():
        for message in filter(lambda message: message.id, catalogue):
            yield from message.string if message.pluralizable else [message.string]


def test_the_czech_is_spelt_right(program):
    used = {word for text in czech_texts() for word in re.findall(r"[^\W\d_]{2,}", NOT_PROSE.sub(" ", text))}
    checked = subprocess.run(
        [program("Czech Hunspell"), "-d", "cs_CZ", "-i", "UTF-8", "-l"],
        input="\n".join([*used, PLANTED]),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    own = re.sub(r"#.*", "", OWN_WORDS.read_text(encoding="utf-8"))
    misspelt = set(checked.stdout.lower().split()) - set(own.lower().split())
    assert misspelt == {PLANTED}, f"Correct the extra words, or add them to {OWN_WORDS.name}."
