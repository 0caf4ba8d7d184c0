"""Wins, records, medals, tallies and the history."""

import pytest

from stoher.app import limits
from tests.app.players import new_table
from tests.browser.days import solution


def test_taking_back_the_last_move_takes_back_the_result(home):
    table = home.score("Eva", hits=2)
    assert (home.history(), home.get_overview()["ticked"]) == ([table.id], ["chicago"])
    assert [record["score"] for record in home.results()["Eva"]["records"]] == [5]
    table.undo(seq=11)
    assert (home.history(), home.get_overview()["ticked"], home.under_way()) == ([], [], [table.id])
    assert (home.results()["Eva"]["games"], home.results()["Eva"]["records"]) == (0, [])
    table.move("roll", dice=[6, 6])
    [game] = home.list_history()["games"]
    assert (game["players"][0]["score"], game["marks"]) == (17, ["real-dice", "undo"])
    assert (home.results()["Eva"]["games"], home.results()["Eva"]["records"]) == (1, [])


def test_the_ending_says_when_a_record_falls(bare_home):
    def attempt(name, hits):
        table = bare_home.score(name, hits)
        [record] = bare_home.get_achievements(table_id=table.id)["records"]
        return record["score"], record["earlier"], record["is_record"]

    assert attempt("Eva", 2) == (5, None, True)
    assert attempt("Eva", 2) == (5, 5, False)
    assert attempt("Jan", 1) == (2, None, True)
    assert attempt("Eva", 3) == (9, 5, True)
    assert attempt("Eva", 1) == (2, 9, False)
    [record] = bare_home.results()["Eva"]["records"]
    assert (record["title"], record["rules"], record["score"]) == ("Chicago", ["Real dice"], 9)
    assert bare_home.wins() == {"Eva": 0, "Jan": 0}


def test_at_peg_solitaire_the_fewest_pegs_hold_the_record(bare_home):
    left = []
    for choice in (0, -1):
        table = bare_home.table("Eva", game="peg-solitaire")
        state = table.state()
        while not state["over"]:
            state = table.play(seq=state["seq"], action=state["actions"][choice or state["seq"] % 2 - 1])
        left += state["scores"]
    [record] = bare_home.results()["Eva"]["records"]
    assert len(set(left)) == 2
    assert (record["score"], record["measure"]) == (min(left), "Pegs left")


def test_a_medal_is_earned_once_and_only_unaided(home):
    def medals(table):
        found = home.get_achievements(table_id=table.id)
        return [medal["level"] for medal in found["medals"]], found["is_unaided"]

    assert medals(home.meet("Eva", "hard", hint=True)) == (["hard"], False)
    assert medals(home.meet("Eva", "best", wins=False)) == ([], True)
    assert medals(home.meet("Eva", "easy")) == (["easy"], True)
    assert medals(home.meet("Eva", "easy")) == ([], True)
    assert home.results()["Eva"]["shelf"] == {"pig": {"played": 4, "won": 3, "medals": ["easy"]}}


def test_changing_the_opponent_for_the_last_move_earns_no_medal(bare_home):
    table = new_table(bare_home.host, "pig", ["human", "human"], ["Eva", None], True, target=8, first=0)
    table.move("roll", dice=[6])
    table.give_seat(seat=1, player="best")
    table.move("roll", dice=[6])
    table.state()["over"] or table.move("hold")
    assert bare_home.results()["Eva"]["shelf"] == {"pig": {"played": 1, "won": 1, "medals": []}}


@pytest.mark.parametrize(
    ("level", "outcomes", "suggested"),
    [
        ("medium", "+++", "hard"),
        ("medium", "---", "easy"),
        ("medium", "-++", None),
        ("medium", "++", None),
        ("best", "+++", None),
        ("easy", "---", None),
    ],
)
def test_after_a_run_another_level_is_suggested(bare_home, level, outcomes, suggested):
    for outcome in outcomes:
        table = bare_home.meet("Eva", level, wins=outcome == "+")
    assert bare_home.get_achievements(table_id=table.id)["suggested_level"] == suggested


