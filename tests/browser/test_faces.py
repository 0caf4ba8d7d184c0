"""The faces by themselves, each given a view to draw on one and the same page."""

from random import Random

import pytest
from playwright.sync_api import expect

import stoher
from stoher.registry import all_games, description_of

MOUNT = """
  const root = document.querySelector("#face").cloneNode();
  document.querySelector("#face").replaceWith(root);
  const seat = () => document.createElement("li");
  const table = { listening: () => false, prompt() {}, reoffer() {}, seat };
  const face = (await import(`/static/games/${state.game}/face.js`)).mount(root, table);
"""
BOARD_WIDTH = f"""async (state) => {{
  {MOUNT}
  face.draw(state);
  return root.querySelector("svg.board").viewBox.baseVal.width;
}}"""
# Gives how many marks are on show before and after the hint.
SHOW_HINT = f"""async ([state, action]) => {{
  {MOUNT}
  const marks = () => [...root.querySelectorAll('.hint-mark, .hinted, [aria-pressed="true"]')]
    .filter((mark) => mark.checkVisibility()).length;
  face.draw(state);
  const before = marks();
  face.hint?.(action, {{ action }});
  return [before, marks()];
}}"""
# Gives how many things moved in the scene.
ACT_OUT = f"""async (states) => {{
  const state = states[0];
  {MOUNT}
  const {{ animate }} = Element.prototype;
  let animations = 0;
  Element.prototype.animate = function (keyframes, timing) {{
    if (/NaN|undefined/.test(JSON.stringify(keyframes))) throw new Error(JSON.stringify(keyframes));
    animations += Boolean(this.closest(".scene"));
    return animate.call(this, keyframes, timing);
  }};
  face.draw(state);
  for (const next of states.slice(1)) {{
    for (const event of next.events) if (!event.kind.startsWith("opening")) await face.act(event, next);
    face.draw(next);
    const nonsense = root.innerHTML.match(/.{{0,80}}(NaN|undefined)/);
    if (nonsense) throw new Error(nonsense[0]);
  }}
  Element.prototype.animate = animate;
  return animations;
}}"""
# The long waits are the connection's, which would otherwise be given up and reopened without end.
NO_WAITING = """() => {
  const { setTimeout: later } = window;
  window.setTimeout = (then, wait) => (wait > 2000 ? later(then, wait) : queueMicrotask(then));
}"""


def touched_actions(game):
    """A position for each kind of action that is no plain button, seen by a spectator."""
    match, random, kinds = stoher.new(game, seed=1, first=0), Random(1), set()
    for _ in range(40):
        if match.over:
            break
        action = random.choice(match.actions())
        kind = action.split()[0] if action.split()[0].isalpha() else "move"
        if not action.isalpha() and kind not in kinds:
            kinds.add(kind)
            yield match.view(), action
        match.play(action)


def hint_marks(player, view, action, actions=()):
    return player.page.evaluate(
        SHOW_HINT, [view | {"actions": list(actions), "labels": {}, "mine": []}, action]
    )


def test_every_face_shows_a_hint_with_or_without_actions_on_offer(player):
    player.start("pig", ["human", "human"], first=0)
    shown = {}
    for game in all_games():
        if game.has_choices and game.kind != "matchsticks":
            for view, action in touched_actions(game.id):
                before, after = hint_marks(player, view, action)
                shown[game.id, action] = after > before and hint_marks(player, view, action, [action])[1] > 0
    assert [case for case in shown if not shown[case]] == []
    assert len(shown) > 30


@pytest.mark.parametrize(
    ("position", "dice", "play", "arrows"),
    [
        ("/z8AEAD/PwAEAA", [3, 2], "13/10*/8", 2),
        ("8P8NAADg/wMAYA", [6, 3], "bar/22", 1),
        ("AwAAQAEAAAAAAA", [6, 4], "5/off 4/off", 2),
        (None, [3, 3], "8/5(2) 6/3(2)", 4),
    ],
)
def test_a_backgammon_hint_has_an_arrow_for_each_leg(player, position, dice, play, arrows):
    player.start("pig", ["human", "human"], first=0)
    match = stoher.new("backgammon", position=position, dice=dice, first=0)
    match.play("roll")
    assert play in match.actions()
    assert hint_marks(player, match.view(), play) == [0, arrows]


