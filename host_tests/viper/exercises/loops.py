"""Decisions that between them take every branch of the coach's loops."""

from pocket21.blackjack.question import DOUBLE, HIT, SPLIT, STAND, Decision
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.strategy.coach import advise

for game, hand, up, unseen in (
    (CASINO, (2, 2), 1, (7, 6, 8, 8, 8, 8, 8, 8, 8, 30)),  # long hands, doubles, blackjack
    (CASINO, (1, 3), 2, (2, 1, 3, 2, 2, 1, 1, 1, 1, 2)),  # the dealer is played for each hand
    (CASINO, (2, 4), 6, (0, 1, 1, 0, 0, 0, 0, 0, 0, 1)),  # the discards come in
    (VEGAS, (2, 3), 10, (4, 3, 3, 4, 4, 4, 4, 4, 4, 15)),  # five cards
):
    rules = Rules(game, {"decks": 2, "hole_card": True, "hit_soft_17": True})
    choices = (HIT, STAND, DOUBLE, SPLIT) if hand[0] == hand[1] else (HIT, STAND, DOUBLE)
    cards = bytes([4 * (points - 1) for points in hand])
    odds = advise(Decision(rules, "hit", choices, cards, up, bytes(unseen), 10, 100)).odds
    print([odds[choice] for choice in choices])
