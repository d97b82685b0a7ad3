"""Print the strategy card for any rules, or save it as a picture to keep beside the handheld.

The coach works out every cell for a fresh shoe.

Examples:
  pocket21 chart --table strip --indices
  pocket21 chart --decks 2 --hole-card --hit-soft-17 --surrender off
  pocket21 chart --game 1978 --output card.pdf
  pocket21 chart --table strip --wallet --ramp 2:3,3:5,4:8 --output wallet.pdf
"""

import argparse
import sys
from pathlib import Path

from rich.console import Console

from pocket21.blackjack.rules import Rules
from pocket21.strategy.count import SPREAD

from ..analysis.chart.as_json import card_json, indices_json
from ..analysis.chart.card import strategy_card
from ..analysis.chart.picture import card_picture
from ..analysis.chart.text import card_text
from ..analysis.chart.wallet import wallet_picture
from ..analysis.numbers import whole_number
from ..analysis.ramps import RAMP_HELP, read_ramp
from ..analysis.rule_flags import add_rule_arguments, described_table
from ..analysis.sheet import check_name, save
from ..errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = "add the index plays worth learning: the true counts at which a play changes"
    parser.add_argument("--indices", action="store_true", help=about)
    parser.add_argument("--all", action="store_true", help="with --indices: add the rare ones too")
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="save a .png or .pdf, 7 inches wide"
    )
    about = "print the card as JSON, or with --indices all the index plays"
    form.add_argument("--json", action="store_true", help=about)
    add = parser.add_argument_group("a card for the wallet").add_argument
    about = "with -o: the size of a credit card, with the ramp and the course's plays on its back"
    add("--wallet", action="store_true", help=about)
    add("--ramp", help=RAMP_HELP)
    about = f"the largest bet of the even and the steep ramp, in table minimums; default: {SPREAD}"
    add("--spread", type=whole_number(1, 100), metavar="N", help=about)
    add_rule_arguments(parser)


def run(args: argparse.Namespace) -> int:
    rules, assumed = described_table(args)
    _check(args, rules)
    ramp = read_ramp("even" if args.ramp is None else args.ramp, rules, args.spread or SPREAD)
    if assumed:
        print(assumed, file=sys.stderr if args.json else sys.stdout)
    if args.json:
        print(indices_json(rules) if args.indices else card_json(rules))
    elif args.wallet:
        save(wallet_picture(rules, ramp), args.output)
    elif args.output:
        save(card_picture(strategy_card(rules, args.indices, args.all)), args.output)
    else:
        Console().print(card_text(strategy_card(rules, args.indices, args.all)))
    if args.output:
        print(f"Saved {args.output}")
    return 0


def _check(args: argparse.Namespace, rules: Rules) -> None:
    if args.output:
        check_name(args.output)
    if args.all and (args.wallet or not args.indices):
        raise UserError("--all prints all the index plays, so it needs --indices and no --wallet")
    if args.indices and rules.vegas:
        raise UserError("--game 1978 has no index plays: it shuffles before every round")
    if args.wallet and not args.output:
        raise UserError("--wallet is a picture, so it needs a file, such as -o wallet.pdf")
    if args.ramp is not None or args.spread:
        if not args.wallet:
            raise UserError("--ramp and --spread are for the back of the card, so add --wallet")
        if not rules.penetration:
            raise UserError("a table that shuffles before every round cannot be counted")
