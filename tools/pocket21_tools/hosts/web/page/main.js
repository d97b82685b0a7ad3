// The host's loop: keys and time go in; the save is stored, and only then the picture shown.

import { loadBackupCode, offerBackups } from "./backup_panel.js";
import { Buzzer } from "./buzzer.js";
import { Display } from "./display.js";
import { loadFirmware } from "./firmware.js";
import { guardFocus } from "./focus.js";
import { listen } from "./keypad.js";
import { Narrator } from "./narrator.js";
import { workOffline } from "./offline.js";
import { askToKeepSave } from "./persistence.js";
import { SaveStore } from "./store.js";

const WORK_MS = 8; // of background work between two chances for a key
const element = (id) => document.getElementById(id);

// All the code is loaded now, so that nothing later depends on the network or on an update.
const [firmware, backupCode] = await Promise.all([loadFirmware(), loadBackupCode()]);
const store = new SaveStore((warning) => setText("warning", warning));
const display = new Display(element("pixels"));
const narrator = new Narrator(element("words"), element("news"));
const buzzer = new Buzzer();
let powered = false;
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
}

function powerOff(caption = "Switched off") {
  setPower(false);
  clearTimeout(timer);
  goDark(caption);
}

function goDark(caption) {
  display.clear();
  narrator.tell([]);
  buzzer.play([]);
  setText("caption", caption);
}

function giveWay() {
  if (!powered || !store.taken()) return;
  if (store.erased()) powerOff("The save was erased. Switch on to start afresh.");
  else powerOff("Pocket21 is on in another tab. Switch this one on to play here.");
}

function restartWith(change) {
  powerOff();
  change();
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
    if (Object.keys(files).length && !store.fault) askToKeepSave();
    firmware.setStorageFault(firmware.inSelfTest() ? store.fault || store.probe() : "");
    const outputs = firmware.outputs();
    show(outputs);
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
  display.show(outputs);
  narrator.tell(outputs.words);
  if (outputs.tune.length) buzzer.play(outputs.tune);
}

listen(element("keypad"), element("power"), {
  press: (key) => turn(() => firmware.press(key)),
  switchPower: () => (powered ? powerOff() : powerOn()),
});
addEventListener("storage", giveWay);
guardFocus(element("screen"));
offerBackups(backupCode, firmware, store, restartWith);
workOffline();
element("power").disabled = false;

// A tab opened in the background must not take the save from the one in play.
if (document.hidden) document.addEventListener("visibilitychange", powerOn, { once: true });
else powerOn();
