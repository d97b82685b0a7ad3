"""A Hi-Lo counter, alone at a casino table with ample funds.

A counter's edge shows only over millions of rounds, which would take the firmware's engine
many minutes. This plays the same rounds from a list of points; a test holds the two equal.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate, chain, islice
from random import Random

from pocket21.blackjack.question import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from pocket21.blackjack.rules import Rules
from pocket21.strategy import book
from pocket21.strategy.book import PAIR, SOFT
from pocket21.strategy.count import ramp
from pocket21.strategy.indices import COUNTS, INSURANCE, cells_by_count

from .batches import in_batches
from .slices import finish

CAREER = 100_000  # the rounds of a batch, which a picture shows as one player's
STEP = 250  # rounds between two points of a career's path
TAGS = (0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # by points
_TENTHS = 10  # a bet of this size gives a round's result in tenths of any bet

# How many rounds began at each true count and had each result, in tenths of the bet.
ByCount = Counter[tuple[int, int]]
# By up card and row, the cell at each of COUNTS.
Playbook = dict[int, dict[int, list[str]]]


@dataclass
class Career:
    rounds: Counter[tuple[int, int]] = field(default_factory=Counter)  # by bet and result
    path: list[int] = field(default_factory=lambda: [0])  # the winnings after each STEP
    by_count: ByCount = field(default_factory=Counter)


def playbook(rules: Rules) -> Playbook:
    cells = {
        up: {row: finish(cells_by_count(rules, row, up)) for row in book.rows(rules)}
        for up in book.UP_CARDS
    }
    cells[1][INSURANCE] = finish(cells_by_count(rules, INSURANCE, 1))
    return cells


def ramp_bets(rules: Rules, spread: int) -> list[int]:
    """The bet at each true count from 0. The last holds for all above, the first for all below."""
    return [ramp(count, rules, spread) for count in range(spread + 1)]


def bet_at(count: int, bets: list[int], first: int = 0) -> int:
    """`bets` begin at the true count `first`, and their ends hold for all counts beyond."""
    return bets[min(max(count - first, 0), len(bets) - 1)]


def with_bets(by_count: ByCount, bets: list[int], first: int = 0) -> Counter[tuple[int, int]]:
    """The same rounds by bet and result. A bet changes no card, so any can be tried on them."""
    rounds = Counter[tuple[int, int]]()
    for (count, tenths), times in by_count.items():
        bet = bet_at(count, bets, first)
        rounds[bet, bet * tenths // _TENTHS] += times
    return rounds


def careers(
    rules: Rules, bets: list[int], rounds: int, seed: int, jobs: int, first: int = 0
) -> Iterator[Career]:
    play = partial(_career, rules, playbook(rules), bets, first, rounds, seed)
    return in_batches(play, range(0, rounds, CAREER), jobs)


def _career(
    rules: Rules, cells: Playbook, bets: list[int], first: int, rounds: int, seed: int, start: int
) -> Career:
    dice = Random(f"{seed} {start}")
    pack = [
        points for points, count in enumerate(book.shoe_of(rules.decks), 1) for _ in range(count)
    ]

    def shoes() -> Iterator[Iterator[tuple[int, int]]]:
        while True:
            dice.shuffle(pack)
            yield DealtShoe(rules, cells, pack).rounds()

    career = Career()
    played = islice(chain.from_iterable(shoes()), min(CAREER, rounds - start))
    while stretch := Counter(islice(played, STEP)):
        career.by_count.update(stretch)
        won = sum(result * times for (_, result), times in with_bets(stretch, bets, first).items())
        career.path.append(career.path[-1] + won)
    career.rounds = with_bets(career.by_count, bets, first)
    return career


class DealtShoe:
    """One shoe, from the shuffle to the cut card. Money is the firmware's."""

    def __init__(self, rules: Rules, cells: Playbook, pack: Sequence[int]) -> None:
        self.rules = rules
        self.cells = cells
        self.size = len(pack)
        # A round that empties the shoe goes on with discards, and the first dealt are as random.
        self.cards = [*pack, *pack[:40]]
        self.running = [0, *accumulate(map(TAGS.__getitem__, self.cards))]
        self.dealt = 0
        self.hole = 0  # its points, while it is face down

    def play(self, bets: list[int]) -> Iterator[tuple[int, int]]:
        """Each round's bet and result."""
        for count, tenths in self.rounds():
            bet = bet_at(count, bets)
            yield bet, bet * tenths // _TENTHS

    def rounds(self) -> Iterator[tuple[int, int]]:
        """Each round's true count before the deal, and its result in tenths of the bet."""
        cut = self.size * self.rules.penetration // 100
        while self.dealt <= cut:
            yield self._true_count(), self._round(_TENTHS)

    def _true_count(self) -> int:
        unseen = self.size - self.dealt + (self.hole > 0)
        return 52 * (self.running[self.dealt] - TAGS[self.hole]) // unseen if unseen > 0 else 0

    def _cell(self, up: int, row: int) -> str:
        cells = self.cells[up].get(row)
        if not cells:  # off the card: 2,2 and A,A that cannot be split, and hard 20
            return "S" if row == 20 else "H"
        place = self._true_count() - COUNTS.start
        return cells[0 if place < 0 else -1 if place >= len(cells) else place]

    def _draw(self) -> int:
        self.dealt += 1
        return self.cards[self.dealt - 1]

    def _round(self, bet: int) -> int:
        rules = self.rules
        first, up, second = self.cards[self.dealt : self.dealt + 3]
        self.dealt += 3
        hole = self.hole = self._draw() if rules.hole_card else 0
        natural = first * second == 10 and first + second == 11
        insured = up == 1 and self._cell(1, INSURANCE) == "Y"
        hands: list[tuple[int, int]] = []
        if not natural and not (up * hole == 10 and up + hole == 11):
            hands = self._turn(first, second, up, bet)
        self.hole = 0
        hole = hole or self._draw()
        blackjack = up * hole == 10 and up + hole == 11
        if natural and insured and rules.even_money:
            return bet
        result = (bet if blackjack else -(bet // 2)) if insured else 0
        if natural:
            return result if blackjack else result + bet * rules.blackjack_tenths // 10
        if not hands:
            return result - bet
        dealer = 0
        for total, stake in hands:
            if total > 21 or blackjack:
                result -= stake
            else:
                dealer = dealer or self._dealer(up, hole)
                result += stake if total > dealer or dealer > 21 else -stake * (total < dealer)
        return result

    def _turn(self, first: int, second: int, up: int, bet: int) -> list[tuple[int, int]]:
        """Each hand's total and stake. A surrender is a bust for half the stake."""
        rules = self.rules
        hands: list[tuple[int, int]] = []
        count = 1
        while len(hands) < count:
            second = second or self._draw()
            hard, ace, pair = first + second, first == 1 or second == 1, first == second
            second = 0
            may_split = pair and count < rules.max_hands
            if first == 1 and count > 1:
                may_split = may_split and rules.resplit_aces
                if not rules.hit_split_aces:
                    if may_split:
                        count += 1
                    else:
                        hands.append((hard + 10, bet))
                    continue
            soft = ace and hard < 12
            total = hard + 10 * soft
            choices = [HIT, STAND]
            if total in rules.double_totals and (count == 1 or rules.double_after_split):
                choices.append(DOUBLE)
            if count == 1 and rules.allows_surrender(up):
                choices.append(SURRENDER)
            choice = book.read(self._cell(up, PAIR + first), choices) if pair else SPLIT
            if choice == SPLIT and not may_split:
                cell = "S" if total == 21 else self._cell(up, total + SOFT * soft)
                choice = book.read(cell, choices)
            if choice == SPLIT:
                count += 1
            elif choice == SURRENDER:
                hands.append((22, bet // 2))
            elif choice == STAND:
                hands.append((total, bet))
            else:
                doubled = choice == DOUBLE
                hands.append((self._hit(hard, ace, up, doubled), bet + bet * doubled))
        return hands

    def _hit(self, hard: int, ace: bool, up: int, once: bool) -> int:
        while True:
            card = self._draw()
            hard += card
            ace = ace or card == 1
            soft = ace and hard < 12
            total = hard + 10 * soft
            if once or total > 20 or self._cell(up, total + SOFT * soft)[-1] in "Ss":
                return total

    def _dealer(self, up: int, hole: int) -> int:
        hard, ace = up + hole, up == 1 or hole == 1
        soft_stand = 7 + self.rules.hit_soft_17
        while hard < 17 and not (ace and soft_stand <= hard < 12):
            card = self._draw()
            hard += card
            ace = ace or card == 1
        return hard + 10 * (hard < 12)
