"""What the trainer remembers of a learner."""

from ..blackjack.fields import Fields, field

MOST_MISSED = 24
SKILL_NAMES = ("Strategy", "Counting", "True count", "Index plays", "Exam")

# A problem is 8 bytes: the game, its place in KINDS, 1 for the 1978 double offer, the dealer's
# points, and the points of up to four cards, padded with 0.


class Progress(Fields):
    asked = field(1, 0)
    right = field(2, 0)
    streak = field(3, 0)
    best_streak = field(4, 0)
    counts = field(5, 0)
    counts_right = field(6, 0)
    # Id 7 is `missed`.
    strategy_points = field(8, 0)
    counting_points = field(9, 0)
    true_count_points = field(10, 0)
    index_points = field(11, 0)
    passed_rounds = field(12, 0)  # in the exams passed since the last one failed
    last_exam = field(13, -1)  # its number
    best_shares = field(14, [0, 0, 0])  # percent right of an exam's plays, counts and bets
    exams = field(15, 0)  # how many sittings have been recorded
    # The next five go with `passed_rounds`. A table is known by its `skills.stamp_of`.
    exam_table = field(16, b"")
    passed_exams = field(17, [])  # the latest numbers, so that none counts twice
    raised_bets = field(18, 0)
    departures = field(19, [0, 0])  # how many came up, and how many of those were missed
    rounds_added = field(20, 0)  # by the last sitting
    goal = field(21, 0)  # the skill to learn next, counted from 1 in SKILL_NAMES; 6 once ready
    failed_skill = field(22, 0)  # the menu's digit for the drill that the last exam called for
    casino_cells = field(23, b"")  # see course/cells.py
    vegas_cells = field(24, b"")
    index_plays = field(25, b"")  # see course/index_plays.py
    plays_taught = field(26, 0)
    tested = field(27, 0)  # a bit for the digit of each drill that has scored an answer

    table = b""  # the stamp of the table now set, which is not saved

    def __init__(self, numbers: "tuple[int, ...]" = (0,) * 6) -> None:
        super().__init__()
        self.asked, self.right, self.streak, self.best_streak, self.counts, self.counts_right = (
            numbers
        )
        self.missed: list[tuple[bytes, int]] = []  # problem and weight, the latest last

    def numbers(self) -> "tuple[int, ...]":
        return self.asked, self.right, self.streak, self.best_streak, self.counts, self.counts_right

    def add_answer(self, problem: bytes, right: bool) -> None:
        self.asked += 1
        self.right += right
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.review(problem, right)

    def review(self, problem: bytes, right: bool) -> None:
        """A miss takes three right answers to work off."""
        weight = sum(weight for other, weight in self.missed if other == problem)
        weight = weight - 1 if right else min(weight + 3, 9)
        self.missed = [entry for entry in self.missed if entry[0] != problem]
        if weight > 0:
            self.missed = self.missed[1 - MOST_MISSED :] + [(problem, weight)]


def is_problem(problem: bytes) -> bool:
    """A save with any other is damaged: a later release's new kind needs a field of its own."""
    points = problem[3:]
    return problem[1] <= 3 and min(points[:3]) >= 1 and min(points) < max(points) <= 10
