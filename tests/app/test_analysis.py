"""The analysis board: trying moves, the editor, the engine's lines, and who may have them."""

import pytest

import stoher
from stoher.app.errors import Forbidden, NotFound
from stoher.games.chess import stockfish
from tests.app.players import Player, refusal

MATE_IN_TWO = "1r4k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"
GAMES = ["chess", "draughts", "morris", "backgammon"]


def tried(host, game, *actions, language="en", dice=None, **options):
    arguments = {"game": game, "options": options, "steps": [], "actions": list(actions), "dice": dice}
    return host.call("try_moves", None, language, **arguments)


def steps_of(host, game, *actions):
    return [step for move in tried(host, game, *actions)["moves"] for step in move["steps"]]


def lines(host, game, steps=(), effort=0, **options):
    found = []
    while True:
        without = [line["moves"][0]["action"] for line in found]
        answer = host.call(
            "find_lines", game=game, options=options, steps=list(steps), effort=effort, without=without
        )
        found += answer["lines"]
        if not answer["has_more_lines"]:
            return answer | {"lines": found}


def checked(host, game, pieces, tidy=False, **fields):
    return host.call("check_setup", game=game, setup={"pieces": pieces, "fields": fields}, tidy=tidy)


def table_with(host, **set_up):
    return Player(host, **host.call("create_table", game="morris", **set_up))


def marks_of(host):
    [game] = host.call("get_overview")["under_way"]
    return game["marks"]


@pytest.fixture
def without_stockfish(monkeypatch):
    monkeypatch.setattr(stockfish, "find", lambda: None)


def test_both_sides_are_moved_and_the_analysis_is_saved(full_host):
    analysis = full_host.call("begin_analysis", game="chess")
    answer = tried(full_host, "chess", "e2e4", "c5", "Jf3", language="cs")
    assert [move["written"] for move in answer["moves"]] == ["e4", "c5", "Nf3"]
    assert (answer["position"]["letters"]["N"], answer["position"]["state"]["names"]) == (
        "J",
        ["Bílý", "Černý"],
    )
    analysis["moves"] += [move | {"parent": index} for index, move in enumerate(answer["moves"])]
    file = full_host.call("save_analysis", analysis=analysis)
    assert (file["name"], file["text"].splitlines()[-1]) == ("chess.pgn", "1. e4 c5 2. Nf3 *")
    again = full_host.call("analyse_game", content=file["text"].encode(), number=1)
    assert [move["steps"] for move in again["moves"]] == [move["steps"] for move in analysis["moves"]]


def test_bad_requests_are_refused_with_their_reason(bare_host):
    def reason(method, **arguments):
        return refusal(lambda: bare_host.call(method, **arguments)).detail

    analysis = bare_host.call("begin_analysis", game="morris")
    looped = analysis | {
        "moves": [*analysis["moves"], {"written": "a1", "seat": 0, "steps": [], "parent": 1}]
    }
    assert reason("begin_analysis", game="pig") == "Pig has no analysis board."
    assert reason("try_moves", game="chess", options={}, steps=[], actions=["e2e5"]).startswith("A pawn goes")
    assert reason("try_moves", game="chess", options={}, steps=[{}]) == "The record lacks “action”."
    assert reason("save_analysis", analysis=looped) == "This analysis is damaged, and cannot be used."
    assert reason("save_analysis", analysis=analysis, format="pgn").endswith("Its formats are: record.")


def test_the_opening_throw_is_one_move_whose_dice_can_be_chosen(bare_host):
    answer = tried(bare_host, "backgammon", "roll", dice=[2, 5])
    assert [(move["written"], move["seat"]) for move in answer["moves"]] == [("52:", 1)]
    assert "13/8 13/11" in [
        " ".join(sorted(play.split(), key=len)) for play in answer["position"]["state"]["actions"]
    ]
    assert "different" in refusal(lambda: tried(bare_host, "backgammon", "roll", dice=[4, 4])).detail
    assert tried(bare_host, "backgammon", "roll")["position"]["state"]["table"]["in_play"]


