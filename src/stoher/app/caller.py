"""Who is calling the application."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from stoher.app import tokens

# A host's name for whoever it shares the computer's time between. `None` is never limited.
Client: TypeAlias = str | None


@dataclass(frozen=True)
class Caller:
    """Without a token, the caller is a spectator."""

    language: str
    token: str | None = None
    client: Client = None
    # The id of the household whose games these are. A program that uses the API has none.
    household: str | None = None

    @cached_property
    def token_hash(self) -> tokens.TokenHash | None:
        return tokens.hashed(self.token) if self.token else None
