"""Input, sound, the display's settings, screen readers and small screens."""

import json
import re

import pytest

from host_tests.tools.board.test_restore import FIRST_RELEASE
from host_tests.tools.hosts.web.firefox import FIREFOX_UNDER_FULL
from host_tests.tools.hosts.web.tab import Pair
from pocket21 import keys
from pocket21.ui import tunes
from pocket21_tools.dev.scenes.everything import SCENES
from pocket21_tools.pictures import frame_image

pytestmark = pytest.mark.browser

PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
RECORD_NOTES = """window.notes = [];
const real = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
  if (this.defaultValue === 440) notes.push([value, time]);
  real.call(this, value, time);
};"""

COUNT_WAKE_LOCKS = """window.locks = 0;
(navigator.wakeLock ?? {}).request = async () => (locks++, { release: () => locks-- });"""


def opacity(tab):
    return float(tab.page.evaluate("pixels.style.opacity"))


@pytest.mark.parametrize(
    "way",
    [
        "tap",
        "assistive",
        *(pytest.param(way, marks=pytest.mark.full) for way in ("click", "keyboard")),
    ],
)
def test_every_key_counts_once(visit, tmp_path, way):
    tab = visit(has_touch=way == "tap")
    pair = Pair(tab, tmp_path)
    pair.press("5 4")
    # A doubled key would skip a page of the self-test. Its last page lights each key.
    for name in ["1"] * 4 + [name for name in keys.NAMES if name != "RESET"] + ["RESET"]:
        pair.look()
        box = tab.key(name).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if way == "tap":
            tab.page.touchscreen.tap(*spot)
        elif way == "click":
            tab.page.mouse.click(*spot)
        elif way == "keyboard":
            tab.press(name)
        else:
            tab.key(name).dispatch_event("click")
        pair.cpython.press(name)
        pair.wait(1)
    assert pair.app.prompt == "select"


def test_a_mouse_presses_the_keys(any_tab, tmp_path):
    pair = Pair(any_tab, tmp_path)
    for name in ("2", "1", "7", "HELP", "CLEAR"):
        pair.look()
        any_tab.click(f".key[data-code='{keys.NAMES.index(name)}']")
        pair.cpython.press(name)
        pair.compare()


@pytest.mark.parametrize(("across", "down"), [(0, -120), (120, 0)])
def test_a_swipe_from_the_keypad_scrolls_and_presses_nothing(visit, across, down):
    tab = visit(viewport={"width": 390, "height": 664}, staged=False, **PHONE)
    box, words = tab.key("1").bounding_box(), tab.text("words")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    finger = tab.page.context.new_cdp_session(tab.page)
    for step in range(7):
        at = {"x": x + across * step / 6, "y": y + down * step / 6}
        kind = "touchMove" if step else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    if down:
        tab.page.wait_for_function("() => scrollY > 50")
    assert (tab.text("words"), tab.page.locator(".down").count()) == (words, 0)


def test_a_held_key_shows_and_does_not_repeat(tab):
    tab.play("1 1")
    for _ in range(3):
        tab.page.keyboard.down("7")
    assert tab.page.locator(".down").all_text_contents() == ["7"]
    tab.page.keyboard.up("7")
    assert tab.page.locator(".down").count() == 0
    tab.press("Control+c")  # the browser's, not CLEAR
    assert "BET?, $7," in tab.text("words") + ","


def test_enter_continues_after_the_switch_was_worked_by_keyboard(any_tab):
    any_tab.play("2 1")
    any_tab.evaluate("() => power.focus()")
    any_tab.play("Enter Enter Enter")
    assert "BET?" in any_tab.text("words")


def test_no_key_plays_out_of_sight(tab):
    tab.play("2 1 5")
    words = tab.text("words")
    tab.play("Tab Tab")
    assert tab.evaluate("() => document.activeElement.id") == "download"
    tab.play("Enter Enter")
    assert "is saving" in tab.text("outcome") and tab.text("words") == words
    tab.click("#download")
    tab.play("ENTER")  # only brings the screen back
    assert tab.text("words") == words and tab.evaluate("() => scrollY") < 20
    tab.play("ENTER")
    assert tab.text("words") != words


def test_a_double_tap_while_the_table_loads_is_forgotten(tab):
    tab.play("1")
    tab.wait(1000)
    tab.press("1")
    tab.evaluate("() => stall(700, 600)")
    tab.press("1")
    tab.wait(2000)
    assert "BET?" in tab.text("words") and "$1" not in tab.text("words").split(", ")


