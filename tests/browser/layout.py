"""The check of layout: the screens that a page must fit, and the moments at which a table is looked at."""

from pathlib import Path
from random import Random

import pytest

import stoher
from stoher.registry import find_game
from stoher.words.tips import worded_tips

SIZES = [
    {"width": width, "height": height}
    for width, height in [
        (320, 553),
        (375, 553),
        (390, 664),
        (390, 720),
        (720, 340),
        (768, 1024),
        (1366, 768),
    ]
]
NARROWEST, LOWEST = (min(SIZES, key=lambda size: size[side]) for side in ("width", "height"))
GAMES = {game.id: game for game in stoher.catalog()}
NAMES = [
    "Nejmilejší prababička Květoslava",
    "Čeněk Šťastný-Řezníček",
    "Žofie Anežka Růžičková",
    *(
        f"{name} z horního konce"
        for name in ["Štěpán", "Eliška", "Říha", "Vojtěch", "Ďurica", "Ludmila", "Ondřej", "Růžena", "Ája"]
    ),
]
# After this many steps everybody but one resigns. Review thinks long about each step of the short ones.
LONGEST_GAME = 400
SHORT_GAMES = dict.fromkeys(["backgammon", "chess", "chinese-checkers", "draughts", "morris"], 12) | {
    "ludo": 60
}

# An upright phone needs this much height, in pixels, for all else that a table shows.
ROOM_FOR_WORDS = 215
ROOM_FOR_NARROW_LINES = 20
ROOM_FOR_A_CROWD = 40
ROOM_FOR_DICE = 50

_RECTANGLES = Path(__file__).with_name("rectangles.js").read_text(encoding="utf-8").replace("export ", "")
_INSPECT = f"""async (needed) => {{
  await new Promise(requestAnimationFrame);
  // An observer is called just before the paint, by when the table has fitted its words.
  await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
  {_RECTANGLES}
  return inspect(needed);
}}"""
# With no graphics card, drawing the grain and the felt anew at each size takes longer than all else.
_LIFT_THE_GRAIN = """() => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("body::before, .felt::before { content: none !important }");
}"""
_SHOW_TIP = """(text) => {
  document.querySelector("#tip-text").textContent = text;
  document.querySelector("#tip button").textContent = "Další";
  document.querySelector("#tip").hidden = false;
}"""

_WHY = "#why:not(.gave-way), #why.gave-way + #achievements > :first-child"
_NEWS = "#news > li:first-child"


def inspect(page, *needed):
    """What is wrong with the page. `needed` are selectors of what must be in view with no scrolling."""
    return page.evaluate(_INSPECT, needed)


def needed_in_play(state):
    if state["over"]:
        return ["#headline", _WHY, "#again"]
    turn = ["#turn"] if len(state["names"]) > 1 else []
    return [*turn, *([_NEWS] if state["recent"] else []), "#offers button"]


class Inspection:
    """Looks at pages at each size, and gathers the faults. With a folder, it takes pictures too."""

    def __init__(self, player, sizes=SIZES, folder=None):
        self.player = player
        self.page = player.page
        self.sizes = list(sizes)
        self.folder = folder
        self.faults = []

    def look(self, name, *needed):
        """Returns what was measured at each size."""
        measured = {}
        self.page.evaluate(_LIFT_THE_GRAIN)
        for size in self.sizes:
            if size != self.page.viewport_size:
                self.page.set_viewport_size(size)
            label = "{width}x{height}".format(**size)
            measured[label] = size | inspect(self.page, *needed)
            if measured[label]["faults"]:  # Review may be drawing its chart, and is fitted a frame later.
                measured[label] = size | inspect(self.page, *needed)
            self.faults += [f"{name} at {label}: {fault}" for fault in measured[label]["faults"]]
            if self.folder:
                self.page.screenshot(path=self.folder / label / f"{name}.png")
        self.sizes.reverse()  # The next look begins at the size where this one ended.
        return measured

    def conclude(self):
        if self.faults:
            pytest.fail("\n".join(self.faults), pytrace=False)

    def look_at_table(self, game, seats, lessons=True):
        """`lessons` waits for Review's findings, which costs the computer some thought."""
        looks = {}
        for order, (moment, needed) in enumerate(self._moments(game, seats, lessons)):
            name = f"{game.number:03}-{seats:02}-{order}-{moment}"
            looks[name] = self.look(name, *needed)
        first = next(iter(looks.values()))
        for name, measured in looks.items():
            for label, now in measured.items():
                faults = self._picture_faults(game, seats, now, first[label])
                self.faults += [f"{name} at {label}: {fault}" for fault in faults]

    def _moments(self, game, seats, lessons):
        """Brings the page to each in turn, and gives its name and what must be in view then."""
        player, page = self.player, self.page
        start, middle, end = records(game, seats)
        yield "start", [*needed_in_play(player.open(game.id, start)), "#prompt"]

        state = player.open(game.id, middle)
        page.evaluate(_SHOW_TIP, max(worded_tips(find_game(game.id), "cs").values(), key=len))
        yield "tip", [*needed_in_play(state), "#tip"]
        if state["has_choices"]:
            player.activate("#hint")
            player.wait_for("#prompt[data-tone='hint'] strong")
            yield "hint", [*(part for part in needed_in_play(state) if part != _NEWS), "#prompt"]

        yield "ending", needed_in_play(player.open(game.id, end))

        player.activate("#start-review")
        player.wait_for("#review:not([hidden]) #review-note" + (":not(:has(progress))" if lessons else ""))
        yield "review", ["#review-forward", "#review-done"]
        if lessons and player.read("#review-lesson", "hidden") == [False]:
            player.activate("#review-lesson")
            yield "lesson", ["#review-note .comparison", "#review-lesson"]

    def _picture_faults(self, game, seats, now, first):
        width, height, picture, stage = (now.get(key) for key in ("width", "height", "picture", "stage"))
        if width > height and height < 400 and stage["height"] < 0.95 * height:
            yield f"the picture has {stage['height']:.0f} px of the height"
        if game.kind != "board":
            return
        if abs(picture["width"] - first["picture"]["width"]) > 1:
            yield f"the board has gone from {first['picture']['width']:.0f} px to {picture['width']:.0f}"
        has_dice = bool(self.player.read("#face .die"))
        words = ROOM_FOR_WORDS + ROOM_FOR_NARROW_LINES * (width < 350)
        spare = height - words - ROOM_FOR_A_CROWD * (seats > 2) - ROOM_FOR_DICE * has_dice
        widest = spare * picture["width"] / picture["height"]
        if width < 500 and picture["width"] < min(0.9 * width, widest):
            yield f"the board is only {picture['width']:.0f} px wide"


def seat_counts(game):
    return sorted({game.players[0], game.players[-1]})


def records(game, seats):
    """A game at its start, at a choice in its middle and at its end. Random play gives Review mistakes."""
    match, random = stoher.new(game.id, seats, names=NAMES[:seats], seed=game.number), Random(game.id)
    saved, choices = [], []
    while not match.over and len(saved) < SHORT_GAMES.get(game.id, LONGEST_GAME):
        saved.append(match.save())
        if game.kind == "matchsticks":
            match.play(match.hint().action)
            continue
        actions = match.actions()
        if len(actions) > 1:
            choices.append(saved[-1])
        match.play(random.choice(actions))
    for seat in reversed(range(seats)):
        if not match.over:
            match.resign(seat)
    middles = choices or saved
    return saved[0], middles[len(middles) // 2], match.save()
