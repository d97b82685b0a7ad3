"""Runs on both interpreters: the real App under a host's loop, and all that it should remember."""

from host_tests.endurance.watched_app import WatchedApp
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.rules import RULES
from pocket21.blackjack.shoe import Shoe

GAMES = (1, 2)


class Handheld:
    def __init__(self, folder, seed=b"seed"):
        self.app = WatchedApp(folder, seed)
        self.now_ms = 0
        self.app.step(None, 0)

    def press(self, keys):
        for key in keys:
            self.step(key)

    def wait(self, ms):
        while ms:
            pause = min(ms, self.app.wait_ms())
            ms -= pause
            self.now_ms += pause
            self.step(None)

    def step(self, key):
        self.app.step(key, self.now_ms)
        self.shown()
        while self.app.work():
            pass

    def shown(self):
        """Here a host would send the picture."""

    def words(self):
        self.app.finish_animation()
        self.app.draw()
        return self.app.canvas.words()


def cards_to_come(shoe, count):
    copy = Shoe(shoe.decks, Generator(shoe.generator.key, shoe.generator.counter))
    copy.hold(bytes(shoe.counts))
    return [copy.draw() for _ in range(count)]


def describe_table(table):
    """Read from the objects in play, so that it owes nothing to the save format."""
    if not table:
        return None
    asked, round_ = table.question, table.round
    return {
        "asks": asked and [asked.prompt, asked.seat, list(asked.choices), asked.limit],
        "rules": [repr(table.rules.settings[rule.name]) for rule in RULES],
        "money": [[seat.bankroll, seat.bought, seat.bet, seat.insurance] for seat in table.seats],
        "hands": [
            [[list(hand.cards), hand.stake, hand.mark] for hand in seat.hands]
            for seat in table.seats
        ],
        "helped": round_
        and [each.helped for each in round_.decisions] + [getattr(asked, "helped", False)],
        "dealer": round_ and list(round_.dealer.cards),
        "drawn": list(table.shoe.out),  # the hole card too
        "to come": cards_to_come(table.shoe, 8),
    }


def scores(stats):
    names = "rounds wins losses ties blackjacks best decisions right cost"
    return [getattr(stats, name) for name in names.split()]


def remembered(app):
    """Everything but the statistics and the clocks, which are saved a little later."""
    saves = app.saves
    progress, exam = saves.progress, saves.exam.load()
    return {
        "vegas": describe_table(saves.vegas.table()),
        "casino": describe_table(saves.casino.table()),
        "settings": {name: repr(value) for name, value in saves.settings.items()},
        "key map": list(saves.key_map),
        "trainer": list(progress.numbers()),
        "scores": {name: repr(getattr(progress, name)) for name, _ in progress.declared()},
        "exam": exam and [[repr(exam[0].settings[rule.name]) for rule in RULES], list(exam[1])],
        "marks": list(bytes(progress.marks).rstrip(b"\0")),
        "runs": [
            {name: repr(getattr(run, name)) for name, _ in run.declared()} for run in progress.runs
        ],
        "missed": [[list(problem), weight] for problem, weight in progress.missed],
    }
