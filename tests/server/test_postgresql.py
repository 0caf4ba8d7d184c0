"""Several servers on one real PostgreSQL, which these tests start."""

import asyncio
import os
import re
import secrets
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import stoher
from stoher.app import tokens
from stoher.engine import Refusal
from stoher.server.storage import peers, schema
from stoher.server.storage.store import SqlStore
from tests.app.hosts import Server, SkippingClock
from tests.app.household.homes import Home
from tests.app.household.test_file import FORMAT_1
from tests.app.manual_clock import ManualClock
from tests.running import running_server
from tests.server.recipes import run_recipe, upgrade_to
from tests.server.seated import Seated, first, serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cluster(program):
    """The folder of its socket. It listens on no port."""
    programs = Path(program("PostgreSQL")).resolve().parent
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(name, *arguments):
            command = [programs / name, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "--auth=trust", "--username=stoher", "--encoding=UTF8", "--no-locale")
        run("pg_ctl", "start", "--log", f"{folder}/log", "-o", f"-F -h '' -k {folder}")
        try:
            yield folder
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


def execute(cluster, statement):
    with psycopg.connect(host=cluster, user="stoher", dbname="postgres", autocommit=True) as connection:
        connection.execute(statement)


@pytest.fixture
def url(cluster):
    name = f"games_{secrets.token_hex(4)}"
    execute(cluster, f"CREATE DATABASE {name}")
    return f"postgresql://stoher@/{name}?host={cluster}"


@pytest.fixture
def servers(url):
    with serving(url) as one, serving(url) as other:
        yield one, other


def test_a_game_goes_on_at_the_other_server_when_one_is_killed_on_the_bots_turn(url, tmp_path):
    def take_a_turn(player):
        state = player.state()
        answer = player.post("actions", seq=state["seq"], action=state["actions"][-1]).raise_for_status()
        acknowledged[answer.json()["seq"]] = state["actions"][-1]
        if player.client is near and answer.json()["computer_to_move"] and state["seq"] > 6:
            doomed.process.kill()
            player.client = far

    acknowledged = {}
    with (
        running_server(tmp_path, 0, "--database", url) as doomed,
        httpx.Client(base_url=doomed.url, trust_env=False) as near,
        serving(url) as far,
    ):
        eva = Seated(near, "pig", ["human", "easy", "open"], first=0, target=100)
        jan = eva.but(client=far).joined_by("Jan")
        with jan.listening() as pushes:
            while not (state := first(pushes, lambda state: not state["computer_to_move"]))["over"]:
                take_a_turn(jan if state["to_move"] else eva)
        assert eva.client is far
        record = jan.get("/record")
    log = record.json()["log"]
    assert {seq: step["action"] for seq, step in enumerate(log, 1) if step["seat"] != 1} == acknowledged
    assert stoher.load(record.text).winners == state["winners"]


def test_a_bot_that_two_servers_watch_moves_once_each_turn(servers):
    table = Seated(servers[0], "pig", ["easy", "open"], first=1, target=40)
    with table.listening() as here, table.but(client=servers[1]).listening() as there:
        table.post("seats/1/player", player="easy").raise_for_status()
        ends = [first(socket, lambda state: state["over"]) for socket in (here, there)]
    assert ends[0] == ends[1]
    assert len(table.get("/record").json()["log"]) == ends[0]["seq"]


def test_of_two_writers_at_two_servers_one_gets_200_and_one_409(servers):
    table = Seated(servers[0])
    rivals = [table.but(client=client) for client in servers]
    with ThreadPoolExecutor(2) as pool:
        for seq, point in enumerate(["a1", "a4", "a7", "d1", "d2"]):
            sent = [pool.submit(rival.post, "actions", seq=seq, action=point) for rival in rivals]
            assert sorted(answer.result().status_code for answer in sent) == [200, 409]


def test_presence_codes_and_deleting_reach_across_servers(servers):
    eva = Seated(servers[0], seats=["human", "open"])
    code = eva.post("invitation").json()["code"]
    jan = eva.but(client=servers[1], id=servers[1].post("/api/codes", json={"code": code}).json()["id"])
    with eva.listening("?presence=1") as socket, jan.joined_by("Jan").listening():
        first(socket, lambda message: message.get("present") == [0, 1])
    servers[0].delete(eva.path, headers=eva.headers).raise_for_status()
    assert jan.post("actions", seq=0, action="d2").status_code == 404


class SteppedClock(SkippingClock):
    """A sleep lasts until the test ends it."""

    def __init__(self):
        self.alarm = asyncio.Semaphore(0)

    async def sleep(self, seconds):
        await self.alarm.acquire()


