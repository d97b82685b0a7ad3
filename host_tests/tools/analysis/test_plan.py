"""A plan for a trip: ramps, the best of them, and the chances of a trip."""

import json
import random
from collections import Counter
from itertools import accumulate, chain, combinations_with_replacement, islice
from statistics import NormalDist, fmean, stdev

import pytest

from host_tests.tools.analysis.test_counter import any_playbook
from pocket21.blackjack.cards import POINTS
from pocket21.blackjack.money import DOLLAR, to_dollars
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21_tools.analysis import counter
from pocket21_tools.analysis.counter import Career, DealtShoe, bet_at, with_bets
from pocket21_tools.analysis.outlook import Outlook, outlook_of
from pocket21_tools.analysis.ramps import COUNTS, best_ramp, read_ramp
from pocket21_tools.analysis.trip import trip_of
from pocket21_tools.cli import main
from pocket21_tools.commands import simulate

STRIP = Rules(CASINO, table_settings("strip"))
UNIT = STRIP.min_bet

# A game of even bets, in which the edge is -0.5% at a count of 0 and rises by 0.5% a point.
GAME = Counter()
for count, share in zip(range(-2, 6), (14, 20, 32, 14, 8, 5, 3, 4), strict=True):
    GAME[count, 10], GAME[count, -10] = 500 * share * (199 + count), 500 * share * (201 - count)


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        ("1,2,4,8,12", [25, 25, 25, 50, 100, 200, 300, 300]),
        (" 1, 2, 4, 8, 12, ", [25, 25, 25, 50, 100, 200, 300, 300]),
        ("Steep", [25, 25, 25, 50, 100, 200, 300, 300]),
        ("even", [25, 25, 25, 50, 75, 100, 125, 150]),
        ("0:2, +3 : 6", [25, 50, 50, 50, 150, 150, 150, 150]),
        ("0 1 1.6", [0, 0, 0, 25, 40, 40, 40, 40]),
        ("-10:0,0:1", [0, 25, 25, 25, 25, 25, 25, 25]),
        ("3", [75] * 8),
    ],
)
def test_a_ramp_is_read_as_people_write_it_and_spelled_so_that_it_reads_back(text, bets):
    ramp = read_ramp(text, STRIP, 12)
    assert [to_dollars(bet_at(count, ramp.bets, COUNTS.start)) for count in range(-1, 7)] == bets
    assert read_ramp(ramp.as_flag(), STRIP, 1) == ramp


@pytest.mark.parametrize("bankroll", [40_000, 50_000, 10**6])
def test_no_rising_ramp_wins_much_more_than_the_best_at_the_same_risk(bankroll):
    best = best_ramp(GAME, UNIT, UNIT, 12 * UNIT, bankroll, 0.05).outlook(GAME)
    ramps = combinations_with_replacement(range(UNIT, 13 * UNIT, UNIT), 4)
    outlooks = [outlook_of(with_bets(GAME, [UNIT, *bets], 1)) for bets in ramps]
    most = max(each.win for each in outlooks if each.risk_of_ruin(bankroll) <= 0.05)
    assert best.risk_of_ruin(bankroll) <= 0.05
    assert 0.95 * most < best.win <= most


def test_a_small_bankroll_gets_the_safest_ramp_and_a_flat_bettor_none():
    safest = best_ramp(GAME, UNIT, UNIT, 12 * UNIT, 100, 0.05).outlook(GAME)
    for text in ("even", "steep", "1,12", "1,2,3"):
        other = read_ramp(text, STRIP, 12).outlook(GAME)
        assert safest.bankroll_for(0.05) < other.bankroll_for(0.05)
    assert best_ramp(GAME, UNIT, UNIT, UNIT, 10**6, 0.05) is None


@pytest.mark.parametrize("heads", [0.48, 0.5, 0.52])
def test_a_trip_is_that_of_a_coin_worked_out_toss_by_toss(heads):
    chances, broke = {15: 1.0}, 0
    for _ in range(401):
        before, chances = chances, Counter()
        for held, chance in before.items():
            chances[held + 1] += chance * heads
            chances[held - 1] += chance * (1 - heads)
        broke += chances.pop(0, 0)
    losing = broke + sum(chance for held, chance in chances.items() if held < 15)
    trip = trip_of(Outlook(1, 2 * heads - 1, 2 * (heads * (1 - heads)) ** 0.5, 0), 401, 15)
    assert (trip.losing, trip.broke) == pytest.approx((losing, broke), abs=0.002)


def test_a_trip_meets_the_closed_formulas_at_its_limits():
    winning, losing = Outlook(40, 0.3, 70, 0), Outlook(40, -0.3, 70, 0)
    rich = trip_of(winning, 2500, 10**9)
    assert (rich.expected, rich.deviation, rich.broke) == (750, 3500, 0)
    assert rich.losing == pytest.approx(NormalDist(750, 3500).cdf(0))
    assert trip_of(winning, 10**8, 20_000).broke == pytest.approx(winning.risk_of_ruin(20_000))
    assert trip_of(losing, 10**8, 20_000).broke == 1
    assert trip_of(losing, 10**8, 3 * 10**7).broke == pytest.approx(0.51, abs=0.01)
    assert trip_of(losing, 100, 10**9).broke == 0


