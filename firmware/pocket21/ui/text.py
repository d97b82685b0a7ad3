"""Numbers and prose as the screen spells them."""

from ..blackjack.money import to_cents
from .canvas import measure
from .glyphs import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Spelled = TypeVar("Spelled")

GAME_NAMES = ("", "LAS VEGAS 1978", "CASINO")
GAME_TITLES = ("", "LAS VEGAS BLACKJACK!", "CASINO")
PLAYER_NAMES = ("P1", "P2")

_MOST_REMEMBERED = 16

_amounts: "dict[int, str]" = {}
_numbers: "dict[int, str]" = {}
stake_captions: "dict[int, Any]" = {}


def remember(memory: "dict[Any, Spelled]", key: object, spelled: "Spelled") -> "Spelled":
    """MicroPython takes 0.3 ms to make any string, so those of every picture are kept."""
    if len(memory) >= _MOST_REMEMBERED:
        memory.clear()
    memory[key] = spelled
    return spelled


def forget_spellings() -> None:
    for memory in (_amounts, _numbers, stake_captions):
        memory.clear()


def digits(number: int) -> str:
    return _numbers.get(number) or remember(_numbers, number, str(number))


def cents(amount: int, plus: str = "") -> str:
    sign, size = "-" if amount < 0 else plus, abs(amount)
    if size % 100:
        return f"{sign}${size // 100:,}.{size % 100:02d}"
    return f"{sign}${size // 100:,}"


def money(half_dollars: int, plus: str = "") -> str:
    if plus:
        return cents(to_cents(half_dollars), plus)
    known = _amounts.get(half_dollars)
    return known or remember(_amounts, half_dollars, cents(to_cents(half_dollars)))


def tenths(number: int) -> str:
    return "%s%d.%d" % (
        "-" if number < 0 else "+" if number else "",
        abs(number) // 10,
        abs(number) % 10,
    )


def signed(count: int) -> str:
    return "%+d" % count if count else "0"


def count_words(running: int, true: int) -> str:
    return "Hi-Lo count %s, true %s" % (signed(running), signed(true))


def percent(ten_thousandths: int, plus: str = "") -> str:
    size = abs(ten_thousandths)
    return "%s%d.%02d%%" % ("-" if ten_thousandths < 0 else plus, size // 100, size % 100)


def share(part: int, whole: int) -> str:
    """Rounded down, so that 100% means all."""
    return "%d%%" % (100 * part // whole) if whole else "-"


def wrap(prose: str) -> "list[str]":
    """Lines that fit the screen. A newline always starts one, and too long a word is cut."""
    lines = []
    for paragraph in prose.split("\n"):
        words = paragraph.split()
        first = at = width = 0
        while at < len(words):
            word = words[at]
            width += measure(TEXT, word)
            if width <= 128:
                width += 4  # a space
                at += 1
            elif at > first:
                lines.append(" ".join(words[first:at]))
                first = at
                width = 0
            else:
                lines.append(word[:21])
                words[at] = word[21:]
                width = 0
        lines.append(" ".join(words[first:]))
    return lines
