// The buttons that download the save and load one.

const element = (id) => document.getElementById(id);

/** Resolves to the module, or to the error: the game can be played without backups. */
export const loadBackupCode = () => import("./backups.js").catch((error) => error);

/** `restartWith(change)` switches the handheld off, calls `change`, and switches it on. */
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
    showUndo();
  }

  function download() {
    const files = store.latest().files;
    if (!Object.keys(files).length) return "Nothing is saved yet.";
    const url = URL.createObjectURL(new Blob([backups.pack(files)], { type: "application/zip" }));
    const name = `pocket21-${stamp()}.zip`;
    Object.assign(document.createElement("a"), { href: url, download: name }).click();
    setTimeout(URL.revokeObjectURL, 60_000, url);
    return `Your browser is saving ${name}.`;
  }

  async function load(name, picked) {
    const incoming = await backups.unpack(picked);
    const { files, lines } = backups.adopt(incoming, store.latest().files);
    restartWith(() => store.replace(files));
    return told(`Loaded ${name}. ${lines.join(". ")}.`);
  }

  function undo() {
    const { replaced } = store.latest();
    if (!replaced) return "The replaced save is gone.";
    restartWith(() => store.replace(replaced));
    return told("The replaced save is back. Undo again to return to the other.");
  }

  const told = (text) => (store.fault ? `${text} It lasts only until this page closes.` : text);
  const showUndo = () => (element("undo").hidden = !store.latest().replaced);

  element("download").addEventListener("click", () => attempt("The download", download));
  element("undo").addEventListener("click", () => attempt("The undo", undo));
  for (const kind of ["file", "folder"]) {
    const picker = element(`${kind}-picker`);
    element(`load-${kind}`).addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      const picked = [...picker.files];
      const name = picked[0]?.webkitRelativePath.split("/")[0] || picked[0]?.name;
      if (name) await attempt(name, () => load(name, picked));
      picker.value = ""; // so that the same file can be picked again
    });
  }
  element("backups").disabled = false;
  showUndo();
}

/** The local time, as in the names that `pocket21 backup` gives. */
function stamp() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}
