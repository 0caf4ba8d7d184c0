"""What every game declares is there, and a player is trusted only under the rules that it knows."""

import json
from dataclasses import fields, replace
from random import Random

import pytest

import stoher
from stoher import ai, registry
from stoher.ai import choices
from stoher.ai.coach.study import Study
from stoher.ai.players import playouts
from stoher.engine import Dice, Flag, Match, OneOf, Refusal, Text, Upgrade, record
from stoher.games.pig.rules import Pig
from stoher.parts.stakes import StakesGame
from stoher.registry import all_games, description_of

GAMES = [rules for rules in all_games() if rules.number <= 47]  # One puzzle stands for them all.
WITH_CHOICES = [rules for rules in GAMES if rules.has_choices]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.id)
def test_every_part_that_is_named_can_be_loaded(rules):
    description = description_of(rules)
    parts = [getattr(description, field.name) for field in fields(description)]
    assert all(description.load(part) for part in parts if isinstance(part, str) and ":" in part)


@pytest.mark.parametrize("rules", [*WITH_CHOICES, *registry.daily_games()], ids=lambda rules: rules.id)
def test_our_players_support_every_option_and_name_its_variants(rules):
    description = description_of(rules)
    player, options = description.load(description.player), rules.options()
    assert {*player.supports, "first"} == set(options)
    for name, option in options.items():
        if isinstance(option, OneOf):
            assert set(player.supports[name]) == set(option.variants)
    assert bool(description.prepared_levels) == (player.prepare is not ai.Player.prepare)


def test_a_new_rule_is_not_advised_by_a_player_that_does_not_know_it(monkeypatch):
    class LowestWins(Pig):
        reverse = Flag(False, Text("Whoever reaches the target loses"))

        def play(self):
            outcome = yield from super().play()
            return replace(outcome, winners=[1 - outcome.winners[0]]) if self.reverse else outcome

    monkeypatch.setitem(registry.descriptions(), LowestWins, replace(description_of(Pig), rules=LowestWins))

    def at_the_target(reverse):
        match = Match(LowestWins, 2, {"target": 6, "first": 0, "reverse": reverse}, dice=Dice.given([6]))
        match.play("roll")
        study = Study(match, with_chart=False)
        study.advance()
        advice = ai.advise(match, "best", Random(0))
        return advice.action, "about" in str(advice.why), study.findings.is_exact

    assert at_the_target(False) == ("hold", False, True)
    assert at_the_target(True) == ("roll", True, False)


@pytest.mark.parametrize(
    ("rules", "players"),
    [(rules, players) for rules in WITH_CHOICES for players in (1, 2) if players in rules.player_counts],
    ids=lambda value: getattr(value, "id", value),
)
@pytest.mark.slow
def test_a_hint_lists_the_choices_with_its_own_first(rules, players, monkeypatch):
    monkeypatch.setattr(choices, "_POSITIONS_A_MOVE", 500)
    monkeypatch.setattr(playouts, "MOST_STEPS", 500)
    match, random = stoher.new(rules.id, players, seed=1, first=0), Random(1)
    while len(match.actions()) == 1:
        match.play(random.choice(match.actions()))
    hint = match.hint()
    actions, values = zip(*hint.choices, strict=True)
    assert actions[0] == hint.action
    assert rules.kind == "matchsticks" or sorted(actions) == sorted(match.actions())
    assert players == 1 or all(0 <= value <= 1 for value in values)
    # At backgammon a gammon can be worth more than the chance that it costs.
    in_order = values[rules.id == "backgammon" :]
    assert in_order == pytest.approx(sorted(in_order, reverse=True), abs=1e-9)


def test_the_values_at_pig_are_the_exact_chances_whatever_is_played_since():
    match = stoher.new("pig", first=0, target=2, dice=[2])
    before = match.hint("easy")
    match.play("roll")
    # Any throw but a 1 wins, and after a 1 the rival is in the same position.
    assert before.choices == [("roll", pytest.approx(6 / 7))]
    assert match.hint().choices == [("hold", pytest.approx(1)), ("roll", pytest.approx(6 / 7))]


class Revised(Pig):
    revision = 3
    upgrades = {  # noqa: RUF012
        1: Upgrade(options=lambda options: {"target": options["goal"], "first": 0}),
        2: Upgrade(action=lambda action: action.replace("bank", "hold")),
    }


def old_record(revision):
    log = [{"seat": 0, "action": "roll", "dice": [5]}, {"seat": 0, "action": "bank"}]
    return json.dumps(
        {"format": 1, "game": "pig", "revision": revision, "players": 2, "options": {"goal": 5}, "log": log}
    )


def test_a_record_of_an_older_revision_opens_through_each_upgrade():
    match = record.read(old_record(1), lambda _: Revised)
    assert match.outcome.winners == [0]
    assert json.loads(record.write(match))["revision"] == 3


@pytest.mark.parametrize("revision", [0, 4, 10**30])
def test_a_revision_with_no_way_up_is_refused(revision):
    with pytest.raises(Refusal, match="this version plays revision 3"):
        record.read(old_record(revision), lambda _: Revised)


def test_every_game_can_upgrade_all_its_revisions():
    assert all(set(rules.upgrades) == set(range(1, rules.revision)) for rules in all_games())


def test_no_game_on_the_childrens_shelf_can_be_played_for_stakes():
    shelf = [rules for rules in all_games() if description_of(rules).is_for_children]
    assert {"ludo", "goose", "pig", "beetle"} <= {rules.id for rules in shelf}
    assert not [rules for rules in shelf if issubclass(rules, StakesGame)]
    assert not replace(description_of(registry.find_game("hazard")), age=4).is_for_children
