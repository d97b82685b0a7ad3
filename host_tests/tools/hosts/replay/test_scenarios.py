import json
from pathlib import Path

import pytest

from pocket21_tools.hosts.replay.report import run_scenario
from pocket21_tools.hosts.replay.scenario import parse_scenario

FILE = Path(__file__).with_name("scenarios.jsonl")
SCENARIOS = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_scenario(scenario):
    state, _ = run_scenario(parse_scenario(scenario))
    assert {name: state[name] for name in scenario["expect"]} == scenario["expect"]
