"""The coach's page: each open choice with its key and its average result."""

from ....blackjack.cards import POINTS, hand_of, hi_lo
from ....blackjack.question import ACCEPT, HIT, Decision
from ....strategy.book import card_name
from ....strategy.coach import advise
from ....strategy.count import true_count
from ...canvas import Canvas, measure
from ...glyphs import BOLD, TEXT
from ...layout import BODY_LINES, LINE, TOP, WIDTH, bold_if_it_fits, first_that_fits, line_y
from ...text import count_words, tenths
from ..choices import choice_label, key_label

_LABEL_X = 22


def hand_label(decision: Decision) -> str:
    """A pair or two soft cards by name, another hand by its total, and the dealer's card."""
    names = [card_name(POINTS[card]) for card in decision.cards]
    hand = hand_of(decision.cards)
    by_name = len(names) == 2 and (hand.soft or names[0] == names[1])
    mine = ",".join(names) if by_name else "SOFT " * hand.soft + str(hand.total)
    return mine + " v " + card_name(decision.up)


def draw_advice(
    canvas: Canvas,
    decision: Decision,
    show_count: bool,
    book: int = -1,
    who: str = "",
    keyed: bool = True,
) -> None:
    """`book` is the strategy card's choice, which is named if it differs from the coach's.

    `keyed` is for a page on which the choices' keys play.
    """
    advice = advise(decision)
    canvas.clear()
    hand, best = hand_label(decision), choice_label(decision, advice.best)
    room = canvas.room(TOP) - measure(TEXT, hand) - 3
    title = first_that_fits(room, who + "BEST: " + best, who + best)
    canvas.write(0, TOP, title, bold_if_it_fits(room, title))
    canvas.right(canvas.room(TOP), TOP, hand)
    for index, choice in enumerate(decision.choices):
        y, font = line_y(index), BOLD if choice == advice.best else TEXT
        if keyed:
            canvas.write(0, y, key_label(choice), BOLD)
        x = canvas.write(_LABEL_X * keyed, y, choice_label(decision, choice), font)
        left = canvas.right(WIDTH, y, tenths((advice.odds[choice] + 5) // 10) + "%", font)
        draws = choice == HIT or (choice == ACCEPT and decision.prompt == "double")
        if draws and advice.bust:
            bust = "(BUST %d%%)" % ((advice.bust + 50) // 100)
            if measure(TEXT, bust) < left - x - 1:
                canvas.write(x, y, bust)
    notes = ["AVERAGE RESULT, % OF BET"]
    if show_count:
        running = hi_lo(decision.unseen)
        notes.append(count_words(running, true_count(running, sum(decision.unseen))))
    if book not in (-1, advice.best):
        notes.append("Basic strategy: " + choice_label(decision, book))
    # The notes take the free lines, and the heading's line too if they need it.
    free = range(len(decision.choices), BODY_LINES)
    notes = notes[-len(free) - 1 :]
    canvas.write(0, LINE, first_that_fits(canvas.room(LINE), notes[0], notes[0].split(",")[0], ""))
    for index, note in enumerate(notes[1:]):
        canvas.write(0, line_y(BODY_LINES + 1 - len(notes) + index), note)
