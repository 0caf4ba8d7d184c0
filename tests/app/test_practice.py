"""Learning from mistakes, and the lines of an engine that runs in the page."""

import pytest

from stoher.ai.coach import hindsight, weighing
from stoher.app.errors import Forbidden
from stoher.games.chess import stockfish
from stoher.games.chess.player.searching import ChessSearchPosition
from tests.app.players import Player, refusal

# Either rook mates on the last row, and Black does so too if White's rooks leave the first.
TWO_MATES = "6k1/1q3ppp/8/8/8/8/5PPP/3RR1K1 w - - 0 1"
# Both sides leave the queens to be taken, twice.
BLIND = ["e4", "e5", "Qh5", "Qh4", "a3", "a6", "Kd1", "Kd8"]


@pytest.fixture(autouse=True)
def quick_own_engine(monkeypatch):
    monkeypatch.setattr(stockfish, "find", lambda: None)
    monkeypatch.setattr(ChessSearchPosition, "first_look", 2000)
    monkeypatch.setattr(ChessSearchPosition, "second_look", 8000)


def place(host, game, *actions, **options):
    moves = host.call("try_moves", game=game, options=options, steps=[], actions=list(actions))["moves"]
    return {"game": game, "options": options, "steps": [step for move in moves for step in move["steps"]]}


def mistakes(host, seat, **place):
    while (found := host.call("find_mistakes", seat=seat, **place)["mistakes"]) is None:
        pass
    return found


def review(table):
    while not (answer := table.review())["done"]:
        pass
    return answer["review"]


def test_every_mistake_is_set_and_review_stays_as_it_was(bare_host, monkeypatch):
    monkeypatch.setattr(hindsight, "COSTLIEST", 1)
    table = Player(bare_host, **bare_host.call("create_table", game="chess"))
    for move in BLIND:
        table.move(move)
    table.resign(seat=0)
    before = review(table)
    monkeypatch.setattr(hindsight.Hindsight, "work", None)  # Review's work is not done again.
    game = place(bare_host, "chess", *BLIND)
    found = mistakes(bare_host, 0, **game)
    assert [(each["step"], each["better"]) for each in found] == [(4, "h5h4"), (6, "h5h4")]
    assert [each["step"] for each in mistakes(bare_host, 1, **game)] == [3, 5, 7]
    assert len(before["lessons"]) == 2
    assert review(table) == before


def test_backgammon_has_every_mistake_and_judges_a_try(bare_host, monkeypatch):
    monkeypatch.setattr(weighing, "COSTLIEST", 0)
    throws = [{"seat": seat, "action": "roll", "dice": [face]} for seat, face in enumerate((3, 1))]
    start = {"game": "backgammon", "options": {}, "steps": throws}
    played = bare_host.call("try_moves", actions=["6/2"], **start)["moves"][0]["steps"]
    [found] = mistakes(bare_host, 0, **start | {"steps": throws + played})
    assert (found["step"], found["better"]) == (2, "8/5 6/5")
    verdict = bare_host.call("judge_move", action="24/20", better=found["better"], **start)
    assert verdict == {"is_good": False, "nudge": "It misses the chance to make point 5."}


def test_a_reason_that_names_the_answer_is_held_back(bare_host):
    [missed] = mistakes(bare_host, 0, **place(bare_host, "chess", "h3", position=TWO_MATES))
    assert (missed["why"][:11], missed["nudge"]) == ("It misses R", "")
    [allowed] = mistakes(bare_host, 0, **place(bare_host, "chess", "f3", "e5", "g4"))[-1:]
    assert allowed["why"] == allowed["nudge"] == "It allows Qh4, mate."


def test_a_game_may_have_no_mistakes(full_host):
    assert mistakes(full_host, 1, **place(full_host, "chess", "e4", "e5")) == []


