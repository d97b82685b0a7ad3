"""A player who sits the exam by its keys: by the card, the true count and the ramp."""

from pocket21 import keys
from pocket21.app import App
from pocket21.blackjack.cards import hi_lo
from pocket21.blackjack.money import to_dollars
from pocket21.blackjack.question import Decision
from pocket21.blackjack.round import Round
from pocket21.strategy import book, indices
from pocket21.strategy.count import count_of, ramp, true_count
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
    bet = ramp(count, table.rules, settings["spread"], settings["ramp"])
    return typed(to_dollars(min(bet, question.limit)))


class Ignorer:
    """A player who leaves the others' cards out of the count, until the exam puts it right."""

    def __init__(self) -> None:
        self._rounds: list[Round] = []  # since then
        self._last: Round | None = None

    def keys(self, app: App) -> str:
        assert app.table
        if app.table.round and app.table.round is not self._last:
            self._last = app.table.round
            self._rounds.append(self._last)
        left_out = sum(count_of(hand.cards) for each in self._rounds for hand in each.others)
        if app.prompt == "count":
            self._rounds = []
        return right_keys(app, knows_indices=True, miscount=-left_out)


def play_until(app: App, prompt: str, **habits: str) -> None:
    """A habit is the keys to press at a prompt, whatever is right: `hit="NO"` always stands."""
    while app.prompt != prompt:
        for word in (habits.get(app.prompt) or right_keys(app)).split():
            app.step(keys.NAMES.index(word), 0)
