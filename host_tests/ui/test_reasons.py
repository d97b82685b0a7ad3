"""The coach's reason names a cause, and without that cause its advice is weaker or gone."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from host_tests.playing import random_rules, replay
from pocket21.blackjack.cards import POINTS
from pocket21.blackjack.question import (
    ACCEPT,
    DECLINE,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    Decision,
)
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.table import new_table
from pocket21.ui.table.choices import choice_label
from pocket21.ui.table.help.why import find_reason
from pocket21.ui.text import wrap
from pocket21_tools.analysis.slices import finish

# The words that name each cause. `values` knows how to take it away.
CAUSES = {
    "five cards": r"[Ff]ive cards",
    "dealer blackjack": r"have blackjack",
    "many tens": r"over 1 in 3",
    "few tens": r"(under|just) 1 in 3",
    "weak dealer": r"dealer busts \d+%",
    "strong dealer": r"only if the dealer busts|busts just|loses on average here|lose on average",
    "bust": r"busts you",
    "lower": r"lowers",
    "one card": r"gets only one card",
    "strong card": r"makes 19 to 21",
    "poor start": r"poor start",
}


def values(decision, without=""):
    """Each choice's result by a small model of its own, in which a drawn card is put back."""
    rules, up = decision.rules, decision.up
    chances = {card: n / sum(decision.unseen) for card, n in enumerate(decision.unseen, 1)}
    if decision.prompt in ("insurance", "even_money"):
        return {ACCEPT: 0 if "tens" in without else 3 * chances[10] - 1, DECLINE: 0}

    def best_total(hard, ace):
        return hard + 10 * (ace and hard < 12)

    @cache
    def dealer(hard, ace, first=False):
        """The chance of each final total. 0 is bust, and 22 blackjack."""
        total = best_total(hard, ace)
        if total >= 17 + (rules.hit_soft_17 and total > hard):
            return {total * (total <= 21): 1}
        ends = Counter()
        for card, chance in chances.items():
            if not (first and best_total(hard + card, ace or card == 1) == 21):
                for end, share in dealer(hard + card, ace or card == 1).items():
                    ends[end] += chance * share
            elif not (rules.peeks or without == "dealer blackjack"):
                ends[22] += chance
        return {end: chance / ends.total() for end, chance in ends.items()}

    ends = Counter(dealer(up, up == 1, True))
    if without == "weak dealer":
        ends[21] += ends.pop(0, 0)
    elif without == "strong dealer":
        ends = {0: 1}

    def stand(hard, ace):
        total = best_total(hard, ace)
        won = sum(chance * ((total > end) - (total < end)) for end, chance in ends.items())
        return -1 if total > 21 else won

    def draw(then, hard, ace, count, is_next=False):
        result, now = 0, best_total(hard, ace)
        for card, chance in chances.items():
            total = best_total(hard + card, ace or card == 1)
            harmful = {"bust": total > 21, "lower": total < now}.get(without)
            if is_next and harmful:
                result += chance * then(21, False, count + 1)
            elif is_next and without == "strong card" and 19 <= total <= 21:
                result += chance * then(16, False, count + 1)
            else:
                result += chance * then(hard + card, ace or card == 1, count + 1)
        return result

    @cache
    def play(hard, ace, count):
        if hard > 21:
            return -1
        if count == 5 and rules.five_cards_win and without != "five cards":
            return 2
        return max(stand(hard, ace), draw(play, hard, ace, min(count, 6)))

    def stop(hard, ace, _):
        return stand(hard, ace)

    points = [POINTS[card] for card in decision.cards]
    hand = sum(points), 1 in points, len(points)
    found = {STAND: stand(*hand[:2]), HIT: draw(play, *hand, True), SURRENDER: -0.5}
    found[DOUBLE] = 2 * draw(play if without == "one card" else stop, *hand, True)
    one_card = points[0] == 1 and not rules.hit_split_aces
    found[SPLIT] = 2 * draw(stop if one_card else play, points[0], points[0] == 1, 1, True)
    if without == "poor start":
        found[HIT] = 0
    if decision.prompt == "double":
        found |= {ACCEPT: found[DOUBLE], DECLINE: max(found[HIT], found[STAND])}
    elif decision.prompt == "split":
        found |= {ACCEPT: found[SPLIT], DECLINE: found[STAND]}
    return {choice: found[choice] for choice in decision.choices}


def margin(decision, without=""):
    found = values(decision, without)
    return found.pop(decision.advice.best) - max(found.values())


def decisions(games):
    """Random rules, and a player who mostly follows the coach."""
    for seed in range(games):
        rng = random.Random(seed)
        rules = Rules(CASINO if seed % 3 else VEGAS, random_rules(rng))
        table = new_table(rules, 1, bytes((seed,)))
        for _ in range(40):
            decision = table.question
            if isinstance(decision, Decision):
                finish(find_reason(decision))
                yield decision
                choice = rng.choice([decision.advice.best] * 9 + [decision.choices[0]])
                table.answer(decision.limit if decision.limit and choice else choice)
            else:
                table.answer(rules.min_bet if decision.prompt == "bet" else ACCEPT)


def test_without_the_named_cause_the_advice_changes_or_its_margin_shrinks(full):
    named = Counter()
    for decision in decisions(200 if full else 15):
        reason, best = decision.reason, decision.advice.best
        about = reason, [POINTS[card] for card in decision.cards], decision.up, decision.unseen
        assert reason.endswith(f", so {choice_label(decision, best).lower()}."), about
        assert len(wrap(reason)) <= 3, about
        if found := re.search(r"only if the dealer busts \((\d+)%", reason):
            assert decision.advice.odds[STAND] == pytest.approx(200 * int(found[1]) - 1e4, abs=102)
        causes = [cause for cause, words in CAUSES.items() if re.search(words, reason)]
        named.update(causes or ["none"])
        for cause in causes:
            without = margin(decision, cause)
            assert without <= 0 or without < margin(decision), (cause, about)
    assert named["none"] < named.total() / 50
    assert len(named) >= 9


@pytest.mark.parametrize(
    ("keys", "cards", "words"),
    [
        ("1 1 5 ENTER YES YES", "AS 6H 2D TC 3H 5C", "Five cards win 2 to 1, and the fifth cannot"),
        ("1 1 5 ENTER YES YES", "4S TH 2D 9C 6H 5C", "fifth is safe 30% of the time, so hit."),
        ("1 1 5 ENTER YES", "2S 6H 3D TC 7H", "five cards, which win 2 to 1, so hit."),
        ("2 1 5 ENTER", "TS AH KD", "Only 94 of the 309 unseen cards are tens, under 1 in 3, so d"),
        ("2 1 5 ENTER NO", "2S AH 3D", "will have blackjack 31% of the time, so surrender."),
        ("2 1 5 ENTER", "6S TH 5D", "may yet have blackjack, and take a second bet too, so hit."),
    ],
)
def test_a_rule_that_decides_is_named(keys, cards, words):
    assert words in " ".join(replay(keys + " HELP HELP", cards, double_offer=0)["screen"])


def test_a_reason_that_speaks_against_the_double_names_it():
    screen = " ".join(replay("2 1 5 ENTER HELP HELP", "AS 7H 5D")["screen"])
    assert "A double gets only one card, and would lose on average, so hit." in screen
