"""The course's prose. It stays on the flash until HELP or an introduction shows it."""

from ...course.skills import (
    PASS_MARKS,
    READY_DEPARTURES,
    READY_RAISED_BETS,
    READY_ROUNDS,
)

# fmt: off
STANDARD = (
    ("TO PASS", "Get %d%% of plays, %d%% of counts and %d%% of bets right. Raised bets alone must"
     " reach that mark too." % PASS_MARKS),
    ("TO BE READY", "Pass %d rounds of exams in a row at your table, with %d raised bets and %d"
     " index plays. A second missed index play restarts those."
     % (READY_ROUNDS, READY_RAISED_BETS, READY_DEPARTURES)),
)

# By the name of the screen that they explain.
_PAGES = {
    "trainer": (
        ("THE COURSE", "Learn from the top down. YES explains your next step and starts it. Right"
         " answers bring a skill to 100%; misses set it back."),
        ("THE HOUSE EDGE", "At nearly every real table the house keeps its edge against basic"
         " strategy. Counting can win a little, slowly, with big swings."),
        ("YOUR TABLE", "NO chooses the table to learn for. Nothing is lost by that, and a play"
         " that is the same at two tables counts at both."),
        ("ONCE YOU ARE READY", "YES then brings a five-minute review. Your next goal is casino"
         " speed: keys 0 and 9 show what it takes."),
    ),
    "which_table": (
        ("WHICH TABLE?", "The best plays depend on the rules. Vegas Strip is a common six-deck"
         " table. Oreanda has a rare rule, early surrender."),
        ("THE OTHERS", "Downtown has two decks, Reno one, and Atlantic City eight. Settings has"
         " every rule, and you can change them at any time."),
    ),
    "card": (
        ("THE CARD", "Your hand is on the left, the dealer's card on top. A soft hand has an ace"
         " that counts 11. Never insure. NO turns back, and 1, 2 and 3 jump."),
        ("WHAT IS LEFT", "Once you have tried the strategy drill, a dot beside a play marks it as"
         " one that you have yet to get right there."),
    ),
    "counting": (
        ("THE HI-LO COUNT", "Add up each card you see:\n2 3 4 5 6\t+1\n7 8 9\t0\n10 J Q K A\t-1\n"
         "Type it; NO is the minus."),
        ("WHY COUNT?", "A high count means tens and aces to come, which favour you. Start at 0 on"
         " a shuffle. Let a high and a low card cancel at a glance."),
    ),
    "true_count": (
        ("THE TRUE COUNT", "The tray has the cards played. Judge the decks left, to a half. Divide"
         " the running count by that, and round down: -7 over 2 is -4."),
    ),
    "exam": (
        ("THE EXAM", "Play a whole shoe with no coach. Keep the count, bet by the true count, and"
         " type the running count when asked. Luck is not marked."),
        STANDARD[0],
    ),
}
# fmt: on


def pages_of(name: str) -> "tuple[tuple[str, str], ...]":
    return _PAGES.get(name, ())
