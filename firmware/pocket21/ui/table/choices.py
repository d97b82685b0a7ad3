"""A question and its keys, as the table and the drills both show it."""

from ... import keys
from ...blackjack.question import ACCEPT, CHOICE_NAMES, DECLINE, DOUBLE, HIT, STAND, Question
from ..canvas import Canvas, measure
from ..glyphs import BOLD, TEXT
from ..layout import FOOTER, HINT, WIDTH, first_that_fits
from ..text import PLAYER_NAMES

_ASKS = {
    "hit": "HIT?",
    "double": "DOUBLE DOWN?",
    "even_money": "EVEN MONEY?",
    "cash_desk": "BUY CHIPS?",
}
_HINTS = {
    "double": "TWICE THE BET, JUST 1 CARD",
    "split": "ANOTHER ACE",
    "even_money": "WIN 1:1, WHATEVER COMES",
}
_CHOICE_LABELS = tuple([name.upper() for name in CHOICE_NAMES])
_LABELS = {
    "double": ("PLAY ON", "DOUBLE"),
    "split": ("STAND", "SPLIT"),
    "even_money": ("DECLINE", "TAKE IT"),
    "insurance": ("DECLINE", "INSURE"),
}
_CHOICE_X = (0, 41, 77)  # each of the digits keeps its place, so that the eye learns it


def answer_for(question: Question, key: int) -> int:
    """What a key answers, or -1."""
    if question.prompt == "hit":
        answer = HIT if key == keys.YES else STAND if key == keys.NO else choice_of_digit(key)
        return answer if key and answer in question.choices else -1
    if question.prompt == "bet" or key not in (keys.YES, keys.NO):
        return -1
    return (question.limit or ACCEPT) if key == keys.YES else DECLINE


def choice_of_digit(key: int) -> int:
    """1 doubles, 2 splits and 3 surrenders."""
    return DOUBLE - 1 + key


def key_label(choice: int) -> str:
    if choice >= DOUBLE:
        return keys.NAMES[choice - DOUBLE + 1]
    return "YES" if choice in (ACCEPT, HIT) else "NO"


def choice_label(question: Question, choice: int) -> str:
    if question.prompt == "hit":
        return _CHOICE_LABELS[choice]
    return _LABELS[question.prompt][choice]


def draw_choices(canvas: Canvas, question: Question, unfunded: "tuple[int, ...]" = ()) -> None:
    """The hint line: the open keys beyond YES and NO, or what YES would mean."""
    if question.prompt != "hit":
        canvas.write(0, HINT, _HINTS.get(question.prompt, "HALF THE BET, PAYS 2:1"))
        return
    room = WIDTH
    for choice in question.choices[2:]:
        x = _CHOICE_X[choice - DOUBLE]
        label_x = canvas.write(x, HINT, key_label(choice), BOLD) - 1  # or the three would not fit
        canvas.write(label_x, HINT, choice_label(question, choice))
        room = min(room, x - 3)
    if unfunded:
        words = " OR ".join([choice_label(question, choice) for choice in unfunded])
        digits = ", ".join([key_label(choice) for choice in unfunded])
        canvas.write(0, HINT, first_that_fits(room, "NO FUNDS TO " + words, digits + ": NO FUNDS"))


def draw_question(
    canvas: Canvas,
    question: Question,
    player: int,
    typed: str = "",
    note: str = "HELP",
    checking: bool = False,
) -> None:
    """`player` is 1 or 2, or 0 where there is only one. The note shows if there is room.

    With `checking`, it asks whether the typed number was meant.
    """
    x = canvas.write(0, FOOTER, PLAYER_NAMES[player - 1], BOLD) + 1 if player else 0
    prompt = question.prompt
    if prompt == "bet" or typed:
        verb = "BET?" if prompt == "bet" else "INSURE"
        if checking:
            x = canvas.write(x, FOOTER, "%s $%s?" % (verb.rstrip("?"), typed), BOLD)
        else:
            x = canvas.write(canvas.write(x, FOOTER, verb, BOLD), FOOTER, "$%s_" % typed, BOLD)
    else:
        x = canvas.write(x, FOOTER, _ASKS.get(prompt) or prompt.upper() + "?", BOLD)
        x = canvas.write(x + 1, FOOTER, "YES/NO")
    if note and measure(TEXT, note) <= WIDTH - x - 2 * (not typed):
        canvas.right(WIDTH, FOOTER, note)
