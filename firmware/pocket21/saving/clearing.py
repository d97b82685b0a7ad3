"""Clear all. One write decides it, and a power cut after that only delays the rest."""

from ..blackjack.stats import Stats
from ..course.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Saves = Any  # saves.py imports this module, so its class cannot be named here


def clear_all(saves: "Saves") -> str:
    """If nothing could be cleared, it tells why."""
    course = saves.course
    course.progress.clearing = 1
    course.save()
    fault: str = course.records[0].fault
    if fault:
        course.progress.clearing = 0
        course.save()
    else:
        finish_clearing(saves)
    return fault


def finish_clearing(saves: "Saves") -> None:
    """It does the same however often it is begun."""
    saves.exam.clear()
    for game in (saves.vegas, saves.casino):
        table, game.stats = game.table(), Stats()
        if table and table.round and table.round.settled:
            game.stats.last_round = table.round_name()
        elif table and table.round:  # this round will count, but not what was decided so far
            game.stats.cleared = table.round_name() + bytes((len(table.round.decisions),))
        game.save_stats()
    course = saves.course
    course.progress = saves.progress = Progress()
    course.save_course()
    course.save()
