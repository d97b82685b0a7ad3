"""A player who sits the exam by its keys: by the card, the true count and the ramp."""

from pocket21 import keys
from pocket21.app import App
from pocket21.blackjack.cards import hi_lo
from pocket21.blackjack.money import to_dollars
from pocket21.blackjack.question import Decision
from pocket21.strategy import book, indices
from pocket21.strategy.count import ramp, true_count
from pocket21.ui.table.choices import key_label

from ..analysis.slices import finish


def typed(number: int) -> str:
    """The keys that enter a bet or a count."""
    return "NO " * (number < 0) + " ".join(str(abs(number))) + " ENTER"


def right_keys(app: App, knows_indices: bool = False, miscount: int = 0) -> str:
    """Those that answer what the exam's table asks now, if the count is off by `miscount`."""
    table, settings = app.table, app.saves.settings
    assert table and table.question
    question = table.question
    if app.prompt == "count":
        return typed(hi_lo(table.shoe.by_points) + miscount)
    if question.prompt == "cash_desk":
        return "YES"
    unseen = question.unseen if isinstance(question, Decision) else table.shoe.by_points
    count = true_count(hi_lo(unseen) + miscount, sum(unseen))
    if isinstance(question, Decision):
        choosing = indices.choose(question, count) if knows_indices else book.choose(question)
        return key_label(finish(choosing))
    bet = ramp(count, table.rules, settings["spread"], settings["ramp"] == "steep")
    return typed(to_dollars(min(bet, question.limit)))


def play_until(app: App, prompt: str, **habits: str) -> None:
    """A habit is the keys to press at a prompt, whatever is right: `hit="NO"` always stands."""
    while app.prompt != prompt:
        for word in (habits.get(app.prompt) or right_keys(app)).split():
            app.step(keys.NAMES.index(word), 0)
