import pytest

from host_tests.course.learners import learn
from host_tests.playing import play, replay
from pocket21.blackjack.cards import hand_of
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.question import CHOICE_NAMES, DECLINE, HIT, SPLIT, STAND
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.course.exam.marking import BETS, PLAYS, Marking
from pocket21.course.exam.sitting import Exam, Sitting
from pocket21.course.problems import deal_problem
from pocket21.course.skills import COUNTING, STRATEGY, next_skill
from pocket21.strategy import book, indices
from pocket21.strategy.coach import edge
from pocket21.strategy.grading import hand_name
from pocket21.ui.table.choices import key_label
from pocket21_tools.analysis.slices import finish
from pocket21_tools.dev.examinee import play_until, right_keys
from pocket21_tools.hosts.replay.report import state_of
from pocket21_tools.hosts.replay.scenario import CARD_NAMES, parse_cards

EXAM = "3 9 4 2 ENTER "
RENO = table_settings("reno")


def report(handheld, **habits):
    play_until(handheld.app, "exam_over", **habits)
    handheld.press("ENTER")
    return handheld.words()


def shares(words):
    return [word for word in words if word.endswith("%")]


def stand_through(number, **settings):
    """The cards of a whole shoe, and the rounds after which the count is asked."""
    sitting = Sitting(Exam(Rules(CASINO, settings), [number, 0, 8]))
    table, cards, asked = sitting.table, [], []
    while not sitting.over():
        rounds = sitting.rounds
        asked += [rounds] * sitting.count_due
        sitting.answer({"bet": 10, "hit": STAND}.get(table.question.prompt, DECLINE))
        cards += [CARD_NAMES[card] for card in table.shoe.out] * (sitting.rounds > rounds)
    return cards, asked, sitting.rounds


def mark(cards, answers, level=0, **settings):
    exam = Exam(Rules(CASINO, settings), [0, level, 8, *answers])
    marking = Marking(exam, parse_cards(cards))
    finish(marking.mark_answers())
    finish(marking.price_bets())
    return marking


def test_replay_shows_it_as_a_table():
    state = replay(EXAM)
    assert (state["prompt"], state["bankrolls"], state["cards_left"]) == ("bet", [100_000], 312)


def test_a_saved_exam_keeps_its_cards_and_its_questions():
    """These are part of the save format, and what friends compare."""
    cards, asked, _ = stand_through(42)
    assert " ".join(cards[:8]) == "JH JC QD 6S 8H 6D 9S TC"
    assert asked == [4, 8, 12, 15, 19, 25, 27, 30, 32, 35, 38, 40, 45, 47, 48]


def test_a_number_deals_the_same_cards_on_every_unit_and_another_does_not():
    def dealt(keys, seed):
        state = replay(keys + "5 ENTER", seed=seed)
        return state["hands"], state["dealer"]

    assert dealt(EXAM, 1) == dealt("2 1 5 ENTER RESET 3 9 0 0 4 2 ENTER ", 2)
    assert dealt(EXAM, 1) != dealt("3 9 4 3 ENTER ", 1)
    assert dealt("3 9 ENTER ", 1) != dealt("3 9 ENTER ", 2)


@pytest.mark.parametrize("settings", [{}, {"decks": 1, "penetration": 85}, {"decks": 2}])
def test_it_is_one_shoe_with_counts_now_and_then_but_never_first(settings):
    full = 52 * settings.get("decks", 6)
    for number in range(40):
        cards, asked, rounds = stand_through(number, **settings)
        assert 0.75 * full < len(cards) < 0.85 * full + 14
        assert asked[0] >= 2 and len(asked) <= rounds // 2 + 1
        assert asked[-1] == rounds or len(cards) > full


