"""The seeds are fixed, so these never flake. Each bound is the 0.1% tail of its distribution."""

import hashlib
import itertools
from collections import Counter

import pytest

from host_tests.playing import play, replay
from pocket21.blackjack import generator
from pocket21.blackjack.generator import Generator
from pocket21.blackjack.shoe import MissingCardError, Shoe

KEY = bytes(range(32))


def is_even(counts, cells):
    """Pearson's test, with Wilson and Hilferty's approximation of the bound."""
    expected = sum(counts.values()) / cells
    spread = sum((n - expected) ** 2 for n in counts.values()) / expected
    spread += (cells - len(counts)) * expected
    scale = 2 / (9 * (cells - 1))
    return spread < (cells - 1) * (1 - scale + 3.09 * scale**0.5) ** 3


def deal(shoe, count):
    shoe.out = bytearray()
    shoe.shuffle()
    return [shoe.draw() for _ in range(count)]


def first_card(handheld):
    handheld.press("1 1 1 ENTER")
    return handheld.app.table.seats[0].hands[0].cards[0]


def test_the_evenness_test_sees_a_modulo_bias():
    source = Generator(KEY)
    assert not is_even(Counter(source.below(256) % 52 for _ in range(20_000)), 52)


def test_the_generator_is_sha256_of_key_and_counter():
    source = Generator(KEY)
    blocks = [hashlib.sha256(KEY + n.to_bytes(4, "little")).digest() for n in range(5)]
    assert [source.below(65536) for _ in blocks] == [int.from_bytes(b[:2]) for b in blocks]


@pytest.mark.parametrize("limit", [52, 100, 416])
def test_every_hash_value_in_turn_gives_each_result_exactly_as_often(limit, monkeypatch):
    class Counting:
        def __init__(self, data):
            self.digest = lambda: data[32:34][::-1]

    monkeypatch.setattr(generator, "sha256", Counting)
    source = Generator(KEY)
    results = Counter(source.below(limit) for _ in range(2 * (65536 // limit) * limit))
    assert set(results.values()) == {2 * (65536 // limit)}


def test_each_card_is_as_likely_at_each_place():
    shoe = Shoe(1, Generator(KEY))
    decks = [deal(shoe, 52) for _ in range(1000)]
    assert all(sorted(deck) == list(range(52)) for deck in decks)
    assert is_even(Counter(pair for deck in decks for pair in enumerate(deck)), 52 * 52)


def test_neighbours_are_independent():
    shoe = Shoe(1, Generator(KEY))
    pairs = Counter(pair for _ in range(1000) for pair in itertools.pairwise(deal(shoe, 52)))
    assert is_even(pairs, 52 * 51)


def test_eight_decks_hold_each_card_eight_times():
    assert set(Counter(deal(Shoe(8, Generator(KEY)), 416)).values()) == {8}


def test_an_empty_shoe_takes_back_all_but_the_cards_on_the_table():
    shoe = Shoe(1, Generator(KEY))
    deal(shoe, 45)
    shoe.out = bytearray()
    held = [shoe.draw() for _ in range(7)]
    assert sum(shoe.coming()) == 45
    assert sorted(held + [shoe.draw() for _ in range(45)]) == list(range(52))


def test_a_new_deck_is_opened_when_every_card_is_on_the_table():
    shoe = Shoe(1, Generator(KEY))
    deal(shoe, 52)
    assert sum(shoe.coming()) == 52
    assert sorted(shoe.draw() for _ in range(52)) == list(range(52))


def test_a_stacked_card_must_be_in_the_shoe():
    with pytest.raises(MissingCardError):
        deal(Shoe(1, Generator(KEY), [7, 7]), 2)


@pytest.mark.slow
def test_neighbouring_seeds_give_even_first_cards():
    assert is_even(Counter(first_card(play(seed=seed)) for seed in range(1500)), 52)


@pytest.mark.slow
def test_key_timings_alone_give_even_first_cards():
    cards = Counter()
    for microseconds in range(1500):
        handheld = play()
        handheld.app.stir(microseconds)
        cards[first_card(handheld)] += 1
    assert is_even(cards, 52)


def test_the_saves_alone_keep_a_stuck_seed_from_repeating_a_game():
    deals = [replay("2 2 5 ENTER 5 ENTER" + " POWER 2 2 5 ENTER 5 ENTER" * n) for n in range(8)]
    assert len({str(deal["hands"]) for deal in deals}) == 8


@pytest.mark.parametrize("percent", [33, 70])
@pytest.mark.slow
def test_the_double_is_offered_as_often_as_set(percent):
    deals = [play("1 1 1 ENTER", "5S 9H 6D", seed, double_offer=percent) for seed in range(1000)]
    assert abs(sum(deal.app.prompt == "double" for deal in deals) - 10 * percent) < 49