# From the Wizard of Odds' simulations of a flat bettor, whose game has a house edge of 0.414%.
@pytest.mark.parametrize(
    ("rounds", "units", "risk"),
    [(100, 19, 0.1), (900, 25, 0.5), (900, 38, 0.3), (900, 60, 0.1), (900, 93, 0.01)],
)
def test_the_chance_to_go_broke_is_the_published_one(rounds, units, risk):
    trip = trip_of(Outlook(1, -0.00414, 1.14, 0), rounds, units)
    assert trip.broke == pytest.approx(risk, rel=0.07, abs=0.002)


@pytest.mark.full
def test_a_trip_is_that_of_counters_who_are_dealt_real_shoes():
    dice, cells = random.Random(21), counter.playbook(STRIP)
    pack, bets = list(POINTS) * 6, [UNIT * units for units in (1, 1, 2, 4, 8, 12)]
    shoes = iter(lambda: DealtShoe(STRIP, cells, dice.sample(pack, len(pack))).play(bets), None)
    played, rounds, ends, lows = chain.from_iterable(shoes), Counter(), [], []
    for _ in range(2000):
        stretch = list(islice(played, 1000))
        rounds.update(stretch)
        path = list(accumulate(result / DOLLAR for _, result in stretch))
        ends.append(path[-1])
        lows.append(min(path))
    trip = trip_of(outlook_of(rounds), 1000, 3000)
    broke = fmean(low <= -3000 for low in lows)
    losing = fmean(low <= -3000 or end < 0 for low, end in zip(lows, ends, strict=True))
    print(f"{trip}; dealt: {stdev(ends):.0f}, {losing:.3f} and {broke:.3f}")
    assert trip.deviation == pytest.approx(stdev(ends), rel=0.05)
    assert (trip.losing, trip.broke) == pytest.approx((losing, broke), abs=0.03)


def report(capsys, flags):
    assert main(["simulate", "--seed=1", *flags.split()]) == 0
    text = capsys.readouterr().out
    return json.loads(text) if "--json" in flags else " ".join(text.split())


def test_the_suggested_ramp_plays_as_promised(capsys, monkeypatch):
    monkeypatch.setattr(simulate, "careers", lambda *_: [Career(by_count=GAME)])
    flags = f"--table=strip --rounds={GAME.total()} --bankroll=40000 --spread=12"
    best = report(capsys, f"{flags} --risk=10% --json")["best_ramp"]
    again = report(capsys, f"{flags} --ramp={best['ramp']} --hours=20 --json")
    assert best["within_risk"]
    assert 0.05 < again["risk_of_ruin"] == best["risk_of_ruin"] <= 0.1
    assert again["trip"]["expected"] == pytest.approx(20 * best["win_per_100"])
    assert f"(--ramp={best['ramp']})" in report(capsys, f"{flags} --risk=10")
    assert "none is safe enough for $900" in report(capsys, f"{flags} --risk=10 --bankroll=900")


def test_any_minimum_and_rounds_sat_out(capsys, monkeypatch):
    monkeypatch.setattr(counter, "playbook", any_playbook)
    flags = "--rounds=2000 --ramp=0,1,4 --table-min=75 --hours=1.5 --rounds-per-hour=60"
    found = report(capsys, f"{flags} --json")
    assert found["won"] + found["tied"] + found["lost"] == 2000 - found["sat_out"] < 1000
    assert (found["unit"], found["spread"], found["trip"]["rounds"]) == (75, 4, 90)
    text = report(capsys, flags)
    assert "no bet up to a true count of +1, $75 from +2, $300 from +3" in text
    assert f"{found['trip']['chance_of_losing']:.1%} to lose money" in text


def test_a_flat_bettors_trip_grows_with_the_minimum(capsys):
    flags = "--rounds=100 --hours=4 --json"
    low, high = (report(capsys, f"{flags} --table-min={bet}")["trip"] for bet in (10, 10_000))
    assert 150 < low["sd"] < 300
    assert (high["expected"], high["sd"]) == pytest.approx(
        (1000 * low["expected"], 1000 * low["sd"])
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--ramp=", "cannot read --ramp"),
        ("--ramp=1,,2", "cannot read --ramp"),
        ("--ramp=1-12", "cannot read --ramp"),
        ("--ramp=1,2:4", "cannot read --ramp"),
        ("--ramp=3:4,2:8", "must rise"),
        ("--ramp=0,0", "never places a bet"),
        ("--ramp=0.5,2", "takes $5 to $500"),
        ("--ramp=25,50,100 --table=strip", "50 is a bet of $1,250"),
        ("--ramp=-10:0,100:1 --rounds=100", "too seldom"),
        ("--ramp=1,2 --strategy=basic", "--ramp needs --strategy hi-lo"),
        ("--bankroll=500", "--bankroll needs --strategy hi-lo or --hours"),
        ("--rounds-per-hour=60", "needs --hours"),
        ("--table-min=50 --table-max=25", "below the minimum of $50"),
        ("--game=1978 --table-max=25", "--table-max is not a rule"),
    ],
)
def test_bad_input_is_named(capsys, monkeypatch, flags, cause):
    monkeypatch.setattr(counter, "playbook", any_playbook)
    assert main(["simulate", *flags.split()]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "flag", ["--hours=0", "--hours=nan", "--hours=3h", "--risk=100", "--table-min=0"]
)
def test_bad_numbers_are_refused(capsys, flag):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", flag])
    assert "number from" in capsys.readouterr().err
