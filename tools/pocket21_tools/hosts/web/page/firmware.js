// The firmware on MicroPython, with a folder in memory as its flash.

import { loadMicroPython } from "./micropython.js";

const FLASH = "/flash";
const CALLS = ["power_on", "press", "tick", "work", "outputs", "prompt", "set_storage_fault"];
const random = (count) => crypto.getRandomValues(new Uint8Array(count));

export async function loadFirmware() {
  const [python, sources, backupSources] = await Promise.all([
    loadMicroPython({ pystack: 8192 }),
    fetchSources("firmware.json"),
    fetchSources("backups.json"),
  ]);
  return new Firmware(python, { ...sources, ...backupSources });
}

async function fetchSources(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing (HTTP ${response.status})`);
  return response.json();
}

class Firmware {
  #python;
  #files;
  #bridge = {};
  #steppedAt = 0;
  #skippedMs = 0;

  constructor(python, sources) {
    this.#python = python;
    this.#files = python.FS;
    for (const [name, text] of Object.entries(sources)) this.#write(`/lib/${name}`, text);
    // Looked up once: each look-up makes a proxy that MicroPython has to keep alive.
    const bridge = python.pyimport("bridge").Bridge();
    for (const name of CALLS) this.#bridge[name] = bridge[name];
  }

  importModule(name) {
    return this.#python.pyimport(name);
  }

  /** `files` maps a name to its bytes, one to a character, as `savedFiles` returns them. */
  powerOn(files) {
    this.layOut(FLASH, files);
    const seed = Array.from(random(32), (byte) => byte.toString(16).padStart(2, "0"));
    this.#bridge.power_on(FLASH, seed.join(""));
    this.tick();
  }

  /** `struckAt` is the event's time stamp: the page may have been busy since then. */
  press(key, struckAt) {
    const [high, low] = random(2);
    const waitedMs = Math.max(Math.round(performance.now() - struckAt), 0);
    this.#bridge.press(key, this.#ticksMs(), waitedMs, (high << 8) | low);
  }

  tick() {
    this.#bridge.tick(this.#ticksMs());
  }

  /** For the firmware, no time has passed since the last key or tick. */
  skipTime() {
    this.#skippedMs += performance.now() - this.#steppedAt;
    this.#steppedAt = performance.now();
  }

  work() {
    return this.#bridge.work();
  }

  outputs() {
    const outputs = JSON.parse(this.#bridge.outputs());
    outputs.frame = Uint8Array.from(outputs.frame.match(/../g), (pair) => parseInt(pair, 16));
    return outputs;
  }

  inSelfTest() {
    return this.#bridge.prompt() === "self_test";
  }

  setStorageFault(fault) {
    this.#bridge.set_storage_fault(fault.toUpperCase());
  }

  savedFiles() {
    return this.filesIn(FLASH);
  }

  layOut(folder, files) {
    this.#files.mkdirTree(folder);
    for (const path of this.#walk(folder)) this.#files.unlink(path);
    for (const [name, bytes] of Object.entries(files)) {
      this.#write(`${folder}/${name}`, Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    }
  }

  filesIn(folder) {
    const files = {};
    for (const path of this.#walk(folder)) {
      const bytes = Array.from(this.#files.readFile(path), (byte) => String.fromCharCode(byte));
      files[path.slice(folder.length + 1)] = bytes.join("");
    }
    return files;
  }

  #ticksMs() {
    this.#steppedAt = performance.now();
    return Math.round(this.#steppedAt - this.#skippedMs) % 2 ** 30;
  }

  #write(path, data) {
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#files.writeFile(path, data);
  }

  #walk(path) {
    if (!this.#files.isDir(this.#files.stat(path).mode)) return [path];
    const names = this.#files.readdir(path).filter((name) => name !== "." && name !== "..");
    return names.sort().flatMap((name) => this.#walk(`${path}/${name}`));
  }
}
