"""The part of a store that keeps codes, for hosts where they need not outlast the process."""

from stoher.app import tokens
from stoher.app.protocols import CodeTarget


class MemoryCodes:
    def __init__(self) -> None:
        self._codes: dict[CodeTarget, tuple[str, float]] = {}  # Each with the time when it expires.

    async def issue_code(self, target: CodeTarget, now: float, expires: float) -> str:
        code = self._valid_codes(now).get(target) or tokens.new_code()
        self._codes[target] = code, expires
        return code

    async def find_code(self, code: str, now: float) -> CodeTarget | None:
        return next((target for target, valid in self._valid_codes(now).items() if valid == code), None)

    def _revoke_code(self, target: CodeTarget) -> None:
        self._codes.pop(target, None)

    def _revoke_all_codes(self, table_id: str) -> None:
        self._codes = {target: code for target, code in self._codes.items() if target.table_id != table_id}

    def _valid_codes(self, now: float) -> dict[CodeTarget, str]:
        return {target: code for target, (code, expires) in self._codes.items() if expires > now}
