"""Runs a copy of the coach in which the result of every operator and call is checked."""

import ast
import sys
from pathlib import Path
from types import ModuleType

import pytest

from host_tests.strategy.decisions import (
    depleted_decisions,
    finish,
    hardest_decisions,
    hardest_edges,
)
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.strategy import coach
from pocket21_tools.analysis.exact.positions import position

PACKAGE = "pocket21.strategy.checked_coach"


def small(value):
    if isinstance(value, float) or (isinstance(value, int) and not -(2**30) <= value < 2**30):
        raise OverflowError(value)
    return value


class Checker(ast.NodeTransformer):
    def visit_BinOp(self, node):
        return ast.Call(ast.Name("small", ast.Load()), [self.generic_visit(node)], [])

    def visit_Call(self, node):
        return self.visit_BinOp(node)

    def visit_AugAssign(self, node):
        check = ast.parse(f"small({ast.unparse(node.target)})").body[0]
        return [self.generic_visit(node), ast.copy_location(check, node)]


@pytest.fixture
def checked(monkeypatch):
    monkeypatch.setitem(sys.modules, PACKAGE, ModuleType(PACKAGE))
    for name in ("layout", "loops_plain", "search", "split", "edge", "__init__"):
        path = Path(coach.__file__).with_name(f"{name}.py")
        tree = Checker().visit(ast.parse(path.read_text(encoding="utf-8")))
        module = ModuleType(f"{PACKAGE}.{name}")
        module.__package__, module.small = PACKAGE, small
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(compile(ast.fix_missing_locations(tree), path, "exec"), vars(module))
    return module


def extreme_decisions():
    """The largest shoe with the surest wins and losses, and the largest insurance."""
    for hole_card in (False, True):
        rules = Rules(CASINO, {"decks": 8, "hole_card": hole_card})
        for up in (1, 6, 10):
            yield position(rules, (10, 10), up)
            yield position(rules, (5, 5), up, [0, 0, 0, 0, 30, 30, 0, 0, 0, 127])
            yield position(rules, (10, 10), up, [1, 0, 0, 0, 0, 0, 0, 0, 0, 125])
    for game, stake, limit in (VEGAS, 1_999_998, 999_999), (CASINO, 2000, 999):
        decision = position(Rules(game), (9, 9), 1, [0] * 9 + [16], "insurance")
        decision.stake, decision.limit = stake, limit
        yield decision


@pytest.mark.parametrize(
    "count", [100, pytest.param(2000, marks=[pytest.mark.slow, pytest.mark.full])]
)
@pytest.mark.slow
def test_no_value_leaves_31_bits_whatever_is_left_in_the_shoe(checked, count):
    for decision in (*extreme_decisions(), *hardest_decisions(), *depleted_decisions(count, 3)):
        advice = checked.advise(decision)
        assert tuple(advice.odds) == decision.choices
        assert all(abs(value) <= 80_500 for value in advice.odds.values())
        assert 0 <= advice.bust <= 10_000


@pytest.mark.parametrize("count", [3, pytest.param(60, marks=[pytest.mark.slow, pytest.mark.full])])
@pytest.mark.slow
def test_nor_in_the_edge_down_to_the_last_card(checked, count):
    edge = sys.modules[f"{PACKAGE}.edge"].edge
    rules = Rules(CASINO, {"decks": 8, "max_hands": 4})
    tasks = [(each.rules, each.unseen) for each in depleted_decisions(count, 5)]
    tasks += [(rules, [1, 0, 0, 0, 0, 32, 0, 0, 0, 128]), (rules, [0] * 7 + [32, 0, 1])]
    tasks += [(Rules(VEGAS), [4] + [0] * 8 + [16])]  # a key has no room for two tens
    for task in (*tasks, *(hardest_edges() if count > 3 else ())):
        assert -10_000 <= finish(edge(*task)) <= 80_000


def test_the_check_sees_an_intermediate_value(checked):
    decision = position(Rules(CASINO), (9, 9), 1, prompt="insurance")
    decision.stake, decision.limit = 2**29, 2**27
    with pytest.raises(OverflowError):
        checked.advise(decision)
