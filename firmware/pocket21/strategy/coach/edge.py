"""The player's edge: the mean result of the next round, over every way to deal it."""

from ...blackjack.question import HIT, Decision
from ...blackjack.rules import Rules
from ...compat import const
from .layout import ONE, TOTAL
from .search import Search, add_card, take_turns, ten_thousandths
from .split import split_result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    Steps = Generator[None, None, int]

_AMPLE = const(8)  # stakes: four hands, all doubled
_DEAL = const(4)  # cards
_DOUBT = 4 * ONE  # over the cards left: more than one card less can do for two hands
_SMALL_SHOE = const(100)  # up to here, long hands are told apart for one draw more


def edge(rules: Rules, unseen: "Sequence[int] | None" = None) -> "Steps":
    """In 1/10,000 of the bet, for best play with ample funds, no insurance and no rounding.

    `unseen` counts the cards of 1 to 10 points. None is a fresh shoe, and so is a shoe that the
    deal would use up.
    """
    shoe = bytearray(unseen or b"")
    if sum(shoe) <= _DEAL:
        shoe = bytearray([4 * rules.decks] * 9 + [16 * rules.decks])
    # Each generator within take_turns takes stack, which a key's interrupt needs as well.
    return _rounded(take_turns(_mean(shoe, lambda up: _against(rules, up, shoe))))


def rounding_loss(rules: Rules, bet: int) -> int:
    """What `edge` leaves out for this bet from a fresh shoe: 6:5 is paid rounded down."""
    aces, tens, cards = 4 * rules.decks, 16 * rules.decks, 52 * rules.decks
    # In a million rounds: the player's blackjacks, and those of them that the dealer ties.
    blackjacks = 100_000 * 2 * aces * tens // (cards - 1) * 10 // cards
    ties = blackjacks * 2 * (aces - 1) * (tens - 1) // ((cards - 2) * (cards - 3))
    lost_tenths = bet * rules.blackjack_tenths % 10
    return ((blackjacks - ties) * lost_tenths // bet + 500) // 1000


def _rounded(steps: "Steps") -> "Steps":
    return ten_thousandths((yield from steps))


def _mean(shoe: bytearray, after: "Callable[[int], Steps]") -> "Steps":
    """The mean of `after(card)` over the next card, which is out of the shoe meanwhile."""
    results = 0
    for card in range(1, 11):
        count = shoe[card - 1]
        if count:
            shoe[card - 1] -= 1
            results += count * (yield from after(card))
            shoe[card - 1] += 1
    left = sum(shoe)
    return (results + left // 2) // left


def _against(rules: Rules, up: int, shoe: bytearray) -> "Steps":
    decision = Decision(rules, "hit", (HIT,), b"", up, shoe, 1, _AMPLE)
    yield
    yield from Search(decision, []).study_dealer()
    holding = [0] * 11
    return (yield from _mean(shoe, lambda low: _hands(decision, low, holding)))


def _hands(decision: Decision, low: int, holding: "list[int]") -> "Steps":
    """What the hands add whose lower card is `low`. Unless a pair, each comes in two orders.

    `holding` sums, for each card, the results of the hands so far that hold it.
    """
    rules, up, shoe = decision.rules, decision.up, decision.unseen
    left = sum(shoe)
    yield
    search = Search(decision, [low])
    search.depth += left < _SMALL_SHOE
    search.reuse_study()
    draws = yield from search.draws(add_card(0, low) & TOTAL, True, True, low)
    offered = rules.double_offer if rules.double_by_offer else 100
    surrenders = rules.allows_surrender(up)
    results = 0
    for high in range(10, low - 1, -1):  # the pair last, as its split changes the search
        if high not in draws:
            continue
        count, _, best, double = draws[high]
        if double > best:
            best += (double - best) * offered // 100
        holding[low] += count * best
        if high > low:
            holding[high] += (shoe[low - 1] + 1) * best
        played = search.risk(high)  # the share of the deals that no peek ends
        if surrenders and best < -played // 2:
            best = -played // 2
        # A split is about two hands that hold this card. Only one that may win gets a search.
        if high == low and rules.max_hands > 1 and 2 * holding[low] + _DOUBT > best * left:
            yield
            best = max(best, (yield from _split(search, decision, low, 8 * count <= left)))
        result = best - (ONE - played)
        if low == 1 and high == 10:
            ties = shoe[10 - up] - (up == 1) if up in (1, 10) else 0
            result = ONE // 10 * rules.blackjack_tenths * (left - 1 - ties) // (left - 1)
        results += count * result * (1 if high == low else 2)
    return results // left


def _split(search: Search, decision: Decision, pair: int, rare: bool) -> "Steps":
    """A pair weighs little in the edge, and a rare one so little that a rough value will do."""
    search.depth -= 1
    if rare:
        search.set_aside(pair)
    else:
        search.take(pair)
        search.reuse_study()
    return split_result(search, decision, pair, rare)