def test_a_null_move_does_not_shift_the_puzzles(bare_host):
    steps = bare_host.call("analyse_game", content=b"1. a3 -- 2. f3 e5 3. g4 *", number=1)["moves"]
    game = {"game": "chess", "options": {}, "steps": [step for move in steps for step in move["steps"]]}
    assert mistakes(bare_host, 0, **game)[-1]["step"] == 4


@pytest.mark.parametrize(
    ("action", "is_good", "nudge"),
    [("e1e8", True, ""), ("h2h3", False, ""), ("d1d7", False, "")],
)
def test_any_move_as_good_as_the_best_is_accepted(bare_host, action, is_good, nudge):
    start = place(bare_host, "chess", position=TWO_MATES)
    assert bare_host.call("judge_move", action=action, better="d1d8", **start) == {
        "is_good": is_good,
        "nudge": nudge,
    }


def test_a_bad_try_gets_its_own_reason(bare_host):
    verdict = bare_host.call(
        "judge_move", action="g2g4", better="e2e4", **place(bare_host, "chess", "f3", "e5")
    )
    assert verdict == {"is_good": False, "nudge": "It allows Qh4, mate."}


def report(moves, hundredths=0, mate=0):
    return {"moves": moves.split(), "hundredths": hundredths, "mate": mate}


@pytest.mark.parametrize(("value", "is_good"), [(20, True), (-100, False)])
def test_an_outside_engine_has_the_last_word(bare_host, value, is_good):
    reports = [report("e2e4", 30), report("d2d4", value)]
    start = place(bare_host, "chess")
    assert (
        bare_host.call("judge_move", action="d2d4", better="e2e4", reports=reports, **start)["is_good"]
        is is_good
    )


def test_an_outside_engine_gets_its_position_and_its_lines_are_written(full_host):
    reports = [report("b8c6 f1b5", -35), report("f7f6 f3e5", mate=-3)]
    answer = full_host.call("relay_lines", reports=reports, **place(full_host, "chess", "e4", "e5", "Nf3"))
    assert answer["position"] == "fen rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 moves g1f3"
    assert [(line["value"], *(move["written"] for move in line["moves"])) for line in answer["lines"]] == [
        ("+0.35", "Nc6", "Bb5"),
        ("#3", "f6", "Nxe5"),
    ]


@pytest.mark.parametrize(
    ("method", "game", "more", "told"),
    [
        ("relay_lines", "chess", {"reports": [report("e2e5")]}, "cannot be played"),
        ("relay_lines", "chess", {"reports": [report("")]}, "cannot be played"),
        ("relay_lines", "morris", {}, "No outside engine"),
        ("find_mistakes", "chess", {"seat": 2}, "no such seat"),
        ("judge_move", "chess", {"action": "resign", "better": "e2e4"}, "Write a move"),
    ],
)
def test_bad_requests_are_refused(bare_host, method, game, more, told):
    assert told in refusal(lambda: bare_host.call(method, **place(bare_host, game), **more)).detail


@pytest.mark.parametrize(
    ("method", "more"),
    [
        ("relay_lines", {}),
        ("find_mistakes", {"seat": 0}),
        ("judge_move", {"action": "e7e5", "better": "c7c5"}),
    ],
)
def test_a_player_without_hints_gets_no_help(bare_host, method, more):
    home = bare_host.with_a_new_household()
    Player(home, **home.call("create_table", game="chess", hints=False)).move("e4")
    assert refusal(lambda: home.call(method, **place(home, "chess", "e4"), **more)).kind is Forbidden


def test_a_game_without_hints_is_no_puzzle_however_far_it_is_played_on(bare_host):
    home = bare_host.with_a_new_household()
    table = Player(home, **home.call("create_table", game="chess", hints=False))
    for move in BLIND[:4]:
        table.move(move)
    game = place(home, "chess", *BLIND)
    assert refusal(lambda: mistakes(home, 0, **game)).kind is Forbidden
    table.resign(seat=0)
    assert mistakes(home, 0, **game)
