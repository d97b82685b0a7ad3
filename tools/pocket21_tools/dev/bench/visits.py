"""The keys that lead to each activity, and the saves with which it needs the most heap."""

import contextlib
import functools
import tempfile
from dataclasses import dataclass
from pathlib import Path

from pocket21.blackjack.rules import CASINO, VEGAS
from pocket21.keys import NAMES
from pocket21.saving.store import FOLDER

from ...board.backups.folders import LocalFiles
from ...emulator import EmulatedPico
from ...hosts.replay.handheld import Handheld
from ..examinee import right_keys

# Three words that may stand among the keys.
WAIT = "WAIT"  # Give the work in hand a few seconds more.
MARKED = "MARKED"  # The same, but a patient player waits out the whole marking of an exam.
FINISH = "FINISH"  # The answers that end the saved exam.
HUNGRIEST = {
    "decks": 6,
    "hole_card": True,
    "hit_soft_17": True,
    "max_hands": 4,
    "hit_split_aces": True,
    "penetration": 85,
    "grade_by": "hi_lo",
    "flag_mistakes": True,
    "show_count": True,
    "drill_hands": "pairs",  # graded by Hi-Lo, this drill takes the deepest stack
    "animation": "off",
}
SEEN_MS = 280  # a question counts once it has shown for 250 ms
_BUSY_MS = 1200
LONGEST_WAIT_MS = 180_000
_OPEN_EXAM = "3 9"
_EXAM_ANSWERS_LEFT = 5


@dataclass(frozen=True)
class Visit:
    keys: str  # from SELECT GAME
    prompts: str  # the names of screens that it must pass, which a test checks
    plays: bool = False  # whether random answers may follow, since they can change no setting


# Between them they load every file of the game, and a test fails until a new one has its visit.
VISITS = (
    Visit("3 YES CLEAR HELP", "which_table help"),  # first, as only a beginner is asked that
    Visit("2 ENTER 5 ENTER 5 ENTER HELP HELP HELP 1", "bet help", plays=True),
    Visit("1 ENTER 5 ENTER 5 ENTER NO", "bet", plays=True),
    Visit("2 2 5 ENTER 5 ENTER NO NO HELP HELP", "players bet help", plays=True),
    Visit("HELP YES ENTER HELP HELP CLEAR YES NO", "help lesson"),
    Visit("4 2 ENTER", "statistics"),
    Visit("5 1", "settings"),
    Visit("5 2 2 CLEAR CLEAR 4", "number self_test"),
    Visit("3 1 WAIT NO WAIT HELP", "drill help", plays=True),
    Visit("3 2 ENTER", "counting", plays=True),
    Visit("3 7 CLEAR 8 WAIT NO", "true_count index_plays", plays=True),
    Visit("3 6 CLEAR 0 1", "card weakest"),
    Visit(f"{_OPEN_EXAM} ENTER WAIT HELP CLEAR FINISH ENTER MARKED ENTER", "exam exam_over report"),
)


def words(keys: str) -> list[str]:
    return keys.replace(FINISH, _exam()[1]).split()


def hungriest_saves() -> dict[str, bytes]:
    """Two tables for two, an exam near the end of its six decks, and the settings above."""
    return dict(_exam()[0])


def press(pico: EmulatedPico, word: str, slowness: int = 1, patient: bool = False) -> None:
    """Then waits until the next key would count. Long work is left running, as a player would.

    `slowness` is for a form of install that takes so many times longer to load its code.
    """
    limit_ms = _BUSY_MS * slowness
    if word in (WAIT, MARKED):
        limit_ms = LONGEST_WAIT_MS if patient and word == MARKED else 2 * limit_ms
    else:
        pico.press(NAMES.index(word))
    with contextlib.suppress(TimeoutError):
        pico.settle(SEEN_MS, limit_ms)


@functools.cache
def _exam() -> tuple[dict[str, bytes], str]:
    """The saves, and the keys that end their exam. Its number fixes its cards."""
    with tempfile.TemporaryDirectory() as root:
        handheld = Handheld(Path(root, FOLDER), settings=HUNGRIEST)
        handheld.press(f"{VEGAS} 2 RESET {CASINO} 2 RESET {_OPEN_EXAM} 7 ENTER")
        history = []
        while handheld.app.prompt != "exam_over":
            keys = right_keys(handheld.app)
            history.append((LocalFiles(Path(root)).read_all(FOLDER), keys))
            handheld.press(keys)
    left = history[-_EXAM_ANSWERS_LEFT:]
    return left[0][0], " ".join(keys for _, keys in left)
