"""The strategy drill: deals single decisions, and brings back those that were missed.

A decision is dealt from a *problem*, which progress.py describes.
"""

from ..blackjack.cards import POINTS, Hand, hand_of
from ..blackjack.generator import Generator
from ..blackjack.money import from_dollars
from ..blackjack.question import CHOICE_NAMES, DOUBLE, SPLIT, SURRENDER, YES_NO, Decision
from ..blackjack.round import open_choices
from ..blackjack.rules import Rules
from ..blackjack.seat import Seat
from ..blackjack.shoe import Shoe
from .progress import Progress, is_problem

# A problem's kind is a place in KINDS. Insurance comes only under "all".
KINDS = ("all", "hard", "soft", "pairs")
INSURANCE = 0
HARD = 1
SOFT = 2
PAIRS = 3
_MIX = bytes((HARD, HARD, SOFT, PAIRS) * 4 + (INSURANCE,))

# A problem's flags: this one, and 1 << choice for each of _MAY_CLOSE that was not open, as after
# a split or short of funds.
_OFFER = 1  # the 1978 double
_MAY_CLOSE = (DOUBLE, SPLIT, SURRENDER)

STAKE = from_dollars(100)
_FUNDS = from_dollars(1000)


def to_review(progress: Progress, rules: Rules) -> "list[tuple[bytes, int]]":
    """The missed hands that these rules can deal, and their weights."""
    return [entry for entry in progress.missed if _can_deal(rules, entry[0])]


def due_problem(
    generator: Generator, progress: Progress, rules: Rules, kind: str, last: bytes
) -> bytes:
    """Now and then a missed hand, other than the `last` one. Otherwise it is empty."""
    due = [
        (problem, weight)
        for problem, weight in to_review(progress, rules)
        if kind in ("all", KINDS[problem[1]]) and problem != last
    ]
    # One miss comes back about every fifth hand; many misses fill half the drill.
    total = sum(weight for _, weight in due)
    ticket = generator.below(total + max(total, 12))
    for problem, weight in due:
        ticket -= weight
        if ticket < 0:
            return problem
    return b""


def any_problem(generator: Generator, rules: Rules, kind: str) -> bytes:
    return _new_problem(generator, rules, KINDS.index(kind) or _MIX[generator.below(len(_MIX))])


def problem_of(rules: Rules, kind: int, up: int, points: "list[int]", flags: int = 0) -> bytes:
    return bytes(([rules.game, kind, flags, up] + points + [0, 0])[:8])


def problem_from(decision: Decision) -> bytes:
    """A hand met at a table, with the choices that it had. Empty if it cannot be dealt again."""
    rules, hand, kind, flags = decision.rules, hand_of(decision.cards, STAKE), INSURANCE, 0
    points = [POINTS[card] for card in decision.cards]
    if decision.prompt not in ("insurance", "even_money"):
        pair = len(points) == 2 and points[0] == points[1]
        kind = PAIRS if pair else SOFT if hand.soft else HARD
    if decision.prompt == "hit":
        for choice in _first_choices(rules, hand, decision.up):
            flags |= (choice not in decision.choices) << choice
    problem = problem_of(rules, kind, decision.up, points, flags | (decision.prompt == "double"))
    return problem if len(points) <= 4 and is_problem(problem) else b""


def closed_choices(problem: bytes) -> "list[str]":
    """The names of those that a first hand would have had, and this one had not."""
    return [CHOICE_NAMES[choice] for choice in _MAY_CLOSE if problem[2] >> choice & 1]


def is_offer(problem: bytes) -> bool:
    return bool(problem[2] & _OFFER)


def _first_choices(rules: Rules, hand: Hand, up: int) -> "tuple[int, ...]":
    seat = Seat(_FUNDS)
    seat.hands.append(hand)
    return open_choices(rules, seat, hand, up)


def points_of(problem: bytes) -> "list[int]":
    return [points for points in problem[4:] if points]


def _can_deal(rules: Rules, problem: bytes) -> bool:
    cards = points_of(problem) + [problem[3]]
    return (
        problem[0] == rules.game
        and (rules.double_offer > 0 or not is_offer(problem))
        and cards.count(cards[-1]) <= 4 * rules.decks
    )


def _new_problem(generator: Generator, rules: Rules, kind: int) -> bytes:
    below = generator.below
    if kind == INSURANCE:
        return problem_of(rules, kind, 1, [10, 1 + below(10)])
    if kind == PAIRS:
        points = [1 + below(10)] * 2
    elif kind == SOFT:
        points = [1, 2 + below(8)]
    else:
        points = hard_hand(generator, 8 + below(10))
    # Where five cards pay double, longer hands have a strategy of their own.
    if kind != PAIRS and (rules.five_cards_win or below(2)):
        for _ in range(below(3)):
            extra = 2 + below(4)
            if sum(points) + extra <= (10 + rules.asks_on_soft_21 if kind == SOFT else 19):
                points.append(extra)
    offer = len(points) == 2 and below(100) < rules.double_offer
    return problem_of(rules, kind, POINTS[below(52)], points, int(offer))


def hard_hand(generator: Generator, total: int) -> "list[int]":
    """Two cards that are no pair, for a total of 5 to 19."""
    low = max(2, total - 10)
    low += generator.below((total + 1) // 2 - low)
    return [total - low, low]


def deal_problem(generator: Generator, rules: Rules, problem: bytes) -> "tuple[Decision, int]":
    """The decision, from a fresh shoe, and the dealer's card."""
    shoe = Shoe(rules.decks, generator)
    cards = bytearray()
    for points in problem[3:]:
        while points:
            card = 4 * (points - 1) + generator.below(16 if points == 10 else 4)
            if shoe.counts[card]:
                shoe.remove(card)
                cards.append(card)
                break
    hand = hand_of(cards[1:], STAKE)
    up, limit = problem[3], 0
    choices: tuple[int, ...] = YES_NO
    if problem[1] != INSURANCE:
        prompt = "double" if is_offer(problem) else "hit"
        if prompt == "hit":
            first = _first_choices(rules, hand, up)
            choices = tuple([each for each in first if not problem[2] >> each & 1])
    elif hand.blackjack and rules.even_money:
        prompt = "even_money"
    else:
        prompt, limit = "insurance", STAKE // 2
    unseen, free = shoe.by_points, _FUNDS - STAKE
    held = bytes(hand.cards)
    return Decision(rules, prompt, choices, held, up, unseen, STAKE, free, limit=limit), cards[0]