def test_a_perfect_player_passes_and_the_games_are_left_alone(tmp_path, inspected):
    handheld = play("2 1 5 ENTER NO RESET", flash=tmp_path, minutes=1, flag_mistakes=True)
    handheld.finish_work()
    saves = handheld.app.saves
    before = saves.casino.table_record.payload, repr(vars(saves.casino.stats))
    handheld.press(EXAM + "WAIT=100")
    while handheld.app.prompt != "exam_over":
        handheld.press(right_keys(handheld.app, knows_indices=True))
    words = report(handheld)
    assert (words[0], shares(words)) == ("PASSED", ["100%"] * 3)
    assert "$0" in words
    handheld.press("HELP")
    assert handheld.words()[:2] == ["NO ERRORS", "This exam leaves nothing to"]
    handheld.press("POWER")
    saves = handheld.app.saves
    assert (saves.casino.table_record.payload, repr(vars(saves.casino.stats))) == before
    assert (saves.progress.best_shares, saves.progress.runs[0].passed_rounds) == ([100] * 3, 42)


@pytest.mark.parametrize("grade_by", ["book", "hi_lo"])
def test_index_plays_are_never_errors(grade_by):
    handheld = play(EXAM, grade_by=grade_by, **table_settings("downtown"))
    app = handheld.app
    while app.prompt != "exam_over":
        keys = right_keys(app)
        if app.prompt in ("hit", "insurance"):
            keys = key_label(finish(indices.choices_for(app.table.question))[0])
        handheld.press(keys)
    assert shares(report(handheld)) == ["100%"] * 4


@pytest.mark.parametrize(
    ("habit", "part", "topic"),
    [
        ({"hit": "YES"}, 0, "Hard totals"),
        ({"count": "5 0 ENTER"}, 1, "Running count"),
        ({"bet": "9 9 ENTER"}, 2, "True count, bets"),
    ],
)
def test_each_kind_of_error_fails_its_own_part_and_is_drilled_next(habit, part, topic, inspected):
    handheld = play(EXAM, **RENO)
    words = report(handheld, **habit)
    assert words[0] == "FAILED"
    marks = [word for word in words if word in ("ok", "FAIL")]
    assert marks[:3] == ["FAIL" if at == part else "ok" for at in range(3)]
    handheld.press("HELP")
    assert handheld.words()[1].startswith(topic)
    assert sum(word.startswith("drill ") for word in handheld.words()) <= 3
    assert "Your errors are in brackets." in handheld.words()


def test_a_failed_exam_sends_a_learned_player_back_and_keeps_the_best():
    handheld = play(EXAM, **RENO)
    progress = handheld.app.saves.progress
    learn(handheld.app, STRATEGY)
    assert report(handheld)[0] == "PASSED"
    handheld.press("CLEAR 9 7 ENTER")
    report(handheld, hit="YES")
    assert (progress.runs[0].passed_rounds, progress.best_shares) == (0, [100] * 3)
    assert next_skill(progress) is STRATEGY and STRATEGY.percent(progress) <= 75
    assert progress.missed


def test_an_exam_failed_on_plays_alone_leads_with_them_and_shows_the_missed_hands():
    handheld = play(EXAM, **table_settings("strip"))
    wrong = {"bet": 3, "hit": 2}  # three bets of 43 still pass, and two plays of 55 do not
    missed = []
    while handheld.app.prompt != "exam_over":
        app = handheld.app
        keys, question = right_keys(app), app.table.question
        if app.prompt == "bet" and keys == "2 5 ENTER" and wrong["bet"]:
            keys, wrong["bet"] = "3 0 ENTER", wrong["bet"] - 1
        elif app.prompt == "hit" and hand_of(question.cards).total >= 19 and wrong["hit"]:
            keys, wrong["hit"] = "YES", wrong["hit"] - 1
            missed += [hand_name(question), "stand"]
        handheld.press(keys)
    handheld.press("ENTER")
    assert [word for word in handheld.words() if word in ("ok", "FAIL")] == ["FAIL", "ok", "ok"]
    handheld.press("HELP")
    assert handheld.words()[2] == "drill 1" and "True count, bets (3)" in handheld.words()
    handheld.press("HELP HELP")
    assert handheld.words()[3:7] == missed


