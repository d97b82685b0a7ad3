"""The first lesson: prepared hands at the real table, with one sentence at each step."""

from ...blackjack.cards import RANKS
from ...blackjack.money import from_dollars
from ...blackjack.question import Decision
from ...blackjack.rules import CASINO, Rules
from ...blackjack.table import new_table
from ...keys import ENTER, NAMES, NO, YES
from .. import tunes
from ..canvas import Canvas
from ..glyphs import BOLD
from ..layout import HINT, LINE, WIDTH, draw_footer, draw_prose, draw_title
from ..screen import Screen
from .choices import answer_for, choice_label
from .screen import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session

# Each hand has a title and a sentence for the page before it, and its ranks in the order dealt:
# the player's, the dealer's, the player's, the hole card and the rest. Its steps are a key and a
# line each. The last step shows the result.
# fmt: off
_HANDS: "tuple[Any, ...]" = (
    ("THE AIM", "Get closer to 21 than the dealer, but never over. J, Q and K count 10. Your"
     " cards are the lower ones.", "573KQ",
     (YES, "To hit is to take a card."), (NO, "To stand is to keep your 18."),
     (ENTER, "Your 18 beats 17. You win.")),
    ("BUST", "Go over 21 and you are bust: you lose, whatever the dealer holds.", "TK5Q9",
     (YES, "15 will rarely beat a king."), (ENTER, "24 is over 21: B for bust.")),
    ("THE DEALER", "The dealer has no choice, and must take cards until reaching 17 or"
     " more. A tie returns your bet.", "J63K8",
     (NO, "A dealer with a 6 often busts."), (ENTER, "The dealer busts. You win.")),
    ("A SOFT HAND", "An ace counts 11, or 1 if 11 would bust you. While it counts 11, the hand is"
     " soft.", "A95K86",
     (YES, "No card can bust a soft 16."), (YES, "Now the ace counts 1."),
     (NO, "20 is hard to beat."), (ENTER, "Your 20 beats 19.")),
    ("BLACKJACK", "21 in your first two cards is a blackjack, the best hand of all.", "A8J9",
     (ENTER, "It wins $15 for your $10.")),
    ("DOUBLE", "With a strong start you may double your bet, and get just one more card.",
     "655Q93",
     (1, "11 is the strongest start."), (ENTER, "Twice the bet, twice the win.")),
    ("SPLIT", "You may split a pair into two hands, with a bet on each.", "878JKA",
     (2, "Two 8s are better than 16."), (NO, "The first hand has 18."),
     (NO, "The second one has 19."), (ENTER, "Both hands beat 17.")),
)
# fmt: on
_BET = from_dollars(10)


class _LessonTable(TableScreen):
    """It is never saved, counted or coached, and it takes only the key that is being taught."""

    coached = False

    def __init__(self, session: "Session", lesson: "Lesson") -> None:
        self._lesson = lesson
        self._steps: list[tuple[int, str]] = []
        ranks = "".join([hand[2] for hand in _HANDS])
        cards = [4 * RANKS.index(rank) + place % 4 for place, rank in enumerate(ranks)]
        rules = Rules(CASINO, {"hole_card": True, "surrender": "off"})
        rules.peeks = False  # the table would say so, in words that are not taught yet
        super().__init__(session, new_table(rules, 1, b"", cards))

    def sit_down(self) -> None:
        pass

    save = follow_table = sit_down

    def deal(self, steps: "list[tuple[int, str]]") -> None:
        self._steps = steps
        self.answer(_BET)

    def takes_early(self, key: int) -> bool:
        return False

    def press(self, key: int) -> None:
        self.finish_animation()
        question = self.table.question
        if key != self._steps[0][0]:
            self.session.play(tunes.REFUSE)
        elif isinstance(question, Decision):
            self._steps.pop(0)
            self.answer(answer_for(question, key))
        else:
            self._lesson.go_on()

    def help(self) -> None:
        self.finish_animation()
        self.session.show(self._lesson)

    def draw_prompt(self, canvas: Canvas, warning: str) -> None:
        question, (key, line) = self.table.question, self._steps[0]
        if canvas.region(HINT, 2 * LINE, line):
            canvas.write(0, HINT, line)
            meaning = "go on"
            if isinstance(question, Decision):
                meaning = choice_label(question, answer_for(question, key)).lower()
            x = canvas.write(
                canvas.write(0, HINT + LINE, "Press") + 1, HINT + LINE, NAMES[key], BOLD
            )
            canvas.write(x + 1, HINT + LINE, "to " + meaning + ".")


class Lesson(Screen):
    """The pages around the hands. After the last hand it offers Flag mistakes, and points on."""

    name = "lesson"

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._hand = 0
        self._dealt = False
        self._offering = not session.settings["flag_mistakes"]
        self._table = _LessonTable(session, self)

    def go_on(self) -> None:
        self._hand += 1
        self._dealt = False
        self.session.show(self)

    def press(self, key: int) -> None:
        session = self.session
        if self._hand < len(_HANDS):
            if key in (ENTER, YES):
                session.show(self._table)
                if not self._dealt:
                    self._dealt = True
                    self._table.deal(list(_HANDS[self._hand][3:]))
        elif self._offering:
            if key in (YES, NO):
                session.saves.set("flag_mistakes", key == YES)
                self._offering = False
                session.pace.ask()
        elif key in (2, 3, ENTER):
            session.show(session.home)
            if key != ENTER:
                session.home.press(key)

    def draw(self, canvas: Canvas) -> None:
        if self._hand < len(_HANDS):
            draw_title(canvas, _HANDS[self._hand][0])
            draw_prose(canvas, _HANDS[self._hand][1])
            canvas.right(WIDTH, HINT, "Hand %d of %d" % (self._hand + 1, len(_HANDS)))
            draw_footer(canvas, "ENTER", "GO ON" if self._dealt else "DEAL", "RESET", "LEAVE")
        elif self._offering:
            draw_title(canvas, "FLAG MISTAKES?")
            draw_prose(canvas, "When you miss the best play, the table can name it, and say how"
                       " much better it does on average.")  # fmt: skip
            draw_footer(canvas, "YES", "TELL ME", "NO", "DO NOT")
        else:
            draw_title(canvas, "WELL PLAYED!")
            draw_prose(
                canvas,
                "2|Play at the casino.\n |HELP asks the coach.\n\n3|Open the trainer.\n"
                " |Then YES starts a course.",
            )
            draw_footer(canvas, "RESET", "SELECT GAME")
