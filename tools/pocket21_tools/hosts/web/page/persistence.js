// Asks the browser never to erase the save, and says once if it makes no such promise.

const TOLD = "pocket21.told";
const PATIENCE_MS = 10_000; // Firefox asks the visitor, who may never answer.
const element = (id) => document.getElementById(id);
let asked = false;

/** Call it when something has been saved. It asks only once in a visit. */
export async function askToKeepSave() {
  if (asked) return;
  asked = true;
  const timer = setTimeout(warnOnce, PATIENCE_MS);
  const granted = await navigator.storage?.persist?.().catch(() => false);
  clearTimeout(timer);
  if (granted) element("notice").hidden = true;
  else warnOnce();
}

function warnOnce() {
  try {
    if (localStorage.getItem(TOLD)) return;
    localStorage.setItem(TOLD, "yes");
  } catch {
    return; // The storage is blocked or full, and the page has a warning of its own for that.
  }
  element("notice").hidden = false;
  element("notice-text").textContent = "This browser may erase your save.";
  for (const button of element("notice").querySelectorAll("button")) {
    button.addEventListener("click", () => (element("notice").hidden = true));
  }
}