def test_a_board_has_its_size_as_soon_as_it_is_drawn(player):
    player.start("pig", ["human", "human"], first=0)
    for game in all_games():
        if game.kind == "board":
            state = stoher.new(game.id, first=0).view() | {"actions": [], "labels": {}, "mine": []}
            assert player.page.evaluate(BOARD_WIDTH, state) > 0, game.id


def ends_of_a_game(game, steps=12):
    """The first views of a game, and the last."""
    match, random = stoher.new(game, seed=1, first=0), Random(1)
    views = [match.view()]
    while not match.over and len(views) < 400:
        match.play("roll" if "roll" in match.actions() else random.choice(match.actions()))
        views.append(match.view())
    views = [view | {"actions": [], "labels": {}, "mine": []} for view in views]
    return views[:steps], views[-steps:]


def test_every_dice_game_with_a_setting_acts_out_its_throws(new_player):
    player = new_player(pace="normal")
    player.start("pig", ["human", "human"], first=0)
    player.page.evaluate(NO_WAITING)
    moved = {
        game.id: sum(player.page.evaluate(ACT_OUT, views) for views in ends_of_a_game(game.id))
        for game in all_games()
        if (description_of(game).folder / "setting.svg").is_file()
    }
    assert moved
    assert [game for game in moved if not moved[game]] == []


def test_words_in_a_scene_keep_to_their_room(player):
    player.start("fifty", ["human", "human"], first=0)
    widths = player.page.evaluate(
        """async (samples) => {
          const { words } = await import("/static/kit/scenery.js");
          const scene = document.querySelector(".scene");
          return samples.map((text) => scene.appendChild(words(0, 0, text, 20, "#fff", 60)).getBBox().width);
        }""",
        ["10000", "Too many", "WWWWWWWW", "Nejmilejší prababička Květoslava"],
    )
    assert all(45 < width < 62 for width in widths), widths


def thrown(player, game, dice, *actions):
    match = stoher.new(game, 2, first=0, dice=dice)
    for action in ("roll", *actions):
        match.play(action)
    return player.open(game, match.save())


def test_a_board_on_the_fence_says_its_play(player):
    player.start("baseball-two-dice", ["human", "human"], first=0)
    assert player.read('[data-actor^="board"] text', "textContent")[1::2] == ["5–9", "3, 4, 10, 11", "2, 12"]
    player.page.locator('[data-actor="board base"]').click()
    expect(player.page.locator("#prompt")).to_have_text(
        "3: A triple. 11: A double. 4, 10: A single. 4+4: A walk."
    )
    expect(player.page.locator("#announcer")).to_contain_text("11: A double")
    assert "cannot be chosen" not in player.read("#announcer")[0]


def test_the_dragon_marks_the_throws_that_beat_the_bankers(player):
    match = stoher.new("heaven-and-nine", 2, first=0, dice=[3, 1])
    for action in ("limit 1", "stake 1", "roll"):
        match.play(action)
    player.open("heaven-and-nine", match.save())
    high, low = (
        player.page.locator(f'[data-actor="{row}"] > g').evaluate_all(
            "(all) => all.map((g) => g.dataset.actor.slice(-2))"
        )
        for row in ("high", "low")
    )
    assert (high, low) == (["66", "11", "44"], ["55", "33", "22", "56", "46", "16", "15"])


def double_tap(part):
    part.evaluate(
        """(part) => {
          for (const _ of [1, 2]) {
            const target = document.querySelector(`[data-actor="${part.dataset.actor}"]`);
            for (const kind of ["pointerdown", "click"])
              target.dispatchEvent(new PointerEvent(kind, { bubbles: true }));
          }
        }"""
    )


def test_a_box_says_what_it_takes_before_it_ends_a_turn_early(player):
    seq = thrown(player, "yacht", [1, 1, 2, 2, 6])["seq"]
    assert player.read(".sheet-box.offered", "ariaLabel") == ["Ones: 2", "Twos: 4", "Sixes: 6", "Chance: 12"]
    ones = player.page.locator('[data-actor="box ones"]')
    double_tap(ones)
    expect(player.page.locator("#prompt")).to_contain_text("Touch it again to write 2.")
    assert player.read("#table", "ariaBusy") == ["false"]
    player.page.locator(".kept-dice button").first.click()
    expect(player.page.locator(".sheet-box.chosen")).to_have_count(0)
    assert player.play("score ones")["seq"] == seq + 1


