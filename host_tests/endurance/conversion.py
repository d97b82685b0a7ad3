"""Runs on MicroPython: cuts the power at every flash operation while old saves are converted."""

import os

from host_tests.endurance import long_game
from host_tests.endurance.players import Dice, keys_of
from host_tests.endurance.power_cuts import PowerCuts
from pocket21.keys import ENTER, RESET
from pocket21.saving.store import FOLDER, FORMAT

STORED = "host_tests/saving/releases/1.0.0"


def _convert(player):
    """Plays until every record has been saved twice."""
    dice = Dice(1)
    for game in (2, 1):
        player.press((RESET, game, ENTER))
        left = 2
        while left:
            if not (player.app.table and player.app.table.question):
                player.press((RESET, game, 1))
            left -= long_game.play_rounds(player, left, dice)
    player.press(keys_of("RESET 5 3 1 1"))
    long_game.drill(player, 2, dice)


def _formats(record):
    for slot in "ab":
        with open(f"/flash/{FOLDER}/{record.name}.{slot}", "rb") as file:
            yield file.read(4)[3]


def run(sets):
    figures = {}
    for name in sorted(name for name in os.listdir(STORED) if "." not in name)[:sets]:
        player = PowerCuts(STORED + "/" + name)
        _convert(player)
        for record in player.app.saves.records[:6]:
            assert list(_formats(record)) == [FORMAT, FORMAT], record.name
        player.mount.power_off()
        for count, figure in dict(player.counts, sets=1).items():
            figures[count] = figures.get(count, 0) + figure
    return figures
