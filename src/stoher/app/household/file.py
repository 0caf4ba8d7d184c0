"""A whole household as one file: JSON, with a fact on each line. docs/household.md describes it."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from typing_extensions import TypedDict

from stoher.app import limits
from stoher.app.household import kinds
from stoher.app.household.facts import Fact, digest, newest_of
from stoher.engine import Refusal, Text, quoted
from stoher.formats.shapes import check_for

FORMAT = 1
TOO_LARGE = Text("A family’s file may have at most {most} MB.", most=limits.HOUSEHOLD_FILE_BYTES // 2**20)
_LABEL = "stoher_household"
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")  # JSON can hold these, but no answer could be sent with one.
_NOT_OURS = Text("That is not a file from “Save everything”, so nothing has changed.")


class _Line(TypedDict):
    key: Annotated[str, re.compile(r"[a-z-]+:[\w.:-]{0,200}").fullmatch]
    version: kinds.Count
    value: dict[str, Any]


def write(facts: Iterable[Fact]) -> str:
    ordered = newest_of(fact for fact in facts if fact.kind in kinds.SHAPES)
    lines = ",\n".join(fact.text for fact in ordered)
    return f'{{"{_LABEL}": {FORMAT},\n"checksum": "{_checksum(ordered)}",\n"facts": [\n{lines}\n]}}\n'


def read(content: bytes) -> list[Fact]:
    """All of the facts, or else a refusal. Line endings, spacing and the kind of Unicode do not matter."""
    fields = _parsed(content)
    if type(fields[_LABEL]) is not int:
        raise _damaged(Text("Something in it was altered or lost after it was saved."))
    if fields[_LABEL] != FORMAT:
        raise Refusal(
            Text(
                "The file is in format {found}, and this version of stoher reads format {known}. "
                "Nothing has changed.",
                found=quoted(fields[_LABEL]),
                known=FORMAT,
            )
        )
    lines = fields.get("facts")
    if not isinstance(lines, list):
        raise _damaged(Text("Its list of facts is missing."))
    facts = newest_of(_fact(line, number) for number, line in enumerate(lines, start=1))
    if fields.get("checksum") != _checksum(facts):
        raise _damaged(Text("Something in it was altered or lost after it was saved."))
    return facts


def is_well_formed(fact: Fact) -> bool:
    if fact.kind not in kinds.SHAPES or not check_for(kinds.SHAPES[fact.kind])(fact.value):
        return False
    if "\\ud" in fact.text and _HALF_A_LETTER.search(json.dumps(fact.value, ensure_ascii=False)):
        return False
    return not fact.is_gone or check_for(kinds.Gone)(fact.value)


def _parsed(content: bytes) -> dict[str, Any]:
    if len(content) > limits.HOUSEHOLD_FILE_BYTES:
        raise Refusal(TOO_LARGE)
    if not content.strip():
        raise Refusal(Text("The file is empty, so nothing has changed."))
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
        if _LABEL.encode() not in content[:200].replace(b"\0", b""):
            raise Refusal(_NOT_OURS) from None
        if not content.rstrip(b"\0\t\r\n ").endswith(b"}") or not isinstance(error, json.JSONDecodeError):
            raise _damaged(Text("It is cut short, or a part of it is not text.")) from None
        raise _damaged(Text("Line {line} cannot be read.", line=error.lineno)) from None
    if not isinstance(fields, dict) or _LABEL not in fields:
        raise Refusal(_NOT_OURS)
    return fields


def _fact(line: Any, number: int) -> Fact:
    if check_for(_Line)(line) and is_well_formed(fact := Fact(line["key"], line["version"], line["value"])):
        return fact
    raise _damaged(Text("Entry {number} is not as it should be.", number=number))


def _checksum(facts: Sequence[Fact]) -> str:
    return digest("\n".join(fact.text for fact in facts))


def _damaged(reason: Text) -> Refusal:
    return Refusal(Text("The file is damaged, so nothing has changed. {reason}", reason=reason))
