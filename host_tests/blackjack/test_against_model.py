import random

import pytest

from host_tests.blackjack.model import Model
from host_tests.playing import play, random_rules
from pocket21_tools.hosts.replay.report import state_of


@pytest.mark.parametrize("vegas", [True, False])
@pytest.mark.parametrize("players", [1, 2])
def test_thousands_of_rounds_end_as_the_model_says(vegas, players, full):
    for seed in range(120 if full else 12):
        rng = random.Random(seed)
        rules = random_rules(rng) | {"double_offer": rng.choice((0, 100))}
        model = Model(vegas, rules, players, rng)
        checks = []
        while not model.over and len(checks) < 20:
            model.play_round()
            expected = {
                "bankrolls": list(model.bankrolls),
                "dealer": " ".join(model.dealer),
                "hands": [[" ".join(hand["cards"]) for hand in hands] for hands in model.hands],
                "marks": model.marks,
                "others": [" ".join(cards) for cards in model.others],
                "cards_left": len(model.shoe),
            }
            checks.append((" ".join(model.keys), expected))
            model.keys = []
        handheld = play(cards=" ".join(model.dealt), **rules)
        for keys, expected in checks:
            handheld.press(keys)
            state = state_of(handheld.app)
            message = f"Make model.py play as the engine does. Seed {seed}, keys {keys}, {rules}"
            assert {name: state[name] for name in expected} == expected, message
        assert (handheld.app.prompt == "game_over") == model.over
