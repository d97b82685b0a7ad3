import json
import random

import pytest
from PIL import Image

from host_tests.playing import random_rules
from host_tests.strategy.printed_card import Reader
from pocket21.blackjack.question import ACCEPT, Decision
from pocket21.blackjack.rules import CASINO, VEGAS, Rules
from pocket21.blackjack.table import new_table
from pocket21.blackjack.tables import table_settings
from pocket21.strategy import book
from pocket21_tools.analysis.chart.as_json import card_json
from pocket21_tools.analysis.chart.card import BEST_PLAYS, strategy_card
from pocket21_tools.analysis.chart.picture import card_picture
from pocket21_tools.analysis.computed_edge import computed_edge
from pocket21_tools.analysis.exact.positions import answer_for
from pocket21_tools.analysis.sheet import DPI, MARGIN
from pocket21_tools.analysis.slices import finish
from pocket21_tools.cli import main
from pocket21_tools.rule_settings import check_settings


def as_json(capsys, flag):
    assert main(["chart", "--json", flag]) == 0
    return json.loads(capsys.readouterr().out)


def rows(card, panel):
    return {label: " ".join(cells) for label, cells in card.panels[panel]}


@pytest.mark.slow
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


@pytest.mark.slow
def test_the_card_is_printed_within_80_columns(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert main(["chart", "--decks", "6"]) == 0
    text = capsys.readouterr().out
    assert "  8,8  P  P  P  P  P  P  P  P  H  H" in text
    assert "no surrender" in text and "not given are Oreanda's" in text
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


def test_the_card_comes_as_json(capsys):
    card = as_json(capsys, "--table=strip")
    names = [f"hard {total}" for total in range(5, 22)] + [f"soft {n}" for n in range(13, 22)]
    assert list(card) == ["rules", "edge", "cells"]
    assert list(card["cells"]) == names + [f"pair {points}" for points in [*range(2, 11), "A"]]
    assert card["cells"]["hard 9"] == ["H", "D", "D", "D", "D", "H", "H", "H", "H", "H"]
    assert card["cells"]["hard 21"] == card["cells"]["soft 21"] == ["S"] * 10
    assert card["cells"]["pair A"] == ["P"] * 10
    assert card["edge"] == pytest.approx(-0.00261, abs=0.0001)
    assert check_settings(card["rules"]) == table_settings("strip") | {"others": 0}


@pytest.mark.slow
def test_the_1978_card_as_json_has_rows_for_more_cards(capsys):
    cells = as_json(capsys, "--game=1978")["cells"]
    assert cells["hard 16, 4 cards"] == cells["soft 21, 4 cards"] == ["H"] * 10
    assert cells["pair 5"] == cells["hard 10"] != cells["pair A"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_under_random_rules_the_printed_card_is_the_json_and_the_handhelds(seed):
    rules = Rules(CASINO if seed else VEGAS, random_rules(random.Random(seed)))
    reader, card = Reader(rules), strategy_card(rules)
    table, dice, asked = new_table(rules, 1, bytes([seed]) * 32), random.Random(seed), 0
    while asked < 500:
        table.seats[0].bankroll = rules.min_bet * dice.choice((3, 3, 9))
        table.answer(rules.min_bet)
        table.seats[0].bankroll += 1000 * rules.min_bet * rules.vegas
        while isinstance(decision := table.question, Decision):
            assert reader.choice(decision) == finish(book.choose(decision)), vars(decision)
            table.answer(answer_for(decision, dice.choice(decision.choices)))
            asked += 1
        if table.question.prompt == "cash_desk":
            table.answer(ACCEPT)
    cells = json.loads(card_json(rules))["cells"]
    for total in range(5, 21):
        printed = reader.cells["Two" if rules.vegas else "Hard", False, total]
        assert cells[f"hard {total}"] == list(printed.values())
    assert card.legend().keys() == {cell for row in cells.values() for cell in row}
    picture = card_picture(card)
    edge = picture.crop((picture.width - MARGIN + 1, 250, picture.width, picture.height))
    assert edge.getcolors() == [(edge.width * edge.height, (255, 255, 255))]


def test_the_edge_allows_for_a_payout_that_is_rounded_down():
    def edge(minimum):
        return computed_edge(Rules(CASINO, {"blackjack_pays": "6:5", "limits": (minimum, 500)}))

    # A blackjack is paid in 4.53% of rounds. At $1 it then wins $1 for $1.20, and at $3 $3.50.
    assert edge(1) - edge(5) == pytest.approx(-0.0453 * 0.2, abs=0.0001)
    assert edge(3) - edge(5) == pytest.approx(-0.0453 * 0.1 / 3, abs=0.0001)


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
        (["--wallet"], "needs a file"),
        (["--ramp", "steep"], "add --wallet"),
        (["--wallet", "-o", "w.pdf", "--spread", "17"], "room for 16 different bets"),
        (["--wallet", "-o", "w.pdf", "--game", "1978", "--ramp", "steep"], "cannot be counted"),
        (["--all"], "needs --indices"),
        (["--surrender", "late", "--no-hole-card"], "needs a hole card"),
        (["--surrender", "early", "--hole-card"], "needs no hole card"),
    ],
)
def test_bad_input_is_named(capsys, arguments, cause):
    assert main(["chart", *arguments]) == 1
    assert cause in capsys.readouterr().err
