from pathlib import Path

from pocket21.app import App
from pocket21.blackjack.question import SPLIT
from pocket21.blackjack.rules import CASINO, VEGAS
from pocket21.keys import ENTER
from pocket21.saving.store import FOLDER
from pocket21_tools.board.backups.folders import LocalFiles
from pocket21_tools.dev.bench import hard_decisions, plan, recording, saved_tables
from pocket21_tools.dev.bench.on_board.engine import Marathon, deal


def app_with(files, root):
    for name, data in files.items():
        LocalFiles(root).write(name, data)
    return App(Path(root, FOLDER).as_posix(), b"another seed")


def test_recorded_games_follow_from_their_saves(tmp_path):
    [recorded] = recording.record(plan.QUICK)
    app, now_ms = app_with(recorded.files, tmp_path), 0
    for stroke in recorded.games:
        now_ms += stroke.pause_ms
        app.step(stroke.key, now_ms)
        app.draw()
        assert stroke.kind == recording.OTHER or app.canvas.frame == stroke.picture
    assert [app.saves.of(game).stats.rounds for game in (VEGAS, CASINO)] == [plan.QUICK.rounds] * 2
    assert {stroke.kind for stroke in recorded.games} == {"digit", "hit", "other"}


def test_the_tour_reaches_the_screens_it_is_meant_to():
    places = {stroke.where for stroke in recording.record(plan.NORMAL)[0].strokes}
    for screen in (
        "help",
        "statistics",
        "settings",
        "number",
        "drill",
        "counting",
        "players",
        "card",
        "true_count",
        "index_plays",
        "exam",
    ):
        assert any(f" at {screen}" in place for place in places), screen
    assert any("hurried" in place for place in places)


def test_the_longest_round_is_still_open_and_has_six_hands(tmp_path):
    app = app_with(saved_tables.files_of(saved_tables.longest_round()), tmp_path)
    app.step(ENTER, 0)
    assert app.prompt == "hit"
    assert [len(seat.hands) for seat in app.table.seats] == [3, 3]
    assert len(app.table.answers) > 50


def test_every_candidate_deals_the_decision_that_it_names():
    for game in (VEGAS, CASINO):
        for candidate in hard_decisions.candidates(game):
            decision = deal(*candidate.arguments)
            assert decision.prompt == ("double" if game == VEGAS else "hit")
            assert "".join("A23456789T"[card >> 2] for card in decision.cards) == candidate.hand
            pair = game == CASINO and candidate.hand[0] == candidate.hand[1]
            assert (SPLIT in decision.choices) == pair


def test_a_low_pair_takes_more_effort_than_a_stiff_hand():
    low, stiff = (hard_decisions.Deal(CASINO, {}, hand, "2") for hand in ("22", "T6"))
    assert hard_decisions.effort(low) > hard_decisions.effort(stiff) > 0


def test_the_marathon_plays_the_rounds_asked_for():
    player = Marathon("")
    player.play("1", 12)
    player.play("2", 9)
    assert [player.app.saves.of(game).stats.rounds for game in (VEGAS, CASINO)] == [12, 9]
