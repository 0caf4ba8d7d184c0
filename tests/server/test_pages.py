import re
from xml.etree import ElementTree

import pytest

import stoher
from stoher import words
from stoher.registry import all_games
from tests.server.seated import Seated


@pytest.mark.parametrize(
    ("query", "accepted", "language"),
    [
        ("", "cs-CZ,cs;q=0.9,en;q=0.8", "cs"),
        ("", "de, en;q=0.2, cs;q=0.7", "cs"),
        ("", "cs;q=0, de;q=nonsense", "en"),
        ("?lang=cs", "en", "cs"),
        ("?lang=en", "cs", "en"),
        ("?lang=xx", "cs", "cs"),
    ],
)
def test_the_language_is_the_browsers_unless_named(client, query, accepted, language):
    assert f'<html lang="{language}">' in client.get(f"/{query}", headers={"Accept-Language": accepted}).text


@pytest.mark.slow
def test_every_page_of_every_game_has_all_that_it_refers_to(client):
    box, addresses = client.get("/").text, set()
    for game in stoher.catalog():
        assert f'href="/games/{game.id}"' in box
        for path in (f"/games/{game.id}", f"/tables/{Seated(client, game.id, None).id}"):
            page = client.get(f"{path}?lang=cs").raise_for_status().text
            assert game.name("cs") in page
            addresses.update(re.findall(r'(?:src|href)="(/[^"]*)"', page))
    for address in addresses:
        answer = client.get(address).raise_for_status()
        assert not address.startswith(("/static/", "/pictures/")), "It would not be cached."
        if address.endswith(".svg"):
            ElementTree.fromstring(answer.text)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/games/<b>", "Hra &#39;&lt;b&gt;&#39; neexistuje"),
        ("/tables/%00", "Takový stůl tu není"),
        ("/pictures/nothing.svg", "Na této adrese nic není"),
        ("/static/%00", "Na této adrese nic není"),
        ("/labs/chess.cs.js", "Na této adrese nic není"),
        ("/labs/pig.de.js", "Na této adrese nic není"),
        ("/nowhere", "Na této adrese nic není"),
    ],
)
def test_what_is_not_there_gets_a_page_in_the_readers_language(client, path, cause):
    answer = client.get(f"{path}?lang=cs")
    assert answer.status_code == 404
    assert cause in answer.text


def test_pages_may_load_nothing_from_elsewhere(client):
    assert client.get("/").headers["Content-Security-Policy"].startswith("default-src 'self'")


def refused(client, language, **set_up):
    answer = client.post(f"/api/tables?lang={language}", json=set_up)
    assert answer.status_code == 422
    return answer.json()


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_refused_option_is_named_to_a_program_and_only_labelled_in_a_form(client, language):
    say = words.speaker(language).say
    for game in all_games():
        for name, option in game.options().items():
            told = refused(client, language, game=game.id, options={name: ["bad"]})
            assert told["option"] == name
            assert f"({name})" in told["detail"]
            assert say(option.label) in told["in_a_form"]
            assert not re.search(rf"\({name}\)|_|true|false|bad", told["in_a_form"]), told


@pytest.mark.parametrize(
    ("game", "players", "in_a_form"),
    [
        ("baseball", 3, "Baseball: for 3 at the table, set “Way of playing” to “high dice, for a pot”."),
        ("sumo", 1, "Sumo: for 1 at the table, set “Bets are against” to “the house (even alone)”."),
    ],
)
def test_a_form_is_told_which_variant_seats_that_many(client, game, players, in_a_form):
    told = refused(client, "en", game=game, seats=["human"] * players)
    assert (told["option"], told["in_a_form"]) == ("mode", in_a_form)


@pytest.mark.parametrize(("language", "minutes"), [("en", "10"), ("cs", "30")])
def test_a_card_has_the_length_of_the_game_that_it_opens(client, language, minutes):
    card = re.search(r'<li data-game="dice-100".*?</li>', client.get(f"/?lang={language}").text, re.DOTALL)[0]
    assert re.findall(r'data-minutes="(\d+)"|(\d+)\smin', card) == [(minutes, ""), ("", minutes)]
