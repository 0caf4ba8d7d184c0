"""Figures that come of solving a game, noted in the cache so that a rule page need not wait for them."""

from stoher.bots import storage


def note(player: str, name: str, figure: float) -> None:
    storage.write(f"{name}.figure", storage.fingerprint(player), repr(float(figure)).encode())


def noted(player: str, name: str) -> float | None:
    """`None` until that player has been prepared."""
    content = storage.read(f"{name}.figure", storage.fingerprint(player))
    return float(content) if content else None
