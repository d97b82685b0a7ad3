"""Reproduce the figures of docs/contributing/coach.md that need the exact analyzer."""

import argparse
from collections.abc import Iterable
from itertools import islice
from statistics import fmean
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from ..errors import UserError
from .exact.accuracy import edge_error, measure
from .exact.edge import edge_share
from .exact.positions import random_decisions, random_shoes, random_splits
from .rule_flags import add_rule_arguments, rules_from_arguments

Item = TypeVar("Item")


def _first(count: int, items: Iterable[Item]) -> Iterable[Item]:
    """So many of the items, with a progress bar if there is a terminal to show it."""
    console = Console(stderr=True)
    count = max(count, 1)
    hidden = not console.is_terminal
    return track(islice(items, count), total=count, console=console, transient=True, disable=hidden)


def print_accuracy(args: argparse.Namespace) -> None:
    source = random_splits if args.splits else random_decisions
    accuracy = measure(_first(args.positions, source(args.seed)))
    print(f"{'error, in 1/10,000 of a stake':30} {'values':>7} {'mean':>7} {'worst':>7}")
    rows = [*sorted(accuracy.errors.items()), ("lost by following the advice", accuracy.losses)]
    for name, values in rows:
        print(f"{name:30} {len(values):7} {fmean(values):7.3f} {max(values):7.1f}")
    print(f"left out because the shoe could run out: {accuracy.left_out}")


def print_edge_accuracy(args: argparse.Namespace) -> None:
    errors = [abs(edge_error(*shoe)) for shoe in _first(args.shoes, random_shoes(args.seed))]
    print(f"error, in 1/10,000 of the bet: mean {fmean(errors):.1f}, worst {max(errors):.1f}")


def print_edge(args: argparse.Namespace) -> None:
    rules = rules_from_arguments(args)
    print(f"{sum(edge_share(rules, up) for up in _first(10, range(1, 11))):+.4%}")


def main() -> None:
    parser = argparse.ArgumentParser(f"python -m {__package__}", description=__doc__)
    tasks = parser.add_subparsers(required=True)
    accuracy = tasks.add_parser("accuracy", help="compare the coach with exact analysis")
    accuracy.add_argument("--positions", type=int, default=5000, help="default: %(default)s")
    accuracy.add_argument("--splits", action="store_true", help="only pairs, from 2 decks or more")
    accuracy.set_defaults(run=print_accuracy)
    edges = tasks.add_parser("edge-accuracy", help="compare the handheld's edge with the exact one")
    edges.add_argument("--shoes", type=int, default=60, help="default: %(default)s")
    edges.set_defaults(run=print_edge_accuracy)
    for task in accuracy, edges:
        task.add_argument("--seed", type=int, default=21, help="default: %(default)s")
    edge = tasks.add_parser("edge", help="sum a perfect player's edge over all starting hands")
    add_rule_arguments(edge)
    edge.set_defaults(run=print_edge)
    args = parser.parse_args()
    try:
        args.run(args)
    except UserError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
