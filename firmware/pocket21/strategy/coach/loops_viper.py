# mypy: ignore-errors
"""The search's inner loops in machine code. Read loops_plain.py first: these are the same sums.

A call costs as much as a hand, so the loops are written out. Three rules hold throughout:

- An index into `work` is a constant or a sum, never a bare variable, which the compiler of
  MicroPython 1.26 and 1.27 may overwrite.
- Nothing in `work` is negative, as a 64-bit build would misread it.
- A number of more than 16 bits comes from `work`. Machine code that is frozen into MicroPython may
  be placed so that it misreads one of its own.
"""

from ...compat import const, require_viper

require_viper()

from array import array

from ..due_slice import room

# The values of layout.py again, because constants are folded only within a module.
_ONE = const(320_000)
_COLUMNS = const(6)
_DEALER_DEPTH = const(6)
_SETUP = const(8)
_HARD = const(31)
_ACE = const(32)
_TOTAL = const(63)
_KEY_SHIFTS = const(b"\x00\x06\x0a\x0d\x10\x13\x15\x17\x19\x1b\x1d\x1e")
_SHOE = const(0)
_DISCARDS = const(11)
_UP = const(22)
_SOFT_STAND = const(23)
_HOLE = const(24)
_FIVE = const(25)
_MAY_HIT = const(26)
_EXACT = const(27)
_DEPTH = const(28)
_OTHERS = const(29)
_DEALT = const(30)
_BASE = const(36)
_AFTER = const(42)
_SIZE = const(108)

# In place of dictionaries there are records of hands, chained by a hash of their keys.
_KEY = const(0)
_VALUE = const(1)  # a chance for the dealer's hand, a gain for the player's
_NEXT = const(2)  # where the record before it in its chain is, or 0
_RECORD = const(3)
_CHAINS = const(32)
_HASH = const(0x2F0B4C47)  # any odd number with well-mixed bits
_ALL = const(0)  # in SHOE and DISCARDS: the count of all cards
_FINER = const(10)  # a chance of 1 is ONE with so many more bits

# The rest of `work`. The player's records fill the store from the bottom, and the dealer's
# borrow the room above them.
_ONE_AT = const(_SIZE)
_HASH_AT = const(_SIZE + 1)
_PLAYER_TOP = const(_SIZE + 2)  # where the player's next record goes
_DRIFT = const(_PLAYER_TOP + 1)  # the sum of the rows of AFTER for the cards drawn
_PLAYER_CHAINS = const(_DRIFT + _COLUMNS)  # where the newest record of each chain is
_DEALER_TOP = const(_PLAYER_CHAINS + _CHAINS)
_SOURCE = const(_DEALER_TOP + 1)  # SHOE or DISCARDS: what the dealer draws from
_LEFT = const(_SOURCE + 1)  # and how many cards it still has
_DEALER_CHAINS = const(_LEFT + 1)
_ENDS = const(_DEALER_CHAINS + _CHAINS - 16)  # plus 16 to 22: a final total's chance
_BLACKJACK = const(22)
_POOL = const(_ENDS + _BLACKJACK + 1)  # for each hard total from 2 to 16: no ace, then an ace
_STORE = const(_POOL + 30 * _RECORD)
_END = const(_STORE + 288 * _RECORD)  # the most is a dealer with a 2 up, from eight decks


def new_work() -> "array[int]":
    if len(room) != _END:  # machine code would write past its end without a word
        raise ValueError("room must hold %d integers" % _END)
    room[_ONE_AT], room[_HASH_AT] = _ONE, _HASH
    for place in range(30):
        room[_POOL + place * _RECORD + _KEY] = 2 + (place >> 1) + (place & 1) * _ACE
    return room


@micropython.viper
def forget(work: ptr32):
    place = 0
    while place < _COLUMNS + _CHAINS:
        work[_DRIFT + place] = 0
        place += 1
    work[_PLAYER_TOP] = _STORE