def test_an_exam_failed_in_every_part_names_each_drill_and_calls_nothing_untested(inspected):
    handheld = play(EXAM, **table_settings("strip"))
    words = report(handheld, hit="NO", bet="3 0 ENTER", count="5 0 ENTER")
    assert words.count("FAIL") == 4
    handheld.press("HELP")
    drills = {word for word in handheld.words() if word.startswith("drill ")}
    assert drills == {"drill 1", "drill 2", "drill 7"}
    handheld.press("HELP")
    assert {"0 of 80", "0 of 10", "0 of 3"} <= set(handheld.words())
    handheld.press("RESET 3")
    assert handheld.words().count("0%") == 4  # all but the index plays


@pytest.mark.parametrize(
    ("cards", "answers", "lines"),
    [
        ("TS 9H 2D 2C", [HIT, STAND], "14 v 9, 3 cards\thit"),
        ("8S 2H 8D 2C TD", [SPLIT, STAND], "10 v 2\thit\n  no double"),
        ("8S 2H 2C", [STAND], "10 v 2\tdouble"),
    ],
)
def test_a_missed_hand_is_listed_and_drilled_with_what_was_open(cards, answers, lines):
    marking = mark(cards, [10, *answers], surrender="off", double_after_split=False)
    [(_, listed, _, problem)] = marking.missed
    dealt, _ = deal_problem(Generator(b""), marking.exam.rules, problem)
    assert listed == lines
    assert CHOICE_NAMES[finish(book.choose(dealt))] == lines.split("\n")[0].split("\t")[1]


def test_a_missed_index_play_is_called_one_on_every_page(inspected):
    handheld = play(EXAM, **table_settings("downtown"))
    marks = " ".join(report(handheld))
    assert "Basic 15/15 100% ok Index 0/1 0% MISS" in marks and "Plays" not in marks
    handheld.press("HELP")
    assert handheld.words()[1:3] == ["Index plays (1)", "drill 8"] and "$0" not in handheld.words()
    handheld.press("HELP")
    assert "Index plays asked 1 of 3   missed (1 allowed) 1" in " ".join(handheld.words())
    handheld.press("HELP")
    assert handheld.words()[5].startswith("  at a true count of +")


def test_a_missed_index_play_takes_nothing_from_the_card_that_was_followed():
    handheld = play("3", **table_settings("downtown"))
    learn(handheld.app, STRATEGY)
    handheld.press(f"RESET {EXAM}")
    assert "Index 0/1 0% MISS" in " ".join(report(handheld))
    progress = handheld.app.saves.progress
    assert (STRATEGY.percent(progress), progress.missed) == (100, [])


def test_marking_offers_only_a_key_that_works(inspected):
    handheld = play(EXAM, **RENO)
    play_until(handheld.app, "exam_over")
    handheld.app.paced = True
    handheld.press("WAIT=1 ENTER")
    handheld.app.work()
    handheld.frame()
    assert handheld.app.canvas.words() == ["MARKING", "Your answers", "RESET", "MARK IT LATER"]
    handheld.press("RESET")
    assert "EXAM WAITING" in handheld.words()


def test_each_table_keeps_its_run_whatever_its_limits(tmp_path):
    handheld = play(EXAM, flash=tmp_path, **RENO)
    report(handheld)
    handheld.press("RESET 3")
    shown = handheld.words()
    handheld.app.saves.set("decks", 2)
    handheld.press("RESET " + EXAM)
    assert report(handheld, count="5 0 ENTER")[0] == "FAILED"
    for name, value in {"decks": 1, "limits": (1, 100), "penetration": 65, "others": 2}.items():
        handheld.app.saves.set(name, value)
    handheld.press("RESET POWER 3")
    at = shown.index("Exam") + 1
    assert handheld.words()[at] == shown[at] not in ("0%", "not tested")


def test_a_finished_shoe_is_marked_before_a_new_exam_can_replace_it(tmp_path):
    handheld = play(EXAM, flash=tmp_path, **RENO)
    play_until(handheld.app, "exam_over")
    handheld.press("POWER 3 9 7 ENTER")
    assert "THIS ONE NEEDS MARKING" in handheld.words()
    assert report(handheld)[0] == "PASSED"
    handheld.press("POWER 3 9 7 ENTER")
    assert handheld.words()[0] == "EXAM 7"


