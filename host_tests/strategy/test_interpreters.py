import re
from itertools import islice
from pathlib import Path

import pytest

from host_tests.strategy.decisions import hardest_edges, mixed_decisions
from host_tests.strategy.interpreters import on_cpython, on_pico, on_unix
from pocket21.strategy.coach import layout
from pocket21_tools.analysis.exact.positions import random_shoes

VIPER = Path(layout.__file__).with_name("loops_viper.py").read_text(encoding="utf-8")


def test_no_viper_loop_indexes_by_a_bare_variable():
    assert not re.findall(r"work\[[a-z]\w*\]", VIPER)


def test_the_viper_loops_have_the_same_layout():
    copied = {name: int(value) for name, value in re.findall(r"_(\w+) = const\(([\d_]+)\)", VIPER)}
    original = {name: value for name, value in vars(layout).items() if type(value) is int}
    assert original.items() <= copied.items()


@pytest.mark.micropython
@pytest.mark.parametrize("viper", [True, False])
def test_micropython_gives_the_same_advice(tmp_path, viper):
    decisions = mixed_decisions(600)
    assert on_unix(decisions, tmp_path, viper)[0] == on_cpython(decisions)


@pytest.mark.micropython
def test_micropython_gives_the_same_edges(tmp_path):
    tasks = [*hardest_edges(), *islice(random_shoes(3), 8)]
    assert on_unix(tasks, tmp_path, viper=True)[0] == on_cpython(tasks)


@pytest.mark.emulator
def test_the_rp2040_gives_the_same_advice():
    decisions = mixed_decisions(60)[::2]
    assert on_pico(decisions)[0] == on_cpython(decisions)