def test_after_the_last_throw_only_a_needless_0_asks_first(player):
    thrown(player, "yacht", [1, 1, 2, 2, 6, 6, 6], "keep 1 1 2 2", "keep 1 1 2 2")
    player.page.locator('[data-actor="box yacht"]').click()
    expect(player.page.locator("#prompt")).to_have_text("Yacht (five alike: 50). Touch it again to write 0.")
    player.page.locator('[data-actor="box twos"]').click()
    assert player.settle(after=player.state["seq"])["table"]["sheets"] == [{"twos": 4}, {}]


def test_the_main_button_takes_a_good_hand_whatever_else_is_touched(player):
    thrown(player, "yacht", [6] * 5)
    player.page.locator('[data-actor="box sixes"]').click()
    player.page.locator(".kept-dice button").first.click()
    expect(player.page.locator("#offers button")).to_have_text(["Write 50", "Throw 4 dice"])
    thrown(player, "yacht", [1, 1, 1, 2, 2])
    expect(player.page.locator("#offers button")).to_have_text(["Throw all again"])


def test_the_scene_has_the_throwers_boxes_and_the_paper_has_everybodys(player):
    thrown(player, "yartee", [6, 6, 6, 2, 1, 3, 3, 3, 3, 4], "score sixes", "roll", "score threes")
    assert player.read(".sheet-box.filled text", "textContent") == ["18"]
    assert "18" in player.read('[data-actor="rocket"] text', "textContent")
    player.activate('#dock [data-opens="score-sheet"]')
    rows = player.page.locator("#score-sheet[open] tr")
    expect(rows.filter(has_text="Threes").locator("td")).to_have_text(["", "12"])
    expect(rows.filter(has_text="Bonus").locator("td")).to_have_text(["(18)", "(12)"])
    expect(rows.last.locator("td")).to_have_text(["18", "12"])


def test_a_tap_on_a_window_throws_for_it(player):
    player.start("hooligan", ["human", "human"], first=0)
    player.play("roll")
    player.page.locator('[data-actor="window 3"]').click()
    assert player.settle(after=1)["table"]["declared"] == "3"


def test_the_throw_that_wins_general_on_the_spot_stays_on_the_table(player):
    thrown(player, "general", [4] * 5)
    expect(player.page.locator('.kept-dice .die[aria-label="4"]:visible')).to_have_count(5)


def test_a_climber_is_on_the_summit_only_when_the_way_up_is_crossed_out(player):
    def climber_after(*throws):
        """The second player throws only sixes, so is soon stuck."""
        match = stoher.new(
            "everest", 2, first=0, dice=[die for dice, _ in throws for die in (*dice, 6, 6, 6)]
        )
        for _, numbers in throws:
            for action in ("roll", f"cross {numbers}", "roll"):
                match.play(action)
            if "roll" not in match.actions():
                match.play(match.actions()[0])
        player.open("everest", match.save())
        return player.page.locator('[data-actor="seat 0"]').evaluate("(part) => part.style.translate")

    low = [((1, 2, 3), "1 2 3"), ((4, 5, 6), "4 5 6")]
    high = [((6, number - 7, 1), number) for number in range(8, 13)]
    assert climber_after(*low, *low) == climber_after(*low)
    assert climber_after(*low, ((6, 1, 1), 7), *high) == "200px 62px"


@pytest.mark.parametrize("game", ["baseball", "indian-dice", "cubilete", "centennial", "everest"])
def test_the_biggest_figure_after_a_resignation_is_the_glad_winner(player, game):
    match = stoher.new(game, 2, first=0, seed=1)
    match.play(match.actions()[0])
    match.resign(0)
    player.open(game, match.save())
    figures = player.page.locator(".scene .figure").all()
    biggest = max(figures, key=lambda figure: figure.bounding_box()["height"])
    expect(biggest).to_have_attribute("data-seat", "1")
    expect(biggest.locator("[data-mood]")).to_have_attribute("data-mood", "glad")