def test_a_failure_takes_its_penalty_once(tmp_path):
    handheld = play(EXAM, flash=tmp_path, **RENO)
    report(handheld, count="5 0 ENTER")
    handheld.press("POWER 3")
    learn(handheld.app, COUNTING)
    handheld.press("9 ENTER ENTER")
    assert handheld.words()[0] == "FAILED"
    assert COUNTING.percent(handheld.app.saves.progress) == 100


def test_a_report_that_was_left_can_be_read_again(tmp_path):
    handheld = play(EXAM, flash=tmp_path, **RENO)
    first = report(handheld, hit="YES")
    handheld.press("CLEAR POWER 3")
    assert "WAITING" not in handheld.words()
    handheld.press("9 NO")
    assert handheld.words() == first


def test_clear_all_takes_the_exam_too(tmp_path):
    handheld = play(EXAM, flash=tmp_path, **RENO)
    report(handheld)
    handheld.press("POWER 4 4 YES POWER")
    assert handheld.app.saves.exam.last() is None


def test_typing_a_waiting_exams_number_goes_on_with_it():
    before = play(EXAM + "5 ENTER")
    assert state_of(play(f"{EXAM} 5 ENTER RESET {EXAM}").app) == state_of(before.app)
    before.press("RESET 3 9 4")
    assert "GO ON" not in before.words()


def test_a_new_exams_bankroll_and_ramp_suit_its_table_and_stay_with_it(tmp_path):
    handheld = play(EXAM, flash=tmp_path, spread=12, ramp="steep", **table_settings("strip"))
    handheld.press("2 5 ENTER RESET 3 0 6 POWER 3 9 ENTER HELP HELP")
    assert handheld.app.saves.settings["ramp"] == "even"
    assert state_of(handheld.app)["bankrolls"] == [750_000]
    bets = [word for word in handheld.words() if word[0] == "$"]
    assert bets == ["$25", "$50", "$100", "$200", "$300"]


@pytest.mark.parametrize(("bets_by", "verdict"), [("steep", "PASSED"), ("even", "FAILED")])
def test_bets_are_marked_by_the_exams_own_ramp(bets_by, verdict):
    handheld = play(EXAM, ramp="steep", **table_settings("downtown"))
    handheld.app.saves.settings["ramp"] = bets_by
    assert report(handheld)[0] == verdict


def test_only_a_wrong_count_carries_the_warning_mark():
    for off, marked in ((0, False), (1, True)):
        handheld = play(EXAM)
        play_until(handheld.app, "count")
        handheld.press(right_keys(handheld.app, miscount=off))
        assert ("!" in handheld.words()) == marked


def test_the_tray_has_its_words_once_in_every_picture():
    handheld = play(EXAM + "5 ENTER", **RENO)
    while handheld.app.prompt != "exam_over":
        assert sum(word.startswith("Tray: ") for word in handheld.words()) == 1
        handheld.press(right_keys(handheld.app))


def test_an_error_costs_its_odds_and_not_its_luck():
    lucky, unlucky = (mark(f"TS 6H TD {card} TC 9C", [10, HIT]) for card in ("AS", "TH"))
    odds = replay("2 1 5 ENTER", "TS 6H TD")["odds"]
    cents = round(500 * (odds["stand"] - odds["hit"]) / 10_000)
    assert lucky.cents_in_100_rounds() == unlucky.cents_in_100_rounds() == 100 * cents


def test_too_large_a_bet_costs_the_house_edge_on_the_excess():
    marking = mark("TS 6H TD TC 9C", [2 * 115, STAND], **table_settings("strip_6_5"))
    assert (marking.right[BETS], marking.right[PLAYS]) == (0, 1)
    assert marking.cents_in_100_rounds() == pytest.approx(100 * 10_000 * 0.01975, rel=0.01)


