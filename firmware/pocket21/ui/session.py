"""What the screens share while the power is on."""

from hashlib import sha256

from .. import memory
from ..blackjack.rules import rules_of
from ..blackjack.table import Table
from ..saving.saves import Saves
from ..strategy.mentor import Mentor
from .pace import Pace
from .text import forget_spellings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Session:
    # These hold a `Screen`. Every screen knows the session, so it does not import them in turn.
    screen: "Any" = None
    home: "Any" = None  # SELECT GAME
    crowded = False  # an activity was left, all is saved, and the heap needs a restart
    marking_due = False  # after that restart, the exam is to be marked
    paced = False  # see App.paced
    drains_asleep = False  # it runs on cells, and cannot cut its own supply
    has_key_setup = True  # a host whose keys cannot be mixed up has none

    def __init__(
        self, saves: Saves, seed: bytes, stack: "list[int] | None", activities: "dict[str, Any]"
    ) -> None:
        self.activities = activities
        self._marks = memory.Marks()
        self.saves = saves
        self.settings = saves.settings
        self.stack = stack
        self.mentor = Mentor()
        self.pace = Pace()
        self.stale = True  # the picture must be drawn again
        self.tune: tuple[int, ...] = ()
        self.battery_mv = 0
        self._seed = seed
        self._timings = bytearray(64)
        self._stirred = 0

    def show(self, screen: "Any") -> None:
        self.screen = screen
        self.stale = True
        self.pace.ask()
        self._marks.notice(screen)

    def begin_at(self, home: "Any") -> None:
        self.home = home
        self.show(home)
        self._marks.mark(home)

    def make_room(self) -> None:
        """For an activity that is about to load over the screen."""
        self.finish_grading()  # the coach of the last activity cannot go before it is done
        self._forget()
        self._marks.mark(self.screen)
        memory.collect()  # so that the new code fills the heap's gaps

    def needs_restart(self) -> bool:
        return memory.crowded() and not self.saves.fault()

    def play(self, tune: "tuple[int, ...]") -> None:
        if tune and self.settings["sound"]:
            self.tune = tune

    def stir(self, number: int) -> None:
        at = self._stirred = (self._stirred + 2) & 63
        self._timings[at] ^= number & 255
        self._timings[at + 1] ^= number >> 8 & 255

    def new_key(self) -> bytes:
        """A generator's key, from three sources, so that no single weak one repeats a game."""
        saves = self.saves
        key = sha256(self._seed + self._timings)
        for game in (saves.vegas, saves.casino):
            payload = game.table_record.payload
            if payload and not any(self._timings):  # a program plays, and counts on its seed
                from ..saving.migrations.first_layout import as_first_saved

                payload = as_first_saved(payload)
            key.update(payload)
        key.update(str(saves.progress.numbers()).encode())
        return key.digest()

    def kept_table(self, game: int) -> "Table | None":
        table = self.saves.of(game).table()
        if table:
            self.count_round(table)  # the power may have gone before the statistics were saved
        return table

    def has_old_rules(self, table: Table) -> bool:
        kept, now = table.rules.settings, self.settings
        return any(kept[rule.name] != now[rule.name] for rule in rules_of(table.rules.game))

    def keep_table(self, table: Table) -> None:
        """Save it. If that drops an unfinished round, its decisions still count."""
        game = self.saves.of(table.rules.game)
        old = game.table()
        game.save_table(table)
        if old and old is not game.table() and old.round and not old.round.settled:
            self.mentor.grade_later(game.stats.to_grade(old), game.stats)
            game.stats_unsaved = True

    def count_round(self, table: Table) -> None:
        round_ = table.round
        if round_ and round_.settled:
            game = self.saves.of(table.rules.game)
            if game.stats.add_round(table):
                self.mentor.grade_later(game.stats.to_grade(table), game.stats)
                game.stats_unsaved = True

    def finish_grading(self) -> None:
        """For whoever is about to read the statistics."""
        self.mentor.grade_by = self.settings["grade_by"]
        while self.mentor.grade():
            pass

    def work(self) -> bool:
        """One slice of background work. False if there was none."""
        mentor = self.mentor
        mentor.grade_by = self.settings["grade_by"]
        if mentor.grade() or self.saves.catch_up():
            return True
        between = self.screen.name in ("select", "trainer")  # where a restart interrupts nothing
        if self._marks.returned_to is self.screen:
            self._forget()
            self.crowded = between and self.needs_restart()
            return True
        return self.screen.work() or mentor.think_ahead()

    def _forget(self) -> None:
        """Lets go of the activity that was left, if any, and of all that it left behind."""
        if self._marks.returned_to is self.home:
            forget_spellings()
            self.mentor.rest()
            if self.stack is None:  # a table that was dealt stacked cards would not open again
                self.saves.vegas.put_table_away()
                self.saves.casino.put_table_away()
        self._marks.forget()
