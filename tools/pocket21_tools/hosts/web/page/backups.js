// The save as a backup, and back. What a backup may hold is for backup_bridge.py to say.

import { unzipSync, zipSync } from "./fflate.js";
import { isSaveName } from "./store.js";

const UNKNOWN_COMPRESSION = 14; // fflate's code
const FIRST_ZIP_DATE = new Date(1980, 0, 1); // a clock that was never set says 1970
const UNZIP_IT = "Unzip it, and load the folder.";
const bytesOf = (text) => Uint8Array.from(text, (byte) => byte.charCodeAt(0));
const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** Its message goes on from the backup's name. */
export class Unusable extends Error {}

export class Backups {
  #firmware;
  #call;
  #facts;

  constructor(firmware) {
    this.#firmware = firmware;
    this.#call = firmware.importModule("backup_bridge").call;
    this.#facts = this.#ask("facts");
  }

  /** The bytes of a ZIP archive, from files as the store keeps them. */
  pack(files) {
    const { folder, label } = this.#facts;
    const saves = Object.entries(files).map(([name, text]) => [`${folder}/${name}`, bytesOf(text)]);
    const text = this.#ask("write_label", saves.map(([name]) => name));
    const options = { level: 0, mtime: Math.max(Date.now(), FIRST_ZIP_DATE) };
    return zipSync(Object.fromEntries([[label, bytesOf(text)], ...saves]), options);
  }

  /** The saves in what a visitor picked: one archive, or all the files of a folder. */
  async unpack(picked) {
    const { folder, label, largestArchive } = this.#facts;
    const archive = picked[0].webkitRelativePath ? this.#archiveInFolder(picked) : picked[0];
    const { sizes, read } = archive
      ? this.#listZip(await bytesIn(archive.slice(0, largestArchive + 1)))
      : listFolder(picked);
    const found = {};
    for (const [name, entry] of Object.entries(this.#ask("select", sizes))) {
      found[name] = await read(entry);
    }
    const others = Object.keys(found).filter((name) => name !== label);
    const saves = this.#ask("saves_among", others, new TextDecoder().decode(found[label]));
    const files = saves.map((name) => [name.slice(folder.length + 1), textOf(found[name])]);
    return Object.fromEntries(files.filter(([name]) => isSaveName(name)));
  }

  /** Checks `incoming`, and fits it to the handheld that has the files `current`. */
  adopt(incoming, current) {
    this.#firmware.layOut("/incoming", incoming);
    this.#firmware.layOut("/current", current);
    this.#ask("adopt", "/incoming", "/current");
    return this.#firmware.filesIn("/incoming");
  }

  /** Lines that say what a save holds. */
  describe(files) {
    this.#firmware.layOut("/described", files);
    return this.#ask("describe", "/described");
  }

  /** Null if the folder holds an unzipped backup. */
  #archiveInFolder(picked) {
    if (picked.some((file) => file.name === this.#facts.label)) return null;
    const zips = picked.filter((file) => /^[^.].*\.zip$/i.test(file.name));
    const named = zips.filter((file) => file.name.startsWith("pocket21-"));
    const [first, second] = named.length ? named : zips;
    if (!first) throw new Unusable("holds no backup.");
    if (second) throw new Unusable("holds several ZIP files. Choose one with Load a backup.");
    return first;
  }

  #listZip(packed, nested = false) {
    const { largestArchive, tooLarge } = this.#facts;
    if (!packed.length) throw new Unusable("is empty.");
    if (textOf(packed.subarray(0, 2)) !== "PK") {
      throw new Unusable("is not a backup: it is no ZIP archive.");
    }
    if (packed.length > largestArchive) throw new Unusable(tooLarge);
    if (packed[6] & 1) throw new Unusable(`has a password. ${UNZIP_IT}`); // the first entry's flag
    const sizes = {};
    unzip(packed, (entry) => void (sizes[entry.name] = entry.originalSize));
    const read = (name) => unzip(packed, (entry) => entry.name === name)[name];
    const [first, ...others] = this.#ask("content_among", Object.keys(sizes));
    if (nested || others.length || !/\.zip$/i.test(first)) return { sizes, read };
    if (sizes[first] > largestArchive) throw new Unusable(tooLarge);
    return this.#listZip(read(first), true);
  }

  #ask(name, ...values) {
    const { result, unusable } = JSON.parse(this.#call(name, JSON.stringify(values)));
    if (unusable) throw new Unusable(unusable);
    return result;
  }
}

async function bytesIn(file) {
  return new Uint8Array(await file.arrayBuffer());
}

function listFolder(picked) {
  // Only what may be part of a backup: the folder could be all of Downloads.
  const likely = picked.filter((file) => /(^|\/)pocket21[-.]/.test(file.webkitRelativePath));
  const files = new Map(likely.map((file) => [file.webkitRelativePath, file]));
  const sizes = Object.fromEntries([...files].map(([name, file]) => [name, file.size]));
  return { sizes, read: (name) => bytesIn(files.get(name)) };
}

function unzip(packed, filter) {
  try {
    return unzipSync(packed, { filter });
  } catch (error) {
    if (error.code === UNKNOWN_COMPRESSION) {
      throw new Unusable(`is packed in a way that cannot be read here. ${UNZIP_IT}`);
    }
    const ends = textOf(packed.subarray(-22, -18)) === "PK\x05\x06";
    throw new Unusable(`is damaged: ${ends ? error.message : "its end is missing"}.`);
  }
}
