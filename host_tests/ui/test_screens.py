"""Each scene is held to its recorded picture."""

import os
from pathlib import Path

import pytest

from host_tests.playing import play
from pocket21.saving.options import ALL_SETTINGS
from pocket21.ui import glyphs
from pocket21.ui.canvas import Canvas
from pocket21.ui.table.help import manual
from pocket21.ui.text import cents, wrap
from pocket21_tools.dev.art import glyphs_source
from pocket21_tools.dev.scenes.everything import LONGEST, SCENES
from pocket21_tools.pictures import frame_text

RECORDED = Path(__file__).with_name("screens")
REMEDY = (
    "If the change is meant, run this and read the diff: "
    "POCKET21_RECORD=1 python tools/run.py test host_tests/ui/test_screens.py"
)


@pytest.mark.parametrize("name", SCENES)
def test_a_screen_is_as_recorded_and_cleanly_drawn(name, inspected):
    picture, file = frame_text(SCENES[name].stage().frame()), RECORDED / f"{name}.txt"
    if os.environ.get("POCKET21_RECORD"):
        file.write_text(picture, encoding="utf-8")
    assert file.exists() and picture == file.read_text(encoding="utf-8"), REMEDY


def test_no_recording_is_left_over():
    assert {file.stem for file in RECORDED.iterdir()} == set(SCENES)


@pytest.mark.slow
def test_every_question_of_the_table_has_a_recording():
    prompts = "select players bet insurance even_money double hit split cash_desk game_over"
    assert {scene.stage().app.prompt for scene in SCENES.values()} >= set(prompts.split())


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.write(120, 20, "WIDE"),
        lambda canvas: canvas.write(0, 12, "ROW"),
        lambda canvas: canvas.write(0, 20, "~"),
        lambda canvas: canvas.write(0, 20, "TINY", glyphs.SMALL),
        lambda canvas: canvas.write(canvas.write(0, 20, "OVER") - 6, 20, "DRAWN"),
        lambda canvas: canvas.fill(canvas.write(0, 20, "UNDER") - 9, 20, 9, 9),
    ],
)
def test_the_inspector_catches_a_fault(draw, inspected):
    with pytest.raises(AssertionError):
        draw(Canvas())


def test_the_glyphs_match_their_art():
    assert Path(glyphs.__file__).read_text(encoding="utf-8") == glyphs_source()


def test_every_help_page_fits():
    groups = [getattr(manual, name) for name in dir(manual) if name.isupper()]
    pages = [page for group in groups if isinstance(group, tuple) for page in group]
    pages += [(setting.label, setting.about) for setting in ALL_SETTINGS]
    assert len(pages) > 8
    assert all(len(wrap(prose)) <= 5 for _, prose in pages)


@pytest.mark.parametrize(
    ("amount", "text"), [(0, "$0"), (750, "$7.50"), (-5, "-$0.05"), (-149999850, "-$1,499,998.50")]
)
def test_money_is_spelled_exactly(amount, text):
    assert cents(amount) == text


@pytest.mark.parametrize("players", [1, 2])
def test_every_card_of_the_longest_hand_shows_while_it_grows(players, inspected):
    cards = LONGEST.split()
    stack = cards if players == 1 else ["AS", "TC", "6H", "AH", "9C", *cards[3:]]
    handheld = play(f"2 {players} " + "5 ENTER " * players, " ".join(stack))
    hand = [cards[0], *cards[2:]]
    for count in range(2, 20):
        words = iter(handheld.words())
        assert all(card in words for card in hand[:count])
        handheld.press("YES")


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("game", [1, 2])
@pytest.mark.parametrize("half_dollars", [19_999, 199_999, 1_999_999])
def test_the_largest_amounts_fit(players, game, half_dollars, inspected):
    lost = " ".join(
        ["5S 5C"[: 3 * players], "AH", "6D 6C"[: 3 * players], "9C" * (game == 1), "2S"]
    )
    handheld = play(f"{game} {players}", lost, double_offer=100, limits=(25, 1000), minutes=240)
    for seat in handheld.app.table.seats:
        seat.bankroll = half_dollars
    handheld.app.table.question.limit = half_dollars
    handheld.app.set_battery(2800)
    bet = " ".join(str(half_dollars // 2 if game == 1 else 999)) + " ENTER "
    answers = "YES " * players + ("YES " if game == 1 else "1 ") * players
    for word in (
        bet * players + answers + "HELP CLEAR 9 9 9 9 9 9 ENTER RESET " + str(game)
    ).split():
        handheld.press(word)
        handheld.frame()
        assert handheld.words()


def test_all_six_results_show():
    words = SCENES["duo-six-hands"].stage().words()
    assert [word for word in words if word in "BWLTS"] == list("BWWWWBW")


@pytest.mark.parametrize("game", ["1", "2"])
@pytest.mark.parametrize("after", ["", "WAIT=0.7", "HELP", "YES", "YES HELP", "RESET ENTER"])
def test_the_hole_card_changes_nothing_that_can_be_seen_or_heard(game, after):
    seen = set()
    for hole in ("2C", "6S", "9D", "AC"):
        settings = {"hole_card": True, "double_offer": 0, "show_count": True}
        handheld = play(f"{game} 1 5 ENTER {after}", f"5S 9H 4D {hole} 3H", **settings)
        seen.add((handheld.frame(), handheld.app.take_tune(), tuple(handheld.words())))
    assert len(seen) == 1
