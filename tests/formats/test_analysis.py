"""A game goes onto the analysis board and into a file again. python-chess says whether anything was lost."""

import io
import json
import re
from collections import deque
from random import Random

import chess.pgn
import pytest

from stoher import formats
from stoher.analysis import analyst_of, files, tree
from stoher.analysis.walking import walk
from stoher.engine import Match, Refusal, record
from stoher.registry import find_game
from tests.formats.test_samples import SAMPLES

ANNOTATED = """[Event "Přebor \\"A\\""]
[Site "Brno"]
[Date "2026.03.14"]
[Round "3"]
[White "Nová, Eva"]
[Black "Dvořák, Petr"]
[Result "1-0"]
[WhiteElo "2105"]
[PlyCount "7"]
[Termination "normal"]

{Before it all.} 1. e4 $1 {[%clk 0:03:00] [%eval 0.3]} e5 {[%clk 0:02:58.5]} {A second comment (with 1-0).}
({Sharper is} 1... c5!? $14 2. Nf3 (2. c3 {Alapin [%cal Gd2d4,Rd7d5]} d5 (2... Nf6 3. e5 (3. d3?!))) 2... d6)
(1... -- {threatening} 2. d4 -- 3. d5) {But this is solid:} 2. Bc4 Nc6?? $18 3. Qh5
(3. Nf3 Bc5 4. O-O $146) 3... d6 {Two
lines.} 4. Qe2 {[%emt 0:00:05] and Black left.} 1-0
"""


def opened(text, number=1):
    content = text if isinstance(text, bytes) else text.encode()
    return json.loads(json.dumps(files.analysis_of(formats.entry_in(content, "", number).open().match)))


def saved(analysis, format=None):
    return files.write(analysis, format)[1]


def by_python_chess(text):
    """For each game: its tags, and each node with all that it carries."""

    def nodes(node, path=()):
        notes = [each.split() for each in (*getattr(node, "starting_comments", ()), "|", *node.comments)]
        yield path, notes, sorted(node.nags)
        for child in node.variations:
            yield from nodes(child, (*path, child.move.uci()))

    file = io.StringIO(text)
    games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert not any(game.errors for game in games)
    return [(dict(game.headers), list(nodes(game))) for game in games]


def movetext(text):
    return " ".join(text.partition("\n\n")[2].split())


def index_of(analysis, *written):
    following, index = tree.children(analysis["moves"]), tree.ROOT
    for move in written:
        index = next(each for each in following[index] if analysis["moves"][each]["written"] == move)
    return index


def match_after(analysis, index):
    steps = deque()
    while index:
        steps.extendleft(reversed(analysis["moves"][index]["steps"]))
        index = analysis["moves"][index]["parent"]
    rules = find_game(analysis["game"])
    *_, match = walk(
        analyst_of(rules), Match(rules, 2, analysis["options"]), map(record.step_from_json, steps)
    )
    return match


def play(analysis, index, *actions, **notes):
    """Each is an action, or an action and its dice."""
    match = match_after(analysis, index)
    for action in actions:
        move = analyst_of(match.rules).make(match, *(action if isinstance(action, tuple) else [action]))
        analysis["moves"].append(json.loads(json.dumps({**move, "parent": index})))
        index = len(analysis["moves"]) - 1
    analysis["moves"][index] |= notes
    return index


def begun(game, **options):
    return files.analysis_of(Match(find_game(game), 2, options))


def outline(analysis, index=tree.ROOT):
    move = {
        name: value for name, value in analysis["moves"][index].items() if name not in ("parent", "is_end")
    }
    return move, [outline(analysis, child) for child in tree.children(analysis["moves"])[index]]


def test_an_annotated_game_is_saved_with_nothing_lost():
    assert by_python_chess(saved(opened(ANNOTATED))) == by_python_chess(ANNOTATED)


