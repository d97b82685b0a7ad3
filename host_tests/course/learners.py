"""Simulated learners. Each is a function that tells the keys for what the exam asks now."""

import re

from pocket21.blackjack.question import Decision
from pocket21.course import marks
from pocket21.course.cells import Cells
from pocket21.course.index_plays import Syllabus
from pocket21.course.skills import EXAM, INDEX_PLAYS, STRATEGY, follow_table
from pocket21.strategy import book
from pocket21.ui.table.choices import key_label
from pocket21_tools.analysis.slices import finish
from pocket21_tools.dev.examinee import right_keys, typed


def learn(app, skill):
    """Brings a skill to 100% without its screens."""
    progress = app.saves.progress
    rules = follow_table(progress, app.saves.settings)
    for _ in range(getattr(skill, "goal", 0)):
        skill.score(progress, True)
    if skill is STRATEGY:
        cells = Cells(rules, progress)
        finish(cells.find_card())
        for bit in progress.needed:
            marks.show(progress, bit, True)
    if skill is INDEX_PLAYS:
        syllabus = Syllabus(rules, progress)
        finish(syllabus.search())
        syllabus.keep()
        marks.credit_plays(progress, progress.plays, 36)
    if skill is EXAM:
        run = progress.change_run(progress.table)
        run.passed_rounds, run.raised_bets, run.departures = 80, 10, [3, 0]
    app.saves.save_progress()


def perfect(app, rng):
    return right_keys(app, knows_indices=True)


def flat_bettor(app, rng):
    return typed(app.table.rules.table_min) if app.prompt == "bet" else perfect(app, rng)


def knows_no_index(app, rng):
    return right_keys(app)


def cannot_count(app, rng):
    return right_keys(app, knows_indices=True, miscount=rng.choice((-6, -4, -2, 0, 2, 4, 6)))


def careless(app, rng):
    """One answer in ten is a random wrong one."""
    question = app.table.question
    if rng.random() >= 0.1:
        return perfect(app, rng)
    if app.prompt == "count":
        return right_keys(app, miscount=rng.choice((-2, -1, 1, 2)))
    if isinstance(question, Decision):
        on_card = finish(book.choose(question))
        return key_label(rng.choice([each for each in question.choices if each != on_card]))
    return typed(app.table.rules.table_min + rng.randrange(1, 5))


def cards_in(words):
    return [word for word in words if re.fullmatch(r"(10|[2-9JQKA])[SHDC]", word)]


def turn_the_deck(handheld, key="YES"):
    """The countdown's cards as read from the screen, up to the last, and their count."""
    cards = []
    while True:
        words = handheld.words()
        cards += cards_in(words)
        if "STOP THE CLOCK" in words:
            return cards, sum((card[0] in "23456") - (card[0] in "1JQKA") for card in cards)
        handheld.press(key)


def count_down(handheld, seconds, miscount=0):
    _, count = turn_the_deck(handheld)
    handheld.press(f"WAIT={seconds} ENTER WAIT=1 {typed(count + miscount)} WAIT=1 ENTER WAIT=1")
