"""A game from the first bet to game over: ask `question`, give `answer`, and so on."""

from .generator import Generator
from .money import DOLLAR
from .question import DECLINE, YES_NO, Decision, Question
from .round import Round
from .rules import Rules
from .seat import BUY_IN, Seat
from .shoe import Shoe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import abc

BANK = 1_000_000 * DOLLAR  # a bankroll that breaks it


class Table:
    def __init__(
        self, rules: Rules, seats: "list[Seat]", shoe: Shoe, dealing: bool, buy_in: int = BUY_IN
    ) -> None:
        """With `dealing`, the seats' bets are placed already: that is how a save resumes."""
        self.rules = rules
        self.seats = seats
        self.shoe = shoe
        self.buy_in = buy_in  # a table keeps the one that it began with
        self.round: Round | None = None  # stays, settled, until the next deal
        self.played_ms = 0
        self.leaver = 0  # the seat that was last asked for a bet, and so the one that ended a game
        self._mark_checkpoint(False)
        self._flow = self._play(dealing)
        self.question: Question | None = next(self._flow)  # None once the game is over

    def answer(self, answer: int) -> None:
        question = self.question
        if question is None or not self.accepts(answer):
            raise ValueError("answer not open")
        self.answers.append(answer)
        if self.round and isinstance(question, Decision):
            question.answer = answer
            self.round.decisions.append(question)
        self.question = self._flow.send(answer)

    def accepts(self, answer: int) -> bool:
        question = self.question
        if question is None:
            return False
        if answer == DECLINE or not question.limit:
            return answer in question.choices
        if question.prompt == "bet":
            return self.rules.min_bet <= answer <= question.limit and not answer % DOLLAR
        return 0 < answer <= question.limit

    def between_rounds(self) -> bool:
        return self.question is not None and not isinstance(self.question, Decision)

    def ms_left(self) -> int:
        return self.rules.minutes * 60_000 - self.played_ms

    def pass_time(self, elapsed_ms: int) -> bool:
        """Run the clock of a timed game. True if that ends the game."""
        if not self.rules.minutes or self.question is None:
            return False
        self.played_ms += min(elapsed_ms, self.ms_left())
        if self.ms_left() or not self.between_rounds():
            return False
        self.answer(DECLINE)
        return True

    def shuffle_due(self) -> bool:
        full, penetration = 52 * self.rules.decks, self.rules.penetration
        return not penetration or 100 * (full - self.shoe.left) > penetration * full

    def next_shoe(self) -> "bytearray | None":
        """The cards of 1 to 10 points that the next round is dealt from; None if a fresh shoe."""
        return None if self.shuffle_due() else self.shoe.coming()

    def round_name(self) -> bytes:
        """Eight bytes that tell this round from any other, and that a save brings back."""
        return self.shoe.generator.key[:4] + self.checkpoint[3].to_bytes(4, "little")

    def winner(self) -> int:
        """Of two players: 1, 2, or 0 for a tie."""
        first, second = (seat.bankroll - seat.bought for seat in self.seats)
        return 0 if first == second else 1 if first > second else 2

    def ending(self) -> str:
        """`bank` or `broke`, if a bankroll ends the game."""
        bankrolls = [seat.bankroll for seat in self.seats]
        if max(bankrolls) >= BANK:
            return "bank"
        return "broke" if min(bankrolls) < self.rules.min_bet and not self.rules.cash_desk else ""

    def _play(self, dealing: bool) -> "abc.Generator[Question | None, int, None]":
        shoe = self.shoe
        while dealing or (yield from self._take_bets()):
            dealing = False
            self._mark_checkpoint(True)
            shoe.out = bytearray()
            shuffled = self.shuffle_due() or shoe.left == 52 * shoe.decks
            if shuffled:
                shoe.shuffle()
            self.round = Round(self.rules, self.seats, shoe, shuffled)
            yield from self.round.play()
            if self.ending():
                break
        yield None

    def _take_bets(self) -> "abc.Generator[Question, int, bool]":
        """False if a player ends the game instead."""
        rules = self.rules
        for index, seat in enumerate(self.seats):
            self.leaver = index
            while seat.bankroll < rules.min_bet:
                if not (yield Question("cash_desk", index, YES_NO)):
                    return False
                seat.bankroll += self.buy_in
                seat.bought += self.buy_in
            limit = min(seat.bankroll, rules.max_bet)
            bet = yield Question("bet", index, (DECLINE,), limit)
            if not bet:
                return False
            seat.bet = bet
        return True

    def _mark_checkpoint(self, dealing: bool) -> None:
        """The checkpoint and the answers since then are all that it takes to be here again."""
        money = [(seat.bankroll, seat.bought, seat.bet) for seat in self.seats]
        self.checkpoint = dealing, money, bytes(self.shoe.counts), self.shoe.generator.counter
        self.answers: list[int] = []


def new_table(rules: Rules, players: int, key: bytes, stack: "list[int] | None" = None) -> Table:
    shoe = Shoe(rules.decks, Generator(key), stack)
    return Table(rules, [Seat() for _ in range(players)], shoe, False)
