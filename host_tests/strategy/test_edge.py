from itertools import islice

import pytest

from host_tests.strategy.decisions import finish
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.strategy.coach import advise
from pocket21.strategy.coach.edge import edge
from pocket21_tools.analysis.exact.accuracy import edge_error
from pocket21_tools.analysis.exact.positions import position, random_shoes


def table(name, **changes):
    return Rules(CASINO, table_settings(name) | changes)


# In percent, from Eric Farmer's analyzer. The last two are the exact analyzer's own.
PUBLISHED = {
    "oreanda": (table("oreanda"), 0.175),
    "no surrender": (table("oreanda", surrender="off"), -0.467),
    "hole card": (table("oreanda", hole_card=True), -0.279),
    "strip": (table("strip"), -0.261),
    "strip_6_5": (table("strip_6_5"), -1.975),
    "downtown": (table("downtown"), -0.380),
    "atlantic": (table("atlantic"), -0.355),
    "reno": (table("reno"), -0.428),
    "europe": (table("europe"), -0.661),
    "1978": (Rules(VEGAS), 5.244),
}


@pytest.mark.parametrize(("rules", "percent"), PUBLISHED.values(), ids=PUBLISHED)
def test_a_fresh_shoe(rules, percent):
    assert finish(edge(rules)) == pytest.approx(100 * percent, abs=1.5)


@pytest.mark.parametrize(
    ("hole_card", "unseen", "exact"),
    [
        (False, (5, 5, 5, 5, 4, 4, 4, 4, 4, 0), 546),
        (True, (8, 8, 8, 8, 4, 1, 1, 1, 1, 0), 3512),
        (False, (12, 2, 2, 2, 2, 2, 2, 2, 2, 12), 1475),
        (False, (1, 1, 1, 1, 1, 1, 12, 12, 2, 8), 2330),
        (True, (0, 10, 10, 0, 0, 10, 0, 0, 0, 10), -786),
    ],
)
def test_forty_lopsided_cards(hole_card, unseen, exact):
    settings = {"decks": 8, "max_hands": 4, "hole_card": hole_card, "hit_soft_17": hole_card}
    assert finish(edge(Rules(CASINO, settings), unseen)) == pytest.approx(exact, abs=10)


@pytest.mark.slow
def test_random_shoes_are_close_to_exact():
    assert max(abs(edge_error(*shoe)) for shoe in islice(random_shoes(4), 4)) < 3


def test_shoes_of_one_value():
    assert finish(edge(table("strip"), [0] * 9 + [50])) == 0  # 20 against 20
    # The dealer's three eights bust, so the player splits to four hands and stands on each.
    assert finish(edge(table("strip"), [0] * 7 + [24, 0, 0])) == 40_000


@pytest.mark.parametrize("unseen", [[0] * 10, [1, 0, 0, 0, 0, 0, 0, 0, 0, 3]])
def test_a_shoe_that_the_deal_uses_up_counts_as_fresh(unseen):
    assert finish(edge(Rules(VEGAS), unseen)) == finish(edge(Rules(VEGAS)))


@pytest.mark.slow
def test_the_edge_is_the_same_with_decisions_between_its_slices():
    rules, unseen = table("reno"), bytearray((3, 4, 2, 4, 3, 4, 4, 3, 4, 12))
    alone = finish(edge(rules, unseen))

    def interrupted(steps):
        unseen[9] = 0  # the game goes on, and the edge has its own copy
        while True:
            advise(position(Rules(VEGAS), (10, 9), 10))
            try:
                yield next(steps)
            except StopIteration as end:
                return end.value

    assert finish(interrupted(edge(rules, unseen))) == alone