@pytest.mark.survey("seed", range(200), sample=range(5))
def test_a_random_tree_from_python_chess_is_saved_with_nothing_lost(seed):
    random, game = Random(seed), chess.pgn.Game()
    nodes = [game]
    for _ in range(60):
        parent = random.choice(nodes[-3:] if random.random() < 0.9 else nodes)
        board, is_a_variation = parent.board(), parent.variations or not parent.is_mainline()
        moves = [*board.legal_moves, *[chess.Move.null()] * bool(is_a_variation and not board.is_check())]
        if moves := [move for move in moves if not parent.has_variation(move)]:
            nodes.append(node := parent.add_variation(random.choice(moves)))
            node.nags.update(random.sample(range(1, 150), random.choice([0, 0, 1, 2])))
            node.comments += random.choice([[], [], ["1-0 (Nf3?) ; $5 %"], ["One.", "Two."]])
            node.starting_comments += ["Or"] * (node.starts_variation() and random.random() < 0.3)
            node.set_clock(random.choice([None, 61.5]))
    assert by_python_chess(saved(opened(str(game)))) == by_python_chess(str(game))


def test_nested_variations_and_null_moves_can_be_walked_through():
    analysis = opened(ANNOTATED)
    deep = match_after(analysis, index_of(analysis, "e4", "c5", "c3", "Nf6", "d3"))
    passed = match_after(analysis, index_of(analysis, "e4", "--", "d4", "--", "d5"))
    assert deep.game.board.fen() == "rnbqkb1r/pp1ppppp/5n2/2p5/4P3/2PP4/PP3PPP/RNBQKBNR b KQkq - 0 3"
    assert (passed.game.board.board_fen(), passed.to_move) == (
        "rnbqkbnr/pppppppp/8/3P4/4P3/8/PPP2PPP/RNBQKBNR",
        1,
    )


@pytest.mark.parametrize(
    "moves",
    [
        "1. e4 (1. Ke2 {No.} 1... e5! (1... d5) 2. Nf3) 1... e5 *",
        "1. e4 e5 (17. Rxe5 Qd7 18. Re7 $16) 2. Nf3 *",
        "1. e4 {Then} 1... -- 2. d4 (2. c4 {or this}) 2... Qh1 3. Nf3 *",
        "1. e4 f5 2. Qh5+ g6 (2... -- 3. Qxe8) *",
        "1. e4 (1. d4) ({or} 1. c4) {But} 1... e5 *",
        "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 (5. d4 d5) *",
    ],
)
def test_what_cannot_be_played_is_kept_as_it_was(moves):
    assert movetext(saved(opened(f'[Event "?"]\n\n{moves}'))) == moves


def test_a_variation_is_playable_up_to_its_first_illegal_move():
    analysis = opened("1. e4 (1. d4 d5 2. Ke3 e6) e5")
    assert [bool(move["steps"]) for move in analysis["moves"][1:]] == [True, True, True, False, False, True]


@pytest.mark.parametrize(
    "comment", ["a } b { c", '\n[Event "x"]\n\n1. d4 1-0', "<b>(</b> ; \\", "\n% escaped", "žluťoučký 🐴"]
)
def test_no_comment_can_break_the_file(comment):
    analysis = begun("chess")
    play(analysis, play(analysis, tree.ROOT, "e4", comments=[comment]), "e5")
    [(_, nodes)] = by_python_chess(saved(analysis))
    assert [path for path, _, _ in nodes] == [(), ("e2e4",), ("e2e4", "e7e5")]
    [again] = opened(saved(analysis))["moves"][1]["comments"]
    assert again.split() == comment.replace("}", "\N{FULLWIDTH RIGHT CURLY BRACKET}").split()


def test_a_result_holds_only_while_the_main_line_leads_to_it():
    analysis = opened('[Result "0-1"]\n[PlyCount "2"]\n[Termination "time forfeit"]\n\n1. f3 e6 0-1')
    del analysis["moves"][2:]
    at = play(analysis, 1, "e5", "g4")
    [(tags, _)] = by_python_chess(saved(analysis))
    assert (tags["Result"], tags["PlyCount"], tags.get("Termination")) == ("*", "3", None)
    play(analysis, at, "Qh4")
    assert movetext(saved(analysis)) == "1. f3 e5 2. g4 Qh4# 0-1"


