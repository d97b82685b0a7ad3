"""Runs on MicroPython: plays a long game, and at each flash operation tries every way to end there.

A power cut is tried on a branch of the flash, and Ctrl-C in a forked process, so the game itself
goes on, and its objects in RAM tell what a new power-on must find.
"""

import gc
import os
import struct
import sys

from host_tests.endurance import flash, long_game
from host_tests.endurance.handheld import GAMES, Handheld, remembered, scores
from host_tests.endurance.players import Dice, table_keys
from pocket21.keys import ENTER, RESET
from pocket21.saving.store import FOLDER

CLOCK_SAVED_EVERY_MS = 10_000
ONE_READ_IN = 20  # is interrupted; a save makes dozens


def facts(app):
    """What is remembered, and each game's rounds as the statistics should come to count them."""
    known = remembered(app)
    for game in GAMES:
        saves = app.saves.of(game)
        table, stats = saves.table(), saves.stats
        due = table and table.round and table.round.settled and table.round_name()
        rounds = stats.rounds + bool(due and due != stats.last_round)
        name = "vegas" if game == 1 else "casino"
        known[name] = known[name], rounds
    return known


def totals(app):
    """The statistics that only ever go up."""
    return [number for game in GAMES for number in scores(app.saves.of(game).stats)]


def copy_folder(source, target):
    os.mkdir(target)
    for name in os.listdir(source):
        if "." not in name:
            copy_folder(source + "/" + name, target + "/" + name)
        else:
            with open(source + "/" + name, "rb") as old, open(target + "/" + name, "wb") as new:
                new.write(old.read())


def rounds_counted(handheld, game):
    handheld.press((RESET, game, ENTER))
    return handheld.app.saves.of(game).stats.rounds


class Player(Handheld):
    """Keeps what the last picture stood for."""

    def __init__(self, saves=None):
        """`saves` is a folder of them, to be on the flash from the start."""
        self.chip = flash.Flash()
        self.mount = flash.Mount(self.chip, "/flash", fresh=True)
        self.mount.install_stand_in()
        if saves:
            copy_folder(saves, "/flash/" + FOLDER)
        self.dice = Dice(2)
        self.counts = {"programs": 0, "erases": 0, "reads": 0, "cuts": 0, "splits": 0}
        self._split = None
        super().__init__("/flash/" + FOLDER)
        self.seen = facts(self.app)
        self._first_totals = totals(self.app)

    def shown(self):
        self.seen = facts(self.app)
        table = self.app.table
        split = table and any(len(seat.hands) > 1 for seat in table.seats)
        if split and table.round is not self._split:
            self._split = table.round
            self.counts["splits"] += 1

    def check(self, branch, allowed):
        """Power on, compare, play on, and power on once more."""
        self.counts["cuts"] += 1
        mount = flash.Mount(branch, "/cut")
        found = Handheld("/cut/" + FOLDER, b"another seed")
        state = facts(found.app)
        for name, value in state.items():
            assert any(value == each[name] for each in allowed), (name, value, allowed)
        assert all(now >= was for now, was in zip(totals(found.app), self._first_totals))  # noqa: B905
        for game, name in ((1, "vegas"), (2, "casino")):
            table, live = found.app.saves.of(game).table(), self.app.saves.of(game).table()
            if table and state[name] == allowed[-1][name]:
                assert 0 <= live.played_ms - table.played_ms <= CLOCK_SAVED_EVERY_MS, "the clock"
        game = self.app.saves.settings["last_game"] or 1
        assert rounds_counted(found, game) == state["vegas" if game == 1 else "casino"][1]
        table = found.app.table
        if table and table.question:
            for key in table_keys(table, self.dice):
                found.app.step(key, 0)
        mount.power_off()
        mount = flash.Mount(branch, "/cut")
        again = Handheld("/cut/" + FOLDER)
        assert facts(again.app) == facts(found.app), "the save after the cut was lost"
        assert not found.app.notices + again.app.notices, "a false notice"
        mount.power_off()


class PowerCuts(Player):
    def __init__(self, saves=None):
        super().__init__(saves)
        self.mount.before = self._cut

    def shown(self):
        before = self.seen
        super().shown()
        if self.seen != before:
            self.check(flash.Flash(self.chip), [self.seen])

    def _cut(self, kind, *operation):
        self.counts[kind + "s"] += 1
        allowed = [self.seen, facts(self.app)]
        for how in flash.TEARS:
            branch = flash.Flash(self.chip)
            flash.tear(branch, how, self.dice, kind, *operation)
            self.check(branch, allowed)


class Interrupts(Player):
    """The rp2 port raises KeyboardInterrupt from inside littlefs, just after an operation."""

    def __init__(self):
        super().__init__()
        self.mount.after = self._fork
        self._allowed = None

    def step(self, key):
        try:
            super().step(key)
        except KeyboardInterrupt:
            if not self._allowed:
                raise
        if self._allowed:
            self.check(flash.Flash(self.chip), self._allowed)
            gc.collect()  # closes what was left open, as a soft reset does
            self.check(flash.Flash(self.chip), self._allowed)
            self._play_on_without_a_reset()
            sys.exit(0)

    def check(self, branch, allowed):
        branch.detach()  # opening an activity collects, which closes the interrupted file
        super().check(branch, allowed)

    def _play_on_without_a_reset(self):
        """As after `import main` at the REPL: littlefs is as the exception left it."""
        restarted = Handheld("/flash/" + FOLDER)
        restarted.press((RESET, 2, 1))
        long_game.play_rounds(restarted, 2, self.dice)
        assert not restarted.app.notices and not restarted.app.saves.fault()
        self.app = restarted.app
        gc.collect()
        self.check(flash.Flash(self.chip), [facts(self.app)])

    def _fork(self, kind, *operation):
        if kind == flash.READ and self.dice.below(ONE_READ_IN):
            return
        self.counts[kind + "s"] += 1
        self.counts["cuts"] += 1
        child = flash.LIBC.func("i", "fork", "")()
        if not child:
            self.mount.after = None
            flash.LIBC.func("i", "alarm", "i")(60)  # ends a child that hangs
            self._allowed = [self.seen, facts(self.app)]
            gc.collect()
            gc.disable()  # a file that it closed during a check would write under the branch
            raise KeyboardInterrupt
        status = bytearray(4)
        assert flash.LIBC.func("i", "waitpid", "ipi")(child, status, 0) == child
        assert struct.unpack("i", status) == (0,), "Ctrl-C after a " + kind


def run(rounds, ctrl_c=False):
    player = Interrupts() if ctrl_c else PowerCuts()
    long_game.play(player, rounds, Dice(1))
    figures = player.counts
    figures["rounds"] = sum(player.app.saves.of(game).stats.rounds for game in GAMES)
    return figures
