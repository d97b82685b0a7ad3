import subprocess

import pytest

from host_tests.strategy.dealt_shoes import crossing
from pocket21.blackjack.question import ACCEPT, DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.tables import TABLES, table_settings
from pocket21.course.index_plays import taught_plays
from pocket21.strategy.book import PAIR, row_name
from pocket21.strategy.count import accepted_counts, ramp, true_count
from pocket21.strategy.indices import INSURANCE, cells, choose, plays_of
from pocket21_tools.analysis.chart.card import BEST_PLAYS, index_plays
from pocket21_tools.analysis.exact.positions import position
from pocket21_tools.analysis.slices import finish
from pocket21_tools.building.toolchain import unix_micropython
from pocket21_tools.paths import firmware_files

# Schlesinger's Illustrious 18 and Fab 4 for six decks: the hand, the dealer's card, the plays from
# the index up and below it, and the index where the dealer stands on soft 17 and where not.
ILLUSTRIOUS_18 = [
    (INSURANCE, 1, ACCEPT, DECLINE, 3, 3),
    (16, 10, STAND, HIT, 0, 0),
    (15, 10, STAND, HIT, 4, 4),
    (PAIR + 10, 5, SPLIT, STAND, 5, 5),
    (PAIR + 10, 6, SPLIT, STAND, 4, 4),
    (10, 10, DOUBLE, HIT, 4, 4),
    (12, 3, STAND, HIT, 2, 2),
    (12, 2, STAND, HIT, 3, 3),
    (11, 1, DOUBLE, HIT, 1, -1),
    (9, 2, DOUBLE, HIT, 1, 1),
    (10, 1, DOUBLE, HIT, 4, 3),
    (9, 7, DOUBLE, HIT, 3, 3),
    (16, 9, STAND, HIT, 5, 5),
    (13, 2, STAND, HIT, -1, -1),
    (12, 4, STAND, HIT, 0, 0),
    (12, 5, STAND, HIT, -2, -2),
    (12, 6, STAND, HIT, -1, -3),
    (13, 3, STAND, HIT, -2, -2),
]
FAB_4 = [
    (14, 10, SURRENDER, HIT, 3, 3),
    (15, 10, SURRENDER, HIT, 0, 0),
    (15, 9, SURRENDER, HIT, 2, 2),
    (15, 1, SURRENDER, HIT, 1, -1),
]
NO_SURRENDER = Rules(CASINO, {"hole_card": True, "surrender": "off"})


@pytest.mark.parametrize("hit_soft_17", [False, True])
def test_the_indices_are_within_1_of_the_published(hit_soft_17):
    rules = Rules(CASINO, {"hole_card": True, "hit_soft_17": hit_soft_17})
    for row, up, above, below, *published in ILLUSTRIOUS_18 + FAB_4:
        plays = finish(plays_of(rules, row, up))
        (index,) = (play.index for play in plays if (play.above, play.below) == (above, below))
        assert abs(index - published[hit_soft_17]) <= 1, f"{row_name(row)} against {up}"


def table(name, **changes):
    return Rules(CASINO, table_settings(name) | changes)


@pytest.mark.parametrize(("pair", "up", "crosses"), [(7, 10, 4.2), (9, 1, 0.5)])
def test_a_pair_is_missing_from_both_of_two_decks(pair, up, crosses):
    (play,) = finish(plays_of(table("downtown", double_after_split=False), PAIR + pair, up))
    assert abs(play.index - crosses) <= 1


# Cells in which the hand's own cards matter most, and one for each kind of play.
TELLING = [(PAIR + 7, 10), (PAIR + 9, 1), (16, 10), (16, 9), (13, 2), (10, 1), (INSURANCE, 1)]
BY_DECKS = {1: "reno", 2: "downtown", 4: "europe", 6: "oreanda", 8: "atlantic"}


@pytest.mark.slow
@pytest.mark.parametrize("decks", BY_DECKS)
def test_indices_are_within_1_of_where_the_odds_cross_in_dealt_shoes(decks):
    rules = table(BY_DECKS[decks], decks=decks)
    plays = [play for cell in TELLING for play in finish(plays_of(rules, *cell))]
    assert len(plays) >= 4
    for play in plays:
        assert abs(play.index - crossing(rules, play)) <= 1, vars(play)


