"""A Hi-Lo counter's rounds by the hundred thousand, summed by their true count."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from random import Random

from pocket21.blackjack.rules import Rules
from pocket21.strategy import book

from ..ramps import ByCount, Ramp
from .batches import in_batches
from .dealt_shoe import DealtShoe
from .players import Player

CAREER = 100_000  # the rounds of a batch, which a picture shows as one player's
STEP = 250  # rounds between two points of a career's path


@dataclass
class Career:
    by_count: ByCount = field(default_factory=Counter)
    path: list[int] = field(default_factory=lambda: [0])  # the winnings after each STEP


def careers(
    rules: Rules, player: Player, ramp: Ramp, rounds: int, seed: int, jobs: int
) -> Iterator[Career]:
    play = partial(_career, rules, player, ramp, rounds, seed)
    return in_batches(play, range(0, rounds, CAREER), jobs)


def _career(rules: Rules, player: Player, ramp: Ramp, rounds: int, seed: int, start: int) -> Career:
    dice = Random(f"{seed} {start}")
    pack = [
        points for points, count in enumerate(book.shoe_of(rules.decks), 1) for _ in range(count)
    ]

    def shoes() -> Iterator[Iterator[tuple[int, int]]]:
        while True:
            dice.shuffle(pack)
            yield DealtShoe(rules, player, pack, dice.shuffle).rounds()

    career = Career()
    played = islice(chain.from_iterable(shoes()), min(CAREER, rounds - start))
    while stretch := Counter(islice(played, STEP)):
        career.by_count.update(stretch)
        won = sum(result * times for (_, result), times in ramp.rounds(stretch).items())
        career.path.append(career.path[-1] + won)
    return career
