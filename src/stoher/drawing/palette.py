"""The colours of the box."""

FELT = "#1b4d39"
DEEP_FELT = "#143a2b"
FAINT = "#7fa892"
WOOD = "#7c4d29"
DARK_WOOD = "#4c2d16"
LIGHT_SQUARE = "#c9a26b"
DARK_SQUARE = "#96683f"
PAPER = "#fbf4e2"
DEEP_PAPER = "#e6d5ae"
INK = "#33241a"
SOFT_INK = "#7a654f"
GOLD = "#f2c14e"
RED = "#e0483c"
WHITE = "#ffffff"
BLACK = "#120c08"

# What marks a spot on a board.
PICKED = "#e0a526"
OFFERED = "#6fae5a"
LAST_MOVE = "#b3a545"
CURSOR = "#4fa8e0"

SEATS = (
    *("#c8372d", "#2a72c4", "#e9b020", "#2e9454", "#8a56c0", "#d9661f"),
    *("#14929a", "#cf4d8f", "#93653f", "#6a7686", "#a5c43c", "#8ccbf0"),
)


def blend(colour: str, other: str, share: float) -> str:
    """`colour`, with this share of `other` stirred in."""
    pairs = zip(_parts(colour), _parts(other), strict=True)
    return "#" + bytes(round(own + share * (added - own)) for own, added in pairs).hex()


def legible_on(ground: str) -> str:
    red, green, blue = _parts(ground)
    return INK if 0.3 * red + 0.6 * green + 0.1 * blue > 150 else WHITE


def _parts(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
