// The flash, kept in localStorage as one item, which a browser replaces whole or not at all.

import { isEmpty, same } from "./history.js";

const ITEM = "pocket21";
const UNTIL_CLOSED = "New moves last only until this page closes.";
const ROOM_TO_GROW = 4096; // characters: a table more, and its statistics

const blank = () => ({ files: {}, others: [] });

export const isSaveName = (name) => /^[\w-]+(\/[\w-]+)*(\.\w+)+$/.test(name);

export class SaveStore {
  fault = ""; // why the last save failed: "full" or "blocked"
  #warn;
  #owner = Math.random().toFixed(12); // makes this tab's item differ from any other's
  #history = blank(); // See history.js.
  #seen = null; // the item as this tab last read or wrote it

  constructor(warn) {
    this.#warn = warn;
  }

  /** The latest files. The next `save` tells any other tab to give way. */
  claim() {
    if (!this.fault) this.#warn("");
    if (this.taken()) {
      const unsaved = this.unsaved() && !this.erased() ? [this.#history.files] : [];
      this.#seen = this.#read();
      this.#history = decode(this.#seen) ?? this.#setAside();
      this.#history.others.unshift(...unsaved); // Undo leads to moves that only this tab has.
    }
    return this.#history.files;
  }

  /** Only looks. */
  latest() {
    return this.taken() ? (decode(this.#read()) ?? blank()) : this.#history;
  }

  /** Whether another tab has written, or the item was erased, since this one last looked. */
  taken() {
    return this.#read() !== this.#seen;
  }

  erased() {
    return this.taken() && this.#read() === null;
  }

  save(files) {
    const history = this.#history;
    if (!same(files, history.files)) this.#history = { files, others: history.others };
    const item = encode(this.#owner, this.#history);
    const fault = item === this.#read() ? "" : write(ITEM, item);
    if (fault) this.#warn(`Not saving: this browser's storage is ${fault}. ${UNTIL_CLOSED}`);
    else if (this.fault) this.#warn("");
    if (!fault) this.#seen = item;
    this.fault = fault;
  }

  replace(history) {
    this.claim();
    this.#history = history;
    this.save(history.files);
  }

  /** Whether closing the page would lose something. */
  unsaved() {
    return Boolean(this.fault) && !same(this.#history.files, decode(this.#seen)?.files ?? {});
  }

  /** Why a save would fail, if not now then soon. */
  probe() {
    const fault = write(`${ITEM}.probe`, " ".repeat(ROOM_TO_GROW));
    if (!fault) localStorage.removeItem(`${ITEM}.probe`);
    return fault;
  }

  #read() {
    try {
      return localStorage.getItem(ITEM);
    } catch {
      return this.#seen; // blocked; `save` reports it
    }
  }

  #setAside() {
    this.#warn("The save in this browser could not be read, so the handheld starts afresh.");
    localStorage.removeItem(ITEM); // which makes room for the copy
    let name = `${ITEM}.bad`;
    for (let copy = 2; localStorage.getItem(name) !== null; copy++) name = `${ITEM}.bad${copy}`;
    write(name, this.#seen);
    this.#seen = null;
    return blank();
  }
}

/** Returns the fault, if any. */
function write(name, text) {
  try {
    localStorage.setItem(name, text);
    return "";
  } catch (error) {
    return error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

function convert(files, change) {
  return Object.fromEntries(Object.entries(files).map(([name, data]) => [name, change(data)]));
}

/** Version 1.2.0 kept one other save, as `replaced`. */
function encode(owner, { files, others, untouched }) {
  const [current, replaced, ...older] = [files, ...others].map((save) => convert(save, btoa));
  return JSON.stringify({ owner, files: current, replaced, older, untouched });
}

function decode(item) {
  if (item === null) return blank();
  try {
    const { files, replaced = {}, older = [], untouched } = JSON.parse(item);
    const saves = [files, replaced, ...older].map((save) => convert(save, atob));
    if (!saves.flatMap(Object.keys).every(isSaveName)) return null;
    return { files: saves[0], others: saves.slice(1).filter((save) => !isEmpty(save)), untouched };
  } catch {
    return null;
  }
}
