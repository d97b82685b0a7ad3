from functools import cache

from pocket21 import wiring, wiring_text
from pocket21.app import App
from pocket21.keys import ENTER
from pocket21_tools.hosts.virtual.board import VirtualBoard

BET = (2, 1, 5, 0, ENTER)  # Casino, one player, $50
NO_BLACKJACK = [8, 9, 4, 6, 1, 1, 2, 2, 3, 3]


def parse(text):
    return wiring_text.read([text], wiring.Wiring)


def built(folder, really, told=None):
    (folder / wiring.FILE).write_text(really if told is None else told)
    return VirtualBoard(str(folder), parse(really)[0])


def stacked(folder, seed):
    return App(folder, seed, list(NO_BLACKJACK))


class Seeded(App):
    """For tests that restart the game: a save holds the seed, but no stacked cards."""

    def __init__(self, folder, _seed, number=None):
        super().__init__(folder, bytes([plain_deal() if number is None else number]))

    def stir(self, number):
        pass


@cache
def plain_deal():
    """The first seed that deals neither a blackjack nor an offer of insurance."""
    for number in range(256):
        app = Seeded("", b"", number)
        for key in BET:
            app.step(key, 0)
        for now_ms in range(0, 6000, 100):
            app.step(None, now_ms)
        if app.prompt == "hit":
            return number


def deal(board, make_app=stacked):
    """Powers on, and plays up to the first decision."""
    board.power_on(make_app)
    board.tap(*BET)
    board.run(6000)
    assert board.app.prompt == "hit"


def shows_the_game(board):
    return any(board.panel.frame()) and board.panel.frame() == board.app.canvas.frame


def words(board):
    return " ".join(board.app.canvas.words()).upper()


def blink_code(board):
    """What a builder would count: the flashes between two long pauses."""
    trace = ""
    for _ in range(200):
        board.run(50)
        trace += "#" if board.led() else " "
    groups = [group for group in trace.split(" " * 20) if group.strip()]
    return len(groups[1].split()) if groups else 0
