import pytest

from host_tests.ui.conftest import inspected as inspected
from pocket21.strategy import indices

_found = {}


@pytest.fixture(autouse=True)
def index_plays_found_once(monkeypatch):
    """Every passed exam searches its table's card, which takes seconds."""
    plays_of = indices.plays_of

    def remembered(rules, *cell):
        key = repr(rules.settings), *cell
        if key not in _found:
            _found[key] = yield from plays_of(rules, *cell)
        return _found[key]

    monkeypatch.setattr(indices, "plays_of", remembered)
