"""Values that are published, or that follow from a shoe small enough to work out on paper."""

from itertools import zip_longest

import pytest

from pocket21.blackjack.question import ACCEPT, DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.tables import table_settings
from pocket21.strategy.coach import advise, think, think_all
from pocket21_tools.analysis.exact.dealer import BLACKJACK, BUST, dealer_chances
from pocket21_tools.analysis.exact.positions import STAKE, position

NO_HOLE = Rules(CASINO)
PEEK = Rules(CASINO, {"hole_card": True})
GAME_1978 = Rules(VEGAS)

STRIP = Rules(CASINO, table_settings("strip"))
STRIP_6_5 = Rules(CASINO, table_settings("strip_6_5"))

# From Eric Farmer's analyzer: six decks, stand on soft 17.
SPLIT_EIGHTS = [(NO_HOLE, 6, 3948), (PEEK, 10, -4761), (NO_HOLE, 10, -6150)]
# And up to four hands, against a 6.
SPLITS_TO_FOUR = [(STRIP, 8, 4057), (STRIP, 1, 8150), (STRIP_6_5, 8, 3737), (STRIP_6_5, 1, 6796)]


def shoe(**counts):
    return [counts.get(f"of{points}", 0) for points in range(1, 11)]


@pytest.mark.parametrize(("rules", "up", "published"), SPLIT_EIGHTS)
def test_splitting_eights(rules, up, published):
    assert advise(position(rules, (8, 8), up)).odds[SPLIT] == pytest.approx(published, abs=2)


@pytest.mark.parametrize(("rules", "pair", "published"), SPLITS_TO_FOUR)
def test_splitting_to_four_hands(rules, pair, published):
    assert advise(position(rules, (pair, pair), 6)).odds[SPLIT] == pytest.approx(published, abs=2)


def test_only_tens_left():
    advice = advise(position(NO_HOLE, (5, 6), 10, shoe(of10=30)))
    assert advice.odds == {HIT: 10_000, STAND: -10_000, DOUBLE: 20_000, SURRENDER: -5000}
    assert (advice.best, advice.bust) == (DOUBLE, 0)


def test_a_tie_goes_to_the_safer_choice():
    decision = position(Rules(CASINO, {"surrender": "off"}), (10, 6), 10, shoe(of10=30))
    advice = advise(decision)
    assert advice.odds[HIT] == advice.odds[STAND] == -10_000
    assert (advice.best, advice.bust) == (STAND, 10_000)


def test_hitting_soft_17_changes_the_dealer():
    aces = shoe(of1=20)
    assert advise(position(NO_HOLE, (10, 8), 6, aces)).odds[STAND] == 10_000
    assert advise(position(Rules(CASINO, {"hit_soft_17": True}), (10, 8), 6, aces)).odds[STAND] == 0


def test_a_peek_tells_about_the_hole_card_and_the_next_draw():
    # The hole card must be the five, so the next card is a ten.
    unseen = shoe(of5=1, of10=9)
    assert advise(position(PEEK, (10, 6), 1, unseen)).bust == 10_000
    assert advise(position(NO_HOLE, (10, 6), 1, unseen)).bust == 9000


@pytest.mark.parametrize("rules", [NO_HOLE, PEEK, GAME_1978])
@pytest.mark.parametrize("up", [1, 2, 6, 7, 10])
def test_the_dealers_chance_to_bust_is_exact_and_explains_standing_on_a_low_total(rules, up):
    decision = position(rules, (8, 8), up)
    advice = advise(decision)
    exact = dealer_chances(up, tuple(decision.unseen), False, rules.decks)
    played = 1 - exact[BLACKJACK] * rules.peeks
    assert advice.dealer_bust == pytest.approx(10_000 * exact[BUST] / played, abs=1)
    assert advice.odds[STAND] == pytest.approx(2 * advice.dealer_bust - 10_000, abs=2)


def test_five_cards_pay_double_even_against_blackjack():
    advice = advise(position(GAME_1978, (1, 2, 3, 5), 1, shoe(of10=12)))
    assert advice.odds == {HIT: 20_000, STAND: -10_000}


def test_declining_the_1978_double_leaves_the_better_of_hit_and_stand():
    for hand in (2, 3), (10, 9):
        offer = advise(position(GAME_1978, hand, 6, prompt="double"))
        assert offer.odds[DECLINE] == max(advise(position(GAME_1978, hand, 6)).odds.values())


@pytest.mark.parametrize(
    ("stake", "limit", "expected"), [(10, 5, 2500), (10, 2, 1000), (1_999_998, 999_999, 2500)]
)
def test_insurance_is_worth_its_own_stake(stake, limit, expected):
    decision = position(NO_HOLE, (9, 9), 1, shoe(of5=10, of10=10), "insurance")
    decision.stake, decision.limit = stake, limit
    assert advise(decision).odds == {ACCEPT: expected, DECLINE: 0}


@pytest.mark.parametrize(("tens", "declined", "best"), [(6, 12_000, DECLINE), (15, 7500, ACCEPT)])
def test_even_money(tens, declined, best):
    advice = advise(position(NO_HOLE, (1, 10), 1, shoe(of5=30 - tens, of10=tens), "even_money"))
    assert (advice.odds, advice.best) == ({ACCEPT: 10_000, DECLINE: declined}, best)


@pytest.mark.parametrize(
    ("stakes", "after_split", "wins"), [(1, True, 2), (2, True, 3), (3, True, 4), (9, False, 2)]
)
def test_doubles_after_a_split_need_funds(stakes, after_split, wins):
    # Each two gets a nine, and the dealer always busts.
    rules = Rules(CASINO, {"double_after_split": after_split})
    decision = position(rules, (2, 2), 6, shoe(of9=24))
    decision.free = stakes * STAKE
    assert advise(decision).odds[SPLIT] == wins * 10_000


