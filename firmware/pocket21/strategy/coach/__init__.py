"""The coach: what each open choice is worth, from the cards that the player has not seen.

search.py values one hand, split.py the hands of a split, and edge.py a whole round.
"""

from ...blackjack.cards import POINTS
from ...blackjack.question import (
    ACCEPT,
    DECLINE,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    Advice,
    Decision,
)
from .layout import ACE, ONE
from .search import Search, column_of, take_turns, ten_thousandths
from .split import split_result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def advise(decision: Decision) -> Advice:
    for _ in think(decision):
        pass
    return decision.advice  # type: ignore[return-value]


def think(decision: Decision) -> "Generator[None, None, None]":
    """Set `decision.advice`, yielding between slices of a few milliseconds."""
    if decision.advice:
        return
    if decision.prompt in ("insurance", "even_money"):
        _conclude(decision, _side_bet(decision), 0, 0)
    else:
        yield from think_all([decision])


def think_all(decisions: "list[Decision]") -> "Generator[None, None, None]":
    """As think(), for hands against one up card whose shoes differ by a few cards at most.

    They share one study of the dealer, which is most of the work.
    """
    return take_turns(_work_out(decisions))


def _work_out(decisions: "list[Decision]") -> "Generator[None, None, None]":
    for decision in decisions:
        points = [POINTS[card] for card in decision.cards]
        key = sum(points) | (ACE if 1 in points else 0)
        search = Search(decision, points)
        yield
        if decision is not decisions[0]:
            search.reuse_study()
        elif len(decisions) > 1 or SPLIT in decision.choices:
            yield from search.study_dealer()
        else:
            yield from search.study_dealer(min(21 - sum(points), 10))  # the cards that do not bust
        stand = search.gain(0, column_of(key)) - search.risk(0)
        dealer_bust = search.gain(0, 0) // 2  # only then is a low total paid, at twice its stake
        if decision.prompt == "split":
            results = {DECLINE: stand, ACCEPT: (yield from split_result(search, decision, 1))}
        else:
            hit = double = 0
            for count, after, best, _ in (yield from search.draws(key, True, False)).values():
                hit += count * best
                double += count * after
            left = sum(decision.unseen)
            hit //= left
            double = 2 * double // left
            results = {
                STAND: stand,
                HIT: hit,
                DOUBLE: double,
                ACCEPT: double,
                DECLINE: max(hit, stand),
            }
            if SPLIT in decision.choices:
                results[SPLIT] = yield from split_result(search, decision, points[0])
        _conclude(decision, results, search.ruled_out, dealer_bust)


def _side_bet(decision: Decision) -> "dict[int, int]":
    left, tens = sum(decision.unseen), decision.unseen[9]
    if decision.prompt == "even_money":
        return {ACCEPT: ONE, DECLINE: ONE * 3 // 2 * (left - tens) // left}
    result = ONE * (3 * tens - left) // left
    limit, stake = decision.limit, decision.stake
    # The 1978 game's stakes are too large to multiply by, but its insurance is always half.
    return {ACCEPT: result // 2 if 2 * limit == stake else result * limit // stake, DECLINE: 0}


def _conclude(
    decision: Decision, results: "dict[int, int]", ruled_out: int, dealer_bust: int
) -> None:
    unseen = decision.unseen
    left = sum(unseen)
    safe = 21 - sum([POINTS[card] for card in decision.cards])
    busting = sum(unseen[safe:])
    bust = ONE * busting // left
    # After a peek, only the deals count in which the hole card makes no blackjack.
    blackjacks = unseen[ruled_out - 1] if ruled_out else 0
    if 0 < blackjacks < left:
        for choice in results:
            results[choice] += results[choice] * blackjacks // (left - blackjacks)
        dealer_bust += dealer_bust * blackjacks // (left - blackjacks)
        in_hole = ONE * (busting - blackjacks * (ruled_out > safe)) // (left - blackjacks)
        bust = (ONE * busting - in_hole) // (left - 1)
    results[SURRENDER] = -ONE // 2
    odds = {choice: ten_thousandths(results[choice]) for choice in decision.choices}
    decision.advice = Advice(odds, ten_thousandths(bust), ten_thousandths(min(dealer_bust, ONE)))
