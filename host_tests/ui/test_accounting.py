"""Every card shows, and every dollar is explained."""

import random
import re
from collections import Counter

import pytest

from host_tests.blackjack.model import Model
from host_tests.playing import play, random_rules, replay
from pocket21.blackjack.question import Decision
from pocket21_tools.dev.scenes.everything import SCENES
from pocket21_tools.hosts.replay.scenario import CARD_NAMES, parse_steps

READABLE_MS = 250
HAND = "2 1 1 0 0 ENTER "


def watch_cards(handheld, shown_ms):
    """Lets the animation run, and adds up how long each card of the round is on the screen."""
    app = handheld.app
    while True:
        handheld.frame()
        ms = app.wait_ms() if app.session.screen.animating() else READABLE_MS
        for name, count in Counter(w.replace("10", "T") for w in app.canvas.words()).items():
            for copy in range(count):
                shown_ms[name, copy] += ms
        if not app.session.screen.animating():
            return
        handheld.press(f"WAIT={ms / 1000}")


def unread_cards(keys, cards, **settings):
    handheld, unread = play(cards=cards, **settings), []
    handheld.finish_work = lambda: None
    for key in parse_steps(keys):
        table = handheld.app.table
        before = table and table.round
        old_moves = len(before.moves) if before else 0
        old_others = sum(len(hand.cards) for hand in before.others) if before else 0
        handheld.do(key)
        shown_ms = Counter()
        watch_cards(handheld, shown_ms)
        round_ = handheld.app.table and handheld.app.table.round
        if round_:
            moves = round_.moves[old_moves if round_ is before else 0 :]
            for hand in set(moves) - {None}:
                new = [CARD_NAMES[card] for card in hand.cards[-moves.count(hand) :]]
                unread += [name for name in new if shown_ms[name, 0] < READABLE_MS]
            dealt = [CARD_NAMES[card] for hand in round_.others for card in hand.cards]
            if round_ is not before or len(dealt) > old_others:
                unread += [name for name in dealt if shown_ms[name, 0] < READABLE_MS]
    return unread


def test_a_double_on_the_last_split_hand_shows_before_the_turn_moves_on():
    handheld = play("2 2 1 0 ENTER 2 5 ENTER 2 2 NO NO 1", "8S TH 6D 8D 9C 8H TS 9D 3C 2H")
    for wait, asked in (("", False), ("WAIT=0.4", False), ("WAIT=0.1", True)):
        handheld.press(wait)
        handheld.frame()
        words = handheld.app.canvas.words()
        assert ("2H" in words, "HIT?" in words) == (True, asked)


@pytest.mark.parametrize("animation", ["fast", "off"])
def test_a_card_shows_even_if_its_hand_is_then_crowded_out(animation):
    keys = "2 2 5 ENTER 5 ENTER 2 2 2 " + "YES YES YES NO " * 3 + "YES YES YES YES"
    cards = "2S TH 6D 2D 9C 2H 2C " + "3S 3H 3D 3C " * 4 + "KD"
    assert "KD" not in play(keys, cards, max_hands=4).words()
    assert unread_cards(keys, cards, max_hands=4, animation=animation) == []


def seeds(count, quick):
    return [pytest.param(n, marks=[pytest.mark.slow] * (n >= quick)) for n in range(count)]


def model_game(seed, rounds):
    rng = random.Random(seed)
    rules = random_rules(rng) | {"double_offer": rng.choice((0, 100))}
    model = Model(seed % 5 == 0, rules, 1 + (seed % 3 > 0), rng)
    for _ in range(rounds):
        if not model.over:
            model.play_round()
    return model, rules


@pytest.mark.parametrize("seed", seeds(45, 8))
def test_each_card_shows_long_enough_to_read(seed, inspected):
    model, rules = model_game(seed, 3)
    speed = ("normal", "fast", "off", "slow")[seed % 4]
    assert unread_cards(" ".join(model.keys), " ".join(model.dealt), animation=speed, **rules) == []


def in_cents(word):
    sign, dollars = re.fullmatch(r"([+-]?)\$([\d,.]+)", word).groups()
    return round(float(sign + dollars.replace(",", "")) * 100)


@pytest.mark.parametrize("seed", seeds(60, 15))
def test_the_receipt_lists_each_card_and_adds_up_to_the_change(seed, inspected):
    model, rules = model_game(seed, 1)
    handheld = play(" ".join(model.keys), " ".join(model.dealt), **rules)
    watch_cards(handheld, Counter())  # while other players are shown, HELP lists only the cards
    handheld.press("HELP")
    assert not isinstance(handheld.app.table.question, Decision)
    receipts = {}
    for _ in range(16):
        handheld.frame()
        title, *words = handheld.app.canvas.words()
        if not title.startswith("RECEIPT") and receipts:
            break
        if title.startswith("RECEIPT"):
            receipts.setdefault(title, []).extend(words)
        handheld.press("HELP")
    for words, hands, bankroll in zip(receipts.values(), model.hands, model.bankrolls, strict=True):
        cards = [w.replace("10", "T") for w in words if w.replace("10", "T") in CARD_NAMES]
        assert cards == [card for hand in hands for card in hand["cards"]]
        *parts, total = [in_cents(w) for w in words if re.fullmatch(r"[+-]?\$[\d,.]+", w)]
        assert sum(parts) == total == bankroll - 100_000


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("casino-insured-tie", ["$950", "TIE", "INS -$50"]),
        ("casino-insurance-won", ["$1,000", "-$100", "INS +$100", "BJ"]),
        ("casino-even-money-taken", ["EVEN MONEY", "+$100"]),
        ("casino-doubled", ["DOUBLED", "+$200"]),
        ("casino-surrendered", ["SURRENDER", "-$12.50"]),
        ("vegas-five-cards", ["5 CARDS", "+$200"]),
        ("duo-doubled", ["2X +$200 INS -$50"]),
        ("duo-five-cards", ["+$20", "7D", "W"]),
    ],
)
def test_the_settlement_explains_itself(scene, words):
    assert set(words) <= set(SCENES[scene].stage().words())


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("8S TH 8D 3C TC TD 9C", ["DOUBLED", "+$100"]),
        ("8S TH 8D 3C 8C TD 9C", ["SPLIT", "-$100"]),
    ],
    ids=["the double won", "the double tied"],
)
def test_a_double_is_named_only_for_what_it_did(cards, words):
    assert set(words) <= set(replay(HAND + "2 1 NO", cards)["screen"])