@pytest.mark.parametrize(("hands", "stakes", "wins"), [(1, 2, 3), (1, 1, 2), (2, 9, 2)])
def test_a_third_hand_needs_room_and_funds(hands, stakes, wins):
    decision = position(NO_HOLE, (10, 10), 7, shoe(of10=60))
    decision.hands, decision.free = hands, stakes * STAKE
    assert advise(decision).odds[SPLIT] == wins * 10_000


@pytest.mark.parametrize(
    ("max_hands", "hands", "stakes", "wins"),
    [(2, 1, 9, 2), (4, 1, 9, 4), (4, 2, 9, 3), (4, 3, 9, 2), (4, 1, 2, 3), (4, 1, 3, 4)],
)
def test_tens_are_split_until_room_or_funds_run_out(max_hands, hands, stakes, wins):
    decision = position(Rules(CASINO, {"max_hands": max_hands}), (10, 10), 7, shoe(of10=60))
    decision.hands, decision.free = hands, stakes * STAKE
    assert advise(decision).odds[SPLIT] == wins * 10_000


@pytest.mark.parametrize(("double_on", "wins"), [("any", 4), ("9_11", 4), ("10_11", 2)])
def test_a_split_hand_doubles_only_on_the_tables_totals(double_on, wins):
    # Each two gets a seven, and a third seven makes 16. The dealer goes from 8 to 15 to 22.
    decision = position(Rules(CASINO, {"double_on": double_on}), (2, 2), 8, shoe(of7=24))
    assert advise(decision).odds[SPLIT] == wins * 10_000


@pytest.mark.parametrize(("resplit_aces", "losses"), [(True, 3), (False, 2)])
def test_aces_are_split_again_only_where_allowed(resplit_aces, losses):
    decision = position(Rules(CASINO, {"resplit_aces": resplit_aces}), (1, 1), 7, shoe(of1=22))
    assert advise(decision).odds[SPLIT] == -losses * 10_000


def test_a_long_hand_hits_17_where_the_shoe_is_low():
    rules = Rules(CASINO, {"decks": 8, "hit_soft_17": True})
    decision = position(rules, (2, 2), 7, (8, 6, 8, 8, 4, 1, 0, 1, 1, 0))
    assert advise(decision).odds[HIT] == pytest.approx(3609, abs=200)  # the exact analyzer's


def test_split_aces_get_one_card_each():
    decision = position(NO_HOLE, (1, 1), 10, shoe(of7=24), "split")
    decision.hands = 2
    assert advise(decision).odds == {ACCEPT: 20_000, DECLINE: -10_000}


@pytest.mark.parametrize(("after_split", "wins"), [(True, 4), (False, 2)])
def test_split_aces_may_be_hit_and_doubled_where_the_rules_say_so(after_split, wins):
    # Each ace gets two fours, for 19. The dealer goes from 10 to 18.
    rules = Rules(CASINO, {"hit_split_aces": True, "double_after_split": after_split})
    assert advise(position(rules, (1, 1), 10, shoe(of4=24))).odds[SPLIT] == wins * 10_000
    assert advise(position(NO_HOLE, (1, 1), 10, shoe(of4=24))).odds[SPLIT] == -20_000


def test_the_discards_come_in_when_the_shoe_runs_out():
    # The last card makes 21. The dealer then draws from a nearly full deck.
    rules = Rules(CASINO, {"decks": 1})
    assert 8500 < advise(position(rules, (10, 6), 6, shoe(of5=1))).odds[HIT] < 9300


def test_thinking_survives_other_work_between_its_slices():
    hands = (2, 2), (1, 3), (10, 6)
    expected = [advise(position(PEEK, hand, 2)).odds for hand in hands]
    for pause in range(1, 50, 4):
        first, second, third = decisions = [position(PEEK, hand, 2) for hand in hands]
        thinking, rival = think(first), think(second)
        for _ in range(pause):
            next(thinking, None)
        next(think(position(GAME_1978, (2, 3), 9)))  # abandoned
        advise(third)
        while not (first.advice and second.advice):
            next(rival, None)
            next(thinking, None)
        assert [decision.advice.odds for decision in decisions] == expected


def test_computations_that_alternate_take_no_more_slices_than_alone():
    def start():
        decisions = [position(STRIP, (2, 2), 2), position(GAME_1978, (1, 2), 10)]
        return decisions, [think(decision) for decision in decisions]

    alone, runs = start()
    slices = [len(list(run)) for run in runs]
    together, runs = start()
    turns = list(zip_longest(*runs, fillvalue="done"))
    assert [column.count(None) for column in zip(*turns, strict=True)] == slices
    assert [each.advice.odds for each in together] == [each.advice.odds for each in alone]


@pytest.mark.parametrize(("rules", "within"), [(STRIP, 2), (GAME_1978, 12)])
def test_hands_that_share_a_study_get_nearly_their_own_odds(rules, within):
    hands = (2, 10), (3, 9), (6, 6), (1, 4), (2, 3, 7)
    for up in (2, 10):
        shared = [position(rules, hand, up) for hand in hands]
        list(think_all(shared))
        for hand, decision in zip(hands, shared, strict=True):
            own = advise(position(rules, hand, up)).odds
            assert decision.advice.odds == pytest.approx(own, abs=within)


def test_advice_is_worked_out_once():
    decision = position(PEEK, (10, 6), 10)
    advice = advise(decision)
    assert list(think(decision)) == []
    assert advise(decision) is advice
