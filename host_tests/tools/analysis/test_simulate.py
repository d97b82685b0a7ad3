import json

import pytest

from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21_tools.analysis.simulate import simulation
from pocket21_tools.analysis.simulate.simulation import Plan, Results, edge_of, play_batch, simulate
from pocket21_tools.cli import main


def test_the_interval_of_a_coin_toss():
    assert edge_of(Results({1: 5000, -1: 5000})) == pytest.approx((0, 0.0196), abs=1e-5)


def test_the_report_adds_up_and_repeats_with_its_seed(capsys):
    arguments = ["simulate", "--game", "1978", "--rounds", "100"]
    assert main([*arguments, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["won"] + report["tied"] + report["lost"] == report["rounds"] == 100
    assert report["interval"][0] < report["edge"] < report["interval"][1]
    assert main([*arguments, "--seed", str(report["seed"])]) == 0
    assert f"{report['edge']:+.3%} for the player" in capsys.readouterr().out


def test_remembered_advice_changes_nothing(monkeypatch):
    plan = Plan(Rules(CASINO, {"decks": 1}), 100, seed=1, fresh_shoe=True, counting=True)
    remembered = play_batch(plan, 0)
    monkeypatch.setattr(Plan, "repeats", False)
    assert play_batch(plan, 0) == remembered


def stand(decision, unseen):
    unseen.append(sum(decision.unseen))
    return min(decision.choices)


@pytest.mark.parametrize("fresh_shoe", [False, True])
def test_only_a_fresh_shoe_forgets_earlier_rounds(monkeypatch, fresh_shoe):
    unseen = []
    monkeypatch.setattr(simulation, "_choose", lambda _, asked, __: stand(asked, unseen))
    play_batch(Plan(Rules(CASINO), 100, seed=1, fresh_shoe=fresh_shoe), 0)
    assert (set(unseen) == {309}) == fresh_shoe


def test_other_players_take_their_cards_from_the_same_shoe(monkeypatch):
    unseen = []
    monkeypatch.setattr(simulation, "_choose", lambda _, asked, __: stand(asked, unseen))
    play_batch(Plan(Rules(CASINO, {"others": 6}), 100, seed=1, fresh_shoe=True), 0)
    assert max(unseen) == 312 - 15


@pytest.mark.slow
def test_the_number_of_processes_does_not_matter():
    plan = Plan(Rules(CASINO), 1200, seed=1, counting=True)
    batches = list(simulate(plan, 2))
    assert batches == list(simulate(plan, 1))
    assert [batch.total() for batch in batches] == [1000, 200]


@pytest.mark.slow
def test_the_1978_engine_gives_the_exact_edge():
    edge, margin = edge_of(sum(simulate(Plan(Rules(VEGAS), 200_000, seed=1), 1), Results()))
    assert abs(edge - 0.05244) < 1.5 * margin < 0.009
