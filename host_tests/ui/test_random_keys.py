import random
from collections import Counter

import pytest

from host_tests.playing import likely_key, play, random_rules
from pocket21 import keys
from pocket21.blackjack.question import Decision
from pocket21_tools.hosts.replay.report import state_of
from pocket21_tools.hosts.replay.scenario import Wait


def seeds(count, quick):
    """The first few run with the quick tests, and the rest in CI."""
    return [pytest.param(seed, marks=[pytest.mark.slow] * (seed >= quick)) for seed in range(count)]


def random_steps(handheld, rng, count):
    for _ in range(count):
        pause = Wait(rng.choice((100, 500, 40_000)))
        step = pause if rng.random() < 0.03 else likely_key(rng, handheld.app.prompt)
        handheld.do(step)
        yield step


@pytest.mark.parametrize("seed", seeds(12, 3))
def test_every_picture_is_clean_and_as_if_drawn_from_scratch(seed, inspected):
    rng = random.Random(seed)
    extras = {"minutes": rng.choice((0, 3)), "flag_mistakes": seed % 2 == 0, "show_count": True}
    handheld = play(seed=seed, **random_rules(rng), **extras)
    handheld.app.set_battery(rng.choice((0, 2800)))
    handheld.app.saves.records[0].newer = seed % 3 == 0
    handheld.press("CLEAR")
    for _ in random_steps(handheld, rng, 300):
        if rng.random() < 0.3:
            handheld.final_frame()
        shown = handheld.frame(), handheld.app.canvas.words()
        handheld.app.canvas.forget()
        handheld.app.session.screen.draw(handheld.app.canvas)
        assert shown == (handheld.frame(), handheld.app.canvas.words())


@pytest.mark.parametrize("seed", seeds(20, 4))
def test_money_and_cards_are_conserved(seed):
    rng = random.Random(seed)
    handheld = play(seed=seed, **random_rules(rng), drill_hands="hard")
    won, rounds = {}, set()
    for _ in random_steps(handheld, rng, 1500):
        table = handheld.app.table
        if not table or not table.round:
            continue
        # A table that is left and continued is read from its save, as a new object.
        results = won.setdefault(table.shoe.generator.key, [0] * len(table.seats))
        this_round = table.round_name()
        if table.round.settled and this_round not in rounds:
            rounds.add(this_round)
            results[:] = [
                sum(pair) for pair in zip(results, (s.result for s in table.seats), strict=True)
            ]
        assert [seat.bankroll - seat.bought - table.buy_in for seat in table.seats] == results
        if not table.rules.vegas:
            assert all(seat.bankroll >= 0 for seat in table.seats)
            assert table.round.settled or all(seat.free_funds() >= 0 for seat in table.seats)
        hands = [table.round.dealer, *(hand for seat in table.seats for hand in seat.hands)]
        face_up = Counter(card for hand in hands + table.round.others for card in hand.cards)
        hidden = table.rules.hole_card and not table.round.settled
        assert not face_up - Counter(table.shoe.out)
        assert face_up.total() + hidden == len(table.shoe.out)
        assert all(table.shoe.counts[card] + n <= table.rules.decks for card, n in face_up.items())
        assert sum(table.shoe.counts) == sum(table.shoe.by_points) == table.shoe.left
    assert len(rounds) > 5


@pytest.mark.parametrize("seed", seeds(40, 10))
def test_there_is_no_dead_end(seed):
    rng = random.Random(seed)
    handheld = play(seed=seed, **random_rules(rng))
    for _ in random_steps(handheld, rng, 40 + 5 * seed):
        pass
    handheld.press("RESET RESET")  # the first may only wake it
    assert handheld.app.prompt == "select"
    handheld.press("ENTER")
    table = handheld.app.table
    for _ in range(20):
        if table and isinstance(table.question, Decision):
            handheld.do(keys.NO)
    handheld.press("NO HELP YES YES" if table else "HELP YES")
    assert handheld.app.prompt in (("game_over", "help") if table else ("lesson",))
    assert not table or table.question is None


@pytest.mark.parametrize("seed", seeds(10, 4))
def test_a_power_cut_after_any_key_changes_nothing(seed, tmp_path):
    rng = random.Random(seed)
    rules = random_rules(rng)
    start = f"{1 + seed % 2} {1 + seed // 2 % 2}"
    steady, cut = play(start, seed=seed, **rules), play(start, seed=seed, flash=tmp_path, **rules)
    for _ in range(40):
        words = rng.choice(("2 5 ENTER", "YES", "NO", "2 CLEAR", "1 CLEAR"))
        steady.press(words + " RESET ENTER")
        cut.press(words + " POWER ENTER")
        assert state_of(cut.app) == state_of(steady.app)
        assert cut.final_frame() == steady.final_frame()
    steady.finish_work()
    cut.finish_work()
    game = 1 + seed % 2
    assert vars(cut.app.saves.of(game).stats) == vars(steady.app.saves.of(game).stats)
