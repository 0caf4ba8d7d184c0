"""Nine men's morris on the analysis board."""

from typing import ClassVar

from stoher.analysis import WHITE, Analyst, Editor, Setup
from stoher.analysis.editor import side
from stoher.engine import Number, Seat, Text
from stoher.games.morris.rules import MEN, NAMES, POINTS, Morris, each


class MorrisEditor(Editor[Morris]):
    pieces: ClassVar = {"m": Text("man")}
    places = tuple(POINTS)

    white_in_hand = Number(0, Text("White’s men in hand"), least=0, most=MEN)
    black_in_hand = Number(0, Text("Black’s men in hand"), least=0, most=MEN)
    flying = Morris.flying

    def read(self, game: Morris) -> Setup:
        own, enemy, own_in_hand, enemy_in_hand = game.board
        men, in_hand = game.by_seat(own, enemy), game.by_seat(own_in_hand, enemy_in_hand)
        return Setup(
            pieces={
                NAMES[point]: "m" if seat == game.black else "M"
                for seat in game.seats
                for point in each(men[seat])
            },
            fields={
                "turn": side(game.mover != game.black),
                "white_in_hand": in_hand[1 - game.black],
                "black_in_hand": in_hand[game.black],
                "flying": game.flying,
            },
        )

    def position(self, setup: Setup) -> str:
        def men(letter: str) -> str:
            return ",".join(sorted(name for name, each in setup["pieces"].items() if each == letter)) or "-"

        fields = setup["fields"]
        turn = "w" if fields["turn"] == WHITE else "b"
        return f"{men('m')}/{men('M')} {turn} {fields['black_in_hand']} {fields['white_in_hand']}"

    def options(self, setup: Setup) -> dict[str, object]:
        return {"flying": setup["fields"]["flying"]}

    def tidied(self, setup: Setup) -> Setup:
        """A man that is put on the board comes out of a full hand."""
        fields, men = dict(setup["fields"]), list(setup["pieces"].values())
        for hand, letter in (("white_in_hand", "M"), ("black_in_hand", "m")):
            fields[hand] = max(0, min(fields[hand], MEN - men.count(letter)))
        return Setup(pieces=setup["pieces"], fields=fields)


class MorrisAnalyst(Analyst[Morris]):
    editor = MorrisEditor()

    def white(self, game: Morris) -> Seat:
        return 1 - game.black


ANALYST = MorrisAnalyst()
