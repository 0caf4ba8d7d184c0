"""The things that must not be guessed: tokens, table ids and short codes."""

import hashlib
import re
import secrets
from typing import TypeAlias

# Stands for one browser or program at a table. The token itself is never stored.
TokenHash: TypeAlias = str

TOKEN_PATTERN = r"^[A-Za-z0-9_-]{32,64}$"
_CODE_DIGITS = 9


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> TokenHash:
    """Tokens are random, so a fast hash will do."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_table_id() -> str:
    return secrets.token_hex(12)


def is_table_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{24}", text) is not None


def new_code(digits: int = _CODE_DIGITS) -> str:
    """Digits are easy to read out in any language, and a phone shows large keys for them."""
    return f"{secrets.randbelow(10**digits):0{digits}}"


def spaced(code: str) -> str:
    return " ".join(re.findall("...", code))


def digits_in(typed: str) -> str:
    return re.sub("[^0-9]", "", typed)