@micropython.viper
def dealer(work: ptr32, depth: int) -> int:
    place = 0
    while place < _POOL - _DEALER_CHAINS:
        work[_DEALER_CHAINS + place] = 0
        place += 1
    while place < _STORE - _DEALER_CHAINS:
        work[_DEALER_CHAINS + _VALUE + place] = 0
        place += _RECORD
    left = work[_SHOE]
    tail = _SHOE if left > depth else _DISCARDS

    # A layer is the hands of one size. Their records lie together, and the next layer follows.
    layer = work[_PLAYER_TOP]
    work[layer + _KEY] = work[_UP]
    work[layer + _VALUE] = work[_ONE_AT] << _FINER
    work[_DEALER_TOP] = layer + _RECORD
    followed = 0
    while layer < work[_DEALER_TOP]:
        depth -= 1
        work[_SOURCE] = _SHOE if left else _DISCARDS
        work[_LEFT] = left if left else work[_DISCARDS]
        end = work[_DEALER_TOP]
        followed += int(_draw(work, layer, end, depth == 0 or left < 2))
        if followed == 1:  # 21 in two cards
            work[_ENDS + _BLACKJACK] = work[_ENDS + 21]
            work[_ENDS + 21] = 0
        layer = end
        left -= 1
    work[_SOURCE] = tail
    work[_LEFT] = work[tail + _ALL]
    followed += int(_draw(work, _POOL, _STORE, True))

    # On 16 only a bust pays. Each point more turns one tie into a win and one loss into a tie.
    gain = work[_ONE_AT] << _FINER
    place = 17
    while place <= _BLACKJACK:
        gain -= work[_ENDS + place]
        place += 1
    gain = 2 * gain if gain > 0 else 0
    place = 0
    while place < _COLUMNS:
        gain += work[_ENDS + 16 + place]
        work[_DEALT + place] = gain >> _FINER
        gain += work[_ENDS + 16 + place]
        place += 1
    return followed


@micropython.viper
def _draw(work: ptr32, hand: int, end: int, pooled: bool) -> int:
    """Give one more card to each of the dealer's records from `hand` up to `end`."""
    shifts = ptr8(_KEY_SHIFTS)
    soft_stand = work[_SOFT_STAND] - 10
    source = work[_SOURCE]
    left = work[_LEFT]
    followed = 0
    while hand < end:
        key = work[hand + _KEY]
        share = work[hand + _VALUE]
        hand += _RECORD
        if not share:
            continue
        followed += 1
        share = (share + (left >> 1)) // left
        hard = key & _HARD
        card = 0
        while card < 10 and hard < 21:
            card += 1
            hard += 1
            drawn = (key & (1 << shifts[card + 1]) - 1) >> shifts[card]
            chance = share * (work[source + card] - drawn)
            ace = _ACE if card == 1 else key & _ACE
            if hard > 16:
                work[_ENDS + hard] += chance
            elif ace and hard >= soft_stand and hard < 12:
                work[_ENDS + 10 + hard] += chance
            elif pooled or work[_DEALER_TOP] == _END:
                work[_POOL + _VALUE - 4 * _RECORD + (2 * hard + (ace >> 5)) * _RECORD] += chance
            elif chance:
                # Add it to the longer hand's record. Those before `end` are of shorter hands.
                child = key + (1 << shifts[card]) + card | ace
                chain = child * work[_HASH_AT] >> 25 & _CHAINS - 1
                record = work[_DEALER_CHAINS + chain]
                while record >= end and work[record + _KEY] != child:
                    record = work[record + _NEXT]
                if record >= end:
                    work[record + _VALUE] += chance
                else:
                    record = work[_DEALER_TOP]
                    work[_DEALER_TOP] = record + _RECORD
                    work[record + _KEY] = child
                    work[record + _VALUE] = chance
                    work[record + _NEXT] = work[_DEALER_CHAINS + chain]
                    work[_DEALER_CHAINS + chain] = record
    return followed


