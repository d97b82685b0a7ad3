"""The search's inner loops. loops_viper.py does the same sums in machine code."""

from .layout import (
    ACE,
    AFTER,
    BASE,
    COLUMNS,
    DEALER_DEPTH,
    DEALT,
    DEPTH,
    DISCARDS,
    EXACT,
    FIVE,
    HARD,
    HOLE,
    KEY_SHIFTS,
    MAY_HIT,
    ONE,
    OTHERS,
    SETUP,
    SHOE,
    SIZE,
    SOFT_STAND,
    TOTAL,
    UP,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CERTAIN = ONE << 10  # a chance of 1
_BLACKJACK = 22
# Each value of card, with the shift and the mask of its count in a key.
_FIELDS = [
    (card, KEY_SHIFTS[card], (1 << KEY_SHIFTS[card + 1] - KEY_SHIFTS[card]) - 1)
    for card in range(1, 11)
]
# Those that do not bust a hard total. The ace comes last, since the first long hand that is met
# stands for all of its total, and a hand full of aces would be far from typical.
_SAFE = [_FIELDS[1 : 21 - hard] + _FIELDS[:1] for hard in range(21)] + [[]]


def new_work() -> "Any":
    """After the layout's integers come the gains of the hands that hit() has met."""
    return [0] * SIZE + [{}]


def forget(work: "Any") -> None:
    """Drop the hands that hit() has met. They hold for one shoe and one first hand only."""
    work[SIZE] = {}


def dealer(work: "Any", depth: int) -> int:
    """Play out the dealer's hand into the DEALT row, and return how many hands were followed.

    The first `depth` cards leave the shoe as they are drawn. After them, hands of the same total
    are pooled and draw at fixed odds.
    """
    left = work[SHOE]
    tail = SHOE if left > depth else DISCARDS
    ends = [0] * (_BLACKJACK + 1)  # the chance of each final total
    pool: dict[int, int] = {}
    hands = {work[UP]: _CERTAIN}  # those of one size, each with its chance
    followed = 0
    while hands:
        depth -= 1
        source = SHOE if left else DISCARDS
        drawn = {} if depth and left > 1 else pool
        _draw(work, hands, source, left or work[DISCARDS], drawn, drawn is pool, ends)
        if not followed:  # 21 in two cards
            ends[21], ends[_BLACKJACK] = 0, ends[21]
        followed += len(hands)
        hands = {} if drawn is pool else drawn
        left -= 1
    for hard in range(2, 17) if pool else ():
        hands = {key: pool[key] for key in (hard, hard | ACE) if key in pool}
        _draw(work, hands, tail, work[tail], pool, True, ends)

    # On 16 only a bust pays. Each point more turns one tie into a win and one loss into a tie.
    gain = 2 * max(_CERTAIN - sum(ends), 0)
    for column in range(COLUMNS):
        gain += ends[15 + column] + ends[16 + column]
        work[DEALT + column] = gain >> 10
    return followed + len(pool)


def _draw(
    work: "Any",
    hands: "dict[int, int]",
    source: int,
    left: int,
    drawn: "dict[int, int]",
    pooled: bool,
    ends: "list[int]",
) -> None:
    """Give each of the dealer's hands one more card. It then ends, or goes into `drawn`."""
    soft_stand = work[SOFT_STAND] - 10
    for key, whole in hands.items():
        share = (whole + (left >> 1)) // left
        hard = key & HARD
        for card, shift, mask in _SAFE[hard]:
            chance = share * (work[source + card] - (key >> shift & mask))
            total = hard + card
            if total > 16:
                ends[total] += chance
            elif soft_stand <= total < 12 and (card == 1 or key & ACE):
                ends[total + 10] += chance
            elif chance:
                child = (key & TOTAL if pooled else key + (1 << shift)) + card
                if card == 1:
                    child |= ACE
                drawn[child] = drawn.get(child, 0) + chance


def hit(work: "Any", key: int, draws: int, taken: int, drift: "Any" = (0,) * 6) -> int:
    """The gain of hitting and then playing on as well as possible.

    The hand has had `draws` cards since the decision. The last is `taken`, and is still to be
    removed from the shoe; 0 is a card from the discards. `drift` sums the others' rows of AFTER.
    """
    if taken:
        work[SHOE] -= 1
        work[SHOE + taken] -= 1
    row = AFTER + COLUMNS * taken
    drift = [drift[column] + work[row + column] for column in range(COLUMNS)]
    source = SHOE if work[SHOE] > work[HOLE] else DISCARDS
    known = work[SIZE]
    draws += 1
    deep = draws > work[DEPTH]
    gains = 0
    for card, shift, _ in _SAFE[key & HARD]:
        count = work[source + card]
        if count:
            child = key + (1 << shift) + card | (ACE if card == 1 else 0)
            hard = child & HARD
            if deep:
                child = (child & TOTAL if hard < 12 else hard) | min(draws, work[DEPTH] + 2) << 6
            # A hand that took a search is kept, and may have been met in another order.
            keep = work[MAY_HIT] and (hard < 17 or deep or work[EXACT])
            gain = known.get(child) if keep else None
            if gain is None:
                gain = _best(work, child, draws, card if source == SHOE else 0, drift)
                if keep:
                    known[child] = gain
            gains += count * gain
    gains //= work[source]
    if taken:
        work[SHOE] += 1
        work[SHOE + taken] += 1
    return int(gains)


def _best(work: "Any", key: int, draws: int, taken: int, drift: "list[int]") -> int:
    """The better gain of standing and hitting, with the arguments of hit()."""
    if draws == work[FIVE]:
        return 3 * ONE
    hard = key & HARD
    total = hard + 10 if key & ACE and hard < 12 else hard
    column = total - 16 if total > 16 else 0
    removed = 1 if taken else 0
    if work[EXACT]:
        work[SHOE + taken] -= removed
        work[SHOE] -= removed
        work[EXACT] = max(work[EXACT] - dealer(work, DEALER_DEPTH) - SETUP, 0)
        work[SHOE] += removed
        work[SHOE + taken] += removed
        gain: int = work[DEALT + column]
    else:
        # The effects of the cards drawn add up, and weigh more as the shoe shrinks.
        moved = drift[column] + work[AFTER + COLUMNS * taken + column]
        moved = (moved - draws * work[AFTER + column]) * work[OTHERS]
        gain = work[BASE + column] + moved // (work[SHOE] - removed or 1)
        gain = 0 if gain < 0 else 2 * ONE if gain > 2 * ONE else gain
    if not work[MAY_HIT] or (hard if work[FIVE] else total) == 21:
        return gain
    if hard > 16 and work[SHOE] > 2:
        # Hitting is not worth a look if it would lose even with a win after every safe card.
        safe = sum(work[SHOE + 1 : SHOE + 22 - hard])
        if safe * (3 * ONE if work[FIVE] else 2 * ONE) <= gain * (work[SHOE] - 1):
            return gain
    return max(gain, hit(work, key, draws, taken, drift))
