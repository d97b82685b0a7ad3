"""Shared by the tests that press keys."""

from pocket21 import keys
from pocket21.blackjack.rules import RULES
from pocket21_tools.hosts.replay.handheld import Handheld
from pocket21_tools.hosts.replay.report import run_scenario
from pocket21_tools.hosts.replay.scenario import parse_cards, parse_scenario


def replay(keys, cards="", seed=0, key_ms=None, ask=None, **settings):
    fields = {"keys": keys, "cards": cards, "seed": seed, "settings": settings}
    fields |= {"key_ms": key_ms, "ask": ask}
    return run_scenario(parse_scenario(fields))[0]


def play(keys="", cards="", seed=0, flash=None, key_ms=None, **settings):
    handheld = Handheld(flash, seed, parse_cards(cards), settings, key_ms)
    handheld.press(keys)
    return handheld


def random_rules(rng):
    rules = {rule.name: rng.choice(rule.values) for rule in RULES if rule.name != "minutes"}
    return rules | {"double_offer": rng.choice((0, 33, 100)), "decks": rng.choice((1, 1, 2, 6, 8))}


def likely_key(rng, prompt):
    """Any key at all, but mostly one that moves the game on."""
    if rng.random() < 0.12:
        return rng.randrange(16)
    if prompt == "select":
        return rng.choice((1, 1, 2, 2, 2, 2, 3, 4, 5, keys.ENTER))
    if prompt == "bet":
        return rng.choice((keys.ENTER, keys.ENTER, keys.ENTER, 0, 2, 5, 9))
    if prompt == "hit":
        return rng.choice((keys.YES, keys.YES, keys.NO, 1, 2, 2, 2, 3))
    return rng.choice((keys.YES, keys.YES, keys.NO, keys.ENTER, keys.CLEAR, 1, 2, 3, 4))
