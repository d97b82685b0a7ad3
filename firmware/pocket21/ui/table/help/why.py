"""One sentence, of three lines at most, that names what decides a play and ends in that play."""

from ....blackjack.cards import POINTS, hand_of
from ....blackjack.question import ACCEPT, DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER, Decision
from ....blackjack.rules import Rules
from ....compat import const
from ....strategy.book import choose
from ....strategy.coach import advise, think
from ..choices import choice_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_RAISES = (DOUBLE, SPLIT, ACCEPT)
_OFTEN = const(3334)  # of 10,000: a dealer who busts so often is weak


def find_reason(decision: Decision) -> "Generator[None, None, None]":
    """Sets `decision.reason`. A rule is named if the coach would play otherwise without it."""
    if decision.reason:
        return
    yield from think(decision)
    rules, best, choices = decision.rules, advise(decision).best, decision.choices
    cause = ""
    if decision.prompt in ("insurance", "even_money"):
        cause = _tens(decision)
    elif rules.five_cards_win and best in (HIT, DECLINE):
        fifth = len(decision.cards) == 4
        if fifth or best != (yield from _best_if(decision, "five_cards_win", False)):
            cause = _five_cards(decision)
    may_raise = any(choice in _RAISES for choice in choices) and best not in _RAISES
    if not (cause or rules.peeks) and decision.up in (1, 10) and (may_raise or best == SURRENDER):
        otherwise = yield from _best_if(decision, "peeks", True)
        if otherwise != best and (otherwise in _RAISES or best == SURRENDER):
            cause = _blackjack(decision)
    cause = cause or _cards(decision) or "With the cards left, no other play does better"
    decision.reason = "%s, so %s." % (cause, choice_label(decision, best).lower())


def explain(decision: Decision) -> "Generator[None, None, None]":
    """As `find_reason`, with a second sentence where the strategy card plays otherwise."""
    yield from find_reason(decision)
    best, usual = advise(decision).best, (yield from choose(decision))
    if usual != best:
        plays = choice_label(decision, usual).lower(), choice_label(decision, best).lower()
        decision.reason += "\nUsually you would %s, but with the cards left, %s." % plays


def _best_if(decision: Decision, rule: str, value: bool) -> "Generator[None, None, int]":
    rules = Rules(decision.rules.game, decision.rules.settings)
    setattr(rules, rule, value)
    other = Decision(
        rules, decision.prompt, decision.choices, decision.cards, decision.up, decision.unseen,
        decision.stake, decision.free, decision.hands,
    )  # fmt: skip
    yield from think(other)
    return advise(other).best


def _tens(decision: Decision) -> str:
    tens, cards = decision.unseen[9], sum(decision.unseen)
    if advise(decision).best == ACCEPT:
        return "%d of the %d unseen cards are tens, over 1 in 3" % (tens, cards)
    if 3 * tens > cards:  # by too little to show in the odds
        return ""
    share = "just" if 3 * tens == cards else "under"
    return "Only %d of the %d unseen cards are tens, %s 1 in 3" % (tens, cards, share)


def _five_cards(decision: Decision) -> str:
    advice = advise(decision)
    if advice.best == DECLINE:
        return "A double stops at three cards, but five cards win 2 to 1"
    if len(decision.cards) < 4:
        return "Small cards can bring you to five cards, which win 2 to 1"
    if advice.bust:
        return "Five cards win 2 to 1, and the fifth is safe %s of the time" % _percent(
            10_000 - advice.bust
        )
    return "Five cards win 2 to 1, and the fifth cannot bust you"


def _blackjack(decision: Decision) -> str:
    unseen = decision.unseen
    if advise(decision).best == SURRENDER:
        chance = _percent(10_000 * unseen[10 - decision.up] // sum(unseen))
        return "The dealer will have blackjack %s of the time" % chance
    return "The dealer may yet have blackjack, and take a second bet too"


def _cards(decision: Decision) -> str:
    """What decides where no rule does: the hand, the dealer's card or the next one."""
    advice, hand = advise(decision), hand_of(decision.cards)
    best, odds, total = advice.best, advice.odds, hand.total
    dealer = _percent(advice.dealer_bust)
    rival = max([choice for choice in odds if choice != best], key=lambda choice: odds[choice])
    if odds[rival] == odds[best] or (best == DECLINE and decision.prompt != "double"):
        return ""
    if best == SURRENDER:
        return "The dealer busts just %s: you would lose over half your bet" % dealer
    if best in _RAISES:
        return _raise(decision)
    if best != STAND and rival in (DOUBLE, ACCEPT) and not advice.bust and total < 18:
        outcome = "you may need more" if odds[rival] >= 0 else "would lose on average"
        return "A double gets only one card, and " + outcome
    if best == HIT:
        if total < 17:
            safe = "Standing on " if advice.bust else "No card can bust you, and "
            return "%s%d wins only if the dealer busts (%s)" % (safe, total, dealer)
        return "Standing on %d loses on average here" % total if odds[STAND] < 0 else ""
    if advice.bust:
        risk = "Another card busts you %s of the time" % _percent(advice.bust)
        weak = best == STAND and total < 17 and advice.dealer_bust >= _OFTEN
        return risk + ", and the dealer busts " + dealer if weak else risk
    lower = _share(decision, decision.cards, 0, total - 1)
    return "Another card lowers your %d %s of the time" % (total, _percent(lower)) if lower else ""


def _raise(decision: Decision) -> str:
    advice, cards = advise(decision), decision.cards
    best, odds = advice.best, advice.odds
    splits = best == SPLIT or decision.prompt == "split"
    if odds[best] > 0 and advice.dealer_bust >= _OFTEN:
        return "The dealer busts %s of the time, and you are ahead" % _percent(advice.dealer_bust)
    if splits and 1 < POINTS[cards[0]] < 9:
        if max(odds[HIT], odds[STAND]) >= 0:
            return ""
        return "As one hand, your %d is a poor start against this card" % hand_of(cards).total
    strong = _share(decision, cards[:1] if splits else cards, 19, 21)
    words = "Each hand" if splits else "One more card"
    return "%s makes 19 to 21 %s of the time" % (words, _percent(strong)) if strong else ""


def _share(decision: Decision, cards: bytes, lowest: int, highest: int) -> int:
    """How many of 10,000 unseen cards bring these cards to such a total."""
    count = 0
    for rank in range(10):
        if lowest <= hand_of(cards + bytes((4 * rank,))).total <= highest:
            count += decision.unseen[rank]
    return 10_000 * count // sum(decision.unseen)


def _percent(ten_thousandths: int) -> str:
    """Only what is certain is rounded to 0 or to 100."""
    percent = (ten_thousandths + 50) // 100
    if 0 < ten_thousandths < 10_000:
        percent = min(max(percent, 1), 99)
    return "%d%%" % percent