def test_a_power_cut_after_every_answer_changes_nothing(tmp_path):
    steady, cut = play(EXAM, **RENO), play(EXAM, flash=tmp_path, **RENO)
    while steady.app.prompt != "exam_over":
        keys = "YES" if steady.app.prompt == "hit" else right_keys(steady.app)
        steady.press(keys)
        cut.press(keys + " POWER 3 9 ENTER")
        assert state_of(cut.app) == state_of(steady.app)
    assert report(cut) == report(steady)


def test_the_edge_that_prices_a_wrong_bet_waits_for_the_report(monkeypatch):
    priced, find_edge = [], edge.edge
    monkeypatch.setattr(edge, "edge", lambda rules: priced.append(rules) or find_edge(rules))
    handheld = play(EXAM, **RENO)
    play_until(handheld.app, "exam_over", bet="9 9 ENTER")
    handheld.finish_work()
    assert not priced
    handheld.press("ENTER")
    assert len(priced) == 1 and "$0" not in handheld.words()


def test_a_pass_counts_once_however_often_its_report_or_its_shoe_comes(tmp_path):
    handheld = play(EXAM, flash=tmp_path, **RENO)
    first = report(handheld)
    rounds = handheld.app.saves.progress.runs[0].passed_rounds
    handheld.press("POWER 3 9 ENTER")
    assert report(handheld) == first
    handheld.press("CLEAR 9 4 2 ENTER")
    report(handheld)
    assert 0 < rounds == handheld.app.saves.progress.runs[0].passed_rounds
    handheld.press("HELP HELP")
    assert "You had passed it before." in handheld.words()
    handheld.press("RESET 3 9")
    assert "or just ENTER" in handheld.words()


@pytest.mark.parametrize(("then", "number"), [("", 42), ("5 ENTER", 7)])
def test_a_running_exam_gives_way_only_at_the_first_deal(then, number):
    handheld = play(f"{EXAM} 5 ENTER RESET 3 9 7 ENTER")
    assert "A DEAL ENDS EXAM 42" in handheld.words()
    handheld.press(f"{then} RESET 3 9")
    assert f"go on with exam {number}" in handheld.words()


def test_an_exam_left_at_the_cash_desk_is_not_recorded():
    handheld = play(EXAM + "5 0 0 ENTER 1 NO ENTER", "TS 6H 6D KH 5C")
    assert handheld.words()[0] == "NOT FINISHED"
    assert handheld.app.saves.progress.best_shares == [0, 0, 0]


def test_there_is_no_coach():
    handheld = play(EXAM + "5 ENTER", "TS 9H 6D", show_count=True)
    for _ in range(3):
        handheld.press("HELP")
        assert not any("BEST" in word or "COUNT" in word for word in handheld.words())


@pytest.mark.parametrize("drill", "89")
@pytest.mark.parametrize("settings", [{"penetration": 0}, {"drill_game": VEGAS}])
def test_a_table_that_shuffles_every_round_cannot_be_counted(drill, settings):
    state = replay(f"3 {drill} 4 2 ENTER", **settings)
    assert "cannot be counted" in " ".join(state["screen"])
    assert state["bankrolls"] is None


@pytest.mark.parametrize(("keys", "prompt"), [("ENTER", "bet"), ("7 ENTER", "uncountable")])
def test_at_such_a_table_only_a_running_exam_goes_on(keys, prompt):
    assert replay(f"{EXAM} RESET 3 3 9 {keys}")["prompt"] == prompt


def test_a_fifth_digit_is_refused():
    assert replay("3 9 1 2 3 4 5 ENTER")["prompt"] == "exam"
    assert replay("3 9 9 9 9 9 ENTER")["prompt"] == "bet"


def test_a_number_that_may_be_a_double_tap_is_asked_about_first():
    handheld = play("WAIT=1 3 WAIT=1 9 9 1 ENTER", key_ms=150)
    assert "NUMBER? 91?" in handheld.words()
    handheld.press("WAIT=1 ENTER")
    assert handheld.words()[0] == "EXAM 91"
