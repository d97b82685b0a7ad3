"""The statistics pages."""

from ...blackjack.rules import CASINO, VEGAS, Rules
from ...blackjack.stats import STANDARDS, Stats
from ...course.problems import to_review
from ...saving.clearing import clear_all
from ...saving.options import setting_named
from ..canvas import Canvas
from ..layout import BODY, LINE, WIDTH, draw_prose, draw_title, first_that_fits
from ..menu import Menu
from ..pages import Confirm, Notice, Pager
from ..text import GAME_NAMES, cents, money, share

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session

_GRAPH_BOTTOM = 46


def _draw_graph(canvas: Canvas, stats: Stats) -> None:
    draw_title(canvas, "BANKROLL")
    graph = stats.graph
    if len(graph) < 2:
        draw_prose(canvas, "The graph starts after one round.")
        return
    low, high = min(graph), max(graph)
    canvas.write(0, BODY, "HIGH " + money(high))
    room = WIDTH - 2 - canvas.write(0, _GRAPH_BOTTOM + 2, "LOW " + money(low))
    canvas.right(WIDTH, _GRAPH_BOTTOM + 2, first_that_fits(room, "NOW " + money(graph[-1]), ""))
    span = _GRAPH_BOTTOM - BODY - LINE
    heights = [_GRAPH_BOTTOM - (value - low) * span // max(high - low, 1) for value in graph]
    for index, y in enumerate(heights):
        x = WIDTH * index // len(graph)
        width = WIDTH * (index + 1) // len(graph) - x
        before = heights[index - 1] if index else y
        canvas.fill(x, min(y, before), 1, abs(y - before) + 1)
        canvas.fill(x, y, width, 1)


def _graded_by(stats: Stats) -> str:
    """What the decisions were graded by when they were made, whatever the setting is now."""
    names = [name for bit, name in enumerate(STANDARDS) if stats.standards >> bit & 1]
    if not stats.decisions:
        return "-"
    if not names or "" in names:
        return "not recorded"
    return "MIXED" if len(names) > 1 else setting_named("grade_by").spell(names[0])


def _game_pages(session: "Session", game: int) -> Pager:
    session.kept_table(game)
    session.finish_grading()
    stats = session.saves.of(game).stats
    counts = "Rounds\t%d\nWins\t%d\nLosses\t%d\nTies\t%d\nBlackjacks\t%d"
    counts %= stats.rounds, stats.wins, stats.losses, stats.ties, stats.blackjacks
    skill = (
        "Best bankroll\t%s\nDecisions\t%d\nPlayed right\t%s\nMistakes cost\t%s\nGraded by\t%s"
        % (
            money(stats.best) if stats.rounds else "-",
            stats.decisions,
            share(stats.right, stats.decisions),
            cents(stats.cost),
            _graded_by(stats),
        )
    )
    title = GAME_NAMES[game]
    return Pager(
        session,
        ((title, counts), (title, skill), lambda canvas: _draw_graph(canvas, stats)),
        "statistics",
    )


def _trainer_page(session: "Session") -> Pager:
    done = session.saves.progress
    rows = (
        "Hands drilled\t%d\nPlayed right\t%s\nBest streak\t%d\nTo review\t%d\nCounts right\t%d/%d"
    )
    right = share(done.right, done.asked)
    missed = to_review(done, Rules(session.settings["drill_game"], session.settings))
    rows %= done.asked, right, done.best_streak, len(missed), done.counts_right, done.counts
    return Pager(session, (("TRAINER", rows),), "statistics")


def _clear(session: "Session") -> None:
    session.finish_grading()
    fault = clear_all(session.saves)
    if fault:
        title, prose = "NOT CLEARED", "Nothing was erased, as the game cannot save: %s." % fault
    elif session.saves.fault():
        title = "NOT SAVED"
        prose = "All is cleared, but some may come back at power-on: %s." % session.saves.fault()
    else:
        title, prose = "ALL CLEARED", "The statistics and the course start afresh."
    session.show(Notice(session, title, prose))


def _confirm_clear(session: "Session") -> Confirm:
    prose = "This erases the statistics, the course and any exam. Tables and settings stay."
    return Confirm(session, "CLEAR ALL?", prose, lambda: _clear(session))


class StatisticsMenu(Menu):
    name = "statistics"
    title = "STATISTICS"
    pages = (
        (
            "STATISTICS",
            "Each hand counts as a win, loss or tie. A mistake costs what the right choice was"
            " worth more, whatever the cards then did.",
        ),
        (
            "PRACTICE",
            "A decision made after HELP is practice. It is not counted, as right or as wrong.",
        ),
    )
    rows = (
        ("Las Vegas 1978", lambda session: _game_pages(session, VEGAS)),
        ("Casino", lambda session: _game_pages(session, CASINO)),
        ("Trainer", _trainer_page),
        ("Clear all", _confirm_clear),
    )
