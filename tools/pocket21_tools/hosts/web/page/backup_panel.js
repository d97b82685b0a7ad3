// The buttons that download the save and load one.

import { afterLoad, afterUndo, isEmpty, same } from "./history.js";
import { ask } from "./question.js";

const element = (id) => document.getElementById(id);

/** Resolves to the module, or to the error: the game can be played without backups. */
export const loadBackupCode = () => import("./backups.js").catch((error) => error);

/** `restartWith(history)` switches the handheld off, stores that, and switches it on. */
export function offerBackups(code, firmware, store, restartWith) {
  let backups;

  async function attempt(name, action) {
    const tell = (text) => (element("outcome").textContent = text);
    try {
      if (code instanceof Error) throw code;
      backups ??= new code.Backups(firmware);
      tell(await action());
    } catch (error) {
      const cause = String(error.message).trim().split("\n").pop();
      const known = backups && error instanceof code.Unusable;
      tell(`${name} ${known ? cause : `failed: ${cause}.`} Nothing was changed.`);
    }
  }

  function download() {
    const { files } = store.latest();
    if (isEmpty(files)) return "Nothing is saved yet.";
    const url = URL.createObjectURL(new Blob([backups.pack(files)], { type: "application/zip" }));
    const name = `pocket21-${stamp()}.zip`;
    Object.assign(document.createElement("a"), { href: url, download: name }).click();
    setTimeout(URL.revokeObjectURL, 60_000, url);
    return `Your browser is saving ${name}.`;
  }

  async function load(name, picked) {
    const incoming = backups.adopt(await backups.unpack(picked), store.latest().files);
    const plan = () => afterLoad(store.latest(), incoming);
    let agreed;
    do {
      agreed = plan().dropped;
      if (!(await mayLoad(name, incoming, agreed))) return `${name} was not loaded.`;
    } while (!same(agreed ?? {}, plan().dropped ?? {})); // Another tab may have played meanwhile.
    restartWith(plan().history);
    return told(`Loaded ${name}.`, incoming);
  }

  function mayLoad(name, incoming, dropped) {
    const { files } = store.latest();
    if (isEmpty(files) || same(files, incoming)) return true; // It replaces nothing.
    const parts = [
      ["It holds", backups.describe(incoming)],
      ["It replaces this save, which Undo brings back", backups.describe(files)],
    ];
    if (dropped) parts.push(["To make room, it erases an earlier one", backups.describe(dropped)]);
    return ask(`Load ${name}?`, parts, Boolean(dropped));
  }

  function undo() {
    const history = store.latest();
    const count = history.others.length;
    if (!count) return "The replaced save is gone.";
    restartWith(afterUndo(history));
    const next = count > 1 ? `the next of ${count} others` : "the other";
    return `${told("This save is back.", history.others[0])} Undo again for ${next}.`;
  }

  function told(news, files) {
    const text = `${news} ${backups.describe(files).join(". ")}.`;
    return store.fault ? `${text} It lasts only until this page closes.` : text;
  }

  for (const id of ["download", "notice-download"]) {
    element(id).addEventListener("click", () => attempt("The download", download));
  }
  element("undo").addEventListener("click", () => attempt("The undo", undo));
  for (const kind of ["file", "folder"]) {
    const picker = element(`${kind}-picker`);
    element(`load-${kind}`).addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      const picked = [...picker.files];
      picker.value = ""; // so that the same file can be picked again
      const name = picked[0]?.webkitRelativePath.split("/")[0] || picked[0]?.name;
      if (name) await attempt(name, () => load(name, picked));
    });
  }
  element("backups").disabled = false;
}

/** The local time, as in the names that `pocket21 backup` gives. */
function stamp() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}