@micropython.viper
def hit(work: ptr32, key: int, draws: int, taken: int) -> int:
    if taken:
        work[_SHOE] -= 1
        work[_SHOE + taken] -= 1
    row = _AFTER + _COLUMNS * taken
    column = 0
    while column < _COLUMNS:
        work[_DRIFT + column] += work[row + column]
        column += 1

    shifts = ptr8(_KEY_SHIFTS)
    left = work[_SHOE]
    removed = 1 if left > work[_HOLE] else 0
    source = _SHOE if removed else _DISCARDS
    may_hit = work[_MAY_HIT] != 0
    five = work[_FIVE]
    win = (3 if five else 2) * work[_ONE_AT]
    draws += 1
    deep = draws > work[_DEPTH]
    highest = 21 - (key & _HARD) if key & _HARD > 11 else 10
    gains = turn = 0
    while turn < highest:
        turn += 1
        card = turn + 1 if turn < highest else 1  # the ace last
        count = work[source + card]
        if not count:
            continue
        if draws == five:
            gains += count * win
            continue
        child = key + (1 << shifts[card]) + card
        if card == 1:
            child |= _ACE
        hard = child & _HARD

        # A hand that took a search is kept, and may have been met in another order.
        keep = may_hit and (hard < 17 or deep or work[_EXACT] != 0)
        chain = 0
        if keep:
            if deep:
                size = draws if draws < work[_DEPTH] + 2 else work[_DEPTH] + 2
                child = (child & _TOTAL if hard < 12 else hard) | size << 6
            chain = child * work[_HASH_AT] >> 25 & _CHAINS - 1
            record = work[_PLAYER_CHAINS + chain]
            while record and work[record + _KEY] != child:
                record = work[record + _NEXT]
            if record:
                gains += count * work[record + _VALUE]
                continue

        # The gain of standing.
        total = hard + 10 if hard < 12 and child & _ACE else hard
        column = total - 16 if total > 16 else 0
        drawn = card * removed
        if work[_EXACT]:
            work[_SHOE] -= removed
            work[_SHOE + drawn] -= removed
            allowed = work[_EXACT] - int(dealer(work, _DEALER_DEPTH)) - _SETUP
            work[_EXACT] = allowed if allowed > 0 else 0
            work[_SHOE] += removed
            work[_SHOE + drawn] += removed
            gain = work[_DEALT + column]
        else:
            moved = work[_DRIFT + column] + work[_AFTER + _COLUMNS * drawn + column]
            moved = (moved - draws * work[_AFTER + column]) * work[_OTHERS]
            gain = work[_BASE + column] + (moved // (left - removed) if left > 1 else moved)
            if gain < 0:
                gain = 0
            if gain > 2 * work[_ONE_AT]:
                gain = 2 * work[_ONE_AT]

        # The gain of hitting again, where it could be more.
        hits = may_hit and (hard if five else total) < 21
        if hits and hard > 16:
            safe = 0
            points = 21 - hard
            while points:
                safe += work[_SHOE + points]
                points -= 1
            hits = left < 3 or safe * win > gain * (left - 1)
        if hits:
            again = int(hit(work, child, draws, drawn))
            if again > gain:
                gain = again

        record = work[_PLAYER_TOP]
        if keep and record < _END - _RECORD:  # the dealer needs one
            work[_PLAYER_TOP] = record + _RECORD
            work[record + _KEY] = child
            work[record + _VALUE] = gain
            work[record + _NEXT] = work[_PLAYER_CHAINS + chain]
            work[_PLAYER_CHAINS + chain] = record
        gains += count * gain
    gains //= work[source + _ALL]

    if taken:
        work[_SHOE] += 1
        work[_SHOE + taken] += 1
    column = 0
    while column < _COLUMNS:
        work[_DRIFT + column] -= work[row + column]
        column += 1
    return gains
