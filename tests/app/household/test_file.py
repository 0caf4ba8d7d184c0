"""Saving everything, and merging it anywhere."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from stoher.app.household import file
from stoher.app.household.facts import HOME, Fact
from stoher.registry import all_games
from tests.app.hosts import BareApplication, Refused
from tests.app.household.homes import Home
from tests.app.players import new_table, refusal, table_from

FORMAT_1 = Path(__file__).with_name("format-1.json")


@pytest.fixture
def elsewhere():
    """Gives a household on a host of its own."""
    hosts = []

    def new_home():
        hosts.append(BareApplication())
        hosts[-1].household = HOME
        return Home(hosts[-1])

    yield new_home
    for host in hosts:
        host.close()


def live_a_little(home):
    home.win("Babička", "<b>Táta</b>")
    home.meet("Babička", "hard")
    home.score("Ája", hits=2)
    home.note_answer(puzzle="puzzle-47", answer="a")
    unfinished = home.table("Babička", "Ája", game="chess")
    for move in ("e2e4", "e7e5"):
        unfinished.move(move)
    return unfinished


def test_a_file_restores_every_figure_and_every_game(home, elsewhere):
    live_a_little(home)
    content, restored = home.file(), elsewhere()
    seen = restored.merge_household(content=content, only_look=True)
    assert seen == {
        "people": ["Babička", "<b>Táta</b>", "Ája"],
        "finished": 3,
        "unfinished": 1,
        "new_people": 3,
        "new_games": 4,
        "changes_anything": True,
    }
    assert restored.history() == []
    assert restored.merge_household(content=content) == seen
    for table_id in [*home.history(), *home.under_way()]:
        assert restored.resume(table_id).record() == home.resume(table_id).record()
    assert restored.everything() == home.everything()
    assert restored.file() == content
    assert not restored.merge_household(content=content)["changes_anything"]
    assert not home.merge_household(content=content)["changes_anything"]


def test_a_game_that_is_carried_on_elsewhere_counts_once(home, elsewhere):
    original, other = live_a_little(first := elsewhere()), home
    other.merge_household(content=(older := first.file()))
    copy = other.resume(original.id)
    assert (copy.state()["seq"], other.resume(original.id).id) == (2, copy.id)
    other.resume(original.id).resign(seat=1)
    other.merge_household(content=older)
    first.merge_household(content=other.file())
    assert first.everything() == other.everything()
    assert (first.under_way(), first.wins()["Babička"]) == ([], 3)
    assert first.resume(original.id).state()["over"]


def test_a_game_that_is_carried_on_in_both_places_is_kept_twice(bare_home, elsewhere):
    original, other = live_a_little(bare_home), elsewhere()
    other.merge_household(content=bare_home.file())
    original.move("g1f3")
    (copy := other.resume(original.id)).move("d2d4")
    bare_home.merge_household(content=other.file())
    assert set(bare_home.under_way()) == {original.id, copy.id}


def test_two_phones_that_carry_on_one_game_lose_neither(bare_home, elsewhere):
    original, phones = live_a_little(bare_home), [elsewhere(), elsewhere()]
    for phone in phones:
        phone.merge_household(content=bare_home.file())
    phones[0].resume(original.id).resign(seat=1)
    copy = phones[1].resume(original.id)
    for move in ("g1f3", "g8f6"):
        copy.move(move)
    phones[0].merge_household(content=phones[1].file())
    assert (phones[0].wins()["Babička"], phones[0].under_way()) == (3, [copy.id])


def test_a_game_finished_elsewhere_does_not_come_back_for_a_change_of_seating(bare_home, elsewhere):
    original, other = live_a_little(bare_home), elsewhere()
    other.merge_household(content=bare_home.file())
    other.resume(original.id).resign(seat=1)
    bare_home.change_person(person=bare_home.id_of("Ája"), name="Alena", colour=0)
    bare_home.merge_household(content=other.file())
    assert (bare_home.under_way(), len(bare_home.history())) == ([], 4)


def test_a_restored_game_can_be_deleted(bare_home):
    bare_home.merge_household(content=FORMAT_1.read_bytes())
    for table_id in [*bare_home.history(), *bare_home.under_way()]:
        bare_home.resume(table_id).delete_table()
    assert (bare_home.history(), bare_home.under_way()) == ([], [])


def test_a_person_from_two_households_stays_one_when_either_changes_them(bare_home, elsewhere):
    for home in (bare_home, other := elsewhere()):
        home.win("Eva", "Jan")
    bare_home.change_person(person=bare_home.id_of("Eva"), name="Babička", colour=0)
    bare_home.remove_person(person=bare_home.id_of("Jan"))
    bare_home.win("Eva", "Babička")  # A granddaughter.
    other.merge_household(content=bare_home.file())
    assert other.wins() == {"Babička": 2, "Eva": 1}


def test_a_copy_keeps_its_marks_and_a_files_comments(bare_home, elsewhere):
    table = table_from(bare_home.host, "1. e4 {bold} e5 1-0", play_on=True)
    table.get_hint()
    table.allow_hints(allowed=False)
    (other := elsewhere()).merge_household(content=bare_home.file())
    (copy := other.resume(table.id)).resign(seat=0)
    assert other.list_history()["games"][0]["marks"] == ["hints", "position"]
    assert not copy.state()["hints"]
    assert "{bold}" in copy.get_record(format="pgn")["text"]


def test_two_households_that_each_know_an_eva_have_one(bare_home, elsewhere):
    bare_home.win("Eva", "Jan")
    (other := elsewhere()).win("eva", "Ada")
    assert bare_home.merge_household(content=other.file())["new_people"] == 1
    assert bare_home.wins() == {"Eva": 2, "Jan": 0, "Ada": 0}


def test_an_older_file_undoes_nothing(bare_home):
    live_a_little(bare_home)
    older = bare_home.file()
    bare_home.remove_person(person=bare_home.id_of("Ája"))
    bare_home.resume(bare_home.history()[0]).delete_table()
    bare_home.resume(bare_home.under_way()[0]).resign(seat=0)
    before = bare_home.everything()
    assert not bare_home.merge_household(content=older)["changes_anything"]
    assert bare_home.everything() == before


def do_something(home, random, others):
    people = [person["id"] for person in home.get_overview()["people"]]
    games = [*home.history(), *home.under_way()]
    names = random.sample(["Eva", "eva", "Jan", "Ada", "Bo"], 2)

    def at_a_table():
        table = home.resume(random.choice(games))
        state = table.state()
        random.choice(
            [
                lambda: table.move(random.choice(state["actions"] or ["a1"])),
                lambda: table.undo(seq=state["seq"]),
                lambda: table.resign(seat=random.randrange(2)),
                table.delete_table,
            ]
        )()

    deeds = [lambda: home.win(*names), lambda: home.table(*names).move("a1")]
    deeds += [lambda: home.merge_household(content=random.choice(others).file())] * 2
    deeds += [lambda: home.begin_evening(seats=["human"] * 2, names=names, games=["morris"], minutes=30)]
    deeds += [at_a_table] * 5 + [lambda: home.put_away(table_id=random.choice(games))] if games else []
    if people:
        deeds += [
            lambda: home.change_person(
                person=random.choice(people), name=names[0], colour=random.randrange(12)
            ),
            lambda: home.join_people(person=random.choice(people), double=random.choice(people)),
            lambda: home.remove_person(person=random.choice(people)),
        ]
    with suppress(Refused):
        random.choice(deeds)()


@pytest.mark.parametrize("seed", range(6))
def test_merging_in_any_order_gives_the_same_household(seed, elsewhere):
    random, homes, files = Random(seed), [elsewhere() for _ in range(3)], []
    for place, home in enumerate(homes):
        home.host.clock.skipped = (place - 1) * 3600  # Devices' clocks disagree.
    for step in range(60):
        do_something(home := random.choice(homes), random, homes)
        files += [home.file()] if step % 10 == 0 else []
    files += [home.file() for home in homes]
    outcomes = []
    for home in [*homes, elsewhere(), elsewhere()]:
        for content in random.sample(files * 2, 2 * len(files)):
            home.merge_household(content=content)
        outcomes.append((home.file(), home.everything()))
    assert all(outcome == outcomes[0] for outcome in outcomes)
    assert len(json.loads(outcomes[0][0])["facts"]) > 10


def test_a_file_with_every_game_in_it_opens(bare_home, elsewhere):
    for rules in all_games():
        table = new_table(bare_home.host, rules.id, ["human"] * rules.usual_players())
        for seat in range(rules.usual_players()):
            table.state()["over"] or table.resign(seat=seat)
    assert elsewhere().merge_household(content=bare_home.file())["finished"] == 100


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=False).encode(),
    ],
)
def test_a_file_of_format_1_opens_however_an_editor_has_saved_it(bare_home, resave):
    bare_home.merge_household(content=resave(FORMAT_1.read_text(encoding="utf-8")))
    assert bare_home.wins() == {"Babička": 2, "<b>Táta</b>": 0, "Ája": 0}
    assert bare_home.results()["Babička"]["shelf"]["pig"]["medals"] == ["hard"]
    assert bare_home.resume(bare_home.under_way()[0]).state()["seq"] == 2


def with_fact(key, value):
    return file.write([Fact(key, 1, value)]).encode()


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda content: b"", "is empty"),
        (lambda content: content[:-40], "cut short"),
        (lambda content: content.replace(b'"colour":1', b'"colour":2'), "altered or lost"),
        (lambda content: b"\n".join(content.split(b"\n")[:4] + content.split(b"\n")[5:]), "altered or lost"),
        (lambda content: content.replace(b'"colour":1', b'"colour":?'), "cannot be read"),
        (lambda content: content.replace(b'"colour":1', b'"colour":99'), "not as it should be"),
        (lambda content: content.replace(b'household": 1', b'household": 2'), "in format 2"),
        (lambda content: b"1. e4 e5", "not a file from"),
        (lambda content: b'{"format": 1, "game": "pig"}', "not a file from"),
        (lambda content: b"[" * 100_000, "not a file from"),
        (lambda content: with_fact("game:a", {"game": "pig"}), "Entry 1"),
        (lambda content: content.replace(b'"key":"answer:', b'"key":"spell:'), "Entry 1"),
        (lambda content: with_fact("answer:a", {"game": "pig", "answer": "\ud800"}), "Entry 1"),
    ],
)
def test_a_damaged_file_changes_nothing_and_the_message_says_why(bare_home, damage, reason):
    before = bare_home.file()
    assert reason in refusal(bare_home.merge_household, content=damage(FORMAT_1.read_bytes())).detail
    assert bare_home.file() == before
