// The flash, kept in localStorage as one item, which a browser replaces whole or not at all.

const ITEM = "pocket21";
const UNTIL_CLOSED = "New moves last only until this page closes.";
const ROOM_TO_GROW = 4096; // characters: a table more, and its statistics

export const isSaveName = (name) => /^[\w-]+(\/[\w-]+)*(\.\w+)+$/.test(name);

export class SaveStore {
  fault = ""; // why the last save failed: "full" or "blocked"
  #warn;
  #owner = Math.random().toFixed(12); // makes this tab's item differ from any other's
  #kept = { files: {} }; // and `replaced`, the files that a loaded backup took the place of
  #seen = null; // the item as this tab last read or wrote it

  constructor(warn) {
    this.#warn = warn;
  }

  /** The latest files. The next `save` tells any other tab to give way. */
  claim() {
    if (!this.fault) this.#warn("");
    if (this.taken()) {
      this.#seen = this.#read();
      this.#kept = decode(this.#seen) ?? this.#setAside();
    }
    return this.#kept.files;
  }

  /** Only looks. */
  latest() {
    return this.taken() ? (decode(this.#read()) ?? { files: {} }) : this.#kept;
  }

  /** Whether another tab has written, or the item was erased, since this one last looked. */
  taken() {
    return this.#read() !== this.#seen;
  }

  erased() {
    return this.taken() && this.#read() === null;
  }

  save(files) {
    this.#kept.files = files;
    const item = encode(this.#owner, this.#kept);
    const fault = item === this.#read() ? "" : write(ITEM, item);
    if (fault) this.#warn(`Not saving: this browser's storage is ${fault}. ${UNTIL_CLOSED}`);
    else if (this.fault) this.#warn("");
    if (!fault) this.#seen = item;
    this.fault = fault;
  }

  replace(files) {
    this.#kept = { replaced: this.claim() };
    this.save(files);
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
    write(`${ITEM}.bad`, this.#seen); // with no room for a copy, a working save matters more
    return { files: {} };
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

function encode(owner, { files, replaced }) {
  const item = { owner, files: convert(files, btoa) };
  return JSON.stringify({ ...item, replaced: replaced && convert(replaced, btoa) });
}

function decode(item) {
  if (item === null) return { files: {} };
  try {
    const { files, replaced } = JSON.parse(item);
    if (!Object.keys({ ...files, ...replaced }).every(isSaveName)) return null;
    return { files: convert(files, atob), replaced: replaced && convert(replaced, atob) };
  } catch {
    return null;
  }
}
