"""From a file's bytes to text. No game file says what its encoding is."""

import codecs
import re

from stoher.engine import Refusal, Text

# The longer marks first, since UTF-32's begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_VOWEL, _CONSONANT = "[aeiouyáéíóúý]", "[b-df-hj-np-tv-xz]"
# One byte is the ř of Dvořák or the ø of Sørensen. General detectors need far more text than a few names,
# so each encoding has the spellings here that come of choosing it wrongly. The first wins a tie.
_MISSPELLINGS = {
    "cp1250": re.compile(
        rf"[ŕĺă\ufffd]|ń{_VOWEL}|\wć{_CONSONANT}|ič[rv]e|[aeo]ď[cs]\b|\wę[mtv]e|őes"
        rf"|(?:{_CONSONANT}|\b)(?:[řč](?:{_CONSONANT}|\b)|řy)|{_CONSONANT}[ěň]\b(?<![dnt]ě)",
        re.IGNORECASE,
    ),
    "cp1252": re.compile(
        rf"[šžý\ufffd]|[ìùò]\w|[øè](?!y){_VOWEL}|{_VOWEL}[øò]|(?!i){_VOWEL}è|è[kh]"
        rf"|[³¹¾¼£¥¿¯]\w|\w[³¹¾¿]|ñ(?!{_VOWEL})|[æï]\b",
        re.IGNORECASE,
    ),
}


def decoded(data: bytes) -> str:
    """With plain line ends, and without byte-order marks, which joining files leaves in the middle too."""
    if wide := _wide_encoding(data):
        text = data.decode(wide, errors="replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = _from_code_page(data)
    text = text.rstrip("\0\x1a")  # Padding, and the end of a file under DOS.
    if "\0" in text:
        raise Refusal(Text("This is not a text file. If it is an archive, unpack it first."))
    return re.sub(r"\r+\n?", "\n", text.replace("\ufeff", ""))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:200]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > 0.8 * len(zeros):
            return encoding
    return None


def _from_code_page(data: bytes) -> str:
    """A collection that was joined from several files may have some lines in UTF-8."""
    lines = data.splitlines(keepends=True)
    others = {line for line in lines if line.decode(errors="ignore").encode() != line}
    sample = b"\n".join(sorted(others))
    page = min(
        _MISSPELLINGS, key=lambda page: len(_MISSPELLINGS[page].findall(sample.decode(page, "replace")))
    )
    return "".join(line.decode(page if line in others else "utf-8", "replace") for line in lines)
