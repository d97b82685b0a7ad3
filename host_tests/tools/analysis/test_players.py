"""The counter whom the course makes, and the perfect one."""

import pytest

from pocket21.blackjack.question import DOUBLE, HIT, STAND, SURRENDER
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.strategy.book import SOFT
from pocket21.strategy.indices import COUNTS, INSURANCE, IndexPlay
from pocket21_tools.analysis.chart.card import index_plays
from pocket21_tools.analysis.simulate.dealt_shoe import DealtShoe
from pocket21_tools.analysis.simulate.players import course_player, perfect_player, playbook_of

STRIP = Rules(CASINO, table_settings("strip"))


def test_a_play_changes_its_own_cell_and_keeps_what_to_do_otherwise():
    plays = [
        IndexPlay(15, 10, 4, STAND, HIT, fallback=True),
        IndexPlay(15, 10, 0, SURRENDER, HIT),
        IndexPlay(SOFT + 19, 6, 1, DOUBLE, STAND),
    ]
    cells, card = playbook_of(STRIP, plays), playbook_of(STRIP, [])
    near = slice(COUNTS.index(-1), COUNTS.index(5))
    assert cells[10].pop(15)[near] == ["H", "R", "R", "R", "R", "Rs"]
    assert cells[6].pop(SOFT + 19)[near] == ["S", "S", "Ds", "Ds", "Ds", "Ds"]
    assert all(cells[up][row] == card[up][row] for up in cells for row in cells[up])


def test_the_courses_counter_knows_18_plays_and_judges_the_decks_to_the_half():
    player = course_player(STRIP)
    changes = [
        (row, up, count)
        for up, rows in player.cells.items()
        for row, cells in rows.items()
        for count, below, above in zip(COUNTS[1:], cells, cells[1:], strict=False)
        if below != above
    ]
    assert len(changes) == 18
    assert {(INSURANCE, 1, 3), (16, 10, 0), (12, 3, 2)} < set(changes)
    # A running count of +10 is +1.7 a deck for 300 cards, which pass for six decks, and +1.8
    # for 290. For 270 it is +1.9, but they pass for five decks, and that gives +2.
    shoe = DealtShoe(STRIP, player, [2] * 10 + [7] * 292 + [10] * 10, list.sort)
    for unseen, count in ((300, 1), (290, 1), (270, 2)):
        shoe.dealt = 312 - unseen
        assert shoe._true_count() == count


@pytest.mark.slow
@pytest.mark.parametrize("name", ["downtown", pytest.param("oreanda", marks=pytest.mark.full)])
def test_one_who_is_taught_every_play_is_the_perfect_counter(name):
    rules = Rules(CASINO, table_settings(name))
    taught, perfect = playbook_of(rules, index_plays(rules)), perfect_player(rules).cells
    assert taught == perfect


@pytest.mark.slow
def test_simulate_plays_the_courses_counter_unless_told_otherwise(report):
    flags = "--table=strip --rounds=20,000 --ramp=even"
    assert "the course's 18 index plays, decks judged to the nearest half" in report(flags)
    course, perfect = report(f"{flags} --json"), report(f"{flags} --perfect --json")
    assert (course["perfect"], perfect["perfect"]) == (False, True)
    assert course["average_bet"] != perfect["average_bet"]
