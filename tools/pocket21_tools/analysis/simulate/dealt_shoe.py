"""One shoe, played by a Hi-Lo counter with ample funds, beside any other players.

A counter's edge shows only over millions of rounds, which would take the firmware's engine
many minutes. This plays the same rounds from a list of points; a test holds the two equal.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate

from pocket21.blackjack.question import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from pocket21.blackjack.rules import Rules
from pocket21.strategy import book
from pocket21.strategy.book import PAIR, SOFT
from pocket21.strategy.indices import COUNTS, INSURANCE

from ..ramps import TENTHS
from .players import Player

TAGS = (0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # by points


class DealtShoe:
    def __init__(
        self, rules: Rules, player: Player, pack: list[int], shuffle: Callable[[list[int]], None]
    ) -> None:
        """`shuffle` is for the discards, should a round empty the shoe."""
        self.rules = rules
        self.player = player
        self.shuffle = shuffle
        self.size = len(pack)
        self.hole = 0  # its points, while it is face down
        self.dealt = 0
        self.discards = 0  # the cards dealt before this round
        self._load([], pack)

    def rounds(self) -> Iterator[tuple[int, int]]:
        """Until the cut card: each round's true count before the deal, and its result."""
        cut = self.size * self.rules.penetration // 100
        while self.dealt <= cut:
            self.discards = self.dealt
            yield self._true_count(), self._round()

    def _load(self, on_table: list[int], to_come: list[int]) -> None:
        self.cards = on_table + to_come
        self.running = [0, *accumulate(map(TAGS.__getitem__, self.cards))]
        self.discards, self.dealt = 0, len(on_table)

    def _draw(self) -> int:
        if self.dealt == self.size:
            discards = self.cards[: self.discards]
            self.shuffle(discards)
            self._load(self.cards[self.discards :], discards)
        self.dealt += 1
        return self.cards[self.dealt - 1]

    def _true_count(self) -> int:
        returning = self.discards if self.dealt == self.size else 0
        running = self.running[self.dealt] - self.running[returning] - TAGS[self.hole]
        unseen = self.size - self.dealt + returning + (self.hole > 0)
        return 52 * running // self.player.judged[unseen]

    def _cell(self, up: int, row: int) -> str:
        cells = self.player.cells[up].get(row)
        if not cells:  # off the card: 2,2 and A,A that cannot be split, and hard 20
            return "S" if row == 20 else "H"
        place = self._true_count() - COUNTS.start
        return cells[0 if place < 0 else -1 if place >= len(cells) else place]

    def _round(self) -> int:
        rules, draw, bet = self.rules, self._draw, TENTHS
        firsts = [draw() for _ in range(rules.others)]
        first, up = draw(), draw()
        others = [(card, draw()) for card in firsts]
        second = draw()
        hole = self.hole = draw() if rules.hole_card else 0
        natural = _is_blackjack(first, second)
        insured = up == 1 and self._cell(1, INSURANCE) == "Y"
        hands = [] if natural else [(0, bet)]
        live = 0  # hands that the dealer must draw against
        if not _is_blackjack(up, hole):
            for cards in others:
                if not _is_blackjack(*cards):
                    live += self._draw_to(*cards, 12 if 2 <= up <= 6 else 17, 18) <= 21
            if not natural:
                hands = self._turn(first, second, up)
                live += min(hands)[0] <= 21
        self.hole = 0
        hole = hole or draw()
        blackjack = _is_blackjack(up, hole)
        dealer = self._draw_to(up, hole, 17, 17 + rules.hit_soft_17) if live else 0
        if natural and insured and rules.even_money:
            return bet
        result = (bet if blackjack else -(bet // 2)) if insured else 0
        if natural and not blackjack:
            result += rules.blackjack_tenths
        for total, stake in hands:
            if total > 21 or blackjack:
                result -= stake
            else:
                result += stake if total > dealer or dealer > 21 else -stake * (total < dealer)
        return result

    def _turn(self, first: int, second: int, up: int) -> list[tuple[int, int]]:
        """Each hand's total and stake. A surrender is a bust for half the stake."""
        rules, bet = self.rules, TENTHS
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

    def _draw_to(self, first: int, second: int, hard_stand: int, soft_stand: int) -> int:
        """The total of the dealer or another player, who stands from these totals."""
        hard, ace = first + second, first == 1 or second == 1
        while hard + 10 < soft_stand if ace and hard < 12 else hard < hard_stand:
            card = self._draw()
            hard += card
            ace = ace or card == 1
        return hard + 10 * (ace and hard < 12)


def _is_blackjack(first: int, second: int) -> bool:
    return first * second == 10 and first + second == 11
