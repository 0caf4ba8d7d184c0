"""What depends on the settings in a rule page: `<if CONDITION>…</if>`, and values such as `{target}`.

Here they are settled in Markdown. The page settles them in its HTML, in `static/lib/rules-in-force.js`.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import count

from stoher.engine.conditions import Condition, Settings

# With each tag on a line of its own. It may have the other kind inside it.
BLOCKS = re.compile(r"^<if ([^>]+)>\n(.*?)^</if>\n", re.DOTALL | re.MULTILINE)
INLINE = re.compile(r"<if ([^>]+)>(.*?)</if>", re.DOTALL)
# "{rounds: kolo, kola, kol}" is the number, and then the form of the word that goes with it.
VALUE = re.compile(r"\{(\w+)(?::([^}]+))?\}")

_GONE = "\0"
_EMPTIED_LINE = re.compile(rf"^((- |\d+\. |#+ )?{_GONE}|\| {_GONE} \|.*)\n", re.MULTILINE)


def in_force(page: str, settings: Settings) -> str:
    def if_it_holds(passage: re.Match[str], otherwise: str) -> str:
        return passage[2] if Condition.read(passage[1]).holds(settings) else otherwise

    page = BLOCKS.sub(lambda passage: if_it_holds(passage, ""), page)
    page = INLINE.sub(lambda passage: if_it_holds(passage, _GONE), page)
    page = _EMPTIED_LINE.sub("", page).replace(_GONE, "")
    page = VALUE.sub(lambda value: value_in_words(value, settings), page)
    return re.sub(r"\n{3,}", "\n\n", _renumbered(page))


def one_of(usual: str, others: Mapping[str, str]) -> str:
    """Passages of which one holds. The others are given by their conditions, of one term each."""
    none_of_them = " ".join(each.replace("=", "!=") if "=" in each else f"!{each}" for each in others)
    return "".join(only_if(*each) for each in [(none_of_them, usual), *others.items()])


def only_if(condition: str, text: str) -> str:
    return f"<if {condition}>{text}</if>" if condition else text


def value_in_words(value: re.Match[str], settings: Settings) -> str:
    """Braces round anything but the name of a setting are left as they are."""
    if value[1] not in settings:
        return value[0]
    number = settings[value[1]]
    if not (forms := forms_in(value)):
        return str(number)
    form = 0 if number == 1 else 1 if number in (2, 3, 4) else len(forms) - 1
    return f"{number} {forms[form]}"


def forms_in(value: re.Match[str]) -> Sequence[str]:
    return [" ".join(form.split()) for form in value[2].split(",")] if value[2] else []


def _renumbered(page: str) -> str:
    def numbered(block: str) -> str:
        numbers = count(1)
        return re.sub(r"(?m)^\d+\. ", lambda _: f"{next(numbers)}. ", block)

    return "\n\n".join(
        numbered(block) if re.match(r"\d+\. ", block) else block for block in page.split("\n\n")
    )
