"""The spread of a counter's outcomes: simulated bankrolls, over the bands that hold most."""

from math import ceil, floor, log10, sqrt
from statistics import NormalDist

from PIL import Image

from pocket21.blackjack.money import DOLLAR

from ..sheet import FELT, GREY, INK, MARGIN, WIDTH, Sheet
from .counter import CAREER, STEP
from .outlook import Outlook, dollars

MOST_PATHS = 20
HEIGHT = 1400
LEFT, RIGHT, TOP, BOTTOM = 220, WIDTH - 250, 330, 1110
BANDS = ((0.95, "#e3f0ea"), (0.5, "#bcdccd"))  # the share of players that each holds
PATH, RUINED, GRID = "#7c9c8f", "#d1493a", "#d0d0d0"


def outlook_picture(
    outlook: Outlook, bankroll: int, paths: list[list[int]], title: str, rules: str, rounds: int
) -> Image.Image:
    """`paths` are careers' winnings; the picture spans one career, or the `rounds` played."""
    rounds = min(rounds, CAREER)
    lines = [_bankrolls(path, bankroll, rounds) for path in paths[:MOST_PATHS]]

    def reached(share: float, played: float) -> float:
        """What so many of the players have less than, if they play on when broke."""
        luck = NormalDist().inv_cdf(share) * outlook.deviation * sqrt(played)
        return max(bankroll + outlook.win * played + luck, 0)

    times = [rounds * (step / 200) ** 2 for step in range(201)]
    highest = max(
        *(reached(0.975, time) for time in times), *(cash for line in lines for _, cash in line)
    )
    money_step = _round_step(highest)
    top = ceil(highest / money_step) * money_step

    def at(played: float, cash: float) -> tuple[float, float]:
        return LEFT + (RIGHT - LEFT) * played / rounds, BOTTOM - (BOTTOM - TOP) * cash / top

    sheet = Sheet(HEIGHT)
    sheet.banner(title, rules)
    sheet.text(MARGIN, TOP - 55, f"What becomes of {dollars(bankroll)}", 38, FELT)
    for share, colour in BANDS:
        upper = [at(time, reached((1 + share) / 2, time)) for time in times]
        lower = [at(time, reached((1 - share) / 2, time)) for time in reversed(times)]
        sheet.area(upper + lower, colour)
    for cash in range(0, top + 1, money_step):
        sheet.line((at(0, cash), at(rounds, cash)), GRID if cash else INK, 2)
        sheet.text(LEFT - 16, at(0, cash)[1], dollars(cash), 27, GREY, "r")
    for played in range(0, rounds + 1, _round_step(rounds)):
        sheet.text(at(played, 0)[0], BOTTOM + 36, f"{played:,}", 27, GREY, "m")
    sheet.text((LEFT + RIGHT) / 2, BOTTOM + 82, "Rounds played", 27, GREY, "m")
    for line in sorted(lines, key=lambda line: not line[-1][1]):
        sheet.line([at(*point) for point in line], PATH if line[-1][1] else RUINED, 2)
    sheet.line([at(time, reached(0.5, time)) for time in times], FELT, 7)
    expected = reached(0.5, rounds)
    label = min(at(0, expected)[1], BOTTOM - 30)
    sheet.text(RIGHT + 14, label - 18, "expected", 27, FELT)
    sheet.text(RIGHT + 14, label + 18, dollars(expected), 30, FELT)
    broke = sum(not line[-1][1] for line in lines)
    sheet.prose(
        BOTTOM + 150,
        f"Each thin line is one simulated player: {broke} of {len(lines)} went broke, in red. "
        "If nobody had to stop, the darker band would hold half of all players, and the paler one "
        f"95%. In 100 rounds the win is {dollars(100 * outlook.win, 2, '+')}, with a standard "
        f"deviation of {dollars(10 * outlook.deviation)}. Playing on for good, the risk of ruin "
        f"is {outlook.risk_of_ruin(bankroll):.0%}.",
    )
    return sheet.finished()


def _bankrolls(path: list[int], bankroll: int, rounds: int) -> list[tuple[int, float]]:
    """The rounds played and the money held, for as long as there is any."""
    points = []
    for step, won in enumerate(path):
        points.append((min(step * STEP, rounds), max(bankroll + won / DOLLAR, 0)))
        if not points[-1][1]:
            break
    return points


def _round_step(span: float) -> int:
    """1, 2 or 5 times a power of ten, which cuts `span` into seven parts at most."""
    power: int = 10 ** max(floor(log10(span / 7)), 0)
    return next(factor * power for factor in (1, 2, 5, 10) if 7 * factor * power >= span)
