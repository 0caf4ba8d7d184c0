"""Nothing that was acknowledged is lost, and nothing that failed is kept."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from stoher.app import tokens
from stoher.engine import Refusal
from stoher.server.storage import database, schema, sqlite_file
from stoher.server.storage.store import SqlStore
from tests.running import running_server
from tests.server.recipes import run_recipe, upgrade_to
from tests.server.seated import Seated, serving

pytestmark = pytest.mark.slow


def execute(folder, statement):
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_killed_server_loses_nothing_not_even_an_undone_throw(tmp_path):
    with running_server(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        table = Seated(client, "yacht", ["human"])
        table.play("roll")
        thrown = table.play("keep").json()["table"]["dice"]
        undone = table.post("undo", seq=2).json()
    with (
        running_server(tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False) as table.client,
    ):
        assert table.state() == undone
        assert table.play("keep").json()["table"]["dice"] == thrown


def test_a_server_killed_at_random_under_load_keeps_all_that_it_acknowledged():
    benchmark = Path(__file__).parents[2] / "benchmarks" / "crash.py"
    assert subprocess.check_output([sys.executable, benchmark, "2"], text=True).startswith("2 kills: all")


def test_a_computer_whose_turn_it_was_moves_on_after_a_restart(client, tmp_path):
    table = Seated(client, seats=["human", "easy"])
    execute(tmp_path, f"INSERT INTO entries VALUES ('{table.id}', 1, 0, 'd2', '[]', 0, 0, NULL, NULL)")
    assert table.wait_for_a_person()["seq"] == 2


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "is full"), ("query_only = ON", "read-only")]
)
def test_a_full_or_read_only_disk_is_named_and_the_table_stays_as_it_was(client, pragma, cause):
    def restrict(connection, _record):
        connection.execute(f"PRAGMA {pragma}")

    table, engine = Seated(client, "pig", target=10_000), client.app.state.store.engine
    sa.event.listen(engine, "connect", restrict)
    engine.dispose()
    state = table.state()
    while (answer := table.post("actions", seq=state["seq"], action="roll")).is_success:
        state = answer.json()
    assert (answer.status_code, table.state()) == (503, state)
    assert cause in answer.json()["detail"]
    if cause == "read-only":
        assert client.get("/health").status_code == 503
    sa.event.remove(engine, "connect", restrict)
    engine.dispose()
    assert table.play("roll").json()["seq"] == state["seq"] + 1


def test_an_action_that_cannot_be_stored_did_not_happen(client, tmp_path):
    table = Seated(client)
    before = table.state()
    execute(tmp_path, "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT * FROM no_room; END")
    failed = table.play("d2")
    assert failed.status_code == 503
    assert "nothing has changed" in failed.json()["detail"]
    assert table.state() == before


@pytest.mark.parametrize(
    "damage",
    [
        "entries SET action = 'z9'",
        "entries SET dice = '{'",
        "entries SET dice = '5'",
        "tables SET options = '7'",
    ],
)
def test_a_damaged_table_says_so_and_spares_the_others(client, tmp_path, damage):
    table = Seated(client)
    table.play("d2")
    execute(tmp_path, f"UPDATE {damage}")
    with serving(tmp_path) as restarted:
        for path in (table.path, f"/tables/{table.id}"):
            answer = restarted.get(path)
            assert answer.status_code == 422
            assert "damaged" in answer.text
        assert Seated(restarted).play("d2").status_code == 200
        assert restarted.delete(table.path, headers=table.headers).status_code == 200


def test_a_table_stored_with_equal_names_opens_and_so_does_its_record(client, tmp_path):
    table = Seated(client)
    table.play("d2")
    execute(tmp_path, """UPDATE tables SET names = '["Eva", "Eva"]'""")
    with serving(tmp_path) as table.client:
        assert table.play("d6").json()["names"] == ["Eva", "Eva (2)"]
        record = table.get("/record")
        assert record.json()["names"] == ["Eva", "Eva"]
        table.post("resign", seat=0)
        again = table.but(id=table.post("rematch").json()["id"])
        assert again.get("/record").json()["names"] == ["Eva", "Eva (2)"]
    assert client.post("/api/files/1", content=record.content).json()["names"] == ["Eva", "Eva (2)"]
    imported = client.post("/api/files/1/table", content=record.content).json()
    assert table.but(client=client, **imported).state()["names"] == ["Eva", "Eva (2)"]


def test_tokens_are_not_stored(client, tmp_path):
    table = Seated(client, seats=["human", "open"])
    guest = table.joined_by("Jan")
    rows = str(execute(tmp_path, "SELECT * FROM tables"))
    assert table.id in rows
    assert table.token not in rows
    assert guest.token not in rows


def test_the_migrations_build_the_schema_that_the_code_expects(tmp_path):
    with closing(SqlStore(tmp_path)) as opened, opened.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == schema.REVISION


@pytest.mark.parametrize("revision", ["0001", "0002"])
def test_a_game_saved_by_an_earlier_version_goes_on(tmp_path, revision):
    table_id, token = tokens.new_table_id(), tokens.new_token()
    upgrade_to(f"sqlite:///{tmp_path / database.FILE_NAME}", revision)
    set_up = """'morris', 1, '{}', '["human", "human"]', '["Eva", null]', 0, '2025-01-01 12:00:00'"""
    columns = "id, token_hash, game, revision, options, seats, names, real_dice, created"
    execute(
        tmp_path, f"INSERT INTO tables ({columns}) VALUES ('{table_id}', '{tokens.hashed(token)}', {set_up})"
    )
    execute(tmp_path, f"INSERT INTO entries VALUES ('{table_id}', 1, 0, 'd2', '[]', 0)")
    with serving(tmp_path) as client:
        state = Seated(client).but(id=table_id, token=token).play("d6").json()
    assert (state["seq"], state["names"]) == (2, ["Eva", "Player 2"])
    (tmp_path / f"{database.FILE_NAME}-backup_{revision}").replace(tmp_path / database.FILE_NAME)
    assert execute(tmp_path, "SELECT version_num, action FROM alembic_version, entries") == [(revision, "d2")]


def test_the_manuals_backup_of_a_running_server_is_whole(client, tmp_path, program):
    table = Seated(client)
    state = table.play("d2").json()
    run_recipe("SQLite", 0, Path(program("SQLite")).parent, tmp_path)
    with serving(f"sqlite:///{tmp_path / 'copy.sqlite'}") as table.client:
        assert table.state() == state


def test_a_plain_copy_made_while_idle_is_whole(client, tmp_path, monkeypatch):
    def note_completion(file):
        is_last = execute(tmp_path, "SELECT * FROM entries")
        complete(file)
        if is_last:
            completed.set()

    complete, completed = sqlite_file.SqliteFile.checkpoint, threading.Event()
    monkeypatch.setattr(sqlite_file.SqliteFile, "checkpoint", note_completion)
    table = Seated(client)
    table.play("d2")
    assert completed.wait(30)
    shutil.copy(tmp_path / database.FILE_NAME, tmp_path / "copy.sqlite")
    with serving(f"sqlite:///{tmp_path / 'copy.sqlite'}") as table.client:
        assert table.state()["seq"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete a file that is open.")
@pytest.mark.parametrize("is_replaced", [False, True])
def test_nothing_is_acknowledged_once_the_file_is_gone(client, tmp_path, is_replaced):
    table, file = Seated(client), tmp_path / database.FILE_NAME
    content = file.read_bytes()
    file.unlink()
    if is_replaced:
        file.write_bytes(content)
    for answer in (table.post("actions", seq=0, action="d2"), table.get(), client.get("/health")):
        assert answer.status_code == 503
        assert "deleted or replaced" in answer.json()["detail"]
    assert file.exists() == is_replaced


def test_on_a_full_disk_health_fails_and_a_table_can_still_be_deleted(client, tmp_path, monkeypatch):
    def refuse_while_the_reserve_is_held(*_):
        if reserve.exists():
            full = sqlite3.OperationalError("database or disk is full")
            full.sqlite_errorname = "SQLITE_FULL"
            raise sa.exc.OperationalError("", None, full)

    table, reserve = Seated(client), tmp_path / f"{database.FILE_NAME}-reserve"
    usage = shutil.disk_usage(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=0))
    assert client.get("/health").status_code == 503
    sa.event.listen(client.app.state.store.engine, "commit", refuse_while_the_reserve_is_held)
    assert table.play("d2").status_code == 503
    assert client.delete(table.path, headers=table.headers).status_code == 200


def test_backgammon_from_before_match_ids_counted_goes_on_without_its_own(tmp_path):
    upgrade_to(f"sqlite:///{tmp_path / database.FILE_NAME}", "0002")
    table_id, options = tokens.new_table_id(), '{"position": "sGfwATDgc/ABMA:EYHqAEAAEAAE"}'
    set_up = f"""'backgammon', 1, '{options}', '["human", "human"]', '[null, null]', 0, '2025-01-01'"""
    columns = "id, token_hash, game, revision, options, seats, names, real_dice, created"
    execute(tmp_path, f"INSERT INTO tables ({columns}) VALUES ('{table_id}', '', {set_up})")
    execute(tmp_path, f"INSERT INTO entries VALUES ('{table_id}', 1, 0, 'roll', '[3, 1]', 0)")
    with serving(tmp_path) as client:
        state = client.get(f"/api/tables/{table_id}").json()
    assert (state["seq"], state["to_move"], state["scores"]) == (1, 0, [0, 0])


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    SqlStore(tmp_path).close()
    execute(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / database.FILE_NAME).read_bytes()
    with pytest.raises(Refusal, match="newer version"):
        SqlStore(tmp_path)
    assert (tmp_path / database.FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / database.FILE_NAME).write_text("not a database" * 100)
    with pytest.raises(Refusal, match="cannot be opened: file is not a database"):
        SqlStore(tmp_path)
