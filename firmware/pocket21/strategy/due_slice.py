"""What stays in memory of the coach's search while the coach itself is not loaded.

The search recurses, and the Pico's 8 KB of stack cannot hold that on top of a dozen nested
generators. So the search leaves its next slice here, and yields.
"""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

waiting: "list[Any]" = [None]  # the computation whose slice is due
paused: "list[Any]" = [None]  # where to copy the search's integers, if another one needs them
# Those integers are set aside at power-on, because the heap may later have no gap so large.
room = array("i", bytes(4 * 1145))  # MicroPython takes bytes as raw memory


def run_due_slice() -> None:
    """Whoever drives a generator on the board calls this after each of its steps.

    Without this call, the slice runs deep in the generators at the next step.
    """
    turns, waiting[0] = waiting[0], None
    if turns and turns.due:
        turns.run_slice()
