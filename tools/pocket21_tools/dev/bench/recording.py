"""Records the games: a player who follows the coach, at the real application on this computer."""

import contextlib
import dataclasses
import random
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pocket21 import keys
from pocket21.app import App
from pocket21.blackjack import question as choices
from pocket21.blackjack.rules import CASINO, VEGAS
from pocket21.blackjack.table import Table
from pocket21.saving.store import FOLDER
from pocket21.strategy.coach import advise

from ...board.backups.folders import LocalFiles
from .plan import Plan
from .saved_tables import files_of, fresh_table

DIGIT, HIT, OTHER = "digit", "hit", "other"
TABLES = (((VEGAS, 2), (CASINO, 1)), ((CASINO, 2), (VEGAS, 1)))  # for each power-on
GAME_NAMES = {VEGAS: "1978", CASINO: "casino"}
BETS = ("25", "10", "50", "15", "100", "20")
CHOICE_KEYS = {
    choices.ACCEPT: "YES",
    choices.HIT: "YES",
    choices.DECLINE: "NO",
    choices.STAND: "NO",
    choices.DOUBLE: "1",
    choices.SPLIT: "2",
    choices.SURRENDER: "3",
}
TYPING_MS, THINKING_MS, HURRIED_MS = (200, 400), (700, 1500), (150, 350)
LONGEST_FRAME_MS = 2000  # an application with nothing to do for longer is not animating
MOST_SLICES = 500  # of background work between two keys; no decision takes so many
MARGIN_MS = 120  # after a question starts to count, as the chip is later than the recording

# Each walk starts and ends at SELECT GAME. Drills and new tables draw cards that differ each time.
SHORT_TOUR = ("4 2 ENTER ENTER RESET",)
TOUR = (
    "4 1 ENTER ENTER CLEAR 2 ENTER ENTER CLEAR 3 CLEAR 4 NO RESET",
    "HELP ENTER ENTER ENTER ENTER CLEAR",
    "5 1 HELP CLEAR CLEAR 2 2 5 0 CLEAR CLEAR CLEAR 3 1 1 RESET",
    "3 1 YES ENTER NO HELP CLEAR ENTER YES ENTER NO CLEAR 2 CLEAR RESET",
    "2 1 2 5 ENTER RESET",
)
# These keep the chip busy for as long as they are open, so only the recordings walk them.
COURSE = (
    "3 6 ENTER ENTER RESET",
    "3 7 ENTER ENTER 1 ENTER RESET",
    "3 8 ENTER ENTER RESET",
    "3 9 4 2 ENTER ENTER ENTER 1 0 ENTER NO RESET",
)


@dataclass(frozen=True)
class Stroke:
    key: int
    pause_ms: int  # since the key before
    kind: str
    where: str
    picture: bytes | None  # the first that it brings; None if it changes nothing


@dataclass(frozen=True)
class Recording:
    files: dict[str, bytes]  # the saves before the first key
    first_picture: bytes
    games: list[Stroke]
    tour: list[Stroke]

    @property
    def strokes(self) -> list[Stroke]:
        return self.games + self.tour


def record(plan: Plan) -> list[Recording]:
    return [_record(plan, number) for number in range(plan.sittings)]


def continuing(table: Table) -> Recording:
    """ENTER, just after power-on. Its picture is the table's, and not the title before it."""
    files = files_of(table)
    with _player_with(files, 0) as player:
        first_picture = player.look()
        player.press("ENTER")
        stroke = dataclasses.replace(player.strokes[0], picture=player.look_once_open())
    return Recording(files, first_picture, [stroke], [])


@contextlib.contextmanager
def _player_with(files: dict[str, bytes], seed: int) -> Iterator["_Player"]:
    with tempfile.TemporaryDirectory() as root:
        for name, data in files.items():
            LocalFiles(Path(root)).write(name, data)
        yield _Player(App(Path(root, FOLDER).as_posix(), b"bench"), seed)