def test_flashing_cards_keep_the_display_on_and_wait_for_a_hidden_page(visit):
    tab = visit(script=COUNT_WAKE_LOCKS)

    def locks():
        return tab.evaluate("() => locks")

    assert locks() == 0
    tab.play("3 2 ENTER")
    tab.wait(3000)
    card = tab.frame()
    assert locks() == 1
    tab.set_hidden(True)
    tab.wait(200_000)
    assert locks() == 0
    tab.set_hidden(False)
    assert (tab.frame(), locks()) == (card, 1)
    tab.wait(60_000)
    assert tab.frame() != card and locks() == 0


def test_enter_continues_after_a_backup_was_loaded_by_keyboard(tab):
    tab.play("1 1")
    with tab.page.expect_file_chooser() as chooser:
        tab.page.focus("#load-file")
        tab.press("ENTER")
    chooser.value.set_files(FIRST_RELEASE)
    tab.page.wait_for_selector("#question[open]")
    tab.press("ENTER")
    tab.await_text("outcome", "Loaded")
    tab.play("ENTER")
    assert "queen of spades" in tab.text("words")


# The character, the key's position, and the handheld's key.
LAYOUTS = {
    "Russian": "н KeyY YES, т KeyN NO, р KeyH HELP, к KeyR RESET, Н KeyY YES, ф KeyA nothing",  # noqa: RUF001
    "French": "é Digit2 2, - Digit6 6, à Digit0 0, 6 Shift+Digit6 6, - NumpadSubtract NO",
    "Hebrew": "/ KeyQ power, / Slash HELP",
    "Greek": "; KeyQ power",
    "Czech": "+ Digit1 1, y KeyZ YES, z KeyY nothing",
    "Dvorak": "b KeyN nothing, n KeyL NO, ' KeyQ nothing",
    "Turkish F": "ı KeyR nothing",  # noqa: RUF001
    "American": "* Shift+Digit8 RESET, - Minus NO, ! Shift+Digit1 nothing",
    "made up": "- Shift+Digit6 6",
}
KEY_THAT_GOES_DOWN = """([key, place]) => {
  const press = { key, code: place.replace("Shift+", ""), shiftKey: place.includes("Shift+") };
  const before = power.ariaChecked;
  dispatchEvent(new KeyboardEvent("keydown", press));
  const otherwise = power.ariaChecked === before ? "nothing" : "power";
  const name = document.querySelector(".down")?.textContent ?? otherwise;
  dispatchEvent(new KeyboardEvent("keyup", press));
  return name;
}"""


def test_any_keyboard(any_tab):
    for layout, presses in LAYOUTS.items():
        for *press, expected in map(str.split, presses.split(", ")):
            assert any_tab.evaluate(KEY_THAT_GOES_DOWN, press) == expected, (layout, press)


def test_the_page_speaks_of_no_key_set_up_and_no_batteries(tab):
    tab.play("5 4 1 1 1 1")
    assert "YES" in tab.text("words") and "MIXED" not in tab.text("words").upper()
    tab.play("RESET")
    tab.wait(115_000)
    assert "SLEEP" in tab.text("words") and "batteries" not in tab.text("words")


def test_sound(visit):
    tab = visit(script=RECORD_NOTES)
    tab.play("2 1")
    tab.page.evaluate("notes.length = 0")
    tab.play("ENTER")
    notes = tab.page.evaluate("notes")
    assert [hz for hz, _ in notes] == list(tunes.REFUSE[::2])
    assert notes[1][1] - notes[0][1] == pytest.approx(tunes.REFUSE[1] / 1000)
    tab.play("RESET 5 3 1")  # sound off
    tab.page.evaluate("notes.length = 0")
    tab.play("RESET ENTER ENTER")
    assert tab.page.evaluate("notes") == []


def test_dimming_and_sleep(tab, tmp_path):
    pair = Pair(tab, tmp_path)
    bright = opacity(tab)
    pair.wait(30_000)
    assert 0 < opacity(tab) < bright
    pair.wait(90_000)
    assert tab.frame() == bytes(1024)
    assert "Asleep" in tab.text("caption")
    pair.press("1")
    assert (pair.app.prompt, opacity(tab), tab.text("caption")) == ("select", bright, "")


def test_brightness_and_flip(tab):
    upright, usual = frame_image(tab.frame()), opacity(tab)
    tab.play("5 3 2 4 RESET")
    assert opacity(tab) > usual
    assert frame_image(tab.frame()).tobytes() == upright.rotate(180).tobytes()


