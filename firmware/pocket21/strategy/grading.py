"""Whether an answer was right for what the player is expected to know, and what it cost."""

from ..blackjack.cards import hand_of
from ..blackjack.money import from_dollars, to_cents
from ..blackjack.question import ACCEPT, Advice, Decision, Grade
from .book import card_name, choose, row_name, row_of
from .coach import advise, think

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def grade(decision: Decision, grade_by: str) -> "Generator[None, None, Grade]":
    """Grade `decision.answer` by `book`, `hi_lo` or `exact`, and keep that as `decision.grade`."""
    decision.grade = found = yield from _judge(decision, grade_by)
    return found


def _judge(decision: Decision, grade_by: str) -> "Generator[None, None, Grade]":
    # Whichever costs least is asked first: advice at hand, then the card, whose cells are kept.
    answer = decision.answer
    if grade_by == "book" and not decision.advice and answer == (yield from choose(decision)):
        return Grade(answer)
    yield from think(decision)
    advice = advise(decision)
    expected = [advice.best]
    if _cents(decision, advice.odds[advice.best] - _taken(decision, advice)) > 0:
        if grade_by == "book" or (grade_by == "hi_lo" and decision.rules.vegas):  # no indices
            expected = [(yield from choose(decision))]
        elif grade_by == "hi_lo":
            from .indices import choices_for

            expected = yield from choices_for(decision)
    costs = [
        _cents(decision, advice.odds[choice] - _taken(decision, advice)) for choice in expected
    ]
    if min(costs) > 0:
        return Grade(expected[0], costs[0])
    return Grade(ACCEPT if decision.prompt == "insurance" and answer else answer)


def hand_name(decision: Decision) -> str:
    """As the card knows it, such as `8,8 v 10`, `A,7 v 9` or `16 v A`."""
    if decision.prompt in ("insurance", "even_money"):
        return "Insurance"
    hand = hand_of(decision.cards)
    name = "soft " * hand.soft + str(hand.total)
    if len(decision.cards) == 2 and not decision.rules.vegas:
        name = row_name(row_of(decision))
    return name + " v " + card_name(decision.up)


def _taken(decision: Decision, advice: Advice) -> int:
    odds, answer = advice.odds, decision.answer
    if decision.prompt != "insurance":
        return odds[answer]
    if answer == decision.limit:
        return odds[ACCEPT]
    return odds[ACCEPT] * answer // decision.limit  # part insurance, or none


def _cents(decision: Decision, lost: int) -> int:
    # In two parts, so that the largest stake stays within the small integers.
    hundreds, rest = divmod(decision.stake, from_dollars(100))
    return hundreds * lost + (to_cents(rest) * lost + 5000) // 10_000
