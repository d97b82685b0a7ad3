"""No screen makes the coach copy a search aside needlessly, as a Pico W has no room for that."""

from host_tests.playing import play
from pocket21.strategy.due_slice import paused
from pocket21.ui.activity import open_activity


def test_help_that_is_closed_in_mid_search_leaves_nothing_to_copy_aside():
    app = play("1 1").app
    app.session.screen.help()
    for _ in range(10):
        app.work()
    assert paused[0] is not None
    app.session.screen.close()
    assert paused[0] is None


def test_a_drill_that_gives_up_its_search_leaves_nothing_to_copy_aside():
    app = play("3", decks=4).app
    open_activity(app.session, "drill")
    while paused[0] is None:
        assert app.work()
    given_up = app.session.screen.task  # Held here, since MicroPython closes nothing by itself.
    app.session.screen.deal()
    assert paused[0] is None and app.session.screen.task is not given_up


def test_help_in_mid_search_goes_on_with_the_drills_own():
    app = play("3", decks=4).app
    open_activity(app.session, "drill")
    app.work()
    drill = app.session.screen
    while not drill.decision or paused[0] is None:
        assert app.work()
    copy = paused[0]
    drill.help()
    while app.work():
        assert copy == []
    assert drill.decision.advice and app.prompt == "help"