@pytest.mark.full
@pytest.mark.parametrize("name", [name for name, _, _ in TABLES])
def test_so_is_every_index_that_is_worth_learning(name):
    """The others may miss where two plays are nearly equal over many counts, and so gain little."""
    rules = table(name)
    plays = sorted(index_plays(rules), key=lambda play: -play.worth)
    missed = [play for play in plays if abs(play.index - crossing(rules, play)) > 1]
    lost = sum(play.worth for play in missed) / sum(play.worth for play in plays)
    print(f"{name}: {len(plays) - len(missed)} of {len(plays)}; the rest are worth {lost:.2%}")
    assert not set(missed) & set(plays[:BEST_PLAYS])
    assert len(missed) < len(plays) / 5
    assert lost < 0.01


def test_a_hand_that_can_surrender_has_an_index_for_when_it_cannot():
    def changes(rules):
        plays = finish(plays_of(rules, 15, 10))
        return [(play.index, play.above, play.rising, play.fallback) for play in plays]

    assert changes(NO_SURRENDER) == [(4, STAND, True, False)]
    late = Rules(CASINO, {"hole_card": True})
    assert changes(late) == [(0, SURRENDER, False, False), (4, STAND, True, True)]
    assert finish(choose(position(late, (10, 5), 10), 40)) == SURRENDER
    assert finish(choose(position(late, (10, 2, 3), 10), 40)) == STAND
    assert finish(choose(position(late, (10, 5), 10), -40)) == HIT


def test_a_play_is_worth_more_with_larger_bets_and_a_deeper_shoe():
    def worth(spread, penetration):
        rules = Rules(CASINO, {"penetration": penetration})
        return finish(plays_of(rules, INSURANCE, 1, spread))[0].worth

    assert 0 <= worth(8, 0) < worth(1, 75) < worth(8, 50) < worth(8, 75) < worth(8, 85)


@pytest.mark.slow
def test_the_course_teaches_most_of_the_illustrious_18():
    found = [(play.row, play.up) for play in finish(taught_plays(NO_SURRENDER))]
    assert found[:2] == [(INSURANCE, 1), (16, 10)]
    assert len(set(found) & {play[:2] for play in ILLUSTRIOUS_18}) >= 15


PRINT_ALL = """
from pocket21.strategy import book, indices
from pocket21.blackjack.rules import Rules

def work(rules):
    for row in book.rows(rules):
        for up in (4, 10):
            print(row, up, (yield from book.cell(rules, row, up)))
            if rules.game == 2:
                for play in (yield from indices.plays_of(rules, row, up)):
                    print(play.index, play.above, play.below, play.rising, play.worth)

for rules in (Rules(1), Rules(2, {"decks": 8})):
    list(work(rules))
"""


@pytest.mark.micropython
def test_micropython_finds_the_same_cells_and_indices(capsys):
    exec(PRINT_ALL, {})
    command = [unix_micropython(), "-c", PRINT_ALL]
    folder = firmware_files()["main.py"].parent
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert output.stdout + output.stderr == capsys.readouterr().out


def test_the_1978_game_has_no_indices():
    assert list(cells(Rules(VEGAS))) == []
    assert finish(choose(position(Rules(VEGAS), (10, 6), 10), 10)) == HIT


@pytest.mark.parametrize(
    ("running", "unseen", "true", "accepted"),
    [
        (6, 156, 2, [2]),
        (-1, 156, -1, [-1]),
        (6, 160, 1, [1, 2]),
        (-7, 60, -7, [-7, -6, -5]),
        (2, 20, 5, [4, 5]),
        (0, 0, 0, [0]),
    ],
)
def test_the_true_count_is_rounded_down_from_either_half_deck(running, unseen, true, accepted):
    assert true_count(running, unseen) == true
    assert list(accepted_counts(running, unseen)) == accepted


def test_the_ramp_stops_at_the_spread_and_at_the_tables_maximum():
    rules = Rules(CASINO)
    assert [ramp(count, rules) // 10 for count in (-5, 0, 1, 2, 3, 8, 9)] == [1, 1, 1, 2, 3, 8, 8]
    assert ramp(50, Rules(CASINO, {"limits": (25, 1000)}), 50) == 2000
