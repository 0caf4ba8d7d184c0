"""Opening and saving files."""

import pytest

import stoher
from stoher.app.computer import Computer
from stoher.engine import Refusal
from tests.app.players import new_table, refusal, table_from
from tests.formats.reading import MATCH

TWO_GAMES = '[White "Dvořák"] [Event "Přebor"] 1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 0-1 1. e5 *'


def opened(host, text):
    return host.call("open_game", content=text.encode(), number=1)


def test_a_file_is_listed_and_a_bad_game_is_refused_in_the_callers_language(full_host):
    content = TWO_GAMES.encode("cp1250")
    first, second = full_host.call("list_games", content=content)["games"]
    assert first == {"number": 1, "players": "Dvořák – ?", "occasion": "Přebor", "result": "0-1"}
    game = full_host.call("open_game", content=content, number=1)
    assert (game["state"], game["seats"]) == (["Player 2 wins!", "Dvořák resigns."], ["human", "medium"])
    refused = refusal(full_host.call, "open_game", None, "cs", content=content, number=second["number"])
    assert refused.kind is Refusal
    assert refused.detail.startswith("Partie 2: 1. tah, 'e5', nelze zahrát.")


def test_a_table_from_a_file_is_whole_after_a_restart(full_host):
    tables = [table_from(full_host, text) for text in (TWO_GAMES, MATCH)]
    before = [table.state() for table in tables]
    with full_host.restarted() as host:
        assert [table.but(host=host).state() for table in tables] == before
        assert [table.but(host=host).get_state(seq=9)["over"] for table in tables] == [False, False]
    assert [(state["winners"], state["scores"]) for state in before] == [([1], [39, 39]), ([], [4, 2])]


def test_a_double_forfeit_is_not_called_a_draw(any_host):
    tables = [table_from(any_host, f'[Result "{result}"] 1. e4 e5') for result in ("0-0", "1/2-1/2")]
    assert [table.state()["result"]["headline"] for table in tables] == ["Nobody wins", "A draw"]


def test_playing_on_takes_back_the_resignation(any_host):
    table = table_from(any_host, TWO_GAMES, play_on=True)
    assert table.move("e5")["to_move"] == 0
    assert stoher.load(table.get_record()["text"]).save("pgn").endswith("4. Ng1 Ng8 5. e4 e5 *\n")


@pytest.mark.parametrize(
    ("format", "text", "action", "kept"),
    [
        ("pgn", '[WhiteElo "1650"] 1. e4 {good} (1. d4) 1-0', "e5", "1. e4 {good} (1. d4) 1... e5 *"),
        ("pdn", '[WhiteRating "1650"] 1. 11-15! {good} 1-0', "22-18", "1. 11-15! {good} 1... 22-18 *"),
        ("mat", "3 point match\nGame 1\nA,1650 : 0    B : 0\n1) 31: 8/5 6/5\n; good", "double", "\n; good"),
    ],
)
def test_notes_outlast_the_record_a_restart_and_playing_on(full_host, format, text, action, kept):
    table = table_from(full_host, opened(full_host, text)["record"], play_on=True)
    with full_host.restarted() as table.host:
        table.move(action)
        saved = table.get_record(format=format)["text"]
        assert (kept in saved, '"1650"]' in saved) == (True, True)
        assert stoher.load(table.get_record()["text"]).save(format) == saved


def test_a_rematch_is_another_game_without_the_notes(any_host):
    table = table_from(any_host, '[Site "Brno"] 1. e4 {good} 1-0')
    assert "notes" in table.record()
    assert "notes" not in table.at_the_rematch().record()


@pytest.mark.parametrize("seats", [["human", "easy"], ["hard", "human"]])
@pytest.mark.parametrize(("game", "format"), [("chess", "pgn"), ("draughts", "pdn"), ("backgammon", "mat")])
def test_the_computer_keeps_its_side_in_a_saved_game(full_host, game, format, seats, monkeypatch):
    async def idle(computer, table_id):
        return False

    monkeypatch.setattr(Computer, "_play_one_turn", idle)  # Nobody need move.
    table = new_table(full_host, game, seats, language="cs")
    assert opened(full_host, table.get_record(format=format)["text"])["seats"] == seats


def test_the_computer_is_known_by_its_name_in_an_older_file(full_host):
    assert opened(full_host, '[White "?"] [Black "Počítač"] 1. e4 e5 *')["seats"] == ["human", "medium"]


def test_the_computer_of_a_file_plays_on_as_its_animal(full_host):
    table = table_from(full_host, '[White "Eva"] [Black "Počítač"] 1. e4 e5 *', seats=["human", "hard"])
    assert table.state()["names"] == ["Eva", "Fox"]


def test_a_file_for_other_programs_names_the_computer(full_host):
    table = new_table(full_host, "draughts", ["human", "easy"], ["Eva Nová", None])
    saved = table.get_record(format="pdn")
    assert saved["name"] == "draughts-Eva_Nová-Computer.pdn"
    assert '[White "Computer"]\n[Black "Eva Nová"]' in saved["text"]
    assert "Its formats are: record, pdn, position." in refusal(table.get_record, format="pgn").detail


@pytest.mark.parametrize(
    ("text", "arguments", "told"),
    [
        (TWO_GAMES, {"number": 3}, "The file holds 2 games."),
        ("1. f3 e5 2. g4 Qh4#", {"play_on": True}, "The game is over."),
        ("1. e4", {"seats": ["human"]}, "a player for each seat"),
        ("1. e4", {"seats": ["human", "cat"]}, "'cat'"),
    ],
)
def test_refusals(any_host, text, arguments, told):
    refused = refusal(any_host.call, "import_game", content=text.encode(), **{"number": 1} | arguments)
    assert refused.kind is Refusal
    assert told in refused.detail
