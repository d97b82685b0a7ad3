import pytest

from host_tests.course.learners import learn
from host_tests.playing import play
from pocket21.blackjack.cards import POINTS
from pocket21.blackjack.money import to_dollars
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.course import marks
from pocket21.course.problems import HARD, problem_of
from pocket21.course.skills import COUNTING, SKILLS, STRATEGY, TRUE_COUNT
from pocket21.strategy import book
from pocket21.strategy.count import ramp, true_count
from pocket21.ui.table.choices import key_label
from pocket21_tools.analysis.slices import finish
from pocket21_tools.dev.examinee import typed


def drill_keys(drill):
    """Those of the right answer."""
    if drill.name == "drill":
        return key_label(finish(book.choose(drill.decision)))
    if drill.name == "index_plays":
        return key_label(drill.play.above if drill.count >= drill.play.index else drill.play.below)
    if drill.name == "counting":
        return typed(drill._flashes.count())
    count = true_count(drill.running, drill.unseen)
    return typed(to_dollars(ramp(count, drill.rules)) if drill._entry is drill._bet else count)


def ready(skills=SKILLS, **options):
    handheld = play("3", **table_settings("strip") | options)
    for skill in skills:
        learn(handheld.app, skill)
    return handheld


def review(handheld, seconds=2, wrong=()):
    """Sits one, and tells each question's prompt and what it was about."""
    asked = []
    handheld.press("ENTER")
    while handheld.app.prompt != "review":
        drill = handheld.app.session.screen
        while drill.watched():
            handheld.press("WAIT=1")
        about = getattr(drill, "play", None) or getattr(drill, "decision", None)
        asked.append((handheld.app.prompt, about))
        handheld.frame()
        handheld.press(f"WAIT={seconds}")
        while drill.right is None:
            keys = drill_keys(drill)
            handheld.press(("YES" if keys == "NO" else "NO") if len(asked) in wrong else keys)
        handheld.press("ENTER")
    return asked


def test_yes_brings_a_ready_learner_a_mixed_review_and_then_its_graph(tmp_path, inspected):
    handheld = ready(flash=tmp_path)
    assert "YES review" in " ".join(handheld.words())
    handheld.press("YES")
    prompts = [prompt for prompt, _ in review(handheld, wrong=(1,))]
    assert set(prompts) == {"drill", "index_plays", "true_count", "counting"}
    assert "REVIEW DONE HELP 97% right 2.0 seconds" in " ".join(handheld.words())
    handheld.press("POWER 3 0 0")
    assert list(handheld.app.saves.progress.reviews) == [97, 20] and "97%" in handheld.words()


def test_it_ends_after_five_minutes_and_only_twelve_are_kept():
    handheld = ready([STRATEGY])
    handheld.app.saves.progress.reviews = bytes(range(24))
    handheld.press("0 0")
    assert [prompt for prompt, _ in review(handheld, 20)] == ["drill"] * 15
    assert handheld.app.saves.progress.reviews == bytes([*range(2, 24), 100, 200])


def test_what_was_missed_comes_first():
    handheld = ready()
    progress = handheld.app.saves.progress
    progress.review(problem_of(Rules(CASINO), HARD, 3, [10, 2]), False)
    marks.mark_play(progress, marks.each_play(progress.plays)[9], marks.TAUGHT)
    handheld.press("YES")
    (_, hand), (_, index_play), *_ = review(handheld, 25)
    assert ([POINTS[card] for card in hand.cards], hand.up) == ([10, 2], 3)
    assert (index_play.row, index_play.up & 15) == (progress.plays[45], progress.plays[46] & 15)


def test_no_cell_and_no_play_comes_again_before_the_others_have_had_their_turn(tmp_path):
    handheld, asked = ready([STRATEGY, SKILLS[3]], flash=tmp_path), []
    for _ in range(2):
        handheld.press("POWER 3 0 0")
        asked += review(handheld, 0)
    cells = [(book.row_of(hand), hand.up) for prompt, hand in asked if prompt == "drill"]
    plays = [(play.row, play.up, play.fallback) for prompt, play in asked if prompt != "drill"]
    assert len(set(cells)) == len(cells) > 50 and len(set(plays[:18])) == 18


@pytest.mark.parametrize("skill", [COUNTING, TRUE_COUNT], ids=lambda skill: skill.name)
def test_it_asks_only_the_skills_that_were_begun(skill):
    handheld = ready([skill])
    handheld.press("0 0")
    prompts = {prompt for prompt, _ in review(handheld, 25)}
    assert prompts == {skill.name.lower().replace(" ", "_")}


def test_with_none_begun_it_says_so_and_one_left_early_is_not_on_the_graph():
    handheld = play("3 0 0 ENTER")
    assert "nothing to review" in " ".join(handheld.words())
    handheld.press("RESET 3 1 NO CLEAR 0 0 ENTER NO CLEAR")
    progress = handheld.app.saves.progress
    assert (handheld.app.prompt, progress.asked, progress.reviews) == ("trainer", 2, b"")
