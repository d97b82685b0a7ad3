"""Decisions to put to the coach: from random games, or made to order."""

import random
from collections.abc import Iterator, Sequence

from pocket21.blackjack.cards import hand_of
from pocket21.blackjack.question import ACCEPT, YES_NO, Decision, Question
from pocket21.blackjack.round import open_choices
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.seat import BUY_IN, Seat
from pocket21.blackjack.table import new_table

from ..caption import RULES_OF_PLAY
from .analyzer import Points, fresh_shoe, without
from .dealer import Counts

STAKE = 10  # half dollars
ROUNDS_A_TABLE = 25


def position(
    rules: Rules, hand: Points, up: int, unseen: Sequence[int] | None = None, prompt: str = "hit"
) -> Decision:
    """An unsplit hand with ample funds, dealt from a fresh shoe unless `unseen` is given."""
    cards, seat = bytes(4 * (points - 1) for points in hand), Seat()
    seat.hands.append(hand_of(cards, STAKE))
    return Decision(
        rules,
        prompt,
        open_choices(rules, seat, seat.hands[0], up) if prompt == "hit" else YES_NO,
        cards,
        up,
        bytes(unseen or without(fresh_shoe(rules.decks), up, *hand)),
        STAKE,
        BUY_IN,
        limit=STAKE // 2,
    )


def answer_for(question: Question, choice: int) -> int:
    """What the table takes for a choice: YES to insurance is its stake."""
    return question.limit if question.prompt == "insurance" and choice == ACCEPT else choice


def random_rules(dice: random.Random) -> Rules:
    settings = {rule.name: dice.choice(rule.values) for rule in RULES_OF_PLAY}
    return Rules(dice.choice((VEGAS, CASINO, CASINO, CASINO)), settings)


def random_shoes(seed: int, fewest: int = 40) -> Iterator[tuple[Rules, Counts]]:
    """Endless rules and unseen cards, in turn: fresh, dealt to anywhere, and twice to `fewest`.

    The last of each four is lopsided: it favours some values up to four times over others.
    """
    dice = random.Random(seed)
    while True:
        for kind in ("fresh", "anywhere", "fewest", "lopsided"):
            rules = random_rules(dice)
            full = fresh_shoe(rules.decks)
            cards = [card for card in range(10) for _ in range(full[card])]
            favour = [dice.uniform(1, 4) if kind == "lopsided" else 1 for _ in full]
            cards.sort(key=lambda card: dice.expovariate(favour[card]))
            size = {"fresh": len(cards), "anywhere": dice.randint(fewest, len(cards))}
            yield rules, tuple(cards[: size.get(kind, fewest)].count(card) for card in range(10))


def random_splits(seed: int) -> Iterator[Decision]:
    """Endless pairs from two decks or more, some split already and half of them short of funds."""
    dice = random.Random(seed)
    while True:
        rules = Rules(CASINO, {**random_rules(dice).settings, "decks": dice.choice((2, 4, 6, 8))})
        pair, up = dice.randint(1, 10), dice.randint(1, 10)
        shoe = without(fresh_shoe(rules.decks), pair, pair, up)
        size = dice.randint(sum(shoe) * 15 // 100, sum(shoe))
        cards = dice.sample(range(10), size, counts=shoe)
        decision = position(rules, (pair, pair), up, [cards.count(card) for card in range(10)])
        decision.hands = dice.choice((1, dice.randrange(1, rules.max_hands)))
        decision.free = dice.choice((BUY_IN, STAKE * dice.randint(1, 5)))
        yield decision


def random_decisions(seed: int) -> Iterator[Decision]:
    """Endless games of both kinds, under random rules, with ample funds and careless play."""
    dice = random.Random(seed)
    while True:
        table = new_table(random_rules(dice), dice.randint(1, 2), dice.randbytes(16))
        bets = ROUNDS_A_TABLE * len(table.seats)
        while question := table.question:
            if isinstance(question, Decision):
                yield question
                table.answer(answer_for(question, dice.choice(question.choices)))
            else:
                table.answer(STAKE if bets else 0)
                bets -= 1
