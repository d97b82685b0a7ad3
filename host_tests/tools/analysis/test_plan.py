"""A plan for a trip: ramps, the best of them, and the chances of a trip."""

import random
import re
from collections import Counter
from itertools import accumulate, chain, combinations_with_replacement, islice
from statistics import NormalDist, fmean, stdev

import pytest

from host_tests.playing import play
from pocket21.blackjack.cards import POINTS
from pocket21.blackjack.money import DOLLAR, to_dollars
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.strategy.count import ramp_units
from pocket21_tools.analysis.ramps import TENTHS, read_ramp
from pocket21_tools.analysis.simulate.best_ramp import best_ramp
from pocket21_tools.analysis.simulate.counter import Career
from pocket21_tools.analysis.simulate.dealt_shoe import DealtShoe
from pocket21_tools.analysis.simulate.outlook import Outlook, dollars, outlook_of
from pocket21_tools.analysis.simulate.players import course_player
from pocket21_tools.analysis.simulate.trip import trip_of
from pocket21_tools.cli import main
from pocket21_tools.commands import simulate

STRIP = Rules(CASINO, table_settings("strip"))
UNIT = STRIP.min_bet
FLAT = read_ramp("1", STRIP, 1)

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
        ("1", [25] * 8),
        ("$25, $50, $1,000", [25, 25, 25, 50, 1000, 1000, 1000, 1000]),
        ("$25,$100,$200", [25, 25, 25, 100, 200, 200, 200, 200]),
        ("2:$60,4:$1,000.00", [25, 25, 25, 60, 60, 1000, 1000, 1000]),
    ],
)
def test_a_ramp_is_read_as_people_write_it_and_spelled_so_that_it_reads_back(text, bets):
    ramp = read_ramp(text, STRIP, 12)
    assert [to_dollars(ramp.bet_at(count)) for count in range(-1, 7)] == bets
    assert read_ramp(ramp.as_flag(), STRIP, 1) == ramp


@pytest.mark.slow
@pytest.mark.parametrize("bankroll", [40_000, 50_000, 10**6])
def test_no_rising_ramp_wins_much_more_than_the_best_at_the_same_risk(bankroll):
    best = best_ramp(GAME, FLAT, 12 * UNIT, bankroll, 0.05).outlook(GAME)
    ramps = combinations_with_replacement(range(1, 13), 4)
    outlooks = [read_ramp(" ".join(map(str, (1, *bets))), STRIP, 1).outlook(GAME) for bets in ramps]
    most = max(each.win for each in outlooks if each.risk_of_ruin(bankroll) <= 0.05)
    assert best.risk_of_ruin(bankroll) <= 0.05
    assert 0.95 * most < best.win <= most


def test_a_small_bankroll_gets_the_safest_ramp_and_a_flat_bettor_none():
    safest = best_ramp(GAME, FLAT, 12 * UNIT, 100, 0.05).outlook(GAME)
    for text in ("even", "steep", "1,12", "1,2,3"):
        other = read_ramp(text, STRIP, 12).outlook(GAME)
        assert safest.bankroll_for(0.05) < other.bankroll_for(0.05)
    assert best_ramp(GAME, FLAT, UNIT, 10**6, 0.05) is None


def noisy_game(dice):
    """As after few rounds: the edges stray from their line, and it may be high or low."""
    game, base = Counter(), dice.randint(-8, 12)
    for count in range(-4, 14):
        share, edge = 1 + 60 // (1 + count**2), base + 5 * count + dice.randint(-15, 15)
        game[count, 10], game[count, -10] = share * (1000 + edge), share * (1000 - edge)
    return game


@pytest.mark.parametrize("seed", range(8))
def test_the_suggestion_is_never_worse_than_the_ramp_that_was_played(seed):
    dice = random.Random(seed)
    game = noisy_game(dice)
    played = read_ramp(("1,2,4,8", "steep", "0,1,2.5,8", "-1:2,3:8")[seed % 4], STRIP, 8)
    own = played.outlook(game)
    safest = best_ramp(game, played, 8 * UNIT, 100, 0.05).outlook(game)
    assert safest.bankroll_for(0.05) <= own.bankroll_for(0.05)
    best = best_ramp(game, played, 8 * UNIT, own.bankroll_for(0.05) + 1, 0.05).outlook(game)
    assert best.win >= own.win


@pytest.mark.parametrize("seed", range(8))
def test_the_suggestion_can_be_typed_on_the_handheld_as_it_says(seed):
    dice = random.Random(seed)
    top_bet = dice.choice((16 * UNIT, 16 * UNIT, 5 * UNIT + 10))  # a table's maximum may be odd
    best = best_ramp(noisy_game(dice), FLAT, top_bet, dice.choice((1, 20, 40, 80)) * 1000, 0.05)
    form = "(.+) on SELECT GAME; then (.+), with ENTER after each; then YES"
    menus, bets = re.fullmatch(form, best.as_keys()).groups()
    keys = "".join(f"{' '.join(bet)} ENTER " for bet in bets.split(", "))
    typed = play(f"{menus} {keys}YES").app.saves.settings["ramp"]
    assert typed == best.as_flag()
    assert all(best.bet_at(at) == UNIT * ramp_units(at, 8, typed) for at in range(-12, 30))


