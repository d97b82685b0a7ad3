import json
from collections import Counter

import pytest
from PIL import Image

from host_tests.tools.analysis.players import any_player
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21_tools.analysis.ramps import read_ramp
from pocket21_tools.analysis.simulate.counter import CAREER, careers
from pocket21_tools.analysis.simulate.outlook import Outlook, outlook_of, prospects
from pocket21_tools.analysis.simulate.players import course_player
from pocket21_tools.cli import main


def test_a_careers_path_ends_at_the_sum_of_its_rounds():
    rules = Rules(CASINO, {"decks": 1, "penetration": 85, "max_hands": 4, "others": 6})
    ramp = read_ramp("even", rules, 8)
    (career,) = careers(rules, any_player(rules), ramp, 3100, 1, 1)
    rounds = ramp.rounds(career.by_count)
    assert rounds.total() == 3100
    assert career.path[-1] == sum(result * count for (_, result), count in rounds.items())


def test_the_outlook_of_a_coin_that_wins_51_times_in_100():
    outlook = outlook_of(Counter({(2, 2): 510_000, (2, -2): 490_000}))
    assert (outlook.bet, outlook.win) == (1, 0.02)
    assert outlook.rounds_to_outweigh_luck() == pytest.approx(2499, abs=0.1)
    assert outlook.risk_of_ruin(50) == pytest.approx((49 / 51) ** 50, rel=1e-3)
    assert outlook.risk_of_ruin(outlook.bankroll_for(0.05)) == pytest.approx(0.05)


def test_a_losing_or_doubtful_game_is_called_so():
    losing = prospects(Outlook(5, -0.05, 9, 0.01), 1000)
    assert losing["Win"] == "-$5.00 in 100 rounds (-$6.00 to -$4.00)"
    assert losing["Ruin"] == "100.0% risk of ruin with $1,000"
    assert "never" in losing["Long run"]
    assert "Unsure" not in losing
    doubtful = prospects(Outlook(5, 0.01, 10, 0.04), 1000)
    assert doubtful["Long run"].endswith("(40,000 to never)")
    assert doubtful["Bankroll"] == "$14,979 for a risk of 5% ($2,996 to no limit)"
    assert "too few" in doubtful["Unsure"]


@pytest.mark.slow
def test_the_report_and_its_picture(capsys, careless, tmp_path):
    arguments = ["simulate", "--strategy=hi-lo", "--rounds=3000", "--seed=1", "--spread=4"]
    assert main([*arguments, "--json", "--bankroll=500", "-o", str(tmp_path / "spread.png")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["won"] + report["tied"] + report["lost"] == 3000
    assert report["win_per_100"] == pytest.approx(100 * report["edge"] * report["average_bet"])
    assert (report["n0"], report["risk_of_ruin"], report["bankroll"]) == (None, 1, 500)
    with Image.open(tmp_path / "spread.png") as picture:
        assert picture.size == (2100, 1400)
    assert main(arguments) == 0
    text = capsys.readouterr().out
    assert "$5 to $20" in text
    assert f"-${-report['win_per_100']:.2f} in 100 rounds" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--strategy hi-lo --game 1978", "cannot be counted"),
        ("--strategy hi-lo --penetration 0", "cannot be counted"),
        ("--strategy hi-lo --fresh-shoe", "cannot be counted"),
        ("--strategy hi-lo -o spread.txt", ".png or .pdf"),
        ("--strategy hi-lo -o nowhere/spread.png", "no folder nowhere"),
        ("--spread 8", "--spread needs --strategy hi-lo"),
        ("--perfect --strategy basic", "--perfect needs --strategy hi-lo"),
        ("--game 1978 --others 2", "--others is not a rule"),
    ],
)
def test_bad_input_is_named(capsys, arguments, cause):
    assert main(["simulate", *arguments.split()]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.slow
def test_the_number_of_processes_does_not_matter():
    rules = Rules(CASINO)
    plan = rules, any_player(rules), read_ramp("1,2", rules, 8), CAREER + 1000, 1
    assert list(careers(*plan, 2)) == list(careers(*plan, 1))


@pytest.mark.slow
@pytest.mark.full
def test_a_counter_fares_as_in_the_wizard_of_odds_simulation():
    rules = Rules(CASINO, table_settings("strip") | {"limits": (1, 100)})
    ramp = read_ramp(",".join(f"{count}:{count + 1}" for count in range(10)), rules, 10)
    played = careers(rules, course_player(rules), ramp, 1_500_000, 21, 1)
    outlook = ramp.outlook(sum((career.by_count for career in played), Counter()))
    assert (outlook.bet, outlook.deviation) == pytest.approx((1.68, 2.27), rel=0.07)
    assert abs(outlook.win - 0.00587 * outlook.bet) < outlook.margin < outlook.win
