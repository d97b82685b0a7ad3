"""What the flags of `chart` and `simulate` are taken to mean."""

import pytest

from pocket21.blackjack.rules import CASINO, Rules
from pocket21_tools.analysis.caption import RULES_OF_PLAY, describe
from pocket21_tools.analysis.rule_flags import described_table
from pocket21_tools.cli import build_parser


def parsed(*flags, command="simulate"):
    return build_parser(command).parse_args([command, *flags])


@pytest.mark.parametrize("command", ["chart", "simulate"])
@pytest.mark.parametrize(
    ("flags", "surrender", "said"),
    [
        ("--decks 6 --hit-soft-17", "no surrender", "surrender is off without"),
        ("--no-hole-card", "no surrender", "surrender is off without"),
        ("", "early surrender", "This is Oreanda"),
        (
            "--table-min 15 --penetration 50 --others 3",
            "early surrender",
            "This is Oreanda",
        ),
        ("--decks 2 --hole-card", "late surrender", "are Oreanda's, with surrender"),
        ("--decks 2 --surrender any", "early surrender", "are Oreanda's."),
        ("--table oreanda --hit-soft-17", "early surrender", ""),
    ],
)
def test_a_described_table_has_early_surrender_only_by_asking(command, flags, surrender, said):
    rules, assumed = described_table(parsed(*flags.split(), command=command))
    assert surrender in describe(rules).split(", ")
    assert said in assumed if said else not assumed


@pytest.mark.parametrize("rule", RULES_OF_PLAY, ids=lambda rule: rule.name)
def test_the_caption_tells_every_value_of_a_rule_apart(rule):
    game = 1 if rule.name == "double_offer" else CASINO
    captions = {describe(Rules(game, {rule.name: value})) for value in rule.values}
    assert len(captions) == len(rule.values)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--surrender any", {"no hole card", "early surrender"}),
        ("--surrender any --hole-card", {"hole card", "late surrender"}),
        ("--surrender late", {"hole card", "late surrender"}),
        ("--surrender early --table strip", {"no hole card", "early surrender"}),
        ("--surrender not_ace --decks 1", {"1 deck", "early surrender except to an ace"}),
        ("--max-hands 2", {"dealer stands on soft 17", "aces split once", "split up to 2 hands"}),
        ("--game 1978 --double-offer 50", {"1 deck", "double offered in 50% of turns"}),
    ],
)
def test_the_caption_is_in_plain_words(flags, words):
    rules, _ = described_table(parsed(*flags.split()))
    assert words <= set(describe(rules).split(", "))


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        *[("bankroll", text, 2500) for text in ("2500", "$2,500", " $ 2,500.00 ", "2,500")],
        ("table_min", "$25", 25),
        ("table_max", "$1,000", 1000),
        ("rounds", "5,000,000", 5_000_000),
        ("hours", "1,000", 1000),
        ("hours", ".5", 0.5),
        ("hours", "1.125", 1.125),
        ("risk", "2.5%", 2.5),
        ("penetration", "65%", 65),
        ("double_offer", "0%", 0),
    ],
)
def test_a_number_is_taken_as_it_is_printed(name, text, value):
    assert getattr(parsed(f"--{name.replace('_', '-')}={text}"), name) == value


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        *[(f"--bankroll={text}", "from $1 to") for text in ("2,50", "2.500", "9.50", "-5", "$")],
        ("--bankroll=,500", "a shell swallows a $"),
        *[(f"--hours={text}", "a number from 0.1") for text in ("0", "nan", "3h", "1,5")],
        ("--risk=100", "to 99%"),
        ("--table-min=0", "from $1 to $10,000"),
        ("--others=7", "from 0 to 6"),
        ("--decks=3", "invalid choice"),
        *[(flag, "takes a whole number") for flag in ("--rounds=1", "--rounds=many", "--jobs=0")],
    ],
)
def test_bad_numbers_are_refused(capsys, flag, cause):
    with pytest.raises(SystemExit, match="2"):
        parsed(flag)
    assert cause in capsys.readouterr().err
