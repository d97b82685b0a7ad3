import json

import pytest
from PIL import Image

from pocket21.blackjack.rules import CASINO, VEGAS, Rules, rules_of
from pocket21.blackjack.tables import table_settings
from pocket21.strategy import book
from pocket21_tools.analysis.card import BEST_PLAYS, describe, strategy_card
from pocket21_tools.analysis.card_picture import DPI, MARGIN, card_picture
from pocket21_tools.analysis.positions import VARIED
from pocket21_tools.cli import build_parser, main
from pocket21_tools.rule_settings import rules_from_arguments


def rows(card, panel):
    return {label: " ".join(cells) for label, cells in card.panels[panel]}


def test_the_card_for_a_dealer_who_hits_soft_17_has_the_published_changes():
    card = strategy_card(Rules(CASINO, {"hole_card": True, "hit_soft_17": True}))
    assert rows(card, "Hard totals")["11"] == "D D D D D D D D D D"
    assert rows(card, "Hard totals")["17"] == "S S S S S S S S S Rs"
    assert rows(card, "Soft totals")["19"] == "S S S S Ds S S S S S"
    assert rows(card, "Pairs")["8,8"] == "P P P P P P P P P Rp"

    # This card has the longest legend, which must stay clear of the edge.
    picture = card_picture(card)
    edge = picture.crop((picture.width - MARGIN + 1, 250, picture.width, picture.height))
    assert edge.getcolors() == [(edge.width * edge.height, (255, 255, 255))]


@pytest.mark.slow
def test_the_1978_card_goes_for_five_cards():
    card = strategy_card(Rules(VEGAS))
    assert rows(card, "Two cards")["11"] == "D D D D D D D D H H"
    assert rows(card, "Three cards")["13"] == "H H S S S H H H H H"
    assert rows(card, "Four cards")["soft 14-21"] == "H H H H H H H H H H"
    assert "D" not in strategy_card(Rules(VEGAS, {"double_offer": 0})).legend()


@pytest.mark.slow
def test_the_likeliest_hands_give_the_same_1978_card_as_all_of_them(monkeypatch):
    card = strategy_card(Rules(VEGAS))
    monkeypatch.setattr(book, "_kept", [])
    monkeypatch.setattr(book, "_FEW_HANDS", 99)
    assert strategy_card(Rules(VEGAS)) == card


def test_the_card_is_printed_within_80_columns(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert main(["chart", "--surrender", "off"]) == 0
    text = capsys.readouterr().out
    assert "  8,8  P  P  P  P  P  P  P  P  H  H" in text
    assert "no surrender" in text
    assert "House edge: 0.4" in text  # 0.467% exactly
    assert "surrender, else" not in text


@pytest.mark.slow
def test_a_ready_made_table_limits_the_doubles():
    card = strategy_card(Rules(CASINO, table_settings("reno")))
    assert "double on 10-11" in card.rules
    assert [label for label, cells in card.panels["Hard totals"] if "D" in cells] == ["10", "11"]
    assert "Ds" not in card.legend()


@pytest.mark.slow
def test_the_indices_come_as_json_as_text_and_on_one_page(capsys):
    flags = ["chart", "--hole-card", "--surrender", "off", "--indices"]
    assert main([*flags, "--json"]) == 0
    plays = json.loads(capsys.readouterr().out)
    assert list(plays[0].values()) == ["insurance", "A", 3, "yes", "no"]
    assert {"hand": "16", "up": "10", "index": 0, "at_or_above": "stand", "below": "hit"} in plays
    assert {"A,7", "10,10"} < {play["hand"] for play in plays}
    assert {-10, 10} == {min(play["index"] for play in plays), max(play["index"] for play in plays)}
    assert main(flags) == 0
    text = capsys.readouterr().out
    assert text.count(" v ") == BEST_PLAYS
    assert "12 v 4  hit at -1 or less" in text
    assert main([*flags, "--all"]) == 0
    assert capsys.readouterr().out.count(" v ") == len(plays)
    assert card_picture(strategy_card(Rules(CASINO), True, all_indices=True)).height <= 11 * DPI


@pytest.mark.parametrize("rule", [rule for rule in rules_of(CASINO) if rule.name in VARIED])
def test_the_caption_tells_every_value_of_a_rule_apart(rule):
    captions = {describe(Rules(CASINO, {rule.name: value})) for value in rule.values}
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
    rules = rules_from_arguments(build_parser("chart").parse_args(["chart", *flags.split()]))
    assert words <= set(describe(rules).split(", "))


@pytest.mark.slow
def test_the_card_is_saved_to_print(tmp_path):
    for name in ("card.png", "card.PDF"):
        assert main(["chart", "-o", str(tmp_path / name)]) == 0
    with Image.open(tmp_path / "card.png") as picture:
        assert picture.width / picture.info["dpi"][0] == pytest.approx(7, abs=0.01)
    assert (tmp_path / "card.PDF").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "card.txt"], ".png or .pdf"),
        (["--game", "1978", "--decks", "2"], "--decks"),
        (["--game", "1978", "--indices"], "no index plays"),
        (["--json"], "needs --indices"),
        (["--all"], "needs --indices"),
        (["--surrender", "late", "--no-hole-card"], "needs a hole card"),
        (["--surrender", "early", "--hole-card"], "needs no hole card"),
    ],
)
def test_bad_input_is_named(capsys, arguments, cause):
    assert main(["chart", *arguments]) == 1
    assert cause in capsys.readouterr().err
