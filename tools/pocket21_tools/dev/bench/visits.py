"""The keys that lead to each activity, and the saves with which it needs the most heap."""

import contextlib
import functools
import tempfile
from pathlib import Path

from pocket21.blackjack.rules import CASINO, VEGAS
from pocket21.keys import NAMES
from pocket21.saving.store import FOLDER
from pocket21.ui.activities import ACTIVITIES
from pocket21.ui.menu import Menu

from ...board.backups.folders import LocalFiles
from ...emulator import EmulatedPico
from ...hosts.replay.handheld import Handheld
from ..examinee import right_keys

# Three words that may stand among the keys.
WAIT = "WAIT"  # Let the cards be dealt, and give the work in hand a few seconds more.
MARKED = "MARKED"  # Wait out the marking of an exam, however long it takes.
FINISH = "FINISH"  # The answers that end the saved exam.
HUNGRIEST = {
    "decks": 6, "hole_card": True, "hit_soft_17": True, "max_hands": 4, "hit_split_aces": True,
    "penetration": 85, "others": 6, "animation": "off",
    "grade_by": "hi_lo", "flag_mistakes": True, "show_count": True,
    "drill_ms": 300,  # no other player's hand then stands long enough to be taken for a question
    "drill_hands": "pairs",  # graded by Hi-Lo, this drill takes the deepest stack
}  # fmt: skip
LISTED = {name: activity.keys for name, activity in ACTIVITIES.items() if activity.keys}
# Two players decline insurance and stand. That settles the round whatever the cards.
RECEIPT_VISIT = f"{CASINO} 2 5 ENTER 5 ENTER WAIT {'NO WAIT ' * 4}HELP HELP"
# These come before all others: only a beginner is introduced, the saved exam ends only once, and
# random answers seldom reach a receipt.
FIRST_VISITS = (
    "3 YES ENTER WAIT ENTER HELP",
    f"{LISTED['exam']} ENTER WAIT HELP CLEAR FINISH ENTER MARKED ENTER",
    RECEIPT_VISIT,
)
# A round for two players that is left and continued. It follows a game's digit.
_ROUND = "2 5 ENTER 5 ENTER RESET ENTER WAIT NO WAIT HELP HELP CLEAR"
_SEEN_MS = 280  # a question counts once it has shown for 250 ms
_BUSY_MS = 1200
_MARKING_MS = 180_000
_EXAM_ANSWERS_LEFT = 3


@functools.cache
def visits() -> dict[str, bool]:
    """Each visit's keys, and whether random answers may follow. In a menu they change settings."""
    found = {f"{game} {_ROUND}": True for game in (VEGAS, CASINO)}
    for keys in LISTED.values():
        handheld = Handheld(None)
        handheld.press(keys)
        found[keys] = not isinstance(handheld.app.session.screen, Menu)
    return found


def words(keys: str) -> list[str]:
    return keys.replace(FINISH, _exam()[1]).split()


def hungriest_saves() -> dict[str, bytes]:
    """Two tables for two, an exam near the end of its six decks, and the settings above."""
    return dict(_exam()[0])


def press(pico: EmulatedPico, word: str, slowness: int = 1) -> None:
    """Then waits until the next key would count. Long work is left running, as a player would."""
    limit_ms = _BUSY_MS * slowness
    if word == MARKED:
        limit_ms = _MARKING_MS
    elif word == WAIT:
        pico.await_question()
        limit_ms *= 2
    else:
        pico.press(NAMES.index(word))
    with contextlib.suppress(TimeoutError):
        pico.settle(_SEEN_MS, limit_ms)


@functools.cache
def _exam() -> tuple[dict[str, bytes], str]:
    """The saves, and the keys that end their exam. Its number fixes its cards."""
    with tempfile.TemporaryDirectory() as root:
        handheld = Handheld(Path(root, FOLDER), settings=HUNGRIEST)
        handheld.press(f"{VEGAS} 2 RESET {CASINO} 2 RESET {LISTED['exam']} 7 ENTER")
        history = []
        while handheld.app.prompt != "exam_over":
            keys = right_keys(handheld.app)
            history.append((LocalFiles(Path(root)).read_all(FOLDER), keys))
            handheld.press(keys)
    left = history[-_EXAM_ANSWERS_LEFT:]
    return left[0][0], " ".join(f"{keys} {WAIT}" for _, keys in left)
