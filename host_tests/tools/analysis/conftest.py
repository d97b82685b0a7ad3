import json

import pytest

from host_tests.tools.analysis.players import any_player
from pocket21_tools.cli import main
from pocket21_tools.commands import simulate


@pytest.fixture
def careless(monkeypatch):
    """Spares `simulate` the search for the index plays."""
    monkeypatch.setattr(simulate, "course_player", any_player)


@pytest.fixture
def report(capsys):
    """What `simulate` prints for these flags: its JSON, or its words."""

    def run(flags):
        assert main(["simulate", "--seed=1", "--jobs=1", *flags.split()]) == 0
        text = capsys.readouterr().out
        return json.loads(text) if "--json" in flags else " ".join(text.split())

    return run
