"""Measure the player's edge by playing many rounds.

One player bets the table minimum with ample funds, and does what the coach says. The edge is the
mean result of a round as a share of that bet; above zero, the player wins in the long run.
With --strategy hi-lo the player counts as the course teaches and raises the bet with the true
count, and the report suggests a ramp for your bankroll. --hours says how a trip may turn out.

Examples:
  pocket21 simulate
  pocket21 simulate --game 1978 --rounds 5000000 --seed 21
  pocket21 simulate --fresh-shoe --surrender off --json
  pocket21 simulate --decks 1 --strategy counting --rounds 100000
  pocket21 simulate --table strip --strategy hi-lo --spread 8 --bankroll 20000 -o spread.png
  pocket21 simulate --table strip --table-min 50 --others 4 --ramp 1,2,4,8,12 --hours 20
"""

import argparse
import json
import os
import secrets
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from math import ceil, sqrt
from pathlib import Path
from textwrap import fill
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

from pocket21.blackjack.money import to_dollars
from pocket21.blackjack.rules import Rules
from pocket21.blackjack.seat import BUY_IN
from pocket21.strategy.count import SPREAD

from ..analysis.caption import describe
from ..analysis.computed_edge import computed_edge
from ..analysis.numbers import number, whole_dollars, whole_number
from ..analysis.ramps import RAMP_HELP, ByCount, read_ramp
from ..analysis.rule_flags import add_rule_arguments, described_table
from ..analysis.sheet import check_name, save
from ..analysis.simulate.counter import CAREER, careers
from ..analysis.simulate.findings import Findings
from ..analysis.simulate.outlook import SAFE_RISK, Outlook, dollars, outlook_of
from ..analysis.simulate.outlook_picture import MOST_PATHS, outlook_picture
from ..analysis.simulate.players import course_player, perfect_player
from ..analysis.simulate.simulation import CONFIDENCE, Plan, Results, edge_of, simulate
from ..analysis.simulate.trip import rounds_an_hour
from ..errors import UserError

MOST_JOBS = 61  # as many as Windows can wait for
MOST_ROUNDS = 10**9
ROUNDS = {"basic": 1_000_000, "counting": 50_000, "hi-lo": 5_000_000}
BANKROLL = to_dollars(BUY_IN)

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
        "card and its index plays, and bets by the true count (the default with --ramp, --risk or "
        "--perfect)",
    )
    add("--fresh-shoe", action="store_true", help="shuffle before every round")
    add("--seed", type=int, metavar="N", help="the same seed gives the same rounds")
    add("--jobs", type=whole_number(1, MOST_JOBS), metavar="N", help="default: one for each core")
    add("--json", action="store_true", help="print the result as JSON")
    add = parser.add_argument_group("a trip").add_argument
    about = "say how so many hours of play may turn out"
    add("--hours", type=number(0.1, 100_000), metavar="N", help=about)
    about = f"default: {rounds_an_hour(0)}, and with --others fewer, down to {rounds_an_hour(6)}"
    add("--rounds-per-hour", type=whole_number(10, 1000), metavar="N", help=about)
    about = f"the money that you can lose, also for hi-lo's risk of ruin; default: {BANKROLL}"
    add("--bankroll", type=whole_dollars(10**9), metavar="DOLLARS", help=about)
    add = parser.add_argument_group("with --strategy hi-lo").add_argument
    about = "know every index play and the exact true count, not just what the course teaches"
    add("--perfect", action="store_true", help=about)
    add("--ramp", help=RAMP_HELP)
    about = (
        "the largest bet of the even, the steep and the suggested ramp, in table minimums; "
        f"default: that of your own ramp, or else {SPREAD}"
    )
    add("--spread", type=whole_number(1, 100), metavar="N", help=about)
    about = f"the risk of ruin that the suggested ramp may run; default: {100 * SAFE_RISK:g}"
    add("--risk", type=number(0.01, 99, "%"), metavar="PERCENT", help=about)
    add("-o", "--output", type=Path, metavar="FILE", help="draw the outcomes, as .png or .pdf")
    add_rule_arguments(parser)


