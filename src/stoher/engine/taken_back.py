"""Throws that were taken back.

Each comes again only for the same action, by the same seat, after the very same game. So an undo buys no
second try at a throw, and tells nothing about any other.
"""

from collections.abc import Sequence
from hashlib import blake2b

from stoher.engine.script import Faces, Seat
from stoher.engine.step import Step


class TakenBack:
    """It serves one log, which may grow freely but shrinks only after `keep`."""

    def __init__(self) -> None:
        self._faces: dict[tuple[bytes, Seat | None, str], Faces] = {}
        self._digests = [b""]  # Of the log's first 0, 1, 2... steps, as far as they have been wanted.

    def keep(self, log: Sequence[Step], steps: int) -> None:
        """The last `steps` of the log are about to be undone."""
        first = len(log) - steps
        for index, step in enumerate(log[first:], start=first):
            if step.dice and not step.typed:  # Typed faces are typed again, perhaps corrected.
                self._faces[self._digest(log, index), step.seat, step.action] = step.dice
        del self._digests[first + 1 :]

    def faces(self, log: Sequence[Step], seat: Seat, action: str) -> Faces | None:
        """What this action threw here before, if it was taken back."""
        return self._faces.get((self._digest(log, len(log)), seat, action)) if self._faces else None

    def copy(self) -> "TakenBack":
        twin = TakenBack()
        twin._faces = self._faces.copy()
        return twin

    def _digest(self, log: Sequence[Step], length: int) -> bytes:
        for step in log[len(self._digests) - 1 : length]:
            told = f"{step.seat} {step.action} {step.dice}".encode()
            self._digests.append(blake2b(self._digests[-1] + told, digest_size=16).digest())
        return self._digests[length]
