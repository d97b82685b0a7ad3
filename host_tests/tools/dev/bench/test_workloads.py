from pathlib import Path

import pytest

from pocket21.app import App
from pocket21.blackjack.rules import CASINO, VEGAS
from pocket21.keys import ENTER
from pocket21.saving.store import FOLDER
from pocket21_tools.board.backups.folders import LocalFiles
from pocket21_tools.dev.bench import recording, saved_tables
from pocket21_tools.dev.bench.visits import LISTED


def app_with(files, root):
    for name, data in files.items():
        LocalFiles(root).write(name, data)
    return App(Path(root, FOLDER).as_posix(), b"another seed")


@pytest.mark.parametrize(("game", "others"), [(VEGAS, 0), (CASINO, 0), (CASINO, 6)])
def test_recorded_games_follow_from_their_saves(tmp_path, game, others):
    recorded = recording.record_game("", saved_tables.fresh_table(game, 2, others=others), 3)
    app, now_ms = app_with(recorded.files, tmp_path), 0
    for stroke in recorded.strokes:
        now_ms += stroke.pause_ms
        app.step(stroke.key, now_ms)
    while app.work():
        pass
    assert app.saves.of(game).stats.rounds == 3
    assert {stroke.kind for stroke in recorded.strokes} == {"digit", "hit", "opening", "other"}


def test_the_tour_opens_every_activity():
    strokes = recording.record_tour("tour", list(LISTED)).strokes
    openings = " ".join(stroke.where for stroke in strokes if stroke.kind == recording.OPENING)
    assert [name for name in LISTED if f"for {name};" not in openings] == []
    assert sum(stroke.kind == recording.TURN and bool(stroke.picture) for stroke in strokes) == 20


@pytest.mark.slow
def test_the_longest_round_is_still_open_and_has_six_hands(tmp_path):
    app = app_with(saved_tables.files_of(saved_tables.longest_round()), tmp_path)
    app.step(ENTER, 0)
    assert app.prompt == "hit"
    assert [len(seat.hands) for seat in app.table.seats] == [3, 3]
    assert len(app.table.answers) > 50