def test_screen_readers_hear_cards_by_name(tab, tmp_path):
    pair = Pair(tab, tmp_path)
    tab.wait(1000)
    assert "ace of spades, jack of hearts" in tab.text("news")
    pair.press("2 2 5")
    tab.wait(1000)
    tab.press("0")
    tab.wait(1000)
    assert tab.text("news") == "$50"
    tab.play("ENTER 5 ENTER")
    tab.wait(5000)
    heard = tab.page.get_by_role("region", name="Screen").aria_snapshot()
    assert "player 2" in heard
    assert tab.text("news").startswith("DEALER")
    assert len(re.findall(" of (spades|hearts|diamonds|clubs)", tab.text("news"))) >= 5


HEARD = {
    "vegas-second-bet": "PLAYER 1 has $1,000, bet $100, PLAYER 2 has $1,000, no bet",
    "vegas-bust": "king of hearts, 26, bust",
    "casino-split": "8 of spades, 3 of clubs, 11, in play",
    "casino-looked": "NO blackjack",
    "others": "7, OTHER PLAYER 2, 2 of hearts",
    "others-help": "Other 1, 10 of spades, 8 of spades, Other 2, 2 of hearts",
    "own-ramp-typing": "HELP, From count +4 units, 12",
}


def test_what_was_drawn_out_of_order_is_told_in_order(tab):
    speak = """async (words) => {
      const { phrases } = await import(new URL("speech.js", document.scripts[0].src));
      return phrases(words).join(", ");
    }"""
    for name, phrase in HEARD.items():
        handheld = SCENES[name].stage()
        handheld.frame()
        words = handheld.app.canvas.words() if SCENES[name].moving else handheld.words()
        assert phrase in tab.evaluate(speak, words), name


@FIREFOX_UNDER_FULL
def test_the_strategy_card_and_the_tray_can_be_heard(any_tab):
    def heard(words):
        any_tab.play(words)
        any_tab.wait(3000)
        return any_tab.text("news")

    hard = heard("3 6 ENTER")
    assert "13: stand against 2 to 6; hit against 7 to 10; surrender or else hit" in hard
    assert "surrendered" not in hard + heard("HELP")
    assert "ace and 3: hit against 2 to 4; double or else hit against 5 to 6;" in heard("CLEAR 2")

    question = heard("RESET 3 7")
    running = int(re.search(r"Running count, ([-+]?\d+)", question)[1])
    played, decks = map(float, re.search(r"Tray: about (\S+) of (\d) decks", question).groups())
    answer = " ".join(str(int(running // (decks - played)))).replace("-", "NO")
    assert heard(answer + " ENTER").startswith("RIGHT")

    assert heard("RESET 3 9 7 ENTER 5 ENTER").count("Tray: about 0 of 6 decks played") == 1
    assert ", 13, loss" in heard("NO")


UNDER_THE_NOTICE = """() => {
  const { left, right, top, bottom } = notice.getBoundingClientRect();
  return [...document.querySelectorAll("#power, #window, .key span")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < right && left < box.right && box.top < bottom && top < box.bottom;
  }).map((part) => part.id || part.textContent);
}"""


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (568, 320), (844, 340), (1280, 560)])
def test_the_whole_handheld_fits(visit, size):
    width, height = size
    tab = visit(viewport={"width": width, "height": height}, **(PHONE if width < 900 else {}))
    case = tab.page.locator("#handheld").bounding_box()
    assert 0 <= case["x"] <= width - case["width"]
    assert 0 <= case["y"] <= height - case["height"]
    assert tab.page.evaluate("document.documentElement.scrollWidth") == width
    key = tab.key("CLEAR").bounding_box()
    assert min(key["width"], key["height"]) >= 44
    assert tab.evaluate("() => parseFloat(getComputedStyle(power).fontSize)") >= 13
    assert tab.page.get_by_text("Play money only").is_visible()

    tab.evaluate("() => void (navigator.storage.persist = async () => false)")
    tab.play("2 1")
    assert tab.page.is_visible("#notice")
    assert tab.evaluate(UNDER_THE_NOTICE) == []


def test_a_missing_file_is_named(tab):
    tab.page.route("**/firmware.json", lambda route: route.fulfill(status=404))
    tab.page.reload()
    tab.page.wait_for_selector("#caption:has-text('firmware.json is missing')")
    assert tab.power.is_disabled()


def test_a_crash_switches_off_and_keeps_the_save(tab):
    def break_betting(route):
        sources = route.fetch().json()
        sources["bridge.py"] += "\nApp.stir = lambda app, _: app.prompt == 'bet' and 1 // 0\n"
        route.fulfill(body=json.dumps(sources))

    tab.page.route("**/firmware.json", break_betting)
    tab.reload()
    tab.play("2 1 5")
    assert "ZeroDivisionError" in tab.text("caption")
    tab.play("q ENTER")
    assert "BET?" in tab.text("words")
