import itertools

import pytest

from host_tests.course.learners import learn
from host_tests.playing import play
from pocket21.blackjack.cards import hand_of
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.course.cells import Cells
from pocket21.course.problems import (
    HARD,
    any_problem,
    deal_problem,
    due_problem,
    problem_from,
    problem_of,
    to_review,
)
from pocket21.course.progress import Progress, is_problem
from pocket21.course.skills import STRATEGY
from pocket21.strategy import book
from pocket21.ui.table.choices import key_label
from pocket21_tools.analysis.slices import finish


def drill_with(problem, **settings):
    handheld = play("3 1", **settings)
    screen = handheld.app.session.screen
    screen.lay_out(problem)
    return handheld


@pytest.mark.parametrize(
    ("pays", "prompts"),
    [("3:2", {"hit", "insurance", "even_money"}), ("6:5", {"hit", "insurance"})],
)
def test_it_deals_long_hands_and_insurance_but_nothing_that_a_table_never_asks(pays, prompts):
    rules, generator = Rules(CASINO, {"decks": 1, "blackjack_pays": pays}), Generator(bytes(32))
    problems = [any_problem(generator, rules, "all") for _ in range(1500)]
    dealt = [deal_problem(generator, rules, problem)[0] for problem in problems]
    assert all(map(is_problem, problems))
    assert {decision.prompt for decision in dealt} == prompts
    assert {len(decision.cards) for decision in dealt} == {2, 3, 4}
    assert all(hand_of(each.cards).total < 21 for each in dealt if each.prompt == "hit")


@pytest.mark.parametrize(
    ("problem", "dealt_at", "not_at"),
    [
        (bytes((VEGAS, HARD, 1, 6, 6, 5, 0, 0)), Rules(VEGAS), Rules(VEGAS, {"double_offer": 0})),
        (bytes((VEGAS, HARD, 0, 6, 6, 5, 0, 0)), Rules(VEGAS), Rules(CASINO)),
    ],
)
def test_a_miss_that_the_rules_cannot_deal_stays_away(problem, dealt_at, not_at):
    progress, generator = Progress(), Generator(bytes(32))
    progress.add_answer(problem, False)
    assert to_review(progress, dealt_at) == [(problem, 3)]
    assert problem not in [due_problem(generator, progress, not_at, "all", b"") for _ in range(99)]


@pytest.mark.parametrize("settings", [{}, table_settings("reno"), {"drill_game": VEGAS}])
def test_whoever_follows_the_card_is_always_right(settings, inspected):
    handheld = play("3 1", **settings)
    for _ in range(30):
        handheld.frame()
        handheld.press(key_label(finish(book.choose(handheld.app.session.screen.decision))))
        assert handheld.words()[0].startswith("RIGHT")
        handheld.press("ENTER")
    assert handheld.app.saves.progress.strategy_points == 30


@pytest.mark.parametrize(("grade_by", "right"), [("book", 1), ("exact", 0)])
def test_it_grades_as_the_setting_says(grade_by, right):
    """The card hits 16 against a ten, but with these small cards gone, standing is better."""
    settings = {"decks": 1, "surrender": "off", "hole_card": True, "grade_by": grade_by}
    handheld = drill_with(problem_of(Rules(CASINO), HARD, 10, [4, 4, 4, 4]), **settings)
    handheld.press("YES")
    assert handheld.app.saves.progress.right == right


def test_a_miss_shows_its_row_of_the_card_and_is_listed():
    handheld = drill_with(problem_of(Rules(CASINO), HARD, 3, [10, 2]), **table_settings("strip"))
    handheld.press("NO")
    assert "12 H H S S S H H H H H" in " ".join(handheld.words())
    assert "HELP" in handheld.words()
    handheld.press("CLEAR 0 1")
    assert handheld.words()[1:3] == ["10,2 v 3", "3 to go"]


@pytest.mark.parametrize("shown", [True, False])
def test_the_total_can_be_hidden_until_the_answer(shown):
    handheld = drill_with(problem_of(Rules(CASINO), 2, 9, [1, 6]), drill_total=shown)
    assert ("17" in handheld.words(), "SOFT" in handheld.words()) == (shown, shown)
    handheld.press("YES")
    assert "17" in handheld.words()


def test_the_card_on_the_screen_has_every_row_of_the_book():
    rules = Rules(CASINO, table_settings("reno"))
    handheld, shown = play("3 6", **rules.settings), ""
    for _ in range(7):
        shown += " ".join(handheld.words())
        handheld.press("ENTER")
    for row in book.rows(rules):
        cells = [finish(book.cell(rules, row, up)) for up in book.UP_CARDS]
        assert " ".join([book.row_name(row).replace("10,10", "10s"), *cells]) in shown
    handheld.press("NO")
    assert handheld.words()[0] == "PAIRS"


def card_of(rules):
    return {
        (row, up): finish(book.cell(rules, row, up))[0]
        for row in book.rows(rules)
        for up in book.UP_CARDS
    }


