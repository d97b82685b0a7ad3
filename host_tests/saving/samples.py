"""Runs on both interpreters: plays up to moments worth keeping, and says what a save must hold."""

from host_tests.endurance import long_game
from host_tests.endurance.handheld import GAMES, Handheld, describe_table, remembered, scores
from host_tests.endurance.players import Dice, keys_of, table_keys
from pocket21.keys import CLEAR, HELP, LAYOUT, RESET

# Each of the casino's rules, limits, a clock, and the coach's, the device's and the trainer's own.
_EVERY_SETTING = (
    "5 1 1 2 3 4 5 6 7 8 9 0 CLEAR 2 1 2 5 0 ENTER 3 3 0 ENTER 4 5 6 CLEAR 3 1 2 3 4 RESET"
    " 3 4 5 0 2 3 5 RESET "
)


def _asks(prompt, seat=0):
    return lambda table: (table.question.prompt, table.question.seat) == (prompt, seat)


def _three_hands(table):
    return len(table.seats[1].hands) == 3 and table.question.prompt == "hit"


def _four_hands(table):
    return len(table.seats[0].hands) == 4 and table.question.prompt == "hit"


def _insured(table):
    return table.seats[0].insurance and table.question.prompt == "hit"


MOMENTS = {
    "vegas-double-offer": ("1 2", _asks("double", 1)),
    "vegas-insured": ("1 1", _insured),
    "casino-second-bet": ("2 2", lambda table: table.round and _asks("bet", 1)(table)),
    "casino-three-hands": ("2 2", _three_hands),
    "casino-four-hands": ("5 1 8 RESET 2 1", _four_hands),
    "casino-helped-and-exam": ("2 1", lambda table: _asks("hit")(table) and table.round.decisions),
    "casino-even-money": ("2 1", _asks("even_money")),
    "casino-others-and-exam": ("2 2", _asks("hit", 1)),
    "casino-every-setting": (_EVERY_SETTING + "2 2", _asks("insurance", 1)),
}


def contents(handheld):
    saves = handheld.app.saves
    held = remembered(handheld.app)
    held["statistics"] = [
        scores(saves.of(game).stats) + saves.of(game).stats.graph for game in GAMES
    ]
    return held


def save_everything(saves):
    for game in map(saves.of, GAMES):
        game.save_stats()
        if game.table():
            game.save_table(game.table())
    saves.save_settings()
    saves.save_progress()


def future(handheld):
    """The table after each of the next answers."""
    table, dice, tables = handheld.app.table, Dice(5), []
    while table.question and len(tables) < 8:
        handheld.press(table_keys(table, dice))
        now = describe_table(table)
        tables.append([now["asks"], now["drawn"], now["money"]])
    return tables


def exam_future(handheld):
    """The exam's prompt and table where it was left, and after each of the next answers."""
    steps = []
    for answers in range(4 if handheld.app.saves.exam.load() else 0):
        long_game.sit_exam(handheld, 3 * answers, Dice(5))
        now = describe_table(handheld.app.table)
        steps.append([handheld.app.prompt, now["drawn"], now["money"]])
    return steps


def _play_until(handheld, keys, reached, dice):
    handheld.press(keys_of(keys))
    while not (handheld.app.table.question and reached(handheld.app.table)):
        if handheld.app.table.question:
            handheld.press(table_keys(handheld.app.table, dice))
            handheld.wait(700)
        else:
            handheld.press(keys_of("RESET " + keys[-3:]))


def _reach(folder, name):
    handheld, dice = Handheld(folder, name.encode()), Dice(3)
    if name == "casino-every-setting":
        long_game.drill(handheld, 40, dice)
        long_game.learn_keys(handheld, bytes(reversed(LAYOUT)))
        handheld.press(keys_of("RESET 1 1 9 9 9 ENTER"))
        while handheld.app.table.question:  # a finished table beside the one in play
            handheld.press(table_keys(handheld.app.table, dice))
        handheld.press((RESET,))
    if name == "casino-others-and-exam":  # four others, and the ramp 2:3,3:5
        handheld.press(keys_of("5 2 8 8 8 8 RESET 3 0 7 ENTER ENTER 3 ENTER 5 YES RESET"))
    if name.endswith("-and-exam"):
        long_game.sit_exam(handheld, 500, dice)  # to its report, which is saved with the scores
        long_game.sit_exam(handheld, 25, dice)
        handheld.press((RESET,))
    _play_until(handheld, *MOMENTS[name], dice=dice)
    if name == "casino-helped-and-exam":
        handheld.press((HELP, CLEAR))
    handheld.app.session.screen.leave()  # saves the clock
    return handheld


def run(folder):
    samples = {}
    for name in MOMENTS:
        _reach(folder + "/" + name, name)
        twin = _reach("", name)  # never saved nor opened, and free to play on
        samples[name] = contents(twin)
        samples[name]["clock"] = twin.app.table.played_ms
        samples[name]["future"] = future(twin)
        samples[name]["exam future"] = exam_future(twin)
    return samples
