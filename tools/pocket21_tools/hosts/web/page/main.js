// The host's loop: keys and time go in; the save is stored, and only then the picture shown.

import { loadBackupCode, offerBackups } from "./backup_panel.js";
import { Buzzer } from "./buzzer.js";
import { Display } from "./display.js";
import { loadFirmware } from "./firmware.js";
import { guardFocus, handFocusToScreen } from "./focus.js";
import { isEmpty } from "./history.js";
import { listen } from "./keypad.js";
import { Narrator } from "./narrator.js";
import { workOffline } from "./offline.js";
import { askToKeepSave } from "./persistence.js";
import { SaveStore } from "./store.js";
import { keepDisplayOn } from "./wake_lock.js";

const WORK_MS = 8; // of background work between two chances for a key
const element = (id) => document.getElementById(id);

// All the code is loaded now, so that nothing later depends on the network or on an update.
const [firmware, backupCode] = await Promise.all([loadFirmware(), loadBackupCode()]);
const store = new SaveStore((warning) => setText("warning", warning));
const display = new Display(element("pixels"));
const narrator = new Narrator(element("words"), element("news"));
const buzzer = new Buzzer();
let powered = false;
let watched = false; // Cards are moving or flashing, and the player must miss none.
let timer;

function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function setPower(on) {
  powered = on;
  element("power").setAttribute("aria-checked", on);
}

function powerOn() {
  const files = store.claim();
  setPower(true);
  turn(() => firmware.powerOn(files));
  element("undo").hidden = !store.latest().others.length;
  handFocusToScreen();
}

function powerOff(caption = "Switched off") {
  setPower(false);
  clearTimeout(timer);
  goDark(caption);
}

function goDark(caption) {
  setWatched(false);
  display.clear();
  narrator.tell([]);
  buzzer.play([]);
  setText("caption", caption);
}

function setWatched(now) {
  watched = now;
  keepDisplayOn(watched && !document.hidden);
}

/** What is being watched stands still while the page is hidden. */
function followVisibility() {
  if (!watched) return;
  firmware.skipTime();
  turn(idle);
}

function giveWay() {
  if (!powered || !store.taken()) return;
  if (store.erased()) powerOff("The save was erased. Switch on to start afresh.");
  else powerOff("Pocket21 is on in another tab. Switch this one on to play here.");
}

function restartWith(history) {
  powerOff();
  store.replace(history);
  powerOn();
}

/** Runs `action`, which returns true if background work may be left. */
function turn(action) {
  giveWay();
  if (!powered) return;
  clearTimeout(timer);
  try {
    const busy = action() ?? true;
    const files = firmware.savedFiles();
    store.save(files);
    if (!isEmpty(files) && !store.fault) askToKeepSave();
    firmware.setStorageFault(firmware.inSelfTest() ? store.fault || store.probe() : "");
    const outputs = firmware.outputs();
    show(outputs);
    if (watched && document.hidden) return;
    if (busy || !outputs.asleep) timer = setTimeout(turn, busy ? 0 : outputs.waitMs, idle);
  } catch (error) {
    console.error(error);
    const cause = String(error.message).trim().split("\n").pop();
    powerOff(`The firmware stopped (${cause}). Switch on to go on from the last save.`);
  }
}

function idle() {
  firmware.tick();
  const until = performance.now() + WORK_MS;
  while (firmware.work()) {
    if (performance.now() >= until) return true;
  }
  return false;
}

function show(outputs) {
  if (outputs.asleep) return goDark("Asleep. Any key wakes it.");
  setText("caption", "");
  setWatched(outputs.watched);
  display.show(outputs);
  narrator.tell(outputs.words);
  if (outputs.tune.length) buzzer.play(outputs.tune);
}

listen(element("keypad"), element("power"), {
  press: (key, struckAt) => turn(() => firmware.press(key, struckAt)),
  switchPower: () => (powered ? powerOff() : powerOn()),
});
addEventListener("storage", giveWay);
addEventListener("beforeunload", (event) => store.unsaved() && event.preventDefault());
document.addEventListener("visibilitychange", followVisibility);
guardFocus();
offerBackups(backupCode, firmware, store, restartWith);
workOffline();
element("power").disabled = false;

// A tab opened in the background must not take the save from the one in play.
if (document.hidden) document.addEventListener("visibilitychange", powerOn, { once: true });
else powerOn();
