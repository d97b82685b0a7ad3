import pytest

from pocket21_tools.hosts.virtual.board import VirtualBoard


@pytest.fixture
def board(tmp_path):
    """Switched off, so that faults can be put in first."""
    made = VirtualBoard(str(tmp_path))
    yield made
    assert made.clock.dropped == []
    assert (made.pins.shorts, made.frozen_tone_us, made.panel.misuses) == (0, 0, [])
