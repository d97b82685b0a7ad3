"""Records keys and their pictures, as a player meets the real application on this computer."""

import contextlib
import random
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pocket21.app import App
from pocket21.blackjack import question as choices
from pocket21.blackjack.table import Table
from pocket21.keys import NAMES
from pocket21.saving.store import FOLDER
from pocket21.strategy.coach import advise
from pocket21.ui.activity import Loading
from pocket21.ui.table.choices import key_label

from ...board.backups.folders import LocalFiles
from .saved_tables import files_of
from .visits import LISTED

DIGIT, HIT, OPENING, TURN, OTHER = "digit", "hit", "opening", "turn", "other"  # kinds of key
BETS = ("25", "10", "50", "15", "100", "20")
TYPING_MS, THINKING_MS, HURRIED_MS = (200, 400), (700, 1500), (150, 350)
LONGEST_FRAME_MS = 2000  # an application with nothing to do for longer is not animating
MOST_SLICES = 500  # of background work between two keys; no decision takes so many
MARGIN_MS = 120  # after a question starts to count, as the chip is later than the recording
LOADING_MS = 700  # the chip takes up to so long over a table or a drill, which loads at once here
SEARCH_MS = 7000  # and over a task that the player waits for, such as choosing an exam


@dataclass(frozen=True)
class Stroke:
    key: int
    pause_ms: int  # since the key before
    kind: str
    where: str
    picture: bytes | None  # the first that it brings; None if it changes nothing


@dataclass(frozen=True)
class Recording:
    name: str
    files: dict[str, bytes]  # the saves before the first key
    first_picture: bytes
    strokes: list[Stroke]


def record_game(name: str, table: Table, rounds: int, hurries: bool = True) -> Recording:
    """ENTER continues the table, and a player who follows the coach plays it."""
    with _player(name, table) as player:
        player.press("ENTER")
        for number in range(rounds):
            player.play_round(hurried=hurries and number % 5 == 2, curious=number % 5 == 1)
    return player.recording


def record_tour(name: str, activities: list[str], *tables: Table) -> Recording:
    """A few keys in each activity. Drills and new tables draw other cards on the chip."""
    with _player(name, *tables) as player:
        for activity in activities:
            player.place = f"{name}, {activity}"
            player.press(LISTED[activity])
            if activity == "countdown":
                for _ in range(20):
                    player.stroke("ENTER", TYPING_MS, TURN)
            player.press("ENTER YES ENTER NO HELP RESET")
    return player.recording


@contextlib.contextmanager
def _player(name: str, *tables: Table) -> Iterator["_Player"]:
    files = files_of(*tables)
    with tempfile.TemporaryDirectory() as root:
        for path, data in files.items():
            LocalFiles(Path(root)).write(path, data)
        yield _Player(App(Path(root, FOLDER).as_posix(), b"bench"), name, files)


class _Player:
    def __init__(self, app: App, name: str, files: dict[str, bytes]) -> None:
        self._app, self.place = app, name
        self._random = random.Random(name)
        self._now_ms = self._key_ms = 0
        app.paced = True
        app.step(None, 0)
        self.recording = Recording(name, files, self._look(), [])

    def play_round(self, hurried: bool, curious: bool) -> None:
        """A hurried player skips the animations. A curious one opens HELP at a decision."""
        table = self._app.table
        assert table
        before = table.round
        while (question := table.question) and (
            table.round is before or not table.between_rounds()
        ):
            if isinstance(question, choices.Decision):
                if curious:
                    curious = False
                    self._watch()
                    self.press("HELP ENTER CLEAR")
                best = advise(question).best
                self._answer(key_label(best), HIT if best == choices.HIT else OTHER, hurried)
            elif question.prompt != "bet":
                self._answer("YES", OTHER, hurried)
            else:
                bet = self._random.choice(BETS)
                bet = bet if 2 * int(bet) <= question.limit else "5"
                self._answer(bet[0], DIGIT, hurried)
                for digit in bet[1:]:
                    self.stroke(digit, TYPING_MS, DIGIT)
                self.stroke("ENTER", TYPING_MS)

    def press(self, names: str) -> None:
        for name in names.split():
            self.stroke(name, THINKING_MS)

    def stroke(self, name: str, pause: tuple[int, int], kind: str = OTHER) -> None:
        app = self._app
        self._wait(self._random.randint(*pause))
        before, prompt, at_a_table = self._look(), app.prompt, app.table
        app.step(NAMES.index(name), self._now_ms)
        after = self._look()
        if isinstance(app.session.screen, Loading):
            kind, prompt = OPENING, f"{prompt}, for {app.prompt}"
        elif kind == TURN and not prompt == app.prompt == "countdown":
            kind = OTHER
        where, picture = f"{name} at {prompt}; {self.place}", after * (after != before)
        stroke = Stroke(
            NAMES.index(name), self._now_ms - self._key_ms, kind, where, picture or None
        )
        self.recording.strokes.append(stroke)
        self._key_ms = self._now_ms
        if not at_a_table and app.session.screen.animating():
            self._wait(LOADING_MS if kind == OPENING else SEARCH_MS)
        self._wait(0)

    def _answer(self, name: str, kind: str, hurried: bool) -> None:
        if not hurried:
            self._watch()
            self.stroke(name, THINKING_MS, kind)
            return
        self._wait(self._random.randint(*HURRIED_MS))
        if self._app.session.screen.animating():
            self.stroke("CLEAR", (0, 0))
        while self._app.hold_ms():
            self._wait(self._app.hold_ms())
        self.stroke(name, (MARGIN_MS, MARGIN_MS))

    def _watch(self) -> None:
        while self._app.wait_ms() <= LONGEST_FRAME_MS:
            self._wait(max(self._app.wait_ms(), 1))

    def _look(self) -> bytes:
        self._app.draw()
        return bytes(self._app.canvas.frame)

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
