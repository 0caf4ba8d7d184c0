"""What many labs call their questions."""

from stoher.engine import Text

ONE_THROW = Text("One throw")
FIRST_THROW = Text("The first throw")
TWO_THROWS = Text("Two throws")
TWO_DICE = Text("Two dice")
LAST_DIE = Text("The last die")
WHOLE_TURN = Text("A whole turn")
WHOLE_BET = Text("A whole bet")
WHOLE_GAME = Text("A whole game")
HOW_LONG = Text("How long?")