def test_a_ramp_that_the_handheld_cannot_hold_is_called_so():
    assert read_ramp("0,1,4", STRIP, 8).as_keys().endswith("one unit where this sits out")
    for text in ("1,1.6", "1,17", "-1:2", "11:2"):
        assert read_ramp(text, STRIP, 8).as_keys().startswith("the handheld takes only")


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
    dice, player = random.Random(21), course_player(STRIP)
    pack, ramp = list(POINTS) * 6, read_ramp("1,2,4,8,12", STRIP, 12)

    def shoe():
        dealt = DealtShoe(STRIP, player, dice.sample(pack, len(pack)), dice.shuffle)
        return [(bet := ramp.bet_at(at), bet * tenths // TENTHS) for at, tenths in dealt.rounds()]

    shoes = iter(shoe, None)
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


def test_the_suggested_ramp_plays_as_promised(report, careless, monkeypatch):
    monkeypatch.setattr(simulate, "careers", lambda *_: [Career(by_count=GAME)])
    flags = f"--table=strip --rounds={GAME.total()} --bankroll=40000 --spread=12"
    best = report(f"{flags} --risk=10% --json")["best_ramp"]
    again = report(f"{flags} --ramp={best['ramp']} --hours=20 --json")
    assert best["within_risk"]
    assert 0.05 < again["risk_of_ruin"] == best["risk_of_ruin"] <= 0.1
    assert again["trip"]["expected"] == pytest.approx(20 * best["win_per_100"])
    assert f"(--ramp={best['ramp']}) Its keys 3 0 7" in report(f"{flags} --risk=10")
    assert "none is safe enough for $900" in report(f"{flags} --risk=10 --bankroll=900")


def test_any_minimum_and_rounds_sat_out(report, careless):
    flags = "--rounds=2000 --ramp=0,1,4 --table-min=75 --hours=1.5 --rounds-per-hour=60"
    found = report(f"{flags} --json")
    assert found["won"] + found["tied"] + found["lost"] == 2000 - found["sat_out"] < 1000
    assert (found["unit"], found["spread"], found["trip"]["rounds"]) == (75, 4, 90)
    text = report(flags)
    assert "no bet up to a true count of +1, $75 from +2, $300 from +3" in text
    assert f"{found['trip']['chance_of_losing']:.1%} to lose money" in text


@pytest.mark.slow
def test_a_flat_bettors_trip_grows_with_the_minimum(report):
    flags = "--rounds=100 --hours=4 --json"
    low, high = (report(f"{flags} --table-min={bet}")["trip"] for bet in (10, 10_000))
    assert 150 < low["sd"] < 300
    assert (high["expected"], high["sd"]) == pytest.approx(
        (1000 * low["expected"], 1000 * low["sd"])
    )


@pytest.mark.parametrize(
    ("rules", "edge"),
    [("--table-min=15 --hit-soft-17", 0.0004), ("--table-min=1 --blackjack-pays=6:5", -0.0209)],
)
def test_a_basic_players_trip_rests_on_the_computed_edge(report, rules, edge):
    found = report(f"--table=oreanda {rules} --hours=12 --rounds=100 --json")
    assert found["computed_edge"] == pytest.approx(edge, abs=0.00011)
    assert found["trip"]["expected"] == pytest.approx(1200 * found["unit"] * found["computed_edge"])
    assert found["trip"]["interval"] is None


@pytest.mark.parametrize("strategy", ["counting", "hi-lo"])
def test_a_measured_trip_has_its_interval(report, careless, strategy):
    flags = f"--strategy={strategy} --hours=1 --rounds=100"
    found = report(f"{flags} --json")
    bets = 100 * found.get("average_bet", found["unit"])
    assert found["trip"]["interval"] == pytest.approx([bets * end for end in found["interval"]])
    if strategy == "hi-lo":
        low, high = (dollars(end, plus="+") for end in found["trip"]["interval"])
        assert f"({low} to {high}), with a standard deviation" in report(flags)


def test_a_fuller_table_plays_fewer_rounds_an_hour(report, careless):
    flags = "--ramp=even --hours=10 --rounds=100"
    trips = [report(f"{flags} --others={others} --json")["trip"] for others in (0, 1, 6)]
    assert [trip["rounds"] for trip in trips] == [1000, 870, 530]
    text = report(f"{flags} --others=6 --rounds-per-hour=70")
    assert "6 other players" in text and "700 rounds" in text and "This is Oreanda" in text


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--ramp=", "cannot read --ramp"),
        ("--ramp=1,,2", "cannot read --ramp"),
        ("--ramp=1-12", "cannot read --ramp"),
        ("--ramp=1,2:4", "cannot read --ramp"),
        ("--ramp=$5,10", "put a $ before every bet"),
        *[
            (f"--ramp={text}", "is ambiguous")
            for text in ("1,000", "1,100", "500,1,000", "2:1,000")
        ],
        ("--ramp=$5,$600", "has a bet of $600"),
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
def test_bad_input_is_named(capsys, careless, flags, cause):
    assert main(["simulate", *flags.split()]) == 1
    assert cause in capsys.readouterr().err
