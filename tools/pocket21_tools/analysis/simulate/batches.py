"""Long simulations, a batch at a time on every core."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from typing import TypeVar

Batch = TypeVar("Batch")

_stops: list[Event] = []  # in a worker, the one that its parent sets


def in_batches(play: Callable[[int], Batch], starts: range, jobs: int) -> Iterator[Batch]:
    """In the order of `starts`, however many `jobs` there are."""
    if min(jobs, len(starts)) == 1:
        yield from map(play, starts)
        return
    context = get_context("spawn")
    stop = context.Event()
    pool = ProcessPoolExecutor(min(jobs, len(starts)), context, _start_worker, (stop,))
    try:
        yield from pool.map(play, starts)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def stopping() -> bool:
    """Whether a worker's batch is no longer wanted."""
    return bool(_stops) and _stops[0].is_set()


def _start_worker(stop: Event) -> None:
    """Ctrl-C is for the parent, which then tells the workers to drop their batches."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _stops.append(stop)
