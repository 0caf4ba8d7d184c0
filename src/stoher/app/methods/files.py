"""Opening and saving files. A file's `name` only tells what a game with no moves is a game of."""

from collections.abc import Sequence
from functools import partial

from stoher import formats
from stoher.app import data, files, tokens
from stoher.app.caller import Caller
from stoher.app.methods.base import Methods
from stoher.app.state import speaker_at
from stoher.app.table import Table


class FileMethods(Methods):
    async def list_games(self, caller: Caller, content: bytes, name: str = "") -> data.Listing:
        """The games in a file, as it describes them. Their moves are not checked yet."""
        return await self._runner.run(partial(files.list_games, content, name), caller.client)

    async def open_game(self, caller: Caller, content: bytes, number: int, name: str = "") -> data.OpenedGame:
        """One game of a file, played through."""
        work = partial(files.open_game, content, name, number, caller.language)
        return await self._runner.run(work, caller.client)

    async def import_game(
        self,
        caller: Caller,
        content: bytes,
        number: int,
        name: str = "",
        seats: Sequence[str] | None = None,
        play_on: bool = False,
        real_dice: bool | None = None,
        hints: bool = True,
    ) -> data.HostedTable:
        """Make a table with one game of a file. `play_on` takes back a resignation or an agreed result.

        By default the table has real dice if the game had.
        """
        token = tokens.new_token()

        def read() -> Table:
            match = formats.entry_in(content, name, number).open().match
            host = tokens.hashed(token)
            return files.table_with(match, host, seats, play_on=play_on, real_dice=real_dice, hints=hints)

        table = await self._runner.run(read, caller.client)
        if not table.match.outcome:  # A game that is only reviewed is nobody's result.
            seating, names = table.seating, dict(enumerate(table.seating.names))
            seating = await self._links.seated(caller, seating, seating.host, names, may_add=False)
            table.load_seating(seating.with_mark("position"))
        await self._add(caller, table)
        return data.HostedTable(id=table.id, token=token)

    async def get_record(self, caller: Caller, table_id: str, format: str = formats.RECORD) -> data.SavedFile:
        """The game as a file, in any of the formats that its game has."""
        async with self._open(table_id) as table:
            table.match.notes = await self._store.notes_of(table_id)
            save = partial(files.save, table, format, speaker_at(table, caller.language))
            return await self._runner.run_briefly(save, caller.client)
