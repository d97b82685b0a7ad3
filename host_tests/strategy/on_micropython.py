"""Runs on MicroPython: prints the answer to each line of positions.txt, and what it took."""

import gc
import json
import sys
import time

from pocket21.blackjack.question import Decision
from pocket21.blackjack.rules import Rules
from pocket21.strategy.coach import think
from pocket21.strategy.coach.edge import edge


def timed(steps):
    gc.collect()
    total = longest = 0
    result = []
    while not result:
        start = time.ticks_us()
        try:
            next(steps)
        except StopIteration as end:
            result.append(end.value)
        took = time.ticks_diff(time.ticks_us(), start)
        total += took
        longest = max(longest, took)
        if took > 2000 and gc.mem_free() < 20_000:  # so that no slice is charged for a collection
            gc.collect()
    return result[0], [total, longest]


with open("positions.txt") as lines:
    for line in lines:
        game, settings, unseen, *rest = json.loads(line)
        rules = Rules(game, settings)
        if rest:
            prompt, choices, cards, up, *rest = rest
            decision = Decision(
                rules, prompt, tuple(choices), bytes(cards), up, bytes(unseen), *rest
            )
            times = timed(think(decision))[1]
            advice = decision.advice
            print(json.dumps([[sorted(advice.odds.items()), advice.best, advice.bust], times]))
        else:
            print(json.dumps(timed(edge(rules, unseen))))
print("used", "viper" if any("loops_viper" in name for name in sys.modules) else "plain")
