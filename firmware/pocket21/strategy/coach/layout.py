"""The one array of integers, `work`, through which the search and its inner loops talk.

A *gain* is what a stake of ONE pays back: 0 for a loss, ONE for a tie, twice that for a win.
A *row* of gains has six columns, for standing on 16 or less, 17, 18, 19, 20 and 21.

A *key* names a hand: its hard total in bits 0 to 4, whether it holds an ace in bit 5, and above
those how many cards of each value it has drawn. The order of the draws is not in it.
"""

from ...compat import const

ONE = const(320_000)  # 32 to each 1/10,000
COLUMNS = const(6)
DEALER_DEPTH = const(6)  # more draws than this are too rare for their removal to count
SETUP = const(8)  # starting dealer() takes as long as following so many hands

# The parts of a key.
HARD = const(31)
ACE = const(32)
TOTAL = const(63)  # HARD and ACE: the hand, whatever cards made it
# By points: the bit at which the count of those cards starts.
KEY_SHIFTS = b"\x00\x06\x0a\x0d\x10\x13\x15\x17\x19\x1b\x1d\x1e"

# The places in `work`. First the position, which Search sets:
SHOE = const(0)  # how many cards are unseen, then how many of 1 to 10 points
DISCARDS = const(11)  # the same for the cards that are shuffled in when the shoe runs out
UP = const(22)  # the key of the dealer's hand
SOFT_STAND = const(23)  # the lowest soft total on which the dealer stands
HOLE = const(24)  # 1 if one unseen card is the dealer's already
FIVE = const(25)  # where five cards win, the number of draws that makes them; else 0
# How hit() is to search:
MAY_HIT = const(26)  # 0 if the next card is the last, as after a double
EXACT = const(27)  # the dealer's hands that it may still follow; then it estimates from AFTER
DEPTH = const(28)  # after so many draws, the player's hands of one total and size count as one
# What is known of the dealer:
OTHERS = const(29)  # how many cards were unseen when the rows of AFTER were found
DEALT = const(30)  # the row that dealer() found last
BASE = const(36)  # the row before any draw
AFTER = const(42)  # plus COLUMNS * points: the row with that card gone; row 0 is with none gone
SIZE = const(108)  # from here on, `work` is the loops' own