@pytest.mark.parametrize(
    ("game", "actions"),
    [
        ("chess", ["e4", "a6", "e5", "d5"]),
        ("draughts", ["11-15", "22-18", "15x22"]),
        ("morris", ["a1", "b2", "a4", "b4", "a7xb2"]),
        ("backgammon", ["roll"]),
    ],
)
def test_the_editor_gives_back_the_position_that_it_was_given(bare_host, game, actions):
    before = tried(bare_host, game, *actions)["position"]
    answer = checked(bare_host, game, before["setup"]["pieces"], **before["setup"]["fields"])
    after = tried(bare_host, game, **answer["analysis"]["options"])["position"]
    assert (after["setup"], after["state"]["to_move"]) == (before["setup"], before["state"]["to_move"])
    assert sorted(after["state"]["actions"]) == sorted(before["state"]["actions"])


@pytest.mark.parametrize(
    ("game", "pieces", "fields", "reason"),
    [
        ("chess", {"e1": "K"}, {}, "Each side needs a king."),
        ("chess", {"e1": "K", "e8": "k", "e4": "R"}, {}, "The side that has just moved is in check."),
        ("chess", {"e1": "K", "e8": "k"}, {"white_short": True}, "a rook that has left its square."),
        ("chess", {"e9": "K"}, {}, "'K' cannot stand on 'e9'."),
        ("chess", {}, {"move_number": 0}, "must be a whole number from 1 to 9999."),
        ("draughts", {"b8": "M", "h6": "m"}, {}, "where it would have been crowned."),
        ("morris", {"a1": "M"}, {"white_in_hand": 9}, "more than nine men, counting those in hand."),
        ("morris", {"a1": "M"}, {"black_in_hand": 9}, "at least three men, counting those in hand."),
        ("backgammon", {"1": "M" * 15, "2": "M", "9": "m"}, {}, "more than fifteen men."),
        ("backgammon", {"1": "M", "9": "m"}, {"cube_value": "2"}, "and not before."),
        ("backgammon", {"1": "M", "9": "m"}, {"match_to": 3, "black_points": 3}, "already over."),
    ],
)
def test_the_editor_says_what_is_impossible(bare_host, game, pieces, fields, reason):
    answer = checked(bare_host, game, pieces, **fields)
    assert (answer["objection"][-len(reason) :], answer["analysis"]) == (reason, None)


def test_moving_a_rook_in_the_editor_drops_its_castling(bare_host):
    pieces = {"e1": "K", "a1": "R", "g1": "R", "e8": "k"}
    answer = checked(bare_host, "chess", pieces, tidy=True, white_short=True, white_long=True, en_passant="c")
    assert answer["analysis"]["tags"]["FEN"] == "4k3/8/8/8/8/8/8/R3K1R1 w Q - 0 1"


def test_a_morris_man_in_the_editor_comes_out_of_the_hand(bare_host):
    answer = checked(bare_host, "morris", {"a1": "M", "d1": "M"}, tidy=True, white_in_hand=9, black_in_hand=5)
    assert answer["analysis"]["options"]["position"] == "-/a1,d1 w 5 7"


@pytest.mark.usefixtures("without_stockfish")
@pytest.mark.parametrize("game", GAMES[:3])
def test_the_three_lines_begin_differently_and_can_be_played(bare_host, game):
    found = lines(bare_host, game)
    assert len({line["moves"][0]["action"] for line in found["lines"]}) == 3
    for line in found["lines"]:
        moves = tried(bare_host, game, *(move["action"] for move in line["moves"]))["moves"]
        assert [move["written"] for move in moves] == [move["written"] for move in line["moves"]]
    assert lines(bare_host, game, effort=1)["depth"] > found["depth"]


