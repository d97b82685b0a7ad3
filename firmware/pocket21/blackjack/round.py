"""One round from the deal to the settlement, as a generator that yields decisions.

A save is a checkpoint plus the answers since, so the order of the questions and of the draws
here is part of the save format.
"""

from .cards import POINTS, Hand, hand_of
from .payout import is_live, settle
from .question import DOUBLE, HIT, SPLIT, STAND, SURRENDER, YES_NO, Decision, Question
from .rules import Rules
from .seat import Seat
from .shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    Asking = Generator[Decision, int, None]


def _is_split_ace(hand: Hand) -> bool:
    return hand.split and POINTS[hand.cards[0]] == 1


def _split_is_open(rules: Rules, seat: Seat, hand: Hand) -> bool:
    allowed = rules.resplit_aces or not _is_split_ace(hand)
    pair = POINTS[hand.cards[0]] == POINTS[hand.cards[1]]
    room = len(seat.hands) < rules.max_hands
    return allowed and pair and room and seat.free_funds() >= hand.stake


def open_choices(rules: Rules, seat: Seat, hand: Hand, up: int) -> "tuple[int, ...]":
    """What a player may do at `HIT?`."""
    if len(hand.cards) > 2:
        return HIT, STAND
    choices = [HIT, STAND]
    doubles = hand.total in rules.double_totals and (rules.double_after_split or not hand.split)
    if doubles and not rules.double_by_offer and seat.free_funds() >= hand.stake:
        choices.append(DOUBLE)
    if _split_is_open(rules, seat, hand):
        choices.append(SPLIT)
    if not hand.split and rules.allows_surrender(up):
        choices.append(SURRENDER)
    return tuple(choices)


def _may_draw(hand: Hand, rules: Rules) -> bool:
    return is_live(hand, rules) and (hand.total < 21 or (hand.soft and rules.asks_on_soft_21))


def other_player_hits(hand: Hand, up: int) -> bool:
    return hand.total < (18 if hand.soft else 12 if 2 <= up <= 6 else 17)


class Round:
    def __init__(self, rules: Rules, seats: "list[Seat]", shoe: Shoe, shuffled: bool) -> None:
        self.rules = rules
        self.seats = seats
        self.shoe = shoe
        self.shuffled = shuffled
        self.dealer = Hand()  # only the cards that are face up
        self.others = [Hand() for _ in range(rules.others)]  # the computer's players
        self.hand = self.dealer  # the one in play
        self.moves: list[Hand | None] = []  # who got each card, the others apart; None is face down
        self.decisions: list[Decision] = []
        self.begun = False  # the insurance and any look at the hole card are over, and play goes on
        self.settled = False
        self._hole = -1

    def play(self) -> "Asking":
        rules, seats, dealer = self.rules, self.seats, self.dealer
        self._deal()
        if dealer.total == 11:
            for seat in seats:
                yield from self._offer_insurance(seat)
        if not (rules.peeks and hand_of(dealer.cards + bytes((self._hole,))).blackjack):
            self.begun = True
            for hand in self.others:
                while other_player_hits(hand, POINTS[dealer.cards[0]]):
                    self._draw(hand)
            for seat in seats:
                yield from self._turn(seat)
        self._dealer_turn()
        for seat in seats:
            settle(seat, dealer, rules)
        self.settled = True

    def unseen(self) -> bytearray:
        """How many cards of 1 to 10 points the players have not seen."""
        unseen = self.shoe.coming()
        if self._hole >= 0:
            unseen[POINTS[self._hole] - 1] += 1
        return unseen

    def unfunded(self, question: Question) -> "tuple[int, ...]":
        """The choices that only a lack of funds keeps from being open."""
        seat = self.seats[question.seat]
        if question.prompt != "hit" or seat.free_funds() >= self.hand.stake:
            return ()
        rich = Seat(seat.bankroll + self.hand.stake)
        rich.hands = seat.hands
        choices = open_choices(self.rules, rich, self.hand, POINTS[self.dealer.cards[0]])
        return tuple([choice for choice in choices if choice not in question.choices])

    def _hands(self) -> "list[Hand]":
        """All but the dealer's, in the order of play."""
        return self.others + [hand for seat in self.seats for hand in seat.hands]

    def _deal(self) -> None:
        for seat in self.seats:
            seat.hands = [Hand(seat.bet)]
            seat.insurance = 0
        hands = self._hands()
        for hand in hands + [self.dealer] + hands:
            self._draw(hand)
        if self.rules.hole_card:
            self._hole = self.shoe.draw()
            self.moves.append(None)

    def _offer_insurance(self, seat: Seat) -> "Asking":
        hand = seat.hands[0]
        if hand.blackjack and self.rules.even_money:
            hand.even_money = bool((yield self._ask("even_money", seat, hand)))
            return
        limit = seat.bet // 2
        if not self.rules.on_credit:
            limit = min(limit, seat.free_funds())
        if limit:
            seat.insurance = yield self._ask("insurance", seat, hand, limit=limit)

    def _turn(self, seat: Seat) -> "Asking":
        rules, hand = self.rules, seat.hands[0]
        if rules.double_by_offer and not hand.blackjack:
            offered = self.shoe.generator.below(100) < rules.double_offer
            if offered and (yield self._ask("double", seat, hand)):
                self._double(hand)
                return
        index = 0
        while index < len(seat.hands):
            hand = seat.hands[index]
            if len(hand.cards) == 1:
                self._draw(hand)
            choice = STAND
            if _is_split_ace(hand) and not rules.hit_split_aces:
                if _split_is_open(rules, seat, hand) and (yield self._ask("split", seat, hand)):
                    choice = SPLIT
            elif _may_draw(hand, rules):
                choices = open_choices(rules, seat, hand, POINTS[self.dealer.cards[0]])
                choice = yield self._ask("hit", seat, hand, choices)
            if choice == HIT:
                self._draw(hand)
            elif choice == SPLIT:
                halves = [hand_of(bytes((card,)), hand.stake, True) for card in hand.cards]
                seat.hands[index : index + 1] = halves
            else:
                if choice == DOUBLE:
                    self._double(hand)
                hand.surrendered = choice == SURRENDER
                index += 1

    def _dealer_turn(self) -> None:
        rules = self.rules
        dealer = self.hand = self.dealer
        if rules.hole_card:
            dealer.add(self._hole)
            self.moves.append(dealer)
            self._hole = -1
        else:
            self._draw(dealer)
        if any(is_live(hand, rules) for hand in self._hands()):
            while dealer.total < (18 if dealer.soft and rules.hit_soft_17 else 17):
                self._draw(dealer)
        if dealer.total > 21:
            dealer.mark = "B"

    def _double(self, hand: Hand) -> None:
        hand.stake *= 2
        hand.doubled = True
        self._draw(hand)

    def _draw(self, hand: Hand) -> None:
        hand.add(self.shoe.draw())
        if hand not in self.others:
            self.moves.append(hand)

    def _ask(
        self,
        prompt: str,
        seat: Seat,
        hand: Hand,
        choices: "tuple[int, ...]" = YES_NO,
        limit: int = 0,
    ) -> Decision:
        self.hand = hand
        return Decision(
            self.rules,
            prompt,
            choices,
            bytes(hand.cards),
            POINTS[self.dealer.cards[0]],
            self.unseen(),
            hand.stake,
            seat.free_funds(),
            len(seat.hands),
            self.seats.index(seat),
            limit,
        )