def test_a_main_line_that_cannot_be_played_becomes_a_comment():
    analysis = opened("1. e4 e5 (1... Ke7 2. d4)")
    analysis["moves"] = [*analysis["moves"][:2], analysis["moves"][3]]
    assert movetext(saved(analysis)) == "1. e4 {1... Ke7} *"


def test_draughts_keeps_its_variations_in_pdn():
    moves = "{Start} 1. 11-15! (1. 9-13 22-18 (1... 22-19 {?}) 2. 10-14) "
    moves += '(/FEN "W:W5:B1"/ 1. 5-1) 1... 22-18 2. 15x22 *'
    analysis = opened(f'[GameType "21"]\n\n{moves}')
    assert movetext(saved(analysis)) == moves
    assert match_after(analysis, index_of(analysis, "9-13", "22-18", "10-14")).to_move == 1


@pytest.mark.parametrize(
    ("game", "options", "main", "other"),
    [
        ("morris", {}, ["a1", "b2", "a4", "b4", "a7xb2"], ["g7", "d2"]),
        ("draughts", {"huffing": True}, ["11-15", "22-18", "9-13", "huff 15", "18-15"], ["23-19", "8-11"]),
        (
            "backgammon",
            {"match_to": 3},
            [("roll", (1, 3)), "8/5 6/5", "double", "drop", ("roll", (6, 5)), "24/13"],
            ["24/20", ("roll", (2, 2))],
        ),
    ],
)
def test_a_record_holds_an_analysis_that_no_other_format_can(game, options, main, other):
    analysis = begun(game, **options)
    analysis["moves"][0]["comments"] = ["At first."]
    play(analysis, tree.ROOT, *main, marks=["$1", "$16"], comments=["Two\nlines }"])
    fork = play(analysis, 1, other[0], comments=["Or this."])
    play(analysis, fork, other[1], marks=["$4"])
    assert outline(opened(saved(analysis))) == outline(analysis)


@pytest.mark.parametrize(
    "variation", [[7], [{"parent": -1}], [{"parent": 5, "written": "", "seat": 0, "steps": []}]]
)
def test_damaged_variations_in_a_record_are_refused(variation):
    fields = record.as_json(Match(find_game("morris"), 2, {})) | {"notes": {"variations": {"0": variation}}}
    with pytest.raises(Refusal, match="damaged"):
        opened(json.dumps(fields))


real_files = pytest.mark.skipif(not SAMPLES.is_dir(), reason="The sample files are not here.")


@real_files
@pytest.mark.parametrize(
    "name",
    ["kasparov-deep-blue-1997.pgn", "chessbase-empty-line.pgn", "molinari-bordais-1979.pgn", "utf8-bom.pgn"],
)
def test_real_chess_files_lose_nothing(name):
    content = (SAMPLES / name).read_bytes()
    before = by_python_chess(content.decode("utf-8-sig"))
    after = by_python_chess("\n".join(saved(opened(content, each + 1)) for each in range(len(before))))
    assert after == before


@real_files
def test_real_annotated_draughts_keeps_every_comment_and_move():
    content = (SAMPLES / "tricks-traps-and-shots.pdn").read_bytes()
    matches = [entry.open().match for entry in formats.entries_in(content)]
    written = [saved(files.analysis_of(match)) for match in matches]

    def comments(text):
        return [" ".join(comment.split()) for comment in re.findall(r"\{([^}]*)\}", text)]

    assert comments("".join(written)) == comments(content.decode("latin-1"))
    assert [text.split() for text in written] == [formats.write(match, "pdn").split() for match in matches]


@real_files
def test_a_real_backgammon_match_is_saved_as_it_was():
    match = formats.open_file(SAMPLES / "seven-point-match.mat").match
    analysis = files.analysis_of(match)
    assert [move["game"] for move in analysis["moves"] if "game" in move] == [1, 2, 3, 4]
    assert saved(analysis, "mat") == formats.write(match, "mat")
    assert saved(analysis) == formats.write(match, "record")
