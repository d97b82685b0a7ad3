"""A scene for every state of the screen: the recorded screens and the gallery come from these."""

from pocket21.app import App
from pocket21.blackjack.tables import table_settings
from pocket21.ui.activities import ACTIVITIES

from .course import TRAINER_SCENES
from .exam import EXAM_SCENES
from .scene import Scene


def _run_down(app: App) -> None:
    app.set_battery(2900)
    app.saves.casino.table_record.fault = "FLASH FULL"
    app.step(None, 0)


def _streak(wins: int) -> tuple[str, str]:
    """Keys and cards that triple a 1978 bankroll `wins` times."""
    bets = (" ".join(str(1000 * 3**win)) + " ENTER " for win in range(wins))
    return "1 1 " + "".join(bets), "AS 9H KD 8C " * wins


PLAIN = {"double_offer": 0}
OFFER = {"double_offer": 100}
VEGAS, CASINO, DUO = "1 1 1 0 0 ENTER ", "2 1 1 0 0 ENTER ", "2 2 1 0 0 ENTER 2 5 ENTER "
SPLITS = "8S 9S 7H 8D 9D 8C 3S TD TS AH 9C 9H 4D KH 2C 5S TH"
LONGEST = "AS 6H AH AD AC AS AH AD AC AS AH 2D AD AC AS AH AD AC AS AH 9D 5C"
EIGHT = "8S 9S 7H 8D 9D 8C 8H 3S TD TS AH 9C 9H 9C TH KH 5C 2S AD TC"
FULL_TABLE = "TS 2H 9D AC KD 7C 8S 4D 9C 8H 6H 5C KH"
THREE_LONG = "2S TH 7H 2D TC 2C 3S 4S 5S 4H 3D 4D 5D 4C 3C 4C 5C 3H TD"
FOUR = {"max_hands": 4}
DUO_LONGEST = "AS TC 6H AH 9C" + LONGEST[8:]
RICH_KEYS, RICH_CARDS = _streak(6)
_LESSON_HANDS = ("YES NO", "YES", "NO", "YES YES NO", "", "1", "2 NO NO")
LESSON = ["YES", *" ".join(f"ENTER {keys} ENTER" for keys in _LESSON_HANDS).split(), "YES"]
SESSION = "2 1 2 5 ENTER NO " + "NO ENTER NO " * 45