@pytest.mark.parametrize(
    ("keys", "settings", "said"),
    [
        ("5 0 0 ENTER 2", {}, True),
        ("5 0 0 ENTER 2", {"resplit_aces": False}, False),
        ("5 0 0 ENTER 2", {"max_hands": 2}, False),
        ("1 0 0 ENTER 2 NO", {}, False),
    ],
)
def test_the_receipt_says_when_aces_lacked_the_funds_to_split_again(keys, settings, said):
    screen = replay(f"2 1 {keys} HELP HELP", "AS 6H AD AC 5C TC TD", **settings)["screen"]
    assert "TOTAL" in screen
    assert ("No funds to split again" in screen) == said


def test_eight_split_hands_show_all_their_cards_and_marks():
    handheld = SCENES["duo-eight-hands"].stage()
    hands = [hand for seat in handheld.app.table.seats for hand in seat.hands]
    words = Counter(word.replace("10", "T") for word in handheld.words())
    assert len(hands) == 8
    assert not Counter(CARD_NAMES[card] for hand in hands for card in hand.cards) - words
    assert not Counter(hand.mark for hand in hands) - words


def test_hands_that_crowd_out_a_result_point_to_the_receipt(inspected):
    handheld = SCENES["duo-cramped"].stage()
    assert {"RECEIPT", "P1 +$200"} <= set(handheld.words())
    handheld.press("5")
    assert "P1 HAS $1,200" in handheld.words()


@pytest.mark.parametrize(
    ("keys", "cards", "looked", "lost"),
    [
        ("", "TS AH 6D 9C", False, False),
        ("YES", "TS AH 6D 9C", True, True),
        ("NO", "TS AH 6D 9C", True, False),
        ("", "TS KH 6D 9C", True, False),
        ("", "TS 9H 6D 9C", False, False),
    ],
)
def test_the_table_says_when_the_dealer_has_looked(keys, cards, looked, lost):
    words = replay(HAND + keys, cards, hole_card=True)["screen"]
    assert ("NO BJ" in words, "INS LOST" in words) == (looked, lost)


def test_both_players_see_soft():
    assert SCENES["duo-soft"].stage().words().count("SOFT") == 2


@pytest.mark.parametrize("key", ["YES", "ENTER"])
def test_typed_insurance_is_what_is_staked(key):
    assert replay(HAND + f"5 {key} NO", "TS AH 9D 8C")["bankrolls"] == [99500]
    assert replay(HAND + f"5 1 {key}", "TS AH 9D 8C")["prompt"] == "insurance"


@pytest.mark.parametrize("animation", ["normal", "off"])
@pytest.mark.parametrize(("penetration", "due"), [(0, True), (75, False)])
def test_the_bet_prompt_says_when_a_shuffle_is_due(animation, penetration, due):
    state = replay(HAND + "NO", "TS 9H TD 8C", penetration=penetration, animation=animation)
    assert ("SHUFFLE" in state["screen"]) == due


def test_again_is_offered_only_for_a_bet_that_would_be_taken():
    assert "$400 AGAIN" in replay("1 1 4 0 0 ENTER NO", "TS TH 8D TC", double_offer=0)["screen"]
    words = replay("1 1 6 0 0 ENTER NO", "TS TH 8D TC", double_offer=0)["screen"]
    assert not [word for word in words if "AGAIN" in word]


@pytest.mark.parametrize(
    ("key", "said"),
    [("", "NO FUNDS TO DOUBLE OR SPLIT"), ("1", "NO FUNDS TO DOUBLE"), ("2", "NO FUNDS TO SPLIT")],
)
def test_a_lack_of_funds_is_named(key, said, inspected):
    state = replay("2 1 6 0 0 ENTER " + key, "8S 6H 8D", table_min=25, surrender="off")
    assert said in state["screen"]
    assert state["hands"] == [["8S 8D"]]


@pytest.mark.parametrize("away", ["RESET", "POWER"])
def test_a_finished_game_is_not_offered_to_continue(away):
    assert "CONTINUE CASINO" in replay(f"2 1 5 ENTER {away}")["screen"]
    assert "CONTINUE CASINO" not in replay(f"2 1 HELP YES YES {away}")["screen"]
    assert "NEW GAME" in replay(f"2 1 HELP YES YES {away} ENTER")["screen"]


def test_the_graph_starts_at_the_starting_bankroll():
    app = play(HAND + "NO RESET 2 1 1 0 ENTER NO", "TS 9H TD 8C TS 9H 7D TC").app
    assert app.saves.casino.stats.graph == [2000, 2200, 2000, 1980]


def test_a_dropped_hand_leaves_its_decisions_in_the_statistics():
    keys = HAND + "YES YES RESET 2 1 5 ENTER"
    state = replay(keys, "TS 6H 3D 2C AC TS 9H TD", ask=["score"])
    assert state["score"] == {"decisions": 2, "right": 0}