def needed_on(rules):
    """The standard, written out: the cells whose letter differs from a neighbour's."""
    card, rows, ups, needed = card_of(rules), book.rows(rules), book.UP_CARDS, set()
    pairs = [((row, a), (row, b)) for row in rows for a, b in itertools.pairwise(ups)]
    for a, b in itertools.pairwise(rows):
        pairs += [((a, up), (b, up)) for up in ups if a // 32 == b // 32]
    for first, second in pairs:
        if card[first] != card[second]:
            needed |= {first, second}
    return needed


def untested(rules, progress):
    cells = Cells(rules, progress)
    return {cell for cell in card_of(rules) if finish(cells.untested(*cell))}


@pytest.mark.parametrize("game", [CASINO, pytest.param(VEGAS, marks=pytest.mark.full)])
def test_it_is_learned_with_the_last_needed_cell_and_those_are_dealt_first(game):
    handheld = play("3 1", drill_game=game)
    left, progress = needed_on(Rules(game)), handheld.app.saves.progress
    needed = len(left)
    handheld.finish_work()
    while left:
        assert STRATEGY.percent(progress) < 100
        decision = handheld.app.session.screen.decision
        row = book.row_of(decision)
        if decision.prompt in ("hit", "double") and len(decision.cards) == book.row_size(row):
            left.discard((row, decision.up))
        handheld.press(key_label(finish(book.choose(decision))))
        praised = "WELL DONE!" in handheld.words()
        assert praised == (STRATEGY.percent(progress) == 100)
        handheld.press("ENTER")
    if game == CASINO:
        assert praised and 170 < needed < 200
    assert progress.asked < 1.25 * needed


def test_a_miss_takes_its_cell_back_and_the_card_marks_it():
    handheld = play("3")
    learn(handheld.app, STRATEGY)
    handheld.press("1")
    handheld.app.session.screen.lay_out(problem_of(Rules(CASINO), HARD, 3, [10, 2]))
    handheld.press("NO CLEAR")
    assert "100%" not in handheld.words()
    handheld.press("6 ENTER")
    assert [word for word in handheld.words() if "untested" in word] == ["untested against 3"]


@pytest.mark.slow
def test_after_a_change_of_rules_the_cells_that_stay_the_same_count(tmp_path):
    old, new = Rules(CASINO), Rules(CASINO, {"hit_soft_17": True})
    kept = needed_on(old) & {cell for cell, _ in card_of(old).items() & card_of(new).items()}
    handheld = play("3", flash=tmp_path)
    learn(handheld.app, STRATEGY)
    handheld.app.saves.set("hit_soft_17", True)
    handheld.press("POWER 3")
    progress = handheld.app.saves.progress
    assert STRATEGY.spell(progress) == "..."
    left = needed_on(new) - kept
    assert f"{100 * len(needed_on(new) - left) // len(needed_on(new))}%" in handheld.words()
    assert untested(new, progress) == left != set()


def test_the_other_game_has_a_card_of_its_own():
    handheld = play("3")
    learn(handheld.app, STRATEGY)
    handheld.press("3 ENTER")
    assert "100%" not in handheld.words()
    handheld.press("3 ENTER")
    assert "100%" in handheld.words()


@pytest.mark.parametrize(
    ("up", "points", "explained"),
    [
        (10, [4, 4, 4, 4], "The card says hit, but here this is as good."),
        (6, [2, 4, 5], "The card says double, but that takes two cards."),
    ],
)
def test_a_verdict_that_differs_from_the_card_is_explained(up, points, explained):
    handheld = drill_with(problem_of(Rules(CASINO), HARD, up, points), decks=1)
    handheld.press("NO")
    assert explained in " ".join(handheld.words())


def test_a_hand_that_was_missed_after_a_split_comes_back_with_the_choices_that_it_had():
    rules = table_settings("reno")
    decision = play("2 1 5 ENTER 2", "8S 2H 8D 9C 2D", **rules).app.table.question
    assert (hand_of(decision.cards).total, decision.up, decision.hands) == (10, 2, 2)
    handheld = drill_with(problem_from(decision), **rules)
    assert handheld.app.session.screen.decision.choices == decision.choices
    handheld.press("NO CLEAR 0 1")
    assert handheld.words()[1] == "8,2 v 2, no double"
    handheld = drill_with(problem_from(decision), **rules)
    handheld.press("YES")
    assert handheld.words()[0] == "RIGHT: HIT"


@pytest.mark.parametrize(("decks", "shown"), [(4, []), (6, ["1%"])])
def test_the_first_cell_makes_one_percent_and_none_shows_until_the_card_is_known(decks, shown):
    handheld = drill_with(problem_of(Rules(CASINO), HARD, 3, [10, 2]), decks=decks)
    handheld.app.saves.progress.asked = 9  # a beginner's tip would hide the figure
    handheld.press("YES ENTER")
    handheld.frame()
    assert [word for word in handheld.app.canvas.words() if "%" in word] == shown


def test_the_statistics_count_the_hands_that_weakest_hands_lists():
    handheld = drill_with(problem_of(Rules(CASINO), HARD, 3, [10, 2]))
    for keys, count in (("NO RESET", "1"), ("RESET 3 3 RESET", "0")):
        handheld.press(keys + " 4 3")
        words = handheld.words()
        assert words[words.index("To review") + 1] == count


def test_the_coachs_page_shows_no_keys_since_none_plays_there():
    words = set(play("3 1 HELP").words())
    assert {"HIT", "STAND"} <= words
    assert not {"YES", "NO", "1", "3"} & words