SCENES = {
    "select": Scene(""),
    "select-continue": Scene("1 1 5 ENTER RESET"),
    "select-exam": Scene("3 9 7 ENTER 5 ENTER RESET"),
    "select-unsaved": Scene("", then=_run_down),
    "players": Scene("1"),
    "players-kept": Scene(DUO + "NO NO RESET 2", "TS 9S 7H TD 5D TH"),
    "vegas-first-bet": Scene("1 1"),
    "vegas-typing": Scene("1 1 2 5 0"),
    "vegas-refused": Scene("1 1 2 0 0 0 ENTER"),
    "vegas-shuffling": Scene(VEGAS + "WAIT=0.4", moving=True),
    "vegas-dealing": Scene(VEGAS + "WAIT=1.25", "KS 9H 6D 8C", PLAIN, moving=True),
    "vegas-hit": Scene(VEGAS, "QS 9H 6D 8C", PLAIN),
    "vegas-soft": Scene(VEGAS + "YES", "AS 9H 4D 8C 2C", PLAIN),
    "vegas-double": Scene(VEGAS, "5S 6H 6D 8C", OFFER),
    "vegas-insurance": Scene("1 1 2 5 ENTER", "TS AH 9D 8C", PLAIN),
    "vegas-insured": Scene("1 1 2 5 ENTER YES", "TS AH 9D 8C", PLAIN),
    "vegas-dealer-draws": Scene(VEGAS + "NO WAIT=0.5", "TS 4H 8D 2C 5S KD", PLAIN, moving=True),
    "vegas-dealer-busts": Scene(VEGAS + "NO", "TS 6H 3D TC KH", PLAIN),
    "vegas-blackjack": Scene(VEGAS, "AS 9H JS 5C"),
    "vegas-five-cards": Scene(VEGAS + "YES YES YES", "2S TH 3D 9C AH 4C 7D", PLAIN),
    "vegas-bust": Scene(VEGAS + "YES", "TS 6H 6D TC KH", PLAIN),
    "vegas-tie": Scene(VEGAS + "NO", "TS 9H 9D TC", PLAIN),
    "vegas-overdrawn": Scene(
        RICH_KEYS + "7 2 8 9 9 9 ENTER YES YES", RICH_CARDS + "5S AH 6D 9C 2S", OFFER
    ),
    "vegas-bank-broken": Scene(*_streak(7)),
    "vegas-double-down": Scene(VEGAS + "WAIT=2", "5S 6H 6D 8C", OFFER, moving=True),
    "vegas-second-bet": Scene("1 2 1 0 0 ENTER 2 5"),
    "vegas-next-bet": Scene(VEGAS + "NO 5", "TS 9H TD 8C", PLAIN | {"minutes": 20}),
    "vegas-starting-over": Scene(VEGAS + "RESET 1 2"),
    "vegas-duo": Scene("1 2 1 0 0 ENTER 2 5 ENTER YES", "4S JH 9C 6D QD 9S 5H", PLAIN),
    "vegas-winner": Scene("1 2 1 0 0 0 ENTER 1 0 ENTER NO NO", "TS TH 9C 7D TD 9S", PLAIN),
    "casino-first-bet": Scene("2 1"),
    "casino-refused": Scene("2 1 5 0 1 ENTER"),
    "casino-choices": Scene(CASINO, "8S 6H 8D"),
    "casino-split": Scene(CASINO + "2", "8S 6H 8D 3C"),
    "casino-three-hands": Scene(CASINO + "2 2 NO 1 NO", "8S 7H 8D 8C 8H 3S TD 9C TH"),
    "casino-split-aces": Scene(CASINO + "2", "AS 9H AD AC"),
    "casino-insurance": Scene(CASINO, "TS AH 9D"),
    "casino-part-insurance": Scene(CASINO + "2 0", "TS AH 9D"),
    "casino-insurance-refused": Scene(CASINO + "5 1 ENTER", "TS AH 9D"),
    "casino-even-money": Scene(CASINO, "AS AH KD"),
    "casino-surrendered": Scene("2 1 2 5 ENTER 3", "TS KH 6D 7C"),
    "casino-cash-desk": Scene("2 1 5 0 0 ENTER 1", "TS 6H 6D KH 5C"),
    "casino-dozen-cards": Scene(CASINO + "YES " * 10, LONGEST),
    "casino-longest-hand": Scene(CASINO + "YES " * 18, LONGEST),
    "casino-longest-dealer": Scene(
        CASINO + "NO NO",
        "TS AH 9D AS AD AC AH AS AD 5C AC AH AS AD KC",
        {"hit_soft_17": True},
    ),
    "casino-looked": Scene(CASINO + "YES", "TS AH 6D 9C", {"hole_card": True}),
    "others": Scene(CASINO + "WAIT=2.5", FULL_TABLE, {"others": 4}, moving=True),
    "others-again": Scene(CASINO + "NO", "5S 9H AC 4D 9D KH", {"others": 1}, moving=True),
    "others-help": Scene(CASINO + "HELP HELP HELP", FULL_TABLE, {"others": 4}),
    "duo-cramped": Scene(DUO + "2 2 " + "YES YES YES NO " * 3 + "NO", THREE_LONG),
    "duo-coach": Scene(DUO + "NO HELP", "TS 8H 6H KD 8D"),
    "casino-timed-unsaved": Scene(CASINO, "TS 9H 4D", {"minutes": 240}, _run_down),
    "casino-time-up": Scene(CASINO + "WAIT=70 NO", "TS 9H TD 8C", {"minutes": 1}),
    "casino-mistake": Scene(CASINO + "NO", "6S 6H 5D TC 4C", {"flag_mistakes": True}),
    "duo-first-bet": Scene("2 2 1 0 0 ENTER 2"),
    "duo-hit": Scene(DUO + "YES NO", "4S JH 9C 6D 5D 9S"),
    "duo-insurance": Scene(DUO + "YES", "TS 9H AC 6D 9D"),
    "duo-settled": Scene(DUO + "YES NO", "TS QH 6C 6D 5D KS TC 9S"),
    "duo-splitting": Scene(DUO + "2 2 1 NO NO 2 2", SPLITS),
    "duo-six-hands": Scene(DUO + "2 2 1 NO NO 2 2 NO YES NO YES NO", SPLITS),
    "duo-long-hand": Scene(DUO + "YES " * 12, DUO_LONGEST),
    "duo-long-hand-done": Scene(DUO + "YES " * 12 + "NO", DUO_LONGEST),
    "duo-tie": Scene("1 2 HELP YES YES"),
    "duo-soft": Scene(DUO, "AS AH 9C 6D 7D"),
    "duo-doubled": Scene(DUO + "YES NO 1 NO", "5S TH AC 6D 9D KS 7C"),
    "duo-five-cards": Scene(
        "1 2 1 0 ENTER 2 5 ENTER YES YES YES NO", "2S TH TC 3D 9D 9C AH 4C 7D", PLAIN
    ),
    "duo-doubled-last": Scene(DUO + "2 2 NO NO 1", "8S TH 6D 8D 9C 8H TS 9D 3C 2H"),
    "duo-eight-hands": Scene(DUO + "2 2 2 1 NO NO NO 2 2 2 NO NO YES NO NO", EIGHT, FOUR),
    "duo-eight-hands-playing": Scene(DUO + "2 2 2 1 NO NO NO 2 2 2 NO NO", EIGHT, FOUR),
    "casino-four-hands": Scene(CASINO + "2 2 2 1 NO YES", "8S 7H 8D 8C 8H 3S TD TS 5H 2C", FOUR),
    "casino-first-bet-harsh": Scene("2 1", "", table_settings("strip_6_5")),
    "casino-insured-tie": Scene(CASINO + "YES NO", "TS AH 9D 8C"),
    "casino-insurance-won": Scene(CASINO + "YES YES", "TS AH 6D 5C KC"),
    "casino-even-money-taken": Scene(CASINO + "YES", "AS AH KD 5C"),
    "casino-doubled": Scene(CASINO + "1", "5S 6H 6D TC TH 9C", {"penetration": 0}),
    "casino-no-funds": Scene("2 1 6 0 0 ENTER", "8S 6H 8D", {"limits": (25, 1000)}),
    "casino-not-scored": Scene(CASINO + "HELP CLEAR", "TS 6H 3D"),
    "moment-win": Scene(CASINO + "NO WAIT=0.6", "TS TH TD 9C", moving=True),
    "moment-blackjack": Scene(CASINO + "WAIT=1.7", "AS TH KD 9C", moving=True),
    "moment-end": Scene("2 1 5 ENTER NO HELP YES YES WAIT=0.6", "TS TH 9D KC", moving=True),
    "going-to-sleep": Scene("WAIT=115"),
    "new-cells": Scene("", then=lambda app: app.set_battery(2300)),
    "receipt": Scene(CASINO + "YES NO HELP", "TS AH 9D 8C"),
    "receipt-split": Scene(CASINO + "2 1 NO HELP", "8S 6H 8D 3C TD KH TC 9S"),
    "receipt-split-2": Scene(CASINO + "2 1 NO HELP HELP", "8S 6H 8D 3C TD KH TC 9S"),
    "help-cash-desk": Scene("2 1 5 0 0 ENTER 1 HELP", "TS 6H 6D KH 5C"),
    "coach-card": Scene(CASINO + "YES HELP", "TS TH 2D 4C", {"show_count": True}),
    "settings-casino-2": Scene("5 1 6"),
    "settings-tables": Scene("5 5 2"),
    "coach": Scene(CASINO + "HELP", "8S 6H 8D"),
    "coach-count": Scene(VEGAS + "YES YES HELP", "2S TH 4D 8C 5H 6C", PLAIN | {"show_count": True}),
    "coach-insurance": Scene(CASINO + "HELP", "TS AH 9D"),
    "help-between-rounds": Scene(
        DUO + "NO NO HELP HELP HELP", "TS 9S 7H TD 5D TH", {"show_count": True}
    ),
    "help-end-game": Scene("1 1 HELP YES"),
    "coach-why": Scene(CASINO + "HELP HELP", "TS 6H 3D"),
    "coach-why-unusual": Scene(CASINO + "YES HELP HELP", "TS TH 2D 4C"),
    "help-first-bet": Scene("2 1 HELP"),
    "help-table-contents": Scene("2 1 HELP HELP"),
    **{f"help-table-{page}": Scene("2 1 HELP HELP 4" + " HELP" * page) for page in range(6)},
    **{f"help-{page}": Scene("HELP " * page) for page in range(1, 17)},
    **{
        f"lesson-{count:02}": Scene(" ".join(LESSON[:count])) for count in range(1, len(LESSON) + 1)
    },
    "players-old-rules": Scene(CASINO + "RESET 5 1 1 RESET 2", "TS 9H 4D"),
    "casino-old-rules": Scene(CASINO + "RESET 5 1 1 RESET ENTER", "TS 9H 4D"),
    "casino-starting-over": Scene(CASINO + "RESET 2 1", "TS 9H 4D"),
    "casino-bet-in-doubt": Scene("WAIT=1 2 WAIT=1 1 1 5 0 ENTER", key_ms=200),
    "casino-no-insurance": Scene("2 1 1 0 0 0 ENTER", "TS AH 9D", {"limits": (25, 1000)}),
    "duo-mistake": Scene(DUO + "NO", "6S 8H 6H 5D 8D", {"flag_mistakes": True}),
    "duo-left": Scene("2 2 5 ENTER HELP YES YES"),
    "settings": Scene("5"),
    "settings-help": Scene("5 HELP"),
    "settings-casino": Scene("5 1 5"),
    "settings-table": Scene("5 2 1"),
    "settings-number": Scene("5 2 2 5 0"),
    "settings-number-refused": Scene("5 2 3 9 9 9 ENTER"),
    "settings-device": Scene("5 3"),
    "self-test-pixels": Scene("5 4"),
    "self-test-checks": Scene("5 4 1"),
    "self-test-buzzer": Scene("5 4 1 1"),
    "self-test-battery": Scene("5 4 1 1 1", then=lambda app: app.set_battery(4120)),
    "self-test-keys": Scene("5 4 1 1 1 1 1 2 3 YES 4"),
    "key-setup": Scene("", then=App.start_key_setup),
    "notice": Scene("", then=lambda app: app.notify("A TITLE", "Some news.", "W" * 30)),
    **TRAINER_SCENES,
    **EXAM_SCENES,
    "statistics": Scene("4"),
    "statistics-help": Scene("4 HELP"),
    "statistics-counts": Scene(SESSION + "RESET 4 2"),
    "statistics-skill": Scene(SESSION + "RESET 4 2 HELP"),
    "statistics-graph": Scene(SESSION + "RESET 4 2 HELP HELP"),
    "statistics-no-graph": Scene("4 1 HELP HELP"),
    "statistics-trainer": Scene("3 1 YES ENTER NO ENTER NO RESET 4 3"),
    "statistics-clear": Scene("4 4"),
}
# An activity that has no scene of its own gets one of its first picture.
SCENES |= {
    name.replace("_", "-") + "-opened": Scene(activity.keys)
    for name, activity in ACTIVITIES.items()
    if activity.keys and not any(scene.keys.startswith(activity.keys) for scene in SCENES.values())
}


def recorded_frames() -> dict[str, bytes]:
    return {name: scene.stage().frame() for name, scene in SCENES.items()}
