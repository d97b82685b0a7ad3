"""Measure the player's edge by playing many rounds.

One player bets the table minimum with ample funds, and does what the coach says. The edge is the
mean result of a round as a share of that bet; above zero, the player wins in the long run.
With --strategy hi-lo the player counts cards and raises the bet with the true count, and the
report suggests the best ramp for your bankroll. With --hours it says how a trip may turn out.

Examples:
  pocket21 simulate
  pocket21 simulate --game 1978 --rounds 5000000 --seed 21
  pocket21 simulate --fresh-shoe --surrender off --json
  pocket21 simulate --decks 1 --strategy counting --rounds 100000
  pocket21 simulate --table strip --strategy hi-lo --spread 8 --bankroll 20000 -o spread.png
  pocket21 simulate --table strip --table-min 50 --ramp 1,2,4,8,12 --bankroll 40000 --hours 20
"""

import argparse
import json
import os
import secrets
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from math import ceil, nan, sqrt
from pathlib import Path
from textwrap import fill
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

from pocket21.blackjack.money import to_dollars
from pocket21.blackjack.seat import BUY_IN
from pocket21.strategy.count import SPREAD

from ..analysis.caption import describe
from ..analysis.card_picture import check_name, save
from ..analysis.counter import CAREER, ByCount, careers, with_bets
from ..analysis.findings import Findings
from ..analysis.outlook import SAFE_RISK, Outlook, dollars, outlook_of
from ..analysis.outlook_picture import MOST_PATHS, outlook_picture
from ..analysis.ramps import COUNTS, read_ramp
from ..analysis.simulation import CONFIDENCE, Plan, Results, edge_of, simulate
from ..errors import UserError
from ..rule_settings import add_rule_arguments, rules_from_arguments, whole_number

MOST_JOBS = 61  # as many as Windows can wait for
MOST_ROUNDS = 10**9
ROUNDS = {"basic": 1_000_000, "counting": 50_000, "hi-lo": 5_000_000}
BANKROLL = to_dollars(BUY_IN)
_ROUNDS_AN_HOUR = 100

