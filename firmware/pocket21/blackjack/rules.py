"""A table's rules, as data."""

from .money import from_dollars
from .setting import OFF_ON, ON_OFF, Setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VEGAS = 1
CASINO = 2

SURRENDER = ("any", "not_ace", "off")
LIMITS = ((5, 500), (1, 100), (25, 1000), (10, 2000), (15, 3000))


class _Surrender(Setting):
    def spell_in(self, settings: "dict[str, Any]") -> str:
        """Surrender is late where the dealer first checks a hole card for blackjack."""
        value: str = settings[self.name]
        if value == "off":
            return "OFF"
        return ("LATE" if settings["hole_card"] else "EARLY") + " 2-10" * (value == "not_ace")


class _Limits(Setting):
    """A maker's own table may have limits that are not listed. Those are saved as they are."""

    def position_of(self, value: "tuple[int, int]") -> int:
        return LIMITS.index(value) if value in LIMITS else value[0] * 100_000 + value[1]

    def value_at(self, position: int) -> "Any":
        low, high = divmod(position, 100_000)
        return (low, high) if 0 < low <= high else super().value_at(position)


# The rules that a player can set. Their ids run from 1 to 19.
# fmt: off
RULES = (
    Setting(1, "double_offer", range(101), "1978 double offer",
            "In how many turns the 1978 game offers a double.", default=33, unit="%d%%"),
    Setting(2, "decks", (6, 1, 2, 4, 8), "Decks",
            "Decks in the shoe. Fewer are better for you."),
    Setting(3, "hole_card", OFF_ON, "Hole card",
            "The dealer has a card face down, and checks for blackjack before you play."),
    Setting(4, "hit_soft_17", OFF_ON, "Dealer hits soft 17",
            "The dealer draws on a 17 in which an ace counts 11."),
    Setting(5, "double_after_split", ON_OFF, "Double after split",
            "A split hand may be doubled."),
    _Surrender(6, "surrender", SURRENDER, "Surrender",
               "Give up for half the bet. With a hole card it is late: a dealer blackjack still"
               " takes it all. 2-10: not against an ace."),
    _Limits(7, "limits", LIMITS, "Limits", "The smallest and the largest bet.",
            unit="$%d-$%d", steps=sorted(LIMITS, key=lambda limits: limits[1])),
    Setting(8, "minutes", range(241), "Timed game",
            "The game ends after so many minutes of play.", unit="%d MIN", words={0: "OFF"}),
    Setting(9, "blackjack_pays", ("3:2", "6:5"), "Blackjack pays",
            "On a $10 bet, 3:2 wins $15 and 6:5 only $12."),
    Setting(10, "double_on", ("any", "9_11", "10_11"), "Double on",
            "The totals that may be doubled.", words={"9_11": "9-11", "10_11": "10-11"},
            steps=("any", "9_11", "10_11")),
    Setting(11, "max_hands", (3, 2, 4), "Split up to",
            "The most hands that splitting can make.", unit="%d HANDS"),
    Setting(12, "resplit_aces", ON_OFF, "Resplit aces",
            "A split ace that draws another may be split again."),
    Setting(13, "penetration", (75, 0, 50, 65, 85), "Shuffle after",
            "How much of the shoe is dealt before a shuffle.", unit="%d%%", words={0: "1 ROUND"}),
    Setting(14, "hit_split_aces", OFF_ON, "Hit split aces",
            "A split ace is played like any other split hand. Off, it gets just one card."),
    Setting(15, "others", (0, 1, 2, 3, 4, 5, 6), "Other players",
            "Computer players at the casino table and in the exam. They play before you, and"
            " their cards count.", words={0: "NONE"}),
)
# fmt: on

# These change no hand's best play, so the strategy card and the course ignore them.
BESIDE_PLAY = ("limits", "minutes", "penetration", "others")

# What each game fixes, whatever the settings say.
_FIXED: "dict[int, dict[str, Any]]" = {
    VEGAS: {
        "decks": 1,
        "penetration": 0,
        "hole_card": True,
        "dealer_looks": False,
        "hit_soft_17": False,
        "blackjack_pays": "2:1",
        "five_cards_win": True,
        "double_by_offer": True,
        "double_on": "any",
        "max_hands": 1,
        "double_after_split": True,  # nothing is split, so this and the next two do nothing
        "resplit_aces": True,
        "hit_split_aces": False,
        "surrender": "off",
        "limits": (1, 999_999),
        "others": 0,
        "asks_on_soft_21": True,
        "on_credit": True,
        "part_insurance": False,
        "cash_desk": False,
    },
    CASINO: {"double_offer": 0},
}
_TENTHS = {"3:2": 15, "6:5": 12, "2:1": 20}
_DOUBLE_TOTALS = {"any": range(21), "9_11": range(9, 12), "10_11": range(10, 12)}


class Rules:
    """The rules in force for one game: each of RULES by its name, and those below."""

    double_offer: int
    decks: int
    hole_card: bool
    hit_soft_17: bool
    double_after_split: bool
    surrender: str
    limits: "tuple[int, int]"  # whole dollars
    minutes: int
    blackjack_pays: str
    double_on: str
    max_hands: int  # 1 where there is no splitting
    resplit_aces: bool
    penetration: int
    hit_split_aces: bool
    others: int

    dealer_looks = True  # at a hole card, for blackjack, before anyone plays
    five_cards_win = False  # at 2:1
    double_by_offer = False  # by chance and as a question of its own, not as a choice at HIT?
    asks_on_soft_21 = False
    on_credit = False  # a double and insurance need no funds
    part_insurance = True  # less than half the bet may be staked
    cash_desk = True  # without one, a player who cannot bet ends the game

    def __init__(self, game: int, settings: "dict[str, Any] | None" = None) -> None:
        chosen = {rule.name: rule.default for rule in RULES}
        chosen.update(settings or {})
        self.game = game
        self.vegas = game == VEGAS
        self.settings = chosen
        for rule in RULES:
            setattr(self, rule.name, chosen[rule.name])
        for name, value in _FIXED[game].items():
            setattr(self, name, value)
        self.peeks = self.hole_card and self.dealer_looks
        self.blackjack_tenths = _TENTHS[self.blackjack_pays]  # what it wins, of the stake
        self.even_money = self.blackjack_pays == "3:2"  # only there does it equal insurance
        self.double_totals = _DOUBLE_TOTALS[self.double_on]  # with an ace as 11
        self.table_min = self.limits[0]
        self.table_max = self.limits[1]
        self.min_bet, self.max_bet = from_dollars(self.table_min), from_dollars(self.table_max)

    def allows_surrender(self, up: int) -> bool:
        return self.surrender == "any" or (self.surrender == "not_ace" and up != 1)


def rules_of(game: int) -> "list[Setting]":
    """Those of RULES that a player can set for this game."""
    return [rule for rule in RULES if rule.name not in _FIXED[game]]
