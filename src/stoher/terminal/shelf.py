"""Where unfinished games wait: a record each, with two more fields for who played and with what dice."""

import json
import uuid
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import platformdirs

from stoher import formats
from stoher.engine import Game, Refusal, Text, record
from stoher.terminal.sitting import Sitting


class Shelf:
    def __init__(self, data: Path | None = None) -> None:
        self.data = data
        self.folder = (data or platformdirs.user_data_path("stoher", appauthor=False)) / "unfinished"
        self.file: Path | None = None  # Of the game being played.

    def latest(self, game: type[Game] | None) -> Path:
        with suppress(OSError, ValueError):
            files = self.folder.glob(f"{game.id if game else '*'}.*.json")
            return max(files, key=lambda file: file.stat().st_mtime_ns)
        raise Refusal(Text("There is no such unfinished game in {folder}.", folder=self.folder))

    def take(self, file: Path) -> dict[str, Any]:
        """How a game was being played, if this file is one of ours. It is then kept up to date."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            fields = json.loads(file.read_bytes()) if file.suffix == ".json" else {}
            told = {"seats": list(fields["seats"]), "real_dice": fields["real_dice"] is True}
            self.file = file if file.resolve().parent == self.folder.resolve() else None
            return told
        return {}

    def keep(self, sitting: Sitting) -> None:
        """A game that is over, or that nobody has played in, is not worth keeping."""
        match = sitting.match
        try:
            if match.outcome is None and any(step.seat in sitting.humans for step in match.log):
                self._write(sitting)
            elif self.file:
                self.file.unlink(missing_ok=True)
                self.file = None
        except OSError as error:
            raise Refusal(
                Text(
                    "The game cannot be kept in {folder} ({cause}).", folder=self.folder, cause=error.strerror
                )
            ) from None

    def _write(self, sitting: Sitting) -> None:
        name = f"{sitting.match.rules.id}.{datetime.now():%Y-%m-%d}.{uuid.uuid4().hex[:6]}.json"
        file = self.file or self.folder / name
        told = json.dumps({"seats": sitting.seats, "real_dice": sitting.real_dice})[1:-1]
        text = record.write(sitting.match).replace('\n  "log":', f'\n  {told},\n  "log":', 1)
        self.folder.mkdir(parents=True, exist_ok=True)
        formats.write_whole(file, text)
        self.file = file
