from fractions import Fraction

import pytest

from host_tests.strategy.test_edge import PUBLISHED
from host_tests.strategy.test_odds import SPLIT_EIGHTS, SPLITS_TO_FOUR, shoe
from pocket21.blackjack.question import HIT, SPLIT, STAND
from pocket21.blackjack.rules import CASINO, Rules
from pocket21_tools.analysis.exact.analyzer import exact_odds, without
from pocket21_tools.analysis.exact.dealer import ShoeRunsOutError, dealer_chances, total_of
from pocket21_tools.analysis.exact.edge import exact_edge
from pocket21_tools.analysis.exact.positions import STAKE, position


@pytest.mark.parametrize(("rules", "up", "published"), SPLIT_EIGHTS)
def test_splitting_eights(rules, up, published):
    assert exact_odds(position(rules, (8, 8), up))[SPLIT] == pytest.approx(published, abs=1)


@pytest.mark.parametrize(("rules", "pair", "published"), SPLITS_TO_FOUR)
def test_splitting_to_four_hands(rules, pair, published):
    assert exact_odds(position(rules, (pair, pair), 6))[SPLIT] == pytest.approx(published, abs=1)


@pytest.mark.parametrize(("stakes", "wins"), [(1, 2), (2, 3), (3, 4), (9, 4)])
def test_doubles_after_a_split_need_funds(stakes, wins):
    decision = position(Rules(CASINO), (2, 2), 6, shoe(of9=24))
    decision.free = stakes * STAKE
    assert exact_odds(decision)[SPLIT] == pytest.approx(wins * 10_000)


def deal_out(hand, unseen, hit_soft_17, chance, chances):
    """Every order of the dealer's cards, one by one."""
    total = total_of(sum(hand), 1 in hand)
    if total > 17 or (total == 17 and not (hit_soft_17 and sum(hand) == 7)):
        chances[23 if (total, len(hand)) == (21, 2) else min(total, 22)] += chance
        return
    for card, count in enumerate(unseen, 1):
        if count:
            share = chance * Fraction(count, sum(unseen))
            deal_out((*hand, card), without(unseen, card), hit_soft_17, share, chances)


@pytest.mark.parametrize("up", [1, 4, 6, 10])
@pytest.mark.parametrize("hit_soft_17", [False, True])
def test_the_dealer_agrees_with_dealing_every_order(up, hit_soft_17):
    unseen = (2, 1, 1, 0, 2, 1, 1, 0, 1, 4)
    chances = dict.fromkeys(range(17, 24), Fraction(0))
    deal_out((up,), unseen, hit_soft_17, Fraction(1), chances)
    assert dealer_chances(up, unseen, hit_soft_17, 1) == pytest.approx(chances)


def test_a_drawn_card_is_gone_for_the_dealer():
    # Standing wins only if the dealer gets the five and busts. Hitting wins if the player gets it.
    odds = exact_odds(position(Rules(CASINO), (10, 6), 10, shoe(of5=1, of10=3)))
    assert (odds[STAND], odds[HIT]) == pytest.approx((-5000, -5000))


def test_a_shoe_that_can_run_out_is_refused():
    with pytest.raises(ShoeRunsOutError):
        exact_odds(position(Rules(CASINO), (10, 6), 2, shoe(of2=2)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "percent"),
    [
        pytest.param(
            *case, id=name, marks=() if name in ("1978", "hole card", "reno") else pytest.mark.full
        )
        for name, case in PUBLISHED.items()
    ],
)
def test_the_edges_on_a_fresh_shoe(rules, percent):
    assert 100 * exact_edge(rules) == pytest.approx(percent, abs=0.0006)
