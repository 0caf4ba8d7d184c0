"""Moves matches with the pointer alone."""

import math

_ON_SCREEN = """([x, y]) => {
  const board = document.querySelector(".board");
  const point = new DOMPoint(100 * x, -100 * y).matrixTransform(board.getScreenCTM());
  return [point.x, point.y];
}"""


def on_screen(player, x, y):
    return player.page.evaluate(_ON_SCREEN, [x, y])


def lay_by_hand(player, action):
    """A match that turns by itself is dragged. Any other is tapped, turned with the buttons and put down."""
    verb, *words = action.split()
    view = player.state["table"]
    if verb == "button":
        player.drag(player.centre("button"), on_screen(player, *map(float, words[0].split(","))))
        return
    spot, lying = f"match {words[0]}", view["matches"][int(words[0]) - 1]
    ends = [float(number) for word in words[1:] for number in word.split(",")]
    if verb == "return":
        ends = view["start"][int(words[0]) - 1]
    if not (view["budget"]["move"] or view["budget"]["add"]):
        player.tap(spot)
    elif verb == "remove":
        player.tap(spot)
        use_tool(player, "remove")
    elif lying and view["snapping"]["turns_itself"] and len(ends) == 4 and not _shares_its_middle(ends, view):
        (x, y), (middle_x, middle_y) = middle(ends), middle(lying)
        # It is gripped off its middle, where another may cross it.
        grip_x, grip_y = (lying[0] - middle_x) / 2, (lying[1] - middle_y) / 2
        grip = on_screen(player, middle_x + grip_x, middle_y + grip_y)
        player.drag(grip, on_screen(player, x + grip_x, y + grip_y))
    else:
        player.tap(spot)
        if len(ends) == 6:
            use_tool(player, "raise")
        for tool in turns(view, int(words[0]), ends):
            use_tool(player, tool)
        player.page.mouse.click(*on_screen(player, *middle(ends)))


def use_tool(player, tool):
    player._click(f'[data-tool="{tool}"]')


def turns(view, number, ends):
    """The fewest presses of the buttons that bring a match to the slant of a place."""
    if len(ends) == 6 and ends[2] != ends[5]:
        return []
    lying = view["matches"][number - 1]
    now = slant(lying) if lying else 0
    slants = sorted({*view["snapping"]["angles"], now, *map(slant, view["start"][number - 1 : number])})
    steps = (slants.index(slant(ends)) - slants.index(now)) % len(slants)
    return min(["left"] * steps, ["right"] * (len(slants) - steps), key=len)


def _shares_its_middle(ends, view):
    return sum(middle(place) == middle(ends) for place in view["snapping"]["places"]) > 1


def middle(ends):
    half = len(ends) // 2
    return (ends[0] + ends[half]) / 2, (ends[1] + ends[half + 1]) / 2


def slant(ends):
    half = len(ends) // 2
    return round(math.degrees(math.atan2(ends[half + 1] - ends[1], ends[half] - ends[0]))) % 180
