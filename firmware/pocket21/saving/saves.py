"""Everything that outlives the power: settings, key map, the tables, statistics and progress."""

from ..blackjack.rules import CASINO, VEGAS, Rules
from ..blackjack.stats import Stats
from ..blackjack.table import Table
from ..course.progress import GOALS, stamp_of
from ..keys import LAYOUT
from . import formats
from .course import CourseSaves
from .options import ALL_SETTINGS
from .packing import MARK
from .store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .exam import ExamSaves


class GameSaves:
    """One game's kept table and its statistics."""

    def __init__(self, folder: str, game: int, name: str) -> None:
        self._game = game
        # The tables have a folder to themselves: a fuller one is erased more often.
        self.table_record = Record(folder, "tables/" + name)
        self.stats_record = Record(folder, "progress/" + name)
        self.stats = self.stats_record.open(formats.unpack_stats) or Stats()
        self.stats_unsaved = False
        self._table: Table | None = None
        self._put_away = False
        self._checkpoint: object = None
        self._packed_checkpoint = b""

    def table(self) -> "Table | None":
        """Opened on first use, since that plays its last round again."""
        if self._put_away:
            self._table = formats.unpack_table(self._game, self.table_record.payload)
            self._put_away = False
        elif not self._table:
            self._table = self.table_record.open(lambda d: formats.unpack_table(self._game, d))
            if self._table and self._stats_are_old():
                from .migrations.first_statistics import skip_counted_round

                skip_counted_round(self.stats, self._table, self.table_record.payload)
        return self._table

    def finished(self) -> bool:
        table = self._table
        return not table.question if table else formats.is_finished(self.table_record.payload)

    def put_table_away(self) -> None:
        """Gives back its memory. `table` then opens it from its last save."""
        if self._table:
            self._table = self._checkpoint = None
            self._put_away = True

    def save_table(self, table: Table) -> None:
        """A new table replaces an unfinished one only once its first cards are dealt."""
        kept = self.table()
        if kept and kept is not table and kept.question and not table.round:
            return
        self._table = table
        if self._stats_are_old():  # or version 1.0.0 could count on, apart from this table
            self.stats_record.save(formats.pack_stats(self.stats))
        if table.checkpoint is not self._checkpoint:
            self._packed_checkpoint = formats.pack_checkpoint(table)
            self._checkpoint = table.checkpoint
        self.table_record.save(self._packed_checkpoint + formats.pack_moves(table))

    def save_stats(self) -> None:
        self.stats_unsaved = False
        self.stats_record.save(formats.pack_stats(self.stats))

    def _stats_are_old(self) -> bool:
        payload = self.stats_record.payload
        return bool(payload) and not payload.startswith(MARK)


class Saves:
    def __init__(self, folder: str) -> None:
        self._settings_record = Record(folder, "settings")
        defaults: dict[str, Any] = {each.name: each.default for each in ALL_SETTINGS}
        saved = self._settings_record.open(formats.unpack_settings)
        self.settings, self.key_map = saved or (defaults, LAYOUT)
        self.course = CourseSaves(folder, self.settings)
        self.progress = self.course.progress
        self.vegas = GameSaves(folder, VEGAS, "vegas")
        self.casino = GameSaves(folder, CASINO, "casino")
        self._failed: list[Record] = []
        self._folder = folder
        self._exam_record: Record | None = None
        self.records: tuple[Record, ...] = (
            self.vegas.table_record,
            self.casino.table_record,
            self.vegas.stats_record,
            self.casino.stats_record,
            self._settings_record,
        ) + tuple(self.course.records)
        if self.progress.clearing:
            from .clearing import finish_clearing

            finish_clearing(self)

    def open_all(self) -> None:
        """Opens what is otherwise left until it is needed. `records` then has every record."""
        self.vegas.table()
        self.casino.table()
        self.exam.load()

    @property
    def exam(self) -> "ExamSaves":
        """Read when it is first asked for."""
        from .exam import ExamSaves

        return ExamSaves(self._read_exam(), self.progress)

    def exam_waiting(self) -> bool:
        """This loads none of the exam's code. See saving/exam.py for the first field's id."""
        return self._read_exam().payload[len(MARK) :][:1] == b"\x01"

    def course_note(self) -> str:
        """A few words for SELECT GAME: a waiting exam, the next goal or a personal best."""
        progress = self.progress
        if self.exam_waiting():
            return "EXAM WAITING"
        table = progress.goal_table
        if table and table != stamp_of(Rules(self.settings["drill_game"], self.settings)):
            return "NEXT: THE COURSE"  # the goal is another table's
        if progress.goal > len(GOALS):
            return GOALS[-1].upper() + "!"
        if progress.goal > 0:
            return "NEXT: " + GOALS[progress.goal - 1].upper()
        return "BEST STREAK %d" % progress.best_streak if progress.best_streak else ""

    def _read_exam(self) -> Record:
        if not self._exam_record:
            self._exam_record = Record(self._folder, "exam/answers")
            self.records += (self._exam_record,)
        return self._exam_record

    def of(self, game: int) -> GameSaves:
        return self.vegas if game == VEGAS else self.casino

    def sit_down(self, game: int) -> None:
        """This is now the game that ENTER continues."""
        self.set("last_game", game)

    def set(self, name: str, value: object) -> None:
        if self.settings[name] != value:
            self.settings[name] = value
            self.save_settings()

    def save_settings(self) -> None:
        record = self._settings_record
        record.save(formats.pack_settings(self.settings, self.key_map, record.payload))

    def typed_ramp(self) -> str:
        return formats.typed_ramp(self._settings_record.payload)

    def save_progress(self) -> None:
        self.course.save()

    def catch_up(self) -> bool:
        """Make a save that could wait or had failed. False if none is due."""
        game = self.vegas if self.vegas.stats_unsaved else self.casino
        if game.stats_unsaved:
            game.save_stats()
        elif self._failed:
            record = self._failed.pop()
            record.save(record.payload)
        else:
            return self.course.catch_up()
        return True

    def retry(self) -> None:
        self._failed = [record for record in self.records if record.fault]

    def fault(self) -> str:
        """Why something is not being saved, if so."""
        for record in self.records:
            if record.fault or record.newer:
                return record.fault or "NEWER SAVE"
        return ""
