"""The lowest two lines of the table: a line of hints, and the question with its keys."""

from ...blackjack.money import DOLLAR
from ...blackjack.question import Question
from ...blackjack.table import Table
from ..canvas import Canvas, measure
from ..glyphs import BOLD, TEXT
from ..layout import FOOTER, HINT, WIDTH
from ..text import PLAYER_NAMES, money
from .captions import signed
from .choices import draw_choices

_ENDINGS = {"bank": "BANK BROKEN!", "broke": "OUT OF MONEY"}


def draw_hint(canvas: Canvas, table: Table, typed: bool, cramped: int) -> None:
    """`cramped` is a player whose result the felt has no room for, or -1."""
    question, rules = table.question, table.rules
    if question is None:
        canvas.write(0, HINT, "GAME OVER", BOLD)
        canvas.right(WIDTH, HINT, _why_it_ended(table))
    elif question.prompt == "bet":
        _draw_bet_hint(canvas, table, question, typed, cramped)
    elif question.prompt == "cash_desk":
        canvas.write(0, HINT, "CASH DESK: " + money(table.buy_in) + ", OR END")
    elif question.prompt != "insurance":
        draw_choices(canvas, question, table.round.unfunded(question) if table.round else ())
    elif not rules.part_insurance:
        canvas.write(0, HINT, money(question.limit) + ", PAYS 2:1")
    elif typed:
        canvas.keys(0, HINT, "ENTER", "INSURE", "CLEAR", "ERASE")
    else:
        x = canvas.keys(0, HINT, "YES", money(question.limit))
        if question.limit > DOLLAR:
            canvas.keys(x + 2, HINT, "0-9", "LESS")


def _why_it_ended(table: Table) -> str:
    if table.ending():
        return _ENDINGS[table.ending()]
    if table.rules.minutes and not table.ms_left():
        return "TIME IS UP"
    return (PLAYER_NAMES[table.leaver] if len(table.seats) > 1 else "YOU") + " LEFT"


def _draw_bet_hint(
    canvas: Canvas, table: Table, question: Question, typed: bool, cramped: int
) -> None:
    first, seat, rules = table.seats[0], table.seats[question.seat], table.rules
    if typed:
        x = canvas.keys(0, HINT, "ENTER", "BET")
    elif cramped >= 0:
        x = canvas.keys(0, HINT, "HELP", "RECEIPT")
    elif seat.bet and table.accepts(seat.bet):
        x = canvas.keys(0, HINT, "ENTER", money(seat.bet) + " AGAIN")
    else:
        x = canvas.write(0, HINT, "TYPE A BET")
    note = ""
    if rules.vegas:  # its betting screen has all the money
        pass
    elif not table.round:  # the felt shows the rules, and not the money
        note = "P1 BET " + money(first.bet) if question.seat else "HAVE " + money(first.bankroll)
    elif table.shuffle_due():
        note = "SHUFFLE"
    elif typed and cramped == question.seat:
        note = "%s HAS %s" % (PLAYER_NAMES[cramped], money(seat.bankroll))
    elif cramped >= 0:
        note = PLAYER_NAMES[cramped] + " " + signed(table.seats[cramped].result)
    if note and measure(TEXT, note) <= WIDTH - x + 2:
        canvas.right(WIDTH, HINT, note)


def draw_game_over(canvas: Canvas, table: Table) -> None:
    canvas.keys(0, FOOTER, "RESET", "NEW GAME")
    if len(table.seats) == 2:
        winner = table.winner()
        canvas.right(WIDTH, FOOTER, "P%d WINS" % winner if winner else "A TIE", BOLD)


def refusal(table: Table, question: Question, stake: int) -> str:
    """Why the table does not accept a stake."""
    if question.prompt != "bet":
        typeable = question.limit >= DOLLAR
        return "INSURE $1 TO " + money(question.limit) if typeable else "PRESS YES OR NO"
    rules, bankroll = table.rules, table.seats[question.seat].bankroll
    if stake < rules.min_bet:
        return "THE MINIMUM IS " + money(rules.min_bet)
    if stake > rules.max_bet:
        return "THE MAXIMUM IS " + money(rules.max_bet)
    return "YOU HAVE ONLY " + money(bankroll)