@pytest.mark.parametrize("engine", ["Our engine", "Stockfish"])
def test_a_mate_is_counted_from_whites_side(bare_host, program, monkeypatch, engine):
    path = program(engine) if engine == "Stockfish" else None
    monkeypatch.setattr(stockfish, "find", lambda: path)
    found = lines(bare_host, "chess", position=MATE_IN_TWO)
    best = found["lines"][0]
    assert (found["engine"].startswith(engine), best["value"], best["moves"][0]["written"]) == (
        True,
        "#2",
        "Re8+",
    )
    [lost, *_] = lines(bare_host, "chess", [{"seat": 0, "action": "e2e8"}], position=MATE_IN_TWO)["lines"]
    [mirrored, *_] = lines(bare_host, "chess", position="4r1k1/4rppp/8/8/8/8/5PPP/1R4K1 b - - 0 1")["lines"]
    assert (lost["value"], round(lost["chance"])) == ("#1", 1)
    assert (mirrored["value"], round(mirrored["chance"])) == ("#−2", 0)


def test_the_library_gives_the_same_lines():
    best, second, _ = stoher.new("chess", position=MATE_IN_TWO).best_lines()
    assert (best.actions, best.value) == (["e2e8", "b8e8", "e1e8"], "#2")
    assert best.chance >= second.chance


def test_backgammon_lists_its_best_three_plays(bare_host):
    steps = tried(bare_host, "backgammon", "roll", dice=[1, 3])["moves"][0]["steps"]
    found = lines(bare_host, "backgammon", steps)
    best, _, _ = found["lines"]
    first, *others = found["ranking"]["candidates"]
    assert (first["label"], len(first["rates"]), len(others)) == ("8/5 6/5", 6, 15)
    assert (best["moves"][0]["action"], best["value"][0]) == ("8/5 6/5", "−")


def test_a_finished_table_is_analysed_from_any_step(bare_host):
    table = table_with(bare_host, hints=False)
    for action in ("a1", "b2", "a4"):
        table.move(action)
    table.resign(seat=1)
    answer = table.analyse_table(step=2)
    assert answer["analysis"]["moves"][answer["at"]]["written"] == "b2"
    assert (answer["analysis"]["result"], table.analyse_table()["at"]) == ("1-0", 3)
    assert refusal(table.analyse_table, step=5).kind is NotFound


def test_a_player_without_hints_is_refused_the_table_and_its_position(server_host):
    home = server_host.with_a_new_household()
    table = table_with(home, hints=False)
    for action in ("a1", "b2"):
        table.move(action)
    live = steps_of(home, "morris", "a1", "b2")
    assert refusal(table.analyse_table).kind is refusal(table.but(token=None).analyse_table).kind is Forbidden
    assert refusal(lambda: lines(home, "morris", live)).kind is Forbidden
    assert (
        refusal(lambda: lines(home, "morris", steps_of(home, "morris", "a1", "b2", "a4"))).kind is Forbidden
    )
    assert lines(home, "morris", live[:1])["lines"]
    assert server_host.with_a_new_household().call("analyse_table", table_id=table.id)["at"] == 2
    table.resign(seat=0)
    assert lines(home, "morris", live)["lines"]


def test_an_abandoned_game_does_not_bar_its_position_for_ever(bare_host):
    home = bare_host.with_a_new_household()
    table_with(home, hints=False).move("a1")
    home.clock.skipped += 2 * 24 * 60 * 60
    assert lines(home, "morris", steps_of(home, "morris", "a1"))["lines"]


def test_only_the_unaided_seat_is_refused(server_host):
    host = table_with(server_host.with_a_new_household(), seats=["human", "open"], unaided=[1])
    assert refusal(host.joined_by("Jan").analyse_table).kind is Forbidden
    assert host.analyse_table()["seat"] == 0


@pytest.mark.parametrize("way", ["table", "position"])
def test_analysing_a_game_under_way_counts_as_a_hint(bare_host, way):
    home = bare_host.with_a_new_household()
    table = table_with(home)
    table.move("a1")
    assert marks_of(home) == []
    if way == "table":
        table.analyse_table()
    else:
        lines(home, "morris", steps_of(home, "morris", "a1"))
    assert marks_of(home) == ["hints"]
