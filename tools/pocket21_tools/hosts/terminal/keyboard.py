"""Which of the computer's keys stands for which of the handheld's."""

from pocket21 import keys

# By character, or by blessed's name for the key. A numeric keypad alone is enough to play.
KEYS = {
    **{str(digit): digit for digit in range(10)},
    **{f"KEY_KP_{digit}": digit for digit in range(10)},
    **dict.fromkeys(["y", "+", "KEY_KP_ADD"], keys.YES),
    **dict.fromkeys(["n", "-", "KEY_KP_SUBTRACT"], keys.NO),
    **dict.fromkeys(["h", "?", "/", "KEY_F1", "KEY_KP_DIVIDE"], keys.HELP),
    **dict.fromkeys(["r", "*", "KEY_KP_MULTIPLY"], keys.RESET),
    **dict.fromkeys(["c", "KEY_BACKSPACE", "KEY_DELETE", "KEY_ESCAPE"], keys.CLEAR),
    **dict.fromkeys(["\r", "\n", "KEY_ENTER"], keys.ENTER),
}
QUIT = ("q", "\x04")
# A terminal sends characters, not positions, and layouts disagree on where a character lies.
_NO_SUCH_KEY = "no such key: try a Latin layout, or Shift for a digit"

LEGEND = (
    (("0-9", "digits"), ("Y", "YES"), ("N", "NO"), ("Enter", "ENTER")),
    (("Backspace", "CLEAR"), ("H", "HELP"), ("R", "RESET"), ("Q", "quit")),
)


def handheld_key(text: str, name: str | None) -> int | None:
    return KEYS.get(name or "", KEYS.get(text.lower()))


def layout_hint(text: str) -> str:
    """Advice for a character that stands for no key, as on a Russian or a French keyboard."""
    stray = text.isprintable() and text.strip() and text.lower() not in KEYS
    return _NO_SUCH_KEY if stray else ""
