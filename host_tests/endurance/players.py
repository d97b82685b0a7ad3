"""Runs on both interpreters: who presses the keys."""

from pocket21.keys import CLEAR, ENTER, HELP, NAMES, NO, RESET, YES

_YES_NO = (YES, NO)
_LIKELY = {
    "select": (1, 1, 2, 2, 2, ENTER, ENTER, ENTER, 3, 3, 4, 5, 5),
    "players": (1, 2, ENTER, ENTER, ENTER),
    "bet": (ENTER, ENTER, ENTER, ENTER, ENTER, 2, 5),
    "hit": (YES, YES, NO, NO, NO, 1, 2, 2, 2, 3),
    "insurance": (YES, NO, 1, ENTER),
    "even_money": _YES_NO,
    "double": _YES_NO,
    "split": _YES_NO,
    "cash_desk": (YES, YES, YES, NO),
    "game_over": (RESET, HELP),
    "help": (HELP, HELP, CLEAR, CLEAR, YES),
    "confirm": (YES, NO, NO, NO),
    "settings": (1, 2, 3, 4, 5, 6, 7, 8, 9, 0, CLEAR, CLEAR),
    "number": (1, 5, ENTER, ENTER),
    "statistics": (1, 2, 3, 4, HELP, HELP, CLEAR, CLEAR),
    "trainer": (1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 0, YES, CLEAR),
    "card": (1, 2, 3, HELP, ENTER, CLEAR),
    "true_count": (1, 2, NO, ENTER, ENTER),
    "index_plays": (YES, NO, 1, 2, ENTER, ENTER),
    "exam": (ENTER, ENTER, ENTER, 7),
    "count": (1, NO, ENTER, ENTER),
    "exam_over": (ENTER,),
    "drill": (YES, NO, 1, 2, ENTER, ENTER),
    "counting": (1, 2, NO, ENTER, ENTER, CLEAR),
    "self_test": (ENTER, 1, HELP, RESET),
}


class Dice:
    """The minimal standard generator: `random` differs between the interpreters."""

    def __init__(self, seed):
        self._state = seed * 7919 + 1

    def below(self, limit):
        self._state = self._state * 48271 % 0x7FFFFFFF
        return self._state % limit

    def pick(self, choices):
        return choices[self.below(len(choices))]


def keys_of(words):
    return [NAMES.index(word) for word in words.split()]


def random_key(prompt, dice):
    """One key in five is any key at all; the others are likely to mean something."""
    likely = _LIKELY.get(prompt)
    return dice.pick(likely) if likely and dice.below(5) else dice.below(16)


def table_keys(table, dice=None):
    """The keys that answer the table: as the coach would, or with dice at random and splitting."""
    # Imported here, because the soak runs the linked game, which lacks these modules.
    from pocket21.blackjack.question import DOUBLE, HIT, SPLIT, STAND, SURRENDER
    from pocket21.strategy.coach import advise

    hit_keys = {HIT: YES, STAND: NO, DOUBLE: 1, SPLIT: 2, SURRENDER: 3}
    asked = table.question
    if asked.prompt == "bet":
        bet = table.seats[asked.seat].bet
        least = [int(digit) for digit in str(table.rules.table_min)]
        return [ENTER] if bet and table.accepts(bet) else least + [ENTER]  # noqa: RUF005
    if asked.prompt == "cash_desk":
        return [YES]
    if not dice:
        answer = advise(asked).best
    else:
        answer = SPLIT if SPLIT in asked.choices else dice.pick(asked.choices)
    return [hit_keys[answer] if asked.prompt == "hit" else YES if answer else NO]
