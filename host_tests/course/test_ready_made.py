"""The charts that were found beforehand are the coach's own, and only for the very same rules."""

import pytest

from host_tests.playing import play
from pocket21.blackjack import rules as rules_module
from pocket21.blackjack.rules import BESIDE_PLAY, CASINO, VEGAS, Rules, rules_of
from pocket21.blackjack.tables import TABLES, table_settings
from pocket21.course import charts
from pocket21.course.progress import Progress
from pocket21.course.ready_made import CHARTS
from pocket21.strategy import book, indices
from pocket21_tools.analysis.slices import finish
from pocket21_tools.dev.ready_made import find_chart, tables

REMEDY = "Run: python -m pocket21_tools.dev.ready_made"


def test_each_table_has_one_and_none_is_left_over():
    assert set(CHARTS) == {charts.fingerprint(rules) for rules in tables().values()}, REMEDY


def test_a_sample_of_their_cells_is_the_coachs():
    for rules in tables().values():
        cells = b"".join(charts.blocks_of(CHARTS[charts.fingerprint(rules)][0]))
        book.remember(rules, b"")
        for at in range(9, len(cells), 47):
            found = finish(book.cell(rules, book.rows(rules)[at // 10], book.UP_CARDS[at % 10]))
            assert found == book.CELLS[cells[at]], REMEDY


@pytest.mark.slow
@pytest.mark.parametrize("label", tables())
def test_the_coach_finds_the_same(label):
    rules = tables()[label]
    assert find_chart(rules) == CHARTS[charts.fingerprint(rules)], REMEDY


def test_a_change_to_any_rule_of_play_finds_none():
    strip = table_settings("strip")
    for rule in rules_of(CASINO):
        other = next(value for value in rule.values if value != strip.get(rule.name, rule.default))
        card, _ = charts.chart_of(Progress(), Rules(CASINO, strip | {rule.name: other}))
        assert bool(card) == (rule.name in BESIDE_PLAY), rule.name


def test_a_makers_change_to_a_default_or_a_fixed_rule_finds_none(monkeypatch):
    monkeypatch.setattr(rules_of(CASINO)[0], "default", 4)
    monkeypatch.setitem(rules_module._FIXED[VEGAS], "hit_soft_17", True)
    for game in (CASINO, VEGAS):
        assert charts.chart_of(Progress(), Rules(game)) == (b"", b"")


@pytest.mark.parametrize("name", [name for name, _, _ in TABLES])
def test_neither_a_card_nor_a_play_is_searched_for_there(name, monkeypatch):
    monkeypatch.setattr(book, "weigh", None)
    monkeypatch.setattr(indices, "plays_of", None)
    handheld = play(**table_settings(name))
    for keys in ("3 1", "NO", "CLEAR", "6 3", "CLEAR 8", "NO"):
        handheld.press(keys)
        handheld.finish_work()
    assert handheld.app.saves.progress.charts == b""
