"""What the table asks a player, and the answers."""

from .rules import Rules

# Saves hold these numbers. A bet or insurance is answered with its stake, or DECLINE.
DECLINE = 0
ACCEPT = 1
STAND = 2
HIT = 3
DOUBLE = 4
SPLIT = 5
SURRENDER = 6

CHOICE_NAMES = ("no", "yes", "stand", "hit", "double", "split", "surrender")
YES_NO = (ACCEPT, DECLINE)


class Question:
    def __init__(self, prompt: str, seat: int, choices: "tuple[int, ...]", limit: int = 0) -> None:
        self.prompt = prompt
        self.seat = seat
        self.choices = choices
        self.limit = limit  # the largest stake, where the answer is one


class Advice:
    """What the coach makes of a decision. Results and chances are in 1/10,000."""

    def __init__(self, odds: "dict[int, int]", bust: int, dealer_bust: int = 0) -> None:
        self.odds = odds  # each open choice's expected result, as a share of the stake
        self.best = max(sorted(odds), key=lambda choice: odds[choice])  # of equals, the safer
        self.bust = bust  # the chance that the next card busts the hand
        self.dealer_bust = dealer_bust  # if the player stands now; 0 at insurance and even money


class Grade:
    """Whether an answer was right, and if not, what it cost."""

    def __init__(self, expected: int, cents: int = 0) -> None:
        self.expected = expected  # the right choice; of several, the one that the player made
        self.cents = cents  # how much better it was, for the cards left
        self.right = not cents


class Decision(Question):
    """A question within a round, with all that a player could know about it and nothing more.

    The prompt is `hit`, `double` (the 1978 offer), `split` (aces again), `insurance` or
    `even_money`.
    """

    answer = DECLINE
    helped = False  # the player asked the coach first, so it is not scored
    advice: "Advice | None" = None
    reason = ""  # for the advice, once it has been put into words
    grade: "Grade | None" = None

    def __init__(
        self,
        rules: Rules,
        prompt: str,
        choices: "tuple[int, ...]",
        cards: bytes,
        up: int,
        unseen: "bytes | bytearray",
        stake: int,
        free: int,
        hands: int = 1,
        seat: int = 0,
        limit: int = 0,
    ) -> None:
        super().__init__(prompt, seat, choices, limit)
        self.rules = rules
        self.cards = cards  # the hand in play; cards.POINTS gives their points
        self.up = up  # the dealer's points, 1 for an ace
        self.unseen = unseen  # how many cards of 1 to 10 points are in the shoe or face down
        self.stake = stake
        self.free = free  # the funds not yet staked
        self.hands = hands  # how many hands the player has: above 1 after a split
