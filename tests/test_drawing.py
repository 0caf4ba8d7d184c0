"""Positions as text and as pictures."""

import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pytest

import stoher
from stoher.drawing.canvas import Canvas
from tests.playing import play, scripted

SVG = "{http://www.w3.org/2000/svg}"


def picture(match):
    return ElementTree.fromstring(match._repr_svg_())


@pytest.mark.parametrize("game", stoher.catalog(), ids=lambda game: game.id)
def test_every_game_is_drawn_as_it_goes_in_letters_that_any_console_has(game):
    match, random = stoher.new(game.id, max(game.players), seed=1), Random(1)
    drawn = {str(match)}
    for step in range(1 if game.kind == "matchsticks" else 40):
        if not match.over:
            match.play(random.choice(match.actions()))
        if step % 13 == 0:
            drawn.add(str(match))
    assert len(drawn) > 1
    assert all(len(line) <= 79 for text in drawn for line in text.splitlines())
    assert all(letter < "\u2030" for text in drawn for letter in text)  # No boxes, figurines or Braille.
    assert picture(match).find(f"{SVG}title").text.startswith(game.name())


def test_chess_is_a_diagram_with_the_players_and_whose_turn_it_is():
    assert str(play(stoher.new("chess", names=["Eva", "Jiří"]), "e4; c5; Nf3")).splitlines() == [
        "8  r  n  b  q  k  b  n  r",
        "7  p  p  .  p  p  p  p  p",
        "6  .  .  .  .  .  .  .  .",
        "5  .  .  p  .  .  .  .  .",
        "4  .  .  .  .  P  .  .  .",
        "3  .  .  .  .  .  N  .  .",
        "2  P  P  P  P  .  P  P  P",
        "1  R  N  B  Q  K  B  .  R",
        "   a  b  c  d  e  f  g  h",
        "",
        "  K Eva   39",
        "> k Jiří  39",
        "",
        "Jiří: Choose a piece, and then where it goes.",
    ]


def test_dice_have_their_pips_and_a_sheet_its_offers():
    match = scripted("yacht", "33355", "roll", players=1)
    assert sum(line.count("o") for line in str(match).splitlines()[:5]) == 19
    assert ["Full", "house", "(19)"] in [line.split() for line in str(match).splitlines()]
    assert len(picture(match).findall(f".//{SVG}circle[@r='5']")) == 19


def test_a_puzzle_numbers_its_matches_and_one_that_is_taken_goes_to_the_tray():
    match = play(stoher.new(93), "remove 4")
    cloth, _, tray = str(match).partition("Tray:")
    assert "-4-" in tray
    assert set("12356789") <= set(cloth.partition("\n\n")[2])
    assert len(picture(match).findall(f".//{SVG}polyline[@stroke-width='6']")) == 9  # One is a shadow.


def test_names_stay_text_in_a_picture():
    name = '<script>&"\uffff\u202e'
    drawn = picture(stoher.new("pig", names=[name, "李小龙"]))
    assert not list(drawn.iter(f"{SVG}script"))
    assert {'<script>&"', "李小龙"} <= {text.text for text in drawn.iter(f"{SVG}text")}


def test_wide_letters_take_two_cells_and_accents_none():
    canvas = Canvas()
    canvas.write(0, 0, "李q\u030c")
    assert (canvas.width, str(canvas)) == (3, "李q\u030c")


def test_drawing_needs_no_terminal_library():
    program = "import stoher, sys; print(stoher.new(33)); assert not {'rich', 'textual'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)