def test_each_pair_has_a_tally(bare_home):
    for winner, loser in [("Babička", "Táta"), ("Táta", "Babička"), ("Ada", "Táta"), ("Babička", "Táta")]:
        bare_home.win(winner, loser)
    drawn = bare_home.table("Táta", "Babička", game="chess")
    drawn.offer_draw(seq=0)
    first, second = bare_home.get_statistics()["tallies"]
    assert [person["name"] for person in first["people"]] == ["Babička", "Táta"]
    assert (first["wins"], first["games"], second["wins"]) == ([2, 1], 4, [0, 1])
    assert bare_home.get_achievements(table_id=drawn.id)["tally"] == first


def test_the_history_is_found_by_person_and_by_game(home):
    morris, chess, other = home.win("Eva", "Jan"), home.win("Jan", "Eva", "chess"), home.win("Ada", "Jan")
    morris.rematch()  # That changes the old table, which must keep its place.
    morris.rename(seat=1, name="Honza")
    eva = home.id_of("Eva")
    assert home.history() == [other.id, chess.id, morris.id]
    assert home.history(person=eva) == [chess.id, morris.id]
    assert home.history(game="morris") == [other.id, morris.id]
    assert home.history(person=eva, game="morris") == [morris.id]
    assert home.history(game="no\0such") == []
    assert home.get_overview()["favourites"] == ["morris", "chess"]


def test_the_history_comes_in_pages(bare_home, monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_PAGE", 2)
    games = [bare_home.win("Eva", "Jan").id for _ in range(4)]
    pages = [bare_home.list_history(skip=skip) for skip in (0, 2)]
    assert [page["has_more"] for page in pages] == [True, False]
    assert sorted(game["id"] for page in pages for game in page["games"]) == sorted(games)


def test_the_answers_found_to_a_puzzle_add_up(home):
    for answer in ("b", "a", "b"):
        home.note_answer(puzzle="puzzle-47", answer=answer)
    assert home.note_answer(puzzle="puzzle-47") == {"answers": ["a", "b"]}
    assert home.note_answer(puzzle="puzzle-48") == {"answers": []}


def test_the_rules_that_a_game_was_set_up_with_are_kept(home):
    home.table("Eva", "Jan", game="pig", target=50, first=1)
    home.table("Eva", "Jan", game="pig", first=0)
    assert home.get_overview()["rules"] == {"pig": {"target": 50, "equal_turns": False, "series": False}}


def test_a_day_counts_the_first_time_that_it_is_played_out(bare_home):
    def play(day, choice=-1, name="Eva"):
        table = bare_home.table(name, game="daily-yacht", date=day)
        state = table.state()
        while not state["over"]:
            scoring = [action for action in state["actions"] if action.startswith("score")]
            state = table.play(seq=state["seq"], action=(scoring or ["roll"])[choice])
        return table.id

    days = [play(day) for day in ("2027-02-26", "2027-02-28", "2027-03-01")]
    play("2027-03-01", choice=0)
    bare_home.table("Eva", game="daily-yacht", date="2027-03-02").resign(seat=0)
    found = bare_home.get_days(today="2027-03-02")
    assert ([each["id"] for each in found["results"]], found["streak"]) == (days[::-1], 2)
    play("2027-02-27")
    found = bare_home.get_days(today="2027-03-03")
    assert (found["streak"], found["longest_streak"]) == (0, 4)

    assert [game["marks"] for game in bare_home.list_history()["games"]].count(["second-try"]) == 1
    play("2027-03-02")
    play("2027-03-02", name="Jan")
    latest = [(each["name"], each["marks"]) for each in bare_home.get_days(today="2027-03-02")["results"][:2]]
    assert sorted(latest) == [("Eva", ["second-try"]), ("Jan", [])]
    overview = bare_home.get_overview()
    assert (overview["rules"], overview["favourites"], bare_home.results()["Eva"]["records"]) == ({}, [], [])
    assert bare_home.list_history()["games"][0]["marks"] == []


def test_each_days_puzzle_counts_once_and_playing_it_again_is_marked(bare_home):
    table = bare_home.table("Eva", game="daily-puzzle", date="2027-01-11")
    for _ in range(2):
        for action in solution("2027-01-11"):
            table.move(action)
        table = table.at_the_rematch()
    assert bare_home.results()["Eva"]["puzzles_solved"] == 1
    assert sorted(game["marks"] for game in bare_home.list_history()["games"]) == [[], ["second-try"]]


def test_no_points_are_no_record(bare_home):
    table = bare_home.score("Eva", hits=0)
    assert bare_home.get_achievements(table_id=table.id)["records"] == []
    assert bare_home.results()["Eva"]["records"] == []
