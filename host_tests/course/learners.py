"""Simulated learners. Each is a function that tells the keys for what the exam asks now."""

from pocket21.blackjack.generator import Generator
from pocket21.blackjack.question import Decision
from pocket21.course.cells import Cells
from pocket21.course.problems import deal_problem
from pocket21.course.skills import EXAM, STRATEGY, follow_table
from pocket21.strategy import book
from pocket21.ui.table.choices import key_label
from pocket21_tools.analysis.slices import finish
from pocket21_tools.dev.examinee import right_keys, typed


def learn(app, skill):
    """Brings a skill to 100% without its screens."""
    progress = app.saves.progress
    rules = follow_table(progress, app.saves.settings)
    for _ in range(skill.goal):
        skill.score(progress, True)
    if skill is STRATEGY:
        cells, generator = Cells(rules, progress), Generator(b"")
        finish(cells.check())
        while problem := finish(cells.problem(generator, "all")):
            finish(cells.score(deal_problem(generator, rules, problem)[0], True))
        cells.keep(progress)
    if skill is EXAM:
        progress.raised_bets, progress.departures = 10, [3, 0]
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