def _record(plan: Plan, number: int) -> Recording:
    files = files_of(*(fresh_table(*table) for table in TABLES[number]))
    with _player_with(files, number) as player:
        first_picture = player.look()
        for game, _ in TABLES[number]:
            player.press(f"{game} ENTER")
            for round_number in range(plan.rounds):
                player.play_round(hurried=round_number % 5 == 2, curious=round_number % 5 == 1)
            player.press("RESET")
        games, player.strokes = player.strokes, []
        for walk in TOUR + COURSE if plan.tour and not number else SHORT_TOUR:
            player.press(walk)
    return Recording(files, first_picture, games, player.strokes)


class _Player:
    def __init__(self, app: App, seed: int) -> None:
        self.strokes: list[Stroke] = []
        self._app = app
        self._random = random.Random(seed)
        self._now_ms = 0
        self._hurried = False
        app.paced = True
        app.step(None, 0)

    def play_round(self, hurried: bool, curious: bool) -> None:
        """A hurried player skips the animations. A curious one opens HELP at a decision."""
        self._wait(0)  # the table may still have to load
        table = self._app.table
        assert table
        self._hurried = hurried
        before = table.round
        while (question := table.question) and (
            table.round is before or not table.between_rounds()
        ):
            if isinstance(question, choices.Decision):
                if curious:
                    curious = False
                    self.press("HELP ENTER CLEAR")
                best = advise(question).best
                self._stroke(CHOICE_KEYS[best], THINKING_MS, HIT if best == choices.HIT else OTHER)
            elif question.prompt != "bet":
                self.press("YES")
            else:
                bet = self._random.choice(BETS)
                for index, digit in enumerate(bet if 2 * int(bet) <= question.limit else "5"):
                    self._stroke(digit, TYPING_MS if index else THINKING_MS, DIGIT)
                self._stroke("ENTER", TYPING_MS)
        self._hurried = False

    def press(self, names: str) -> None:
        for name in names.split():
            self._stroke(name, THINKING_MS)

    def look(self) -> bytes:
        self._app.draw()
        return bytes(self._app.canvas.frame)

    def look_once_open(self) -> bytes:
        self._app.session.screen.work()
        return self.look()

    def _stroke(self, name: str, pace: tuple[int, int], kind: str = OTHER) -> None:
        app, start_ms = self._app, self._now_ms
        typing = pace == TYPING_MS  # after the first digit, keys count at once
        self._wait(0)
        while not self._hurried and app.wait_ms() <= LONGEST_FRAME_MS:
            self._wait(max(app.wait_ms(), 1))
        self._wait(self._random.randint(*(HURRIED_MS if self._hurried else pace)))
        if self._hurried and not typing:
            if app.session.screen.animating():
                self._key("CLEAR", start_ms, OTHER)
                start_ms = self._now_ms
            self._wait(0)
            self._wait(app.hold_ms() + MARGIN_MS)
        self._key(name, start_ms, kind)

    def _key(self, name: str, start_ms: int, kind: str) -> None:
        app = self._app
        where = f"{name} at {app.prompt or 'a page'}"
        if app.table:
            where += f", {GAME_NAMES[app.table.rules.game]} for {len(app.table.seats)}"
        if self._hurried:
            kind, where = OTHER, where + ", hurried"
        before, key = self.look(), keys.NAMES.index(name)
        app.step(key, self._now_ms)
        after = self.look()
        picture = after if after != before else None
        self.strokes.append(Stroke(key, self._now_ms - start_ms, kind, where, picture))

    def _wait(self, ms: int) -> None:
        """In the steps that the board's loop would take."""
        app, end_ms = self._app, self._now_ms + ms
        slices = 0
        while True:
            app.step(None, self._now_ms)
            slices += 1
            if slices > MOST_SLICES or not app.work():
                if self._now_ms == end_ms:
                    return
                self._now_ms = min(self._now_ms + app.wait_ms(), end_ms)
