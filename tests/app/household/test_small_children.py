"""The mark of a small child stays with the person."""

from stoher.app.errors import NotFound
from tests.app.players import refusal


def children(home):
    overview = home.get_overview()
    return [each["name"] for each in overview["people"] if each["id"] in overview["small_children"]]


def mark(home, name, is_small_child=True):
    home.mark_small_child(person=home.id_of(name), is_small_child=is_small_child)


def test_the_mark_outlasts_renaming_joining_and_removing(home):
    for name in ("Anna", "Ája", "Jan"):
        home.add_person(name=name)
    mark(home, "Ája")
    home.change_person(person=home.id_of("Ája"), name="Anička", colour=3)
    assert children(home) == ["Anička"]
    home.join_people(person=home.id_of("Anna"), double=home.id_of("Anička"))
    assert children(home) == ["Anna"]
    removed = home.id_of("Anna")
    assert home.remove_person(person=removed)["small_children"] == []
    assert refusal(home.mark_small_child, person=removed, is_small_child=True).kind is NotFound
    home.add_person(name="Anna")
    assert children(home) == ["Anna"]
    mark(home, "Anna", False)
    assert children(home) == []


def test_a_file_carries_the_mark_and_an_older_file_does_not_bring_it_back(two_homes):
    ours, theirs = two_homes
    for home in two_homes:
        home.add_person(name="Ája")
    mark(theirs, "Ája")
    older = theirs.file()
    ours.merge_household(content=older)
    assert children(ours) == ["Ája"]
    mark(ours, "Ája", False)
    ours.merge_household(content=older)
    theirs.merge_household(content=ours.file())
    assert children(ours) == children(theirs) == []


def test_a_childs_own_device_is_told_though_it_is_not_in_the_family(two_homes):
    ours, theirs = two_homes
    ours.add_person(name="Ája")
    mark(ours, "Ája")
    table = ours.table("Jan", None, seats=["human", "open"])
    tablet = table.but(host=theirs.host).joined_by("ája")
    assert tablet.find_small_children()["seats"] == [1]
    assert table.find_small_children()["seats"] == tablet.but(token=None).find_small_children()["seats"] == []
