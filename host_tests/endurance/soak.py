"""Runs on MicroPython: random keys and faults through the real runtime on the virtual board.

The power is cut only during the first half. The second is one power-on, where a leak would show.
Simulated contacts and pixels are slow, so one stretch of keys in fifty goes through them; in the
others a key enters as the result of a scan, and the panel drops what it is sent.
"""

import gc
import os

from host_tests.endurance import flash
from host_tests.endurance.players import Dice, random_key
from host_tests.endurance.watched_app import WatchedApp
from pocket21.keys import LAYOUT, RESET
from pocket21_tools.hosts.virtual.board import VirtualBoard

ROOT = "/flash"
STRETCH = 100  # keys
SAMPLES = 40
TICKS_WRAP = 1 << 30


class PowerCut(BaseException):
    pass


class Soak:
    def __init__(self, seed):
        self.dice = Dice(seed)
        self.flash = flash.Flash()
        self.counts = {}
        self.mount = flash.Mount(self.flash, ROOT, fresh=True)
        self.mount.install_stand_in()
        self.board = self._round = None
        self._full = False
        self.fullest = (0, "")  # bytes of heap in use, and the screen
        self._power_on()

    def count(self, name, times=1):
        self.counts[name] = self.counts.get(name, 0) + times

    def stretch(self, may_cut):
        """Some keys under one fault, or none, which is then mended."""
        whole = not self.dice.below(50)
        try:
            self._see_pixels(whole)
            self._break_something(may_cut)
            for _ in range(STRETCH):
                self._press(random_key(self.board.app.prompt, self.dice), whole)
                self.count("keys")
                self.count("keys through the contacts", whole)
            self._mend(whole)
            gc.collect()
            self.fullest = max(self.fullest, (gc.mem_alloc(), self.board.app.prompt))
        except PowerCut:
            self.count("power cuts")
            self._power_on()

    def heap_in_use(self):
        self.board.run(16_000)  # a key set-up gives up
        for _ in range(2):  # the first may only wake it
            self._press(RESET, False)
        self.board.run(1000)
        gc.collect()
        return gc.mem_alloc()

    def _power_on(self):
        self.mount.power_off()
        self.board = None
        self.mount = flash.Mount(self.flash, ROOT)
        self.board = VirtualBoard(ROOT, start_ms=TICKS_WRAP - self.dice.below(60_000))
        self.board.power_on(lambda folder, _: WatchedApp(folder, b"%d" % self.dice.below(1 << 30)))

    def _see_pixels(self, whole):
        panel = self.board.panel
        if whole and "write" in panel.__dict__:
            del panel.write
            panel.reset()  # as it has missed so much
        elif not whole:
            panel.write = len

    def _press(self, key, whole):
        board, dice = self.board, self.dice
        hasty = not dice.below(10)
        if not hasty:
            board.await_question()
        position = list(board.app.key_map).index(key)
        if whole:
            board.matrix.bounce_us = dice.pick(((), (300, 900), (2000, 4000, 7000, 9000)))
            board.tap(LAYOUT[position], hasty=hasty)
        else:
            board.runtime.parts.keypad.put(position)
            board.run(30 if not dice.below(8) else 1)
        pause = dice.below(2000)
        if pause < 10:
            board.run(150_000 if pause == 0 else 25_000 if pause < 2 else 1500)
            self.count("sleeps", board.app.asleep)
        self._note(board.app)

    def _note(self, app):
        self.count("at " + app.prompt)
        round_ = app.table and app.table.round
        if round_ and round_.settled and app.table.round_name() != self._round:
            self._round = app.table.round_name()
            self.count("rounds")
            self.count("splits", sum(len(seat.hands) - 1 for seat in round_.seats))
        assert not app.notices, app.notices  # after a crash, the new App has one
        assert not self.board.frozen_tone_us, "a tune froze in a nap"
        assert not self.board.clock.dropped, self.board.clock.dropped

    def _break_something(self, may_cut):
        board, dice = self.board, self.dice
        fault = dice.below(50)
        if fault < 3 and may_cut:
            self.mount.before = self._cut_power
        elif fault in (3, 4):
            self.count("failing flash")
            self.mount.before = self._fail_soon
        elif fault == 5:
            self.count("full flash")
            self._fill_flash()
        elif fault in (6, 7, 8):
            self.count("bus faults")
            module = board.module
            dice.pick((module.unplug, module.hang, module.reverse_power, self._loosen_wire))()
        elif fault == 9:
            board.vsys_mv = dice.pick((2800, 3100, 4200))
        elif fault == 10:
            self.count("tick wraps")
            self._sleep_until_ticks_wrap()
        elif fault == 11:
            board.app.start_key_setup()

    def _cut_power(self, *operation):
        if not self.dice.below(8):
            flash.tear(self.flash, self.dice.pick(flash.TEARS), self.dice, *operation)
            self.mount.powered = False
            raise PowerCut

    def _fail_soon(self, *operation):
        self.mount.failing = not self.dice.below(4)

    def _loosen_wire(self):
        self.board.module.cut_after = self.dice.below(2000)

    def _fill_flash(self):
        self._full = True
        blocks = os.statvfs(ROOT)[3]
        try:
            self.mount.write_file("filler", (blocks - 4) * flash.BLOCK)
            for index in range(flash.BLOCKS):
                self.mount.write_file(f"filler{index}", 1000)
        except OSError:
            return
        raise AssertionError("the flash did not fill")

    def _sleep_until_ticks_wrap(self):
        self.board.run(125_000)
        clock = self.board.clock
        clock.now_us += (-2000 - clock.now_us // 1000) % TICKS_WRAP * 1000

    def _mend(self, whole):
        board, mount = self.board, self.mount
        mount.before, mount.failing = None, False
        if self._full:
            self._full = False
            for name in os.listdir(ROOT):
                if name.startswith("filler"):
                    os.remove(ROOT + "/" + name)
        board.module.connected, board.module.cut_after = True, None
        if board.pins.grounded:
            board.module.reverse_power(False)
        if whole:
            self._check_picture()

    def _check_picture(self):
        board = self.board
        board.run(25_000)  # for the driver to find the panel again, and all to stand still
        if not board.app.asleep:
            board.panel.upside_down = board.app.flipped
            assert board.panel.frame() == board.app.canvas.frame, "the panel shows another picture"
            self.count("pictures compared")


def run(keys, seed=1):
    soak = Soak(seed)
    while soak.counts.get("keys", 0) < keys // 2:
        soak.stretch(may_cut=True)
    samples = [0] * SAMPLES
    for sample in range(SAMPLES):
        while soak.counts["keys"] < keys // 2 + keys * (sample + 1) // (2 * SAMPLES):
            soak.stretch(may_cut=False)
        samples[sample] = soak.heap_in_use()
        print(soak.counts["keys"], "keys:", samples[sample], "bytes in use")
    quarter = SAMPLES // 4
    early, late = sorted(samples[quarter : 2 * quarter]), sorted(samples[-quarter:])
    figures = soak.counts
    figures["heap"] = gc.mem_alloc() + gc.mem_free()
    figures["heap in use at most, at " + soak.fullest[1]] = soak.fullest[0]
    figures["heap in use, early"] = early[quarter // 2]
    figures["heap in use, late"] = late[quarter // 2]
    return figures
