"""The whole application: keys and time in, a picture and sounds out. It never blocks.

The host owns the loop: `step`, `draw`, then `work` for as long as no key waits.
"""

from .compat import const
from .keys import HELP, RESET
from .saving.saves import Saves
from .ui import power_signs, tunes
from .ui.activity import Loading, open_activity
from .ui.canvas import Canvas
from .ui.menus.select import Select, continue_game
from .ui.pace import NO_KEY, SEEN_MS
from .ui.pages import Notice
from .ui.screen import NEVER, Screen
from .ui.session import Session

# isort: split
from .ui.activities import ACTIVITIES  # last, since the activities use all of the above

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .blackjack.table import Table

_DIM_MS = const(30_000)
_DROWSY_MS = const(114_000)  # from here the screen says that it is going to sleep
_SLEEP_MS = const(120_000)
_TICKS_MASK = const(0x3FFFFFFF)
# Three cells at 1.1 V, less the diode's drop. The sign needs a little more to go again.
_BATTERY_LOW_MV = const(3000)
_BATTERY_GOOD_MV = const(3150)
# Below this the cells may collapse in mid-write, so the game waits for new ones.
_BATTERY_FLAT_MV = const(2400)
_BATTERY_REVIVED_MV = const(2700)
_CONTRASTS = (1, 12, 40, 90, 160, 255)  # dimmed, then by brightness; an SSD1315 takes no 0


