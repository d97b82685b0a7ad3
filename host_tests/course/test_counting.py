import pytest

from host_tests.course.learners import cards_in
from host_tests.playing import play
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.course.flashes import SHOE, Flashes
from pocket21.course.true_counts import deal_count, judged_halves
from pocket21.keys import NAMES
from pocket21.strategy.count import accepted_counts, true_count
from pocket21.ui.canvas import Canvas
from pocket21.ui.drills.tray import draw_tray
from pocket21_tools.dev.examinee import typed


def tag(card):
    return (card[0] in "23456") - (card[0] in "1JQKA")


def watch(handheld):
    """Each view's cards, as read from the screen, until the count is asked."""
    views = []
    while True:
        handheld.press(f"WAIT={handheld.app.session.screen.wait_ms() / 1000}")
        if "COUNT? _" in handheld.words():
            return views
        views.append(cards_in(handheld.words()))


def count_of(views):
    return sum(tag(card) for view in views for card in view)


def test_it_grows_from_single_cards_to_pairs_to_tables():
    handheld, sizes = play("3 2", drill_ms=300), []
    for _ in range(21):
        views = watch(handheld)
        sizes.append(min(len(views[0]), 8))
        handheld.press(typed(count_of(views)) + " ENTER")
    assert sizes == [1] * 10 + [2] * 10 + [8]


def test_a_whole_shoe_is_checked_along_the_way_with_one_count(inspected):
    handheld, views, checks = play("3 2", drill_cards="shoe", decks=4), [], 0
    while "AGAIN" not in handheld.words():
        handheld.press("ENTER")
        views += watch(handheld)
        handheld.press(typed(count_of(views)))
        checks += 1
    assert 156 <= sum(map(len, views)) < 168
    assert handheld.app.saves.progress.counts_right == checks == 4


@pytest.mark.parametrize("seed", range(20))
def test_the_deepest_shoe_never_runs_out(seed):
    rules = Rules(CASINO, {"decks": 1, "penetration": 85})
    flashes = Flashes(Generator(bytes([seed])), rules, SHOE)
    assert sum(iter(flashes.flash, 0)) == flashes.dealt() <= 52


def test_a_miss_can_be_reviewed_with_the_count_beside_each_card():
    handheld = play("3 2")
    cards = [view[0] for view in watch(handheld)]
    handheld.press("5 0 ENTER")
    reviewed = []
    for _ in range(3):
        handheld.press("HELP")
        words = handheld.words()
        places = [words.index(card) for card in cards_in(words)]
        reviewed += [(words[at], int(words[at + 2])) for at in places]
    assert reviewed == [(card, count_of([cards[: at + 1]])) for at, card in enumerate(cards)]


@pytest.mark.parametrize("stall_ms", [1001, 2500, 20_000])
def test_after_a_stall_every_card_is_still_shown_for_its_time(stall_ms):
    handheld = play("3 2")
    app, cards = handheld.app, []
    for turn in range(1, 21):
        app.step(None, turn * stall_ms)
        cards += cards_in(handheld.words())
        assert app.session.screen.wait_ms() == 1000
    app.step(None, 21 * stall_ms)
    for word in typed(count_of([cards])).split():
        app.step(NAMES.index(word), 21 * stall_ms)
    assert (len(set(cards)), handheld.words()[0]) == (20, "RIGHT!")


def test_watching_is_not_idle():
    handheld = play("3 2", drill_ms=1400, drill_cards="shoe")
    bright = handheld.app.contrast
    handheld.press("WAIT=45")
    assert handheld.app.contrast == bright
    handheld.press("WAIT=30")
    assert handheld.app.contrast < bright


@pytest.mark.parametrize(
    "slip", ["WAIT=25 3 CLEAR CLEAR", "WAIT=25 CLEAR", "WAIT=5 HELP CLEAR CLEAR WAIT=25"]
)
def test_one_clear_too_many_keeps_the_round(slip):
    assert play(f"3 2 {slip} 3 ENTER").app.saves.progress.counts == 1
    assert play(f"3 2 {slip} CLEAR CLEAR").app.prompt != "counting"


@pytest.mark.parametrize("drill", ["2 WAIT=25", "7"])
def test_too_long_a_count_is_refused(drill):
    handheld = play(f"3 {drill} 1 2 3 4 ENTER")
    assert "THE MOST IS 99" in handheld.words()
    assert handheld.app.session.screen.right is None


@pytest.mark.parametrize(
    ("running", "unseen", "said", "verdict"),
    [
        (9, 140, 3, "RIGHT! 2.5 +3 $15"),
        (10, 140, 3, "RIGHT! 3 +3 $15"),
        (10, 140, 4, "RIGHT! 2.5 +4 $20"),
        (20, 146, 7, "RIGHT! 3 +6 $30"),
        (10, 140, 5, "NOT +5 2.5 +4 $20"),
        (-7, 104, -4, "RIGHT! 2 -4 $5"),
        (-7, 104, -3, "NOT -3 2 -4 $5"),
    ],
)
def test_a_true_count_is_right_for_either_neighbouring_half_deck(running, unseen, said, verdict):
    handheld = play("3 7")
    screen = handheld.app.session.screen
    screen.running, screen.unseen = running, unseen
    handheld.press(typed(said))
    words = handheld.words()
    assert " ".join(words[at] for at in (0, 4, 6, 8)) == verdict


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_true_counts_come_in_both_signs_from_a_shoe_that_can_give_them(decks):
    rules, generator = Rules(CASINO, {"decks": decks}), Generator(bytes(32))
    dealt = [deal_count(generator, rules) for _ in range(300)]
    assert all(13 * decks <= unseen <= 52 * decks - abs(running) for running, unseen in dealt)
    assert {accepted_counts(*each)[0] for each in dealt} >= {-3, -2, *range(7)}


def test_the_decks_shown_and_the_trays_words_always_give_an_accepted_count():
    for unseen in range(8, 313):
        canvas = Canvas()
        canvas.clear()
        draw_tray(canvas, 6, 312 - unseen)
        told = 12 - round(2 * float(canvas.words()[0].split()[2]))
        for running in (-9, 1, 20):
            accepted = accepted_counts(running, unseen)
            shown = [judged_halves(running, unseen, said) for said in accepted]
            assert all(true_count(running, 26 * halves) in accepted for halves in [told, *shown])


@pytest.mark.parametrize(
    ("ramp", "bet", "points"),
    [("even", 20, 11), ("even", 5, 10), ("steep", 40, 11), ("2:3,4:7", 35, 11), ("2:3", 20, 10)],
)
def test_a_sound_true_count_goes_on_to_the_bet(ramp, bet, points):
    handheld = play("3 7", ramp=ramp)
    screen, progress = handheld.app.session.screen, handheld.app.saves.progress
    screen.running, screen.unseen, progress.true_count_points = 8, 104, 10
    handheld.press("4 ENTER")
    assert "BET? $_" in handheld.words() and "So bet" not in handheld.words()
    handheld.press(typed(bet))
    assert (screen.right, progress.true_count_points) == (points == 11, points)


def test_a_level_that_earns_nothing_says_so():
    handheld = play("3 2", drill_cards="singles")
    handheld.app.saves.progress.counting_points = 15
    handheld.press(typed(count_of(watch(handheld))))
    assert "Below your level: no point." in handheld.words()
    assert handheld.app.saves.progress.counting_points == 15
