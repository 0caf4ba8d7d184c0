"""Records: the golden ones keep old saves opening, and a damaged one is refused with its fault."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import stoher
from tests.playing import scripted

GOLDEN = Path(__file__).parent / "golden"
RESULTS = json.loads((GOLDEN / "results.json").read_text(encoding="utf-8"))
RECORD = scripted("pig", "4 5 1", "roll; roll; hold; roll", names=["Žofie", 'Jan "Honza"']).save()

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=5,
)


@pytest.mark.parametrize("game", stoher.catalog(), ids=lambda game: game.id)
def test_a_golden_record_plays_to_its_result(game):
    text = (GOLDEN / f"{game.id}.json").read_text(encoding="utf-8")
    match = stoher.load(text)
    assert match.over
    assert {"scores": match.scores, "winners": match.winners} == RESULTS[game.id]
    assert json.loads(match.save())["log"] == json.loads(text)["log"]


def test_a_record_holds_the_set_up_and_the_faces():
    assert json.loads(RECORD) == {
        "format": 1,
        "game": "pig",
        "revision": 1,
        "players": 2,
        "names": ["Žofie", 'Jan "Honza"'],
        "options": {"target": 100, "equal_turns": False, "series": False, "head_start": None, "first": 0},
        "log": [
            {"seat": 0, "action": "roll", "dice": [4]},
            {"seat": 0, "action": "roll", "dice": [5]},
            {"seat": 0, "action": "hold"},
            {"seat": 1, "action": "roll", "dice": [1]},
        ],
    }


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + RECORD,
        RECORD.replace("\n", "\r\n"),
        json.dumps(json.loads(RECORD), sort_keys=True),
        *(RECORD.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
    ],
    ids=lambda saved: "",
)
def test_a_record_opens_however_an_editor_saved_it(saved):
    assert stoher.load(saved).save() == RECORD


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        ("", "not valid JSON at line 1"),
        (RECORD[:-20], "not valid JSON at line 12"),
        ("[" * 100_000, "not readable"),
        (RECORD.encode("cp1250"), "not readable"),
        ("[]", "lacks “format”"),
        (None, "A record is text"),
        (RECORD.replace('"format": 1', '"format": 2'), "in format 2"),
        (RECORD.replace('"revision": 1', '"revision": 9'), "revision 9 of its rules"),
        (RECORD.replace('"pig"', '"boar"'), "no game 'boar'"),
        (RECORD.replace('"players": 2', '"players": "2"'), "“players” cannot be '2'"),
        (RECORD.replace("100", "-1"), "target"),
        (RECORD.replace("[5]", "[9]"), "step 2. A die shows 1 to 6, not 9"),
        (RECORD.replace("[5]", "[5, 5]"), "step 2. Too many dice: the throw needs 1, not 2"),
        (RECORD.replace("[5]", "[]"), "step 2. Out of dice"),
        (RECORD.replace("[5]", "[1]"), "step 3. It is the turn of seat 1"),
        (RECORD.replace('"hold"', '"fold"'), "step 3. 'fold' is not possible"),
        (RECORD.replace("100", "9"), "step 4. The game is over"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_a_damaged_record_is_refused_with_its_fault(damaged, cause):
    with pytest.raises(ValueError, match=cause):
        stoher.load(damaged)


@given(field=st.sampled_from([*json.loads(RECORD), "seat", "action", "dice"]), value=any_json)
def test_any_value_in_any_field_loads_or_is_refused(field, value):
    record = json.loads(RECORD)
    (record if field in record else record["log"][1])[field] = value
    try:
        match = stoher.load(json.dumps(record))
    except stoher.engine.Refusal:
        return
    assert stoher.load(match.save()).view() == match.view()