class App:
    def __init__(self, folder: str, seed: bytes, stack: "list[int] | None" = None) -> None:
        """`folder` holds the saves; "" keeps none. `stack` is cards to deal before any others."""
        self.saves = Saves(folder)
        self.session = Session(self.saves, seed, stack, ACTIVITIES)
        self.canvas = Canvas()
        self.presses = 0
        self._idle_ms = 0
        self._now_ms = -1
        self._flat = self._told_newer = False
        self._drawn: object = None
        self.session.begin_at(Select(self.session))
        self._check_saves()

    @property
    def paced(self) -> bool:
        """Set it where a person plays: a key that comes before its question is seen does nothing.

        Without it every key counts, which suits a program: `step` then returns only once the next
        question is ready.
        """
        return self.session.paced

    @paced.setter
    def paced(self, paced: bool) -> None:
        self.session.paced = paced

    @property
    def prompt(self) -> str:
        return self._screen().name

    @property
    def table(self) -> "Table | None":
        return self._screen().table

    @property
    def asleep(self) -> bool:
        return self._idle_ms >= _SLEEP_MS

    @property
    def contrast(self) -> int:
        return _CONTRASTS[0 if self._idle_ms >= _DIM_MS else self.saves.settings["brightness"]]

    @property
    def flipped(self) -> bool:
        return bool(self.saves.settings["flip_screen"])

    @property
    def key_map(self) -> bytes:
        return self.saves.key_map

    def step(self, key: "int | None", now_ms: int, waited_ms: int = 0) -> None:
        """`waited_ms` is how long ago the key was struck, if the host was busy then."""
        elapsed_ms = (now_ms - self._now_ms) & _TICKS_MASK if self._now_ms >= 0 else 0
        self._now_ms = now_ms
        session = self.session
        if session.pace.pass_time(elapsed_ms, waited_ms):
            session.stale = True
        awake_ms = min(elapsed_ms, _SLEEP_MS - self._idle_ms)
        if awake_ms:
            self._pass_time(awake_ms)
        if key is not None:
            self.presses = (self.presses + 1) & 0xFFFFFFF
            idle_ms, self._idle_ms = self._idle_ms, 0
            if idle_ms >= _DROWSY_MS:  # the question was not on the screen
                session.stale = True
                session.pace.ask()
                if session.paced and key not in (HELP, RESET):
                    idle_ms = _SLEEP_MS  # so this key only wakes it, like one in the dark
            if idle_ms < _SLEEP_MS and not self._flat:
                self._press(key, waited_ms)
                while not session.paced and session.screen.animating() and session.screen.work():
                    pass
            elif session.paced:
                session.pace.admits(key, waited_ms, hidden=True)
            if self.canvas.unsaved:
                self.saves.retry()
        self._check_saves()

    def draw(self) -> bool:
        """Bring `canvas.frame` up to date. False if it was already."""
        session = self.session
        if not session.stale:
            return False
        session.stale = False
        if self._flat or self._idle_ms >= _DROWSY_MS:
            self._drawn = None
            power_signs.draw(self.canvas, self._flat, session.drains_asleep)
            return True
        screen = session.screen
        if screen is not self._drawn:
            self._drawn = screen
            self.canvas.forget()
        screen.draw(self.canvas)
        return True

    def work(self) -> bool:
        """One short slice of background work. False if there was none."""
        urgent = self.session.mentor.urgent
        if urgent and not urgent.grade:
            self.session.stale = True  # its grade may show after this slice
        if self._flat or not self.session.work():
            return False
        self._check_saves()
        return True

    def wait_ms(self) -> int:
        """How long nothing will happen without a key."""
        idle_ms, session = self._idle_ms, self.session
        if idle_ms >= _SLEEP_MS:
            return NEVER
        stage = _DIM_MS if idle_ms < _DIM_MS else _DROWSY_MS if idle_ms < _DROWSY_MS else _SLEEP_MS
        wait_ms = min(NEVER if self._flat else self._screen().wait_ms(), stage - idle_ms)
        return session.pace.wait_ms(wait_ms) if session.paced else wait_ms

    def hold_ms(self) -> int:
        """0 if any key would count now. Otherwise, wait at least so long and ask again."""
        session = self.session
        if not session.paced or self._flat or self._idle_ms >= _DROWSY_MS:
            return 0
        return SEEN_MS if session.screen.animating() else session.pace.hold_ms()

    def finish_animation(self) -> None:
        session = self.session
        if session.screen.animating():
            session.pace.ask()
        session.screen.finish_animation()
        session.stale = True

    def take_tune(self) -> "tuple[int, ...]":
        tune = self.session.tune
        self.session.tune = ()
        return tune

    def set_battery(self, millivolts: int) -> None:
        """VSYS, or 0 on USB power."""
        self.session.battery_mv = millivolts
        low = 0 < millivolts < (_BATTERY_GOOD_MV if self.canvas.battery_low else _BATTERY_LOW_MV)
        # Resting cells recover a little, so only new ones or USB bring the game back.
        flat = 0 < millivolts < (_BATTERY_REVIVED_MV if self._flat else _BATTERY_FLAT_MV)
        if flat != self._flat:
            self.session.pace.ask()
        if low != self.canvas.battery_low or flat != self._flat:
            self.canvas.battery_low, self._flat = low, flat
            self._redraw()

    def stir(self, number: int) -> None:
        """Mix a key's timing into the cards of the next new table."""
        self.session.stir(number)

    def resume(self) -> None:
        """Continue the game played last, under any notice that waits to be read."""
        session = self.session
        lowest = top = session.screen
        while isinstance(lowest.back, Notice):
            lowest = lowest.back
        session.screen = session.home
        continue_game(session, session.settings["last_game"])
        session.screen.finish_animation()
        if isinstance(top, Notice):
            lowest.back, session.screen = session.screen, top
        self.session.stale = True
        self._check_saves()

    def start_key_setup(self) -> None:
        open_activity(self.session, "key_setup")
        self.session.screen.finish_animation()

    def notify(self, title: str, *lines: str) -> None:
        self.session.show(Notice(self.session, title, "\n".join(lines)))

    def _screen(self) -> Screen:
        screen: Screen = self.session.screen
        return screen

    def _pass_time(self, elapsed_ms: int) -> None:
        session = self.session
        screen, idle_ms = session.screen, self._idle_ms
        self._idle_ms = 0 if screen.watched() and not self._flat else idle_ms + elapsed_ms
        if idle_ms < _DROWSY_MS <= self._idle_ms:
            session.stale = True
        if self._flat:
            return
        animating = screen.animating()
        if screen.tick(elapsed_ms):
            session.stale = True
        if animating and not screen.animating():
            session.pace.ask()
        if self._idle_ms >= _SLEEP_MS:
            session.screen.leave()

    def _press(self, key: int, waited_ms: int) -> None:
        session = self.session
        if key != RESET and isinstance(session.screen, Loading):
            session.screen.work()  # the key is meant for the screen that is coming
        screen = session.screen
        for_screen = screen.takes_every_key or key not in (HELP, RESET)
        if session.paced:
            animating, welcome = screen.animating(), screen.takes_early(key)
            counts = session.pace.admits(key, waited_ms, animating, screen.numbered, welcome)
            if for_screen and animating:
                session.pace.ask()
                session.stale = True
                screen.hurry()
            if for_screen and not counts:
                return
        session.play(tunes.CLICK)
        session.stale = True
        session.pace.key = key
        if for_screen:
            screen.press(key)
        elif key == HELP:
            screen.help()
        else:
            screen.leave()
            session.show(session.home)
        session.pace.key = NO_KEY

    def _redraw(self) -> None:
        self.canvas.forget()
        self.session.stale = True

    def _check_saves(self) -> None:
        unsaved = False
        for record in self.saves.records:
            if record.damaged:
                record.damaged = False
                outcome = "The last good one is back." if record.payload else "It starts afresh."
                self.notify("DAMAGED SAVE", "The save of " + record.name + " was bad.", outcome)
            if record.newer and not self._told_newer:
                self._told_newer = True
                self.notify("NEWER SAVE", "A later release wrote it. It stays untouched, and this"
                            " one cannot save over it. Flash that release again.")  # fmt: skip
            if record.fault or record.newer:
                unsaved = True
        if unsaved != self.canvas.unsaved:
            self.canvas.unsaved = unsaved
            self._redraw()