def run(args: argparse.Namespace) -> int:
    counts_cards = args.ramp is not None or args.risk or args.perfect
    args.strategy = args.strategy or ("hi-lo" if counts_cards else "basic")
    rules, assumed = described_table(args)
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    rounds = args.rounds or ROUNDS[args.strategy]
    plan = Plan(rules, rounds, seed, args.fresh_shoe, args.strategy == "counting")
    jobs = args.jobs or min(os.cpu_count() or 1, MOST_JOBS)
    if args.rounds_per_hour and not args.hours:
        raise UserError("--rounds-per-hour needs --hours")
    args.rounds_per_hour = args.rounds_per_hour or rounds_an_hour(rules.others)
    found = Findings(args.bankroll or BANKROLL, args.risk / 100 if args.risk else SAFE_RISK)
    found.fields |= {"others": rules.others, "assumed": assumed or None}
    (_count_cards if args.strategy == "hi-lo" else _bet_flat)(args, plan, jobs, found)
    return 0


def _bet_flat(args: argparse.Namespace, plan: Plan, jobs: int, found: Findings) -> None:
    for name in ("ramp", "spread", "risk", "perfect", "output"):
        if getattr(args, name) not in (None, False):
            raise UserError(f"--{name} needs --strategy hi-lo")
    if args.bankroll and not args.hours:
        raise UserError("--bankroll needs --strategy hi-lo or --hours")
    results = sum(_watch(simulate(plan, jobs), plan.rounds, plan.batch_size), Results())
    edge, margin = edge_of(results)
    mean, doubt = edge, margin
    if plan.repeats:
        mean, doubt = computed_edge(plan.rules), 0
        found.fields["computed_edge"] = mean
        found.lines["Computed"] = f"{mean:+.2%} for the player on a fresh shoe, free of luck"
    if args.hours:
        bet = plan.rules.table_min
        squares = sum((result - edge) ** 2 * count for result, count in sorted(results.items()))
        outlook = Outlook(bet, bet * mean, bet * sqrt(squares / (plan.rounds - 1)), bet * doubt)
        found.fields |= {"unit": bet, "bankroll": found.bankroll}
        found.lines["Bets"] = f"{dollars(bet)} in every round"
        found.add_trip(outlook, args.hours, args.rounds_per_hour)
    _report(args, plan, results, edge, margin, found)


def _count_cards(args: argparse.Namespace, plan: Plan, jobs: int, found: Findings) -> None:
    rules, bankroll = plan.rules, found.bankroll
    if plan.always_fresh:
        raise UserError("a table that shuffles before every round cannot be counted")
    if args.output:
        check_name(args.output)
    ramp = read_ramp("even" if args.ramp is None else args.ramp, rules, args.spread or SPREAD)
    by_count = ByCount()
    paths: list[list[int]] = []
    player = (perfect_player if args.perfect else course_player)(rules)
    played = careers(rules, player, ramp, plan.rounds, plan.seed, jobs)
    for career in _watch(played, plan.rounds, CAREER):
        by_count += career.by_count
        if len(paths) < MOST_PATHS:
            paths.append(career.path)
    rounds, results = ramp.rounds(by_count), Results()
    for (bet, result), count in rounds.items():
        if bet:
            results[result / bet] += count
    outlook = outlook_of(rounds)
    if not outlook.deviation:
        raise UserError(f"the ramp bet too seldom in {plan.rounds:,} rounds; raise --rounds")
    spread = args.spread or (ceil(max(ramp.bets) / ramp.unit) if args.ramp else SPREAD)
    found.fields["perfect"] = args.perfect
    found.lines["Knows"] = player.about
    found.fields |= {"spread": spread, "unit": rules.table_min, "bankroll": bankroll}
    found.add_ramp(ramp, outlook, plan.rounds, results.total())
    if args.hours:
        found.add_trip(outlook, args.hours, args.rounds_per_hour)
    found.add_best_ramp(ramp, by_count, min(spread * ramp.unit, rules.max_bet))
    _report(args, plan, results, outlook.win / outlook.bet, outlook.margin / outlook.bet, found)
    if args.output:
        title = f"Hi-Lo, betting {ramp.span()}"
        about = f"{describe(rules)}, {rules.penetration}% dealt{_company(rules)}, {player.about}"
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
    fresh = plan.always_fresh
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
        "Assumed": found.fields["assumed"],
        "Play": f"{args.strategy} strategy, shoe {shoe}{_company(rules)}",
        "Rounds": f"{rounds:,} (seed {plan.seed})",
        "Results": shares,
        "Edge": f"{edge:+.3%} for the player ({interval})",
    }
    for name, line in (common | found.lines).items():
        if line:
            heading, indent = f"{name:10}", " " * 10
            print(
                fill(
                    str(line),
                    100,
                    initial_indent=heading,
                    subsequent_indent=indent,
                    break_on_hyphens=False,
                )
            )


def _company(rules: Rules) -> str:
    return f", {rules.others} other player{'s' * (rules.others > 1)}" * (rules.others > 0)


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