def test_the_people_at_a_server_that_falls_silent_are_gone(url):
    clock = SteppedClock()
    with serving(url, clock=clock) as here, serving(url, clock=SteppedClock()) as there:
        eva = Seated(here, seats=["human", "open"])
        with eva.listening("?presence=1") as socket, eva.but(client=there).joined_by("Jan").listening():
            first(socket, lambda message: message.get("present") == [0, 1])
            clock.skipped += peers.SILENCE_SECONDS + 1
            here.portal.call(clock.alarm.release)
            first(socket, lambda message: message.get("present") == [0])


def test_servers_share_the_clocks_and_one_takes_over_the_flags_of_another(url):
    def wait(seconds, *servers):
        for _ in range(seconds):
            for server in servers:
                server.portal.call(clocks[server].advance, 1)

    one_clock, other_clock = ManualClock(), ManualClock()
    with serving(url, clock=other_clock) as other:
        with serving(url, clock=one_clock) as one:
            clocks = {one: one_clock, other: other_clock}
            watched, forgotten = (
                Seated(one, "chess", ["human", "open"], clock={"seconds": seconds}) for seconds in (100, 10)
            )
            jan = watched.but(client=other).joined_by("Jan")
            forgotten.joined_by("Ota")
            with jan.listening("?presence=1") as socket, watched.listening():
                first(socket, lambda message: message.get("present") == [0, 1])
            for table in (watched, forgotten):
                table.play("e2e4")
            wait(4, one, other)
            assert jan.play("e7e5").json()["clock"]["left"] == [100, 96]
            wait(2, one, other)
            assert watched.state()["clock"]["left"] == [98, 96]
        wait(25, other)
        assert jan.state()["clock"]["left"] == [73, 96]
        [*_, last] = other.portal.call(other.app.state.store.load, forgotten.id).entries
        assert last[:2] == (1, "timeout")


def test_pushes_go_on_after_the_database_drops_every_connection(cluster, servers):
    table = Seated(servers[0])
    with table.but(client=servers[1]).listening() as socket:
        socket.receive_json()
        execute(
            cluster,
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname LIKE 'games%'",
        )
        assert table.play("d2").json() == socket.receive_json()


def test_the_migrations_build_the_same_schema_here(url):
    with closing(SqlStore(url)) as store, store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_that_cannot_be_opened_is_named_without_its_password(cluster):
    with pytest.raises(Refusal, match="does not exist") as refusal:
        SqlStore(f"postgresql://stoher:secret@/missing?host={cluster}")
    assert "secret" not in str(refusal.value)


def test_a_dump_from_before_a_migration_is_restored_by_the_manual_and_migrated_again(
    cluster, url, program, tmp_path
):
    def recipe(column):
        programs, name = Path(program("PostgreSQL")).resolve().parent, re.search(r"games_\w+", url)[0]
        run_recipe("PostgreSQL", column, programs, tmp_path, name, PGHOST=cluster, PGUSER="stoher")

    table_id, token = tokens.new_table_id(), tokens.new_token()
    upgrade_to(url.replace("postgresql", "postgresql+psycopg", 1), "0002")
    with psycopg.connect(url) as connection:
        connection.execute(
            "INSERT INTO tables (id, token_hash, game, revision, options, seats, names, real_dice, created)"
            """ VALUES (%s, %s, 'morris', 1, '{}', '["human", "human"]', '["Eva", null]', false, now())""",
            [table_id, tokens.hashed(token)],
        )
    recipe(0)
    for _ in range(2):
        with serving(url) as client:
            assert Seated(client).but(id=table_id, token=token).play("d2").json()["seq"] == 1
        with psycopg.connect(url) as connection:
            assert connection.execute("SELECT id FROM backup_0002_tables").fetchall() == [(table_id,)]
        recipe(1)


def test_a_household_is_kept_here_too_and_is_the_same_at_every_server(url):
    with closing(Server(url)) as one, closing(Server(url)) as other:
        phone, tablet = Home(one.with_a_new_household()), Home(other.with_a_new_household())
        phone.merge_household(content=FORMAT_1.read_bytes())
        tablet.win("Babička", "Jan")
        tablet.join_household(code=phone.invite_device()["code"])
        phone.resume(tablet.under_way()[0]).resign(seat=1)
        assert tablet.wins() == {"Babička": 4, "<b>Táta</b>": 0, "Ája": 0, "Jan": 0}
        assert (tablet.everything(), tablet.under_way()) == (phone.everything(), [])
        assert not tablet.merge_household(content=FORMAT_1.read_bytes())["changes_anything"]