Batch = TypeVar("Batch")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--rounds",
        type=whole_number(100, MOST_ROUNDS),
        metavar="N",
        help="default: 1000000; 50000 for counting, 5000000 for hi-lo",
    )
    add(
        "--strategy",
        choices=tuple(ROUNDS),
        help="basic (the default) knows only the hand and the dealer's card; counting knows "
        "every card played since the shuffle, as HELP does, and is much slower; hi-lo plays the "
        "card and its index plays, and bets by the true count (the default with --ramp or --risk)",
    )
    add("--fresh-shoe", action="store_true", help="shuffle before every round")
    add("--seed", type=int, metavar="N", help="the same seed gives the same rounds")
    add("--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help="default: one for each core")
    add("--json", action="store_true", help="print the result as JSON")
    add = parser.add_argument_group("a trip").add_argument
    about = "say how so many hours of play may turn out"
    add("--hours", type=_number(0.1, 100_000), metavar="N", help=about)
    about = f"default: {_ROUNDS_AN_HOUR}; a full table plays about 60, and one player about 200"
    add("--rounds-per-hour", type=whole_number(10, 1000), metavar="N", help=about)
    about = f"the money that you can lose, also for hi-lo's risk of ruin; default: {BANKROLL}"
    add("--bankroll", type=whole_number(1, 10**9), metavar="DOLLARS", help=about)
    add = parser.add_argument_group("with --strategy hi-lo").add_argument
    about = (
        "the bets, in table minimums: even (the default) or steep, as on the handheld; a list for "
        "the true counts from +1 up, such as 1,2,4,8,12; or each count with its bet, such as "
        "1:2,3:6. A bet of 0 sits the round out"
    )
    add("--ramp", help=about)
    about = (
        "the largest bet of the even, the steep and the suggested ramp, in table minimums; "
        f"default: that of your own ramp, or else {SPREAD}"
    )
    add("--spread", type=whole_number(1, 100), metavar="N", help=about)
    about = f"the risk of ruin that the suggested ramp may run; default: {100 * SAFE_RISK:g}"
    add("--risk", type=_number(0.01, 99, "%"), metavar="PERCENT", help=about)
    add("-o", "--output", type=Path, metavar="FILE", help="draw the outcomes, as .png or .pdf")
    add_rule_arguments(parser)


def run(args: argparse.Namespace) -> int:
    # A program written for an earlier release passes none of the later flags.
    later = dict.fromkeys(("ramp", "risk", "hours", "rounds_per_hour"))
    args = argparse.Namespace(**later | vars(args))
    args.strategy = args.strategy or ("hi-lo" if args.ramp is not None or args.risk else "basic")
    rules = rules_from_arguments(args)
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    rounds = args.rounds or ROUNDS[args.strategy]
    plan = Plan(rules, rounds, seed, args.fresh_shoe, args.strategy == "counting")
    jobs = args.jobs or min(os.cpu_count() or 1, MOST_JOBS)
    if args.rounds_per_hour and not args.hours:
        raise UserError("--rounds-per-hour needs --hours")
    (_count_cards if args.strategy == "hi-lo" else _bet_flat)(args, plan, jobs)
    return 0


def _bet_flat(args: argparse.Namespace, plan: Plan, jobs: int) -> None:
    for name in ("ramp", "spread", "risk", "output"):
        if getattr(args, name, None) is not None:
            raise UserError(f"--{name} needs --strategy hi-lo")
    if getattr(args, "bankroll", None) and not args.hours:
        raise UserError("--bankroll needs --strategy hi-lo or --hours")
    results = sum(_watch(simulate(plan, jobs), plan.rounds, plan.batch_size), Results())
    edge, margin = edge_of(results)
    found = Findings(args.bankroll or BANKROLL)
    if args.hours:
        bet = plan.rules.table_min
        squares = sum((result - edge) ** 2 * count for result, count in sorted(results.items()))
        outlook = Outlook(bet, bet * edge, bet * sqrt(squares / (plan.rounds - 1)), bet * margin)
        found.fields |= {"unit": bet, "bankroll": found.bankroll}
        found.lines["Bets"] = f"{dollars(bet)} in every round"
        found.add_trip(outlook, args.hours, args.rounds_per_hour or _ROUNDS_AN_HOUR)
    _report(args, plan, results, edge, margin, found)


def _count_cards(args: argparse.Namespace, plan: Plan, jobs: int) -> None:
    rules, bankroll = plan.rules, args.bankroll or BANKROLL
    if plan.fresh_shoe or not rules.penetration:
        raise UserError("a table that shuffles before every round cannot be counted")
    if args.output:
        check_name(args.output)
    ramp = read_ramp("even" if args.ramp is None else args.ramp, rules, args.spread or SPREAD)
    by_count = ByCount()
    paths: list[list[int]] = []
    played = careers(rules, ramp.bets, plan.rounds, plan.seed, jobs, COUNTS.start)
    for career in _watch(played, plan.rounds, CAREER):
        by_count += career.by_count
        if len(paths) < MOST_PATHS:
            paths.append(career.path)
    rounds, results = with_bets(by_count, ramp.bets, COUNTS.start), Results()
    for (bet, result), count in rounds.items():
        if bet:
            results[result / bet] += count
    outlook = outlook_of(rounds)
    if not outlook.deviation:
        raise UserError(f"the ramp bet too seldom in {plan.rounds:,} rounds; raise --rounds")
    spread = args.spread or (ceil(max(ramp.bets) / ramp.unit) if args.ramp else SPREAD)
    found = Findings(bankroll, args.risk / 100 if args.risk else SAFE_RISK)
    found.fields |= {"spread": spread, "unit": rules.table_min, "bankroll": bankroll}
    found.add_ramp(ramp, outlook, plan.rounds, results.total())
    if args.hours:
        found.add_trip(outlook, args.hours, args.rounds_per_hour or _ROUNDS_AN_HOUR)
    found.add_best_ramp(ramp, by_count, min(spread * ramp.unit, rules.max_bet))
    _report(args, plan, results, outlook.win / outlook.bet, outlook.margin / outlook.bet, found)
    if args.output:
        title = f"Hi-Lo, betting {ramp.span()}"
        about = f"{describe(rules)}, {rules.penetration}% dealt"
        save(outlook_picture(outlook, bankroll, paths, title, about, plan.rounds), args.output)
        print(f"Saved {args.output}", file=sys.stderr if args.json else sys.stdout)


def _report(
    args: argparse.Namespace,
    plan: Plan,
    results: Results,
    edge: float,
    margin: float,
    found: Findings,
) -> None:
    """What every strategy reports, and then what this one has found."""
    rules, rounds = plan.rules, plan.rounds
    won = sum(count for result, count in results.items() if result > 0)
    bets = results.total()
    lost = bets - won - results[0]
    fresh = plan.fresh_shoe or not rules.penetration
    if args.json:
        report = {
            **{"game": args.game, "rules": describe(rules), "strategy": args.strategy},
            **{"fresh_shoe": fresh, "seed": plan.seed, "rounds": rounds},
            **{"won": won, "tied": results[0], "lost": lost},
            **{"edge": edge, "confidence": CONFIDENCE, "interval": [edge - margin, edge + margin]},
        }
        print(json.dumps({**report, **found.fields}))
        return
    shoe = "shuffled before every round" if fresh else f"dealt to {rules.penetration}%"
    shares = f"{won / rounds:.1%} won, {results[0] / rounds:.1%} tied, {lost / rounds:.1%} lost"
    if bets < rounds:
        shares += f", {1 - bets / rounds:.1%} sat out"
    interval = f"{CONFIDENCE:.0%} confidence: {edge - margin:+.3%} to {edge + margin:+.3%}"
    common = {
        "Rules": describe(rules),
        "Play": f"{args.strategy} strategy, shoe {shoe}",
        "Rounds": f"{rounds:,} (seed {plan.seed})",
        "Results": shares,
        "Edge": f"{edge:+.3%} for the player ({interval})",
    }
    for name, line in (common | found.lines).items():
        print(fill(line, 100, initial_indent=f"{name:10}", subsequent_indent=" " * 10))


def _watch(batches: Iterator[Batch], rounds: int, size: int) -> Iterator[Batch]:
    """Pass the batches on, under a progress bar."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=rounds)
        try:
            for batch in batches:
                yield batch
                progress.advance(bar, size)
        except BrokenExecutor:
            raise UserError("a worker process was stopped; try again with fewer --jobs") from None


def _number(low: float, high: float, unit: str = "") -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            number = float(text.removesuffix(unit))
        except ValueError:
            number = nan
        if not low <= number <= high:
            raise argparse.ArgumentTypeError(f"takes a number from {low}{unit} to {high}{unit}")
        return number

    return parse
